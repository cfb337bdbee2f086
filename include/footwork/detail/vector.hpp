// Vectors of strict numbers, in the frame that every law works in: forward, right and up.
#pragma once

#include <footwork/detail/guard.hpp>
#include <footwork/detail/real.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// A vector in the ground plane.
template <class R>
struct Flat {
    R forward{};
    R right{};
};

template <class R>
inline Flat<R> operator+(Flat<R> a, Flat<R> b) noexcept {
    return {a.forward + b.forward, a.right + b.right};
}

template <class R>
inline Flat<R> operator-(Flat<R> a, Flat<R> b) noexcept {
    return {a.forward - b.forward, a.right - b.right};
}

template <class R>
inline Flat<R> operator*(Flat<R> a, R scale) noexcept {
    return {a.forward * scale, a.right * scale};
}

template <class R>
inline R dot(Flat<R> a, Flat<R> b) noexcept {
    return a.forward * b.forward + a.right * b.right;
}

template <class R>
inline R magnitude(Flat<R> a) noexcept {
    return square_root(dot(a, a));
}

template <class R>
inline Flat<R> select(Mask<R> mask, Flat<R> yes, Flat<R> no) noexcept {
    return {select(mask, yes.forward, no.forward), select(mask, yes.right, no.right)};
}

template <class R>
inline Flat<R> tidy(Flat<R> a) noexcept {
    return {tidy(a.forward), tidy(a.right)};
}

/// Length 1, or zero for a zero vector.
template <class R>
inline Flat<R> unit(Flat<R> a) noexcept {
    const R size = magnitude(a);
    return {ratio(a.forward, size), ratio(a.right, size)};
}

/// `a`, made no longer than `limit`.
template <class R>
inline Flat<R> shorten(Flat<R> a, R limit) noexcept {
    const R size = magnitude(a);
    return select(size > limit, a * ratio(lesser(limit, size), size), a);
}

/// Turns `a` as far as forward would have to turn to become the unit vector `heading`.
template <class R>
inline Flat<R> rotate(Flat<R> a, Flat<R> heading) noexcept {
    return {a.forward * heading.forward - a.right * heading.right,
            a.forward * heading.right + a.right * heading.forward};
}

/// A vector in space.
struct Space {
    Real forward{};
    Real right{};
    Real up{};
};

inline Flat<Real> flat(Space a) noexcept {
    return {a.forward, a.right};
}

inline Space lift(Flat<Real> a, Real up) noexcept {
    return {a.forward, a.right, up};
}

inline Space operator+(Space a, Space b) noexcept {
    return {a.forward + b.forward, a.right + b.right, a.up + b.up};
}

inline Space operator-(Space a, Space b) noexcept {
    return {a.forward - b.forward, a.right - b.right, a.up - b.up};
}

inline Space operator*(Space a, Real scale) noexcept {
    return {a.forward * scale, a.right * scale, a.up * scale};
}

inline Real dot(Space a, Space b) noexcept {
    return a.forward * b.forward + a.right * b.right + a.up * b.up;
}

inline Real magnitude(Space a) noexcept {
    return square_root(dot(a, a));
}

inline Space cross(Space a, Space b) noexcept {
    return {a.right * b.up - a.up * b.right, a.up * b.forward - a.forward * b.up,
            a.forward * b.right - a.right * b.forward};
}

inline Space tidy(Space a) noexcept {
    return {tidy(a.forward), tidy(a.right), tidy(a.up)};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
