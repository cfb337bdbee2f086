// Following waypoints with inputs that hold one direction each: work out how far the coming step will walk,
// and aim straight at that point of the path.
#pragma once

#include <footwork/character/detail/worlds/level_floor.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

inline GroundVec<Real> ground_offset(const Axes& axes, const Position& from, const Position& to) noexcept {
    const Vec3 offset = to - from;
    return is_finite(offset) ? confine(axes, ground_part(to_local(axes, offset))) : GroundVec<Real>{};
}

inline Input toward(Input input, MoveMode mode, GroundVec<Real> move, Real distance) noexcept {
    input.mode = mode;
    input.move = to_vec2(move);
    input.distance = distance.value;
    return input;
}

/// `next` is less than `count`.
struct Waypoints {
    const Position* points;
    std::size_t count;
    std::size_t next;
};

struct Aim {
    Input input;
    std::size_t next;
};

/// The part of a leg to a waypoint that is not the last, up to where the waypoint counts as reached.
inline GroundVec<Real> walked_part(const Config& config, GroundVec<Real> leg) noexcept {
    const Real radius = non_negative(config.target.waypoint_radius);
    return magnitude(leg) > radius ? leg - unit(leg) * radius : GroundVec<Real>{};
}

/// The leg that follows `leg`, which leads to the next waypoint.
inline GroundVec<Real> leg_after(const Config& config, GroundVec<Real> leg, const Waypoints& path) noexcept {
    return (leg - walked_part(config, leg)) +
           ground_offset(config.axes, path.points[path.next], path.points[path.next + 1]);
}

/// Skips the waypoints that a dash or a push has taken the character past: those that it is beyond both along
/// the way there and along the way on. The path does not tell the way to its first point, so `approach` does.
inline Waypoints skip_passed(const Axes& axes, const Position& position, GroundVec<Real> approach,
                             Waypoints path) noexcept {
    const auto leg_to = [&](std::size_t i) {
        return ground_offset(axes, path.points[i - 1], path.points[i]);
    };
    for (std::size_t i = path.next; i > 0; --i) {
        if (approach = leg_to(i); dot(approach, approach) > 0.0F) {
            break;
        }
    }
    for (; path.next + 1 < path.count; ++path.next) {
        const GroundVec<Real> beyond = ground_offset(axes, path.points[path.next], position);
        const GroundVec<Real> onward = leg_to(path.next + 1);
        if (dot(beyond, approach) <= 0.0F || dot(beyond, onward) < 0.0F) {
            break;
        }
        approach = select(dot(onward, onward) > 0.0F, onward, approach);
    }
    return path;
}

/// The way that the character is going, if it is near enough to `point` to have passed it in the last step.
inline GroundVec<Real> recent_approach(const Config& config, const State& state, const Position& point,
                                       Duration dt) noexcept {
    const GroundVec<Real> velocity =
        ground_part(to_local(config.axes, state.velocity)) + to_ground_vec(state.knockback);
    const Real reach = greater(magnitude(velocity), non_negative(config.dash.speed)) * seconds_of(dt) +
                       non_negative(config.collision.foot_radius);
    return magnitude(ground_offset(config.axes, state.position, point)) <= reach ? velocity
                                                                                 : GroundVec<Real>{};
}

/// A length of path beyond which its end makes no difference to the coming step.
inline Real horizon(const Config& config, State state, const Input& input, Duration dt) noexcept {
    if (non_negative(config.target.look_ahead) <= 0.0F) {
        return 1e30F;
    }
    // The fastest that it may go in this step, and its weakest brakes.
    state.effects = {};
    state.jump.airborne =
        (state.jump.airborne || input.jump || state.jump.buffer > 0) && Real{config.air.control} > 0.0F;
    const Pace pace = pace_of(config, state);
    const Real speed = greater(pace.speed, magnitude(ground_part(to_local(config.axes, state.velocity))));
    const Real braking =
        Real{pace.deceleration} > 0.0F ? speed * speed / (Real{pace.deceleration} * 2.0F) : Real{};
    return speed * seconds_of(dt) + braking + non_negative(config.target.tolerance) +
           non_negative(config.target.look_ahead);
}

/// The length of the path from the start of `leg` to its end, or to the first waypoint past `enough`.
inline Real length_left(const Config& config, GroundVec<Real> leg, Waypoints path, Real enough) noexcept {
    Real length{};
    for (; path.next + 1 < path.count && length <= enough; ++path.next) {
        length = length + magnitude(walked_part(config, leg));
        leg = leg_after(config, leg, path);
    }
    return length + magnitude(leg);
}

/// The state for a rehearsal on the level floor, in which only the character's own motion shows.
inline State unpushed(const Config& config, State state) noexcept {
    take_rise_out_of_velocity(config.axes, state);
    if (state.jump.airborne && !is_over_level_floor(config.axes, state)) {
        state.floor_height = sum(height_of(config.axes, state.position), -1e9);
    }
    state.knockback = {};
    state.carrier = {};
    return state;
}

