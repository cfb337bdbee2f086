// Being in the air: the parabola, a faster fall, and terminal speed.
#pragma once

#include <footwork/core/axes.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/motion/motion.hpp>

namespace footwork {

struct AirConfig {
    /// In units/s^2. Real gravity feels floaty; too high makes jumps twitchy. At 0 the game is flat: nothing
    /// jumps, falls or needs a floor.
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
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// `weight` is the share of gravity that acts.
template <class R>
inline Glide<R> fly(const AirConfig& config, R rise, R weight, R h) noexcept {
    const R gravity = weight * amount(config.gravity).value;
    const Mask<R> rising = rise > 0.0F;
    const Mask<R> peaks = rise <= gravity * h;
    const R climb_time =
        only_if(rising, select(peaks, ratio(lesser(magnitude(rise), gravity * h), gravity), h));
    const R turnover = select(rising, only_if(!peaks, rise - gravity * h), rise);
    const Glide<R> descent = approach(turnover, R{-amount(config.terminal_speed).value},
                                      gravity * amount(config.fall_factor).value, h - climb_time);
    return {descent.velocity, (rise + turnover) * (climb_time * 0.5F) + descent.displacement};
}

/// How long a fall that is under way takes to go `drop` further down.
inline Real time_to_fall(const AirConfig& config, Real rise, Real weight, Real drop) noexcept {
    return time_to_cover(drop, -rise, amount(config.terminal_speed),
                         weight * amount(config.gravity) * amount(config.fall_factor));
}

} // namespace detail

/// Free flight for dt, exact through the apex and terminal speed. The ground velocity is kept, and the
/// displacement is vertical.
[[nodiscard]] inline Motion fall(const AirConfig& config, Vec3 velocity, Duration dt,
                                 const Axes& axes) noexcept {
    using namespace detail;
    const Space local = to_local(axes, velocity);
    const Glide<Real> glide = fly<Real>(config, local.up, 1.0F, seconds_of(dt));
    return {to_world(axes, lift(flat(local), glide.velocity)), to_world(axes, lift({}, glide.displacement))};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
