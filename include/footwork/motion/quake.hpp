// The Quake-style law. Only the speed along the wish is limited, so wishing sideways adds speed: that is air
// strafing. It is a rule for each tick, and depends on the tick rate by nature.
#pragma once

#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {

/// The defaults are Quake III's, with its lengths brought to a walk of 6 m/s.
struct QuakeConfig {
    /// Wished speeds gained each second on the ground. Below `friction`, top speed is never reached.
    float acceleration = 10;
    /// The same in the air. Too low cannot steer a jump; too high, without `air_cap`, flies.
    float air_acceleration = 1;
    /// The share of speed lost each second on the ground. Too low skates; too high sticks.
    float friction = 6;
    /// Below this speed, in units/s, friction bites as if at this speed. Too low creeps to a halt; too high
    /// keeps a light stick from moving at all.
    float stop_speed = 1.875F;
    /// The most speed along the wish that the air allows, in units/s, or 0 for the wished speed. A small cap
    /// with a high `air_acceleration` gives Half-Life's sharp air turns.
    float air_cap = 0;
    /// Strafing adds no speed beyond this many top speeds. Too low kills bunny hops; too high breaks levels.
    float speed_limit_factor = 8;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

template <class R>
inline GroundMotion<R> quake_tick(const QuakeConfig& config, GroundVec<R> velocity, GroundVec<R> target,
                                  R top_speed, Mask<R> airborne, R seconds) noexcept {
    const R speed = magnitude(velocity);
    const R drop = greater(speed, R{non_negative(config.stop_speed).value}) *
                   non_negative(config.friction).value * seconds;
    velocity = select(airborne, velocity, velocity * safe_divide(greater(speed - drop, R{}), speed));

    const GroundVec<R> direction = unit(target);
    const R wished = magnitude(target);
    const Real air_cap = non_negative(config.air_cap);
    const R cap = air_cap > 0.0F ? select(airborne, lesser(wished, R{air_cap.value}), wished) : wished;
    const R rate = select(airborne, R{non_negative(config.air_acceleration).value},
                          R{non_negative(config.acceleration).value});
    const R gain = lesser(rate * wished * seconds, cap - dot(velocity, direction));
    velocity = velocity + direction * greater(gain, R{});

    return coast(
        limit_length(velocity, greater(speed, top_speed * non_negative(config.speed_limit_factor).value)),
        seconds);
}

inline Motion quake_motion(const QuakeConfig& config, Vec3 velocity, Vec3 target, bool airborne, Duration dt,
                           const Axes& axes) noexcept {
    return run_ground_law(axes, velocity, target, dt, [&](auto from, auto goal, Real seconds) {
        return quake_tick(config, from, goal, magnitude(goal), airborne, seconds);
    });
}

} // namespace detail::motion

/// One tick on the ground: friction, then acceleration along `target`, the wished velocity.
[[nodiscard]] inline Motion accelerate(const QuakeConfig& config, Vec3 velocity, Vec3 target, Duration dt,
                                       const Axes& axes) noexcept {
    return detail::motion::quake_motion(config, velocity, target, false, dt, axes);
}

/// One tick in the air, where there is no friction and strafing gains speed.
[[nodiscard]] inline Motion accelerate_in_air(const QuakeConfig& config, Vec3 velocity, Vec3 target,
                                              Duration dt, const Axes& axes) noexcept {
    return detail::motion::quake_motion(config, velocity, target, true, dt, axes);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
