// step_all: many characters, one tick, on the processor's vector instructions.
#pragma once

#include <footwork/character/batch.hpp>
#include <footwork/character/step.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

FOOTWORK_NOINLINE void step_one(const Config& config, State* states, const Input* inputs, std::size_t index,
                                Duration dt, Events* events) noexcept {
    const StepResult result = step(config, states[index], inputs[index], dt);
    states[index] = result.state;
    if (events != nullptr) {
        events[index] = result.events;
    }
}

} // namespace detail

/// Steps `count` characters in place, to the same bits as the plain `step` on each. `events` is null, or has
/// room for `count`. Threads may work on separate parts of the arrays at once.
inline void step_all(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt,
                     Events* events = nullptr) noexcept {
    using namespace detail;
    std::size_t first = 0;
#if defined(FOOTWORK_PACKS)
    constexpr std::size_t look_ahead = 48;
    const Counts time = to_timer(dt);
    for (; time > 0 && count - first >= lanes; first += lanes) {
        if (count - first >= look_ahead + lanes) {
            prefetch(states + first + look_ahead);
            prefetch(inputs + first + look_ahead);
        }
        for (unsigned lane = 0; events != nullptr && lane < lanes; ++lane) {
            events[first + lane] = Events{};
        }
        for (unsigned rest = step_pack(config, states + first, inputs + first, time); rest != 0;
             rest &= rest - 1) {
            step_one(config, states, inputs, first + first_lane(rest), dt, events);
        }
    }
#endif
    for (; first < count; ++first) {
        step_one(config, states, inputs, first, dt, events);
    }
}

} // namespace FOOTWORK_ISA
} // namespace footwork
