// The kernels that find each character's Way, from its input or from its stored target. They change no
// character.
#pragma once

#include <footwork/crowd/detail/work.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// Notes the ways of the pack at `i`, and who of them has yet to arrive. Returns their wishes.
template <class R>
inline GroundVec<R> set_out(const Shared& shared, const Columns& columns, Work& work, std::size_t i,
                            const Mask<R>& has_target, const motion::Way<R>& way) noexcept {
    const motion::Wish<R> wish = character::wish_on_way(way, shared.tolerance);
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
                                  PlaneColumns& offsets) noexcept {
    const std::size_t a = plane.first;
    const std::size_t b = plane.second;
    for (std::size_t i = 0; i < count; i += pack_size) {
        subtract(offsets.first, block.target[a], block.position[a], i);
        subtract(offsets.second, block.target[b], block.position[b], i);
    }
}

/// What `read_wishes` and `read_ways` would make of `move_to` each target. They take its direction as it is.
/// The yaws and the aims stay at zero.
template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void aim_at_targets(const Shared& shared, const CrowdBlock& block,
                                                       Work& work) noexcept {
    find_offsets(shared.plane, block, work.count, work.offset);
    for (std::size_t i = 0; i < work.count; i += pack_size) {
        const Mask<R> has_target = has_any(load(block.columns.flags, i), flag::has_target);
        const PlaneVec<R> offset{only_if(has_target, load(work.offset.first, i)),
                                 only_if(has_target, load(work.offset.second, i))};
        const motion::Way<R> way =
            motion::way_to(confine(shared.config.axes, to_local(shared.plane, offset)));
        store(work.wish, i,
              set_out<R>(shared, block.columns, work, i, has_target,
                         {sanitise(way.direction), sanitise(way.distance)}));
        store(work.input.buttons, i, only_if(has_target, Word<R>{mode_bits(MoveMode::target)}));
    }
    work.has_targets = true;
    work.has_paths = false;
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
