// Friction: losing ground speed at a constant rate, down to exactly zero.
#pragma once

#include <footwork/core/axes.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/motion/motion.hpp>

#include <cstdint>

namespace footwork {

enum class Friction : std::uint8_t {
    /// Along the velocity: a stop is straight, and equally long in every direction.
    radial,
    /// On each ground axis alone: a diagonal stop is shorter, and curves when one axis runs out first.
    per_axis,
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// Takes at most deceleration * h off a speed of either sign. It is `approach` toward zero, which needs no
/// choice at the end here: that choice would slow `step` by 3%.
template <class R>
inline Glide<R> rub_axis(R speed, R deceleration, R h) noexcept {
    const R loss = greater(lesser(speed, deceleration * h), -(deceleration * h));
    return ramp(speed, speed - loss, ratio(magnitude(loss), deceleration), h);
}

template <class R>
inline FlatGlide<R> rub(Friction friction, Flat<R> velocity, R deceleration, R h) noexcept {
    if (friction == Friction::per_axis) {
        const Glide<R> forward = rub_axis(velocity.forward, deceleration, h);
        const Glide<R> right = rub_axis(velocity.right, deceleration, h);
        return {{forward.velocity, right.velocity}, {forward.displacement, right.displacement}};
    }
    return approach(velocity, Flat<R>{}, deceleration, h);
}

} // namespace detail

/// Friction together with the exact distance slid, which is the same at any tick rate.
[[nodiscard]] inline Motion brake(Vec3 velocity, float deceleration, Friction friction, Duration dt,
                                  const Axes& axes) noexcept {
    using namespace detail;
    const Space local = to_local(axes, velocity);
    return to_motion(axes, rub(friction, flat(local), amount(deceleration), seconds_of(dt)), local.up);
}

/// Moves each ground axis toward zero by deceleration * dt, and never past it. Vertical speed is kept.
[[nodiscard]] inline Vec3 apply_axis_friction(Vec3 velocity, float deceleration, Duration dt,
                                              const Axes& axes) noexcept {
    return brake(velocity, deceleration, Friction::per_axis, dt, axes).velocity;
}

/// Shortens the ground velocity by deceleration * dt, and never past zero. Vertical speed is kept.
[[nodiscard]] inline Vec3 apply_radial_friction(Vec3 velocity, float deceleration, Duration dt,
                                                const Axes& axes) noexcept {
    return brake(velocity, deceleration, Friction::radial, dt, axes).velocity;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
