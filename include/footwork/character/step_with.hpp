// step_with: a step in which a mode, such as a slide or a ladder, has a say in every segment.
//
// A mode is any copyable value with these two members, const or not:
//
//     Drive plan(const Moment& moment);                       // before each segment: what to do
//     void advance(Duration time, const Contact& contact);    // after it: how long it was, and what it met
//
// `plan` is often tried on a copy first. So let it change nothing outside the mode.
#pragma once

#include <footwork/character/detail/mode/pilot.hpp>
#include <footwork/character/detail/worlds/level_floor.hpp>
#include <footwork/character/detail/worlds/open_ground.hpp>
#include <footwork/character/mode.hpp>
#include <footwork/character/step_hosted.hpp>
#include <footwork/character/step_result.hpp>

#include <cstddef>

namespace footwork {

/// A StepResult, and the mode as the step left it. Keep both `state` and `mode` for the next step.
template <class Mode>
struct ModeResult {
    State state;
    Mode mode;
    Vec3 displacement;
    Events events;
    Contact contact;
};

/// A step with a mode that waits for the host to move the body. It is a PendingStep, so move by its
/// `displacement`. Do not pass it on as a plain one, or the mode misses the end of the step.
template <class Mode>
struct PendingModeStep : PendingStep {
    /// As it planned the last segment. Give the body the shape that this calls for.
    Mode mode;
    /// The length of that segment, for `finish_step`.
    Duration last_segment{};
};

inline namespace FOOTWORK_ISA {
namespace detail::character {

template <class Mode, class World>
inline ModeResult<Mode> run_mode(const Config& config, const State& state, ModeRun<Mode>& run,
                                 const Input& input, Duration dt, World& world,
                                 collision::Body* body = nullptr, const LocalVec3* carried = nullptr) {
    ModePilot pilot{config, run.refer(), body, carried};
    const StepResult result = run_segments(pilot.config, state, input, dt, world, pilot);
    if (dt > Duration{}) {
        run.mode.advance(pilot.unreported_time, pilot.unreported_contact);
    }
    return {result.state, run.mode, result.displacement, result.events, result.contact};
}

template <class Mode>
FOOTWORK_NOINLINE ModeResult<Mode> run_mode_on_level_floor(const Config& config, const State& state,
                                                           const Mode& mode, const Input& input,
                                                           Duration dt) {
    LevelFloor world;
    ModeRun<Mode> run{mode, {state}};
    return run_mode(config, state, run, input, dt, world);
}

template <class Mode, class Sweep>
FOOTWORK_NOINLINE ModeResult<Mode> run_mode_swept(const Config& config, const State& state, const Mode& mode,
                                                  const Input& input, Duration dt, Sweep& sweep,
                                                  Replay replay) {
    const ModeRun<Mode>* running = nullptr;
    auto call = [&](Position from, Vec3 delta) {
        return replay.next([&] { return running->sweep_with(sweep, from, delta); });
    };
    return run_swept(config, collision::refer_to(call), [&](SweptWorld& world) {
        ModeRun<Mode> run{mode, {state}};
        running = &run;
        ModeResult<Mode> result = run_mode(config, state, run, input, dt, world, &world.body, &world.carried);
        running = nullptr;
        return result;
    });
}

template <class Mode>
inline PendingModeStep<Mode> begin_mode(const Config& config, const State& state, ModeRun<Mode>& run,
                                        const Input& input, Duration dt, collision::Body* body) {
    OpenSpace world;
    ModePilot pilot{config, run.refer(), body, nullptr, true};
    const StepResult unhindered = run_segments(pilot.config, state, input, dt, world, pilot);
    PendingStep pending = pending_step(config, state, unhindered, dt, world);
    pending.at_start.held = pilot.held;
    return {pending, run.mode, pilot.unreported_time};
}

/// The result of a walk that a mode has let happen.
template <class Mode>
FOOTWORK_INLINE ModeResult<Mode> with_mode(const StepResult& walk, Mode& mode, Duration dt) {
    mode.advance(Duration::from_counts(to_timer(dt)), walk.contact);
    return {walk.state, mode, walk.displacement, walk.events, walk.contact};
}

} // namespace detail::character

/// `step` on the level floor, with a mode. One that always answers `Drive{}` gives the same bits as `step`.
/// Whatever a mode answers, the state stays finite and the cost bounded; whatever it throws passes through.
template <class Mode>
[[nodiscard]] FOOTWORK_INLINE ModeResult<Mode> step_with(const Config& config, const State& state,
                                                         const Mode& mode, const Input& input, Duration dt) {
    using namespace detail::character;
    const detail::LocalVec3 velocity = detail::to_local(config.axes, state.velocity);
    if (only_walks(config, state, input, velocity, dt) && has_no_press(state, input)) {
        State seen = state;
        if (Mode asked = mode; lets_walk(config, seen, asked, input, velocity, dt, false)) {
            const auto next = [&] {
                return walked(config, state, input, velocity.forward, velocity.right, detail::to_timer(dt));
            };
            return with_mode(walk_result(config, state, next), asked, dt);
        }
    }
    return run_mode_on_level_floor(config, state, mode, input, dt);
}

/// The same in the host's world. `sweep` is as for `step`. It may also have the form
///
///     Hit sweep(Position from, Vec3 delta, const State& state, const Mode& mode)
///
/// and then sees both as they are in each segment: to sweep a crouched shape, or let a dash through enemies.
/// Either form may take a ProbeShape last, for modes that probe with a smaller shape.
template <class Mode, class Sweep>
[[nodiscard]] ModeResult<Mode> step_with(const Config& config, const State& state, const Mode& mode,
                                         const Input& input, Duration dt, Sweep&& sweep) {
    using namespace detail::character;
    const auto looped = [&](Replay replay) {
        return run_mode_swept(config, state, mode, input, dt, sweep, replay);
    };
    const detail::LocalVec3 velocity = detail::to_local(config.axes, state.velocity);
    if (only_walks(config, state, input, velocity, dt) && has_no_press(state, input)) {
        State seen = state;
        if (Mode asked = mode; lets_walk(config, seen, asked, input, velocity, dt, true)) {
            auto call = [&](Position from, Vec3 delta) {
                return detail::character::call_sweep(sweep, from, delta, seen,
                                                     static_cast<const Mode&>(asked));
            };
            const auto walked = [&](const State& next, std::uint32_t surface) {
                return with_mode(walk_result(
                                     config, state, [&next] { return next; }, surface),
                                 asked, dt);
            };
            return try_open_walk(config, state, input, dt, call, walked, looped);
        }
    }
    return looped({});
}

/// `begin_step` with a mode. Move the body, then call `finish_step`. What the host touched reaches the mode
/// with the step's last segment; any before that have `Contact::assumed` set.
template <class Mode>
[[nodiscard]] PendingModeStep<Mode> begin_step_with(const Config& config, const State& state,
                                                    const Mode& mode, const Input& input, Duration dt) {
    detail::character::ModeRun<Mode> run{mode, {state}};
    return detail::character::begin_mode(config, state, run, input, dt, nullptr);
}

/// The same, with a sweep that serves `Moment::probe` alone, for modes that look for headroom or a ledge.
template <class Mode, class Sweep>
[[nodiscard]] PendingModeStep<Mode> begin_step_with(const Config& config, const State& state,
                                                    const Mode& mode, const Input& input, Duration dt,
                                                    Sweep&& sweep) {
    using namespace detail;
    character::ModeRun<Mode> run{mode, {state}};
    auto call = [&](Position from, Vec3 delta) -> Hit { return run.sweep_with(sweep, from, delta); };
    collision::Body body(config.collision, config.axes, collision::refer_to(call));
    return character::begin_mode(config, state, run, input, dt, &body);
}

/// `finish_step` for a step that `begin_step_with` began.
template <class Mode>
[[nodiscard]] ModeResult<Mode> finish_step(const Config& config, const PendingModeStep<Mode>& pending,
                                           const Position& position, const Hit* hits, std::size_t count) {
    const StepResult step =
        finish_step(config, static_cast<const PendingStep&>(pending), position, hits, count);
    ModeResult<Mode> result{step.state, pending.mode, step.displacement, step.events, step.contact};
    if (pending.last_segment > Duration{}) {
        result.mode.advance(pending.last_segment, step.contact);
    }
    return result;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
