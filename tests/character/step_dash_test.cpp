// The path of a dash: its direction, speed, steering and end.
#include "support/rig.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace step_dash_test {

using namespace footwork;
using namespace support;

constexpr double pi = half_turn_radians;

double dash_length(const Config& config, double hertz, float start_speed) {
    Rig rig{config, Duration::from_hertz(hertz)};
    rig.state.velocity = {start_speed, 0, 0};
    rig.run(1000, with_dash());
    CHECK(rig.count(&Events::dash_started) == 1);
    CHECK(rig.count(&Events::dash_ended) == 1);
    return rig.state.position.x;
}

TEST_CASE("dash: its length does not follow the tick rate, with or without a ramp") {
    Config sudden = round_config();
    sudden.dash.duration = ms(150);
    Config ramped = round_config();
    ramped.dash.speed = 18;
    ramped.dash.acceleration = 81.92F;
    ramped.dash.duration = ms(250);
    for (const double hertz : {1, 20, 30, 50, 60, 144}) {
        CAPTURE(hertz);
        CHECK(dash_length(sudden, hertz, 0) == within(1e-5, 3.0));
        CHECK(dash_length(sudden, hertz, 6) == within(1e-5, 3.0));
        CHECK(dash_length(ramped, hertz, 0) == within(1e-5, 2.522461));
        CHECK(dash_length(ramped, hertz, 6) == within(1e-5, 3.621094));
        CHECK(dash_length(ramped, hertz, 30) == within(1e-5, 18 * 0.25));
    }
}

TEST_CASE("dash: it starts with the press and ends on the count") {
    for (Rig& rig : at_every_rate()) {
        CHECK(rig.run(one_count, with_dash()) == only(&Events::dash_started));
        CHECK(rig.state.velocity == Vec3{20, 0, 0});
        CHECK(rig.run(200 - 2 * one_count) == Events{});
        CHECK(is_dashing(rig.state));
        CHECK(rig.run(one_count) == only(&Events::dash_ended));
        CHECK_FALSE(is_dashing(rig.state));
    }
}

Vec3 dash_velocity(const Config& config, Vec3 velocity, const Input& input) {
    Rig rig{config};
    rig.state.velocity = velocity;
    rig.state.facing = degrees(180);
    rig.run(50, with_dash(input));
    return rig.state.velocity;
}

TEST_CASE("dash: it goes along the wish, else the velocity, else the facing") {
    Config config = round_config();
    config.facing.follow = Follow::travel;
    CHECK(dash_velocity(config, {3, 4, 0}, {{-0.1F, 0}}) == moving(0, -20));
    CHECK(dash_velocity(config, {3, 4, 0}, {}) == moving(12, 16));
    CHECK(dash_velocity(config, {}, {}) == moving(-20));
}

TEST_CASE("dash: rounding residue is neither a wish nor a velocity") {
    Config config = round_config();
    config.facing.follow = Follow::travel;
    CHECK(dash_velocity(config, {0, 0.009F, 0}, {{1e-5F, 0}}) == moving(-20));
    CHECK(dash_velocity(config, {0, 0.011F, 0}, {}) == moving(0, 20));
    config.dash.still_speed = 1;
    CHECK(dash_velocity(config, {0, 0.9F, 0}, {}) == moving(-20));
}

TEST_CASE("dash: from a stand it takes this tick's yaw, unless the body turns slowly") {
    Config config = round_config();
    config.axes = axes::quake;
    CHECK(dash_velocity(config, {}, {{}, degrees(90)}) == moving(0, 20));
    config.facing.turn_rate = degrees_per_second(720);
    CHECK(dash_velocity(config, {}, {{}, degrees(90)}) == moving(-20));
}

TEST_CASE("dash: it can go along the aim, whichever way the character walks") {
    Config config = round_config();
    config.dash.direction = DashDirection::aim;
    Input input = ahead;
    input.aim = degrees(-90);
    CHECK(dash_velocity(config, {6, 0, 0}, input) == moving(0, -20));
    config.axes = axes::godot;
    CHECK(dash_velocity(config, {0, 0, -6}, input) == moving(20));
}

