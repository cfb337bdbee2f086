// How the body turns during a segment, and how long the walk waits for that.
#pragma once

#include <footwork/character/detail/loop/intent.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// How much further the body must turn before it may walk along `wish`, as a bearing.
inline std::uint32_t turn_still_needed(const Config& config, const State& state,
                                       const motion::Wish<Real>& wish) noexcept {
    if (!motion::turns_before_moving(config.facing, config.axes) || !wish.present) {
        return 0;
    }
    const Turn<Real> turn = plan_turn<Real>(yaw_to_bearing(config.axes, state.facing),
                                            bearing_of(wish.vector), 0xFFFFFFFFU, about_face_bias);
    // The way to a target wavers by rounding, which must not stop the walk in every tick.
    constexpr std::uint32_t least_allowance = 1U << 20U;
    const std::uint32_t allowed = config.facing.move_within.bits() < least_allowance
                                      ? least_allowance
                                      : config.facing.move_within.bits();
    return turn.size > allowed ? turn.size - allowed : 0;
}

/// Time until the body has turned enough to walk, or `limit` if it is not waiting for that.
inline Counts time_to_face_wish(const Character& c, const Intent& intent, Counts limit) noexcept {
    const std::uint32_t needed = turn_still_needed(c.config, c.state, intent.wish);
    if (needed == 0 || is_dashing(c.state.dash) || motion::is_immobilised(c.state.effects)) {
        return limit;
    }
    return counts_until(Real{static_cast<float>(needed)} * seconds_per_unit(c.config.facing.turn_rate),
                        limit);
}

/// Whether a target may come within the tolerance in `seconds`. It errs toward yes, and is cheap: nobody is
/// `fastest`, which is its speed and its top speed together.
template <class R>
inline Mask<R> may_get_there(R distance, R fastest, R seconds, R tolerance) noexcept {
    return distance * 0.99F <= fastest * seconds * 1.01F + tolerance;
}

/// When a run at `speed` comes within `tolerance` of its stop, or `time` if that is sooner.
FOOTWORK_NOINLINE Counts time_to_get_there(Pace pace, Real speed, Real distance, Real tolerance,
                                           Counts time) noexcept {
    const auto is_there_after = [&](Counts counts) {
        return distance -
                   motion::run_to_stop(motion::checked(pace), speed, distance, seconds_of(counts)).covered <=
               tolerance;
    };
    if (!is_there_after(time)) {
        return time;
    }
    // Only a trip that ends before the turn does gets here, and only in its last tick.
    Counts too_soon = 0;
    while (time - too_soon > 1) {
        const Counts middle = too_soon + (time - too_soon) / 2;
        (is_there_after(middle) ? time : too_soon) = middle;
    }
    return time;
}

/// How much of `time` a character who seeks at `pace` spends turning. It stops at the instant when the target
/// comes within the tolerance, and not at the end of that tick.
inline Counts time_facing_target(const Character& c, const Intent& intent, const Pace& pace,
                                 Counts time) noexcept {
    const State& state = c.state;
    const Real speed = intent.input.mode == MoveMode::path ? magnitude(c.ground_velocity)
                                                           : dot(c.ground_velocity, intent.wish.vector);
    const Real tolerance = non_negative(c.config.target.tolerance);
    const bool steers = !state.jump.airborne || (Real{c.config.air.control} > 0.0F && !state.jump.launched);
    if (!may_get_there(intent.way.distance, magnitude(speed) + pace.speed, seconds_of(time), tolerance) ||
        !motion::lags_travel(c.config.facing, c.config.axes) || !intent.wish.present || !steers ||
        is_dashing(state.dash) || motion::is_immobilised(state.effects) ||
        turn_still_needed(c.config, state, intent.wish) > 0 ||
        yaw_to_bearing(c.config.axes, state.facing) == bearing_of(intent.wish.vector)) {
        return time;
    }
    return time_to_get_there(pace, speed, intent.way.distance, tolerance, time);
}

/// The facing after a segment of this `time`, at whose start the dash had `dash_bearing`.
inline Angle facing_after_segment(const Character& c, const Intent& intent, std::uint32_t dash_bearing,
                                  Counts time) noexcept {
    const Config& config = c.config;
    if (dash_bearing == c.state.dash.bearing || !motion::lags_travel(config.facing, config.axes)) {
        return facing_after(config, c.state, intent, time);
    }
    return bearing_to_yaw(config.axes,
                          motion::chase_heading<Real>(config.facing.turn_rate, config.dash.turn_rate,
                                                      yaw_to_bearing(config.axes, c.state.facing),
                                                      dash_bearing, c.state.dash.bearing, seconds_of(time)));
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
