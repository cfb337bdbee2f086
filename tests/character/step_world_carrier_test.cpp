// Steady motion changes nothing: life aboard cabins, lifts, conveyors and turntables.
#include "support/blocks.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/character/navigate.hpp>
#include <footwork/settings/presets.hpp>

#include <doctest/doctest.h>

namespace step_world_carrier_test {

using namespace blocks;

/// Six thin slabs around the origin, with a step and a ramp inside.
void add_cabin(World& world, double height, Point velocity) {
    world.add({-3.1, -3.1, -0.1}, {3.1, 3.1, 0}, velocity);
    world.add({-3.1, -3.1, height}, {3.1, 3.1, height + 0.1}, velocity);
    for (const double side : {-3.1, 3.0}) {
        world.add({side, -3.1, 0}, {side + 0.1, 3.1, height}, velocity);
        world.add({-3.1, side, 0}, {3.1, side + 0.1, height}, velocity);
    }
    world.add({1.5, -3, 0}, {3, -1, 0.2}, velocity);
    world.add({-3, 1, -0.5}, {0, 3.1, -0.4}, velocity).turn(x_axis, radians(15));
}

Point aboard(const Scene& scene) {
    return point(scene.state.position) - scene.world.all[0].centre;
}

TEST_CASE("carrier: a closed cabin at any steady velocity keeps its rider, and plays like a still one") {
    std::uint32_t alike = 0;
    for (const Trial& trial : trials(20)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene still =
            random_scene(random, trial, random.pick({Config{}, presets::platformer(), presets::mech()}));
        Scene moving = still;
        const double height = between(random, 2.6F, 4);
        const Point way =
            random.pick({point(random.vec3(1)), point(random.vec3(1)), x_axis, z_axis, z_axis * -1});
        add_cabin(still.world, height, {});
        add_cabin(moving.world, height, way * (random.pick({30.0, between(random, 0, 30)}) / size_of(way)));
        RandomPlayer player{seed};
        for (int tick = 0; tick < 240; ++tick) {
            CAPTURE(tick);
            Input input = player.next();
            input.jump = tick > 0 && (input.jump || tick % 70 > 50 + static_cast<int>(seed % 18));
            still.run(input);
            moving.run(input);
            const Point at = aboard(moving);
            REQUIRE((std::abs(at.x) < 3 && std::abs(at.y) < 3 && at.z > 0 && at.z < height - 1.7));
            REQUIRE(moving.world.clearance(moving.state.position) >= trial.bound(0, -half_skin));
        }
        alike += !trial.sloppy && size_of(aboard(moving) - aboard(still)) < 6 * still.dt.seconds() ? 1U : 0U;
    }
    INFO("alike: ", alike);
    CHECK(alike * 100 >= 20 * FOOTWORK_SEED_FACTOR * 95);
}

TEST_CASE("carrier: a rider keeps their spot while a train speeds up and stops, even at its rear wall") {
    Scene scene = scene_for(capsule, 30);
    add_cabin(scene.world, 3, {});
    scene.state.position.x = -2.59;
    Events seen{};
    for (int tick = 0; tick < 120; ++tick) {
        for (Slab& block : scene.world.all) {
            block.velocity.x = tick < 100 ? 0.3 * tick : 0;
        }
        seen |= scene.run({}).events;
        REQUIRE(aboard(scene).x == within(1e-3, -2.59));
    }
    CHECK(seen == Events{});
}

TEST_CASE("carrier: a tapped jump and a jump at the ceiling are those of a still room on any lift") {
    for (const int held : {3, 60}) {
        const auto jump = [held](double speed) {
            Scene scene = scene_for(capsule);
            add_cabin(scene.world, 2.6, {0, 0, speed});
            scene.run({});
            std::vector<double> heights;
            for (int tick = 0; tick < 40; ++tick) {
                scene.run(tick < held ? with_jump() : Input{});
                heights.push_back(aboard(scene).z);
            }
            return heights;
        };
        const std::vector<double> still = jump(0);
        for (const double speed : {-20, -4, 4, 20}) {
            const std::vector<double> moving = jump(speed);
            for (std::size_t i = 0; i < still.size(); ++i) {
                REQUIRE(moving[i] == within(1e-3, still[i]));
            }
        }
    }
}

TEST_CASE("carrier: a character that leaves a lift faster than its terminal speed still comes down") {
    Scene scene = scene_for(crate, 60, presets::platformer());
    scene.world.add({-1, -1, -0.2}, {1, 1, 0}, {0, 0, 30});
    scene.run(heading(), 300);
    CHECK(total_velocity(scene.config, scene.state).z == within(1e-3, -22));
}

TEST_CASE("carrier: what stands still stops a rider, at any speed") {
    for (const Trial& trial : trials(20)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene scene = random_scene(random, trial);
        const Point velocity{between(random, 5, 30), 0, random.pick({0.0, between(random, -9, 9)})};
        scene.world.add_floor(velocity);
        const double wall = between(random, 4, 5);
        scene.world.add({wall, -9, -50}, {wall + 0.02, 9, 50});
        CHECK(scene.run({}, ticks_in(scene, 1.5)).events.hit_wall);
        CHECK(scene.state.position.x < wall);
        CHECK(scene.world.clearance(scene.state.position) >= trial.bound(0, -half_skin));
        CHECK(is_grounded(scene.state));
    }
}

TEST_CASE(
    "carrier: a wall with one side stops a rider, though the floor or the roof of their cabin hides it") {
    for (const Trial& trial : trials(40)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        Scene scene = random_scene(random, trial);
        const double stride = between(random, 0.3F, 0.9F);
        const Point velocity = Point{stride, 0, between(random, -0.15F, 0.15F)} * (1 / scene.dt.seconds());
        scene.world.add_floor(velocity);
        scene.world.add({-90, -9, 1.85}, {90, 9, 3}, velocity);
        World cabin = scene.world;
        const double wall = between(random, 4, 5);
        scene.world.add({wall, -9, -50}, {wall + 0.001, 9, 50});
        const auto sweep = [&](Position from, Vec3 delta) {
            return (from.x < wall && delta.x >= 0 ? scene.world : cabin)(from, delta);
        };
        for (int tick = 0; tick < 25; ++tick) {
            scene.world.move(static_cast<float>(scene.dt.seconds()));
            cabin.move(static_cast<float>(scene.dt.seconds()));
            scene.state = step(scene.config, scene.state, {}, scene.dt, sweep).state;
            REQUIRE(scene.state.position.x < wall);
        }
    }
}

TEST_CASE("carrier: a conveyor hands its rider on to the floor at its end") {
    for (const double speed : {0.2, 6.0}) {
        Scene scene = scene_for(capsule);
        scene.world.add({-5, -5, -1}, {0.305, 5, 0}, {speed, 0, 0}).is_belt = true;
        scene.world.add({0.305, -5, -1}, {5, 5, 0});
        const Record ride = scene.run({}, 120);
        CHECK(ride.events == Events{});
        CHECK(ride.contact.ground_surface == 2);
        CHECK(scene.state.position.x == within(speed / 60, 0.305));
    }
}

TEST_CASE("carrier: a lift that sinks through a floor leaves its rider on the floor") {
    Scene scene = scene_for(crate);
    scene.world.add({-1, -1, -0.2}, {1, 1, 0}, {0, 0, -5});
    scene.world.add({-5, -5, -1.2}, {5, 5, -1});
    CHECK(scene.run({}, 60).events == Events{});
    CHECK(scene.level() == within(1e-3, -1));
}

TEST_CASE("carrier: a lift picks up a character that it overtakes on the way up") {
    Scene scene = scene_for(capsule);
    scene.world.add({-1, -1, -0.7}, {1, 1, -0.5}, {0, 0, 12});
    scene.state.velocity.z = 6;
    CHECK(scene.run({}, 8).events.landed);
    CHECK(total_velocity(scene.config, scene.state) == Vec3{0, 0, 12});
}

TEST_CASE(
    "carrier: a one-way platform that allows for its own move catches a fall and is ridden, at any speed") {
    for (const float speed : {0.7F, 3.0F, 9.0F}) {
        const Duration dt = Duration::from_hertz(60);
        double top = 0;
        const auto sweep = [&](Position from, Vec3 delta) {
            const auto gap = static_cast<float>(from.z - top);
            const bool was_above = gap >= -speed * static_cast<float>(dt.seconds());
            if (!was_above || gap + std::min(delta.z, 0.0F) >= 0) {
                return Hit{};
            }
            return Hit{gap > 0 ? gap / -delta.z : 0, {0, 0, 1}, -gap, {0, 0, speed}};
        };
        State state{{0, 0, 2}};
        for (int tick = 0; tick < 120; ++tick) {
            top += static_cast<double>(speed) * dt.seconds();
            state = step({}, state, {}, dt, sweep).state;
        }
        CHECK(is_grounded(state));
        CHECK(state.position.z == within(2e-3, top + 0.01));
    }
}

TEST_CASE("carrier: the plain step lands a character that has left a lift at the height that it has then") {
    Scene scene = scene_for(capsule);
    scene.world.add_floor({0, 0, 3});
    scene.run({});
    scene.run(with_jump(), 10);
    const StepResult result = step(scene.config, scene.state, with_jump(), Duration::from_seconds(2));
    CHECK(result.events.landed);
    CHECK(result.state.position == scene.state.position);
    CHECK(result.state.velocity == Vec3{});
}

TEST_CASE("carrier: a rider keeps their spot on a swing, and walks from one belt to another") {
    Scene scene = scene_for(crate, 30);
    scene.world.add({-1, -1, -0.1}, {1, 1, 0});
    for (int tick = 0; tick < 120; ++tick) {
        scene.world.all[0].velocity = Point{9, -4, 7} * std::sin(tick * 0.3);
        REQUIRE(scene.run({}).events == Events{});
        REQUIRE(to_position(aboard(scene)) == within(1e-3, Position{0, 0, 0.06}));
    }

    scene = scene_for(capsule);
    scene.config.walk.law = Law::instant;
    scene.world.add({-9, -90, -1}, {3, 90, 0}, {0, 5, 0}).is_belt = true;
    scene.world.add({3, -90, -1}, {9, 90, 0}, {0, -5, 0}).is_belt = true;
    CHECK(scene.run(heading(), 60).events == Events{});
    CHECK(scene.state.position == within(10.0 / 60 + 1e-3, Position{6, 0, 0.01})); // a tick on the wrong belt
}

TEST_CASE("carrier: a target aboard is walked to as in a still room") {
    Scene scene = scene_for(capsule);
    add_cabin(scene.world, 3, {20, 5, 0});
    for (int tick = 0; tick < 90; ++tick) {
        const Point target =
            scene.world.all[0].centre + Point{20, 5, 0} * scene.dt.seconds() + Point{-2, -1, 0};
        scene.run(move_to(scene.config, scene.state, to_position(target)));
    }
    CHECK(to_position(aboard(scene)) == within(1e-3, Position{-2, -1, 0.06}));
}

TEST_CASE("carrier: a rider keeps their spot on a turntable for 20 s at any rate, and turns with it") {
    for (const double hertz : {2, 10, 60, 1000}) {
        for (const double spin : {1.0, -2.5}) {
            CAPTURE(hertz);
            CAPTURE(spin);
            Scene scene = scene_for(capsule, hertz);
            scene.config.facing.follow = Follow::travel;
            scene.world.add({-6, -6, -0.2}, {6, 6, 0}).spin = spin;
            scene.state.position.x = 5;
            const Record ride = scene.run({}, ticks_in(scene, 20));
            CHECK(ride.events == Events{});
            CHECK(scene.state.position == within(1e-3, to_position(turned({5, 0, 0.01}, z_axis, spin * 20))));
            CHECK(scene.state.facing == within(0.01, Angle::from_radians(spin * 20)));
            CHECK(ride.contact.ground_turn == within(1e-4, Angle::from_radians(spin / hertz)));
        }
    }
}

TEST_CASE("carrier: a turntable may give the mean velocity of the step that it has just taken") {
    for (const double hertz : {5, 60, 1000}) {
        CAPTURE(hertz);
        Scene scene = scene_for(capsule, hertz);
        scene.world.add({-6, -6, -0.2}, {6, 6, 0}).spin = -2;
        scene.state.position.x = 5;
        const auto sweep = [&](Position from, Vec3 delta) {
            Hit hit = scene.world(from, delta);
            hit.surface_velocity = to_vec3((point(from) - turned(point(from), z_axis, 2 / hertz)) * hertz);
            return hit;
        };
        for (int tick = 0; tick < ticks_in(scene, 5); ++tick) {
            scene.world.move(static_cast<float>(1 / hertz));
            scene.state = step(scene.config, scene.state, {}, scene.dt, sweep).state;
        }
        CHECK(scene.state.position == within(1e-3, to_position(turned({5, 0, 0.01}, z_axis, -10))));
    }
}

TEST_CASE("carrier: a turntable leaves a steered facing alone, and its rate is signed as a yaw is") {
    Scene scene = scene_for(capsule);
    scene.config.axes = axes::quake; // y is to the left, and a yaw turns left
    scene.world.add({-6, -6, -0.2}, {6, 6, 0}).spin = 1;
    scene.state.position.x = 2;
    CHECK(scene.run({}, 60).contact.ground_turn == within(1e-4, Angle::from_radians(1.0 / 60)));
    CHECK(scene.state.position == within(1e-4, to_position(turned({2, 0, 0.01}, z_axis, 1))));
    CHECK(scene.state.facing == Angle{});
}

TEST_CASE("carrier: a rider stays inside a turning room, whatever they do") {
    for (const Trial& trial : trials(4)) {
        const std::uint32_t seed = trial.seed;
        INFO("seed ", seed, ", sloppy ", trial.sloppy);
        Random random(seed);
        Scene scene = scene_for(capsule, random.pick({30, 60}));
        scene.world.is_sloppy = trial.sloppy;
        add_cabin(scene.world, 3, {});
        const double spin = between(random, -2, 2);
        for (Slab& block : scene.world.all) {
            block.spin = spin;
        }
        RandomPlayer player{seed};
        for (int tick = 0; tick < 300; ++tick) {
            CAPTURE(tick);
            REQUIRE(scene.run(player.next()).contact.squeeze == 0);
            const Slab& floor = scene.world.all[0];
            REQUIRE(std::abs(inner(point(scene.state.position), floor.sides[0])) < 3);
            REQUIRE(std::abs(inner(point(scene.state.position), floor.sides[1])) < 3);
        }
    }
}

TEST_CASE("carrier: a teleport into the air gives no jump, and one onto the ground jumps at once") {
    for (const double height : {0.01, 5.0}) {
        for (const int wait : {0, 2}) {
            Scene scene = scene_for(capsule);
            scene.world.add_floor();
            scene.state = teleport(scene.config, scene.state, {3, 0, height});
            scene.state.memory.pending = 0; // as a server that has sent the event does
            scene.run({}, wait);
            CHECK(scene.run(with_jump()).events.jumped == (height < 1));
            CHECK_FALSE(scene.run(with_jump(), 5).events.jumped);
        }
    }
}

} // namespace step_world_carrier_test
