// The change of axes for packs.
#pragma once

#include <footwork/core/detail/local_frame.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// The one coordinate along which an axis lies, and whether it points up or down that coordinate.
struct Coordinate {
    /// 3 if there is no such coordinate.
    std::size_t index;
    float sign;
};

inline Coordinate coordinate_along(Vec3 axis) noexcept {
    const float parts[] = {axis.x, axis.y, axis.z};
    for (std::size_t i = 0; i < 3; ++i) {
        if (same_bits(magnitude(parts[i]).value, 1.0F) && same_bits(parts[(i + 1) % 3], 0.0F) &&
            same_bits(parts[(i + 2) % 3], 0.0F)) {
            return {i, parts[i]};
        }
    }
    return {3, 0};
}

/// Packs serve only axes that lie along the coordinates. A change of axes is then a choice of columns and of
/// signs, and has the bits of `to_local` and `to_world`.
struct Frame {
    Coordinate forward, right, up;
    /// The sign of forward on the way in. In a side view it is zero, which does the work of `confine`.
    float ahead;

    explicit Frame(const Axes& axes) noexcept
        : forward{coordinate_along(axes.forward)}, right{coordinate_along(axes.right)},
          up{coordinate_along(axes.up)}, ahead{axes.side_on ? 0 : forward.sign} {}

    template <class R>
    GroundVec<R> inward() const noexcept {
        return {ahead, right.sign};
    }
};

template <class R>
inline GroundVec<R> to_local(GroundVec<R> signs, GroundVec<R> v) noexcept {
    return {sanitise(v.forward) * signs.forward, sanitise(v.right) * signs.right};
}

/// Gives `flip(angles)`, which is `flip_if_yaw_turns_left` with no branch.
template <class R>
inline auto yaw_flip(const Axes& axes) noexcept {
    return [left = Word<R>{only_if(axes.yaw_turns == YawTurns::left, ~0U)}](Word<R> angle) {
        return (angle ^ left) - left;
    };
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
