// Axes: which way is forward, right and up in the host's world. Vectors are converted once, at the edge,
// so that no law knows the engine.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/vec.hpp>
#include <footwork/detail/combine.hpp>
#include <footwork/detail/vector.hpp>

#include <cstdint>

namespace footwork {

/// Which way a growing yaw turns a character, seen from above.
enum class YawTurns : std::uint8_t { right, left };

/// Three perpendicular unit vectors, of either handedness. Yaw 0 looks along `forward`.
struct Axes {
    Vec3 forward{1, 0, 0};
    Vec3 right{0, 1, 0};
    Vec3 up{0, 0, 1};
    YawTurns yaw_turns = YawTurns::right;
    /// For side-scrollers: a character never moves along `forward`, and faces only left or right.
    bool side_on = false;
};

namespace axes {

inline constexpr Axes unreal{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, YawTurns::right};
inline constexpr Axes unity{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, YawTurns::right};
/// Also OpenGL, Bevy and raylib.
inline constexpr Axes godot{{0, 0, -1}, {1, 0, 0}, {0, 1, 0}, YawTurns::left};
/// Also Source.
inline constexpr Axes quake{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}, YawTurns::left};
/// A 2D screen with y down, seen from above. Forward is up the screen, and z is height.
inline constexpr Axes top_down{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, YawTurns::right};
/// A 2D screen with y down, seen from the side. Nothing moves along z.
inline constexpr Axes side_view{{0, 0, 1}, {1, 0, 0}, {0, -1, 0}, YawTurns::right, true};

} // namespace axes

inline namespace FOOTWORK_ISA {
namespace detail {

/// A Vec3 of strict numbers.
template <class R>
struct Xyz {
    R x, y, z;
};

/// The vectors of an Axes, as strict numbers.
template <class R>
struct Basis {
    Xyz<R> forward, right, up;
};

template <class R>
struct Local {
    Flat<R> ground;
    R up;
};

template <class R>
inline Basis<R> basis_of(const Axes& axes) noexcept {
    return {{axes.forward.x, axes.forward.y, axes.forward.z},
            {axes.right.x, axes.right.y, axes.right.z},
            {axes.up.x, axes.up.y, axes.up.z}};
}

/// A host's vector as (forward, right, up). Components that are not tidy count as zero. `Frame` is an Axes or
/// a Basis.
template <class Frame, class R>
inline Local<R> to_local(const Frame& axes, R x, R y, R z) noexcept {
    x = tidy(x);
    y = tidy(y);
    z = tidy(z);
    return {{x * axes.forward.x + y * axes.forward.y + z * axes.forward.z,
             x * axes.right.x + y * axes.right.y + z * axes.right.z},
            x * axes.up.x + y * axes.up.y + z * axes.up.z};
}

/// Back to the host's axes. The result is always finite, and never denormal or -0.
template <class Frame, class R>
inline Xyz<R> to_world(const Frame& axes, Flat<R> ground, R up) noexcept {
    return {finite_or_zero(ground.forward * axes.forward.x + ground.right * axes.right.x + up * axes.up.x),
            finite_or_zero(ground.forward * axes.forward.y + ground.right * axes.right.y + up * axes.up.y),
            finite_or_zero(ground.forward * axes.forward.z + ground.right * axes.right.z + up * axes.up.z)};
}

/// The same with no vertical part.
template <class Frame, class R>
inline Xyz<R> to_world(const Frame& axes, Flat<R> ground) noexcept {
    return {finite_or_zero(ground.forward * axes.forward.x + ground.right * axes.right.x),
            finite_or_zero(ground.forward * axes.forward.y + ground.right * axes.right.y),
            finite_or_zero(ground.forward * axes.forward.z + ground.right * axes.right.z)};
}

inline Space to_local(const Axes& axes, Vec3 v) noexcept {
    const Local<Real> local = to_local<Axes, Real>(axes, v.x, v.y, v.z);
    return lift(local.ground, local.up);
}

inline Vec3 to_world(const Axes& axes, Space v) noexcept {
#if defined(FOOTWORK_PACKS)
    const Quad world = combine(&axes, v);
    return {world[0], world[1], world[2]};
#else
    const Xyz<Real> world = to_world(axes, flat(v), v.up);
    return {world.x.value, world.y.value, world.z.value};
#endif
}

/// Where a host's vector points along the ground, whatever its length: a unit vector, or zero if it points
/// straight up or down, or is zero or not finite.
inline Flat<Real> ground_direction(const Axes& axes, Vec3 v) noexcept {
    const Real largest = largest_part(v);
    if (!is_finite(v) || largest < tiny) {
        return {};
    }
    const Flat<Real> ground = flat(to_local(axes, divided(v, largest)));
    return magnitude(ground) > 1e-6F ? unit(ground) : Flat<Real>{};
}

/// Turns the bits of a yaw into a bearing, which always turns right, or a bearing back into a yaw.
template <class Bits>
inline Bits mirror(const Axes& axes, Bits angle) noexcept {
    return axes.yaw_turns == YawTurns::left ? 0U - angle : angle;
}

/// The part of a ground vector that the axes let a character move along.
template <class R>
inline Flat<R> confine(const Axes& axes, Flat<R> v) noexcept {
    return {axes.side_on ? R{} : v.forward, v.right};
}

/// The same for a bearing: from the side, it is a quarter turn left or right. Dead ahead counts as right.
template <class Bits>
inline Bits confine(const Axes& axes, Bits bearing) noexcept {
    return axes.side_on ? select(bearing > half_turn, Bits{0U - quarter_turn}, Bits{quarter_turn}) : bearing;
}

/// A vector whose vertical part is under this share of its ground part is level, but for rounding.
inline constexpr float level_slack = 1e-5F;

/// How far along `up` a position is.
inline double height_of(const Axes& axes, const Position& p) noexcept {
    const Vec3 up = tidy(axes.up);
    return sum(sum(product(p.x, widen(up.x)), product(p.y, widen(up.y))), product(p.z, widen(up.z)));
}

/// The position moved along `up` to `height`.
inline Position at_height(const Axes& axes, const Position& p, double height) noexcept {
    // Taking the old height out before the new one goes in is exact when `up` is a coordinate axis.
    const double old = -height_of(axes, p);
    const auto moved = [=](double coordinate, float up) {
        return flushed(sum(sum(coordinate, product(old, widen(tidy(up)))), product(height, widen(tidy(up)))));
    };
    return {moved(p.x, axes.up.x), moved(p.y, axes.up.y), moved(p.z, axes.up.z)};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
