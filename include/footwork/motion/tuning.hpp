// From the numbers that designers think in to the ones that the laws take. A time or distance that is not
// positive gives 0, which `validate` reports wherever it matters.
#pragma once

#include <footwork/core/duration.hpp>
#include <footwork/core/strict.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// The acceleration that reaches `speed` from rest in `time`, or the deceleration that stops in it.
[[nodiscard]] inline float acceleration_for_time(float speed, Duration time) noexcept {
    return (detail::at_least_zero(speed) / detail::at_least_zero(time)).value();
}

/// The deceleration that stops from `speed` in `distance`, or the acceleration that reaches it in that.
[[nodiscard]] inline float deceleration_for_distance(float speed, float distance) noexcept {
    const Strict v = detail::at_least_zero(speed);
    return (v * v / (2 * detail::at_least_zero(distance))).value();
}

/// The gravity under which a jump of `height` peaks after `time_to_apex`.
[[nodiscard]] inline float gravity_for_jump(float height, Duration time_to_apex) noexcept {
    const Strict time = detail::at_least_zero(time_to_apex);
    return (2 * detail::at_least_zero(height) / (time * time)).value();
}

} // namespace FOOTWORK_ISA
} // namespace footwork
