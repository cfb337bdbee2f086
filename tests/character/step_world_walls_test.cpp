#include "support/scenario.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/character/navigate.hpp>

#include <doctest/doctest.h>

namespace step_world_walls_test {

using namespace scenario;

TEST_CASE("walls: a character stops a skin short, and says so") {
    Scene scene = on_floor();
    add_wall(scene, 2);
    CHECK_FALSE(scene.run(heading(), 19).events.hit_wall);
    CHECK(scene.run(heading(), 10).events.hit_wall);
    CHECK(scene.state.position.x == within(2e-4, 1.99));
    CHECK(scene.state.velocity == Vec3{});
    CHECK_FALSE(scene.run(heading(180)).events.hit_wall);
}

TEST_CASE("walls: speed 10 at 10 degrees slides at 9.848078, and shallower angles do not stick") {
    for (const Law law : {Law::instant, Law::accelerate}) {
        for (const double degrees : {10.0, 1.0, 0.1, 45.0}) {
            CAPTURE(degrees);
            Scene scene = on_floor();
            scene.config.walk.law = law;
            scene.config.walk.speed = 10;
            add_wall(scene, 0.011);
            scene.run(heading(90 - degrees), 120);
            const Position before = scene.state.position;
            scene.run(heading(90 - degrees), 60);
            const double expected = 10 * std::cos(Angle::from_degrees(degrees).radians());
            CHECK(scene.state.position.y - before.y == within(1e-4 * expected, expected));
            CHECK(scene.state.velocity.y == within(1e-4 * expected, expected));
            CHECK(scene.world.clearance(scene.state.position) > 0);
        }
    }
}

TEST_CASE("walls: pushing into a corner drifts under 1e-4 in 600 ticks, in either order") {
    // The normals of the first corner are (-0.5, +-0.866025, 0).
    for (const double half_angle : {30.0, -30.0, 5.0, 45.0, 80.0}) {
        for (const float speed : {5.0F, 0.05F}) {
            CAPTURE(half_angle);
            CAPTURE(speed);
            Scene scene = on_floor();
            const Vec3 tilt = worlds::slope_normal(half_angle);
            const float back = -std::abs(tilt.x);
            const float side = half_angle > 0 ? tilt.z : -tilt.z;
            scene.world.add_plane({6, 0, 0}, {back, side, 0});
            scene.world.add_plane({6, 0, 0}, {back, -side, 0});
            scene.run(heading(2), 120);
            CHECK(scene.state.position.x == within(0.1, 6 + 0.41 / static_cast<double>(back)));

            scene.config.walk.speed = speed;
            const Position rest = scene.state.position;
            float drift = 0;
            for (int tick = 0; tick < 600; ++tick) {
                scene.run(heading());
                drift = std::max(drift, length(scene.state.position - rest));
            }
            CHECK(drift < 1e-4F);
            CHECK(scene.state.velocity == Vec3{});
        }
    }
}

TEST_CASE("walls: a jump into a corner keeps its height and comes down again") {
    Scene scene = on_floor();
    scene.world.add_plane({1, 0, 0}, {-0.5F, 0.866025F, 0});
    scene.world.add_plane({1, 0, 0}, {-0.5F, -0.866025F, 0});
    scene.run(heading(), 20);
    const Record jump = scene.run(with_jump(heading()), 40);
    CHECK(jump.highest == within(1e-3, 1.21));
    CHECK(jump.events.landed);
}

TEST_CASE("walls: no dash tunnels through a thin wall, at any speed or tick rate") {
    for (const double hertz : {1.0, 10.0, 60.0, 240.0}) {
        for (const float speed : {18.0F, 5000.0F}) {
            Scene scene = on_floor();
            scene.dt = Duration::from_hertz(hertz);
            scene.config.dash.speed = speed;
            scene.world.add_box({2, -50, 0}, {2.001F, 50, 3});
            scene.run(with_dash(heading()), 50);
            CHECK(scene.state.position.x == within(1e-3, 1.59));
        }
    }
}

TEST_CASE("walls: a dash slides or ends, by the setting") {
    Scene scene = on_floor();
    scene.config.dash.end_speed_factor = 0;
    add_wall(scene, 1);
    const double whole = 18 * 0.2 * std::sqrt(0.5);

    SUBCASE("it slides") {
        CHECK_FALSE(scene.run(with_dash(heading(45)), 11).events.dash_ended);
        CHECK(scene.run(heading(45)).events.dash_ended);
        CHECK(scene.state.position.y == within(1e-3, whole));
    }
    SUBCASE("it ends") {
        scene.config.dash.ends_at_wall = true;
        const Events events = scene.run(with_dash(heading(45)), 5).events;
        CHECK((events.dash_ended && events.hit_wall));
        CHECK(scene.state.velocity == Vec3{});
    }
    SUBCASE("it does not end along the wall, or on stairs") {
        scene.config.dash.ends_at_wall = true;
        scene.run(heading(), 20);
        CHECK_FALSE(scene.run(with_dash(heading(89.5)), 11).events.dash_ended);

        scene = on_floor();
        scene.config.dash.ends_at_wall = true;
        scene.world.add_stairs(1, 12, 0.18F, 0.28F);
        CHECK_FALSE(scene.run(with_dash(heading()), 11).events.dash_ended);
    }
}

TEST_CASE("walls: knockback is spent on a wall") {
    Scene scene = on_floor();
    add_wall(scene, 0.1);
    scene.state = apply_impulse(scene.config, scene.state, {20, 0, 0});
    scene.run({});
    CHECK(total_velocity(scene.config, scene.state) == Vec3{});
}

TEST_CASE("walls: a target behind a wall is never arrived at") {
    Scene scene = on_floor();
    add_wall(scene, 1);
    for (int tick = 0; tick < 30; ++tick) {
        REQUIRE_FALSE(scene.run(move_to(scene.config, scene.state, {1.05, 0, 0})).events.arrived);
    }
}

TEST_CASE("walls: a ceiling ends a jump and leaves the run alone") {
    Scene scene = on_floor();
    scene.world.add_plane({0, 0, 2.3}, {0, 0, -1});
    scene.run(heading());
    const Record up = scene.run(with_jump(heading()), 5);
    CHECK((up.events.hit_ceiling && !up.events.hit_wall));
    CHECK(up.highest == within(2e-4, 0.49));
    CHECK(scene.state.velocity == Vec3{6, 0, 0});

    // Falling 0.48 takes sqrt(2 * 0.48 / 25) = 0.196 s, or 11.8 ticks.
    CHECK_FALSE(scene.run(with_jump(heading()), 11).events.landed);
    CHECK(scene.run(with_jump(heading())).events.landed);
}

TEST_CASE("walls: a ramp that runs into a ceiling stops the character without jitter") {
    Scene scene = on_floor();
    scene.world.add_plane({1, 0, 0}, worlds::slope_normal(20));
    scene.world.add_plane({0, 0, 2.5}, {0, 0, -1});
    scene.run(heading(), 60);
    const Position rest = scene.state.position;
    CHECK(rest.z == within(0.01, 0.69));
    CHECK_FALSE(scene.run(heading(), 60).events.left_ground);
    CHECK(scene.state.position == within(1e-4, rest));
    CHECK(scene.state.velocity == Vec3{});
}

/// How far a character travels in a second of holding `input`, after five to settle.
float unrest(Scene scene, const Input& input) {
    scene.run(input, 300);
    float path = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const Position before = scene.state.position;
        scene.run(input);
        path += length(scene.state.position - before);
    }
    return path;
}

