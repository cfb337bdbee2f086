// Moving a position by a velocity.
#pragma once

#include <footwork/core/duration.hpp>
#include <footwork/core/vec.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

inline double advanced(double position, float velocity, Duration dt) noexcept {
    const double seconds =
        product(static_cast<double>(dt.counts() > 0 ? dt.counts() : 0), 1.0 / Duration::counts_per_second);
    return sum(position, product(widen(tidy(velocity)), seconds));
}

} // namespace detail

/// The unclamped lerp from p toward p + v by dt, computed as p + v * dt. It is exact only while the velocity
/// is constant: when it changes, add the displacement of a law's Motion instead. A negative dt, or a
/// component of the velocity that is not finite, moves nothing.
[[nodiscard]] inline Vec3 integrate_position(Vec3 position, Vec3 velocity, Duration dt) noexcept {
    return position + detail::tidy(velocity) * detail::seconds_of(dt).value;
}

/// The same in doubles, for worlds larger than a few hundred metres.
[[nodiscard]] inline Position integrate_position(const Position& position, Vec3 velocity,
                                                 Duration dt) noexcept {
    using detail::advanced;
    return {advanced(position.x, velocity.x, dt), advanced(position.y, velocity.y, dt),
            advanced(position.z, velocity.z, dt)};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
