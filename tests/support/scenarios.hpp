// Seeded random configs and scripts, in metres, and a player that runs a script at any tick rate:
//
//     Random random(seed);
//     const Config config = random_config(random);
//     const State end = play(config, random_script(random, 10), Duration::from_hertz(60));
#pragma once

#include "support/random.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/character/navigate.hpp>
#include <footwork/character/step.hpp>

#include <cstdint>
#include <vector>

namespace support {

/// What the draws may use. Everything by default.
struct Variety {
    /// The Quake-style and Unreal-style laws.
    bool per_tick_laws = true;
    /// Click-to-move.
    bool targets = true;
    bool per_axis_friction = true;
    /// Any of `all_axes`, else the default ones.
    bool any_axes = true;
};

/// Only what takes the same path at any tick rate.
inline constexpr Variety any_tick_rate{false, false};

inline constexpr footwork::Axes all_axes[] = {footwork::axes::unreal,   footwork::axes::unity,
                                              footwork::axes::godot,    footwork::axes::quake,
                                              footwork::axes::top_down, footwork::axes::side_view};

inline footwork::WalkConfig random_walk(Random& random, const Variety& variety) {
    using namespace footwork;
    WalkConfig walk{};
    walk.law = static_cast<Law>(random.integer(0, variety.per_tick_laws ? 5 : 3));
    walk.speed = random.uniform(2, 10);
    walk.acceleration = random.uniform(10, 100);
    walk.deceleration = random.uniform(10, 100);
    walk.friction = random.chance(0.3F) && variety.per_axis_friction ? Friction::per_axis : Friction::radial;
    walk.instant.analog = random.chance(0.5F);
    walk.exponential = {random.duration(0.02F, 0.2F), random.duration(0.02F, 0.2F)};
    walk.quake = {random.uniform(7, 15),
                  random.uniform(0, 12),
                  random.uniform(2, 7),
                  random.uniform(0, 2),
                  random.chance(0.5F) ? random.uniform(0.5F, 2) : 0,
                  random.uniform(1, 4)};
    walk.unreal = {random.uniform(10, 40), random.uniform(0, 10), random.uniform(0, 3), random.uniform(5, 40),
                   random.uniform(0, 0.2F)};
    return walk;
}

inline footwork::DashConfig random_dash(Random& random) {
    using namespace footwork;
    DashConfig dash{};
    dash.speed = random.uniform(10, 25);
    dash.duration = random.duration(0.05F, 0.7F);
    dash.cooldown = random.duration(0, 1.5F);
    dash.charges = random.integer(1, 3);
    dash.acceleration = random.chance(0.5F) ? random.uniform(20, 200) : 0;
    dash.end_speed_factor = random.pick({0.0F, 1.0F, random.uniform(0, 1), random.uniform(0, 1)});
    dash.turn_rate = random.pick({TurnRate{}, TurnRate::instant(),
                                  TurnRate::from_degrees_per_second(random.integer(1, 90)),
                                  TurnRate::from_degrees_per_second(random.integer(90, 1000))});
    dash.direction = random.chance(0.3F) ? DashDirection::aim : DashDirection::wish;
    dash.hold = random.chance(0.25F);
    dash.gravity = random.chance(0.5F);
    dash.ends_at_wall = random.chance(0.5F);
    dash.buffer = random.chance(0.8F) ? random.duration(0, 0.3F) : Duration{};
    dash.air_dashes = random.integer(0, 2);
    dash.invulnerable_from = random.duration(0, 0.1F);
    dash.invulnerable_until = dash.invulnerable_from + random.duration(0, 0.3F);
    return dash;
}

/// A config that `validate` accepts. Its collision settings are the defaults.
inline footwork::Config random_config(Random& random, const Variety& variety = {}) {
    using namespace footwork;
    Config config{};
    config.axes = variety.any_axes ? random.pick(all_axes) : axes::unreal;
    config.walk = random_walk(random, variety);
    config.dash = random_dash(random);
    config.jump = {random.uniform(0.5F, 3), random.pick({0.0F, 1.0F, random.uniform(0, 1)}),
                   random.integer(0, 2), random.duration(0, 0.2F), random.duration(0, 0.2F)};
    config.air = {random.chance(0.85F) ? random.uniform(10, 50) : 0, random.uniform(0.5F, 2.5F),
                  random.uniform(4, 30),
                  random.pick({0.0F, 1.0F, random.uniform(0, 1), random.uniform(0, 1)}),
                  random.pick({0.0F, 1.0F, random.uniform(0, 1), random.uniform(0, 1)})};
    config.knockback.deceleration = random.uniform(8, 50);
    config.facing.follow = static_cast<Follow>(random.integer(0, 2));
    config.facing.turn_rate =
        random.pick({TurnRate::instant(), TurnRate::from_degrees_per_second(random.integer(90, 1000))});
    return config;
}

/// What the game does to the character as a beat begins.
enum class Action : std::uint8_t {
    none,
    impulse,
    slow,
    root,
    stun,
    speed_scale,
    teleport,
    start_dash,
    end_dash
};

/// A stretch of time with one input. Vectors are (forward, right, up), so that a script suits any axes.
struct Beat {
    footwork::Input input{};
    footwork::Duration length{};
    Action action = Action::none;
    /// The impulse, the teleport's offset, or the wish of an outside dash.
    footwork::Vec3 vector{};
    /// The slow's factor, or the speed scale.
    float factor = 1;
    /// How long the effect or the outside dash lasts.
    footwork::Duration duration{};
    /// Under `MoveMode::target` and `MoveMode::path`: the goal, from where the beat begins.
    footwork::Vec3 goal{};
};

using Script = std::vector<Beat>;

inline footwork::Input random_input(Random& random) {
    using namespace footwork;
    const Keys keys{random.chance(0.5F), random.chance(0.2F), random.chance(0.3F), random.chance(0.3F)};
    Input input{};
    input.move = random.pick({Vec2{}, keys_to_move(keys), random.vec2(1), random.vec2(1)});
    input.yaw = random.angle();
    input.dash = random.chance(0.35F);
    input.jump = random.chance(0.3F);
    input.cancel_dash = random.chance(0.05F);
    input.mode = random.chance(0.2F) ? MoveMode::world : MoveMode::view;
    input.aim = random.angle();
    input.dash_distance = random.chance(0.15F) ? random.uniform(0.5F, 6) : 0;
    return input;
}

/// Beats of 50 to 500 ms, in whole multiples of 50, that add up to `seconds`.
inline Script random_script(Random& random, int seconds, const Variety& variety = {}) {
    using namespace footwork;
    Script script;
    for (int left = seconds * 20; left > 0;) {
        const int twentieths = random.integer(1, left < 10 ? left : 10);
        left -= twentieths;
        Beat beat{random_input(random), Duration::from_milliseconds(50 * twentieths)};
        beat.action = random.chance(0.3F) ? static_cast<Action>(random.integer(1, 8)) : Action::none;
        beat.vector = random.vec3(8);
        beat.factor = random.uniform(0.2F, beat.action == Action::slow ? 0.9F : 1.5F);
        beat.duration = random.duration(0.05F, 0.8F);
        beat.goal = random.vec3(2);
        if (random.chance(0.2F) && variety.targets) {
            beat.input.mode = random.pick({MoveMode::target, MoveMode::path});
        }
        script.push_back(beat);
    }
    return script;
}

/// The same script in other units.
inline Script in_units(Script script, float units_per_metre) {
    for (Beat& beat : script) {
        beat.input.dash_distance *= units_per_metre;
        beat.vector = beat.vector * units_per_metre;
        beat.goal = beat.goal * units_per_metre;
    }
    return script;
}

/// A (forward, right, up) vector in the host's axes.
inline footwork::Vec3 on_axes(const footwork::Axes& axes, footwork::Vec3 local) {
    return axes.forward * local.x + axes.right * local.y + axes.up * local.z;
}

inline footwork::State act(const footwork::Config& config, footwork::State state, const Beat& beat) {
    const footwork::Vec3 vector = on_axes(config.axes, beat.vector);
    switch (beat.action) {
    case Action::impulse:
        return apply_impulse(config, state, vector);
    case Action::slow:
        return apply_slow(state, beat.factor, beat.duration);
    case Action::root:
        return apply_root(state, beat.duration);
    case Action::stun:
        return apply_stun(state, beat.duration);
    case Action::speed_scale:
        state.speed_scale = beat.factor;
        return state;
    case Action::teleport:
        return teleport(config, state, state.position + vector);
    case Action::start_dash:
        return start_dash(config, state, vector, beat.duration);
    case Action::end_dash:
        return end_dash(config, state);
    default:
        return state;
    }
}

/// The input for one tick of a beat whose goal is at `goal`.
inline footwork::Input input_for(const footwork::Config& config, const footwork::State& state,
                                 const Beat& beat, const footwork::Position& goal, footwork::Duration dt) {
    using footwork::MoveMode;
    if (beat.input.mode == MoveMode::path) {
        return follow_path(config, state, &goal, 1, 0, dt, beat.input).input;
    }
    return beat.input.mode == MoveMode::target ? move_to(config, state, goal, beat.input) : beat.input;
}

/// Plays the script with `advance(state, input, dt)`, which returns the next State. The last tick of a beat
/// is cut short where needed, so that input changes at the same instants at every tick rate.
template <class Advance>
footwork::State play(const footwork::Config& config, const Script& script, footwork::Duration tick,
                     footwork::State state, Advance&& advance) {
    using footwork::Duration;
    for (const Beat& beat : script) {
        state = act(config, state, beat);
        const footwork::Position goal = state.position + on_axes(config.axes, beat.goal);
        for (Duration left = beat.length; left > Duration{}; left -= tick) {
            const Duration dt = left < tick ? left : tick;
            state = advance(state, input_for(config, state, beat, goal, dt), dt);
        }
    }
    return state;
}

/// The same with the plain `step`.
inline footwork::State play(const footwork::Config& config, const Script& script, footwork::Duration tick,
                            const footwork::State& start = {}) {
    return play(config, script, tick, start,
                [&config](const footwork::State& state, const footwork::Input& input, footwork::Duration dt) {
                    return step(config, state, input, dt).state;
                });
}

} // namespace support
