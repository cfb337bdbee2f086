// The Quake-style and Unreal-style laws, against figures published for those engines.
#include "support/random.hpp"
#include "support/rig.hpp"
#include "support/unreal_model.hpp"

#include <footwork/settings/table.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>

namespace step_per_tick_test {

using namespace footwork;
using namespace support;

Config quake_three() {
    Config config = round_config(Law::quake);
    config.walk.speed = 320;
    config.walk.quake = {10, 1, 6, 100};
    config.air = {800, 1, 1e5F};
    return config;
}

/// In the air for longer than any test here runs.
Rig aloft(const Config& config, Duration tick) {
    Rig rig{config, tick};
    rig.push({0, 0, 10000});
    return rig;
}

TEST_CASE("quake: a ground tick applies friction, then acceleration") {
    Rig rig{quake_three(), ms(8)};
    rig.run(8, ahead);
    CHECK(rig.state.velocity == moving(10 * 320 * 0.008));
    rig.run(8, ahead); // Below the stop speed, friction bites as at 100.
    CHECK(rig.state.velocity == moving(25.6 - 100 * 6 * 0.008 + 25.6));
    CHECK(rig.state.position == at((25.6 + 46.4) * 0.008));

    rig.state.velocity = {300, 0, 0};
    rig.run(8, rightward);
    CHECK(rig.state.velocity == moving(300 * (1 - 6 * 0.008), 25.6));
}

TEST_CASE("quake: the air has its own acceleration, and no friction") {
    Rig rig = aloft(quake_three(), ms(8));
    rig.state.velocity.x = 300;
    rig.run(80, rightward);
    CHECK(rig.state.velocity.x == 300);
    CHECK(rig.state.velocity.y == within_share(1e-5, 320 * 0.08));
}

/// Strafes at a right angle to the velocity, less the angle at which a tick's gain just meets the air cap.
int ticks_of_strafing_until(Rig& rig, double goal) {
    int ticks = 0;
    for (double speed = 0; ticks < 10000; ++ticks) {
        const Position velocity = Position{} + rig.state.velocity;
        speed = std::hypot(velocity.x, velocity.y);
        if (speed >= goal) {
            break;
        }
        const double best = std::acos((30 - 10 * 320 * 0.001) / speed);
        rig.run(1, {{0, 1}, Angle::from_radians(std::atan2(velocity.y, velocity.x) + best)});
    }
    return ticks;
}

TEST_CASE("quake: Half-Life's best air strafe goes from 320 to 1000 in 4,938 ticks, unless it is limited") {
    Config config = quake_three();
    config.walk.quake.air_acceleration = 10;
    config.walk.quake.air_cap = 30;
    Rig rig = aloft(config, ms(1));
    rig.state.velocity.x = 320;
    Rig limited = rig;
    CHECK(ticks_of_strafing_until(rig, 1000) == within(1, 4938));

    limited.config.walk.quake.speed_limit_factor = 2;
    CHECK(ticks_of_strafing_until(limited, 641) == 10000);
    CHECK(std::hypot(limited.state.velocity.x, limited.state.velocity.y) == within_share(1e-4, 640));
}

TEST_CASE("quake: Half-Life's best ground strafe levels off at 505.2 at 1000 Hz, and 498.2 at 100 Hz") {
    const auto limit_at = [](double milliseconds) {
        Rig rig{quake_three(), ms(milliseconds)};
        rig.config.walk.quake.friction = 4;
        rig.state.velocity.x = 320;
        const double h = milliseconds / 1000;
        for (int tick = 0; tick * h < 3; ++tick) {
            const Planar v{wide(rig.state.velocity.x), wide(rig.state.velocity.y)};
            // The angle at which a tick's gain just brings the speed along the wish to 320.
            const double best = std::acos((320 - 10 * 320 * h) / (std::abs(v) * (1 - 4 * h)));
            rig.run(milliseconds, {{0, 1}, Angle::from_radians(std::arg(v) + best)});
        }
        return length(rig.state.velocity);
    };
    CHECK(limit_at(1) == within(0.05, 505.2));
    CHECK(limit_at(10) == within(0.05, 498.2));
}

TEST_CASE(
    "quake: a jump on the first tick after each landing keeps all its speed, and one tick later does not") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Rig rig{quake_three(), ms(random.pick({4, 8, 16, 33, 50}))};
        rig.config.jump.height = random.uniform(20, 60);
        rig.state.velocity.x = 600;
        while (rig.count(&Events::landed) < 3) {
            rig.run(rig.tick.milliseconds(), is_grounded(rig.state) ? with_jump() : Input{});
        }
        CHECK(rig.state.velocity == moving(600));
        rig.run(rig.tick.milliseconds());
        CHECK(rig.state.velocity == moving(600 * (1 - 6 * rig.tick.seconds())));
    }
}

TEST_CASE("quake: a takeoff at 289 under gravity 800 rises 52.200625") {
    for (Rig& rig : at_every_rate(quake_three())) {
        rig.push({0, 0, 289});
        rig.run(289 / 0.8);
        CHECK(rig.state.position.z == within_share(1e-5, 52.200625));
    }
}

