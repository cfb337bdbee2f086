// From keys and sticks to the wish: the way the player wants to go.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/axes.hpp>
#include <footwork/core/vec.hpp>
#include <footwork/detail/trig.hpp>

#include <cstdint>

namespace footwork {

struct Keys {
    bool forward = false;
    bool backward = false;
    bool left = false;
    bool right = false;
};

enum class KeyMap : std::uint8_t {
    /// Offsets from the yaw of 0, 45, 90, 135 and 180 degrees either way. Opposite keys cancel.
    eight_way,
    /// As a car reverses: left or right (left wins) bends the heading by 45 degrees, and backward negates
    /// it. There is no move unless exactly one of forward and backward is down.
    steer,
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// A shorter wish is rounding residue, and counts as none.
inline constexpr float least_wish = 1e-4F;

template <class R>
struct Wish {
    Flat<R> vector{}; // No longer than 1, and zero unless present.
    Mask<R> present{};
};

/// Clamps a stick that is longer than 1, or not finite.
template <class R>
inline Flat<R> clamp_stick(R x, R y) noexcept {
    Flat<R> stick = select(is_finite(x) && is_finite(y), Flat<R>{y, x}, Flat<R>{});
    // Where squaring could overflow, shrink it first, by a power of two to keep its direction.
    const R largest = greater(magnitude(stick.forward), magnitude(stick.right));
    stick = select(largest > 1e18F, stick * R{0x1p-59F}, stick);
    stick = select(largest > 1e36F, stick * R{0x1p-59F}, stick);
    return shorten(stick, R{1.0F});
}

/// Clamps a stick to length 1. One that is not finite counts as zero.
template <class R>
inline Wish<R> read_stick(R x, R y) noexcept {
    Flat<R> stick{y, x};
    R squared = dot(stick, stick);
    // A NaN's bits are above those of 1, whatever its sign.
    if (any(bits_of(squared) > __builtin_bit_cast(std::uint32_t, 1.0F))) {
        stick = clamp_stick(x, y);
        squared = dot(stick, stick);
    }
    const Mask<R> present = squared > least_wish * least_wish;
    return {{only_if(present, stick.forward), only_if(present, stick.right)}, present};
}

/// The wish of a stick that is held relative to `bearing`.
template <class R>
inline Wish<R> read_wish(const Axes& axes, R x, R y, Word<R> bearing) noexcept {
    Wish<R> wish = read_stick(x, y);
    wish.vector = rotate(wish.vector, direction_of<R>(bearing));
    if (axes.side_on) {
        wish.present = magnitude(wish.vector.right) > least_wish;
        wish.vector = {R{}, only_if(wish.present, wish.vector.right)};
    }
    return wish;
}

/// The wish of a host's vector, for the laws that take a wished velocity: its direction, at length 1.
inline Wish<Real> wish_along(const Axes& axes, Vec3 direction) noexcept {
    const Flat<Real> vector = unit(confine(axes, ground_direction(axes, direction)));
    return {vector, dot(vector, vector) > 0.0F};
}

/// The same where a wish may be rounding residue, which counts as none.
inline Wish<Real> firm_wish(const Axes& axes, Vec3 wish) noexcept {
    const bool huge = largest_part(wish) > 1e9F;
    return huge || magnitude(confine(axes, flat(to_local(axes, wish)))) > least_wish ? wish_along(axes, wish)
                                                                                     : Wish<Real>{};
}

} // namespace detail

/// A move of length 1 or 0: x to the right and y forward.
[[nodiscard]] inline Vec2 keys_to_move(Keys keys, KeyMap map = KeyMap::eight_way) noexcept {
    const int y = static_cast<int>(keys.forward) - static_cast<int>(keys.backward);
    int x = static_cast<int>(keys.right) - static_cast<int>(keys.left);
    if (map == KeyMap::steer) {
        x = y * (keys.left ? -1 : static_cast<int>(keys.right));
    }
    // On a diagonal each part is cos 45 degrees, or it would be 41% faster.
    constexpr float parts[] = {1, 0.70710678F};
    const detail::Real part = parts[x & y & 1];
    return {(part * static_cast<float>(x)).value, (part * static_cast<float>(y)).value};
}

/// Ignores a stick within `inner` of its centre, and stretches the rest to run from 0 to 1. The zone is
/// round, so the direction never snaps to an axis. An `inner` of 1 or more leaves nothing.
[[nodiscard]] inline Vec2 apply_deadzone(Vec2 stick, float inner) noexcept {
    using namespace detail;
    const Flat<Real> clamped = read_stick<Real>(stick.x, stick.y).vector;
    const Real size = lesser(magnitude(clamped), 1.0F);
    const Real zone = amount(inner);
    if (size <= zone) {
        return {};
    }
    const Flat<Real> move = tidy(unit(clamped) * ((size - zone) / (1.0F - zone)));
    return {move.right.value, move.forward.value};
}

/// The velocity that `move` asks for, when forward is along `yaw`. `move` is clamped to length 1.
[[nodiscard]] inline Vec3 input_to_velocity(Vec2 move, Angle yaw, float speed, const Axes& axes) noexcept {
    using namespace detail;
    const Wish<Real> wish = read_wish<Real>(axes, move.x, move.y, mirror(axes, yaw.bits()));
    return to_world(axes, lift(wish.vector * amount(speed), 0.0F));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
