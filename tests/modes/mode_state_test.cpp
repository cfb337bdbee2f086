#include "support/all_modes.hpp"
#include "support/mode_rig.hpp"
#include "wire/bytes.hpp"

#include <footwork/net/predictor.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <set>
#include <string>

namespace mode_state_test {

using namespace footwork;
using namespace support;

template <class Mode>
void check_bytes(const Mode& mode, const char* text) {
    bytes::check_golden(mode, text);
    bytes::check_short_buffers(mode);
    CHECK(mode != Mode{});
    for (const int version : {0, Mode::version + 1}) {
        bytes::Bytes other = bytes::hex(text);
        other[0] = static_cast<std::uint8_t>(version);
        CHECK(bytes::refusal(other, Mode{}) == CodecError::unknown_version);
    }
}

/// Version 2 has the fields of version 1, and then more. Old bytes leave nothing of the mode that they
/// replace.
template <class Mode>
void check_both_versions(const Mode& old, const std::string& fields, const Mode& mode, const char* more) {
    check_bytes(mode, ("02" + fields + more).c_str());
    const bytes::Bytes data = bytes::hex("01" + fields);
    Mode opened = mode;
    CHECK(decode(data.data(), data.size(), opened).size == data.size());
    CHECK(opened == old);
}

// 100 ms is 0x11940 counts, and 50 ms 0x8CA0.
TEST_CASE("each shipped mode has golden bytes, and opens those of version 1") {
    using namespace modes;
    check_both_versions(ScriptedMove{{}, {1, 2, -2}, ms(100), ms(50)},
                        "0000803F 00000040 000000C0 4019010000000000 A08C000000000000",
                        ScriptedMove{{}, {1, 2, -2}, ms(100), ms(50), false, true, {2, 0, 1}, 7},
                        "00 01 00000040 00000000 0000803F 07");
    check_both_versions(Crouch{{}, true, true, false, true}, "01 01 00 01",
                        Crouch{{}, true, true, false, true, true, ms(50)}, "01 A08C000000000000 00");
    check_both_versions(Swim{{}, 0.5F, true, true, {0, 1, 2}, false},
                        "0000003F 01 01 0000000000000000 000000000000F03F 0000000000000040 00",
                        Swim{{}, 0.5F, true, true, {0, 1, 2}, false, {2, 0, 1}, true, false, true, true},
                        "00000040 00000000 0000803F 01 00 01 01");
    check_both_versions(
        Ladder{{}, true, false, {0, 1, 2}, {-1, 0, 0}, ms(50)},
        "01 00 0000000000000000 000000000000F03F 0000000000000040"
        "000080BF 00000000 00000000 A08C000000000000",
        Ladder{{}, true, false, {0, 1, 2}, {-1, 0, 0}, ms(50), {2, 0, 1}, true, false, {1, 2, 0}, ms(100)},
        "00000040 00000000 0000803F 01 00"
        "000000000000F03F 0000000000000040 0000000000000000 4019010000000000");
    check_both_versions(WallJump{{}, {1, 0, 0}, ms(50), {0, -1, 0}, ms(100), true},
                        "0000803F 00000000 00000000 A08C000000000000"
                        "00000000 000080BF 00000000 4019010000000000 01",
                        WallJump{{}, {1, 0, 0}, ms(50), {0, -1, 0}, ms(100), true, {2, 0, 1}},
                        "00000040 00000000 0000803F");
    check_bytes(Surfaces{{}, 0x0102, true, 3}, "01 02010000 01 03");
    check_bytes(SpeedModifiers{{}, {{}, {}, {7, 0.5F, ms(100)}}}, "01 04 07000000 0000003F 4019010000000000");
    check_bytes(PrecisionJump{{}, true, 2, ms(50)}, "01 01 00000040 A08C000000000000");
}

/// A game's own mode, with a list and no version.
struct Counter : Always {
    std::uint8_t count = 0;

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.count);
    }
};

struct Stateless {};

TEST_CASE("a Combined is the bytes of its modes in order") {
    const modes::Combined mode{modes::Crouch{{}, true}, Stateless{}, Counter{{}, 9}};
    bytes::check_golden(mode, "02 01 00 00 00 00 0000000000000000 00  09");
    CHECK(mode != modes::Combined{modes::Crouch{{}, true}, Stateless{}, Counter{}});
}

