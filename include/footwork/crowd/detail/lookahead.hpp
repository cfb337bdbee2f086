// Fetching later blocks from memory while this one is worked on. Asked for a whole block at once, a processor
// stalls. So the long kernels ask for a share with each pack.
#pragma once

#include <footwork/character/input.hpp>
#include <footwork/crowd/detail/columns.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// Starts loading the share of the pack at `i`, from memory that has so many bytes for each of a block.
template <std::size_t BytesEach>
FOOTWORK_INLINE void prefetch(const void* start, std::size_t i) noexcept {
    const char* share = static_cast<const char*>(start) + i * BytesEach;
    FOOTWORK_UNROLL
    for (std::size_t at = 0; at < pack_size * BytesEach; at += 64) {
        __builtin_prefetch(share + at);
    }
}

/// Memory that will be needed soon, or none.
template <std::size_t BytesEach>
struct Upcoming {
    const void* start = nullptr;

    /// Takes its share from the start of `rest`.
    void take_from(const void*& rest) noexcept {
        start = rest;
        rest = static_cast<const char*>(rest) + BytesEach * block_size;
    }

    FOOTWORK_INLINE void fetch(std::size_t i) const noexcept {
        if (start != nullptr) {
            prefetch<BytesEach>(start, i);
        }
    }
};

/// The size of a character's share of the columns that every step reads.
inline constexpr std::size_t usual_bytes = offsetof(Columns, own_speed) / block_size;

/// A block that will soon go to its targets, or none.
struct UpcomingSeekers {
    const CrowdBlock* block = nullptr;
    /// The two coordinates along the ground.
    std::size_t a = 0, b = 0;

    FOOTWORK_INLINE void fetch(std::size_t i) const noexcept {
        if (block != nullptr) {
            prefetch<sizeof(double)>(block->position[a], i);
            prefetch<sizeof(double)>(block->position[b], i);
            prefetch<usual_bytes>(&block->columns, i);
            prefetch<sizeof(double)>(block->target[a], i);
            prefetch<sizeof(double)>(block->target[b], i);
        }
    }
};

/// What each kernel fetches.
struct Lookahead {
    Upcoming<sizeof(Input)> during_wishes;
    Upcoming<usual_bytes> during_walk;
    Upcoming<sizeof(double)> during_finish[2];
    /// For an array: what those leave unfetched of each State.
    Upcoming<(sizeof(State) - usual_bytes - 2 * sizeof(double)) / 2> during_load, during_store;
    /// The kernels run once for every two or three blocks of an army, so they fetch as many.
    UpcomingSeekers during_seek[3];
};

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
