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
FOOTWORK_INLINE StepResult run(const Config& config, const State& state, const Input& input, Duration dt,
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

FOOTWORK_INLINE Real altitude(const Axes& axes, const State& state) noexcept {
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

} // namespace detail

/// Moves a character through `dt` on a level floor, at the height that it last stood on. The result depends
/// on the arguments alone, bit for bit. A dt that is not positive changes nothing, and one over 99 minutes
/// counts as that.
[[nodiscard]] inline StepResult step(const Config& config, const State& state, const Input& input,
                                     Duration dt) noexcept {
    detail::LevelFloor world;
    return detail::run(config, state, input, dt, world);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
