// The Quake-style and Unreal-style laws, against figures published for those engines.
#include "support/rig.hpp"

#include <footwork/character/settings.hpp>

#include <doctest/doctest.h>

#include <cmath>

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

} // namespace step_per_tick_test