TEST_CASE("walls: no jitter where an overhang meets the foot of a ramp") {
    Scene scene = on_floor();
    scene.config.walk.law = Law::accelerate;
    scene.world.add_plane({0, 1, 0}, {0, -0.6F, 0.8F});
    scene.world.add_plane({3, 0, 1}, {-0.6F, 0, -0.8F});
    CHECK(unrest(scene, heading(10)) < 1e-3F);
}

TEST_CASE("walls: a step beside a steep slope is climbed while pushing into the slope") {
    Scene scene = on_floor();
    scene.world.add_plane({1, 0, 0}, worlds::slope_normal(74));
    scene.world.add_box({-5, 1, 0}, {5, 3, 0.3F});
    scene.world.add_plane({0, 3, 0}, {0, -1, 0});
    CHECK(unrest(scene, heading(28)) < 1e-3F);
    scene.run(heading(28), 300);
    CHECK(scene.level() == within(1e-3, 0.3));
}

TEST_CASE("walls: a character that starts inside is pushed out, and gains no speed") {
    Scene scene = on_floor();
    SUBCASE("of a wall") {
        add_wall(scene, -0.3);
    }
    SUBCASE("of the floor") {
        scene.state.position.z = -0.3;
    }
    SUBCASE("of a wedge and the floor") {
        scene.state.position.z = -0.1;
        scene.world.add_plane({0.5, 0, 0}, {-0.5F, 0.866025F, 0});
        scene.world.add_plane({0.5, 0, 0}, {-0.5F, -0.866025F, 0});
    }
    CHECK_FALSE(scene.run({}).events.left_ground);
    CHECK(scene.world.clearance(scene.state.position) > 0);
    CHECK(scene.state.position == within(0.32, Position{}));
    CHECK(scene.state.velocity == Vec3{});
}

