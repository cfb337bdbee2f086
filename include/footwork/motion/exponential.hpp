// The exponential law: the gap to the wished velocity halves in a fixed time, so starts and stops ease out.
#pragma once

#include <footwork/detail/decay.hpp>
#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {

struct ExponentialConfig {
    /// How long it takes to close half the gap while there is a wish. Too short feels instant; too long
    /// feels like swimming.
    Duration half_life = Duration::from_milliseconds(60);
    /// The same without a wish. Too long drifts past where the player let go.
    Duration stop_half_life = Duration::from_milliseconds(40);
    /// The curve never ends, so it is straightened to end when this little distance would be left of it, in
    /// units. Too small creeps; too large loses the ease.
    float snap_distance = 0.0002F;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

/// The k of e^-kt.
inline Real decay_rate(Duration half_life) noexcept {
    return Real{log_of_two} / seconds_of(later(to_timer(half_life), 1));
}

/// The gap to the target shrinks as e^-kt, where k is `rate`, and would still carry the character gap / k.
/// An even ramp covers the same distance in 2 / k, so one takes over that long before `snap_distance` would
/// be left. Skipping ahead instead would be a small teleport, and a tiny dt would allow thousands a second.
template <class R>
inline GroundMotion<R> ease_toward(const ExponentialConfig& config, GroundVec<R> velocity,
                                   GroundVec<R> target, R rate, R seconds) noexcept {
    const GroundVec<R> gap = target - velocity;
    const R share = decayed_share(rate * seconds);
    // The integral of e^-kt over the time, which tends to the time as k tends to zero.
    const R lag = select(share > 0.0F, safe_divide(share, rate), seconds);
    const GroundMotion<R> eased{velocity + gap * share, target * seconds - gap * lag};

    constexpr float e_squared = 7.3890561F;
    const R size = size_of_gap(gap);
    const R size_left = size * (R{1.0F} - share);
    const R last_gap =
        sanitise(lesser(rate * (non_negative(config.snap_distance) * e_squared).value, R{1e12F}));
    const Mask<R> ramps = size_left < last_gap;
    if (!any(ramps)) {
        return eased;
    }
    const Mask<R> eases_first = size > last_gap;
    R ramp_time = seconds;
    if (any(ramps && eases_first)) {
        const R overrun = decay_exponent(safe_divide(lesser(size_left, last_gap), last_gap));
        ramp_time = select(eases_first, lesser(safe_divide(overrun, rate), seconds), seconds);
    }
    const R closed = only_if(eases_first, R{1.0F} - lesser(last_gap, size) / size);
    const GroundMotion<R> rest = approach(velocity + gap * closed, target, rate * last_gap * 0.5F, ramp_time);
    const GroundVec<R> before = target * (seconds - ramp_time) - gap * safe_divide(closed, rate);
    return select(ramps, GroundMotion<R>{rest.velocity, before + rest.displacement}, eased);
}

} // namespace detail::motion

/// Eases the ground velocity toward `target`, by `stop_half_life` when that is zero. The path is the same at
/// any tick rate.
[[nodiscard]] inline Motion accelerate(const ExponentialConfig& config, Vec3 velocity, Vec3 target,
                                       Duration dt, const Axes& axes) noexcept {
    using namespace detail;
    return motion::run_ground_law(axes, velocity, target, dt, [&](auto from, auto goal, Real seconds) {
        const Duration half_life = dot(goal, goal) > 0.0F ? config.half_life : config.stop_half_life;
        return motion::ease_toward(config, from, goal, motion::decay_rate(half_life), seconds);
    });
}

} // namespace FOOTWORK_ISA
} // namespace footwork
