// Character: the working copy that a step changes, and the changes of mode that it can go through.
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/character/events.hpp>
#include <footwork/character/state.hpp>
#include <footwork/motion/dash.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// A state being changed in place. Its velocity is held here, in the local frame, until `store`.
struct Character {
    const Config& config;
    State& state;
    Events& events;
    Flat<Real> ground;
    Real rise;
};

inline Character load(const Config& config, State& state, Events& events) noexcept {
    const Space velocity = to_local(config.axes, state.velocity);
    return {config, state, events, confine(config.axes, flat(velocity)), velocity.up};
}

inline void store(const Character& c) noexcept {
    c.state.velocity = to_world(c.config.axes, lift(c.ground, c.rise));
}

/// Knockback and the platform's velocity are kept as a Vec2.
inline Flat<Real> to_flat(Vec2 v) noexcept {
    return {tidy(v.y), tidy(v.x)};
}

inline Vec2 to_vec2(Flat<Real> v) noexcept {
    return {tidy(v.right).value, tidy(v.forward).value};
}

inline bool is_zero(Vec2 v) noexcept {
    return (__builtin_bit_cast(std::uint32_t, v.x) | __builtin_bit_cast(std::uint32_t, v.y)) == 0;
}

/// Whether knockback or a platform moves the character.
inline bool is_carried(const State& state) noexcept {
    return !is_zero(state.knockback) || !is_zero(state.platform);
}

/// Whether the character is airborne, riding, waiting to jump, under an effect, knocked back or carried.
inline bool has_rare_modes(const State& state) noexcept {
    const JumpState& jump = state.jump;
    const EffectState& effects = state.effects;
    const std::uint32_t timers = jump.coyote | jump.buffer | effects.slow | effects.root | effects.stun;
    return jump.airborne || jump.rising || jump.riding || timers != 0 || is_carried(state);
}

/// Without gravity the game is flat, and a character is always on the ground.
inline bool has_gravity(const Config& config) noexcept {
    return amount(config.air.gravity) > 0.0F;
}

/// The share of gravity that acts now.
inline Real weight(const Character& c) noexcept {
    return is_dashing(c.state.dash) && !c.config.dash.gravity ? 0.0F : 1.0F;
}

/// Both `step` and `step_all` form the top speed this way.
template <class R>
inline R top_speed(const Config& config, R speed_scale, R slow_share) noexcept {
    return lesser(greater(finite_or_zero(speed_scale), R{}), R{1000.0F}) * slow_share * config.walk.speed;
}

inline Real top_speed(const Config& config, const State& state) noexcept {
    return top_speed<Real>(config, state.speed_scale,
                           slow_share<Real>(state.effects.slow, state.effects.slow_factor));
}

/// Notes the floor that is being left, for the plain `step` to land on.
inline void note_takeoff(Character& c) noexcept {
    c.state.floor_height = height_of(c.config.axes, c.state.position);
    c.events.left_ground = true;
}

/// `coyote` is how long a jump will still work: some after walking off an edge, none after being launched.
inline void leave_ground(Character& c, Duration coyote) noexcept {
    lift_off(c.state.jump, to_timer(coyote));
    note_takeoff(c);
}

/// Stands on ground that moves at `surface_velocity`, and lands first if airborne.
inline void stand(Character& c, Space surface_velocity) noexcept {
    if (c.state.jump.airborne) {
        touch_down(c.state.jump);
        c.state.dash.air_dashes = 0;
        c.state.floor_height = 0;
        c.events.landed = true;
    }
    c.state.platform = to_vec2(confine(c.config.axes, flat(surface_velocity)));
    c.rise = tidy(surface_velocity.up);
    c.state.jump.riding = bits_of(c.rise) != 0;
}

inline bool may_dash(const Config& config, const State& state) noexcept {
    return can_dash(config.dash, state.dash) && !is_pinned(state.effects) &&
           (!state.jump.airborne || state.dash.air_dashes < config.dash.air_dashes);
}

/// Starts a dash that `may_dash` has allowed.
inline void begin_dash(Character& c, std::uint32_t bearing, Counts duration) noexcept {
    launch(c.config.dash, c.state.dash, bearing, magnitude(c.ground), duration);
    if (c.state.jump.airborne) {
        ++c.state.dash.air_dashes;
        c.rise = c.rise * weight(c);
    }
    c.events.dash_started = true;
}

inline void finish_dash(Character& c) noexcept {
    c.ground = finish(c.config.dash, c.state.dash, c.ground);
    c.events.dash_ended = true;
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
