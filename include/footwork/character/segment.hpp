// A segment is a part of a step in which no mode changes, so that each law has a closed form over it.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/intent.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

template <class R>
inline Mask<R> passes_apex(const Config& config, R rise, R weight, R h) noexcept {
    return rise > 0.0F && rise < weight * amount(config.air.gravity).value * h;
}

/// Time until the apex or the landing, or `limit` if neither comes sooner.
template <class World>
inline Counts time_in_air(const Character& c, World& world, Counts limit) {
    const AirConfig& air = c.config.air;
    const Real h = seconds_of(limit);
    if (c.rise > 0.0F) {
        return passes_apex(c.config, c.rise, weight(c), h) ? counts_until(c.rise / amount(air.gravity), limit)
                                                           : limit;
    }
    const Flat<Real> drift = c.ground + to_flat(c.state.knockback) + to_flat(c.state.platform);
    const Real drop = world.drop_to_ground(c, lift(drift * h, fly(air, c.rise, weight(c), h).displacement));
    return drop < 0.0F ? limit : counts_until(time_to_fall(air, c.rise, weight(c), drop), limit);
}

/// Time until something changes by itself, or `limit`. At least one count. Buffers and coyote time need no
/// split: they only matter at a press, a landing or a returning charge, and a segment starts at each of
/// those.
template <class World>
inline Counts segment_length(const Character& c, World& world, Counts limit) {
    const DashState& dash = c.state.dash;
    if (is_dashing(dash)) {
        limit = sooner(limit, dash.remaining);
    }
    if (dash.buffer > 0 && dash.debt > dash_credit(c.config.dash)) {
        limit = sooner(limit, dash.debt - dash_credit(c.config.dash));
    }
    if ((c.state.effects.slow | c.state.effects.root | c.state.effects.stun) != 0) {
        limit = next_expiry(c.state.effects, limit);
    }
    return c.state.jump.airborne ? time_in_air(c, world, limit) : limit;
}

template <class R>
inline Grip<R> grip_of(const AirConfig& air, Mask<R> airborne) noexcept {
    if (!any(airborne)) {
        return {};
    }
    return {airborne, select(airborne, R{air.control}, R{1.0F}), select(airborne, R{air.braking}, R{1.0F})};
}

/// Where a running dash wants to go: its own bearing when nothing steers it.
template <class R>
inline Word<R> dash_goal(const Config& config, Word<R> bearing, const Wish<R>& wish, Word<R> aim) noexcept {
    if (config.axes.side_on || config.dash.turn_rate == TurnRate{}) {
        return bearing;
    }
    if (config.dash.direction == DashDirection::aim) {
        return aim;
    }
    return select(wish.present, bearing_of(wish.vector), bearing);
}

/// Every law but the instant ones goes to a target by `walk.acceleration` and `walk.deceleration`.
inline Pace pace_of(const Config& config, const State& state) noexcept {
    const WalkConfig& walk = config.walk;
    const Real control = grip_of<Real>(config.air, state.jump.airborne).control;
    const bool starts_at_once =
        control >= 1.0F && (walk.law == Law::instant || walk.law == Law::instant_start);
    const bool stops_at_once = starts_at_once && walk.law == Law::instant;
    // A character with no friction has to brake with its feet.
    const Real deceleration = amount(walk.deceleration) > 0.0F ? walk.deceleration : walk.acceleration;
    return {top_speed(config, state).value, only_if(!starts_at_once, control * walk.acceleration).value,
            only_if(!stops_at_once, control * deceleration).value};
}

inline FlatGlide<Real> go_to_target(Character& c, Intent& intent, Real h) noexcept {
    const Pace pace = pace_of(c.config, c.state);
    const Seek seek = intent.input.mode == MoveMode::path
                          ? seek_along(pace, c.ground, intent.offset, intent.directness, h)
                          : seek_offset(pace, c.ground, intent.offset, amount(c.config.target.tolerance), h);
    // While something pushes, the character has caught up with its target but is not at rest on it.
    if (seek.arrived && !is_carried(c.state)) {
        c.state.memory.arrived = true;
        c.events.arrived = true;
        intent.seeking = false;
    }
    return seek.glide;
}

/// The character's own motion along the ground, in order of precedence.
inline FlatGlide<Real> own_motion(Character& c, Intent& intent, Counts time, Real h) noexcept {
    const Config& config = c.config;
    State& state = c.state;
    if (is_pinned(state.effects)) {
        return {};
    }
    if (is_dashing(state.dash)) {
        const std::uint32_t aim = mirror(config.axes, intent.input.aim.bits());
        return drive_dash(config.dash, state.dash, dash_goal(config, state.dash.bearing, intent.wish, aim),
                          time);
    }
    const Grip<Real> grip = grip_of<Real>(config.air, state.jump.airborne);
    if (intent.seeking && grip.control > 0.0F) {
        return go_to_target(c, intent, h);
    }
    return walk(config.walk, c.ground, intent.wish, top_speed(config, state), grip, h);
}

/// How far knockback and the platform carry the character.
inline Flat<Real> carried(Character& c, Real h) noexcept {
    const FlatGlide<Real> knockback = fade(c.config.knockback, to_flat(c.state.knockback), h);
    c.state.knockback = to_vec2(knockback.velocity);
    return knockback.displacement + to_flat(c.state.platform) * h;
}

/// Integrates every law over the segment, and returns the displacement that they ask for.
inline Space travel(Character& c, Intent& intent, Counts time) noexcept {
    const Real h = seconds_of(time);
    FlatGlide<Real> ground = own_motion(c, intent, time, h);
    c.ground = ground.velocity;
    c.state.facing = turned_body(c.config, c.state, intent, time);
    if (is_carried(c.state)) {
        ground.displacement = ground.displacement + carried(c, h);
    }
    if (intent.seeking) {
        intent.offset = tidy(intent.offset -
                             ground.displacement * ratio(Real{1.0F}, greater(intent.directness, least_wish)));
    } else if (c.state.memory.arrived) {
        intent.wish = {};
    }
    const Glide<Real> vertical =
        c.state.jump.airborne ? fly(c.config.air, c.rise, weight(c), h) : coast(c.rise, h);
    c.rise = vertical.velocity;
    return lift(ground.displacement, vertical.displacement);
}

inline void advance_timers(Character& c, Counts time) noexcept {
    if (tick(c.state.dash, time)) {
        finish_dash(c);
    }
    if ((c.state.jump.coyote | c.state.jump.buffer) != 0) {
        tick(c.state.jump, time);
    }
    if ((c.state.effects.slow | c.state.effects.root | c.state.effects.stun) != 0) {
        tick(c.state.effects, time);
    }
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
