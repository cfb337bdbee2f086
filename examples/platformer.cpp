// A side-scroller in pixels, with y down: a full jump, a short hop, a double jump, and a standing dash.
#include <footwork/footwork.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace footwork;

int main() {
    Config config = scaled(presets::platformer(), 16); // A 16-pixel tile is a metre.
    config.axes = axes::side_view;
    config.jump.height = 56;
    config.air.gravity = gravity_for_jump(config.jump.height, Duration::from_milliseconds(350));
    config.jump.air_jumps = 1;
    if (const Validation fault = validate(config); !fault.ok()) {
        std::printf("%s %s\n", fault.field, fault.reason);
        return EXIT_FAILURE;
    }

    const double floor_y = 160;
    State hero{};
    hero.position = {200, floor_y};

    // Plays 90 frames of `controls(frame)`, and returns how high the hero got.
    const auto play = [&](const char* what, auto controls) {
        double height = 0;
        for (int frame = 0; frame < 90; ++frame) {
            Input input{};
            controls(frame, input);
            hero = step(config, hero, input, Duration::from_hertz(60)).state;
            height = std::max(height, floor_y - hero.position.y);
        }
        std::printf("%-13s rose %5.1f px, now at (%5.1f, %5.1f), facing %s\n", what, height, hero.position.x,
                    hero.position.y, hero.facing < Angle{} ? "left" : "right");
        return height;
    };

    const double full = play("full jump", [](int frame, Input& input) { input.jump = frame < 30; });
    const double hop = play("short hop", [](int frame, Input& input) { input.jump = frame < 3; });
    const double twice = play("double jump", [](int frame, Input& input) { input.jump = frame != 20; });
    play("walk left", [](int frame, Input& input) { input.move.x = frame < 30 ? -1 : 0; });
    const double stood_at = hero.position.x;
    play("standing dash", [](int frame, Input& input) { input.dash = frame == 0; });

    const bool jumped = std::abs(full - 56) < 0.01 && hop < full / 2 && twice > full * 1.9;
    const bool dashed_left = hero.position.x < stood_at - 50;
    return jumped && dashed_left && hero.position.y == floor_y ? EXIT_SUCCESS : EXIT_FAILURE;
}
