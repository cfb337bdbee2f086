// Walking by the laws that have a closed form.
#include "support/rig.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace step_walk_test {

using namespace footwork;
using namespace support;

TEST_CASE("walk: the accelerate law ramps to top speed, holds it, and stops by friction") {
    for (Rig& rig : at_every_rate()) {
        rig.run(200, ahead);
        CHECK(rig.state.velocity == moving(4));
        CHECK(rig.state.position == at(0.4));
        rig.run(800, ahead);
        CHECK(rig.state.velocity == Vec3{6, 0, 0});
        CHECK(rig.state.position == at(0.9 + 4.2));
        rig.run(200);
        CHECK(rig.state.velocity == moving(4));
        rig.run(800);
        CHECK(rig.state.velocity == Vec3{});
        CHECK(rig.state.position == at(5.1 + 1.8));
    }
}

TEST_CASE("walk: with a wish the rate is the acceleration, even when slowing down or reversing") {
    for (Rig& rig : at_every_rate()) {
        rig.state.velocity = {12, 0, 0};
        rig.run(100, ahead);
        CHECK(rig.state.velocity == moving(10));
        rig.run(600, backward);
        CHECK(rig.state.velocity == moving(-2));
        CHECK(rig.state.position == at(1.1 + 2.4));
    }
}

TEST_CASE("walk: a turn moves the velocity in a straight line to the wished one") {
    for (Rig& rig : at_every_rate()) {
        rig.state.velocity = {8, 0, 0};
        rig.run(250, rightward); // Half of the gap of (-8, 6).
        CHECK(rig.state.velocity == moving(4, 3));
        CHECK(rig.state.position == at(1.5, 0.375));
    }
}

TEST_CASE("walk: from (8, 6), radial friction stops at (4, 3) and per-axis at (3.2, 1.8)") {
    for (const Law law : {Law::accelerate, Law::instant_start}) {
        for (Rig& radial : at_every_rate(round_config(law))) {
            radial.state.velocity = {8, 6, 0};
            Rig per_axis = radial;
            per_axis.config.walk.friction = Friction::per_axis;
            radial.run(1000);
            per_axis.run(1000);
            CHECK(radial.state.position == at(4, 3));
            CHECK(per_axis.state.position == at(3.2, 1.8));
            CHECK(per_axis.state.velocity == Vec3{});
        }
    }
}

TEST_CASE("walk: per-axis friction leaves acceleration radial") {
    Rig rig;
    rig.config.walk.friction = Friction::per_axis;
    rig.run(250, {{0.6F, 0.8F}});
    CHECK(rig.state.velocity == moving(4, 3));
}

TEST_CASE("walk: friction never flips the sign") {
    Rig rig{round_config(), Duration::from_hertz(60)};
    rig.state.velocity = {0.05F, 0, 0};
    rig.run(1000.0 / 60);
    CHECK(rig.state.velocity == Vec3{});
    CHECK(rig.state.position.x == within_share(1e-4, 0.000125));
    const State stopped = rig.state;
    rig.run(500);
    CHECK(rig.state == stopped);
}

Vec3 settled_velocity(const Input& input) {
    Rig rig;
    rig.run(1000, input);
    return rig.state.velocity;
}

TEST_CASE("walk: diagonals are neither faster nor mirrored") {
    CHECK(settled_velocity({keys_to_move({true, false, false, true})}) == moving(4.242641, 4.242641));
    CHECK(settled_velocity({keys_to_move({false, true, true, false})}) == moving(-4.242641, -4.242641));
    CHECK(settled_velocity({keys_to_move({false, false, true, false})}) == Vec3{0, -6, 0});
    CHECK(settled_velocity({{0.3F, 0.4F}}) == moving(2.4, 1.8));
    CHECK(settled_velocity({{100, 100}}) == moving(4.242641, 4.242641));
}

TEST_CASE("walk: a stick is read along the yaw in view mode, and along the axes in world mode") {
    Input input{{0.6F, 0.8F}, degrees(90)};
    input.aim = degrees(-30);
    CHECK(settled_velocity(input) == moving(-3.6, 4.8));
    input.mode = MoveMode::world;
    CHECK(settled_velocity(input) == moving(4.8, 3.6));
}

