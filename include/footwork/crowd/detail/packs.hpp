// The order of the kernels, and the last of them, which write the columns. Both forms of `step_all` read a
// block's inputs, call `plan_block` and `finish_block`, and add the displacements: see blocks.hpp and
// arrays.hpp.
#pragma once

#include <footwork/crowd/detail/dashes.hpp>
#include <footwork/crowd/detail/intents.hpp>
#include <footwork/crowd/detail/sorting.hpp>
#include <footwork/crowd/detail/walks.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// Works out the motion of those whom packs serve. Those in `work.by_step` are then still as they were.
template <class R>
FOOTWORK_KERNEL void plan_block(Work& work, Columns& columns) noexcept {
    const Config& config = work.call.config;
    const bool has_own_paces = sort_block<R>(work, columns);
    if (work.served() == 0) {
        work.packs = {};
        return;
    }
    if (work.has_dashes) {
        sort_dashes<R>(work, columns);
    }
    if (has_own_paces) {
        find_paces<R>(work, columns);
    } else if (!work.has_common_pace) {
        share_pace<R>(work);
    }
    work.has_common_pace = !has_own_paces;
    if (config.axes.side_on) {
        flip_facings<R>(work, columns);
    } else if (!motion::copies_yaw(config.facing, config.axes)) {
        turn_facings<R>(work, columns);
    }
    // Those who stand still get a motion of zero from either law, and so need only be in the packs of one.
    const LaneSet sought = (work.seeking &= ~work.by_step) != 0 ? seek_all<R>(work, columns) : 0;
    if (const LaneSet walking = work.served() & ~work.seeking & (work.walking | work.affected | ~sought)) {
        const Packs packs = packs_of(walking);
        if (config.walk.law != Law::accelerate) {
            walk_all<R, false>(work, columns, packs);
        } else if (config.walk.friction == Friction::per_axis) {
            walk_all<R, true, Friction::per_axis>(work, columns, packs);
        } else {
            walk_all<R, true>(work, columns, packs);
        }
    }
    if ((work.dashing | work.charging) != 0) {
        dash_all<R>(work, columns);
    }
}

/// Holds those who are rooted or stunned, adds knockback, and runs the effects' timers.
template <class R>
FOOTWORK_KERNEL void apply_effects(Work& work, Columns& columns) noexcept {
    const Counts time = work.call.time;
    for (const std::size_t i : work.packs) {
        if (!any_in_pack(work.affected, i)) {
            continue;
        }
        const Word<R> slow = load(columns.slow, i);
        const Word<R> root = load(columns.root, i);
        const Word<R> stun = load(columns.stun, i);
        GroundVec<R> knockback{load(columns.knockback_y, i), load(columns.knockback_x, i)};
        const Mask<R> mobile = (root | stun) == 0U;
        const Mask<R> pushed = (bits_of(knockback.forward) | bits_of(knockback.right)) != 0U;
        motion::GroundMotion<R> moved = select(mobile, load(work.moved, i), motion::GroundMotion<R>{});
        if (any(pushed)) {
            const motion::GroundMotion<R> faded = motion::fade_knockback(
                work.call.config.knockback, sanitise(knockback), R{work.call.seconds.value});
            moved.displacement = moved.displacement + faded.displacement;
            knockback = sanitise(faded.velocity);
            store(columns.knockback_x, i, knockback.right);
            store(columns.knockback_y, i, knockback.forward);
        }
        store(work.moved, i, moved);
        store(work.facing, i, select(stun == 0U, load(work.facing, i), load(columns.facing, i)));
        work.arriving &= ~lanes_where(pushed || !mobile, i);

        const R factor = only_if(slow > time || (slow | root | stun) == 0U, load(columns.slow_factor, i));
        store(columns.slow_factor, i, factor);
        store(columns.slow, i, count_down(slow, time));
        store(columns.root, i, count_down(root, time));
        store(columns.stun, i, count_down(stun, time));
        const Word<R> left = load(columns.slow, i) | load(columns.root, i) | load(columns.stun, i) |
                             bits_of(factor) | bits_of(knockback.forward) | bits_of(knockback.right);
        store(columns.flags, i, load(columns.flags, i) & ~only_if(left == 0U, Word<R>{flag::affected}));
    }
}

/// Steps the columns, and leaves `work.displacement`. It spoils the lanes of those in `work.by_step`.
template <class R>
FOOTWORK_KERNEL void finish_block(Work& work, Columns& columns) noexcept {
    if (work.affected != 0) {
        apply_effects<R>(work, columns);
    }
    const GroundVec<R> signs{work.frame.forward.sign, work.frame.right.sign};
    const auto to_world = [&signs](GroundVec<R> v) {
        return GroundVec<R>{finite_or_zero(v.forward * signs.forward), finite_or_zero(v.right * signs.right)};
    };
    Column<float>& forward = columns.velocity[work.frame.forward.index];
    Column<float>& right = columns.velocity[work.frame.right.index];
    for (const std::size_t i : work.packs) {
        const GroundVec<R> velocity = to_world(load(work.moved.velocity, i));
        store(forward, i, velocity.forward);
        store(right, i, velocity.right);
        store(work.displacement, i, to_world(load(work.moved.displacement, i)));
        store(columns.facing, i, load(work.facing, i));
        store(columns.memory, i,
              (load(columns.memory, i) & teleports_mask) | held_buttons(load(work.buttons, i)) |
                  load(work.arrived, i));
        store(columns.dash_recharge, i, load(work.dash_recharge, i));
        store(columns.dash_buffer, i, load(work.dash_buffer, i));
    }
    for (const std::size_t i : Each{work.arriving & ~work.dashing & ~work.by_step}) {
        columns.memory[i] |= arrived_bit;
        work.report(i, &Events::arrived);
    }
}

/// How many of `count` characters packs take: as many as fill whole ones, if that repays setting them up.
inline std::size_t count_for_packs(const Config& config, std::size_t count) noexcept {
    return count >= 16 && suits_packs(config) ? count - count % lanes : 0;
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
