// The law behind every target and path: a run along the line to it, which speeds up, cruises and brakes,
// while whatever goes across that line is braked.
#pragma once

#include <footwork/motion/detail/ramp.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::motion {

/// The progress of a run through one stretch of time.
template <class R>
struct Run {
    R speed{};
    R covered{};
    /// What is left of the time.
    R seconds{};
    Mask<R> arrived{};
};

/// Spends the time that it takes on stopping a run that moves away, if the pace takes any.
template <class R>
inline Run<R> turn_round(const PaceOf<R>& pace, R speed, R seconds) noexcept {
    const Mask<R> away = speed < 0.0F;
    if (!any(away)) {
        return {speed, R{}, seconds};
    }
    const Mask<R> ramps = pace.acceleration > 0.0F;
    const R rate = select(ramps, greater(pace.acceleration, pace.deceleration), R{1.0F});
    const R time = only_if(away && ramps, lesser(-speed / rate, seconds));
    return {select(away, only_if(time >= seconds, lesser(speed + rate * seconds, R{})), speed),
            only_if(away, approach(speed, R{}, rate, time).displacement), seconds - time};
}

/// Whether the stop is so far off that it limits neither the speed nor the time. Most of a run is. It errs
/// toward no, and needs no division.
template <class R>
inline Mask<R> is_far_from_stop(const PaceOf<R>& pace, R speed, R left, R seconds) noexcept {
    const auto& [top, acceleration, deceleration] = pace;
    const R left_after = left * 0.99F - (speed + top + top + 1e-9F) * seconds * 1.01F;
    // Starting from rest and stopping again takes top^2 / 2a + top^2 / 2d.
    return left_after * (acceleration * deceleration) > top * top * (acceleration + deceleration) * 0.51F;
}

/// Spends the time until braking must begin, or all of the time, on reaching and holding the best speed.
template <class R>
inline Run<R> cruise(const PaceOf<R>& pace, const Run<R>& run, R distance) noexcept {
    const auto& [top, acceleration, deceleration] = pace;
    const R left = distance - run.covered;
    const Mask<R> brakes = deceleration > 0.0F;
    const R squared_speed = run.speed * run.speed;
    const R squared_limit = left * deceleration * 2.0F; // Any faster, and it could not stop in time.
    const Mask<R> cruises = run.seconds > 0.0F && (!brakes || squared_speed < squared_limit);
    if (!any(cruises)) {
        return run;
    }
    R peak = top;
    R from = run.speed;
    R rate = select(from > top, deceleration, acceleration);
    R time = run.seconds;
    if (any(cruises && !is_far_from_stop(pace, from, left, time))) {
        // The speed at which speeding up and braking together use exactly the distance that is left.
        const Mask<R> ramps = acceleration > 0.0F;
        const R share = safe_divide(acceleration, acceleration + deceleration);
        const R squared_peak =
            select(ramps, squared_speed + (squared_limit - squared_speed) * share, squared_limit);
        peak = select(brakes, lesser(top, square_root(greater(squared_peak, R{}))), top);
        const R braking_distance = safe_divide(only_if(brakes, peak * peak), deceleration * 2.0F);

        rate = select(ramps && run.speed > peak, deceleration, acceleration);
        from = select(rate > 0.0F, run.speed, peak);
        const R room = greater(left - braking_distance, R{});
        if (any(cruises && room < (from + peak + 1e-9F) * time * 1.01F)) {
            time = lesser(time_to_cover(room, from, peak, rate), time);
        }
    }
    const MotionOf<R> moved = approach(from, peak, rate, time);
    return {select(cruises, moved.velocity, run.speed), run.covered + only_if(cruises, moved.displacement),
            run.seconds - only_if(cruises, time)};
}

/// Spends the rest of the time on braking, at whatever rate ends on the point. That is `deceleration`, unless
/// the point was set too close.
template <class R>
inline Run<R> brake_to_stop(const Run<R>& run, R distance) noexcept {
    const R left = distance - run.covered;
    const R stopping_distance = run.speed * run.seconds * 0.5F;
    // The allowance keeps rounding from leaving a crumb for the next tick.
    const Mask<R> arrives = run.speed >= 0.0F && left - stopping_distance <= distance * 1e-5F;
    if (!any(arrives || run.seconds > 0.0F)) {
        return run;
    }
    const R slowed = run.speed - run.speed * safe_divide(only_if(!arrives, stopping_distance), left);
    return {only_if(!arrives, slowed),
            select(arrives, distance, run.covered + (run.speed + slowed) * 0.5F * run.seconds), R{}, arrives};
}

