// The change of axes where `up` is one of the host's coordinates, as it nearly always is. A vector along the
// ground then has only the other two. The bits are those of local_frame.hpp, which adds zeros for the third.
#pragma once

#include <footwork/core/detail/local_frame.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// A vector's x, y or z, for an `index` of 0, 1 or 2.
template <class Vector>
FOOTWORK_INLINE auto& coordinate(Vector& v, std::size_t index) noexcept {
    if (index == 0) {
        return v.x;
    }
    return index == 1 ? v.y : v.z;
}

template <class R>
struct GroundPlane {
    /// The indices of the two coordinates along the ground, and of the one that is up.
    std::size_t first, second, up;
    /// Where each of the two points, in the local frame.
    GroundVec<R> first_axis, second_axis;
    /// The first is along forward and the second along right, so neither has a share in the other.
    bool aligned;
};

/// The index of the first coordinate that is not zero, or else of z.
inline std::size_t first_nonzero(Vec3 v) noexcept {
    if (canonical_bits(v.x) != 0) {
        return 0;
    }
    return canonical_bits(v.y) != 0 ? 1 : 2;
}

/// Meaningful only for axes that are level.
template <class R>
inline GroundPlane<R> ground_plane(const Axes& axes) noexcept {
    const std::size_t up = first_nonzero(axes.up);
    const std::size_t first = first_nonzero(axes.forward) == (up + 1) % 3 ? (up + 1) % 3 : (up + 2) % 3;
    const std::size_t second = 3 - up - first;
    const Vec2 crossed{coordinate(axes.right, first), coordinate(axes.forward, second)};
    return {first,
            second,
            up,
            {coordinate(axes.forward, first), crossed.x},
            {crossed.y, coordinate(axes.right, second)},
            crossed == Vec2{}};
}

/// Whether `up` has one coordinate only, `forward` and `right` have none of that one, and all are ordinary
/// numbers of size 1 at most.
inline bool is_level(const Axes& axes) noexcept {
    const GroundPlane<Real> plane = ground_plane<Real>(axes);
    const auto is_plain = [](Vec3 v) { return sanitise(v) == v && largest_component(v) <= 1.0F; };
    const Vec3 up_along_ground{coordinate(axes.up, plane.first), coordinate(axes.up, plane.second)};
    const Vec3 ground_along_up{coordinate(axes.forward, plane.up), coordinate(axes.right, plane.up)};
    return is_plain(axes.forward) && is_plain(axes.right) && is_plain(axes.up) && up_along_ground == Vec3{} &&
           ground_along_up == Vec3{};
}

/// The host's two coordinates of a vector along the ground.
template <class R>
struct PlaneVec {
    R first, second;
};

template <class R>
inline GroundVec<R> aligned_to_local(const GroundPlane<R>& plane, PlaneVec<R> v) noexcept {
    return {sanitise(v.first) * plane.first_axis.forward, sanitise(v.second) * plane.second_axis.right};
}

template <class R>
inline GroundVec<R> to_local(const GroundPlane<R>& plane, PlaneVec<R> v) noexcept {
    return plane.aligned ? aligned_to_local(plane, v)
                         : plane.first_axis * sanitise(v.first) + plane.second_axis * sanitise(v.second);
}

/// If the plane is `aligned`, `v` must be finite: a NaN in one part would spread to the other by its zero
/// share.
template <class R>
inline PlaneVec<R> to_world(const GroundPlane<R>& plane, GroundVec<R> v) noexcept {
    if (plane.aligned) {
        return {finite_or_zero(v.forward * plane.first_axis.forward),
                finite_or_zero(v.right * plane.second_axis.right)};
    }
    return {finite_or_zero(dot(v, plane.first_axis)), finite_or_zero(dot(v, plane.second_axis))};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
