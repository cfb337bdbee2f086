// Transitions: the starts and ends of dashes and jumps, which happen between segments. Ends come first.
#pragma once

#include <footwork/character/detail/loop/character.hpp>
#include <footwork/character/detail/loop/intent.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// Starts a dash that `may_dash` has allowed.
inline void begin_dash(Character& c, std::uint32_t bearing, Counts duration) noexcept {
    motion::spend_charge(c.config.dash, c.state.dash);
    motion::start_running(c.config.dash, c.state.dash, bearing, magnitude(c.ground_velocity), duration);
    c.state.jump.launched = false;
    if (c.state.jump.airborne) {
        ++c.state.dash.air_dashes;
        c.vertical_speed = only_if(!dashes_level(c), c.vertical_speed);
    }
    c.events.dash_started = true;
}

inline void finish_dash(Character& c) noexcept {
    c.ground_velocity = motion::end_running_dash(c.config.dash, c.state.dash, c.ground_velocity);
    c.events.dash_ended = true;
}

/// Whether a running dash must end before its time.
inline bool is_cut_off(const State& state, const Input& input) noexcept {
    return motion::is_immobilised(state.effects) || input.cancel_dash ||
           (state.dash.kind == DashKind::held && !input.dash);
}

inline void end_dash_and_drop_presses(Character& c, const Input& input) noexcept {
    DashState& dash = c.state.dash;
    if (is_dashing(dash) && is_cut_off(c.state, input)) {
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
        stand_on(c, {});
    } else if (!c.state.jump.airborne) {
        if (vertical_part(with_up(c.ground_velocity, c.vertical_speed)) > 0.0F &&
            !c.state.surroundings.caught) {
            leave_ground(c, Duration{});
        } else {
            c.vertical_speed = Real{};
        }
    }
}

inline void start_pressed_dash(Character& c, const Intent& intent) noexcept {
    const Config& config = c.config;
    const Real distance = sanitise(intent.input.dash_distance);
    std::uint32_t bearing = confine(config.axes, yaw_to_bearing(config.axes, intent.input.aim));
    if (config.dash.direction == DashDirection::wish && distance <= 0.0F) {
        c.state.facing = facing_after(config, c.state, intent, 0);
        bearing = bearing_of(motion::choose_direction(config.axes, intent.wish, c.ground_velocity,
                                                      yaw_to_bearing(config.axes, c.state.facing),
                                                      config.dash.still_speed));
    }
    begin_dash(c, bearing, later(to_timer(config.dash.duration), 1));
    if (distance > 0.0F) {
        motion::stop_after(config.dash, c.state.dash, distance);
    } else if (config.dash.hold) {
        c.state.dash.kind = DashKind::held;
    }
}

inline void start_pressed_jump(Character& c) noexcept {
    const Surroundings& surroundings = c.state.surroundings;
    const bool waits = motion::is_immobilised(c.state.effects) || dashes_level(c) || surroundings.caught ||
                       surroundings.footing_unknown;
    const bool grounded = !c.state.jump.airborne;
    if (!waits && motion::try_jump(c.config.jump, c.state.jump, c.config.air.gravity, c.vertical_speed)) {
        c.events.jumped = true;
        if (grounded) {
            note_takeoff(c);
        }
    }
}

inline void apply_transitions(Character& c, const Intent& intent) noexcept {
    State& state = c.state;
    if ((state.dash.remaining | state.dash.buffer | state.jump.buffer) != 0) {
        end_dash_and_drop_presses(c, intent.input);
    }
    if (state.jump.airborne || magnitude(c.vertical_speed) > 0.0F) {
        find_footing(c);
    }
    if (state.dash.buffer > 0 && may_dash(c.config, state)) {
        start_pressed_dash(c, intent);
    }
    if (state.jump.buffer > 0) {
        start_pressed_jump(c);
    }
    if (state.jump.rising && !intent.input.jump) {
        c.vertical_speed = motion::release_jump(c.config.jump, state.jump, c.vertical_speed);
    }
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
