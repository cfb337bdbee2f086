// The accelerate law: the velocity moves toward the wished one at a constant rate.
#pragma once

#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// Moves the ground velocity straight toward `target` by acceleration * dt, and never past it. The path is
/// the same at any tick rate.
[[nodiscard]] inline Motion accelerate(Vec3 velocity, Vec3 target, float acceleration, Duration dt,
                                       const Axes& axes) noexcept {
    using namespace detail;
    return motion::run_ground_law(axes, velocity, target, dt, [&](auto from, auto goal, Real seconds) {
        return motion::approach(from, goal, non_negative(acceleration), seconds);
    });
}

} // namespace FOOTWORK_ISA
} // namespace footwork
