#include "support/laws.hpp"

#include <footwork/motion/gravity.hpp>
#include <footwork/motion/jump.hpp>

namespace jump_test {

using namespace footwork;
using namespace support;

constexpr JumpInput standing{false, false, true};
constexpr JumpInput taking_off{true, true, true};
constexpr JumpInput flying{false, false, false};
constexpr JumpInput holding{false, true, false};
constexpr JumpInput pressing{true, true, false};

/// Takes off at 10 units/s. No gravity acts between calls: the tests set the vertical speed.
struct Jumper {
    JumpConfig config{2, 0.25F, 0, seconds(0.1), seconds(0.2)};
    JumpState state{};
    float rise = 0;

    bool jumps(JumpInput input, Duration dt = seconds(0.01)) {
        const JumpResult result = advance_jump(config, state, {0, 0, rise}, input, 25, dt, {});
        state = result.state;
        rise = result.velocity.z;
        return result.jumped;
    }
};

TEST_CASE("jump_speed: it is the square root of 2 g h") {
    CHECK(jump_speed(2, 25) == 10);
    CHECK(jump_speed(52.200625F, 800) == within(1e-4, 289));
    for (const float bad : {0.0F, -1.0F, not_a_number}) {
        CHECK(jump_speed(bad, 25) == 0);
        CHECK(jump_speed(2, bad) == 0);
    }
    CHECK(std::isfinite(jump_speed(infinite, infinite)));
}

TEST_CASE("jump: a held jump reaches its height at any tick rate, and keeps its ground velocity") {
    in_every_frame([](const Frame& frame) {
        for (const double hertz : {10, 30, 60, 120}) {
            JumpState state{};
            JumpInput input = taking_off;
            const Stepper tick = [&](Vec3 v, Duration dt) {
                const JumpResult result = advance_jump({2}, state, v, input, 25, dt, frame.axes);
                CHECK(result.jumped == input.pressed);
                state = result.state;
                input = holding;
                return fall({25}, result.velocity, dt, frame.axes);
            };
            check_motion(run_for(0.4, hertz, frame(3, 4), tick), 5e-5, frame(3, 4), frame(0, 0, 2));
        }
    });
}

TEST_CASE_FIXTURE(Jumper, "jump: holding the button without a press does nothing") {
    CHECK_FALSE(jumps({false, true, true}));
    CHECK(rise == 0);
    CHECK(state == JumpState{});
}

TEST_CASE_FIXTURE(Jumper, "jump: letting go cuts the rise, once") {
    CHECK(jumps(taking_off));
    CHECK(state == JumpState{/*airborne=*/true, /*rising=*/true});
    jumps(holding);
    CHECK(rise == 10);
    jumps(flying);
    CHECK(rise == 2.5F);
    jumps(flying);
    CHECK(rise == 2.5F);
}

TEST_CASE_FIXTURE(Jumper, "jump: letting go cuts neither a fall nor a launch that was no jump") {
    SUBCASE("a fall") {
        jumps(taking_off);
        rise = -4;
    }
    SUBCASE("a launch") {
        rise = 4;
    }
    jumps(flying);
    CHECK(std::abs(rise) == 4);
}

TEST_CASE_FIXTURE(Jumper, "jump: a floor reported just after takeoff gives no second jump") {
    CHECK(jumps(taking_off));
    CHECK_FALSE(jumps(taking_off));
    CHECK(rise == 10);
}

TEST_CASE_FIXTURE(Jumper, "jump: coyote time lasts to the count") {
    rise = -1;
    jumps(flying, config.coyote_time - Duration::from_counts(1));
    SUBCASE("in time") {
        CHECK(jumps(pressing));
        CHECK(rise == 10);
        CHECK_FALSE(jumps(pressing));
    }
    SUBCASE("too late") {
        jumps(flying, Duration::from_counts(1));
        CHECK_FALSE(jumps(pressing));
        CHECK(rise == -1);
    }
}

TEST_CASE_FIXTURE(Jumper, "jump: a press waits for the ground, to the count") {
    jumps(flying, seconds(1));
    CHECK_FALSE(jumps(pressing, config.buffer - Duration::from_counts(1)));
    SUBCASE("in time") {
        CHECK(jumps({false, true, true}));
        CHECK(rise == 10);
    }
    SUBCASE("too early") {
        jumps(holding, Duration::from_counts(1));
        CHECK_FALSE(jumps(standing));
        CHECK(state == JumpState{});
    }
}

TEST_CASE_FIXTURE(Jumper, "jump: one press is one jump, with a buffer or without") {
    for (const Duration buffer : {Duration{}, seconds(1)}) {
        config.buffer = buffer;
        CHECK(jumps(taking_off));
        rise = 0;
        CHECK_FALSE(jumps(standing));
    }
}

TEST_CASE_FIXTURE(Jumper, "jump: air jumps are counted, and landing refills them") {
    config.air_jumps = 2;
    for (int flight = 0; flight < 2; ++flight) {
        CHECK(jumps(taking_off));
        rise = -7;
        CHECK(jumps(pressing));
        CHECK(rise == 10);
        rise = 15;
        CHECK(jumps(pressing));
        CHECK(rise == 15);
        CHECK_FALSE(jumps(pressing, seconds(1)));
        rise = 0;
        jumps({false, true, true});
        CHECK(state == JumpState{});
    }
}

TEST_CASE_FIXTURE(Jumper, "jump: one in coyote time spends no air jump") {
    config.air_jumps = 1;
    jumps(flying);
    CHECK(jumps(pressing));
    CHECK(jumps(pressing));
    CHECK_FALSE(jumps(pressing));
}

TEST_CASE_FIXTURE(Jumper, "jump: a rising floor adds its speed") {
    rise = 3;
    CHECK(jumps(taking_off));
    CHECK(rise == 13);
}

TEST_CASE("jump: states that differ in any field are unequal") {
    const JumpState others[] = {{true},
                                {false, true},
                                {false, false, true},
                                {false, false, false, 1},
                                {false, false, false, 0, 1},
                                {false, false, false, 0, 0, 1}};
    for (const JumpState& other : others) {
        CHECK(other != JumpState{});
    }
}

TEST_CASE("jump: no height, no gravity or no time means no jump") {
    for (const float none : {0.0F, -1.0F, not_a_number}) {
        CHECK_FALSE(advance_jump({none}, {}, {}, taking_off, 25, seconds(1), {}).jumped);
        CHECK_FALSE(advance_jump({}, {}, {}, taking_off, none, seconds(1), {}).jumped);
        const JumpResult timeless = advance_jump({}, {}, {}, taking_off, 25, seconds(wide(none)), {});
        CHECK_FALSE(timeless.jumped);
        CHECK(timeless.state == JumpState{});
    }
    check_bad_input([](Vec3 v, Vec3, float x, Duration dt) {
        return Motion{advance_jump({x, x}, {}, v, {true, false, true}, x, dt, {}).velocity};
    });
}

} // namespace jump_test
