// The two-call form on the raw contacts of controllers.
#include "support/hosts.hpp"
#include "support/walker.hpp"
#include "support/worlds.hpp"

#include <footwork/character/navigate.hpp>
#include <footwork/motion/direction.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace step_hosted_contacts_test {

using namespace walker;
using Host = hosts::ThreePasses<worlds::World>;

constexpr Duration tick = Duration::from_hertz(60);
constexpr Hit level_ground{0, {0, 0, 1}};

Host host_on(const worlds::World& world) {
    Host host{world};
    host.config.collision.foot_radius = world.shape.radius;
    host.state.position.z = 0.01;
    return host;
}

/// One step at 60 Hz, in which the host makes the move `made`.
StepResult achieve(const State& state, const Input& input, Vec3 made, const std::vector<Hit>& hits) {
    return finish_step({}, begin_step({}, state, input, tick), state.position + made, hits.data(),
                       hits.size());
}

TEST_CASE("hosted: an edge that PhysX stepped onto at full speed is ground, and no wall") {
    // One tick of PhysX 5.3.1's capsule controller, of radius 0.5, at a step of 0.25.
    const Config config{axes::unity};
    const PendingStep pending = begin_step(config, {{0, 1.080, 2.540}, {0, 0, 6}}, heading(), tick);
    const Hit edge{0, {0, 0.694F, -0.720F}};
    const StepResult result = finish_step(config, pending, {0, 1.177, 2.640}, &edge, 1);
    CHECK(result.state.velocity == Vec3{0, 0, 6});
    CHECK(result.events == Events{});
    CHECK(result.contact.ground_normal == Vec3{0, 1, 0});
}

TEST_CASE("hosted: a contact that did not shorten the move is no wall, and no ceiling") {
    const State running{{}, {6, 0, 0}};
    const std::vector<Hit> brushed{level_ground, {0, {-1, 0, 0}}, {0, {0, 1, 0}}, {0, {0, 0, -1}}};
    CHECK(achieve(running, heading(), {0.1F, 0, 0}, brushed).events == Events{});
    CHECK(achieve(running, heading(), {0.09F, 0, 0.2F}, brushed).events == Events{});
    CHECK(achieve(running, heading(), {0.09F, 0, 0}, brushed).events.hit_wall);
    const Vec3 leap = begin_step({}, running, with_jump(heading()), tick).displacement;
    CHECK_FALSE(achieve(running, with_jump(heading()), leap, brushed).events.hit_ceiling);
    CHECK(achieve(running, with_jump(heading()), {leap.x, 0, 0}, brushed).events.hit_ceiling);
}

TEST_CASE("hosted: any stairs are crossed at full speed, with no wall and no loss of footing") {
    Random random{11};
    for (int i = 0; i < 60; ++i) {
        CAPTURE(i);
        worlds::World world = worlds::level_floor(i % 3 == 0 ? worlds::crate : worlds::capsule);
        const float riser = random.uniform(0.05F, 0.3F);
        world.add_stairs(1, 4, riser, random.uniform(0.3F, 0.5F));
        Host host = host_on(world);
        host.config.walk.law = Law::instant;
        host.config.walk.speed = random.uniform(2, 8);
        host.dt = Duration::from_hertz(random.integer(30, 144));
        for (const double degrees : {20.0, 200.0}) {
            const int ticks =
                static_cast<int>(4 / host.dt.seconds() / static_cast<double>(host.config.walk.speed));
            for (int t = 0; t < ticks; ++t) {
                REQUIRE(host.tick(heading(degrees)).events == Events{});
                REQUIRE(length(host.state.velocity) == within(1e-4, host.config.walk.speed));
            }
            CHECK(host.state.position.z == within(0.002, degrees < 90 ? 0.01F + 4 * riser : 0.01F));
        }
    }
}

TEST_CASE("hosted: with the probe, a controller that does not snap stays on any walkable slope") {
    for (const double degrees : {10.0, 30.0, 45.0}) {
        for (const int hertz : {10, 60, 240}) {
            worlds::World world{};
            world.add_plane({}, worlds::slope_normal(-degrees));
            for (const bool probes : {true, false}) {
                Host host = host_on(world);
                host.state = {{0, 0, 0.41 / static_cast<double>(world.solids[0].normal.z) - 0.4}, {6, 0, 0}};
                host.dt = Duration::from_hertz(hertz);
                host.probes = probes;
                Events events{};
                for (int t = 0; t < hertz / 2; ++t) {
                    events |= host.tick(heading()).events;
                }
                // The press alone follows a drop of 25 / 2 × dt² in each 6 × dt, which is 11.8 degrees at 10
                // Hz.
                CHECK(events.left_ground == (!probes && (hertz > 10 || degrees > 11.8)));
            }
        }
    }
}

