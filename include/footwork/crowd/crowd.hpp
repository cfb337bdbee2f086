// Crowd: many characters who share a Config, in memory that you own.
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/crowd/block.hpp>
#include <footwork/crowd/detail/lane.hpp>

#include <cstddef>

namespace footwork {

/// A view of `count` characters in `blocks_for(count)` blocks. To add a character, make sure that the blocks
/// have room and raise `count`: nothing touches the places beyond it, so they are ready for use.
struct Crowd {
    CrowdBlock* blocks = nullptr;
    std::size_t count = 0;
};

/// A run of a crowd's characters.
struct CrowdPart {
    Crowd crowd{};
    /// The index of its first character in the whole crowd. Add it to your inputs and events.
    std::size_t first = 0;
};

inline namespace FOOTWORK_ISA {

/// How many blocks hold `count` characters.
[[nodiscard]] constexpr std::size_t blocks_for(std::size_t count) noexcept {
    return count / CrowdBlock::capacity + (count % CrowdBlock::capacity != 0 ? 1 : 0);
}

namespace detail::crowd {

inline bool contains(Crowd crowd, std::size_t index) noexcept {
    return crowd.blocks != nullptr && index < crowd.count;
}

inline Lane lane_at(Crowd crowd, std::size_t index) noexcept {
    return {crowd.blocks[index / block_size], index % block_size};
}

/// Where part number `part` starts, of `count` things cut into `parts`. The first few parts take one each of
/// those that are left over.
inline std::size_t start_of_part(std::size_t count, std::size_t part, std::size_t parts) noexcept {
    return part * (count / parts) + at_most(part, count % parts);
}

} // namespace detail::crowd

/// Part number `part`, from 0, of a crowd cut into `parts` of about one size. They share no memory, so each
/// can go to a thread. A part may be empty, as is one that does not exist.
[[nodiscard]] inline CrowdPart part_of(Crowd crowd, std::size_t part, std::size_t parts) noexcept {
    if (crowd.blocks == nullptr || part >= parts) {
        return {};
    }
    const std::size_t blocks = blocks_for(crowd.count);
    const auto start_of = [=](std::size_t n) {
        const std::size_t block = detail::crowd::start_of_part(blocks, n, parts);
        return block < blocks ? block * CrowdBlock::capacity : crowd.count;
    };
    const std::size_t first = start_of(part);
    return {{crowd.blocks + first / CrowdBlock::capacity, start_of(part + 1) - first}, first};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
