// The constant-rate ramp that most laws are made of, with the exact distance that it covers.
#pragma once

#include <footwork/core/detail/local_frame.hpp>
#include <footwork/core/detail/timer.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::motion {

using detail::select;

/// A Motion along one axis (V is a number) or in the ground plane (V is a GroundVec).
template <class V>
struct MotionOf {
    V velocity{};
    V displacement{};
};

template <class R>
using GroundMotion = MotionOf<GroundVec<R>>;

template <class R>
inline GroundMotion<R> select(Mask<R> mask, const GroundMotion<R>& yes, const GroundMotion<R>& no) noexcept {
    return {select(mask, yes.velocity, no.velocity), select(mask, yes.displacement, no.displacement)};
}

/// A top speed and its two rates. In a crowd, each character has its own.
template <class R>
struct PaceOf {
    R speed{};
    R acceleration{};
    R deceleration{};
};

/// Holds a velocity for `seconds`.
template <class V, class R>
inline MotionOf<V> coast(V velocity, R seconds) noexcept {
    return {velocity, velocity * seconds};
}

/// Changes evenly from `from` to `to` in `time`, at their mean, and holds `to` for the rest of the time.
template <class V, class R>
inline MotionOf<V> ramp(V from, V to, R time, R seconds) noexcept {
    return {to, (from + to) * (time * 0.5F) + to * (seconds - time)};
}

/// Moves a speed toward `target` at `rate`, and never past it.
template <class R>
inline MotionOf<R> approach(R speed, R target, R rate, R seconds) noexcept {
    const R gap = target - speed;
    const R reach = rate * seconds;
    const R change = clamp(gap, -reach, reach);
    const Mask<R> arrives = magnitude(gap) <= reach;
    return ramp(speed, select(arrives, target, speed + change), safe_divide(magnitude(change), rate),
                seconds);
}

/// Never quite zero. Below this size squares turn denormal, and flush-to-zero would change the answer.
template <class R>
inline R size_of_gap(GroundVec<R> gap) noexcept {
    return greater(magnitude(gap), R{1e-15F});
}

/// Where a ramp ends, and how long it takes.
template <class V, class R>
struct RampEnd {
    V velocity{};
    R time{};
};

template <class R>
inline RampEnd<GroundVec<R>, R> end_of_approach(GroundVec<R> velocity, GroundVec<R> target, R rate,
                                                R seconds) noexcept {
    const GroundVec<R> gap = target - velocity;
    const R size = size_of_gap(gap);
    const R reach = rate * seconds;
    const Mask<R> arrives = size <= reach;
    // One division serves both cases: the share of the time that closes the gap, or of the gap that the time
    // closes.
    const R share = lesser(size, reach) / greater(size, reach);
    return {select(arrives, target, velocity + gap * share), select(arrives, seconds * share, seconds)};
}

/// Moves a velocity in a straight line toward `target` at `rate`, and never past it.
template <class R>
inline GroundMotion<R> approach(GroundVec<R> velocity, GroundVec<R> target, R rate, R seconds) noexcept {
    const auto end = end_of_approach(velocity, target, rate, seconds);
    return ramp(velocity, end.velocity, end.time, seconds);
}

/// Friction on one axis. The speed loses deceleration * seconds, but no more than it has. The time that it
/// spends slowing is loss / deceleration, which gives the exact distance.
template <class R>
inline RampEnd<R, R> end_of_friction(R speed, R deceleration, R seconds) noexcept {
    const R most = deceleration * seconds;
    const R loss = clamp(speed, -most, most);
    return {speed - loss, magnitude(loss) * safe_divide(R{1.0F}, deceleration)};
}

template <class R>
inline MotionOf<R> apply_friction_to_axis(R speed, R deceleration, R seconds) noexcept {
    const RampEnd<R, R> end = end_of_friction(speed, deceleration, seconds);
    return ramp(speed, end.velocity, end.time, seconds);
}

/// The inverse of `approach` for speeds that are not negative: how long it takes to cover `distance`.
template <class R>
inline R time_to_cover(R distance, R speed, R target, R rate) noexcept {
    const Mask<R> ramps = rate > 0.0F;
    const R ramp_time = safe_divide(only_if(ramps, magnitude(target - speed)), rate);
    const R ramp_distance = (speed + target) * 0.5F * ramp_time;
    const R past_the_ramp =
        ramp_time + (distance - ramp_distance) / greater(select(ramps, target, speed), R{1e-9F});
    const Mask<R> on_the_ramp = ramps && distance <= ramp_distance;
    if (!any(on_the_ramp)) {
        return past_the_ramp;
    }
    // Distance over mean speed. The quadratic formula says the same, but cancels when the rate is small.
    const R gain = select(target > speed, rate, -rate) * distance * 2.0F;
    const R last_speed = square_root(greater(speed * speed + gain, R{}));
    return select(on_the_ramp, safe_divide(only_if(on_the_ramp, distance * 2.0F), speed + last_speed),
                  past_the_ramp);
}

/// A ground law's result in the host's axes, with the vertical speed `vertical_speed` put back.
inline Motion to_motion(const Axes& axes, const GroundMotion<Real>& ground, Real vertical_speed) noexcept {
    return {to_world(axes, with_up(ground.velocity, vertical_speed)),
            to_world(axes, with_up(ground.displacement, 0.0F))};
}

/// Runs `law(velocity, target, seconds)` on the ground parts of a host's vectors. A dt that is not positive
/// changes nothing.
template <class GroundLaw>
inline Motion run_ground_law(const Axes& axes, Vec3 velocity, Vec3 target, Duration dt,
                             const GroundLaw& law) noexcept {
    const LocalVec3 local = to_local(axes, velocity);
    const GroundVec<Real> goal = ground_part(to_local(axes, target));
    return to_motion(axes,
                     dt > Duration{} ? law(ground_part(local), goal, seconds_of(dt))
                                     : GroundMotion<Real>{ground_part(local)},
                     local.up);
}

} // namespace detail::motion
} // namespace FOOTWORK_ISA
} // namespace footwork
