// A segment is a part of a step with no transition in it, so that each law has a closed form over it.
#pragma once

#include <footwork/character/detail/loop/character.hpp>
#include <footwork/character/detail/loop/intent.hpp>
#include <footwork/character/detail/loop/transitions.hpp>
#include <footwork/character/detail/loop/turning.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

template <class R>
inline Mask<R> passes_apex(const Config& config, R vertical_speed, R gravity_share, R seconds) noexcept {
    return vertical_speed > 0.0F &&
           vertical_speed < gravity_share * non_negative(config.air.gravity).value * seconds;
}

/// Time until the apex or the landing, or `limit` if neither comes sooner.
template <class World>
inline Counts time_in_air(const Character& c, World& world, Counts limit) {
    const AirConfig air = air_of(c);
    const Real seconds = seconds_of(limit);
    if (c.vertical_speed > 0.0F) {
        return passes_apex(c.config, c.vertical_speed, gravity_share(c), seconds)
                   ? counts_until(c.vertical_speed / non_negative(air.gravity), limit)
                   : limit;
    }
    const GroundVec<Real> drift = ground_part(relative_velocity(c));
    const Real drop = world.drop_to_ground(
        c,
        with_up(drift * seconds,
                motion::free_fall(air, c.vertical_speed, gravity_share(c), seconds).displacement),
        seconds);
    return drop < 0.0F
               ? limit
               : counts_until(motion::time_to_fall(air, c.vertical_speed, gravity_share(c), drop), limit);
}

/// Buffers and coyote time need no split: they only matter at a press, a landing or a returning charge, and a
/// segment starts at each of those.
inline Counts time_to_next_change(const Character& c, const Intent& intent, Counts limit) noexcept {
    const DashState& dash = c.state.dash;
    if (is_dashing(dash)) {
        limit = sooner(limit, dash.remaining);
    }
    if (dash.buffer > 0 && c.config.dash.charges > 0 && dash_charges(c.config.dash, dash) == 0) {
        limit = sooner(limit, motion::charges_of(c.config.dash, dash).wait);
    }
    if (motion::has_effects(c.state.effects)) {
        limit = motion::next_expiry(c.state.effects, limit);
    }
    return time_to_face_wish(c, intent, limit);
}

/// Time until something changes by itself, or `limit`. At least one count.
template <class World>
inline Counts segment_length(const Character& c, const Intent& intent, World& world, Counts limit) {
    limit = time_to_next_change(c, intent, limit);
    return c.state.jump.airborne ? time_in_air(c, world, limit) : limit;
}

template <class R>
inline motion::Grip<R> grip_of(const AirConfig& air, Mask<R> airborne) noexcept {
    if (!any(airborne)) {
        return {};
    }
    return {airborne, select(airborne, R{air.control}, R{1.0F}), select(airborne, R{air.braking}, R{1.0F})};
}

/// Where a running dash wants to go: its own bearing when nothing steers it.
template <class R>
inline Word<R> dash_goal(const Config& config, Word<R> bearing, const motion::Wish<R>& wish,
                         Word<R> aim) noexcept {
    if (config.axes.side_on || config.dash.turn_rate == TurnRate{}) {
        return bearing;
    }
    if (config.dash.direction == DashDirection::aim) {
        return aim;
    }
    return select(wish.present, bearing_of(wish.vector), bearing);
}

/// Every law but the instant ones goes to a target by the walk's acceleration and deceleration.
template <class R>
inline motion::PaceOf<R> pace_to_target(Law law, const motion::PaceOf<R>& walk, Real control) noexcept {
    const bool starts_at_once = control >= 1.0F && (law == Law::instant || law == Law::instant_start);
    const bool stops_at_once = starts_at_once && law == Law::instant;
    // A character with no friction has to brake with its feet.
    const R deceleration =
        select(non_negative(walk.deceleration) > 0.0F, walk.deceleration, walk.acceleration);
    return {non_negative(walk.speed), starts_at_once ? R{} : non_negative(walk.acceleration * control.value),
            stops_at_once ? R{} : non_negative(deceleration * control.value)};
}

inline Pace pace_of(const Config& config, const State& state) noexcept {
    const WalkConfig& walk = config.walk;
    const Real control = grip_of<Real>(config.air, state.jump.airborne).control;
    const motion::PaceOf<Real> pace = pace_to_target<Real>(
        walk.law, {top_speed(config, state), walk.acceleration, walk.deceleration}, control);
    return {pace.speed.value, pace.acceleration.value, pace.deceleration.value};
}

/// A run to a target brakes whatever goes across its line, and would brake its own slide along a wall. So it
/// resumes from the velocity, along its line, of which that slide is what the wall left.
inline void resume_run_along_wall(Character& c, const motion::Way<Real>& way, Real top) noexcept {
    const GroundVec<Real> line = way.direction;
    const GroundVec<Real> wall = to_ground_vec(c.state.surroundings.wall);
    const GroundVec<Real> along = right_of(wall);
    const Real sliding = dot(c.ground_velocity, along);
    if (way.distance > 0.0F && dot(line, wall) < 0.0F && sliding * dot(line, along) > 0.0F) {
        const Real speed = safe_divide(magnitude(sliding), magnitude(dot(line, along)));
        c.ground_velocity = line * lesser(speed, greater(top, magnitude(c.ground_velocity)));
    }
}

inline motion::GroundMotion<Real> run_to_target(Character& c, Intent& intent, const Pace& pace,
                                                Real seconds) noexcept {
    const motion::Seek<Real> seek =
        motion::seek_way<Real>({pace.speed, pace.acceleration, pace.deceleration}, c.ground_velocity,
                               intent.way, non_negative(c.config.target.tolerance), seconds);
    // While something pushes, the character has caught up with its target but is not at rest on it.
    if (seek.arrived && !is_carried(c.state)) {
        c.state.memory.arrived = true;
        c.events.arrived = true;
        intent.seeking = false;
    }
    return seek.moved;
}

