// Reading a pack of characters out of their States and Inputs, and telling who makes a transition in this
// step.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/input.hpp>
#include <footwork/detail/pack.hpp>
#include <footwork/detail/rows.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

// The rows of a State and of an Input, and the four words of each.
inline constexpr std::size_t velocity_row = 24; // x, y, z, facing
inline constexpr std::size_t timer_row = 40;    // speed scale, memory, dash debt, dash buffer
inline constexpr std::size_t dash_row = 56;     // bearing, speed, remaining, elapsed
inline constexpr std::size_t air_row = 72;      // air dashes and dash kind, jump flags, coyote, jump buffer
inline constexpr std::size_t effect_row = 88;   // slow, slow factor, root, stun
inline constexpr std::size_t carry_row = 104;   // knockback, platform
inline constexpr std::size_t stick_row = 0;     // x, y, yaw, buttons and mode
inline constexpr std::size_t aim_row = 12;      // buttons and mode, aim, distance, dash distance
static_assert(offsetof(State, velocity) == velocity_row && offsetof(State, speed_scale) == timer_row &&
              offsetof(State, dash.bearing) == dash_row && offsetof(State, dash.air_dashes) == air_row &&
              offsetof(State, effects) == effect_row && offsetof(State, knockback) == carry_row &&
              offsetof(Input, dash) == aim_row);

/// The `lane_bits` of those who dash or have a rare mode, a slow aside. It runs on the integer units, which
/// the laws leave idle.
inline unsigned busy_lanes(const State* states) noexcept {
    return nonzero_lanes<dash_row + 8, air_row, air_row + 8, effect_row + 8, carry_row, carry_row + 8>(
        states);
}

inline bool any_slowed(const State* states) noexcept {
    Counts seen = 0;
    FOOTWORK_UNROLL
    for (unsigned lane = 0; lane < lanes; ++lane) {
        seen |= states[lane].effects.slow;
    }
    return seen != 0;
}

/// Byte number `index` of each word, in place.
inline PackWord byte_of(PackWord word, unsigned index) noexcept {
    return word & (0xFFU << (8 * index));
}

/// The buttons that are down, as `StepMemory::held` keeps them.
inline PackWord held_buttons(PackWord buttons) noexcept {
    return (buttons | buttons >> 7U) & (dash_button | jump_button);
}

/// Whose timer runs out within `time`. One at zero wraps round to the largest count, and so does not.
inline PackMask runs_out(PackWord timer, Counts time) noexcept {
    return timer - 1U < time;
}

/// Reads the timer row, with the buffer started for those who press dash.
inline Row load_timers(const State* states, PackWord buttons, Counts buffer) noexcept {
    const Row row = load_row(states, timer_row);
    const PackMask idle = (buttons & ~row.b & dash_button) == PackWord{};
    return {row.a, row.b, row.c, select(idle, row.d, PackWord{buffer})};
}

/// Who presses jump, has a target or an event to report, or may start a dash. `due` is the most dash debt at
/// which a buffered press could fire in this step.
inline PackMask find_eventful(const Row& timers, PackWord buttons, Counts due) noexcept {
    const PackWord jump_press = held_buttons(buttons) & ~timers.b & jump_button;
    const PackWord cancel_or_target = buttons & 0xFEFF0000U;
    const PackWord pending_or_arrived = timers.b & 0xFF00FF00U;
    return (jump_press | cancel_or_target | pending_or_arrived) != PackWord{} ||
           !(timers.d == PackWord{} || timers.c > due);
}

struct Slows {
    /// Of top speed, during the step.
    Pack share{};
    /// After the step.
    PackWord left{};
    PackMask ends{};
};

inline Slows load_slows(const State* states, Counts time) noexcept {
    const Row effects = load_row(states, effect_row);
    return {slow_share(effects.a, from_bits(effects.b)), count_down(effects.a, time),
            runs_out(effects.a, time)};
}

inline void store_slows(State* states, const PackWord& left) noexcept {
    FOOTWORK_UNROLL
    for (unsigned lane = 0; lane < lanes; ++lane) {
        states[lane].effects.slow = lane_of(left, lane);
    }
}

/// The other modes, whose rows are zero for someone who just walks or dashes on the ground.
struct RareModes {
    PackMask airborne{};
    PackMask eventful{};
};

inline RareModes load_rare_modes(const State* states, PackWord held) noexcept {
    const Row air = load_row(states, air_row);
    const Row effects = load_row(states, effect_row);
    const Row carry = load_row(states, carry_row);

    const PackWord kind = air.a >> 16U;
    const PackMask dash_let_go = kind == static_cast<unsigned>(DashKind::held) && (held & dash_button) == 0U;
    const PackMask jump_let_go = byte_of(air.b, 1) != 0U && (held & jump_button) == 0U;
    const PackWord riding = byte_of(air.b, 2);
    const PackWord rarest =
        riding | air.c | air.d | effects.c | effects.d | carry.a | carry.b | carry.c | carry.d;
    return {byte_of(air.b, 0) != 0U,
            dash_let_go || jump_let_go || rarest != 0U || kind == static_cast<unsigned>(DashKind::to_point)};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
