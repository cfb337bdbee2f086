// Whatever decodes must be safe to step. The data is a byte that picks the config, one that picks dt, a
// state, and then inputs to play on it.
#include "support/worlds.hpp"

#include <footwork/footwork.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace footwork;

void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n", promise);
        std::abort();
    }
}

Config pick_config(unsigned choice) {
    static const Config configs[] = {Config{},
                                     presets::moba(),
                                     presets::mech(),
                                     presets::arena_shooter(),
                                     presets::platformer(),
                                     presets::top_down(),
                                     scaled(Config{}, 100),
                                     Config{axes::unreal, {Law::unreal}}};
    const Axes tilted{{0.8F, 0, -0.6F}, {0, 1, 0}, {0.6F, 0, 0.8F}};
    const Axes frames[] = {axes::unreal, axes::godot, axes::side_view, tilted};
    Config config = configs[choice % 8];
    config.axes = frames[choice / 8 % 4];
    return config;
}

/// Decodes the next value, and moves past it.
template <class Value>
bool read(const std::uint8_t*& data, std::size_t& size, Value& value) {
    const Value before = value;
    const CodecResult result = decode(data, size, value);
    if (!result.ok()) {
        require(result.size == 0 && value == before, "a refusal leaves the output untouched");
        return false;
    }
    require(result.size > 0 && result.size <= size, "a value lies within the data");
    data += result.size;
    size -= result.size;

    std::uint8_t bytes[max_state_bytes];
    Value again{};
    const CodecResult written = encode(value, bytes, sizeof bytes);
    require(written.ok() && written.size <= result.size, "what decodes encodes, in no more bytes");
    require(decode(bytes, written.size, again).size == written.size && again == value,
            "it comes back exactly");
    return true;
}

void require_finite(const State& state) {
    std::uint8_t bytes[max_state_bytes];
    require(encode(state, bytes, sizeof bytes).error != CodecError::not_finite,
            "a step leaves the state finite");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) {
        return 0;
    }
    static const worlds::World yard = worlds::yard();
    const Config config = pick_config(data[0]);
    const bool in_yard = data[0] >= 128;
    const Duration dt = Duration::from_counts(std::int64_t{3} << (data[1] % 32U));
    data += 2;
    size -= 2;

    State state{};
    Input input{};
    read(data, size, state);
    do {
        const State next =
            (in_yard ? step(config, state, input, dt, yard) : step(config, state, input, dt)).state;
        require_finite(next);
        const Pose pose = interpolate(state, next, 0.5F);
        require_finite({pose.position, total_velocity(config, state)});
        state = next;
    } while (read(data, size, input));
    return 0;
}
