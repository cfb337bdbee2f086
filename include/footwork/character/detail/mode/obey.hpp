// What a Drive does to a character.
#pragma once

#include <footwork/character/detail/loop/segment.hpp>
#include <footwork/character/detail/worlds/respond.hpp>
#include <footwork/character/mode.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// The parts of a Drive that last through a segment, sanitised and in the local frame.
struct Orders {
    bool ground = false;
    bool vertical = false;
    LocalVec3 goal{};
    /// 0 is at once.
    Real ground_rate{};
    Real vertical_rate{};
};

/// A caught character is moved by no mode, and a rooted or stunned one only by those that say so.
inline bool obeys(const Character& c, const Drive& drive) noexcept {
    return !c.state.surroundings.caught && (drive.through_stun || !motion::is_immobilised(c.state.effects));
}

inline Orders orders_of(const Character& c, const Drive& drive) noexcept {
    if (!(drive.ground || drive.vertical) || !obeys(c, drive)) {
        return {};
    }
    const LocalVec3 holder_against_carrier =
        drive.holds ? to_local(c.config.axes, drive.holder_velocity) - carrier_velocity(c) : LocalVec3{};
    const LocalVec3 goal = sanitise(to_local(c.config.axes, drive.velocity) + holder_against_carrier);
    const bool own_rate = magnitude(finite_or_zero(Real{drive.vertical_acceleration})) > 0.0F;
    return {drive.ground, drive.vertical && has_gravity(c.config),
            with_up(confine(c.config.axes, ground_part(goal)), vertical_part(goal)),
            non_negative(drive.acceleration),
            non_negative(own_rate ? drive.vertical_acceleration : drive.acceleration)};
}

inline void add_impulse(Character& c, const Drive& drive, const Input& input) noexcept {
    const LocalVec3 change = to_local(c.config.axes, drive.impulse);
    c.ground_velocity = sanitise(c.ground_velocity + confine(c.config.axes, ground_part(change)));
    if (!has_gravity(c.config)) {
        return;
    }
    add_vertical_impulse(c, change);
    if (drive.counts_as_jump) {
        c.events.jumped = true;
        c.state.jump.rising = c.state.jump.airborne;
        if (!input.jump) {
            c.vertical_speed = motion::release_jump(c.config.jump, c.state.jump, c.vertical_speed);
        }
    }
}

/// Makes the holder the carrier of a character in the air. The level floor has no carrier that rises, so
/// there that part stays in the character's own velocity.
inline void take_hold(Character& c, const Drive& drive, bool on_level_floor) noexcept {
    const LocalVec3 before = carrier_velocity(c);
    const LocalVec3 holder = to_local(c.config.axes, drive.holder_velocity);
    set_carrier(c, with_up(ground_part(holder), only_if(!on_level_floor, holder.up)));
    c.state.carrier.turn_rate = 0;
    const LocalVec3 change = before - carrier_velocity(c);
    c.ground_velocity = sanitise(c.ground_velocity + ground_part(change));
    c.vertical_speed = sanitise(c.vertical_speed + change.up);
}

/// A move that takes no time, and leaves the velocity alone unless it lands.
template <class World>
inline void shift(Character& c, World& world, LocalVec3 offset) {
    const GroundVec<Real> velocity = c.ground_velocity;
    const Real vertical_speed = c.vertical_speed;
    const bool vertical = magnitude(offset.up) > 0.0F;
    if (vertical) {
        c.vertical_speed = offset.up; // A world goes by its sign to tell a rise from a fall.
    }
    world.move(c, {offset, seconds_of(1), c.vertical_speed});
    c.ground_velocity = velocity;
    if (vertical && c.state.jump.airborne) {
        c.vertical_speed = vertical_speed;
    }
}

