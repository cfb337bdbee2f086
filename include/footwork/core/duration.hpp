// Duration: a length of time that adds up exactly.
#pragma once

#include <footwork/detail/count.hpp>
#include <footwork/detail/real.hpp>

#include <cstdint>

namespace footwork {

/// A whole count of 1/720,000 s. Every millisecond and the common tick rates are whole counts, so sixty
/// ticks of `from_seconds(1.f / 60)` are exactly a second. Factories round to nearest, NaN counts as zero,
/// and arithmetic saturates at about 100,000 years.
class Duration {
public:
    static constexpr std::int64_t counts_per_second = 720000;

    FOOTWORK_INLINE constexpr Duration() noexcept = default;

    [[nodiscard]] FOOTWORK_INLINE static constexpr Duration from_seconds(double seconds) noexcept {
        return from_counts(detail::nearest_count(seconds, counts_per_second));
    }
    [[nodiscard]] FOOTWORK_INLINE static constexpr Duration from_milliseconds(double milliseconds) noexcept {
        return from_counts(detail::nearest_count(milliseconds, counts_per_second / 1000.0));
    }
    /// One tick at that rate. A rate of zero gives zero.
    [[nodiscard]] FOOTWORK_INLINE static constexpr Duration from_hertz(double hertz) noexcept {
        return from_counts(detail::divided_count(counts_per_second, hertz));
    }
    /// For storing a duration exactly.
    [[nodiscard]] FOOTWORK_INLINE static constexpr Duration from_counts(std::int64_t counts) noexcept {
        Duration duration;
        duration.counts_ = detail::saturate(counts);
        return duration;
    }

    [[nodiscard]] FOOTWORK_INLINE constexpr double seconds() const noexcept {
        return detail::quotient(static_cast<double>(counts_), counts_per_second);
    }
    [[nodiscard]] FOOTWORK_INLINE constexpr double milliseconds() const noexcept {
        return detail::quotient(static_cast<double>(counts_), counts_per_second / 1000.0);
    }
    [[nodiscard]] FOOTWORK_INLINE constexpr std::int64_t counts() const noexcept {
        return counts_;
    }

    // Dividing by zero gives zero.
    // clang-format off
    FOOTWORK_INLINE friend constexpr Duration operator+(Duration a, Duration b) noexcept { return from_counts(a.counts_ + b.counts_); }
    FOOTWORK_INLINE friend constexpr Duration operator-(Duration a, Duration b) noexcept { return from_counts(a.counts_ - b.counts_); }
    FOOTWORK_INLINE friend constexpr Duration operator-(Duration a) noexcept { return from_counts(-a.counts_); }
    FOOTWORK_INLINE friend constexpr Duration operator*(Duration a, double by) noexcept { return from_counts(detail::scaled_count(a.counts_, by)); }
    FOOTWORK_INLINE friend constexpr Duration operator*(double by, Duration a) noexcept { return a * by; }
    FOOTWORK_INLINE friend constexpr Duration operator/(Duration a, double by) noexcept { return from_counts(detail::divided_count(a.counts_, by)); }
    FOOTWORK_INLINE constexpr Duration& operator+=(Duration b) noexcept { return *this = *this + b; }
    FOOTWORK_INLINE constexpr Duration& operator-=(Duration b) noexcept { return *this = *this - b; }
    FOOTWORK_INLINE friend constexpr bool operator==(Duration a, Duration b) noexcept { return a.counts_ == b.counts_; }
    FOOTWORK_INLINE friend constexpr bool operator!=(Duration a, Duration b) noexcept { return a.counts_ != b.counts_; }
    FOOTWORK_INLINE friend constexpr bool operator<(Duration a, Duration b) noexcept { return a.counts_ < b.counts_; }
    FOOTWORK_INLINE friend constexpr bool operator>(Duration a, Duration b) noexcept { return b < a; }
    FOOTWORK_INLINE friend constexpr bool operator<=(Duration a, Duration b) noexcept { return !(b < a); }
    FOOTWORK_INLINE friend constexpr bool operator>=(Duration a, Duration b) noexcept { return !(a < b); }
    // clang-format on

    /// How many times b goes into a.
    FOOTWORK_INLINE friend constexpr double operator/(Duration a, Duration b) noexcept {
        const auto divisor = static_cast<double>(b.counts_);
        return b.counts_ == 0 ? 0 : detail::quotient(static_cast<double>(a.counts_), divisor);
    }

private:
    std::int64_t counts_ = 0;
};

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
    return select(timer > passed, timer - passed, Timer{});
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
