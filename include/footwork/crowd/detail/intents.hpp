// The first kernels: from a block's inputs to its wishes and facings. They change no character.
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
        const Rotation<R> ahead = rotation_by<R>(frame);
        store(work.wish, i,
              motion::read_wish(axes, load(input.move_x, i), load(input.move_y, i), ahead).vector);
    }
}

/// The facings of those who neither dash nor are stunned.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void turn_facings(const Shared& shared, const Columns& columns,
                                                     Work& work) noexcept {
    const Axes axes = shared.config.axes;
    const FacingConfig config = shared.config.facing;
    const Counts time = shared.time;
    const std::size_t count = work.count;
    if (motion::copies_yaw(config, axes)) {
        for (std::size_t i = 0; i < count; i += pack_size) {
            store(work.facing, i, load(work.input.yaw, i));
        }
        return;
    }
    const auto flip = [&axes](const Word<R>& angle) { return flip_if_yaw_turns_left(axes, angle); };
    // The column of the new facings holds the bearing of each one's travel meanwhile.
    const bool follows_travel = motion::follows_travel(config, axes);
    for (std::size_t i = 0; follows_travel && i < count; i += pack_size) {
        const motion::Wish<R> wish = as_wish(load(work.wish, i));
        store(work.facing, i, select(wish.present, bearing_of(wish.vector), flip(load(columns.facing, i))));
    }
    for (std::size_t i = 0; i < count; i += pack_size) {
        const Word<R> facing = flip(load(columns.facing, i));
        const motion::FacingGoals<R> goals{flip(load(work.input.yaw, i)), flip(load(work.input.aim, i)),
                                           follows_travel ? load(work.facing, i) : facing};
        store(work.facing, i, flip(motion::turn_facing(config, axes, facing, goals, time)));
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
