// Jumping, and the forgiveness that makes it feel fair.
#pragma once

#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/integrate.hpp>

#include <cstdint>

namespace footwork {

struct JumpConfig {
    /// How high a held jump rises, in units. 0 turns jumping off.
    float height = 1.2F;
    /// Letting go on the way up multiplies the upward speed by this. At 1 every jump is full; at 0 it stops
    /// as if at a ceiling.
    float release_factor = 0.5F;
    /// How many more jumps are allowed before landing.
    int air_jumps = 0;
    /// How long after walking off an edge a jump still works. Too short feels like dropped input; too long
    /// shows as jumping off air.
    Duration coyote_time = Duration::from_milliseconds(100);
    /// How long a press waits for the ground. Too short drops taps; too long jumps by surprise.
    Duration buffer = Duration::from_milliseconds(100);
};

/// On the ground by default.
struct JumpState {
    bool airborne = false;
    /// In a jump that letting go would cut short.
    bool rising = false;
    /// In the flight of a `launch`.
    bool launched = false;
    std::uint8_t air_jumps = 0;
    std::uint32_t coyote = 0;
    std::uint32_t buffer = 0;
};

/// What the host knows at the start of a tick.
struct JumpInput {
    bool pressed = false;
    bool held = false;
    bool grounded = false;
};

struct JumpResult {
    JumpState state{};
    Vec3 velocity{};
    bool jumped = false;
};

inline namespace FOOTWORK_ISA {

/// The takeoff speed that rises `height` under `gravity`.
[[nodiscard]] inline float jump_speed(float height, float gravity) noexcept {
    return detail::square_root(detail::non_negative(height) * detail::non_negative(gravity) * 2.0F).value;
}

namespace detail::motion {

/// Even with no buffer, a press must live long enough to be seen once.
inline Counts buffer_time(Duration buffer) noexcept {
    return later(to_timer(buffer), 1);
}

inline void touch_down(JumpState& state) noexcept {
    const Counts buffer = state.buffer;
    state = JumpState{};
    state.buffer = buffer;
}

inline void take_off(JumpState& state, Counts coyote) noexcept {
    state.airborne = true;
    state.rising = false;
    state.coyote = coyote;
}

/// Jumps if it is allowed to, and sets `vertical_speed`.
inline bool try_jump(const JumpConfig& config, JumpState& state, Real gravity,
                     Real& vertical_speed) noexcept {
    const Real speed = jump_speed(config.height, gravity.value);
    const bool has_footing = !state.airborne || state.coyote > 0;
    if (speed <= 0.0F || !(has_footing || state.air_jumps < config.air_jumps)) {
        return false;
    }
    // An air jump adds nothing to a flight that is already faster, so letting go takes nothing either.
    const bool lifts = has_footing || vertical_speed < speed;
    if (has_footing) {
        // The first moments of a fall take none away.
        vertical_speed = speed + greater(vertical_speed, 0.0F);
    } else {
        vertical_speed = greater(vertical_speed, speed);
        ++state.air_jumps;
    }
    take_off(state, 0);
    state.rising = lifts;
    state.buffer = 0;
    return true;
}

/// Returns the upward speed after the button is let go.
inline Real release_jump(const JumpConfig& config, JumpState& state, Real vertical_speed) noexcept {
    state.rising = false;
    return vertical_speed > 0.0F ? vertical_speed * non_negative(config.release_factor) : vertical_speed;
}

inline void run_timers(JumpState& state, Counts time) noexcept {
    state.coyote = count_down(state.coyote, time);
    state.buffer = count_down(state.buffer, time);
}

/// Calls `visit` on each field in turn, with that field of every state given. The wire format has this order.
template <class Visit, class... JumpStates>
inline void for_each_jump_field(Visit&& visit, JumpStates&... s) {
    visit(s.airborne...);
    visit(s.rising...);
    visit(s.launched...);
    visit(s.air_jumps...);
    visit(s.coyote...);
    visit(s.buffer...);
}

} // namespace detail::motion

[[nodiscard]] inline bool operator==(const JumpState& a, const JumpState& b) noexcept {
    detail::Comparison comparison{};
    detail::motion::for_each_jump_field(comparison, a, b);
    return comparison.equal;
}

[[nodiscard]] inline bool operator!=(const JumpState& a, const JumpState& b) noexcept {
    return !(a == b);
}

/// Call at the start of every tick, then move with `fall`. `grounded` is ignored while a jump still rises,
/// because many hosts report the ground for a tick after takeoff. A dt that is not positive changes nothing.
[[nodiscard]] inline JumpResult advance_jump(const JumpConfig& config, JumpState state, Vec3 velocity,
                                             JumpInput input, float gravity, Duration dt,
                                             const Axes& axes) noexcept {
    using namespace detail;
    LocalVec3 local = to_local(axes, velocity);
    if (dt <= Duration{}) {
        return {state, to_world(axes, local), false};
    }
    if (input.grounded && state.airborne && local.up <= 0.0F) {
        motion::touch_down(state);
    } else if (!input.grounded && !state.airborne) {
        motion::take_off(state, to_timer(config.coyote_time));
    }
    if (input.pressed) {
        state.buffer = motion::buffer_time(config.buffer);
    }
    const bool jumped = state.buffer > 0 && motion::try_jump(config, state, gravity, local.up);
    if (state.rising && !input.held) {
        local.up = motion::release_jump(config, state, local.up);
    }
    motion::run_timers(state, to_timer(dt));
    return {state, to_world(axes, local), jumped};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
