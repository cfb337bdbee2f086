// Kerbs, banks and stairs of every make, and what the contact says of them.
#include "support/hosts.hpp"
#include "support/triangles.hpp"

#include <doctest/doctest.h>

namespace step_world_steps_test {

using namespace triangles;

using MeshScene = Walker<Mesh>;

MeshScene on_mesh(Random& random, const Trial& trial) {
    const Scene drawn = random_scene(random, trial);
    MeshScene scene{{}, drawn.config, drawn.state, drawn.dt};
    scene.world.shape = drawn.world.shape;
    scene.world.is_sloppy = trial.sloppy;
    scene.config.walk.law = Law::instant;
    scene.config.walk.speed = random.pick({1.5F, 6.0F});
    return scene;
}

/// The ticks that it takes to walk this far.
int ticks_for(const MeshScene& scene, double distance) {
    return static_cast<int>(distance / static_cast<double>(scene.config.walk.speed) / scene.dt.seconds());
}

double level_length(Vec3 v) {
    return static_cast<double>(std::hypot(v.x, v.y));
}

TEST_CASE(
    "steps: whatever its face, a kerb is crossed both ways up to the step height, and blocks above it") {
    for (const Trial& trial : trials(40)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        const bool low = trial.seed % 4 != 0;
        const double height = low ? between(random, 0.03F, 0.32F) : between(random, 0.4F, 0.8F);
        const double run = height / std::tan(radians(between(random, 52, 90)));
        add_profile(scene.world, {{-9, 0}, {1, 0}, {1 + run, height}, {20, height}});
        const double degrees = between(random, -50, 50);
        const int ticks = ticks_for(scene, 4);
        const Record there = scene.run(heading(degrees), ticks);
        CHECK(there.highest == within(trial.bound(0.003, 0.02), 0.01 + (low ? height : 0)));
        CHECK_FALSE(there.events.left_ground);
        if (low) {
            CHECK_FALSE(there.events.hit_wall);
            CHECK(scene.run(heading(degrees + 180), ticks).events == Events{});
            CHECK(scene.state.position == within(trial.bound(0.01, 0.1), Position{0, 0, 0.01}));
        }
    }
}

TEST_CASE("steps: a climb never drops, and never floats") {
    for (const Trial& trial : trials(24)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        const double height = between(random, 0.2F, 0.33F);
        const double at = between(random, 0.6F, 0.8F);
        add_profile(scene.world, {{-9, 0}, {at, 0}, {at, height}, {20, height}});
        for (int tick = ticks_for(scene, 1.5); tick > 0; --tick) {
            const double before = scene.state.position.z;
            scene.run(heading());
            REQUIRE(scene.state.position.z > before - trial.bound(0.005, 0.1));
            REQUIRE(scene.world.clearance(scene.state.position) < trial.bound(0.015, 0.03));
        }
        CHECK(scene.level() == within(trial.bound(1e-3, 0.01), height));
    }
}

TEST_CASE("steps: stairs are climbed while brushing a wall or a bank that is not square to them") {
    for (const Trial& trial : trials(60)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        const double riser = between(random, 0.12F, 0.3F);
        std::vector<std::pair<double, double>> side{{-20, 0}};
        for (int i = 0; i < 4; ++i) {
            side.insert(side.end(), {{1.5 + 0.4 * i, riser * i}, {1.5 + 0.4 * i, riser * (i + 1)}});
        }
        side.emplace_back(20, 4 * riser);
        add_profile(scene.world, side);
        const bool is_bank = trial.seed % 2 == 1; // It leans away, but closes in on the stairs.
        const double degrees = between(random, -45, is_bank ? -5 : 45);
        const double lean = is_bank ? std::tan(radians(between(random, 2, 15))) : 0;
        const auto at = [&](Point place) { return turned(place, z_axis, radians(degrees)); };
        add_wall(scene.world, at({20, 0.6 - lean, -1}), at({-20, 0.6 - lean, -1}), at({0, lean * 9, 9}));
        const double into_wall = is_bank ? between(random, 30, 50) : between(random, 5, 30);
        CHECK_FALSE(scene.run(heading(degrees + into_wall), ticks_for(scene, 11)).events.left_ground);
        CHECK(scene.level() == within(trial.bound(1e-3, 0.01), 4 * riser));
    }
}

TEST_CASE("steps: a character walks out of a rut that only just holds it") {
    for (const Trial& trial : trials(40)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        const double depth = between(random, 0.2F, 0.33F);
        const double run = random.pick({0.0, between(random, 0, 0.08F)});
        const auto half_width = static_cast<double>(scene.world.shape.half_core.x + scene.world.shape.radius);
        const double slack = random.pick({between(random, 0.002F, 0.005F), run * 0.5 + 0.002});
        const double rim = half_width + slack + trial.bound(0, half_skin); // or it may not seem to fit
        add_profile(scene.world,
                    {{-9, 0}, {-rim, 0}, {run - rim, -depth}, {rim - run, -depth}, {rim, 0}, {9, 0}});
        scene.run({}, 40);
        scene.run(heading(between(random, -30, 30)), ticks_for(scene, 2));
        CHECK(scene.state.position.x > 1);
        CHECK(scene.level() == within(trial.bound(0.01 / 8, 0.01), 0)); // less of the skin is not made up
    }
}

TEST_CASE("steps: a box whose edges are rounded climbs stairs at full speed") {
    for (const float foot_radius : {0.0F, 0.005F}) {
        for (int start = 0; start < 10; ++start) {
            scenario::Scene scene = scenario::on_floor({{0.395F, 0.395F, 0.895F}, 0.005F});
            scene.config.collision.foot_radius = foot_radius;
            scene.dt = Duration::from_hertz(240);
            scene.world.add_stairs(0.5F + 0.0027F * static_cast<float>(start), 4, 0.18F, 0.3F);
            CHECK(scene.run(heading(), 120).events == Events{});
            CHECK(scene.state.position == within(0.01, Position{3, 0, 0.73}));
        }
    }
}

TEST_CASE("steps: no move down a bank is faster than the walk and the fall make it") {
    for (const Trial& trial : trials(24)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        const double drop = between(random, 0.2F, 1);
        add_profile(scene.world, {{-9, 0},
                                  {0.5, 0},
                                  {0.5 + drop / std::tan(radians(between(random, 48, 80))), -drop},
                                  {20, -drop}});
        for (int tick = ticks_for(scene, 4); tick > 0; --tick) {
            const Position before = scene.state.position;
            scene.run(heading());
            const double fastest = static_cast<double>(scene.config.walk.speed) * 1.2 +
                                   std::sqrt(-2 * 25 * std::min(before.z, 0.0));
            REQUIRE(level_length(scene.state.position - before) < fastest * scene.dt.seconds() + 0.025);
        }
        CHECK(scene.level() == within(trial.bound(1e-3, 0.01), -drop));
    }
}

TEST_CASE("steps: a steady push into the corner of a kerb and a bank comes to rest or goes on") {
    for (const Trial& trial : trials(24)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        MeshScene scene = on_mesh(random, trial);
        scene.config.walk.law = Law::accelerate;
        add_profile(scene.world, {{-40, 0}, {1, 0}, {1 + between(random, 0, 0.15F), 0.3}, {40, 0.3}}, 40);
        const double yaw = between(random, 0.5F, 1.4F);
        add_profile(scene.world, {{1.2, -0.1}, {1.2 + 5 / std::tan(radians(between(random, 55, 80))), 5}}, 40,
                    yaw);
        const Input push = heading(between(random, 0.2F, 0.9F) * yaw / radians(1));
        scene.run(push, ticks_for(scene, 4));
        const Position from = scene.state.position;
        double path = 0;
        for (int tick = 0; tick < 30; ++tick) {
            const Position before = scene.state.position;
            scene.run(push);
            path += level_length(scene.state.position - before);
        }
        CHECK(path < 2 * level_length(scene.state.position - from) + trial.bound(0.02, 30 * 2 * half_skin));
    }
}

/// Walks 3 m up or down even stairs, and checks every tick once the flight has been measured.
template <class Tick>
void check_flight(double gradient, double speed, double seconds, const Tick& tick) {
    double walked = 0;
    double risen = 0;
    double stepped = 0;
    while (walked < 4) {
        const StepResult result = tick();
        walked += speed * seconds;
        if (walked > 2.2) {
            const Vec3 normal = result.contact.ground_normal;
            REQUIRE(std::atan2(level_length(normal), static_cast<double>(normal.z)) ==
                    within(radians(5), std::atan(std::abs(gradient))));
            REQUIRE(result.contact.velocity.z == within(0.13 * speed, gradient * speed));
            risen += static_cast<double>(result.displacement.z);
            stepped += static_cast<double>(result.contact.stepped);
        }
    }
    CHECK(stepped == within(0.01, risen));
}

TEST_CASE("steps: on a flight, the contact has its slope and climb, and calls all the height stepped") {
    Random random(3);
    for (int i = 0; i < 24; ++i) {
        CAPTURE(i);
        scenario::Scene scene = scenario::on_floor(i % 3 == 0 ? crate : capsule);
        const float riser = random.uniform(0.12F, 0.2F);
        const float tread = random.uniform(0.26F, 0.36F);
        const bool down = i % 2 == 0;
        scene.world.add_stairs(0.5F, 20, riser, tread);
        scene.config.walk.speed = random.uniform(2, 6);
        scene.dt = Duration::from_hertz(random.integer(60, 144));
        scene.state.position += down ? Vec3{20 * tread, 0, 20 * riser} : Vec3{};
        const auto gradient = static_cast<double>(down ? -riser / tread : riser / tread);
        const auto speed = static_cast<double>(scene.config.walk.speed);
        const Input input = heading(down ? 180 : 0);

        hosts::ThreePasses<worlds::World> host{scene.world, scene.config, scene.state, scene.dt};
        check_flight(gradient, speed, scene.dt.seconds(), [&] { return host.tick(input); });
        check_flight(gradient, speed, scene.dt.seconds(), [&] {
            const StepResult result = step(scene.config, scene.state, input, scene.dt, scene.world);
            scene.state = result.state;
            return result;
        });
    }
}

TEST_CASE("steps: a kerb is stepped and gives no slope, and a ramp gives its slope and is not stepped") {
    for (const bool kerb : {true, false}) {
        scenario::Scene scene = scenario::on_floor(crate);
        kerb ? scene.world.add_stairs(1, 1, 0.2F, 1)
             : scene.world.add_plane({1, 0, 0}, worlds::slope_normal(30));
        float stepped = 0;
        for (int tick = 0; tick < 30; ++tick) {
            const Contact contact = scene.run(heading()).contact;
            stepped += contact.stepped;
            const bool on_ramp = !kerb && scene.level() > 0.01;
            REQUIRE(
                (tick == 5 || contact.ground_normal == within(1e-5, worlds::slope_normal(on_ramp ? 30 : 0))));
        }
        CHECK(stepped == within(1e-4, kerb ? 0.2 : 0));
    }
}

} // namespace step_world_steps_test
