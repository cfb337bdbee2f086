// Friction: losing ground speed at a constant rate, down to exactly zero.
#pragma once

#include <footwork/core/strict.hpp>
#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

#include <cstdint>

namespace footwork {

enum class Friction : std::uint8_t {
    /// Along the velocity: a stop is straight, and equally long in every direction.
    radial,
    /// On each ground axis alone: a diagonal stop is shorter, and curves when one axis runs out first.
    per_axis,
};

inline namespace FOOTWORK_ISA {

/// Slows each ground axis on its own, and never past zero:
///
///     v' = v - clamp(v, -deceleration * dt, +deceleration * dt)
///
/// Vertical speed is kept.
[[nodiscard]] inline Vec3 apply_axis_friction(Vec3 velocity, float deceleration, Duration dt,
                                              const Axes& axes) noexcept {
    const Strict most = detail::at_least_zero(deceleration) * detail::at_least_zero(dt);
    const auto slowed = [most](Strict v) { return v - clamp(v, -most, most); };
    const Vec3 v = detail::sanitise(velocity);
    return axes.forward * slowed(dot(v, axes.forward)) + axes.right * slowed(dot(v, axes.right)) +
           axes.up * Strict{dot(v, axes.up)};
}

namespace detail::motion {

/// Radial friction is a ramp toward a velocity of zero.
template <class R>
inline GroundMotion<R> apply_friction(Friction friction, GroundVec<R> velocity, R deceleration,
                                      R seconds) noexcept {
    if (friction != Friction::per_axis) {
        return approach(velocity, GroundVec<R>{}, deceleration, seconds);
    }
    const MotionOf<R> forward = apply_friction_to_axis(velocity.forward, deceleration, seconds);
    const MotionOf<R> right = apply_friction_to_axis(velocity.right, deceleration, seconds);
    return {{forward.velocity, right.velocity}, {forward.displacement, right.displacement}};
}

} // namespace detail::motion

/// Either kind of friction, together with the exact distance slid, which is the same at any tick rate.
[[nodiscard]] inline Motion brake(Vec3 velocity, float deceleration, Friction friction, Duration dt,
                                  const Axes& axes) noexcept {
    using namespace detail;
    return motion::run_ground_law(axes, velocity, {}, dt, [&](auto from, auto /*target*/, Real seconds) {
        return motion::apply_friction(friction, from, non_negative(deceleration), seconds);
    });
}

/// Shortens the ground velocity by deceleration * dt, and never past zero. Vertical speed is kept.
[[nodiscard]] inline Vec3 apply_radial_friction(Vec3 velocity, float deceleration, Duration dt,
                                                const Axes& axes) noexcept {
    return brake(velocity, deceleration, Friction::radial, dt, axes).velocity;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
