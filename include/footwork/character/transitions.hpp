// The changes of mode that an input or an effect causes at the start of a segment. Ends come before starts.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/intent.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

inline void end_what_must_end(Character& c, const Input& input) noexcept {
    DashState& dash = c.state.dash;
    const bool pinned = is_pinned(c.state.effects);
    if (is_dashing(dash) && (pinned || input.cancel_dash || (dash.kind == DashKind::held && !input.dash))) {
        finish_dash(c);
    }
    // A held dash whose button is already up would cost a charge and go nowhere.
    if (c.state.effects.stun > 0 || input.cancel_dash || (c.config.dash.hold && !input.dash)) {
        dash.buffer = 0;
    }
    if (c.state.effects.stun > 0) {
        c.state.jump.buffer = 0;
    }
}

/// Makes the vertical speed and the footing agree, after the host or an impulse has changed one.
inline void find_footing(Character& c) noexcept {
    if (!has_gravity(c.config)) {
        stand(c, {});
    } else if (!c.state.jump.airborne && !c.state.jump.riding) {
        // On tilted axes a level velocity has a trace of rounding in its vertical part.
        if (c.rise > magnitude(c.ground) * level_slack) {
            leave_ground(c, Duration{});
        } else {
            c.rise = Real{};
        }
    }
}

inline void start_pressed_dash(Character& c, const Intent& intent) noexcept {
    const Config& config = c.config;
    const Real distance = tidy(intent.input.dash_distance);
    std::uint32_t bearing = confine(config.axes, mirror(config.axes, intent.input.aim.bits()));
    if (config.dash.direction == DashDirection::wish && distance <= 0.0F) {
        c.state.facing = turned_body(config, c.state, intent, 0);
        bearing =
            bearing_of(choose_direction(config.axes, intent.wish, c.ground,
                                        mirror(config.axes, c.state.facing.bits()), config.dash.still_speed));
    }
    begin_dash(c, bearing, later(to_timer(config.dash.duration), 1));
    if (distance > 0.0F) {
        stop_after(config.dash, c.state.dash, distance);
    } else if (config.dash.hold) {
        c.state.dash.kind = DashKind::held;
    }
}

inline void start_pressed_jump(Character& c) noexcept {
    const bool grounded = !c.state.jump.airborne;
    if (try_jump(c.config.jump, c.state.jump, c.config.air.gravity, c.rise)) {
        c.events.jumped = true;
        if (grounded) {
            note_takeoff(c);
        }
    }
}

inline void apply_transitions(Character& c, const Intent& intent) noexcept {
    State& state = c.state;
    if ((state.dash.remaining | state.dash.buffer | state.jump.buffer) != 0) {
        end_what_must_end(c, intent.input);
    }
    if (state.jump.airborne || magnitude(c.rise) > 0.0F) {
        find_footing(c);
    }
    if (state.dash.buffer > 0 && may_dash(c.config, state)) {
        start_pressed_dash(c, intent);
    }
    if (state.jump.buffer > 0 && !is_pinned(state.effects) && weight(c) > 0.0F) {
        start_pressed_jump(c);
    }
    if (state.jump.rising && !intent.input.jump) {
        c.rise = release_jump(c.config.jump, state.jump, c.rise);
    }
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
