// The instant law: no inertia at all.
#pragma once

#include <footwork/core/axes.hpp>
#include <footwork/motion/wish.hpp>

namespace footwork {

struct InstantConfig {
    /// Whether half a stick walks at half speed. Off, any push walks at full speed.
    bool analog = false;
};

inline namespace FOOTWORK_ISA {
namespace detail {

template <class R>
inline Flat<R> snap_to_wish(const InstantConfig& config, Flat<R> wish, R top_speed) noexcept {
    return (config.analog ? wish : unit(wish)) * top_speed;
}

} // namespace detail

/// Full speed along the ground toward `wish`, whatever its length, or a dead stop without one. Vertical
/// speed is kept.
[[nodiscard]] inline Vec3 instant_velocity(Vec3 velocity, Vec3 wish, float max_speed,
                                           const Axes& axes) noexcept {
    using namespace detail;
    const Flat<Real> ground = snap_to_wish({}, wish_along(axes, wish).vector, amount(max_speed));
    return to_world(axes, lift(ground, to_local(axes, velocity).up));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
