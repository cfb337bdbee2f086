// The Unreal-style law: friction turns the velocity toward the wish, and brakes without one. It is a rule
// for each tick, and depends on the tick rate by nature.
#pragma once

#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {

/// The defaults are those of Unreal's character, in metres.
struct UnrealConfig {
    /// At full stick, in units/s^2. Too low is sluggish; too high is instant.
    float acceleration = 20.48F;
    /// How fast the velocity swings toward the wish, per second. Too low skids through turns.
    float friction = 8;
    /// Braking uses `friction` times this. Too low slides; too high stops dead.
    float braking_factor = 2;
    /// Constant braking on top of that, in units/s^2. At zero, a stop has a long tail.
    float deceleration = 20.48F;
    /// Braking stops dead below this speed, in units/s. Too high shows as a jolt.
    float stop_speed = 0.1F;
    /// Multiplies the air control of a character who is slower than `air_boost_speed`, up to full control.
    /// At 1, a standing jump is hard to steer onto a ledge.
    float air_boost_factor = 2;
    /// In units/s. Too high boosts every jump.
    float air_boost_speed = 0.25F;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

/// Unreal brakes in sub-steps, of which this many fit in a second.
inline constexpr float sub_steps_per_second = 33;

/// Braking for a while takes away a share of the speed, and then a fixed amount.
template <class R>
struct Braking {
    R share{};
    R amount{};

    R operator()(R speed) const noexcept {
        return greater(speed - (speed * share + amount), R{});
    }

    /// The same braking, done twice.
    Braking doubled() const noexcept {
        return {share * (2.0F - share), amount * (2.0F - share)};
    }
};

/// Each sub-step takes (friction * speed + deceleration) * its time. They are of full length while two more
/// fit, and what is then left is halved if it is longer than one.
template <class R>
inline R brake_in_sub_steps(const UnrealConfig& config, R speed, R seconds) noexcept {
    const R friction = (non_negative(config.friction) * non_negative(config.braking_factor)).value;
    const R deceleration = non_negative(config.deceleration).value;
    const auto sub_step = [&](R sub_seconds) {
        return Braking<R>{lesser(friction * sub_seconds, R{1.0F}), deceleration * sub_seconds};
    };
    const R longest = 1 / sub_steps_per_second;
    if (!any(seconds > longest)) {
        return sub_step(seconds)(speed);
    }
    const Word<R> full = to_signed(clamp(seconds * sub_steps_per_second - 1.0F, R{}, R{1e9F}));
    // Runs of 1, 2, 4... sub-steps, by the bits of their count, so that a long tick costs 30 rounds at most.
    Braking<R> run = sub_step(longest);
    for (Word<R> count = full; any(count != 0U); count = count >> 1U) {
        speed = select((count & 1U) != 0U, run(speed), speed);
        run = run.doubled();
    }
    const R rest = greater(seconds - from_signed(full) * longest, R{});
    return select(rest > longest, sub_step(rest * 0.5F).doubled()(speed), sub_step(rest)(speed));
}

template <class R>
inline R boost_air_control(const UnrealConfig& config, R control, R speed) noexcept {
    const R boosted = lesser(control * non_negative(config.air_boost_factor).value, R{1.0F});
    return select(speed < non_negative(config.air_boost_speed).value, greater(control, boosted), control);
}

/// `tilt`, the stick's length, and `control` scale the acceleration. There is no friction or braking in the
/// air.
template <class R>
inline GroundMotion<R> unreal_tick(const UnrealConfig& config, GroundVec<R> velocity, GroundVec<R> target,
                                   R tilt, R control, Mask<R> airborne, R seconds) noexcept {
    const GroundVec<R> direction = unit(target);
    const R cap = magnitude(target);
    const R speed = magnitude(velocity);
    const R friction = non_negative(config.friction).value;
    const R over = cap * 1.004987562F; // The square root of 1.01.

    R braked = brake_in_sub_steps(config, speed, seconds);
    braked = only_if(braked > non_negative(config.stop_speed).value, braked);
    braked = select(dot(velocity, direction) > 0.0F, greater(braked, cap), braked);
    const GroundVec<R> slowed = velocity * safe_divide(lesser(braked, speed), speed);
    const GroundVec<R> swung =
        velocity + (direction * speed - velocity) * lesser(friction * seconds, R{1.0F});
    velocity = select(airborne, velocity, select(speed > over, slowed, swung));

    const R present = magnitude(velocity);
    const R share = tilt * select(airborne, boost_air_control(config, control, speed), control);
    velocity =
        velocity + direction * lesser(share * non_negative(config.acceleration).value * seconds, R{1e15F});
    return coast(limit_length(velocity, select(present > over, present, cap)), seconds);
}

inline Motion unreal_motion(const UnrealConfig& config, Vec3 velocity, Vec3 target, Real control,
                            bool airborne, Duration dt, const Axes& axes) noexcept {
    return run_ground_law(axes, velocity, target, dt, [&](auto from, auto goal, Real seconds) {
        return unreal_tick<Real>(config, from, goal, 1.0F, control, airborne, seconds);
    });
}

} // namespace detail::motion

/// One tick on the ground toward `target`, the wished velocity. The stick counts as fully pushed: for half a
/// stick, halve both the target and the config's `acceleration`.
[[nodiscard]] inline Motion accelerate(const UnrealConfig& config, Vec3 velocity, Vec3 target, Duration dt,
                                       const Axes& axes) noexcept {
    return detail::motion::unreal_motion(config, velocity, target, 1.0F, false, dt, axes);
}

/// One tick in the air, where nothing brakes and the acceleration is multiplied by `control` (Unreal's is
/// 0.05), boosted at low speed.
[[nodiscard]] inline Motion accelerate_in_air(const UnrealConfig& config, Vec3 velocity, Vec3 target,
                                              float control, Duration dt, const Axes& axes) noexcept {
    return detail::motion::unreal_motion(config, velocity, target, detail::non_negative(control), true, dt,
                                         axes);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