/// The walk in the air, for a character that keeps its speed along the wish: that speed stands in for the top
/// speed, so the law only steers away what goes across. The per-tick laws never brake in the air anyway.
inline motion::GroundMotion<Real> walk_with_momentum(const Character& c, motion::Wish<Real> wish,
                                                     motion::Grip<Real> grip, Real seconds) noexcept {
    const WalkConfig& walk = c.config.walk;
    Real top = top_speed(c.config, c.state);
    grip.braking = only_if(!c.state.jump.launched, grip.braking);

    const bool digital = (walk.law == Law::instant || walk.law == Law::instant_start) && !walk.instant.analog;
    const GroundVec<Real> direction = unit(wish.vector);
    const Real along = finite_or_zero(dot(c.ground_velocity, direction));
    const Real wished = digital ? top : top * magnitude(wish.vector);
    if (wish.present && along > wished && walk.law != Law::quake && walk.law != Law::unreal) {
        // With nothing left to steer, leave the velocity alone, or rounding would add up from tick to tick.
        if (magnitude(c.ground_velocity - direction * along) <= along * 1e-6F) {
            return motion::coast(c.ground_velocity, seconds);
        }
        wish.vector = direction;
        top = along;
    }
    return motion::walk(walk, c.ground_velocity, wish, top, grip, seconds);
}

/// Quake's friction begins with the tick after a landing, so a jump on that tick skips it. Unreal's has the
/// rest of that tick, so no jump does.
inline bool has_no_friction(const Character& c, const Intent& intent) noexcept {
    const Law law = c.config.walk.law;
    const bool per_tick = (law == Law::quake || law == Law::unreal) && !intent.seeking;
    return c.events.landed && per_tick ? law == Law::quake : c.state.jump.airborne;
}

/// The character's own motion along the ground, in order of precedence.
inline motion::GroundMotion<Real> own_motion(Character& c, Intent& intent, Counts time,
                                             Real seconds) noexcept {
    const Config& config = c.config;
    State& state = c.state;
    if (motion::is_immobilised(state.effects)) {
        return state.jump.launched ? motion::coast(c.ground_velocity, seconds) : motion::GroundMotion<Real>{};
    }
    if (is_dashing(state.dash)) {
        const std::uint32_t aim = yaw_to_bearing(config.axes, intent.input.aim);
        return motion::move_dash(config.dash, state.dash,
                                 dash_goal(config, state.dash.bearing, intent.wish, aim), time);
    }
    const motion::Grip<Real> grip = grip_of<Real>(config.air, has_no_friction(c, intent));
    const bool waits = turn_still_needed(config, state, intent.wish) > 0;
    const motion::Wish<Real> wish = waits ? motion::Wish<Real>{} : intent.wish;
    if (intent.seeking && grip.control > 0.0F && !state.jump.launched) {
        if (!waits) {
            const Pace pace = pace_of(config, state);
            resume_run_along_wall(c, intent.way, pace.speed);
            return run_to_target(c, intent, pace, seconds);
        }
        if (intent.input.mode == MoveMode::path) {
            return {}; // Sliding to a stop would leave the path.
        }
    }
    if (state.jump.airborne && (config.air.keeps_momentum || state.jump.launched)) {
        return walk_with_momentum(c, wish, grip, seconds);
    }
    return motion::walk(config.walk, c.ground_velocity, wish, top_speed(config, state), grip, seconds);
}

/// Integrates every law over the segment. The carrier's motion is the world's to add.
template <class Pilot>
inline Travel travel(Character& c, Intent& intent, Counts time, const Pilot& pilot) noexcept {
    const Real seconds = seconds_of(time);
    Travel asked{{}, seconds, c.vertical_speed};
    const std::uint32_t dash_bearing = c.state.dash.bearing;
    const Counts turning =
        intent.seeking ? time_facing_target(c, intent, pace_of(c.config, c.state), time) : time;
    motion::GroundMotion<Real> ground = pilot.along_ground(c, intent, time, seconds);
    c.ground_velocity = ground.velocity;
    c.state.facing = facing_after_segment(c, intent, dash_bearing, turning);
    if (!is_zero(c.state.knockback)) {
        asked.first_knockback = to_ground_vec(c.state.knockback);
        const motion::GroundMotion<Real> knockback =
            motion::fade_knockback(c.config.knockback, asked.first_knockback, seconds);
        c.state.knockback = to_vec2(knockback.velocity);
        ground.displacement = ground.displacement + knockback.displacement;
    }
    if (intent.seeking) {
        advance_along_way(intent,
                          ground.displacement * (1.0F / greater(intent.way.directness, motion::least_wish)));
    } else if (c.state.memory.arrived) {
        intent.wish = {};
    }
    const motion::MotionOf<Real> vertical =
        c.state.jump.airborne ? pilot.in_air(c, seconds) : motion::coast(c.vertical_speed, seconds);
    c.vertical_speed = vertical.velocity;
    asked.displacement = with_up(ground.displacement, vertical.displacement);
    return asked;
}

inline void advance_timers(Character& c, Counts time) noexcept {
    if (motion::run_timers(c.config.dash, c.state.dash, time)) {
        finish_dash(c);
    }
    if ((c.state.jump.coyote | c.state.jump.buffer) != 0) {
        motion::run_timers(c.state.jump, time);
    }
    if (motion::has_effects(c.state.effects)) {
        motion::run_timers(c.state.effects, time);
    }
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