TEST_CASE("walk: a quarter turn of yaw goes where each engine says") {
    const auto walked = [](const Axes& axes) {
        Rig rig{round_config(Law::instant)};
        rig.config.axes = axes;
        rig.run(10, {{0, 1}, degrees(90)});
        CHECK(rig.state.facing == degrees(90));
        return rig.state.velocity;
    };
    CHECK(walked(axes::unreal) == Vec3{0, 6, 0});
    CHECK(walked(axes::unity) == Vec3{6, 0, 0});
    CHECK(walked(axes::godot) == Vec3{-6, 0, 0});
    CHECK(walked(axes::quake) == Vec3{0, 6, 0});
}

TEST_CASE("walk: the instant law starts, turns and stops at once, at full speed for any push") {
    for (Rig& rig : at_every_rate(round_config(Law::instant))) {
        rig.run(500, {{0, 0.25F}});
        rig.run(250, leftward);
        CHECK(rig.state.velocity == Vec3{0, -6, 0});
        rig.run(250);
        CHECK(rig.state.velocity == Vec3{});
        CHECK(rig.state.position == at(3, -1.5));
    }
}

TEST_CASE("walk: the instant laws can honour the stick's length") {
    for (const Law law : {Law::instant, Law::instant_start}) {
        Rig rig{round_config(law)};
        rig.config.walk.instant.analog = true;
        rig.run(10, {{0, 0.25F}});
        CHECK(rig.state.velocity == Vec3{1.5F, 0, 0});
        rig.run(10, {{0, 4}});
        CHECK(rig.state.velocity == Vec3{6, 0, 0});
    }
}

TEST_CASE("walk: an instant start ends in a friction stop") {
    for (Rig& rig : at_every_rate(round_config(Law::instant_start))) {
        rig.run(500, ahead);
        CHECK(rig.state.position == at(3));
        rig.run(1000);
        CHECK(rig.state.position == at(3 + 1.8));
    }
}

Config easing() {
    Config config = round_config(Law::exponential);
    config.walk.speed = 10;
    config.walk.exponential.half_life = Duration::from_seconds(std::log(2.0) / 5);
    config.walk.exponential.stop_half_life = ms(100);
    return config;
}

TEST_CASE("walk: the exponential law at 5 per second reaches 9.932621 and 8.013476 at any tick rate") {
    for (const double hertz : {1, 30, 60, 144}) {
        Rig rig{easing(), Duration::from_hertz(hertz)};
        rig.run(1000, ahead);
        CHECK(rig.state.velocity.x == within_share(1e-5, 9.932621));
        CHECK(rig.state.position.x == within_share(1e-5, 8.013476));
    }
}

TEST_CASE("walk: the exponential law stops by its own half-life, at exactly zero, with no distance lost") {
    for (Rig& rig : at_every_rate(easing())) {
        rig.state.velocity = {8, 0, 0};
        rig.run(200);
        CHECK(rig.state.velocity == moving(2));
        rig.run(1300);
        CHECK(rig.state.velocity == Vec3{});
        CHECK(rig.state.position.x == within(1e-5, 8 * 0.1 / std::log(2.0)));
    }
}

TEST_CASE("walk: the speed scale lasts, and changes the top speed but not the acceleration") {
    for (Rig& rig : at_every_rate()) {
        rig.state.speed_scale = 2;
        rig.run(400, ahead);
        CHECK(rig.state.velocity == moving(8));
        rig.run(600, ahead);
        CHECK(rig.state.velocity == Vec3{12, 0, 0});
        CHECK(rig.state.speed_scale == 2);
    }
}

TEST_CASE("walk: every law reaches the scaled top speed, and comes to exact rest") {
    for (const Law law : all_laws) {
        CAPTURE(law);
        Rig rig{round_config(law)};
        rig.state.speed_scale = 1.5F;
        rig.run(2000, rightward);
        CHECK(rig.state.velocity == moving(0, 9));
        rig.run(2000);
        CHECK(rig.state.velocity == Vec3{});
    }
}

} // namespace step_walk_test
