// Clipping a velocity against the surfaces that a body touches, so that it slides along them.
#pragma once

#include <footwork/collision/planes.hpp>
#include <footwork/core/vec.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// `v` at length 1. Zero if it is not finite, or its size is not between about 1e-28 and 1e28.
inline Vec3 normalised(Vec3 v) noexcept {
    const Real largest = largest_part(v);
    if (!is_finite(v) || largest < tiny || largest > 1 / tiny) {
        return {};
    }
    const Vec3 scaled = tidy(divided(v, largest));
    return scaled * (1.0F / Real{length(scaled)}).value;
}

/// A host's normals as planes through the origin. Clipping has no up, so any axes will do.
struct NormalList {
    const Vec3* normals = nullptr;
    std::size_t count = 0;

    Plane operator[](std::size_t index) const noexcept {
        const Vec3 normal = normalised(normals[index]);
        return {{normal.x, normal.y, normal.z}, 0.0F};
    }
};

} // namespace detail

/// The velocity nearest to `velocity` that goes into none of the surfaces: along a wall, along the crease of
/// two, or zero in a corner. The order of the normals and their lengths do not matter. A normal that is zero
/// or not finite is skipped, and a part of the velocity that is not finite counts as zero.
[[nodiscard]] inline Vec3 clip_velocity(Vec3 velocity, const Vec3* normals, std::size_t count) noexcept {
    const detail::Space wish = detail::tidy(detail::Space{velocity.x, velocity.y, velocity.z});
    const detail::Space clipped =
        detail::nearest_allowed(wish, detail::NormalList{normals, normals != nullptr ? count : 0});
    return {clipped.forward.value, clipped.right.value, clipped.up.value};
}

/// `velocity` without the part that goes into one surface. A velocity that leaves the surface is kept.
[[nodiscard]] inline Vec3 clip_velocity(Vec3 velocity, Vec3 normal) noexcept {
    return clip_velocity(velocity, &normal, 1);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
