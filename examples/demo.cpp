// A game loop of your own. It plays one script (walk, diagonal, stop, dash) in each mode, prints what
// happens, and draws the paths from above.
//
//     demo [FILE.svg]
#include "svg.hpp"

#include <footwork/footwork.hpp>

#include <cstdio>

namespace {

using namespace footwork;

/// Stands in for the player: what is held, and for how many ticks.
struct Cue {
    const char* name;
    int ticks;
    Keys keys; // Forward, backward, left, right.
    bool dash;
    svg::Colour colour;
};

constexpr Cue script[] = {
    {"walk", 48, {true, false, false, false}, false, svg::blue},
    {"diagonal", 42, {true, false, false, true}, false, svg::green},
    {"stop", 48, {}, false, svg::purple},
    {"dash right", 3, {false, false, false, true}, true, svg::orange},
    {"steer back", 21, {false, true, false, false}, false, svg::blue},
    {"stop", 60, {}, false, svg::purple},
};

struct Mode {
    const char* name;
    Config config;
};

/// Softer than the default character, so that the differences show.
Config soft(Law law, Friction friction = Friction::radial, float dash_acceleration = 0) {
    Config config{};
    config.walk.law = law;
    config.walk.friction = friction;
    config.walk.acceleration = 16;
    config.walk.deceleration = 10;
    config.walk.exponential.half_life = Duration::from_milliseconds(120);
    config.walk.exponential.stop_half_life = Duration::from_milliseconds(60);
    config.dash.duration = Duration::from_milliseconds(250);
    config.dash.turn_rate = TurnRate::from_degrees_per_second(360);
    config.dash.acceleration = dash_acceleration;
    return config;
}

void report(Duration time, const char* what, const State& state) {
    std::printf("  %4.2f s  %-13s %5.2f m ahead, %5.2f m right, %5.2f m/s\n", time.seconds(), what,
                state.position.x, state.position.y, static_cast<double>(length(state.velocity)));
}

/// The default axes have x forward and y to the right. On the chart, forward is up.
svg::Point from_above(const State& state) {
    return {state.position.y, state.position.x};
}

/// Returns whether the character dashed once and came to rest.
bool play(const Config& config, svg::Chart& chart) {
    const Duration dt = Duration::from_hertz(60);
    State state{};
    Duration time{};
    int dashes = 0;

    for (const Cue& cue : script) {
        report(time, cue.name, state);
        for (int tick = 0; tick < cue.ticks; ++tick) {
            // The game loop: read the input, step, react to the events, draw.
            Input input{};
            input.move = keys_to_move(cue.keys);
            input.dash = cue.dash;

            const StepResult result = step(config, state, input, dt);
            time += dt;

            if (result.events.dash_started) {
                report(time, "* dash began", result.state);
                ++dashes;
            }
            if (result.events.dash_ended) {
                report(time, "* dash ended", result.state);
            }

            const svg::Colour colour = is_dashing(state) ? svg::orange : cue.colour;
            chart.line({from_above(state), from_above(result.state)}, colour, 2);
            if (time.counts() % Duration::from_milliseconds(100).counts() == 0) {
                chart.dots({from_above(result.state)}, colour, 2.8);
            }
            state = result.state;
        }
    }
    report(time, "end", state);
    return dashes == 1 && state.velocity == Vec3{};
}

} // namespace

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "paths.svg";
    const Mode modes[] = {
        {"accelerate, radial friction", soft(Law::accelerate)},
        {"accelerate, per-axis friction", soft(Law::accelerate, Friction::per_axis)},
        {"instant", soft(Law::instant)},
        {"instant start, friction stop", soft(Law::instant_start)},
        {"accelerate, ramped dash", soft(Law::accelerate, Friction::radial, 80)},
        {"exponential", soft(Law::exponential)},
        {"Quake-style", soft(Law::quake)},
        {"Unreal-style", soft(Law::unreal)},
    };

    svg::Picture picture(1060, 660);
    picture.label({40, 26}, "walk", svg::blue);
    picture.label({82, 26}, "diagonal", svg::green);
    picture.label({148, 26}, "stop", svg::purple);
    picture.label({190, 26}, "dash", svg::orange);
    picture.label({250, 26},
                  "One script, from above, in metres. Forward is up, and the dots are 0.1 s apart.");

    svg::Point corner{40, 70};
    bool as_scripted = true;
    for (const Mode& mode : modes) {
        std::printf("%s\n", mode.name);
        svg::Chart chart(picture, corner, mode.name, {-1, 9, 2, 220}, {-1, 10, 2, 242});
        as_scripted = play(mode.config, chart) && as_scripted;
        corner = corner.x < 800 ? svg::Point{corner.x + 260, corner.y} : svg::Point{40, corner.y + 305};
    }

    if (!picture.save(path)) {
        return 1;
    }
    std::printf("Drew the paths in %s\n", path);
    if (!as_scripted) {
        std::fputs("A character did not dash once and come to rest\n", stderr);
    }
    return as_scripted ? 0 : 1;
}