/// How far a step will walk along a path, given the input that goes `straight` down the whole of it.
inline Real coming_walk(const Config& config, const State& state, const Input& straight,
                        Duration dt) noexcept {
    if (!is_busy(state) && state.effects.slow == 0 && state.dash.buffer == 0 && held_buttons(straight) == 0 &&
        !motion::turns_before_moving(config.facing, config.axes)) {
        const Real speed =
            magnitude(confine(config.axes, ground_part(to_local(config.axes, state.velocity))));
        return motion::run_to_stop<Real>(motion::checked(pace_of(config, state)), speed, straight.distance,
                                         seconds_of(dt))
            .covered;
    }
    // The pace may change part of the way through, as when a root ends or a jump lands. So try the step.
    const StepResult tried = run_on_level_floor(config, unpushed(config, state), straight, dt);
    const bool dashed = tried.events.dash_started && !from_pending(state.memory.pending).dash_started;
    return dashed ? Real{} : magnitude(ground_part(to_local(config.axes, tried.displacement)));
}

/// The move to the point that lies `reach` along the path, shortened by as much as it cuts corners. It ends
/// on a corner at which the character must stop and turn. Passes the waypoints on the way.
inline GroundVec<Real> cut_corners(const Config& config, const State& state, GroundVec<Real> leg,
                                   Waypoints& path, Real reach) noexcept {
    const auto must_turn_for = [&](GroundVec<Real> way) {
        return turn_still_needed(config, state, {unit(way), magnitude(way) > 0.0F}) > 0;
    };
    GroundVec<Real> chord{};
    Real left = reach;
    for (; path.next + 1 < path.count && magnitude(walked_part(config, leg)) <= left; ++path.next) {
        const GroundVec<Real> part = walked_part(config, leg);
        leg = leg_after(config, leg, path);
        chord = chord + part;
        left = must_turn_for(part) || must_turn_for(leg) ? Real{} : left - magnitude(part);
    }
    if (left >= reach) {
        return unit(leg);
    }
    // A hairpin can end where it began, but a move needs some length to carry its direction.
    const GroundVec<Real> move = (chord + unit(leg) * left) * (1.0F / reach);
    const GroundVec<Real> way = left > 0.0F || magnitude(chord) <= 0.0F ? leg : chord;
    return magnitude(move) > 1e-3F ? move : unit(way) * Real{1e-3F};
}

/// The input that walks on from `state` for `dt`, in a step whose dash has already covered `dashed`.
inline Aim aim_walk(const Config& config, const State& state, GroundVec<Real> dashed, Waypoints path,
                    Duration dt, const Input& input) noexcept {
    GroundVec<Real> leg = ground_offset(config.axes, state.position, path.points[path.next]);
    for (; path.next + 1 < path.count && magnitude(walked_part(config, leg)) <= 0.0F; ++path.next) {
        leg = leg_after(config, leg, path);
    }
    const Real distance = length_left(config, leg, path, horizon(config, state, input, dt));
    GroundVec<Real> move = unit(leg);
    if (path.next + 1 < path.count && dt > Duration{}) {
        const Real reach = coming_walk(config, state, toward(input, MoveMode::path, move, distance), dt);
        move = cut_corners(config, state, leg, path, reach);
    }
    if (magnitude(dashed) <= 0.0F) {
        return {toward(input, MoveMode::path, move, distance), path.next};
    }
    // The step takes the dash off the input's offset before it walks, so add it on.
    const Real directness = magnitude(move) > 0.0F ? magnitude(move) : 1.0F;
    const GroundVec<Real> offset = unit(move) * distance + dashed * (1.0F / directness);
    return {toward(input, MoveMode::path, unit(offset) * directness, magnitude(offset)), path.next};
}

/// The aim of a step that dashes first and walks from where the dash ends. The aim steers that dash too, so
/// this searches for the direction that leads back to itself. A dash that does not steer takes two tries.
inline Aim aim_past_dash(const Config& config, const State& state, const Waypoints& path, Duration dt,
                         const Input& input, Aim aim) noexcept {
    const Duration dash_time = dash_time_left(state.dash);
    std::uint32_t tried = bearing_of(to_ground_vec(aim.input.move));
    const GroundVec<Real> approach = ground_offset(config.axes, state.position, path.points[path.next]);
    Turn<Real> stride{};
    bool passed = false;
    for (int tries = 0; tries < 24; ++tries) {
        const Input steering = toward(input, MoveMode::path, direction_of<Real>(tried), aim.input.distance);
        const StepResult dash = run_on_level_floor(config, unpushed(config, state), steering, dash_time);
        const GroundVec<Real> dashed = ground_part(to_local(config.axes, dash.displacement));
        aim = aim_walk(config, dash.state, dashed,
                       skip_passed(config.axes, dash.state.position, approach, path), dt - dash_time, input);
        const Turn<Real> miss =
            plan_turn<Real>(tried, bearing_of(to_ground_vec(aim.input.move)), half_turn, 0);
        if (miss.size < 1U << 12U) {
            break;
        }
        // Go on until the answer has been passed, and then halve the stride each time.
        passed = passed || (tries > 0 && miss.rightward != stride.rightward);
        stride = {miss.rightward, passed ? stride.size / 2 : miss.size};
        tried = turned(tried, stride, stride.size);
    }
    return aim;
}

inline Aim aim_along_path(const Config& config, const State& state, Waypoints path, Duration dt,
                          const Input& input) noexcept {
    path = skip_passed(config.axes, state.position,
                       recent_approach(config, state, path.points[path.next], dt), path);
    const bool dashes = is_dashing(state.dash) && !is_cut_off(state, input);
    const Aim aim = aim_walk(config, state, {}, path, dashes ? Duration{} : dt, input);
    return dashes && dash_time_left(state.dash) < dt ? aim_past_dash(config, state, path, dt, input, aim)
                                                     : aim;
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
