// InputRun: the inputs of several ticks in a row. Each packet carries one, and so makes up for those lost.
#pragma once

#include <footwork/character/input.hpp>
#include <footwork/loop/clock.hpp>
#include <footwork/wire/detail/deltas.hpp>
#include <footwork/wire/detail/layout.hpp>
#include <footwork/wire/input_codec.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {

/// How many inputs a run can hold unless told: 400 ms of them at 240 Hz.
inline constexpr std::size_t default_run_length = 96;

/// `Predictor::unconfirmed` makes one, and `WorldQueue::push` takes it. An input that is `Longest` ticks old
/// is not sent again, so let that cover the queue's margin.
template <class GameInput = Input, std::size_t Longest = default_run_length>
struct InputRun {
    static_assert(Longest >= 1 && Longest <= 255, "footwork: a run holds from 1 to 255 inputs");

    /// The tick of `inputs[0]`.
    Tick first = 0;
    std::size_t count = 0;
    GameInput inputs[Longest]{};
};

inline namespace FOOTWORK_ISA {

/// Writes each input by its `list_state` or its own `encode`, in up to 128 bytes, and then only how that
/// differs from the one before. An Input that does not change takes half a byte. A `count` over `Longest` is
/// out of range.
template <class GameInput, std::size_t Longest>
[[nodiscard]] CodecResult encode(const InputRun<GameInput, Longest>& run, void* buffer,
                                 std::size_t capacity) noexcept {
    using namespace detail::wire;
    std::uint8_t bytes[2 + sizeof(Tick) + Longest * most_delta_bytes]{};
    ByteWriter writer{bytes, sizeof bytes};
    writer.require(run.count <= Longest);
    writer.put(Layout::input_run, run.first, static_cast<std::uint8_t>(run.count));
    DeltaWriter deltas{{writer}};
    for (std::size_t i = 0; i < run.count && writer.result().ok(); ++i) {
        std::uint8_t one[longest_string]{};
        ByteWriter single{one, sizeof one};
        write_listed(single, run.inputs[i]);
        writer.require(single.result().ok(), single.result().error);
        deltas.put_string(one, single.result().size);
    }
    deltas.finish();
    return writer.deliver(buffer, capacity);
}

/// The bytes may come from anyone. It refuses the whole run if that is longer than `Longest`, or if any
/// input's own `decode` refuses it.
template <class GameInput, std::size_t Longest>
[[nodiscard]] CodecResult decode(const void* bytes, std::size_t size,
                                 InputRun<GameInput, Longest>& output) noexcept {
    using namespace detail::wire;
    ByteReader reader{bytes, size};
    expect(reader, Layout::input_run);
    InputRun<GameInput, Longest> run{reader.get<Tick>(), reader.get<std::uint8_t>()};
    reader.require(run.count <= Longest);
    DeltaReader deltas{{reader}};
    for (std::size_t i = 0; i < run.count && reader.result().ok(); ++i) {
        std::uint8_t one[longest_string]{};
        const std::size_t length = deltas.get_string(one);
        ByteReader single{one, length};
        read_listed(single, run.inputs[i]);
        reader.require(single.result().ok(), single.result().error);
        reader.require(single.result().size == length);
    }
    deltas.finish();
    return reader.deliver(run, output);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