TEST_CASE("decoding keeps the settings, and bad numbers are refused both ways") {
    modes::Swim swim{{7}};
    const bytes::Bytes data = bytes::encoded(modes::Swim{{}, 1});
    CHECK(decode(data.data(), data.size(), swim).ok());
    CHECK(Vec2{swim.config.speed, swim.ascent} == Vec2{7, 1});

    swim.ascent = std::numeric_limits<float>::infinity();
    std::uint8_t buffer[64]{};
    CHECK(encode(swim, buffer, sizeof buffer).error == CodecError::not_finite);
    CHECK(bytes::error_in<modes::PrecisionJump>("01 01 0000C07F A08C000000000000") == CodecError::not_finite);
    CHECK(bytes::error_in<modes::Crouch>("01 02 00 00 00") == CodecError::out_of_range);
    CHECK(bytes::error_in<modes::SpeedModifiers>("01 01 07000000 0000003F 0000000000000000") ==
          CodecError::out_of_range);
}

TEST_CASE("the settings of every shipped mode are listed once, and validate") {
    AllModes all{};
    std::set<std::string> names;
    for_each_mode_config(all, [&names](auto& config) {
        CHECK(validate(config).ok());
        CHECK(validate(scaled(config, 100)).ok());
        for_each_setting(config, [&](const Setting& setting, auto& field) {
            CHECK(names.insert(setting.name).second);
            if constexpr (std::is_same_v<decltype(field), float&>) {
                const float usual = field;
                field = setting.lowest - 1 - setting.highest;
                CHECK(std::string{validate(config).field} == setting.name);
                field = usual;
            }
        });
    });
}

TEST_CASE("modes that are scaled with their Config play the same in centimetres") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random(seed);
        ModeRig<AllModes> metres{varied_modes(random), Form::level_floor, ms(50)};
        ModeRig<AllModes> centimetres = metres;
        centimetres.config = scaled(metres.config, 100);
        for_each_mode_config(centimetres.mode, [](auto& config) { config = scaled(config, 100); });
        for (int beat = 0; beat < 40; ++beat) {
            const Vec3 vector = random.vec3(2);
            const Input input{{0, 1}, {}, false, random.chance(0.3F)};
            Random same = random;
            use_mode(random, beat % mode_count, metres.mode, metres.state.position, vector, 0.5F, ms(300));
            use_mode(same, beat % mode_count, centimetres.mode, centimetres.state.position, vector * 100,
                     0.5F, ms(300));
            metres.run(100, input);
            centimetres.run(100, input);
        }
        CHECK((centimetres.state.position - Position{}) / 100 == within(1e-3, metres.state.position));
    }
}

struct Hero {
    State body{};
    AllModes moves{};

    bool operator==(const Hero& other) const {
        return body == other.body && moves == other.moves;
    }
};

struct Played {
    Hero state;
    Events events;
};

TEST_CASE("a Predictor replays modes, from a state that crossed the wire") {
    const auto simulate = [](Hero hero, const Input& input, Tick tick) {
        Random random(tick);
        use_mode(random, static_cast<int>(tick % mode_count), hero.moves, hero.body.position);
        const auto result = step_with(Config{}, hero.body, hero.moves, input, ms(20));
        return Played{{result.state, result.mode}, result.events};
    };
    Predictor<Hero, Input, 64> client{};
    Hero server{};
    std::uint8_t packet[512]{};
    for (Tick tick = 0; tick < 40; ++tick) {
        client.predict(ahead, simulate);
        server = simulate(server, ahead, tick).state;
        if (tick == 9) {
            server.moves.get<modes::SpeedModifiers>().add(99, 0.3F, ms(2000));
            ByteWriter{packet, sizeof packet}.put(server.body, server.moves);
        }
    }
    CHECK(!(client.state() == server));
    Hero heard{};
    ByteReader{packet, sizeof packet}.get(heard.body, heard.moves);
    CHECK(client.reconcile(10, heard, simulate).replayed == 30);
    CHECK(client.state() == server);
}

} // namespace mode_state_test
