// Motion: what every exact law returns, and the constant-rate ramp that most of them are made of.
#pragma once

#include <footwork/core/axes.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/core/vec.hpp>
#include <footwork/detail/vector.hpp>

namespace footwork {

/// The velocity at the end of a step, and the distance covered during it. Add the displacement to the
/// position: velocity * dt would depend on the tick rate. A ground law keeps the vertical velocity and
/// displaces along the ground only, and `fall` does the opposite, so their displacements add up.
struct Motion {
    Vec3 velocity{};
    Vec3 displacement{};
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// A Motion along one axis (V is a number) or in the ground plane (V is a Flat).
template <class V>
struct Glide {
    V velocity{};
    V displacement{};
};

template <class R>
using FlatGlide = Glide<Flat<R>>;

template <class R>
inline FlatGlide<R> select(Mask<R> mask, const FlatGlide<R>& yes, const FlatGlide<R>& no) noexcept {
    return {select(mask, yes.velocity, no.velocity), select(mask, yes.displacement, no.displacement)};
}

/// Holds a velocity for h seconds.
template <class V, class R>
inline Glide<V> coast(V velocity, R h) noexcept {
    return {velocity, velocity * h};
}

/// Changes evenly from `from` to `to` in `time`, at their mean, and holds `to` for the rest of h.
template <class V, class R>
inline Glide<V> ramp(V from, V to, R time, R h) noexcept {
    return {to, (from + to) * (time * 0.5F) + to * (h - time)};
}

/// Moves a speed toward `target` at `rate`, and never past it.
template <class R>
inline Glide<R> approach(R speed, R target, R rate, R h) noexcept {
    const R gap = target - speed;
    const R reach = rate * h;
    const R change = greater(lesser(gap, reach), -reach);
    const Mask<R> arrives = magnitude(gap) <= reach;
    return ramp(speed, select(arrives, target, speed + change), ratio(magnitude(change), rate), h);
}

/// Never quite zero. Below this floor squares turn denormal, and flush-to-zero would change the answer.
template <class R>
inline R size_of_gap(Flat<R> gap) noexcept {
    return greater(magnitude(gap), R{1e-15F});
}

/// Moves a velocity in a straight line toward `target` at `rate`, and never past it.
template <class R>
inline FlatGlide<R> approach(Flat<R> velocity, Flat<R> target, R rate, R h) noexcept {
    const Flat<R> gap = target - velocity;
    const R size = size_of_gap(gap);
    const R reach = rate * h;
    const Mask<R> arrives = size <= reach;
    // One division serves both cases: the share of h that closes the gap, or of the gap that h closes.
    const R share = lesser(size, reach) / greater(size, reach);
    return ramp(velocity, select(arrives, target, velocity + gap * share), select(arrives, h * share, h), h);
}

/// The inverse of `approach` for speeds that are not negative: how long it takes to cover `distance`.
inline Real time_to_cover(Real distance, Real speed, Real target, Real rate) noexcept {
    if (rate <= 0.0F) {
        return ratio(distance, greater(speed, 1e-9F));
    }
    const Real ramp_time = magnitude(target - speed) / rate;
    const Real ramp_distance = (speed + target) * 0.5F * ramp_time;
    if (distance > ramp_distance) {
        return ramp_time + (distance - ramp_distance) / greater(target, 1e-9F);
    }
    // Distance over mean speed. The quadratic formula says the same, but cancels when the rate is small.
    const Real gain = select(target > speed, rate, -rate) * distance * 2.0F;
    return ratio(distance * 2.0F, speed + square_root(greater(speed * speed + gain, 0.0F)));
}

/// A ground law's result in the host's axes, with the vertical speed `rise` put back.
inline Motion to_motion(const Axes& axes, const FlatGlide<Real>& ground, Real rise) noexcept {
    return {to_world(axes, lift(ground.velocity, rise)), to_world(axes, lift(ground.displacement, 0.0F))};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
