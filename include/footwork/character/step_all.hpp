// step_all over arrays: many characters, one tick, on the processor's vector instructions.
#pragma once

#include <footwork/character/step.hpp>
#include <footwork/crowd/detail/arrays.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// Steps `count` characters in place, to the same bits as the plain `step` on each. `events` is null, or has
/// room for `count`. Threads may work on separate parts of the arrays at once. It uses about 40 KB of stack.
/// It is a template so that only the files that call it compile it.
template <class = void>
void step_all(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt,
              Events* events = nullptr) noexcept {
    const detail::crowd::Call call{config, inputs, events, detail::to_timer(dt)};
    if (detail::crowd::takes_no_time(call, count)) {
        return;
    }
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    if (count >= CrowdBlock::capacity) {
        done = detail::crowd::step_array_in_packs(call, states, count);
    }
#endif
    step_each(call, states, done, count);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
