// `step_all` on a Crowd. Its packed characters are already in columns, so the kernels work on them in place.
#pragma once

#include <footwork/character/navigate.hpp>
#include <footwork/crowd/crowd.hpp>
#include <footwork/crowd/detail/call.hpp>
#include <footwork/crowd/detail/packs.hpp>
#include <footwork/crowd/detail/targets.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// `step` for a parked character that has a target, or a pace of its own.
template <class = void>
FOOTWORK_NOINLINE void step_by_orders(const Call& call, Lane lane, std::size_t index) noexcept {
    State& state = lane.block.states[lane.i];
    Config config = call.config;
    if (has_flag(lane, flag::has_own_pace)) {
        config.walk.speed = lane.block.columns.own_speed[lane.i];
        config.walk.acceleration = lane.block.columns.own_acceleration[lane.i];
        config.walk.deceleration = lane.block.columns.own_deceleration[lane.i];
    }
    const bool seeks = call.inputs == nullptr && has_flag(lane, flag::has_target);
    const bool passes = seeks && has_flag(lane, flag::has_waypoint);
    const auto target = read_vector<Position>(lane.block.target, lane.i);
    const Position start = state.position;
    Input input = seeks ? move_to(config, state, target) : input_of(call, index);
    input.distance = passes ? distance_through<Real>(input.distance).value : input.distance;
    step_in_place(call, index, config, state, input);
    const Vec2 approach = read_approach(lane);
    if (passes && has_passed(character::ground_offset(config.axes, start, target),
                             character::ground_offset(config.axes, state.position, target),
                             non_negative(config.target.waypoint_radius), {approach.y, approach.x})) {
        pass_waypoint(call, lane, index);
    }
}

/// Parks a character, and runs `step` on it.
template <class Lazy = void>
FOOTWORK_INLINE void step_parked(const Call& call, Lane lane, std::size_t index) noexcept {
    State& state = has_flag(lane, flag::parked) ? lane.block.states[lane.i] : park(lane);
    if (has_flag(lane, flag::has_own_pace | (call.inputs == nullptr ? flag::has_target : 0))) {
        return step_by_orders<Lazy>(call, lane, index);
    }
    step_in_place<Lazy>(call, index, call.config, state, input_of(call, index));
}

#if defined(FOOTWORK_PACKS)
template <class = void>
FOOTWORK_INLINE void add_displacements(const Work& work, CrowdBlock& block) noexcept {
    double* forward = block.position[work.frame.forward.index];
    double* right = block.position[work.frame.right.index];
    for (const std::size_t i : work.packs) {
        add_to(forward, i, work.displacement.forward);
        add_to(right, i, work.displacement.right);
    }
}

/// Steps the first `count`, a whole number of packs.
template <class R>
FOOTWORK_NOINLINE void step_crowd_in_packs(const Call& call, CrowdBlock* blocks, std::size_t count) noexcept {
    Work work{call};
    alignas(64) GroundColumns offsets;
    for (std::size_t first = 0; first < count; first += block_size) {
        CrowdBlock& block = blocks[first / block_size];
        const CrowdBlock& next = count - first > block_size ? blocks[first / block_size + 1] : block;
        const auto fetch_ground = [&work](const Column<double>(&points)[3]) {
            prefetch<sizeof points[0]>(points[work.frame.forward.index]);
            prefetch<sizeof points[0]>(points[work.frame.right.index]);
        };
        work.begin_block(block.states, first, at_most(count - first, block_size));
        prefetch<offsetof(Columns, speed_scale)>(&next.columns);
        LaneSet passing = 0;
        if (call.inputs != nullptr) {
            read_inputs<R>(work, block.columns);
        } else {
            find_awake<R>(work, block, offsets);
            fetch_ground(next.target);
            passing = aim_at_targets<R>(work, block.columns, offsets);
        }
        prefetch<offsetof(Columns, own_speed) - offsetof(Columns, speed_scale)>(next.columns.speed_scale);
        if (work.awake == 0) {
            fetch_ground(next.position);
            continue;
        }
        plan_block<R>(work, block.columns);
        fetch_ground(next.position);
        if (!work.has_common_pace) {
            prefetch<sizeof(Columns) - offsetof(Columns, own_speed)>(next.columns.own_speed);
        }
        for (const std::size_t i : Each{work.by_step}) {
            step_parked(call, {block, i}, first + i);
        }
        finish_block<R>(work, block.columns);
        add_displacements(work, block);
        if ((passing & ~work.by_step) != 0) {
            pass_waypoints<R>(work, block, offsets, passing & ~work.by_step);
        }
        for (const std::size_t i : Each{work.by_step}) {
            pack({block, i});
        }
    }
}
#endif

template <class Lazy>
inline void step_crowd(const Call& call, Crowd crowd) noexcept {
    const std::size_t count = crowd.blocks != nullptr ? crowd.count : 0;
    if (call.time == 0) {
        return clear_events(call, 0, count);
    }
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    // Without `target.enabled`, `move_to` gives a stick, which `aim_at_targets` does not read.
    done = call.inputs != nullptr || call.config.target.enabled ? count_for_packs(call.config, count) : 0;
    if (done > 0) {
        step_crowd_in_packs<Pack>(call, crowd.blocks, done);
    }
#endif
    for (; done < count; ++done) {
        step_parked<Lazy>(call, lane_at(crowd, done), done);
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
