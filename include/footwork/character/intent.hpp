// Reading an Input: sanitise it, bring it to the local frame, and find the presses.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/input.hpp>
#include <footwork/motion/wish.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

struct Intent {
    const Input& input;
    Wish<Real> wish{};
    /// Going to a target or along a path, and not there yet.
    bool seeking = false;
    /// What is left of the way there, and on a path how straight it is.
    Flat<Real> offset{};
    Real directness{};
};

inline bool has_target(const Config& config, MoveMode mode) noexcept {
    return !is_stick(mode) && config.target.enabled;
}

inline void read_target(Character& c, Intent& intent) noexcept {
    const Flat<Real> direction = unit(intent.wish.vector);
    intent.offset = direction * greater(tidy(intent.input.distance), 0.0F);
    intent.directness = intent.input.mode == MoveMode::path ? magnitude(intent.wish.vector) : 1.0F;

    // A target underfoot has no direction worth facing or dashing along.
    const bool distant = magnitude(intent.offset) > amount(c.config.target.tolerance);
    intent.wish = distant ? Wish<Real>{direction, true} : Wish<Real>{};
    c.state.memory.arrived = c.state.memory.arrived && !distant;
    intent.seeking = !c.state.memory.arrived;
}

inline std::uint8_t held_buttons(const Input& input) noexcept {
    return static_cast<std::uint8_t>((input.dash ? dash_button : 0U) | (input.jump ? jump_button : 0U));
}

inline Wish<Real> read_wish(const Axes& axes, const Input& input) noexcept {
    const std::uint32_t frame = input.mode == MoveMode::view ? mirror(axes, input.yaw.bits()) : 0;
    return read_wish<Real>(axes, input.move.x, input.move.y, frame);
}

/// A press starts its buffer, and the transitions act on that.
inline void find_presses(Character& c, const Input& input) noexcept {
    const unsigned pressed = held_buttons(input) & ~unsigned{c.state.memory.held};
    c.state.memory.held = held_buttons(input);
    if ((pressed & dash_button) != 0) {
        c.state.dash.buffer = buffered(c.config.dash.buffer);
    }
    if ((pressed & jump_button) != 0) {
        c.state.jump.buffer = buffered(c.config.jump.buffer);
    }
}

inline Intent read_input(Character& c, const Input& input) noexcept {
    Intent intent{input, read_wish(c.config.axes, input)};
    if (has_target(c.config, input.mode)) {
        read_target(c, intent);
    } else {
        c.state.memory.arrived = false;
    }
    find_presses(c, input);
    return intent;
}

/// The facing after turning for `time`. With no time, only a facing that turns at once moves.
inline Angle turned_body(const Config& config, const State& state, const Intent& intent,
                         Counts time) noexcept {
    if (state.effects.stun > 0) {
        return state.facing;
    }
    const Axes& axes = config.axes;
    const std::uint32_t facing = mirror(axes, state.facing.bits());
    Gaze<Real> gaze{mirror(axes, intent.input.yaw.bits()), mirror(axes, intent.input.aim.bits()), facing};
    if (follows_travel(config.facing, axes)) {
        if (is_dashing(state.dash)) {
            gaze.travel = state.dash.bearing;
        } else if (intent.wish.present) {
            gaze.travel = bearing_of(intent.wish.vector);
        }
    }
    return Angle::from_bits(mirror(axes, face(config.facing, axes, facing, gaze, time)));
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