TEST_CASE("hosted: there is no probe in the air, in a flat game, or in no time") {
    Config flat{};
    flat.air.gravity = 0;
    CHECK(snap_distance({}, begin_step({}, {}, heading(), tick)) == 0.4F);
    CHECK(snap_distance({}, begin_step({}, {}, with_jump(), tick)) == 0);
    CHECK(snap_distance(flat, begin_step(flat, {}, heading(), tick)) == 0);
    CHECK(snap_distance({}, begin_step({}, {}, heading(), Duration{})) == 0);
}

TEST_CASE("hosted: a steep slope is taken for an edge only as far as an edge could reach") {
    for (const double degrees : {60.0, -60.0}) {
        // This host slides along the slope, up or down, wherever it is asked to go.
        const Hit slope{0, worlds::slope_normal(degrees)};
        Config config{};
        config.walk.law = Law::instant;
        config.walk.speed = 2;
        State state{};
        for (int t = 0; t < 600 && is_grounded(state); ++t) {
            const PendingStep pending = begin_step(config, state, heading(), tick);
            const Vec3 made = pending.displacement - slope.normal * dot(pending.displacement, slope.normal);
            state = finish_step(config, pending, state.position + made, &slope, 1).state;
        }
        CHECK_FALSE(is_grounded(state));
        CHECK(std::abs(state.position.z) < static_cast<double>(config.collision.step_height));
    }
}

TEST_CASE("hosted: any number of walls, in any order, clip as all of them together do") {
    Random random{12};
    for (int i = 0; i < 200; ++i) {
        CAPTURE(i);
        const double bearing = random.angle().degrees();
        const auto along = [&](double degrees) {
            return yaw_to_direction(Angle::from_degrees(bearing + degrees), {});
        };
        const State running{{}, along(0) * 6};

        std::vector<Hit> hits{level_ground};
        std::vector<Vec3> normals;
        const float least = random.uniform(-80, 70);
        for (int count = random.integer(1, 40); count > 0; --count) {
            normals.push_back(-along(static_cast<double>(random.uniform(least, 80))));
            hits.insert(hits.end(), static_cast<std::size_t>(random.integer(1, 9)), Hit{0, normals.back()});
        }
        const StepResult first = achieve(running, heading(bearing), {}, hits);
        REQUIRE(first.state.velocity ==
                within(1e-3, clip_velocity(running.velocity, normals.data(), normals.size())));

        std::reverse(hits.begin(), hits.end());
        std::rotate(hits.begin(), hits.begin() + random.integer(0, static_cast<int>(hits.size()) - 1),
                    hits.end());
        const StepResult second = achieve(running, heading(bearing), {}, hits);
        REQUIRE(second.state == first.state);
        REQUIRE(second.contact.wall_normal == first.contact.wall_normal);
    }
}

TEST_CASE("hosted: of two floors alike, the one that moves carries, whichever is listed first") {
    const Hit belt{0, {0, 0, 1}, 0, {2, 0, 0}, 7};
    CHECK(achieve({}, {}, {}, {level_ground, belt}).contact.velocity == Vec3{2, 0, 0});
    CHECK(achieve({}, {}, {}, {belt, level_ground}).contact.velocity == Vec3{2, 0, 0});
}

TEST_CASE("hosted: the wall of a train that speeds up is not hit by a rider who stands at it") {
    State state{};
    for (int t = 1; t <= 60; ++t) {
        const Vec3 velocity{0.4F * static_cast<float>(t), 0, 0};
        const StepResult result =
            achieve(state, {}, velocity / 60, {{0, {0, 0, 1}, 0, velocity}, {0, {1, 0, 0}, 0, velocity}});
        REQUIRE(result.events == Events{});
        REQUIRE(result.contact.velocity == velocity);
        state = result.state;
    }
}

TEST_CASE("hosted: a rider keeps their spot on turning ground and turns with it, at an uneven tick rate") {
    constexpr float rate = 1.5F;
    Config config{};
    config.facing.follow = Follow::travel;
    Random random{13};
    State state{{3, 0, 0}};
    double seconds = 0;
    for (int t = 0; t < 1000; ++t) {
        const Duration dt = random.duration(0.005F, 0.04F);
        const PendingStep pending = begin_step(config, state, {}, dt);
        const Vec3 at =
            (state.position - Position{}) + Vec3{pending.displacement.x, pending.displacement.y, 0};
        const Hit ground{0, {0, 0, 1}, 0, {-at.y * rate, at.x * rate, 0}, 0, rate};
        state = finish_step(config, pending, Position{} + at, &ground, 1).state;
        seconds += dt.seconds();
    }
    const double turned = 1.5 * seconds;
    CHECK(state.position == within(0.002, Position{3 * std::cos(turned), 3 * std::sin(turned), 0}));
    CHECK((state.facing - Angle::from_radians(1.5 * seconds)).radians() == within(1e-3, 0));
}