/// The default settings of the law, in centimetres, are Unreal's.
Config unreal_defaults() {
    Config config = scaled(Config{}, 100);
    config.walk.law = Law::unreal;
    config.air.control = 0.05F;
    return config;
}

TEST_CASE("unreal: speed grows by 2048 a second, up to 600 times the stick's length") {
    Rig rig{unreal_defaults()};
    rig.run(100, ahead);
    CHECK(rig.state.velocity.x == within_share(1e-5, 204.8));
    rig.run(200, ahead);
    CHECK(rig.state.velocity == moving(600));
    rig.run(10, {{0, 0.5F}}); // Over the cap, it brakes and then accelerates no further.
    CHECK(rig.state.velocity.x == within_share(1e-5, 600 - (16 * 600 + 2048) * 0.01));
    rig.run(200, {{0, 0.5F}});
    CHECK(rig.state.velocity == moving(300));
}

TEST_CASE("unreal: braking is by friction and deceleration, and stops dead under 10") {
    Rig rig{unreal_defaults()};
    rig.state.velocity = {600, 0, 0};
    rig.run(10);
    CHECK(rig.state.velocity == moving(483.52));
    rig.state.velocity = {37, 0, 0};
    rig.run(10);
    CHECK(rig.state.velocity == moving(10.6));
    rig.state.velocity = {36, 0, 0};
    rig.run(10);
    CHECK(rig.state.velocity == Vec3{});
}

TEST_CASE("unreal: friction swings the velocity toward the wish") {
    Rig rig{unreal_defaults()};
    rig.state.velocity = {500, 0, 0};
    rig.run(10, rightward);
    CHECK(rig.state.velocity == moving(500 * 0.92, 500 * 0.08 + 20.48));
}

TEST_CASE("unreal: the air scales the acceleration by the control, and neither swings nor brakes") {
    Rig rig = aloft(unreal_defaults(), ms(10));
    rig.state.velocity.x = 500;
    rig.run(100, rightward);
    rig.run(100);
    CHECK(rig.state.velocity.x == 500);
    CHECK(rig.state.velocity.y == within_share(1e-5, 2048 * 0.05 * 0.1));
}

TEST_CASE("unreal: the rest of a landing's tick brakes, also for a jump that was waiting") {
    Rig rig{unreal_defaults(), ms(20)};
    rig.config.air.gravity = 1000;
    rig.state.position.z = 0.05; // It lands after 10 ms.
    rig.state.jump.airborne = true;
    rig.state.velocity = {1000, 0, 0};
    CHECK(rig.run(20, with_jump(ahead)).jumped);
    CHECK(rig.state.velocity.x == within(0.1, 1000 - (16 * 1000 + 2048) * 0.01));
}

TEST_CASE("unreal: top speed takes 18 ticks at 60 Hz, however far the stick is pushed") {
    for (const float tilt : {1.0F, 0.5F, 0.25F}) {
        Rig rig{unreal_defaults(), Duration::from_hertz(60)};
        rig.run(17 * 1000.0 / 60, {{0, tilt}});
        CHECK(rig.state.velocity.x == within_share(1e-5, wide(tilt) * 2048 * 17 / 60));
        rig.run(1000.0 / 60, {{0, tilt}});
        CHECK(rig.state.velocity == moving(wide(tilt) * 600));
    }
}

TEST_CASE("unreal: a stop from 600 takes 15.62 at 60 Hz, 11.53 at 30 Hz and 6.70 at 20 Hz") {
    const auto distance_at = [](double hertz) {
        Rig rig{unreal_defaults(), Duration::from_hertz(hertz)};
        rig.state.velocity.x = 600;
        rig.run(1000);
        return rig.state.position.x;
    };
    CHECK(distance_at(60) == within(0.01, 15.62));
    CHECK(distance_at(30) == within(0.01, 11.53));
    CHECK(distance_at(20) == within(0.01, 6.70));
}

TEST_CASE("unreal: any stick at any tick rate follows the model, on the ground and in the air") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const bool airborne = seed % 2 == 0;
        const Duration tick = Duration::from_hertz(random.integer(20, 144));
        Rig rig = airborne ? aloft(unreal_defaults(), tick) : Rig{unreal_defaults(), tick};
        Planar expected{};
        Vec2 stick{};
        for (int i = 0; i < 60; ++i) {
            stick = random.chance(0.15F) ? random.vec2(random.pick({0.0F, 0.2F, 0.7F})) : stick;
            const Planar wish{wide(stick.y), wide(stick.x)};
            expected = airborne ? UnrealModel{}.fall(expected, wish, tick.seconds())
                                : UnrealModel{}.walk(expected, wish, tick.seconds());
            rig.run(tick.milliseconds(), {stick});
            CHECK(std::abs(Planar{wide(rig.state.velocity.x), wide(rig.state.velocity.y)} - expected) < 2e-3);
        }
    }
}

} // namespace step_per_tick_test