/// Runs for the time toward a stop `distance` away. `speed` is negative when moving away. The pace is
/// `non_negative`, and a rate of 0 means at once.
template <class R>
inline Run<R> run_to_stop(const PaceOf<R>& pace, R speed, R distance, R seconds) noexcept {
    return brake_to_stop(cruise(pace, turn_round(pace, speed, seconds), distance), distance);
}

/// What is left of the way to a target, or of a path, laid out straight.
template <class R>
struct Way {
    /// Of length 1, unless there is no distance left.
    GroundVec<R> direction{};
    R distance{};
    Mask<R> is_path{};
    /// How much of each unit along a path is progress along `direction`: less than 1 while rounding a corner.
    R directness = 1.0F;
};

/// The same kind of way, to a point that is `offset` away.
template <class R>
inline Way<R> way_to(GroundVec<R> offset, const Way<R>& like = {}) noexcept {
    return {unit(offset), magnitude(offset), like.is_path, like.directness};
}

/// A velocity in two parts: a speed along a line, and a drift across it to the right, which has been braked.
template <class R>
struct LinedUp {
    GroundVec<R> line{};
    R speed{};
    MotionOf<R> drift{};
    /// What the drift leaves of the top speed.
    R top_speed{};
};

/// On a path, all of the speed turns onto the way. Toward a target, whatever goes across the way is braked,
/// so that the character never orbits.
template <class R>
inline LinedUp<R> line_up(const PaceOf<R>& pace, GroundVec<R> velocity, const Way<R>& way,
                          R seconds) noexcept {
    GroundVec<R> line = way.direction;
    R along = dot(velocity, line);
    R across = dot(velocity, right_of(line));
    if (const Mask<R> underfoot = way.distance <= 0.0F; any(underfoot || way.is_path)) {
        // A target underfoot has no line to it. All of the velocity is drift.
        line = select(underfoot, right_of(unit(velocity)), line);
        across = select(underfoot, -magnitude(velocity), across);
        along = select(way.is_path, magnitude(velocity), only_if(!underfoot, along));
    }
    // Not const, or GCC would copy a pack of it in pieces.
    MotionOf<R> drift = apply_friction_to_axis(only_if(!way.is_path && pace.acceleration > 0.0F, across),
                                               greater(pace.acceleration, pace.deceleration), seconds);
    const R mean_drift = safe_divide(drift.displacement, seconds);
    return {line, along, drift,
            sanitise(square_root(greater(pace.speed * pace.speed - mean_drift * mean_drift, R{})))};
}

template <class R>
struct Seek {
    GroundMotion<R> moved{};
    Mask<R> arrived{};
};

/// Puts a run along `line` together with the drift across it.
template <class R>
inline Seek<R> run_and_drift(GroundVec<R> line, const Run<R>& run, const MotionOf<R>& drift, R directness,
                             R tolerance) noexcept {
    // Even with no tolerance, a drift of rounding residue counts as none.
    const Mask<R> on_the_line =
        magnitude(drift.displacement) <= greater(tolerance, R{1e-9F}) && magnitude(drift.velocity) < 1e-9F;
    return {{rotate<R>({run.speed, drift.velocity}, line),
             rotate<R>({run.covered * directness, drift.displacement}, line)},
            run.arrived && on_the_line};
}

/// The pace is `non_negative`. A crowd takes these steps in passes of their own.
template <class R>
inline Seek<R> seek_way(PaceOf<R> pace, GroundVec<R> velocity, const Way<R>& way, R tolerance,
                        R seconds) noexcept {
    const LinedUp<R> lined_up = line_up(pace, velocity, way, seconds);
    pace.speed = lined_up.top_speed;
    const Run<R> run = run_to_stop(pace, lined_up.speed, way.distance, seconds);
    return run_and_drift(lined_up.line, run, lined_up.drift, way.directness, tolerance);
}

} // namespace detail::motion
} // namespace FOOTWORK_ISA
} // namespace footwork