TEST_CASE("hosted: a rider keeps their spot on a ship that turns, steers and speeds up") {
    const Config config{};
    const Duration dt = Duration::from_hertz(60);
    const auto turned = [](Vec3 v, float by) {
        return Vec3{v.x * std::cos(by) - v.y * std::sin(by), v.x * std::sin(by) + v.y * std::cos(by), 0};
    };
    constexpr float rate = 0.5F;
    for (const float steering : {0.0F, 0.5F}) {
        Position centre{};
        State state{{0, 5, 0}};
        for (int t = 0; t < 600; ++t) {
            const float time = static_cast<float>(t) / 60;
            const Vec3 velocity = turned({time, 0, 0}, steering * time);
            centre += velocity * (1.0F / 60);
            const PendingStep pending = begin_step(config, state, {}, dt);
            const Position at = state.position + Vec3{pending.displacement.x, pending.displacement.y, 0};
            const Vec3 mean = velocity + ((at - centre) - turned(at - centre, -rate / 60)) * 60;
            const Hit ground{0, {0, 0, 1}, 0, turned(mean, rate / 120), 0, rate};
            state = finish_step(config, pending, at, &ground, 1).state;
        }
        CHECK(state.position == within(0.01, centre + turned({0, 5, 0}, rate * 10)));
    }
}

TEST_CASE("hosted: a walk from a dock across a ferry to another dock has no jerk along the river") {
    const Config config{};
    const Duration dt = Duration::from_hertz(60);
    State state{};
    for (int t = 0; t < 60; ++t) {
        const bool was_aboard = state.position.x > 1 && state.position.x < 3;
        const PendingStep pending = begin_step(config, state, {{0, 1}}, dt);
        REQUIRE(pending.displacement.y == within(1e-5, was_aboard ? 0.25 : 0));
        const Position at = state.position + Vec3{pending.displacement.x, pending.displacement.y, 0};
        const Hit ground{0, {0, 0, 1}, 0, {0, at.x > 1 && at.x < 3 ? 15.0F : 0.0F, 0}};
        state = finish_step(config, pending, at, &ground, 1).state;
    }
    CHECK(state.position.x > 5);
}

TEST_CASE("hosted: a target aboard a ferry is given for the end of the step, as with a sweep") {
    Config config{};
    config.target.enabled = true;
    const Duration dt = Duration::from_hertz(60);
    const Hit deck{0, {0, 0, 1}, 0, {0, 6, 0}};
    Position target{3, 0, 0};
    State state{};
    for (int t = 0; t < 120; ++t) {
        target.y += 0.1;
        const PendingStep pending = begin_step(config, state, move_to(config, state, target), dt);
        const Position at = state.position + Vec3{pending.displacement.x, pending.displacement.y, 0};
        state = finish_step(config, pending, at, &deck, 1).state;
    }
    CHECK(state.position == within(0.02, target));
}

TEST_CASE("hosted: a squeeze is reported, keeps the footing, and allows no jump") {
    const StepResult caught = achieve({}, {}, {}, {{0, {0, 0, 1}, 0.02F}, {0, {0, 0, -1}, 0.1F}});
    CHECK(caught.contact.squeeze == within(1e-6, 0.12));
    CHECK(caught.contact.grounded);
    CHECK_FALSE(achieve(caught.state, with_jump(), {}, {level_ground}).events.jumped);
    CHECK(achieve({}, {}, {}, {level_ground, {0, {-1, 0, 0}, 0.1F}}).contact.squeeze == 0);
}

TEST_CASE("hosted: the contact tells the ground, the wall and the landing") {
    const Hit ramp{0, {-0.6F, 0, 0.8F}, 0, {}, 3};
    const Contact climbing = achieve({{}, {6, 0, 0}}, heading(), {0.1F, 0, 0.075F}, {ramp}).contact;
    CHECK(climbing.ground_normal == within(1e-6, ramp.normal));
    CHECK(climbing.ground_surface == 3);
    CHECK(climbing.velocity == within(1e-5, Vec3{6, 0, 4.5F}));

    const Contact stopped =
        achieve({{}, {6, 0, 0}}, heading(), {}, {level_ground, {0, {-1, 0, 0}, 0, {}, 5}}).contact;
    CHECK(stopped.wall_normal == Vec3{-1, 0, 0});
    CHECK(stopped.wall_surface == 5);
    CHECK(stopped.wall_impact == Vec3{6, 0, 0});

    Host host = host_on(worlds::level_floor());
    host.state.position.z = 2.01;
    host.state.jump.airborne = true;
    float landing_speed = 0;
    for (int t = 0; t < 60; ++t) {
        landing_speed += host.tick({}).contact.landing_speed;
    }
    CHECK(landing_speed == within(1e-3, std::sqrt(2 * 25 * 2.0)));
}

} // namespace step_hosted_contacts_test
