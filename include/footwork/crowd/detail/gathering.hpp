// Gathering: a block of characters who are borrowed from others, stepped together and given back.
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

/// Steps one block, dashers and all.
template <class Store>
inline void step_whole_block(const Call& call, const Shared& shared, Store& store, Scratch& scratch,
                             std::size_t first, std::size_t count) noexcept {
    Packs<Store> packs{call, shared, store, scratch};
    packs.step_block(first, count);
    packs.drain_queue();
}

/// `A` and `B` are the coordinates along the ground. Known at compile time, they make the copying cheaper.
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
        if (count_ == 0) {
            return;
        }
        const Call call{call_.config, nullptr, call_.events != nullptr ? events_ : nullptr, call_.time};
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

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
