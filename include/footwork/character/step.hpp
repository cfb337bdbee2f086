// step: one character, one tick.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/input.hpp>
#include <footwork/character/intent.hpp>
#include <footwork/character/segment.hpp>
#include <footwork/character/transitions.hpp>

namespace footwork {

struct StepResult {
    State state{};
    /// The new position minus the old.
    Vec3 displacement{};
    Events events{};
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// Timers, apexes and landings make about ten segments at most. Should a faulty world make more, the last
/// one takes all the time that is left, so that a step's cost is bounded.
inline constexpr int most_segments = 16;

/// The step loop. It stops wherever a mode changes, which is why the tick rate does not change the path.
/// A World answers two calls, as LevelFloor below does.
template <class World>
inline StepResult run(const Config& config, const State& state, const Input& input, Duration dt,
                      World& world) {
    StepResult result{state};
    Counts left = to_timer(dt);
    if (left == 0) {
        return result;
    }
    if (state.memory.pending != 0) {
        result.events = from_pending(state.memory.pending);
        result.state.memory.pending = 0;
    }

    Character c = load(config, result.state, result.events);
    Intent intent = read_input(c, input);
    for (int segment = 1; left > 0; ++segment) {
        apply_transitions(c, intent);
        const Counts time = segment < most_segments ? segment_length(c, world, left) : left;
        const Space delta = travel(c, intent, time);
        advance_timers(c, time);
        world.move(c, delta);
        left -= time;
    }
    store(c);

    result.displacement = result.state.position - state.position;
    return result;
}

inline Real altitude(const Axes& axes, const State& state) noexcept {
    return difference(height_of(axes, state.position), state.floor_height);
}

/// The world of the plain `step`: an endless floor at the height last stood on.
struct LevelFloor {
    /// While falling: how far down ground is met along `delta`, or a negative number if it is not.
    static Real drop_to_ground(const Character& c, Space delta) noexcept {
        const Real drop = altitude(c.config.axes, c.state);
        return drop + delta.up <= 0.0F ? greater(drop, 0.0F) : -1.0F;
    }

    /// Moves the position by as much of `delta` as the world allows, and responds to what was touched.
    FOOTWORK_INLINE static void move(Character& c, Space delta) noexcept {
        const bool lands = c.state.jump.airborne && c.rise <= 0.0F && drop_to_ground(c, delta) >= 0.0F;
        const bool steps_off = c.state.jump.riding || (!c.state.jump.airborne && !is_zero(c.state.platform));
        c.state.position = c.state.position + to_world(c.config.axes, delta);
        if (lands) {
            c.state.position = at_height(c.config.axes, c.state.position, c.state.floor_height);
        }
        if (lands || steps_off) {
            stand(c, {});
        }
    }
};

FOOTWORK_NOINLINE StepResult run_on_level_floor(const Config& config, const State& state, const Input& input,
                                                Duration dt) noexcept {
    LevelFloor world;
    return run(config, state, input, dt, world);
}

/// Whether the step is one segment of walking on the ground, with nothing else going on. Most are.
inline bool only_walks(const State& state, const Input& input) noexcept {
    const unsigned presses = held_buttons(input) & ~unsigned{state.memory.held};
    const std::uint32_t busy = presses | state.memory.pending | state.dash.buffer | state.dash.remaining;
    return busy == 0 && input.mode <= MoveMode::world && !has_rare_modes(state);
}

/// What `run` comes to when `only_walks` holds, without the loop and the questions.
inline StepResult just_walk(const Config& config, const State& state, const Input& input, Space velocity,
                            Counts time) noexcept {
    const Intent intent{input, read_wish(config.axes, input)};
    const Real top = top_speed<Real>(config, state.speed_scale, 1.0F);
    const FlatGlide<Real> ground =
        walk(config.walk, confine(config.axes, flat(velocity)), intent.wish, top, {}, seconds_of(time));

    StepResult result{state};
    result.state.position += to_world(config.axes, lift(ground.displacement, {}));
    result.state.velocity = to_world(config.axes, lift(ground.velocity, {}));
    result.state.facing = turned_body(config, state, intent, time);
    result.state.memory.held = held_buttons(input);
    result.state.memory.arrived = false;
    result.state.dash.debt = count_down(state.dash.debt, time);
    result.displacement = result.state.position - state.position;
    return result;
}

} // namespace detail

/// Moves a character through `dt` on a level floor, at the height that it last stood on. The result depends
/// on the arguments alone, bit for bit. A dt that is not positive changes nothing, and one over 99 minutes
/// counts as that.
[[nodiscard]] FOOTWORK_FLATTEN inline StepResult step(const Config& config, const State& state,
                                                      const Input& input, Duration dt) noexcept {
    using namespace detail;
    const Space velocity = to_local(config.axes, state.velocity);
    if (dt > Duration{} && only_walks(state, input) && magnitude(velocity.up) <= 0.0F) {
        return just_walk(config, state, input, velocity, to_timer(dt));
    }
    return run_on_level_floor(config, state, input, dt);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