/// What happens at the instant that driven parts take over.
inline void take_over(Character& c, const Orders& orders) noexcept {
    if (orders.vertical) {
        // A drive's rate may be huge. With what is left of a tiny speed, its ramp would then turn denormal.
        c.vertical_speed = finite_or_zero(c.vertical_speed);
        c.state.jump.rising = false;
        if (c.state.jump.airborne && orders.vertical_rate <= 0.0F) {
            c.vertical_speed = orders.goal.up;
        }
    }
    if (orders.ground && orders.vertical && is_on_steep_face(c.config, c.state)) {
        c.state.knockback = {}; // It is a slide, which is part of the fall that the drive replaces.
    }
    if (orders.ground) {
        c.state.jump.launched = false;
        c.ground_velocity = select(orders.ground_rate > 0.0F, c.ground_velocity, ground_part(orders.goal));
    }
}

/// A factor is never quite zero, because to the laws no acceleration means at once, and no gravity a flat
/// game.
inline void scale_setting(float& setting, Real factor) noexcept {
    const Real value = non_negative(setting);
    setting = only_if(value > 0.0F, greater(value * factor, 1e-8F)).value;
}

/// Grip is a change of settings, so that no law needs to know of it. The instant laws need full grip.
inline void scale_grip(WalkConfig& walk, Real grip) noexcept {
    float* const rates[] = {&walk.acceleration,        &walk.deceleration,           &walk.quake.acceleration,
                            &walk.quake.friction,      &walk.quake.air_acceleration, &walk.unreal.friction,
                            &walk.unreal.acceleration, &walk.unreal.deceleration};
    for (float* rate : rates) {
        scale_setting(*rate, grip);
    }
    const double divisor = widen(greater(grip, 1e-8F));
    walk.exponential.half_life = walk.exponential.half_life / divisor;
    walk.exponential.stop_half_life = walk.exponential.stop_half_life / divisor;
    if (grip < 1.0F && (walk.law == Law::instant || walk.law == Law::instant_start)) {
        walk.law = Law::accelerate;
    }
}

/// Turns the character's settings into those of one segment.
inline void apply_factors(Config& config, const Drive& drive, const Orders& orders) noexcept {
    if (!same_bits(drive.grip, 1.0F)) {
        scale_grip(config.walk, non_negative(drive.grip));
    }
    if (!same_bits(drive.speed_factor, 1.0F)) {
        const Real speed = non_negative(config.walk.speed) * non_negative(drive.speed_factor);
        config.walk.speed = non_negative(speed.value).value;
    }
    if (orders.vertical) {
        // The response to a landing or a slope reckons with what has really been pulling.
        config.air.gravity = greater(orders.vertical_rate, 1e-8F).value;
        config.air.fall_factor = 1;
    } else if (!same_bits(drive.gravity_factor, 1.0F)) {
        scale_setting(config.air.gravity, non_negative(drive.gravity_factor));
    }
}

/// A driven part, vertical or along the ground. A rate of 0 is at once.
template <class V>
inline motion::MotionOf<V> driven(V velocity, V goal, Real rate, Real seconds) noexcept {
    return rate > 0.0F ? motion::approach(velocity, goal, rate, seconds) : motion::coast(goal, seconds);
}

/// Time until a driven flight turns round or lands, or `limit` if neither comes sooner.
template <class World>
inline Counts time_driven_in_air(const Character& c, const Orders& orders, World& world, Counts limit) {
    if (c.vertical_speed * orders.goal.up < 0.0F) {
        limit = counts_until(safe_divide(magnitude(c.vertical_speed), orders.vertical_rate), limit);
    }
    const Real seconds = seconds_of(limit);
    const Real risen = driven(c.vertical_speed, orders.goal.up, orders.vertical_rate, seconds).displacement;
    if (c.vertical_speed > 0.0F || risen >= 0.0F) {
        return limit;
    }
    const Real drop =
        world.drop_to_ground(c, with_up(ground_part(relative_velocity(c)) * seconds, risen), seconds);
    const Real last_speed = greater(-orders.goal.up, 0.0F);
    return drop < 0.0F
               ? limit
               : counts_until(
                     motion::time_to_cover(drop, -c.vertical_speed, last_speed, orders.vertical_rate), limit);
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
