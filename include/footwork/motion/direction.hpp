// From a yaw to a direction along the ground, and back.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/axes.hpp>
#include <footwork/core/vec.hpp>
#include <footwork/detail/trig.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// The unit vector that `yaw` looks along: cos(yaw) forward and sin(yaw) to the side. It is within 2e-7 of
/// the true one, and exact at multiples of 90 degrees.
[[nodiscard]] inline Vec3 yaw_to_direction(Angle yaw, const Axes& axes) noexcept {
    using namespace detail;
    return to_world(axes, lift(direction_of<Real>(mirror(axes, yaw.bits())), 0.0F));
}

/// The yaw that looks along `direction`, whatever its length and slope. A vector that is zero, vertical or
/// not finite gives 0.
[[nodiscard]] inline Angle direction_to_yaw(Vec3 direction, const Axes& axes) noexcept {
    using namespace detail;
    return Angle::from_bits(mirror(axes, bearing_of(ground_direction(axes, direction))));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