/// A one-second dash along +x that has just begun.
std::vector<Rig> steering_at(TurnRate rate) {
    Config config = round_config();
    config.dash.duration = ms(1000);
    config.dash.turn_rate = rate;
    std::vector<Rig> rigs = at_every_rate(config);
    for (Rig& rig : rigs) {
        rig.run(one_count, with_dash(ahead));
        rig.state.position = {};
    }
    return rigs;
}

TEST_CASE("dash: steering draws a circle at full speed, then a straight line, whatever the stick's length") {
    const double radius = 20 / pi;
    for (Rig& right : steering_at(degrees_per_second(180))) {
        Rig left = right;
        right.run(750, {{0.1F, 0}});
        CHECK(right.state.position == at(radius, radius + 5));
        CHECK(right.state.velocity == moving(0, 20));
        left.run(250, leftward);
        CHECK(left.state.position == at(radius * std::sqrt(0.5), -radius * (1 - std::sqrt(0.5))));
        left.run(250); // With no wish, the heading holds.
        CHECK(left.state.velocity == moving(20 * std::sqrt(0.5), -20 * std::sqrt(0.5)));
    }
}

TEST_CASE("dash: a wish straight behind always turns it right, and never stops it") {
    for (const float residue : {-1e-3F, 0.0F, 1e-3F}) {
        for (Rig& rig : steering_at(degrees_per_second(180))) {
            rig.run(500, {{residue, -1}});
            CHECK(rig.state.velocity == moving(0, 20));
        }
    }
}

TEST_CASE("dash: a slow turn loses no distance, no turn holds the line, and an instant one makes a corner") {
    const double turn = 0.01 * pi / 180;
    for (Rig& rig : steering_at(degrees_per_second(0.02))) {
        rig.run(500, rightward);
        CHECK(rig.state.position == at(10 * std::sin(turn) / turn, 10 * (1 - std::cos(turn)) / turn));
    }
    for (Rig& rig : steering_at({})) {
        rig.run(500, rightward);
        CHECK(rig.state.position == at(10));
    }
    for (Rig& rig : steering_at(TurnRate::instant())) {
        rig.run(500, rightward);
        CHECK(rig.state.position == at(0, 10));
    }
}

TEST_CASE("dash: one that follows the aim is steered by the aim") {
    for (Rig& rig : steering_at(degrees_per_second(360))) {
        rig.config.dash.direction = DashDirection::aim;
        rig.config.axes = axes::quake;
        Input input = rightward;
        input.aim = degrees(90);
        rig.run(250, input);
        CHECK(rig.state.velocity == moving(0, 20));
    }
}

TEST_CASE("dash: turning while it ramps up matches a fine numerical sum") {
    Position sum{};
    for (int i = 0; i < 7000; ++i) {
        const double t = (i + 0.5) * 1e-4;
        const double speed = std::min(50 * t, 20.0);
        const double heading = std::min(pi * t, pi / 2);
        sum.x += speed * std::cos(heading) * 1e-4;
        sum.y += speed * std::sin(heading) * 1e-4;
    }
    Config config = round_config();
    config.dash.acceleration = 50;
    config.dash.turn_rate = degrees_per_second(180);
    for (Rig& rig : at_every_rate(config)) {
        rig.state = start_dash(config, rig.state, {1, 0, 0}, ms(1000));
        rig.run(700, rightward);
        CHECK(rig.state.position == at(sum.x, sum.y));
    }
}

TEST_CASE("dash: its end multiplies the ground velocity once, and walking takes the rest of the tick") {
    Config config = round_config();
    config.dash.end_speed_factor = 0.25F;
    for (Rig& rig : at_every_rate(config)) {
        rig.run(300, with_dash());
        CHECK(rig.state.velocity == moving(4));
        CHECK(rig.state.position == at(4 + 0.45));
    }
}

TEST_CASE("dash: the speed scale does not change it") {
    Rig rig;
    rig.state.speed_scale = 3;
    rig.run(200, with_dash(ahead));
    CHECK(rig.state.position == at(4));
}

} // namespace step_dash_test
