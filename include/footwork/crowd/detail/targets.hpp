// A Crowd's stored targets and waypoints: the kernels that stand in for `move_to`, and skip those at rest.
#pragma once

#include <footwork/crowd/detail/intents.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// The distance that a character is told of when it heads for a waypoint, so that it never brakes for it.
template <class R>
inline R distance_through(R distance) noexcept {
    return only_if(sanitise(distance) > 0.0F, R{1e9F});
}

/// Whether a step ended within `radius` of a waypoint, or went past it. The vectors lead to the waypoint.
template <class R>
inline Mask<R> has_passed(GroundVec<R> before, GroundVec<R> after, R radius, GroundVec<R> approach) noexcept {
    return dot(after, after) <= radius * radius || dot(before, after) <= 0.0F || dot(approach, after) < 0.0F;
}

inline void pass_waypoint(const Call& call, Lane lane, std::size_t index) noexcept {
    write_flags(lane.block.columns, lane.i, flag::of_target, 0);
    if (call.events != nullptr) {
        call.events[index].arrived = true;
    }
}

#if defined(FOOTWORK_PACKS)
/// Gives `offsets(i)`: from each character of the pack at `i` to its target, in the local frame.
template <class R>
inline auto offsets_in(const Work& work, const CrowdBlock& block) noexcept {
    return [&block, a = work.frame.forward.index, b = work.frame.right.index,
            signs = work.frame.inward<R>()](std::size_t i) {
        return to_local<R>(signs, {subtract(block.target[a], block.position[a], i),
                                   subtract(block.target[b], block.position[b], i)});
    };
}

/// Leaves the offsets to the targets, and narrows `work.packs` to those whom a step may change.
template <class R>
FOOTWORK_KERNEL void find_awake(Work& work, const CrowdBlock& block, GroundColumns& offsets) noexcept {
    const Config& config = work.call.config;
    const Columns& columns = block.columns;
    const auto offsets_at = offsets_in<R>(work, block);
    Word<R> dashes{};
    LaneSet still = 0;
    for (const std::size_t i : work.packs) {
        const Mask<R> has_target = has_all(load(columns.flags, i), flag::has_target);
        const GroundVec<R> offset = offsets_at(i);
        store(offsets, i, {only_if(has_target, offset.forward), only_if(has_target, offset.right)});
        still |= lanes_where((bits_of(load(columns.velocity[0], i)) | bits_of(load(columns.velocity[1], i)) |
                              bits_of(load(columns.velocity[2], i))) == 0U,
                             i);
        dashes = dashes | load(columns.dash_charges, i) | load(columns.dash_recharge, i) |
                 load(columns.dash_buffer, i) | (load(columns.flags, i) & flag::dashing);
    }
    work.has_dashes = any(dashes != 0U);
    work.walking = ~still;

    // Any other facing turns toward the input's yaw or aim, which are zero. One in a side view may flip.
    const bool keeps_facing = config.facing.follow == Follow::travel || config.facing.turn_rate == TurnRate{};
    const R tolerance = non_negative(config.target.tolerance).value;
    const auto sleeps = [&](std::size_t i) {
        if (any_in_pack(~still, i) || config.axes.side_on) {
            return false;
        }
        const Word<R> flags = load(columns.flags, i);
        const Word<R> settled = only_if(has_all(flags, flag::has_target), Word<R>{arrived_bit});
        const Word<R> busy = ((load(columns.memory, i) & ~teleports_mask) ^ settled) |
                             (flags & (flag::of_state | flag::has_waypoint)) | load(columns.dash_buffer, i) |
                             (load(columns.facing, i) & only_if(!keeps_facing, ~0U));
        const Mask<R> is_full = motion::only_counts_down<R>(config.dash, load(columns.dash_charges, i),
                                                            load(columns.dash_recharge, i), longest_timer);
        return !any(busy != 0U || !is_full || magnitude(load(offsets, i)) > tolerance);
    };
    Packs packs = work.packs;
    while (packs.last > 0 && sleeps(packs.last - lanes)) {
        packs.last -= lanes;
    }
    while (packs.first < packs.last && sleeps(packs.first)) {
        ++packs;
    }
    work.packs = packs;
    work.awake = lanes_in(packs);
}

/// What `read_inputs` would make of `move_to` each target. Returns those who head for a waypoint.
template <class R>
FOOTWORK_KERNEL LaneSet aim_at_targets(Work& work, const Columns& columns,
                                       const GroundColumns& offsets) noexcept {
    const R tolerance = non_negative(work.call.config.target.tolerance).value;
    LaneSet seeking = 0;
    LaneSet passing = 0;
    for (const std::size_t i : work.packs) {
        const Word<R> flags = load(columns.flags, i);
        motion::Way<R> way = motion::way_to(load(offsets, i));
        way = {sanitise(way.direction), sanitise(way.distance)};
        if (const Mask<R> passes = has_all(flags, flag::has_waypoint); any(passes)) {
            way.distance = select(passes, distance_through(way.distance), way.distance);
            passing |= lanes_where(passes, i);
        }
        store(work.facing, i, {});
        store(work.dash_recharge, i, {});
        store(work.dash_buffer, i, {});
        seeking |=
            lanes_where(set_out(work, columns, i, has_all(flags, flag::has_target), way, tolerance), i);
    }
    work.seeking = seeking;
    return passing;
}

/// After the move. `offsets` are those from before it.
template <class R>
FOOTWORK_KERNEL void pass_waypoints(const Work& work, CrowdBlock& block, const GroundColumns& offsets,
                                    LaneSet passing) noexcept {
    const Config& config = work.call.config;
    const R radius = non_negative(config.target.waypoint_radius).value;
    LaneSet passed = 0;
    for (const std::size_t i : packs_of(passing)) {
        const GroundVec<R> approach{load(block.approach[1], i), load(block.approach[0], i)};
        passed |=
            lanes_where(has_passed(load(offsets, i), offsets_in<R>(work, block)(i), radius, approach), i);
    }
    for (const std::size_t i : Each{passed & passing}) {
        pass_waypoint(work.call, {block, i}, work.first + i);
    }
}
#endif

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