TEST_CASE("walls: a wall that moves pushes a character along") {
    Scene scene = on_floor();
    scene.world.add_box({-2, -5, 0}, {-1, 5, 3}, {2, 0, 0});
    scene.run({}, 60);
    CHECK(scene.state.position.x == within(0.011, 1.4));
    CHECK(scene.state.velocity == Vec3{});
}

TEST_CASE("walls: a top-down game needs no floor") {
    Scene scene{};
    scene.config.air.gravity = 0;
    scene.config.walk.law = Law::instant;
    scene.world.add_box({1.4F, -50, -1}, {2, 50, 0.3F}); // low enough to step onto, if there were an up
    scene.world.shape = crate;
    CHECK(scene.run({}).most_sweeps == 1);
    const Record record = scene.run(with_jump(heading(45)), 60);
    CHECK((record.events.hit_wall && !record.events.left_ground));
    CHECK(scene.state.position == within(3e-4, Position{0.99, 6 * std::sqrt(0.5), 0}));
}

TEST_CASE("walls: a side view stays in its plane, whatever the normal") {
    Scene scene = on_floor();
    scene.config.axes = {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, YawTurns::right, true};
    scene.world.add_plane({2, 0, 0}, {-0.8F, 0.6F, 0});
    CHECK(scene.run({{1, 0}}, 60).events.hit_wall);
    CHECK(scene.state.position.y == 0);
    CHECK(scene.state.position.x == within(0.015, 1.5));
}

TEST_CASE("walls: in a top-down game a ramp is a wall too") {
    Scene scene{{crate}};
    scene.config.air.gravity = 0;
    scene.world.add_plane({1.4, 0, 0}, worlds::slope_normal(30));
    CHECK(scene.run(heading(), 60).events.hit_wall);
    CHECK(scene.state.position == within(1e-3, Position{1 - 0.01 / 0.5, 0, 0}));
}

TEST_CASE("walls: a fall with the stick against a wall keeps the skin, and so passes a lip of half of it") {
    for (const Shape& shape : {capsule, crate}) {
        for (const int hertz : {30, 144}) {
            Scene scene{worlds::level_floor(shape), {}, {{0.3, 0, 7}}, Duration::from_hertz(hertz)};
            scene.world.add_box({1, -5, 0}, {2, 5, 10});
            scene.world.add_box({0.995F, -5, 0}, {2, 5, 2});
            for (int tick = 0; tick < hertz; ++tick) {
                scene.run(heading());
                REQUIRE(scene.state.position.x < 0.6 - 0.0075);
            }
            CHECK(scene.level() == within(1e-3, 0));
        }
    }
}

TEST_CASE("walls: no seam holds up a fall, whichever way its normal is off") {
    for (const float lean : {-0.09F, -0.03F, 0.03F, 0.09F}) {
        for (int start = 0; start < 8; ++start) {
            Scene scene = on_floor();
            add_wall(scene, 0.02);
            scene.world.add_plane({0, 0.42, 0}, {0, -1, 0});
            scene.state.position.z = 3.1 + 0.07 * start;
            const auto sweep = [&](Position from, Vec3 delta) {
                Hit hit = scene.world(from, delta);
                const bool at_seam = std::abs((from + delta * hit.fraction).z - 3) < 0.05;
                hit.normal.z = at_seam && hit.fraction < 1 ? lean : hit.normal.z;
                return hit;
            };
            for (int tick = 0; tick < 40; ++tick) { // A free fall takes 33.
                scene.state = step(scene.config, scene.state, heading(40), scene.dt, sweep).state;
            }
            CHECK(scene.level() == within(1e-3, 0));
        }
    }
}

} // namespace step_world_walls_test
