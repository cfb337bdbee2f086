// Nothing passes through anything: squeezes, and overlaps of every kind.
#include "support/triangles.hpp"

#include <footwork/character/actions.hpp>

#include <doctest/doctest.h>

namespace step_world_squeeze_test {

using namespace triangles;

TEST_CASE("squeeze: no piston pushes a character through a wall, however thin and however far it goes") {
    for (const Trial& trial : trials(40)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene scene = random_scene(random, trial);
        scene.config.air.gravity = random.pick({25.0F, 25.0F, 0.0F});
        const double speed = between(random, 0.5F, 6);
        const double yaw = scene.world.shape.radius > 0 ? between(random, 0, 6) : 0;
        const Point ahead = turned(x_axis, z_axis, yaw);
        const bool tells_velocity = random.chance(0.7F);
        scene.world.add_floor();
        scene.world.add({1, -40, 0}, {1 + between(random, 0.02F, 1), 40, 9}).turn(z_axis, yaw);
        scene.world.add({-0.6 - between(random, 0.05F, 4), -40, 0}, {-0.6, 40, 9}).turn(z_axis, yaw);

        const int stroke = ticks_in(scene, between(random, 1.2F, 4) / speed);
        const bool struggles = random.chance(0.5F);
        RandomPlayer player{seed};
        float worst = 0;
        for (int tick = 0; tick < stroke + 20; ++tick) {
            CAPTURE(tick);
            Slab& piston = scene.world.all[2];
            const Point velocity = ahead * (tick < stroke ? speed : 0);
            (tells_velocity ? piston.velocity : piston.centre) =
                tells_velocity ? velocity : piston.centre + velocity * scene.dt.seconds();
            worst = std::max(worst, scene.run(struggles ? player.next() : Input{}).contact.squeeze);
            REQUIRE(scene.world.all[1].gap_to(scene.world.shape, point(scene.state.position)).size >=
                    trial.bound(0, -half_skin));
            REQUIRE(inner(point(scene.state.position), ahead) < 1);
            REQUIRE(scene.state.position.z > trial.bound(0, -half_skin));
            REQUIRE((struggles || (is_grounded(scene.state) && scene.state.velocity == Vec3{})));
        }
        CHECK(worst > 0.1F);
    }
}

TEST_CASE(
    "squeeze: a pinched character says by how much, cannot jump or dash, and walks out by an open side") {
    for (const Shape& shape : {capsule, crate}) {
        for (const double hertz : {20, 60, 240}) {
            Scene scene = scene_for(shape, hertz);
            scene.world.add_floor();
            scene.world.add({0.41, -2, 0}, {0.6, 2, 9});
            scene.world.add({-2, -2, 0}, {-0.34, 2, 9});
            scene.world.add({-2, -2, 0}, {0.6, -1, 9});
            CHECK(scene.run({}).contact.squeeze == within(0.005, 0.05));
            const Record struggling = scene.run(with_jump(with_dash(heading())), ticks_in(scene, 1));
            CHECK(struggling.events == Events{});
            CHECK(struggling.contact.squeeze == within(0.005, 0.05));
            CHECK(scene.state.position == within(1e-6, Position{0, 0, 0.01}));

            scene.run(heading(-70), ticks_in(scene, 1)); // to the closed end, which the pinch hides at first
            CHECK(scene.state.position.y > -0.6);
            CHECK(scene.run(heading(70), ticks_in(scene, 1)).contact.squeeze == 0);
            CHECK(scene.state.position.y > 4);
            CHECK(scene.level() == within(1e-3, 0));
        }
    }
}

TEST_CASE(
    "squeeze: a lift crushes neither through the floor nor through the roof, and lets go on its way back") {
    for (const Trial& trial : trials(16)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene scene = random_scene(random, trial);
        const bool from_below = seed % 2 == 0;
        scene.world.add({-3, -3, -between(random, 0.05F, 2)}, {3, 3, 0});
        scene.world.add({-3, -3, 2.5}, {3, 3, 2.5 + between(random, 0.05F, 2)});
        const double speed = between(random, 1, 8) * (from_below ? 1 : -1);
        const int stroke = ticks_in(scene, between(random, 1, 1.5F) / std::abs(speed));
        float worst = 0;
        Events seen{};
        for (int tick = 0; tick < 2 * stroke; ++tick) {
            CAPTURE(tick);
            scene.world.all[from_below ? 0 : 1].velocity.z = tick < stroke ? speed : -speed;
            const Record record = scene.run({});
            seen |= record.events;
            worst = std::max(worst, record.contact.squeeze);
            REQUIRE((scene.state.position.z > -trial.bound(1e-3, half_skin) &&
                     scene.state.position.z < trial.bound(0.7, 0.7 + half_skin)));
        }
        scene.world.all[from_below ? 0 : 1].velocity = {};
        CHECK(scene.run({}, 2).contact.squeeze == 0);
        CHECK(worst > 0.1F);
        CHECK_FALSE(seen.left_ground);
        CHECK(scene.level() ==
              within(trial.bound(0.01 / 8, 0.01 / 8 + half_skin), 0)); // less of the skin is not made up
    }
}

TEST_CASE("squeeze: a character that is pinched aboard a train goes on with the train") {
    Scene scene = scene_for(capsule);
    const Point velocity{15, 0, 0};
    scene.world.add_floor(velocity);
    scene.world.add({-0.6, -9, 0}, {-0.5, 9, 3}, velocity);
    scene.world.add({0.5, -9, 0}, {2, 9, 3}, {14, 0, 0});
    scene.run({}, 20);
    scene.world.all[2].velocity = velocity;
    CHECK(scene.run({}, 40).contact.squeeze == within(0.01, 0.8 - (1 - 1.0 / 3)));
    CHECK(scene.state.position.x == within(0.02, 15 - 0.1));
}

TEST_CASE("squeeze: a character under a press in a lift or on a ferry keeps their spot, in and out") {
    for (const Trial& trial : trials(24)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        Scene scene = random_scene(random, trial);
        const Point velocity{random.pick({0.0, 0.2, 15.0}), 0, random.pick({0.0, between(random, -2, 2)})};
        const double speed = between(random, 0.5F, 3);
        const int stroke = ticks_in(scene, between(random, 0.3F, 1) / speed);
        scene.world.add_floor(velocity);
        scene.world.add({-9, -9, 2}, {9, 9, 5}, velocity - z_axis * speed);
        const double lacking = 1.8 - (2 - speed * stroke * scene.dt.seconds());
        CHECK(scene.run({}, stroke).contact.squeeze == within(trial.bound(0.02, 0.03), lacking));
        scene.world.all[1].velocity = velocity + z_axis * speed;
        CHECK(scene.run({}, stroke).contact.squeeze == 0);
        const Point spot = velocity * (2 * stroke * scene.dt.seconds()) + z_axis * 0.01;
        CHECK(size_of(point(scene.state.position) - spot) < trial.bound(0.011, 0.03));
    }
}

TEST_CASE("squeeze: a character caught in the air hangs there, and then falls from rest") {
    Scene scene = scene_for(crate);
    scene.world.add({0.39, -9, -9}, {1, 9, 9});
    scene.world.add({-1, -9, -9}, {-0.39, 9, 9});
    scene.state.jump.airborne = true;
    scene.run({}, 60);
    CHECK(scene.state.position == Position{0, 0, 0.01});
    scene.world.all.pop_back();
    scene.run({});
    CHECK(scene.state.velocity == within(1e-5, Vec3{0, 0, -25.0F / 60}));
}

TEST_CASE("squeeze: in a room full of moving blocks, nobody is pushed through what stands still") {
    for (const Trial& trial : trials(8)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene scene = random_scene(random, trial);
        scene.world.add_floor();
        scene.world.add({-2.1, -2.1, 3}, {2.1, 2.1, 3.05});
        for (int side = 0; side < 4; ++side) {
            scene.world.add({2, -2.1, 0}, {2.05, 2.1, 3}).turn(z_axis, radians(90 * side));
        }
        const World room = scene.world;
        for (int i = 0; i < 3; ++i) {
            const Point half{between(random, 0.03F, 1.5F), between(random, 0.03F, 1.5F),
                             between(random, 0.03F, 1)};
            scene.world.add(half * -1, half).turn(x_axis, random.pick({0.0, between(random, -1, 1)})).centre =
                {3.0 * i - 3, 3.5, 1};
        }
        RandomPlayer player{seed};
        for (int tick = 0; tick < 400; ++tick) {
            CAPTURE(tick);
            for (std::size_t i = room.all.size(); tick % 40 == 0 && i < scene.world.all.size(); ++i) {
                Slab& block = scene.world.all[i];
                const Point way = point(random.vec3(1.5F)) + z_axis - block.centre;
                block.velocity = way * (between(random, 0, 5) / size_of(way));
            }
            // A caught rider goes on with their carrier until a wall is the deepest thing that they overlap.
            const auto squeeze = static_cast<double>(scene.run(player.next()).contact.squeeze);
            REQUIRE(room.clearance(scene.state.position) > -squeeze - trial.bound(1e-6, 2 * half_skin));
            const Point middle = point(scene.state.position) + z_axis * 0.9;
            REQUIRE((std::abs(middle.x) < 2 && std::abs(middle.y) < 2 && middle.z > 0 && middle.z < 3));
        }
    }
}

TEST_CASE(
    "overlap: a wall that moves pushes a character that is at rest, with or without gravity or normals") {
    for (const float gravity : {0.0F, 25.0F}) {
        for (const bool normals : {true, false}) {
            for (const double degrees : {0, 30, 90, 225}) {
                CAPTURE(gravity);
                CAPTURE(normals);
                CAPTURE(degrees);
                Scene scene = scene_for(capsule);
                scene.config.air.gravity = gravity;
                const Point ahead = turned(x_axis, z_axis, radians(degrees));
                scene.world.add_floor();
                scene.world.add({-1, -9, 0}, {-0.5, 9, 3}, ahead * 2).turn(z_axis, radians(degrees));
                const auto sweep = [&](Position from, Vec3 delta) {
                    const Hit hit = scene.world(from, delta);
                    return normals || hit.fraction > 0 ? hit : Hit{0};
                };
                for (int tick = 0; tick < 60; ++tick) {
                    scene.world.move(1.0F / 60);
                    scene.state = step(scene.config, scene.state, {}, scene.dt, sweep).state;
                    REQUIRE(scene.world.clearance(scene.state.position) >= 0);
                }
                CHECK(inner(point(scene.state.position), ahead) == within(0.011, 1.9));
            }
        }
    }
}

TEST_CASE(
    "overlap: a character spawned in a corner gets out, though the host gives neither normal nor depth") {
    for (const double sunk : {1e-9, 0.005, 0.05}) {
        CAPTURE(sunk);
        Scene scene = scene_for(crate);
        scene.world.add_floor();
        scene.world.add({-1, -9, 0}, {-0.4 + sunk, 9, 3});
        scene.world.add({-9, 0.4 - sunk, 0}, {9, 1, 3});
        scene.state.position.z = -sunk;
        const auto sweep = [&](Position from, Vec3 delta) {
            const Hit hit = scene.world(from, delta);
            return hit.fraction > 0 ? hit : Hit{0};
        };
        Events seen{};
        for (int tick = 0; tick < 60; ++tick) {
            const StepResult result = step(scene.config, scene.state, heading(), scene.dt, sweep);
            scene.state = result.state;
            seen |= result.events;
        }
        CHECK(scene.state.position.x > 5.5);
        CHECK(scene.level() == within(1e-3, 0));
        CHECK_FALSE(seen.left_ground);
    }
}

TEST_CASE(
    "overlap: a character spawned deep in the ground comes out on top, and a teleport frees a caught one") {
    Scene scene = scene_for(capsule);
    scene.world.add({-9, -9, -9}, {9, 9, 0});
    scene.world.add({3, -1, 1}, {5, 1, 9});
    scene.state.position = {4, 0, 0};
    CHECK(scene.run({}, 2).contact.squeeze > 0);
    scene.state = teleport(scene.config, scene.state, {0, 0, -0.9});
    CHECK(scene.run({}).contact.squeeze == 0);
    CHECK(scene.state.position == within(1e-4, Position{0, 0, 0.01}));
}

TEST_CASE("overlap: a wall with one side is passed from behind, and nobody is left in it") {
    for (const int hertz : {60, 144, 240}) {
        CAPTURE(hertz);
        Scene scene = scene_for(capsule);
        scene.world.add_floor();
        // It stands at x = 2 and faces +x. Whichever side the shape is on, Jolt gives the face's own normal.
        const auto sweep = [&](Position from, Vec3 delta) {
            const auto depth = static_cast<float>(0.4 - std::abs(from.x - 2));
            return delta.x <= 0 && depth > 0 ? Hit{0, {1, 0, 0}, depth} : scene.world(from, delta);
        };
        for (int tick = 0; tick < hertz; ++tick) {
            const StepResult result =
                step(scene.config, scene.state, heading(), Duration::from_hertz(hertz), sweep);
            scene.state = result.state;
            REQUIRE(result.contact.grounded);
            REQUIRE(std::abs(scene.state.position.x - 2) > 0.4 - 1e-6);
        }
        CHECK(scene.state.position.x > 5);
    }
}

} // namespace step_world_squeeze_test
