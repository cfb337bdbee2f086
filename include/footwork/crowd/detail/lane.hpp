// One character's place in a CrowdBlock. It is either packed or parked. A packed one walks on the level
// floor, and the columns override its State. A parked one is its State, and `step` runs on that in place.
#pragma once

#include <footwork/character/detail/loop/activity.hpp>
#include <footwork/crowd/block.hpp>
#include <footwork/detail/pack.hpp>
#include <footwork/motion/detail/dash_changes.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

inline constexpr std::size_t block_size = CrowdBlock::capacity;

using Columns = CrowdBlock::Columns;

template <class Field>
using Column = CrowdBlock::Column<Field>;

namespace flag {

inline constexpr std::uint32_t parked = 1U << 0U;
/// The top bit, which is the quickest to collect from a pack.
inline constexpr std::uint32_t dashing = 1U << 31U;
/// Slowed, rooted, stunned or knocked back.
inline constexpr std::uint32_t affected = 1U << 1U;
inline constexpr std::uint32_t has_target = 1U << 2U;
/// Set beside `has_target`.
inline constexpr std::uint32_t has_waypoint = 1U << 3U;
inline constexpr std::uint32_t has_own_pace = 1U << 4U;

inline constexpr std::uint32_t of_state = parked | dashing | affected;
inline constexpr std::uint32_t of_target = has_target | has_waypoint;

} // namespace flag

inline constexpr auto bits_of_one = __builtin_bit_cast(std::uint32_t, 1.0F);

/// Of the flags in `which`, sets those in `set` and clears the others.
inline void write_flags(Columns& columns, std::size_t i, std::uint32_t which, std::uint32_t set) noexcept {
    columns.flags[i] = (columns.flags[i] & ~which) | set;
}

template <class Vector, class Number>
inline Vector read_vector(const Column<Number> (&columns)[3], std::size_t i) noexcept {
    return {columns[0][i], columns[1][i], columns[2][i]};
}

template <class Vector, class Number>
inline void write_vector(Column<Number> (&columns)[3], std::size_t i, const Vector& v) noexcept {
    columns[0][i] = v.x;
    columns[1][i] = v.y;
    columns[2][i] = v.z;
}

/// Whether any of a State's bytes from `First` up to `End` is set.
template <std::size_t First, std::size_t End = sizeof(State)>
inline bool any_set(const State& state) noexcept {
    struct Words {
        std::uint32_t at[sizeof(State) / 4];
    };
    const auto words = __builtin_bit_cast(Words, state);
    std::uint32_t bits = 0;
    FOOTWORK_UNROLL
    for (std::size_t i = First / 4; i < End / 4; ++i) {
        bits |= words.at[i];
    }
    return bits != 0;
}

/// Packs know nothing of jumps, nor of whatever follows the knockback. All of that is zero while inactive.
inline bool fits_packs(const State& state) noexcept {
    return !any_set<offsetof(State, jump), offsetof(State, effects)>(state) &&
           !any_set<offsetof(State, carrier)>(state);
}

/// Copies all but the position.
inline void copy_to_columns(const State& state, Columns& columns, std::size_t i) noexcept {
    write_vector(columns.velocity, i, state.velocity);
    columns.facing[i] = state.facing.bits();
    columns.speed_scale[i] = raw_bits(state.speed_scale) ^ bits_of_one;
    columns.memory[i] = __builtin_bit_cast(std::uint32_t, state.memory);
    columns.dash_recharge[i] = state.dash.recharge;
    columns.dash_buffer[i] = state.dash.buffer;
    columns.dash_charges[i] = motion::charge_word(state.dash);
    columns.slow[i] = state.effects.slow;
    columns.slow_factor[i] = state.effects.slow_factor;
    columns.root[i] = state.effects.root;
    columns.stun[i] = state.effects.stun;
    columns.knockback_x[i] = state.knockback.x;
    columns.knockback_y[i] = state.knockback.y;
    const bool affected = any_set<offsetof(State, effects), offsetof(State, carrier)>(state);
    write_flags(columns, i, flag::of_state,
                only_if(is_dashing(state.dash), flag::dashing) | only_if(affected, flag::affected));
}

inline void copy_effects(const Columns& columns, std::size_t i, State& state) noexcept {
    state.effects = {};
    state.knockback = {};
    if ((columns.flags[i] & flag::affected) != 0) {
        state.effects = {columns.slow[i], columns.slow_factor[i], columns.root[i], columns.stun[i]};
        state.knockback = {columns.knockback_x[i], columns.knockback_y[i]};
    }
}

inline void copy_from_columns(const Columns& columns, std::size_t i, State& state) noexcept {
    state.velocity = read_vector<Vec3>(columns.velocity, i);
    state.facing = Angle::from_bits(columns.facing[i]);
    state.speed_scale = __builtin_bit_cast(float, columns.speed_scale[i] ^ bits_of_one);
    state.memory = __builtin_bit_cast(StepMemory, columns.memory[i]);
    state.dash.recharge = columns.dash_recharge[i];
    state.dash.buffer = columns.dash_buffer[i];
    copy_effects(columns, i, state);
}

/// Packs leave a height alone, and all of a position at rest. That gives the bytes of `step` if adding zero
/// changes no coordinate, and if the difference of two fits a float. So not for -0, a denormal, or anything
/// beyond 1e30.
inline bool is_ordinary(const Position& p) noexcept {
    const auto survives_adding_zero = [](double x) {
        return strict_bits(x) == 0 || size_bits(x) >= size_bits(0x1p-1022);
    };
    return is_in_reach(p) && survives_adding_zero(p.x) && survives_adding_zero(p.y) &&
           survives_adding_zero(p.z);
}

struct Lane {
    CrowdBlock& block;
    std::size_t i;
};

inline bool has_flag(Lane lane, std::uint32_t flag) noexcept {
    return (lane.block.columns.flags[lane.i] & flag) != 0;
}

inline Vec2 read_approach(Lane lane) noexcept {
    return {lane.block.approach[0][lane.i], lane.block.approach[1][lane.i]};
}

inline void write_approach(Lane lane, Vec2 approach) noexcept {
    lane.block.approach[0][lane.i] = approach.x;
    lane.block.approach[1][lane.i] = approach.y;
}

/// Brings `state`, which is the lane's own or a copy of it, up to date.
inline void complete(Lane lane, State& state) noexcept {
    if (!has_flag(lane, flag::parked)) {
        state.position = read_vector<Position>(lane.block.position, lane.i);
        copy_from_columns(lane.block.columns, lane.i, state);
    }
}

FOOTWORK_NOINLINE State& park(Lane lane) noexcept {
    complete(lane, lane.block.states[lane.i]);
    write_flags(lane.block.columns, lane.i, flag::of_state, flag::parked);
    return lane.block.states[lane.i];
}

/// Packs a parked character, if packs can hold it.
inline void pack(Lane lane) noexcept {
    const State& state = lane.block.states[lane.i];
    if (fits_packs(state) && is_ordinary(state.position) &&
        is_in_reach(read_vector<Position>(lane.block.target, lane.i))) {
        write_vector(lane.block.position, lane.i, state.position);
        copy_to_columns(state, lane.block.columns, lane.i);
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
