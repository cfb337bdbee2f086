// Vectors of strict numbers, in the frame that every law works in: forward, right and up.
#pragma once

#include <footwork/detail/guard.hpp>
#include <footwork/detail/real.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// A vector in the ground plane.
template <class R>
struct GroundVec {
    R forward{};
    R right{};
};

template <class R>
inline GroundVec<R> operator+(GroundVec<R> a, GroundVec<R> b) noexcept {
    return {a.forward + b.forward, a.right + b.right};
}

template <class R>
inline GroundVec<R> operator-(GroundVec<R> a, GroundVec<R> b) noexcept {
    return {a.forward - b.forward, a.right - b.right};
}

template <class R>
inline GroundVec<R> operator*(GroundVec<R> a, R scale) noexcept {
    return {a.forward * scale, a.right * scale};
}

template <class R>
inline R dot(GroundVec<R> a, GroundVec<R> b) noexcept {
    return a.forward * b.forward + a.right * b.right;
}

template <class R>
inline R magnitude(GroundVec<R> a) noexcept {
    return square_root(dot(a, a));
}

template <class R>
inline GroundVec<R> select(Mask<R> mask, GroundVec<R> yes, GroundVec<R> no) noexcept {
    return {select(mask, yes.forward, no.forward), select(mask, yes.right, no.right)};
}

template <class R>
inline GroundVec<R> sanitise(GroundVec<R> a) noexcept {
    return {sanitise(a.forward), sanitise(a.right)};
}

/// Length 1, or zero for a zero vector.
template <class R>
inline GroundVec<R> unit(GroundVec<R> a) noexcept {
    const R size = magnitude(a);
    return {safe_divide(a.forward, size), safe_divide(a.right, size)};
}

/// `a`, made no longer than `limit`.
template <class R>
inline GroundVec<R> limit_length(GroundVec<R> a, R limit) noexcept {
    const R size = magnitude(a);
    return select(size > limit, a * safe_divide(lesser(limit, size), size), a);
}

/// `a` after a quarter turn to the right.
template <class R>
inline GroundVec<R> right_of(GroundVec<R> a) noexcept {
    return {-a.right, a.forward};
}

/// Turns `a` as far as forward would have to turn to become the unit vector `heading`.
template <class R>
inline GroundVec<R> rotate(GroundVec<R> a, GroundVec<R> heading) noexcept {
    return {a.forward * heading.forward - a.right * heading.right,
            a.forward * heading.right + a.right * heading.forward};
}

/// A vector in space, in the local frame.
struct LocalVec3 {
    Real forward{};
    Real right{};
    Real up{};
};

inline GroundVec<Real> ground_part(LocalVec3 a) noexcept {
    return {a.forward, a.right};
}

inline LocalVec3 with_up(GroundVec<Real> a, Real up) noexcept {
    return {a.forward, a.right, up};
}

inline LocalVec3 operator+(LocalVec3 a, LocalVec3 b) noexcept {
    return {a.forward + b.forward, a.right + b.right, a.up + b.up};
}

inline LocalVec3 operator-(LocalVec3 a, LocalVec3 b) noexcept {
    return {a.forward - b.forward, a.right - b.right, a.up - b.up};
}

inline LocalVec3 operator*(LocalVec3 a, Real scale) noexcept {
    return {a.forward * scale, a.right * scale, a.up * scale};
}

inline Real dot(LocalVec3 a, LocalVec3 b) noexcept {
    return a.forward * b.forward + a.right * b.right + a.up * b.up;
}

inline Real magnitude(LocalVec3 a) noexcept {
    return square_root(dot(a, a));
}

inline LocalVec3 cross(LocalVec3 a, LocalVec3 b) noexcept {
    return {a.right * b.up - a.up * b.right, a.up * b.forward - a.forward * b.up,
            a.forward * b.right - a.right * b.forward};
}

inline LocalVec3 sanitise(LocalVec3 a) noexcept {
    return {sanitise(a.forward), sanitise(a.right), sanitise(a.up)};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
