// A short cut through the step loop, for a character who only walks on the level floor.
#pragma once

#include <footwork/character/detail/intent.hpp>
#include <footwork/character/step_result.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// Whether a press of dash can only wait, because no charge is back before the step ends.
inline bool press_only_waits(const DashConfig& config, const State& state, const Input& input,
                             Duration dt) noexcept {
    return state.dash.debt > count_up(motion::spare_charge_time(config), to_timer(dt)) && !config.hold &&
           !input.cancel_dash;
}

/// Whether the step is one segment of walking on the ground, with nothing else going on. Most are. `velocity`
/// is the state's, in the local frame.
FOOTWORK_INLINE bool only_walks(const Config& config, const State& state, const Input& input,
                                LocalVec3 velocity, Duration dt) noexcept {
    const unsigned presses = held_buttons(input) & ~unsigned{state.memory.held};
    const std::uint32_t waiting = (presses & jump_button) | state.memory.pending | state.effects.slow;
    return dt > Duration{} && waiting == 0 && input.mode <= MoveMode::world && !is_busy(state) &&
           ((presses | state.dash.buffer) == 0 || press_only_waits(config.dash, state, input, dt)) &&
           magnitude(velocity.up) <= 0.0F && !motion::turns_before_moving(config.facing, config.axes);
}

/// Writes what a walk changes once more, 16 bytes at a time, and the compiler drops the first writes. A game
/// copies the state in such pieces next, and a processor stalls on reading as one what was written as
/// several.
inline void rewrite_in_quads([[maybe_unused]] State& state) noexcept {
#if defined(FOOTWORK_PACKS)
    const Position p = state.position;
    const Vec3 v = state.velocity;
    const DashState dash = state.dash;
    store_quad(&state, offsetof(State, position.x), quad_of(p.x, p.y));
    store_quad(&state, offsetof(State, position.z),
               __builtin_shufflevector(quad_of(p.z, p.z), Quad{v.x, v.y}, 0, 1, 4, 5));
    store_quad(&state, offsetof(State, velocity.z),
               quad_of(v.z, state.facing, state.speed_scale, state.memory));
    store_quad(&state, offsetof(State, dash), quad_of(dash.debt, dash.buffer, dash.bearing, dash.speed));
#endif
}

/// Changes all of `next`, which is `state` or a copy, that a walk changes but its position. Returns how far
/// it goes.
inline GroundVec<Real> walk_in_place(const Config& config, const State& state, const Input& input,
                                     GroundVec<Real> velocity, Counts time, State& next) noexcept {
    const Intent intent{input, wish_of(config.axes, input)};
    next.facing = facing_after(config, state, intent, time);
    const bool pressed = input.dash && (state.memory.held & dash_button) == 0;
    next.dash.buffer =
        count_down(pressed ? motion::buffer_time(config.dash.buffer) : state.dash.buffer, time);
    next.memory.held = held_buttons(input);
    next.memory.arrived = false;
    next.dash.debt = count_down(state.dash.debt, time);

    velocity = confine(config.axes, velocity);
    const Real top = top_speed<Real>(config.walk.speed, state.speed_scale, 1.0F);
    const motion::GroundMotion<Real> ground =
        motion::walk(config.walk, velocity, intent.wish, top, {}, seconds_of(time));
    next.velocity = to_world(config.axes, with_up(ground.velocity, {}));
    return ground.displacement;
}

/// What the loop makes of the state when `only_walks` holds, without the loop and the questions.
FOOTWORK_FLATTEN FOOTWORK_NOINLINE State walked(const Config& config, const State& state, const Input& input,
                                                Real forward_speed, Real right_speed, Counts time) noexcept {
    State next = state;
    const GroundVec<Real> displacement =
        walk_in_place(config, state, input, {forward_speed, right_speed}, time, next);
    next.position = state.position + to_world(config.axes, with_up(displacement, {}));
    rewrite_in_quads(next);
    return next;
}

/// The result of a walk that ends in `next()`, which builds the state in place: a copy costs a tenth of a
/// step. It is inlined into the game, so that a displacement or a contact that nobody reads is never worked
/// out.
template <class Next>
FOOTWORK_INLINE StepResult walk_result(const Config& config, const State& state, const Next& next) noexcept {
    StepResult result{next(), blank<Vec3>(), blank<Events>(), blank<Contact>()};
    result.displacement = result.state.position - state.position;
    result.contact.grounded = true;
    result.contact.ground_normal = to_world(config.axes, {0.0F, 0.0F, 1.0F});
    result.contact.velocity = result.state.velocity;
    return result;
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
