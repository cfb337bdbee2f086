// Timers: times inside a state, as 32-bit counts that run down to zero.
#pragma once

#include <footwork/core/duration.hpp>
#include <footwork/detail/real.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// Timers in a state are 32-bit counts, which hold up to 99 minutes.
using Counts = std::uint32_t;
inline constexpr Counts longest_timer = 0xFFFFFFFFU;

/// The duration as a timer: zero if negative, saturated if too long.
constexpr Counts to_timer(Duration duration) noexcept {
    if (duration.counts() <= 0) {
        return 0;
    }
    return duration.counts() < longest_timer ? static_cast<Counts>(duration.counts()) : longest_timer;
}

constexpr Counts sooner(Counts a, Counts b) noexcept {
    return a < b ? a : b;
}

constexpr Counts later(Counts a, Counts b) noexcept {
    return a > b ? a : b;
}

/// A timer, or a pack of them, after `passed`. It stops at zero.
template <class Timer>
inline Timer count_down(Timer timer, Counts passed) noexcept {
    return subtract_to_zero(timer, Timer{passed});
}

/// A timer that counts up stops at its limit.
template <class Timer>
inline Timer count_up(Timer timer, Counts passed) noexcept {
    return select(timer > longest_timer - passed, Timer{longest_timer}, timer + passed);
}

inline Real seconds_of(std::int64_t counts) noexcept {
    return Real{static_cast<float>(counts)} / static_cast<float>(Duration::counts_per_second);
}

/// The time that a building block integrates over: none if dt is negative.
inline Real seconds_of(Duration dt) noexcept {
    return seconds_of(dt.counts() > 0 ? dt.counts() : 0);
}

/// The first whole count after `seconds`, but no later than `limit`.
inline Counts counts_until(Real seconds, Counts limit) noexcept {
    const Real counts = greater(seconds, 0.0F) * static_cast<float>(Duration::counts_per_second);
    if (!is_finite(counts) || counts >= 4e9F) {
        return limit;
    }
    return sooner(static_cast<Counts>(counts.value) + 1, limit);
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
