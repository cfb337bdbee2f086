// The dash's state transitions:
//
//     ready --start_dash--> dashing --time is up, or end_dash--> cooling down --cooldown is over--> ready
//
//     while dashing:   velocity = heading * speed
//     at the end:      velocity' = velocity * end_speed_factor
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/motion/dash_state.hpp>
#include <footwork/motion/detail/dash_changes.hpp>
#include <footwork/motion/integrate.hpp>
#include <footwork/motion/wish.hpp>

namespace footwork {

struct DashResult {
    DashState state{};
    /// The motion while the dash ran. With no dash running, the velocity is as given and nothing is
    /// displaced.
    Motion motion{};
    /// The part of dt that the dash did not use. Walk for this long, and no tick rate changes the path.
    Duration leftover{};
    bool ended = false;
};

inline namespace FOOTWORK_ISA {

/// Starts a dash that lasts `duration`. It is refused, and the state comes back unchanged with no cooldown
/// spent, unless `can_dash` holds, the duration is positive and `direction` points along the ground.
[[nodiscard]] inline DashState start_dash(const DashConfig& config, DashState state, Vec3 direction,
                                          Vec3 velocity, Duration duration, const Axes& axes) noexcept {
    using namespace detail;
    const motion::Wish<Real> heading = motion::wish_along(axes, direction);
    const Real ground_speed = magnitude(ground_part(to_local(axes, velocity)));
    if (can_dash(config, state) && duration > Duration{} && heading.present) {
        motion::spend_charge(config, state);
        motion::start_running(config, state, bearing_of(heading.vector), ground_speed, to_timer(duration));
    }
    return state;
}

/// The same, for the config's duration.
[[nodiscard]] inline DashState start_dash(const DashConfig& config, const DashState& state, Vec3 direction,
                                          Vec3 velocity, const Axes& axes) noexcept {
    return start_dash(config, state, direction, velocity, config.duration, axes);
}

/// Call every tick, dashing or not: it also runs the cooldown. A running dash goes at full speed whatever
/// the length of `wish`, steers toward it, and ends when its time is up.
[[nodiscard]] inline DashResult advance_dash(const DashConfig& config, DashState state, Vec3 velocity,
                                             Vec3 wish, Duration dt, const Axes& axes) noexcept {
    using namespace detail;
    const LocalVec3 local = to_local(axes, velocity);
    const Counts time = sooner(to_timer(dt), state.remaining);
    motion::GroundMotion<Real> moved{ground_part(local), {}};
    if (time > 0) {
        const motion::Wish<Real> toward = motion::wish_or_none(axes, wish);
        const bool steers = toward.present && !axes.side_on;
        moved = motion::move_dash(config, state, steers ? bearing_of(toward.vector) : state.bearing, time);
    }
    const bool ends = motion::run_timers(config, state, to_timer(dt));
    if (ends) {
        moved.velocity = motion::end_running_dash(config, state, moved.velocity);
    }
    return {state, motion::to_motion(axes, moved, local.up),
            dt > Duration{} ? dt - Duration::from_counts(time) : Duration{}, ends};
}

/// Ends a running dash now, and multiplies the ground velocity by the end-speed factor.
[[nodiscard]] inline DashResult end_dash(const DashConfig& config, DashState state, Vec3 velocity,
                                         const Axes& axes) noexcept {
    using namespace detail;
    const LocalVec3 local = to_local(axes, velocity);
    const bool ends = is_dashing(state);
    const GroundVec<Real> ground =
        ends ? motion::end_running_dash(config, state, ground_part(local)) : ground_part(local);
    return {state, motion::to_motion(axes, {ground, {}}, local.up), {}, ends};
}

/// The unit vector that a dash takes: along the wish, else the ground velocity, else the facing. A velocity
/// under `still_speed`, in units/s, is rounding residue and does not count.
[[nodiscard]] inline Vec3 dash_direction(Vec3 wish, Vec3 velocity, Angle facing, const Axes& axes,
                                         float still_speed = DashConfig{}.still_speed) noexcept {
    using namespace detail;
    const GroundVec<Real> direction = motion::choose_direction(axes, motion::wish_or_none(axes, wish),
                                                               ground_part(to_local(axes, velocity)),
                                                               yaw_to_bearing(axes, facing), still_speed);
    return to_world(axes, with_up(unit(direction), 0.0F));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
