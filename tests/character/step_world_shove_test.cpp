// A solid that moves shoves a character ahead of it, and squeezes nobody who has somewhere to go.
#include "support/blocks.hpp"

#include <doctest/doctest.h>

namespace step_world_shove_test {

using namespace blocks;

void require_room(Scene& scene, const Trial& trial, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        CAPTURE(tick);
        REQUIRE(scene.run({}).contact.squeeze == 0);
        REQUIRE(scene.world.clearance(scene.state.position) >= trial.bound(0, -half_skin));
    }
}

TEST_CASE("shove: a thin wall takes a character along, though it gets past its middle in one step") {
    for (const Shape& shape : {capsule, crate}) {
        for (const double stride : {0.2, 0.45, 0.6, 0.85}) {
            for (const double hertz : {20, 60}) {
                Scene scene = scene_for(shape, hertz);
                scene.world.add_floor();
                scene.world.add({-1.1, -5, 0}, {-1, 5, 3}, x_axis * (stride * hertz));
                scene.run({}, 20);
                CHECK(scene.state.position.x == within(0.011, 20 * stride - 0.6));
            }
        }
    }
}

TEST_CASE("shove: a fast beam takes a character along, though its underside is the nearest way out") {
    for (const Trial& trial : trials(40)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        Scene scene = random_scene(random, trial);
        const double stride = between(random, 0.2F, 1);
        const double underside = between(random, 1, 1.6F);
        scene.world.add_floor();
        scene.world.add({-4, -9, underside}, {-between(random, 0.5F, 1.5F), 9, underside + 0.5},
                        x_axis * (stride / scene.dt.seconds()));
        require_room(scene, trial, 20);
        CHECK(scene.state.position.x > 20 * stride - 1.5);
        CHECK(is_grounded(scene.state));
    }
}

TEST_CASE("shove: a wall takes a character up a kerb, as a walk would") {
    for (const Trial& trial : trials(40)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        Scene scene = random_scene(random, trial);
        const double speed = between(random, 1, 8);
        const double height = between(random, 0.05F, 0.33F);
        scene.world.add_floor();
        scene.world.add({between(random, 0.6F, 0.8F), -9, 0}, {9, 9, height});
        scene.world.add({-3, -9, -1}, {-0.5, 9, 9}, x_axis * speed);
        require_room(scene, trial, ticks_in(scene, 2 / speed));
        CHECK(scene.level() == within(trial.bound(0.003, 0.01), height));
    }
}

TEST_CASE("shove: what is taller than a step is no way out, and in a top-down game nothing is") {
    for (const bool top_down : {false, true}) {
        CAPTURE(top_down);
        Scene scene = scene_for(crate);
        scene.config.air.gravity = top_down ? 0 : 25;
        scene.world.add_floor();
        scene.world.add({0.7, -9, 0}, {9, 9, top_down ? 0.2 : 0.4});
        scene.world.add({-3, -9, -1}, {-0.5, 9, 9}, x_axis);
        CHECK(scene.run({}, 36).contact.squeeze == within(0.02, 0.8 - (0.7 - 0.1)));
        CHECK(scene.level() == within(1e-3, 0));
    }
}

} // namespace step_world_shove_test
