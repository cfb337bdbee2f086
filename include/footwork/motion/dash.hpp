// The dash's state transitions: choose a direction, start, advance and end.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/axes.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/motion/dash_drive.hpp>
#include <footwork/motion/dash_state.hpp>
#include <footwork/motion/motion.hpp>
#include <footwork/motion/wish.hpp>

#include <cstdint>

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
namespace detail {

/// The direction chain: the wish, else the ground velocity, else the facing. Not normalised.
inline Flat<Real> choose_direction(const Axes& axes, const Wish<Real>& wish, Flat<Real> velocity,
                                   std::uint32_t facing, float still_speed) noexcept {
    if (wish.present) {
        return wish.vector;
    }
    if (magnitude(confine(axes, velocity)) > amount(still_speed)) {
        return confine(axes, velocity);
    }
    return direction_of<Real>(confine(axes, facing));
}

/// Starts a dash that has been allowed, and spends a charge.
inline void launch(const DashConfig& config, DashState& state, std::uint32_t bearing, Real ground_speed,
                   Counts duration) noexcept {
    const Real top_speed = amount(config.speed);
    state.debt = count_up(state.debt, to_timer(config.cooldown));
    state.buffer = 0;
    state.bearing = bearing;
    state.speed =
        (amount(config.acceleration) > 0.0F ? lesser(tidy(ground_speed), top_speed) : top_speed).value;
    state.remaining = duration;
    state.elapsed = 0;
    state.kind = DashKind::timed;
}

/// Shortens a dash that has just started so that it ends after `distance`, if it gets that far.
inline void stop_after(const DashConfig& config, DashState& state, Real distance) noexcept {
    const Real rate = amount(config.acceleration);
    state.remaining =
        counts_until(time_to_cover(distance, state.speed, amount(config.speed), rate), state.remaining);
    state.kind = DashKind::to_point;
    if (rate <= 0.0F) {
        // The time was rounded up to a whole count. A shade less speed makes up for it.
        state.speed = tidy(lesser(state.speed, distance / seconds_of(state.remaining))).value;
    }
}

/// Drives the running dash for `time`, which the caller keeps within what is left of it.
inline FlatGlide<Real> drive_dash(const DashConfig& config, DashState& state, std::uint32_t goal,
                                  Counts time) noexcept {
    Drive<Real> drive{state.bearing, tidy(state.speed)};
    const FlatGlide<Real> glide = drive_dash(
        config, drive, state.kind == DashKind::to_point ? state.bearing : goal, time, seconds_of(time));
    state.bearing = drive.bearing;
    state.speed = drive.speed.value;
    return glide;
}

/// Runs the timers down. Returns whether the dash's time has just run out.
inline bool tick(DashState& state, Counts time) noexcept {
    state.debt = count_down(state.debt, time);
    state.buffer = count_down(state.buffer, time);
    if (!is_dashing(state)) {
        return false;
    }
    state.remaining = count_down(state.remaining, time);
    state.elapsed = count_up(state.elapsed, time);
    return !is_dashing(state);
}

/// Ends the dash, and returns the ground velocity that it leaves.
inline Flat<Real> finish(const DashConfig& config, DashState& state, Flat<Real> velocity) noexcept {
    const Real factor = state.kind == DashKind::to_point ? Real{} : amount(config.end_speed_factor);
    state = {state.debt, state.buffer, 0, 0, 0, 0, state.air_dashes, DashKind::timed};
    return velocity * factor;
}

} // namespace detail

/// The unit vector that a dash takes: along the wish, else the ground velocity, else the facing. A velocity
/// under `still_speed`, in units/s, is rounding residue and does not count.
[[nodiscard]] inline Vec3 dash_direction(Vec3 wish, Vec3 velocity, Angle facing, const Axes& axes,
                                         float still_speed = DashConfig{}.still_speed) noexcept {
    using namespace detail;
    const Flat<Real> direction = choose_direction(axes, firm_wish(axes, wish), flat(to_local(axes, velocity)),
                                                  mirror(axes, facing.bits()), still_speed);
    return to_world(axes, lift(unit(direction), 0.0F));
}

/// Starts a dash that lasts `duration`. It is refused, and the state comes back unchanged with no cooldown
/// spent, unless `can_dash` holds, the duration is positive and `direction` points along the ground.
[[nodiscard]] inline DashState start_dash(const DashConfig& config, DashState state, Vec3 direction,
                                          Vec3 velocity, Duration duration, const Axes& axes) noexcept {
    using namespace detail;
    const Wish<Real> wish = wish_along(axes, direction);
    if (can_dash(config, state) && duration > Duration{} && wish.present) {
        launch(config, state, bearing_of(wish.vector), magnitude(flat(to_local(axes, velocity))),
               to_timer(duration));
    }
    return state;
}

/// The same, for the config's duration.
[[nodiscard]] inline DashState start_dash(const DashConfig& config, const DashState& state, Vec3 direction,
                                          Vec3 velocity, const Axes& axes) noexcept {
    return start_dash(config, state, direction, velocity, config.duration, axes);
}

/// Ends a running dash now, and multiplies the ground velocity by the end-speed factor.
[[nodiscard]] inline DashResult end_dash(const DashConfig& config, DashState state, Vec3 velocity,
                                         const Axes& axes) noexcept {
    using namespace detail;
    const Space local = to_local(axes, velocity);
    const bool ends = is_dashing(state);
    const Flat<Real> ground = ends ? finish(config, state, flat(local)) : flat(local);
    return {state, to_motion(axes, {ground, {}}, local.up), {}, ends};
}

/// Call every tick, dashing or not: it also runs the cooldown. A running dash drives at full power whatever
/// the length of `wish`, steers toward it, and ends when its time is up.
[[nodiscard]] inline DashResult advance_dash(const DashConfig& config, DashState state, Vec3 velocity,
                                             Vec3 wish, Duration dt, const Axes& axes) noexcept {
    using namespace detail;
    const Space local = to_local(axes, velocity);
    const Counts time = sooner(to_timer(dt), state.remaining);
    FlatGlide<Real> glide{flat(local), {}};
    if (time > 0) {
        const Wish<Real> toward = firm_wish(axes, wish);
        const bool steers = toward.present && !axes.side_on;
        glide = drive_dash(config, state, steers ? bearing_of(toward.vector) : state.bearing, time);
    }
    const bool ends = tick(state, to_timer(dt));
    if (ends) {
        glide.velocity = finish(config, state, glide.velocity);
    }
    return {state, to_motion(axes, glide, local.up),
            dt > Duration{} ? dt - Duration::from_counts(time) : Duration{}, ends};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
