// Being in the air: the parabola, a faster fall, and terminal speed.
#pragma once

#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {

struct AirConfig {
    /// In units/s^2. Real gravity feels floaty; too high makes jumps twitchy. At 0 the game is flat: nothing
    /// jumps, falls or needs ground.
    float gravity = 25;
    /// Gravity is multiplied by this on the way down. Above 1 gives a jump weight; too high slams down.
    float fall_factor = 1;
    /// The fastest fall, in units/s. Too low is a parachute; too high leaves no time to react.
    float terminal_speed = 55;
    /// The share of the walk's acceleration that works in the air. At 0 a jump is committed; at 1 the air is
    /// like the ground.
    float control = 0.5F;
    /// The share of the walk's deceleration that works in the air. At 0 momentum is kept; at 1 letting go
    /// drops straight down.
    float braking = 0.1F;
    /// Whether the stick never slows a flight along the way that it points. Off, holding forward brings a
    /// fast flight down to walking speed.
    bool keeps_momentum = false;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

/// The vertical motion under `gravity_share` of gravity: up to the apex, then down toward terminal speed.
template <class R>
inline MotionOf<R> free_fall(const AirConfig& config, R vertical_speed, R gravity_share, R seconds) noexcept {
    const R gravity = gravity_share * non_negative(config.gravity).value;
    const Mask<R> rising = vertical_speed > 0.0F;
    const Mask<R> peaks = vertical_speed <= gravity * seconds;
    const R climb_time = only_if(
        rising,
        select(peaks, safe_divide(lesser(magnitude(vertical_speed), gravity * seconds), gravity), seconds));
    const R turnover = select(rising, only_if(!peaks, vertical_speed - gravity * seconds), vertical_speed);
    const MotionOf<R> descent =
        approach(turnover, R{-non_negative(config.terminal_speed).value},
                 gravity * non_negative(config.fall_factor).value, seconds - climb_time);
    return {descent.velocity, (vertical_speed + turnover) * (climb_time * 0.5F) + descent.displacement};
}

/// How long a fall that is under way takes to go `drop` further down.
inline Real time_to_fall(const AirConfig& config, Real vertical_speed, Real gravity_share,
                         Real drop) noexcept {
    return time_to_cover(drop, -vertical_speed, non_negative(config.terminal_speed),
                         gravity_share * non_negative(config.gravity) * non_negative(config.fall_factor));
}

} // namespace detail::motion

/// Free flight for dt, exact through the apex and terminal speed. The ground velocity is kept, and the
/// displacement is vertical.
[[nodiscard]] inline Motion fall(const AirConfig& config, Vec3 velocity, Duration dt,
                                 const Axes& axes) noexcept {
    using namespace detail;
    const LocalVec3 local = to_local(axes, velocity);
    const motion::MotionOf<Real> moved = motion::free_fall<Real>(config, local.up, 1.0F, seconds_of(dt));
    return {to_world(axes, with_up(ground_part(local), moved.velocity)),
            to_world(axes, with_up({}, moved.displacement))};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
