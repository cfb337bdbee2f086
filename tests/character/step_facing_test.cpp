#include "support/rig.hpp"

#include <doctest/doctest.h>

namespace step_facing_test {

using namespace footwork;
using namespace support;

Config following(Follow follow, TurnRate rate = TurnRate::instant()) {
    Config config = round_config();
    config.facing = {follow, rate};
    return config;
}

TEST_CASE("facing: it follows the yaw, the travel or the aim, on axes that turn either way") {
    Input input = rightward;
    input.yaw = degrees(20);
    input.aim = degrees(-50);
    const auto facing = [&input](Follow follow, const Axes& axes) {
        Config config = following(follow);
        config.axes = axes;
        return step(config, {}, input, ms(10)).state.facing;
    };
    for (const Axes& axes : {axes::unreal, axes::godot}) {
        CHECK(facing(Follow::yaw, axes) == degrees(20));
        CHECK(facing(Follow::aim, axes) == degrees(-50));
    }
    CHECK(facing(Follow::travel, axes::unreal) == within(1e-4, degrees(110)));
    CHECK(facing(Follow::travel, axes::godot) == within(1e-4, degrees(-70)));
}

TEST_CASE("facing: at a turn rate it goes the short way round, and stops on its goal") {
    for (Rig& rig : at_every_rate(following(Follow::yaw, degrees_per_second(100)))) {
        rig.state.facing = degrees(350);
        rig.run(100, {{}, degrees(10)});
        CHECK(rig.state.facing == within(1e-4, degrees(0)));
        rig.run(500, {{}, degrees(10)});
        CHECK(rig.state.facing == degrees(10));

        rig.state.facing = degrees(1);
        rig.run(500, {{}, degrees(-303)});
        CHECK(rig.state.facing == within(1e-4, degrees(51)));
        rig.state.facing = degrees(-170);
        rig.run(150, {{}, degrees(170)});
        CHECK(rig.state.facing == within(1e-4, degrees(175)));
    }
}

TEST_CASE("facing: a fast turn over a long step does not wrap round") {
    Rig rig{following(Follow::yaw, degrees_per_second(1440)), ms(250)};
    rig.run(250, {{}, degrees(135)});
    CHECK(rig.state.facing == degrees(135));
}

TEST_CASE("facing: a slow turn does not bend the path") {
    Rig rig{following(Follow::travel, degrees_per_second(10))};
    rig.run(300, rightward);
    CHECK(rig.state.facing == within(1e-4, degrees(3)));
    CHECK(rig.state.position == at(0, 0.9));
}

TEST_CASE("facing: a rate of zero leaves it to the host") {
    for (const Axes& axes : {axes::unreal, axes::side_view}) {
        Rig rig{following(Follow::yaw, {})};
        rig.config.axes = axes;
        rig.state.facing = degrees(33);
        rig.run(100, {{-1, 0}, degrees(10)});
        CHECK(rig.state.facing == degrees(33));
    }
}

TEST_CASE("facing: travel is the wish, and neither sliding nor a push turns it") {
    Rig rig{following(Follow::travel)};
    rig.state.velocity = {6, 0, 0};
    rig.run(10, leftward);
    CHECK(rig.state.facing == degrees(-90));
    rig.push({0, 9, 0});
    rig.run(1000, {{}, degrees(45)});
    CHECK(rig.state.facing == degrees(-90));
}

TEST_CASE("facing: during a dash, travel is the dash's heading") {
    Config config = following(Follow::travel);
    config.dash.turn_rate = degrees_per_second(100);
    for (Rig& rig : at_every_rate(config)) {
        rig.run(50, with_dash(ahead));
        rig.run(100, rightward);
        CHECK(rig.state.facing == within(1e-4, degrees(10)));
    }
}

TEST_CASE("facing: it turns toward a target, and keeps that way on arrival") {
    Rig rig{following(Follow::travel)};
    rig.run_to(3000, {-2, 2, 0});
    CHECK(rig.count(&Events::arrived) == 1);
    CHECK(rig.state.facing == within(0.01, degrees(135)));
}

} // namespace step_facing_test
