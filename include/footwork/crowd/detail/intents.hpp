// The first kernels: from a block's inputs or targets to its wishes and facings. They change no character.
#pragma once

#include <footwork/crowd/detail/rows.hpp>
#include <footwork/crowd/detail/work.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// Copies Inputs into columns. Most crowds need only the first 16 bytes of each.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void copy_inputs(const Config& config, const Input* inputs,
                                                    Work& work) noexcept {
    InputColumns& input = work.input;
    Word<R> modes{};
    for (std::size_t i = 0; i < work.count; i += pack_size) {
        const Row<Word<R>> stick = load_row(inputs + i, offsetof(Input, move));
        store(input.move_x, i, from_bits(stick.x));
        store(input.move_y, i, from_bits(stick.y));
        store(input.yaw, i, stick.z);
        store(input.buttons, i, stick.w);
        modes = modes | stick.w;
    }
    // The two modes with a target share a bit that the sticks lack.
    work.has_targets = config.target.enabled && any(has_any(modes, mode_bits(MoveMode::target)));
    work.has_paths = work.has_targets && any(has_mode(modes & mode_bits(MoveMode::path), MoveMode::path));
    if (work.has_targets || config.facing.follow == Follow::aim ||
        config.dash.direction == DashDirection::aim) {
        for (std::size_t i = 0; i < work.count; i += pack_size) {
            const Row<Word<R>> rest = load_row(inputs + i, offsetof(Input, dash));
            store(input.aim, i, rest.y);
            store(input.distance, i, from_bits(rest.z));
        }
    }
}

template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void read_wishes(const Shared& shared, Work& work) noexcept {
    const Axes axes = shared.config.axes;
    const InputColumns& input = work.input;
    const std::size_t count = work.count;
    for (std::size_t i = 0; i < count; i += pack_size) {
        work.ahead.during_wishes.fetch(i);
        const Word<R> frame = only_if(has_mode(load(input.buttons, i), MoveMode::view),
                                      flip_if_yaw_turns_left(axes, load(input.yaw, i)));
        store(work.wish, i,
              motion::read_wish(axes, load(input.move_x, i), load(input.move_y, i), rotation_by<R>(frame))
                  .vector);
    }
}

/// Notes the ways of the pack at `i`, and who of them has yet to arrive. Returns their wishes.
template <class R>
inline GroundVec<R> set_out(const Shared& shared, const Columns& columns, Work& work, std::size_t i,
                            const Mask<R>& has_target, const motion::Way<R>& way) noexcept {
    const motion::Wish<R> wish = character::wish_along(way, shared.tolerance);
    const Word<R> arrived = only_if(has_target && !wish.present, load(columns.memory, i) & arrived_bit);
    store(work.way.line, i, way.direction);
    store(work.way.distance, i, way.distance);
    store(work.arrived, i, arrived);
    work.seeking |= lanes_where(has_target && arrived == 0U, i);
    return wish.vector;
}

/// For those whose inputs have a target or a path, after `read_wishes`.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void read_ways(const Shared& shared, const Columns& columns,
                                                  Work& work) noexcept {
    for (std::size_t i = 0; i < work.count; i += pack_size) {
        const Word<R> buttons = load(work.input.buttons, i);
        const Mask<R> on_path = has_mode(buttons, MoveMode::path);
        const Mask<R> has_target = on_path || has_mode(buttons, MoveMode::target);
        const GroundVec<R> stick = load(work.wish, i);
        const motion::Way<R> way = character::read_way(as_wish(stick), load(work.input.distance, i), on_path);
        store(work.way.directness, i, way.directness);
        store(work.wish, i, select(has_target, set_out(shared, columns, work, i, has_target, way), stick));
    }
}

/// Where each target is from its character, in the host's two coordinates along the ground.
FOOTWORK_INLINE void find_offsets(const GroundPlane<Twin>& plane, const CrowdBlock& block, std::size_t count,
                                  InputColumns& input) noexcept {
    const std::size_t a = plane.first;
    const std::size_t b = plane.second;
    for (std::size_t i = 0; i < count; i += pack_size) {
        subtract(input.move_x, block.target[a], block.position[a], i);
        subtract(input.move_y, block.target[b], block.position[b], i);
    }
}

/// What `read_wishes` and `read_ways` would make of `move_to` each target. They take its direction as it is.
/// The yaws and the aims stay at zero.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void aim_at_targets(const Shared& shared, const CrowdBlock& block,
                                                       Work& work) noexcept {
    InputColumns& input = work.input;
    find_offsets(shared.plane, block, work.count, input);
    for (std::size_t i = 0; i < work.count; i += pack_size) {
        const Mask<R> has_target = has_any(load(block.columns.flags, i), flag::has_target);
        const PlaneVec<R> offset{only_if(has_target, load(input.move_x, i)),
                                 only_if(has_target, load(input.move_y, i))};
        const motion::Way<R> way =
            motion::way_to(confine(shared.config.axes, to_local(shared.plane, offset)));
        store(work.wish, i,
              set_out<R>(shared, block.columns, work, i, has_target,
                         {sanitise(way.direction), sanitise(way.distance)}));
        store(input.buttons, i, only_if(has_target, Word<R>{mode_bits(MoveMode::target)}));
    }
    work.has_targets = true;
    work.has_paths = false;
}

/// The facings of those who neither dash nor are stunned.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void turn_facings(const Shared& shared, const Columns& columns,
                                                     Work& work) noexcept {
    const Axes axes = shared.config.axes;
    const FacingConfig config = shared.config.facing;
    const Counts time = shared.time;
    if (motion::copies_yaw(config, axes)) {
        __builtin_memcpy(work.facing, work.input.yaw, sizeof work.facing);
        return;
    }
    const std::size_t count = work.count;
    // The new facings' column holds the way that each travels meanwhile, in the local frame.
    const bool by_input = config.follow == Follow::yaw || config.follow == Follow::aim;
    const bool follows_travel = motion::follows_travel(config, axes);
    for (std::size_t i = 0; follows_travel && i < count; i += pack_size) {
        const motion::Wish<R> wish = as_wish(load(work.wish, i));
        store(work.facing, i,
              select(wish.present, bearing_of(wish.vector),
                     flip_if_yaw_turns_left(axes, load(columns.facing, i))));
    }
    const std::uint32_t* followed = config.follow == Follow::yaw ? work.input.yaw : work.input.aim;
    for (std::size_t i = 0; i < count; i += pack_size) {
        const Word<R> facing = flip_if_yaw_turns_left(axes, load(columns.facing, i));
        const Word<R> travel = follows_travel ? load(work.facing, i) : facing;
        const Word<R> goal = by_input ? flip_if_yaw_turns_left(axes, load(followed, i)) : travel;
        store(work.facing, i,
              flip_if_yaw_turns_left(
                  axes, motion::turn_facing_toward<R>(config, axes, facing, goal, travel, time)));
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
