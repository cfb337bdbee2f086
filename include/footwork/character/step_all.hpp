// step_all: many characters, one tick, on the processor's vector instructions.
#pragma once

#include <footwork/character/batch.hpp>
#include <footwork/character/step.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// Steps `from` into place number `index`.
FOOTWORK_NOINLINE void step_into(const Config& config, const State& from, State* states, const Input* inputs,
                                 std::size_t index, Duration dt, Events* events) noexcept {
    const StepResult result = step(config, from, inputs[index], dt);
    states[index] = result.state;
    if (events != nullptr) {
        events[index] = result.events;
    }
}

#if defined(FOOTWORK_PACKS)
/// Steps as many whole packs as there are, and returns how many characters that was.
inline std::size_t step_packs(const Config& config, State* states, const Input* inputs, std::size_t count,
                              Duration dt, Events* events) noexcept {
    constexpr std::size_t look_ahead = 48;
    const Batch batch = make_batch(config, to_timer(dt));
    SetAside aside;
    std::size_t first = 0;
    for (; batch.time > 0 && count - first >= lanes; first += lanes) {
        const std::size_t ahead = count - first >= look_ahead + lanes ? look_ahead : 0;
        if (three_rows_are_zero(states + first, air_row)) {
            step_pack<true>(batch, states + first, inputs + first, ahead, aside);
        } else {
            step_pack<false>(batch, states + first, inputs + first, ahead, aside);
        }
        for (unsigned lane = 0; events != nullptr && lane < lanes; ++lane) {
            events[first + lane] = Events{};
        }
        for (unsigned rest = aside.lane_bits; rest != 0; rest &= rest - 1) {
            const unsigned lane = first_lane(rest);
            step_into(config, __builtin_bit_cast(State, aside.states[lane]), states, inputs, first + lane, dt,
                      events);
        }
    }
    return first;
}
#endif

} // namespace detail

/// Steps `count` characters in place, to the same bits as the plain `step` on each. `events` is null, or has
/// room for `count`. Threads may work on separate parts of the arrays at once.
inline void step_all(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt,
                     Events* events = nullptr) noexcept {
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    done = detail::step_packs(config, states, inputs, count, dt, events);
#endif
    for (; done < count; ++done) {
        detail::step_into(config, states[done], states, inputs, done, dt, events);
    }
}

} // namespace FOOTWORK_ISA
} // namespace footwork
