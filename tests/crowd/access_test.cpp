#include "hostile/draws.hpp"
#include "support/crowds.hpp"

#include <footwork/crowd/access.hpp>
#include <footwork/crowd/step_all.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstring>
#include <limits>

namespace access_test {

using namespace footwork;
using support::same_bytes;

constexpr Config config{};
constexpr Duration dt = Duration::from_hertz(50);
constexpr float nan = std::numeric_limits<float>::quiet_NaN();

TEST_CASE("any state comes back byte for byte, and leaves its neighbours alone") {
    support::Random random(1);
    CrowdBlock blocks[2];
    const Crowd crowd{blocks, 128};
    State states[128];
    for (std::size_t i = 0; i < crowd.count; ++i) {
        states[i] = hostile::any_state(random, {}, 1);
        CHECK(set_state(config, crowd, i, states[i]));
    }
    for (std::size_t i = 0; i < crowd.count; ++i) {
        REQUIRE(same_bytes(state_of(config, crowd, i), states[i]));
    }
}

TEST_CASE("a position, a velocity and a facing are read and written in place") {
    CrowdBlock block;
    const Crowd crowd{&block, 9};
    State expected{};
    SUBCASE("on the ground") {}
    SUBCASE("in the air") {
        expected = launch(config, {}, {0, 0, 1});
        set_state(config, crowd, 7, expected);
    }
    expected.position = {1, 2, 3};
    expected.velocity = {4, 5, 6};
    expected.facing = Angle::from_degrees(70);
    CHECK(set_position(config, crowd, 7, expected.position));
    CHECK(set_velocity(config, crowd, 7, expected.velocity));
    CHECK(set_facing(config, crowd, 7, expected.facing));
    CHECK(same_bytes(state_of(config, crowd, 7), expected));
    CHECK(position_of(config, crowd, 7) == expected.position);
    CHECK(velocity_of(config, crowd, 7) == expected.velocity);
    CHECK(facing_of(config, crowd, 7) == expected.facing);
}

TEST_CASE("a push moves the position alone, and one that is not finite is refused") {
    CrowdBlock block;
    const Crowd crowd{&block, 1};
    set_state(config, crowd, 0, {{1, 2, 3}, {4, 0, 0}});
    CHECK(push_character(config, crowd, 0, {0.5F, -1, 0}));
    CHECK_FALSE(push_character(config, crowd, 0, {1, nan, 0}));
    CHECK(same_bytes(state_of(config, crowd, 0), {{1.5, 1, 3}, {4, 0, 0}}));
}

TEST_CASE("a target lasts until it is cleared") {
    CrowdBlock block;
    const Crowd crowd{&block, 1};
    set_target(config, crowd, 0, {7, 8, 9});
    set_state(config, crowd, 0, {{1, 2, 3}});
    CHECK(target_of(config, crowd, 0) == Position{7, 8, 9});
    CHECK(target_kind_of(config, crowd, 0) == TargetKind::stop);
    CHECK(clear_target(config, crowd, 0));
    CHECK(target_kind_of(config, crowd, 0) == TargetKind::none);
    CHECK(target_of(config, crowd, 0) == Position{1, 2, 3});
}

TEST_CASE("a pace replaces the config's three numbers, and a rate of 0 or NaN means at once") {
    CrowdBlock block;
    const Crowd crowd{&block, 64};
    set_pace(config, crowd, 0, {3, 10, 20});
    set_pace(config, crowd, 1, {3, 0, nan});
    set_pace(config, crowd, 2, {-3, 10, 20});
    Input inputs[64];
    for (Input& input : inputs) {
        input.move = {0, 1};
    }
    step_all(config, crowd, inputs, dt);
    CHECK(velocity_of(config, crowd, 0).x == doctest::Approx(10 * 0.02));
    CHECK(velocity_of(config, crowd, 1).x == 3);
    CHECK(velocity_of(config, crowd, 2).x == 0);
    CHECK(velocity_of(config, crowd, 3).x == doctest::Approx(50 * 0.02));

    set_velocity(config, crowd, 0, {3, 0, 0});
    step_all(config, crowd, nullptr, dt);
    CHECK(velocity_of(config, crowd, 0).x == doctest::Approx(3 - 20 * 0.02));
    CHECK(velocity_of(config, crowd, 1).x == 0);
}

TEST_CASE("a pace can be read, and given back") {
    CrowdBlock block;
    const Crowd crowd{&block, 1};
    set_pace(config, crowd, 0, {3, 10, 20});
    CHECK(has_own_pace(config, crowd, 0));
    CHECK(pace_of(config, crowd, 0).deceleration == 20);
    CHECK(clear_pace(config, crowd, 0));
    CHECK_FALSE(has_own_pace(config, crowd, 0));
    CHECK(pace_of(config, crowd, 0).speed == config.walk.speed);
}

TEST_CASE("the first push on the way to a waypoint notes the approach, which goes with the waypoint") {
    CrowdBlock block;
    const Crowd crowd{&block, 1};
    set_waypoint(config, crowd, 0, {5, 0, 9});
    CHECK(approach_of(config, crowd, 0) == Vec2{});
    push_character(config, crowd, 0, {1, 2, 0});
    push_character(config, crowd, 0, {1, 2, 0});
    CHECK(approach_of(config, crowd, 0) == Vec2{0, 5});
    set_approach(config, crowd, 0, {nan, 2});
    CHECK(approach_of(config, crowd, 0) == Vec2{0, 2});
    set_target(config, crowd, 0, {5, 0, 9});
    CHECK(approach_of(config, crowd, 0) == Vec2{});
    set_waypoint(config, crowd, 0, {5, 0, 9});
    CHECK(approach_of(config, crowd, 0) == Vec2{});
}

TEST_CASE("a crowd that is rebuilt from what can be read of it goes on as the first does") {
    support::Random random(2);
    CrowdBlock blocks[2];
    const Crowd first{&blocks[0], 64};
    const Crowd second{&blocks[1], 64};
    for (std::size_t i = 0; i < first.count; ++i) {
        set_state(config, first, i, apply_impulse(config, {}, random.vec3(4)));
        if (i % 3 != 0) {
            (i % 3 == 1 ? set_target : set_waypoint)(config, first, i, Position{} + random.vec3(3));
        }
        if (i % 2 == 0) {
            set_pace(config, first, i, {random.uniform(2, 8), 0, random.uniform(9, 60)});
        }
    }
    step_all(config, first, nullptr, dt);
    for (std::size_t i = 0; i < first.count; ++i) {
        push_character(config, first, i, random.vec3(3));
        set_state(config, second, i, state_of(config, first, i));
        if (const TargetKind kind = target_kind_of(config, first, i); kind != TargetKind::none) {
            (kind == TargetKind::stop ? set_target : set_waypoint)(config, second, i,
                                                                   target_of(config, first, i));
        }
        set_approach(config, second, i, approach_of(config, first, i));
        if (has_own_pace(config, first, i)) {
            set_pace(config, second, i, pace_of(config, first, i));
        }
    }
    for (int tick = 0; tick < 60; ++tick) {
        step_all(config, first, nullptr, dt);
        step_all(config, second, nullptr, dt);
    }
    for (std::size_t i = 0; i < first.count; ++i) {
        CHECK(same_bytes(state_of(config, first, i), state_of(config, second, i)));
    }
}

TEST_CASE("an index out of range reads as a default state, and is not written") {
    CrowdBlock block;
    set_state(config, {&block, 64}, 5, {{1, 2, 3}, {4, 5, 6}, Angle::from_degrees(70)});
    const CrowdBlock before = block;
    for (const Crowd crowd : {Crowd{&block, 5}, Crowd{nullptr, 64}, Crowd{}}) {
        for (const std::size_t index : {std::size_t{5}, std::numeric_limits<std::size_t>::max()}) {
            CHECK(same_bytes(state_of(config, crowd, index), State{}));
            CHECK(position_of(config, crowd, index) == Position{});
            CHECK(velocity_of(config, crowd, index) == Vec3{});
            CHECK(facing_of(config, crowd, index) == Angle{});
            CHECK(target_of(config, crowd, index) == Position{});
            CHECK_FALSE(set_state(config, crowd, index, {}));
            CHECK_FALSE(set_position(config, crowd, index, {}));
            CHECK_FALSE(set_velocity(config, crowd, index, {}));
            CHECK_FALSE(set_facing(config, crowd, index, {}));
            CHECK_FALSE(push_character(config, crowd, index, {1, 0, 0}));
            CHECK_FALSE(set_target(config, crowd, index, {}));
            CHECK_FALSE(set_waypoint(config, crowd, index, {}));
            CHECK_FALSE(set_approach(config, crowd, index, {1, 0}));
            CHECK(approach_of(config, crowd, index) == Vec2{});
            CHECK_FALSE(set_ground_height(config, crowd, index, 1));
            CHECK_FALSE(clear_pace(config, crowd, index));
            CHECK_FALSE(has_own_pace(config, crowd, index));
            CHECK(target_kind_of(config, crowd, index) == TargetKind::none);
            CHECK_FALSE(clear_target(config, crowd, index));
            CHECK_FALSE(set_pace(config, crowd, index, {}));
        }
    }
    CHECK(std::memcmp(static_cast<const void*>(&block), static_cast<const void*>(&before), sizeof block) ==
          0);
}

} // namespace access_test
