// Knockback: a ground velocity that is kept apart from walking and adds to it, so that no law can erase it.
#pragma once

#include <footwork/motion/friction.hpp>

namespace footwork {

struct KnockbackConfig {
    /// In units/s^2, on the ground and in the air. A push of speed v carries v^2 / (2 * deceleration). Too
    /// low slides for ever; too high swallows the hit.
    float deceleration = 20;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

template <class R>
inline GroundMotion<R> fade_knockback(const KnockbackConfig& config, GroundVec<R> knockback,
                                      R seconds) noexcept {
    return approach(knockback, GroundVec<R>{}, R{non_negative(config.deceleration).value}, seconds);
}

} // namespace detail::motion

/// Keep the velocity for the next tick, and add the displacement to that of walking.
[[nodiscard]] inline Motion advance_knockback(const KnockbackConfig& config, Vec3 knockback, Duration dt,
                                              const Axes& axes) noexcept {
    return brake(knockback, config.deceleration, Friction::radial, dt, axes);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
