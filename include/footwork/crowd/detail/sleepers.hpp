// A Crowd that goes to its targets. Much of an army stands still, and a step would leave those as they are.
// So they are skipped, and the others are gathered from many blocks into a full one.
#pragma once

#include <footwork/crowd/detail/blocks.hpp>
#include <footwork/crowd/detail/packs.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

struct Awake {
    /// Those whom the step may change.
    LaneSet all = 0;
    /// Those of them who do more than walk.
    LaneSet busy = 0;
};

template <class R>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE Awake find_awake(const Shared& shared, const CrowdBlock& block,
                                                    std::size_t count, UpcomingSeekers ahead,
                                                    InputColumns& offsets) noexcept {
    const Config& config = shared.config;
    const GroundPlane<R>& plane = shared.plane;
    const Columns& columns = block.columns;
    find_offsets(plane, block, count, offsets);
    // Any other facing turns toward the input's yaw or aim, which are zero.
    const bool keeps_facing = config.facing.follow == Follow::travel || config.facing.turn_rate == TurnRate{};
    // No offset is longer than twice the sum of its coordinates, on any axes that are level.
    const R close = shared.tolerance * 0.5F;
    const float* velocity[] = {columns.velocity[plane.first], columns.velocity[plane.second],
                               columns.velocity[plane.up]};
    LaneSet asleep = 0;
    LaneSet idle = 0;
    for (std::size_t i = 0; i < count; i += pack_size) {
        ahead.fetch(i);
        const Word<R> flags = load(columns.flags, i);
        const Word<R> busy = (flags & ~(flag::has_target | flag::has_own_pace)) | load(columns.dash_debt, i) |
                             load(columns.dash_buffer, i) | load(columns.dash_remaining, i) |
                             bits_of(load(velocity[2], i));
        const Word<R> moves = bits_of(load(velocity[0], i)) | bits_of(load(velocity[1], i)) |
                              (keeps_facing ? Word<R>{} : load(columns.facing, i));
        const Mask<R> has_target = (flags & flag::has_target) == flag::has_target;
        const Word<R> unsettled =
            (load(columns.memory, i) & ~teleports_mask) ^ only_if(has_target, Word<R>{arrived_bit});
        const Mask<R> away =
            has_target && magnitude(load(offsets.move_x, i)) + magnitude(load(offsets.move_y, i)) > close;
        asleep |= lanes_where(!away && (busy | moves | unsettled) == 0U, i);
        idle |= lanes_where(busy == 0U, i);
    }
    return {asleep ^ first_lanes(count), idle ^ first_lanes(count)};
}

/// Steps one block, dashers and all.
template <class Store>
inline void step_whole_block(const Call& call, const Shared& shared, Store& store, Scratch& scratch,
                             std::size_t first, std::size_t count) noexcept {
    Packs<Store> packs{call, shared, store, scratch};
    packs.step_block(first, count);
    packs.drain_queue();
}

/// A block of characters who were borrowed from others. `A` and `B` are the coordinates along the ground.
/// Known at compile time, they save a quarter of the copying.
template <std::size_t A, std::size_t B>
class Gathering {
public:
    Gathering(const Call& call, const Shared& shared, Crowd crowd, Scratch& scratch) noexcept
        : call_{call}, shared_{shared}, crowd_{crowd}, scratch_{scratch} {}

    /// Borrows some of the block at `first`. Of those who only walk, it takes only what a walk reads.
    FOOTWORK_FLATTEN FOOTWORK_NOINLINE void add(std::size_t first, const Awake& awake) noexcept {
        CrowdBlock& from = lane_at(crowd_, first).block;
        for (LaneSet walkers = awake.all & ~awake.busy; walkers != 0;) {
            walkers = add_walkers(from, first, walkers);
            step_if_full();
        }
        for_each_lane(awake.busy, [&](std::size_t i) {
            indices_[count_] = first + i;
            busy_ |= LaneSet{1} << count_;
            copy_character({block_, count_++}, {from, i});
            step_if_full();
        });
    }

    /// Steps those who were borrowed, and gives them back.
    FOOTWORK_NOINLINE void step() noexcept {
        const Call call{call_.config, nullptr, call_.dt, call_.events != nullptr ? events_ : nullptr};
        const BlockStore<> store{{&block_, block_size}};
        step_whole_block(call, shared_, store, scratch_, 0, (count_ + pack_size - 1) / pack_size * pack_size);
        for (std::size_t i = 0, count = count_; i < count; ++i) {
            copy_motion(lane_at(crowd_, indices_[i]), {block_, i});
        }
        for_each_lane(busy_, [this](std::size_t i) {
            write_state(lane_at(crowd_, indices_[i]), read_state({block_, i}));
            clear_character({block_, i});
        });
        for (std::size_t i = 0; call_.events != nullptr && i < count_; ++i) {
            call_.events[indices_[i]] = events_[i];
        }
        count_ = 0;
        busy_ = 0;
    }

private:
    void step_if_full() noexcept {
        if (count_ == block_size) {
            step();
        }
    }

