// A top-down action game in pixels, with y down: walk, roll through a band of fire unhurt, and sprint.
#include <footwork/footwork.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace footwork;

int main() {
    Config config = scaled(presets::top_down(), 32);
    config.axes = axes::top_down;
    const Duration dt = Duration::from_hertz(60);
    const auto in_fire = [](const Position& p) { return p.x > 300 && p.x < 360; };

    State hero{};
    hero.position = {100, 300};
    int frames_dodged = 0;
    int frames_burnt = 0;
    double walking = 0;
    for (int frame = 0; frame < 210; ++frame) {
        Keys keys{};
        keys.right = frame < 180;
        keys.forward = frame >= 120 && frame < 180; // Forward is up the screen.
        hero.speed_scale = keys.forward ? 1.5F : 1;

        Input input{};
        input.move = keys_to_move(keys);
        input.dash = in_fire(hero.position + Vec3{10, 0});
        const StepResult result = step(config, hero, input, dt);
        hero = result.state;

        if (in_fire(hero.position)) {
            ++(is_invulnerable(config.dash, hero.dash) ? frames_dodged : frames_burnt);
        }
        const auto speed = static_cast<double>(length(hero.velocity));
        if (frame % 30 == 29 || result.events.dash_started) {
            std::printf("frame %3d  at (%3.0f, %3.0f), %3.0f px/s, facing %2.0f degrees%s\n", frame + 1,
                        hero.position.x, hero.position.y, speed, hero.facing.degrees(),
                        is_dashing(hero) ? ", rolling" : "");
        }
        if (frame == 59) {
            walking = speed;
        }
    }
    std::printf("%d frames in the fire, burnt in %d\n", frames_dodged + frames_burnt, frames_burnt);

    const bool dodged = frames_dodged > 0 && frames_burnt == 0;
    const bool went_up_the_screen = hero.position.y < 150 && hero.position.z == 0;
    return std::abs(walking - 160) < 0.01 && dodged && went_up_the_screen && hero.velocity == Vec3{}
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
