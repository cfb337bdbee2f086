// A MOBA champion, in centimetres: follow a path round a wall, get slowed, and lunge to the cursor.
#include <footwork/footwork.hpp>

#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace footwork;

int main() {
    const Config config = scaled(presets::moba(), 100);
    const Duration dt = Duration::from_hertz(30);
    const auto report = [dt](int tick, const char* what, const State& state) {
        std::printf("%4.2f s  %-8s at (%3.0f, %3.0f), facing %4.0f degrees\n", (dt * tick).seconds(), what,
                    state.position.x, state.position.y, state.facing.degrees());
    };

    // A right click: the game's pathfinder answers with waypoints.
    const std::vector<Position> path{{300, 0, 0}, {300, 400, 0}, {600, 400, 0}};
    State champion{};
    std::size_t next = 0;
    int tick = 0;
    for (bool arrived = false; !arrived && tick < 300; ++tick) {
        if (tick == 30) {
            champion = apply_slow(champion, 0.5F, Duration::from_seconds(1));
        }
        const PathStep way = follow_path(config, champion, path.data(), path.size(), next, dt);
        const StepResult result = step(config, champion, way.input, dt);
        champion = result.state;
        if (way.next != next) {
            report(tick + 1, "corner", champion);
        }
        if (result.events.slowed) {
            report(tick + 1, "slowed", champion);
        }
        next = way.next;
        arrived = result.events.arrived;
    }
    report(tick, "arrived", champion);
    // 1,000 cm at 350 cm/s, and half a second lost to the slow, is 100.7 ticks.
    const bool walked = tick == 101 && length(champion.position - path.back()) < 0.1F;

    // The dash key: the lunge reaches 400 cm, but stops on a cursor that is nearer.
    const Position cursor{600, 150, 0};
    for (int i = 0; i < 15; ++i, ++tick) {
        Input input{};
        input.dash = i == 0;
        const StepResult result = step(config, champion, dash_to(config, champion, cursor, input), dt);
        champion = result.state;
        if (result.events.dash_ended) {
            report(tick + 1, "lunged", champion);
        }
    }
    std::printf("The lunge is back in %.1f s.\n", dash_cooldown_left(config.dash, champion.dash).seconds());
    const bool lunged = length(champion.position - cursor) < 0.1F && !can_dash(config, champion);

    return walked && lunged ? EXIT_SUCCESS : EXIT_FAILURE;
}
