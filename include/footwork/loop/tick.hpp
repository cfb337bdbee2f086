// Tick: the number of a fixed step.
#pragma once

#include <footwork/detail/platform.hpp>

#include <cstdint>

namespace footwork {

/// It wraps, so order two ticks with `ticks_between` and never with `<`.
using Tick = std::uint32_t;

inline namespace FOOTWORK_ISA {

/// How many ticks `to` comes after `from`, or a negative number if it comes before. Right across the wrap,
/// for ticks less than 2^31 apart.
[[nodiscard]] FOOTWORK_INLINE constexpr std::int32_t ticks_between(Tick from, Tick to) noexcept {
    return static_cast<std::int32_t>(to - from);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
