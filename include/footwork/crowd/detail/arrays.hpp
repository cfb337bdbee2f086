// `step_all` over an array of States. It copies a block of them into columns for the kernels, and back. An
// Item is a State, or derives from one to add room after it, as the C library's does.
#pragma once

#include <footwork/crowd/detail/call.hpp>
#include <footwork/crowd/detail/packs.hpp>
#include <footwork/crowd/detail/rows.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

#if defined(FOOTWORK_PACKS)
// Three rows of a State are transposed. What comes after them is zero for most characters.
inline constexpr std::size_t motion_row = offsetof(State, velocity);
inline constexpr std::size_t timer_row = offsetof(State, speed_scale);
inline constexpr std::size_t dash_row = offsetof(State, dash.remaining);
inline constexpr std::size_t after_rows = offsetof(State, jump.coyote);
static_assert(offsetof(State, facing) == motion_row + 12 && offsetof(State, dash.buffer) == timer_row + 12 &&
              offsetof(State, dash.charges) == dash_row + 8 && after_rows == dash_row + 16);

template <class Item>
inline bool any_set_after_rows(const Item* pack) noexcept {
    using Pair = std::uint64_t __attribute__((vector_size(16)));
    Pair bits{};
    FOOTWORK_UNROLL
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        FOOTWORK_UNROLL
        for (std::size_t at = after_rows; at < sizeof(State); at += sizeof bits) {
            bits |= load_at<Pair>(pack + lane,
                                  at + sizeof bits < sizeof(State) ? at : sizeof(State) - sizeof bits);
        }
    }
    return (bits[0] | bits[1]) != 0;
}

template <class Item>
FOOTWORK_KERNEL void load_states(const Item* states, Packs packs, Columns& columns) noexcept {
    for (const std::size_t i : packs) {
        const Row motion = load_row(states + i, motion_row);
        store(columns.velocity[0], i, from_bits(motion.x));
        store(columns.velocity[1], i, from_bits(motion.y));
        store(columns.velocity[2], i, from_bits(motion.z));
        store(columns.facing, i, motion.w);
        const Row timers = load_row(states + i, timer_row);
        store(columns.speed_scale, i, timers.x ^ bits_of_one);
        store(columns.memory, i, timers.y);
        store(columns.dash_recharge, i, timers.z);
        store(columns.dash_buffer, i, timers.w);
        const Row dash = load_row(states + i, dash_row);
        const PackMask grounded = dash.w == 0U;
        store(columns.dash_charges, i, dash.z & 0xFFFFU);
        store(columns.flags, i,
              select(grounded, only_if(dash.x != 0U, PackWord{flag::dashing}), PackWord{flag::parked}));
        if (!any(grounded) || !any_set_after_rows(states + i)) {
            continue;
        }
        const Row effects = load_row(states + i, offsetof(State, effects));
        const Row knockback = load_row(states + i, offsetof(State, knockback));
        store(columns.slow, i, effects.x);
        store(columns.slow_factor, i, from_bits(effects.y));
        store(columns.root, i, effects.z);
        store(columns.stun, i, effects.w);
        store(columns.knockback_x, i, from_bits(knockback.x));
        store(columns.knockback_y, i, from_bits(knockback.y));
        const PackWord affected = effects.x | effects.y | effects.z | effects.w | knockback.x | knockback.y;
        store(columns.flags, i, load(columns.flags, i) | only_if(affected != 0U, PackWord{flag::affected}));
        for (std::size_t lane = i; lane < i + lanes; ++lane) {
            columns.flags[lane] = fits_packs(states[lane]) ? columns.flags[lane] : flag::parked;
        }
    }
}

template <class Item>
FOOTWORK_KERNEL void store_states(const Work& work, const Columns& columns, Item* states) noexcept {
    alignas(64) static constexpr Column<float> level{};
    const float* along[] = {level, level, level};
    along[work.frame.forward.index] = work.displacement.forward;
    along[work.frame.right.index] = work.displacement.right;
    for (const std::size_t i : work.packs) {
        const auto moved = [&along, i](std::size_t axis) { return bits_of(load(along[axis], i)); };
        const auto velocity = [&columns, i](std::size_t axis) {
            return bits_of(load(columns.velocity[axis], i));
        };
        store_row<add_three>(states + i, offsetof(State, position), {moved(0), moved(1), moved(2), {}});
        store_row(states + i, motion_row, {velocity(0), velocity(1), velocity(2), load(columns.facing, i)});
        store_row(states + i, timer_row,
                  {load(columns.speed_scale, i) ^ bits_of_one, load(columns.memory, i),
                   load(columns.dash_recharge, i), load(columns.dash_buffer, i)});
    }
    for (const std::size_t i : Each{work.affected & ~work.by_step}) {
        copy_effects(columns, i, states[i]);
    }
}

/// Steps the first `count`, a whole number of packs.
template <class Item, class R = Pack>
FOOTWORK_NOINLINE void step_array_in_packs(const Call& call, Item* states, std::size_t count) noexcept {
    Work work{call};
    alignas(64) Columns columns;
    for (std::size_t first = 0; first < count; first += block_size) {
        Item* block = states + first;
        const auto fetch_quarter = [next = count - first >= 2 * block_size ? block + block_size
                                                                           : block](std::size_t n) {
            prefetch<sizeof(Item) * block_size / 4>(next + n * block_size / 4);
        };
        work.begin_block(block, first, at_most(count - first, block_size));
        load_states(block, work.packs, columns);
        fetch_quarter(0);
        read_inputs<R>(work, columns);
        fetch_quarter(1);
        plan_block<R>(work, columns);
        fetch_quarter(2);
        finish_block<R>(work, columns);
        fetch_quarter(3);
        // Rows are stored a pack at a time, so they must hold what `step` made of the others in that pack.
        for (const std::size_t i : Each{work.by_step}) {
            step_in_place(call, first + i, call.config, block[i], call.inputs[first + i]);
            if (work.packs.last != 0) {
                copy_to_columns(block[i], columns, i);
                work.displacement.forward[i] = work.displacement.right[i] = 0;
            }
        }
        store_states(work, columns, block);
    }
}
#endif

template <class Item>
inline void step_array(const Call& call, Item* states, std::size_t count) noexcept {
    if (call.time == 0) {
        return clear_events(call, 0, count);
    }
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    if (done = count_for_packs(call.config, count); done > 0) {
        step_array_in_packs(call, states, done);
    }
#endif
    for (; done < count; ++done) {
        step_in_place(call, done, call.config, states[done], call.inputs[done]);
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
