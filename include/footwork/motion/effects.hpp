// Timed slow, root and stun.
#pragma once

#include <footwork/core/duration.hpp>
#include <footwork/core/vec.hpp>

#include <cstdint>

namespace footwork {

/// Free of all three by default. Read it through the functions below.
struct EffectState {
    std::uint32_t slow = 0;
    float slow_factor = 0;
    std::uint32_t root = 0;
    std::uint32_t stun = 0;
};

inline namespace FOOTWORK_ISA {
namespace detail {

inline bool is_pinned(const EffectState& state) noexcept {
    return (state.root | state.stun) != 0;
}

/// The share of top speed that a slow leaves.
template <class R>
inline R slow_share(Word<R> timer, R factor) noexcept {
    return select(timer > 0U, lesser(greater(tidy(factor), R{}), R{1.0F}), R{1.0F});
}

/// Time until the first of them ends, or `limit` if that is sooner.
inline Counts next_expiry(const EffectState& state, Counts limit) noexcept {
    // A timer at zero wraps round to the largest count, and so drops out.
    return sooner(sooner(state.slow - 1, state.root - 1), sooner(state.stun - 1, limit - 1)) + 1;
}

inline void tick(EffectState& state, Counts time) noexcept {
    state = {count_down(state.slow, time), state.slow > time ? state.slow_factor : 0,
             count_down(state.root, time), count_down(state.stun, time)};
}

} // namespace detail

[[nodiscard]] inline bool operator==(const EffectState& a, const EffectState& b) noexcept {
    return a.slow == b.slow && detail::same(a.slow_factor, b.slow_factor) && a.root == b.root &&
           a.stun == b.stun;
}

[[nodiscard]] inline bool operator!=(const EffectState& a, const EffectState& b) noexcept {
    return !(a == b);
}

/// Multiplies top speed by `factor`, from 0 to 1, for `duration`. Slows do not stack: a stronger one
/// replaces the running one, an equal one prolongs it, and a weaker one is ignored. So is a factor of 1 or
/// more, or NaN.
[[nodiscard]] inline EffectState apply_slow(EffectState state, float factor, Duration duration) noexcept {
    using namespace detail;
    const Real running = slow_share<Real>(state.slow, state.slow_factor);
    if (duration <= Duration{} || !is_finite(factor) || Real{factor} >= 1.0F || amount(factor) > running) {
        return state;
    }
    state.slow = amount(factor) < running ? to_timer(duration) : later(state.slow, to_timer(duration));
    state.slow_factor = amount(factor).value;
    return state;
}

/// A rooted character cannot walk, dash or jump, but can turn. The later of two ends wins.
[[nodiscard]] inline EffectState apply_root(EffectState state, Duration duration) noexcept {
    state.root = detail::later(state.root, detail::to_timer(duration));
    return state;
}

/// A stunned character cannot turn either, and its presses are dropped. The later of two ends wins.
[[nodiscard]] inline EffectState apply_stun(EffectState state, Duration duration) noexcept {
    state.stun = detail::later(state.stun, detail::to_timer(duration));
    return state;
}

[[nodiscard]] inline EffectState advance_effects(EffectState state, Duration dt) noexcept {
    detail::tick(state, detail::to_timer(dt));
    return state;
}

/// The share of top speed that is left: 0 under a root or a stun, else the slow's factor, else 1.
[[nodiscard]] inline float speed_factor(const EffectState& state) noexcept {
    return detail::is_pinned(state) ? 0
                                    : detail::slow_share<detail::Real>(state.slow, state.slow_factor).value;
}

[[nodiscard]] inline Duration slow_time_left(const EffectState& state) noexcept {
    return Duration::from_counts(state.slow);
}

[[nodiscard]] inline Duration root_time_left(const EffectState& state) noexcept {
    return Duration::from_counts(state.root);
}

[[nodiscard]] inline Duration stun_time_left(const EffectState& state) noexcept {
    return Duration::from_counts(state.stun);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
