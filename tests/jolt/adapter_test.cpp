// footwork/jolt.hpp: axes, filters, meshes, ships, loose bodies and other characters.
#include "jolt/fighter.hpp"
#include "support/walker.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <deque>

namespace adapter_test {

using namespace jolt_example;
using namespace walker;
using course::box;

constexpr Duration dt = Duration::from_hertz(60);
constexpr float seconds = 1.0F / 60;

course::Solid ground() {
    return box({-30, -30, -1}, {30, 30, 0});
}

/// A mesh wall across x, whose front faces the origin.
course::Solid sheet(float x) {
    return {course::Solid::Form::mesh, {{x, 30, -1}, {x, -30, -1}, {x, 0, 30}}};
}

JPH::BodyID add_box(World& world, Vec3 half, Vec3 at, JPH::EMotionType motion, float mass = 1) {
    JPH::BodyCreationSettings settings(new JPH::BoxShape(to_jolt(half), 0), JPH::RVec3(to_jolt(at)),
                                       JPH::Quat::sIdentity(), motion, moving_layer);
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = mass;
    return world.physics.GetBodyInterface().CreateAndAddBody(settings, JPH::EActivation::Activate);
}

TEST_CASE(
    "jolt: on any axes, a rider of a ship that turns as it travels keeps their spot, and turns with it") {
    for (const Axes& axes : {axes::unreal, axes::godot, axes::unity, axes::quake}) {
        for (const int hertz : {20, 60}) {
            CAPTURE(axes.up);
            World world({});
            const Vec3 along = Vec3{1, 1, 1} - axes.up;
            const JPH::BodyID ship =
                add_box(world, along * 8 + axes.up * 0.5F, axes.up * -0.5F, JPH::EMotionType::Kinematic);
            JPH::BodyInterface& bodies = world.physics.GetBodyInterface();
            bodies.SetLinearAndAngularVelocity(ship, to_jolt(axes.forward * 10), to_jolt(axes.up * 0.5F));
            Config config{axes};
            config.facing.follow = Follow::travel;
            const Vec3 spot = axes.right * 5 + axes.up * 0.01F;
            State state = teleport(config, {}, Position{} + spot);
            for (int tick = 0; tick < 10 * hertz; ++tick) {
                world.simulate(1.0 / hertz);
                state =
                    walk_in(world.physics, world.capsule(), config, state, {}, Duration::from_hertz(hertz))
                        .state;
            }
            const JPH::RMat44 pose = bodies.GetWorldTransform(ship);
            CHECK(state.position ==
                  within(0.01, jolt::position_from_jolt(pose * to_jolt(spot + axes.up * 0.5F))));
            CHECK(yaw_to_direction(state.facing, axes) ==
                  within(0.01, jolt::from_jolt(pose.Multiply3x3(to_jolt(axes.forward)))));
        }
    }
}

TEST_CASE("jolt: in two calls too, a rider keeps their spot on a ship that spins, steers or speeds up") {
    for (const float steering : {0.0F, 0.5F}) {
        for (const float thrust : {0.0F, 1.0F}) {
            CAPTURE(steering);
            CAPTURE(thrust);
            World world({});
            const JPH::BodyID ship = add_box(world, {8, 8, 0.5F}, {0, 0, -0.5F}, JPH::EMotionType::Kinematic);
            JPH::BodyInterface& bodies = world.physics.GetBodyInterface();
            const Config config{};
            const jolt::Sweep sweep{world.physics, config, world.capsule(), dt};
            State state{{0, 5, 0.01}};
            jolt::Controller controller{sweep, state.position};
            for (int tick = 0; tick < 600; ++tick) {
                const float time = static_cast<float>(tick) * seconds;
                const JPH::Vec3 way{std::cos(steering * time), std::sin(steering * time), 0};
                bodies.SetLinearAndAngularVelocity(ship, way * (6 + thrust * time), {0, 0, 0.5F});
                state = controller.finish_step(sweep, begin_step(config, state, {}, dt), world.memory).state;
                world.simulate(dt.seconds());
                const JPH::RVec3 spot = bodies.GetWorldTransform(ship) * JPH::Vec3{0, 5, 0.51F};
                REQUIRE(state.position == within(0.01, jolt::position_from_jolt(spot)));
            }
        }
    }
}

TEST_CASE("jolt: in two calls, a platform that slides under a floor hands its rider on, and never back") {
    World world({box({1, -9, -1}, {9, 9, 0.02F})});
    const JPH::BodyID platform = add_box(world, {9, 9, 0.5F}, {0, 0, -0.5F}, JPH::EMotionType::Kinematic);
    world.physics.GetBodyInterface().SetLinearVelocity(platform, {3, 0, 0});
    const Config config{};
    const jolt::Sweep sweep{world.physics, config, world.capsule(), dt};
    StepResult result{State{{0, 0, 0.01}}};
    jolt::Controller controller{sweep, result.state.position};
    for (int tick = 0; tick < 60; ++tick) {
        result = controller.finish_step(sweep, begin_step(config, result.state, {}, dt), world.memory);
        world.simulate(dt.seconds());
        REQUIRE(result.displacement.x > -1e-3F);
    }
    CHECK(result.state.position.x == within(0.15, 1));
}

TEST_CASE("jolt: a walk over a floor of two huge triangles stays level, across their seam too") {
    World world(
        {{course::Solid::Form::mesh,
          {{-100, -200, 0}, {100, -200, 0}, {100, 200, 0}, {-100, -200, 0}, {100, 200, 0}, {-100, 200, 0}}}});
    const Config config{};
    for (int degrees = 0; degrees < 180; degrees += 7) {
        CAPTURE(degrees);
        State state{{-0.2, 0, 0.01}};
        for (int tick = 0; tick < 90; ++tick) {
            state = walk_in(world.physics, world.capsule(), config, state,
                            {{0, 0.3F}, Angle::from_degrees(degrees)}, dt)
                        .state;
            REQUIRE(state.position.z == within(0.01, 0.01));
        }
    }
}

TEST_CASE("jolt: a cast from inside a mesh wall gives the depth, whichever way it points") {
    World world({sheet(0.3F)});
    const Config config{};
    const jolt::Sweep sweep{world.physics, config, world.capsule(), dt};
    for (const float way : {-1.0F, 1.0F}) {
        const Hit hit = sweep({0, 0, 1}, {way, 0, 0});
        CHECK(hit.depth == within(1e-3, 0.1));
        CHECK(normalise(hit.normal, {}) == within(1e-3, Vec3{-1, 0, 0}));
    }
}

TEST_CASE("jolt: the sweep leaves out its own body, sensors, and whatever a filter refuses") {
    World world({course::trigger(box({1, -1, 0}, {1.1F, 1, 2})), box({4.4F, -1, 0}, {5, 1, 2})});
    const JPH::BodyID crate = add_box(world, {0.5F, 1, 1}, {2.9F, 0, 1}, JPH::EMotionType::Kinematic);
    const Config config{};
    const jolt::Sweep all{world.physics, config, world.capsule(), dt};
    const auto reach = [](const jolt::Sweep& sweep) { return sweep({}, {10, 0, 0}).fraction * 10; };
    CHECK(reach(all) == within(1e-3, 2));

    const JPH::SpecifiedBroadPhaseLayerFilter tree{JPH::BroadPhaseLayer(0)};
    const JPH::SpecifiedObjectLayerFilter layer(still_layer);
    const JPH::IgnoreSingleBodyFilter body(crate);
    jolt::Sweep sweeps[] = {all, all, all, all};
    sweeps[0].self = crate;
    sweeps[1].trees = &tree;
    sweeps[2].layers = &layer;
    sweeps[3].bodies = &body;
    for (const jolt::Sweep& sweep : sweeps) {
        CHECK(reach(sweep) == within(1e-3, 4));
    }
}

TEST_CASE("jolt: a crate leaves as from a collision with no bounce, and never outruns its pusher") {
    for (const float mass : {5.0F, 20.0F, 2000.0F}) {
        CAPTURE(mass);
        World world({ground()});
        const JPH::BodyID crate =
            add_box(world, {0.6F, 0.6F, 0.41F}, {3, 0, 0.41F}, JPH::EMotionType::Dynamic, mass);
        const auto speed = [&] { return world.physics.GetBodyInterface().GetLinearVelocity(crate).GetX(); };
        StepResult result{{{0, 0, 0.01}}};
        bool pushed = false;
        for (int tick = 0; tick < 120; ++tick) {
            world.simulate(dt.seconds());
            result = walk_in(world.physics, world.capsule(), {}, result.state, heading(), dt);
            if (result.events.hit_wall && !pushed) {
                CHECK(speed() == within_share(0.05, 6 * 80 / (80 + mass)));
                pushed = true;
            }
            REQUIRE(speed() < 6.01F);
        }
        CHECK(pushed);
    }
}

TEST_CASE("jolt: in two calls, a teleport takes the body along") {
    World world({ground()});
    const Config config{};
    const jolt::Sweep sweep{world.physics, config, world.capsule(), dt};
    jolt::Controller controller(sweep, {0, 0, 0.01});
    State state =
        controller.finish_step(sweep, begin_step(config, {{0, 0, 0.01}}, {}, dt), world.memory).state;
    state = teleport(config, state, {5, 6, 0.01});
    const StepResult result = controller.finish_step(sweep, begin_step(config, state, {}, dt), world.memory);
    CHECK(result.state.position == within(1e-3, Position{5, 6, 0.01}));
    CHECK(result.contact.grounded);
}

TEST_CASE("jolt: a character blocks another, unless that is not solid") {
    for (const bool solid : {true, false}) {
        World world({ground()});
        Fighter walker(world, {0, 0, 0.01});
        const Fighter guard(world, {2, 0, 0.01});
        walker.solid = solid;
        for (int tick = 0; tick < 60; ++tick) {
            walker.tick(heading(), dt);
        }
        CHECK((solid ? walker.state.position.x == within(0.005, 2 - 0.81) : walker.state.position.x > 5));
    }
}

TEST_CASE("jolt: characters who spawn on one spot in a corner ease apart, on this side of its walls") {
    for (const std::size_t count : {2U, 3U, 6U}) {
        for (const bool solid : {true, false}) {
            CAPTURE(count);
            World world({ground(), sheet(0.41F), box({-30, 0.41F, 0}, {30, 1, 3})});
            std::deque<Fighter> all;
            while (all.size() < count) {
                all.emplace_back(world, Position{0, 0, 0.01}).solid = solid;
            }
            for (int tick = 0; tick < 180; ++tick) {
                for (Fighter& one : all) {
                    const Position before = one.state.position;
                    REQUIRE(one.tick({}, dt).contact.squeeze == 0);
                    REQUIRE(length(one.state.position - before) < 2.01F * seconds + 0.01F);
                    REQUIRE((one.state.position.x < 0.01 && one.state.position.y < 0.01 &&
                             is_grounded(one.state)));
                }
            }
            for (std::size_t i = 0; i < count * count; ++i) {
                CHECK((i / count == i % count ||
                       length(all[i / count].state.position - all[i % count].state.position) > 0.78F));
            }
        }
    }
}

TEST_CASE(
    "jolt: in a brawl in a small room, dashes end anywhere, and nobody is squeezed, flung or put outside") {
    World world({ground(), sheet(2), box({-3, -3, 0}, {-2, 3, 9}), box({-3, 2, 0}, {3, 3, 9}),
                 box({-3, -3, 0}, {3, -2, 9})});
    std::deque<Fighter> all;
    std::deque<RandomPlayer> players;
    for (std::uint32_t i = 0; i < 8; ++i) {
        all.emplace_back(world, Position{0, 0, 0.01});
        players.emplace_back(i);
    }
    int dashes = 0;
    for (int tick = 0; tick < 3600; ++tick) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Position before = all[i].state.position;
            const StepResult result = all[i].tick(players[i].next(), dt);
            const Position& at = result.state.position;
            dashes += result.events.dash_ended ? 1 : 0;
            REQUIRE(result.contact.squeeze == 0);
            REQUIRE(std::hypot(at.x - before.x, at.y - before.y) < (18 + 2) / 60.0 + 0.05);
            REQUIRE((std::abs(at.x) < 1.601 && std::abs(at.y) < 1.601 && at.z > 0));
        }
    }
    CHECK(dashes > 100);
}

} // namespace adapter_test