    /// Returns those for whom there was no room.
    LaneSet add_walkers(CrowdBlock& from, std::size_t first, LaneSet walkers) noexcept {
        std::size_t slot = count_;
        for (; walkers != 0 && slot < block_size; walkers &= walkers - 1, ++slot) {
            const std::size_t i = first_lane(walkers);
            indices_[slot] = first + i;
            copy_motion({block_, slot}, {from, i});
            copy_orders({block_, slot}, {from, i});
        }
        count_ = slot;
        return walkers;
    }

    /// What a walk changes.
    static void copy_motion(Lane to, Lane from) noexcept {
        to.block.columns.memory[to.i] = from.block.columns.memory[from.i];
        to.block.columns.facing[to.i] = from.block.columns.facing[from.i];
        to.block.columns.velocity[A][to.i] = from.block.columns.velocity[A][from.i];
        to.block.columns.velocity[B][to.i] = from.block.columns.velocity[B][from.i];
        to.block.position[A][to.i] = from.block.position[A][from.i];
        to.block.position[B][to.i] = from.block.position[B][from.i];
    }

    /// What else it reads.
    static void copy_orders(Lane to, Lane from) noexcept {
        to.block.columns.flags[to.i] = from.block.columns.flags[from.i];
        to.block.columns.speed_scale[to.i] = from.block.columns.speed_scale[from.i];
        to.block.target[A][to.i] = from.block.target[A][from.i];
        to.block.target[B][to.i] = from.block.target[B][from.i];
        if (has_flag(from, flag::has_own_pace)) {
            write_pace(to, read_pace(from));
        }
    }

    CrowdBlock block_{};
    std::size_t indices_[block_size]{};
    Events events_[block_size]{};
    std::size_t count_ = 0;
    LaneSet busy_ = 0;
    const Call& call_;
    const Shared& shared_;
    Crowd crowd_;
    Scratch& scratch_;
};

template <std::size_t A, std::size_t B, class Store>
FOOTWORK_NOINLINE void step_the_awake(const Call& call, const Shared& shared, Store& store,
                                      std::size_t count) noexcept {
    // Borrowing one costs about as much as stepping it in a pack of this many lanes.
    constexpr std::size_t even_lanes = 20;
    constexpr std::size_t most_to_borrow = block_size * even_lanes / (even_lanes + lanes);
    const bool may_sleep = !call.config.axes.side_on;
    Scratch scratch;
    Gathering<A, B> gathering{call, shared, store.crowd, scratch};
    const CrowdBlock* blocks = store.crowd.blocks;
    for (std::size_t first = 0; first < count; first += block_size) {
        const std::size_t size = end_of_run(first, block_size, count) - first;
        const auto later = [&](std::size_t by) {
            const std::size_t index = first + by * block_size;
            return UpcomingSeekers{index < count ? blocks + index / block_size : nullptr, A, B};
        };
        const Awake awake =
            find_awake<Twin>(shared, blocks[first / block_size], size, later(1), scratch.work.input);
        scratch.work.ahead = {{}, {}, {}, {later(2), later(3), later(4)}};
        // One who is busy is copied whole, which takes four times as long.
        if (!may_sleep || size_of(awake.all) + 3 * size_of(awake.busy) > most_to_borrow * size / block_size) {
            step_whole_block(call, shared, store, scratch, first, size);
            continue;
        }
        if (call.events != nullptr) {
            clear_events(call.events + first, size);
        }
        gathering.add(first, awake);
    }
    gathering.step();
}

/// Steps the first `count` characters, a whole number of packs, toward their targets.
template <class Store>
inline void step_the_awake(const Call& call, Store& store, std::size_t count) noexcept {
    const Shared shared = make_shared<Twin>(call.config, call.dt);
    if (shared.plane.up == 0) {
        step_the_awake<1, 2>(call, shared, store, count);
    } else if (shared.plane.up == 1) {
        step_the_awake<0, 2>(call, shared, store, count);
    } else {
        step_the_awake<0, 1>(call, shared, store, count);
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
