// What a glance at an array of States can tell, before they are copied into columns.
#pragma once

#include <footwork/crowd/detail/call.hpp>
#include <footwork/crowd/detail/columns.hpp>
#include <footwork/crowd/detail/rows.hpp>

#include <cstddef>
#include <cstdint>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

// All that `flags_of` reads lies together, and is zero for most characters.
inline constexpr std::size_t start_of_flagged = offsetof(State, dash.air_dashes);
inline constexpr std::size_t end_of_flagged = offsetof(State, floor_height);

template <class Bits>
inline Bits flagged_bits(const State& state) noexcept {
    static_assert((end_of_flagged - start_of_flagged) % sizeof(Bits) == 0);
    Bits bits{};
    FOOTWORK_UNROLL
    for (std::size_t at = start_of_flagged; at < end_of_flagged; at += sizeof bits) {
        bits |= load_at<Bits>(&state, at);
    }
    return bits;
}

inline bool may_have_flags(const State& state) noexcept {
    return flagged_bits<std::uint64_t>(state) != 0;
}

inline bool any_may_have_flags(const State* pack) noexcept {
    using Pair = std::uint64_t __attribute__((vector_size(16)));
    Pair bits{};
    FOOTWORK_UNROLL
    for (std::size_t lane = 0; lane < pack_size; ++lane) {
        bits |= flagged_bits<Pair>(pack[lane]);
    }
    return (bits[0] | bits[1]) != 0;
}

/// A guess at whether packs will pay, which is far cheaper than loading and sorting the block.
inline bool few_need_step(const Call& call, const State* states, std::size_t first,
                          std::size_t end) noexcept {
    const std::size_t most = (end - first) / 5;
    std::size_t by_step = 0;
    for (std::size_t index = first; index < end && by_step <= most; ++index) {
        const State& state = states[index];
        const bool jumps = call.inputs[index].jump && (state.memory.held & character::jump_button) == 0;
        const bool dash_ends = in_range(state.dash.remaining, 1, to_timer(call.dt));
        by_step +=
            static_cast<std::size_t>(jumps || dash_ends || (may_have_flags(state) && is_unsteady(state)));
    }
    return by_step <= most;
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
