// How long until something happens, as a `Drive::lasts`. A mode that ends its segment there acts at the same
// instant at any tick rate. Too early does no harm, since the mode is asked again; too late does.
#pragma once

#include <footwork/character/mode.hpp>
#include <footwork/character/queries.hpp>

namespace footwork::modes {
inline namespace FOOTWORK_ISA {

/// The sooner of two, where zero is no limit.
[[nodiscard]] constexpr Duration sooner_of(Duration a, Duration b) noexcept {
    return b > Duration{} && (a <= Duration{} || b < a) ? b : a;
}

/// Takes `time` off a timer, which stops at zero. For a mode's `advance`.
constexpr void count_down(Duration& left, Duration time) noexcept {
    left -= time < left ? time : left;
}

/// Whether a dash is running, or starts now unless a mode stops it.
[[nodiscard]] inline bool dash_is_due(const Moment& moment) noexcept {
    return is_dashing(moment.state) || (moment.dash_pressed && can_dash(moment.config, moment.state));
}

/// When a speed that goes to `goal` at `rate` has covered `distance`. Zero if it never does. A rate that is
/// not positive is at once.
[[nodiscard]] inline Duration time_to_reach(Strict distance, Strict speed, Strict goal,
                                            Strict rate) noexcept {
    speed = rate > 0 ? speed : goal;
    const Strict gain = goal > speed ? rate : -greater(rate, 0);
    const Strict square = speed * speed + 2 * gain * distance;
    const Strict arrival = square_root(square);
    if (square >= 0 && (goal > speed ? arrival <= goal : speed > 0 && arrival >= goal)) {
        return (speed > 0 ? 2 * distance / (speed + arrival) : (arrival - speed) / gain).duration();
    }
    const Strict ramp = (goal - speed) / gain;
    return goal > 0 ? (ramp + (distance - (speed + goal) / 2 * ramp) / goal).duration() : Duration{};
}

/// The soonest that the character comes down to a mark `height` below it, which rises at `mark_rise` against
/// the carrier. Zero if that cannot be before the apex, where a segment starts anyway.
[[nodiscard]] inline Duration time_to_drop(const Moment& moment, Strict height,
                                           Strict mark_rise = 0) noexcept {
    const Strict closing = mark_rise - moment.vertical_speed();
    if (const Drive& earlier = moment.earlier; is_grounded(moment.state) || earlier.vertical) {
        const Strict goal = mark_rise - dot(earlier.velocity, moment.config.axes.up);
        return time_to_reach(height, closing, goal, earlier.vertical_acceleration);
    }
    if (moment.vertical_speed() > 0 && (mark_rise <= 0 || height <= 0)) {
        return {};
    }
    // It leaves out the terminal speed, which a later mode may raise.
    const AirConfig& air = moment.config.air;
    const Strict gravity = Strict{air.gravity} * (moment.vertical_speed() > 0 ? 1 : air.fall_factor) *
                           moment.earlier.gravity_factor;
    return time_to_reach(height, closing, 1e12F, gravity);
}

} // namespace FOOTWORK_ISA
} // namespace footwork::modes
