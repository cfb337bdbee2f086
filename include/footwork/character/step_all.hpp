// step_all: many characters, one tick, on the processor's vector instructions.
#pragma once

#include <footwork/character/batch.hpp>
#include <footwork/character/step.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// The arrays of one `step_all`.
struct Crowd {
    const Config& config;
    State* states;
    const Input* inputs;
    Duration dt;
    Events* events;
};

/// Steps `from` into a place of the crowd.
FOOTWORK_NOINLINE void step_into(const Crowd& crowd, std::size_t place, const State& from) noexcept {
    const StepResult result = step(crowd.config, from, crowd.inputs[place], crowd.dt);
    crowd.states[place] = result.state;
    if (crowd.events != nullptr) {
        crowd.events[place] = result.events;
    }
}

#if defined(FOOTWORK_PACKS)
/// Takes up to a pack off the tray, and hands those of it who make a transition to `step`.
inline void step_tray(const Crowd& crowd, const Batch& batch, Tray<block_size + lanes>& tray) noexcept {
    const std::size_t end = tray.count;
    for (std::size_t spare = end; spare < lanes; ++spare) {
        tray.states[spare] = State{};
        tray.inputs[spare] = Input{};
    }
    const std::size_t first = tray.count = end > lanes ? end - lanes : 0;
    Eventful eventful;
    step_pack(batch, tray.states + first, tray.inputs + first, first, eventful);
    for (std::size_t i = first; i < end; ++i) {
        copy_wide(crowd.states[tray.places[i]], tray.states[i]);
    }
    for (const auto& rest : eventful.trays) {
        for (std::size_t i = 0; i < rest.count && rest.places[i] < end; ++i) {
            step_into(crowd, tray.places[rest.places[i]], rest.states[i]);
        }
    }
}

/// Steps the first `count` characters, a whole number of packs. Most only walk. The others are gathered into
/// packs of their own, or one of them would slow a whole pack down.
inline void step_packs(const Crowd& crowd, std::size_t count) noexcept {
    Walking packs[block_size / lanes];
    const Batch batch = make_batch(crowd.config, to_timer(crowd.dt));
    Busy busy;
    for (std::size_t first = 0; first < count; first += block_size) {
        const std::size_t size = count - first < block_size ? count - first : block_size;
        for (std::size_t i = 0; crowd.events != nullptr && i < size; ++i) {
            crowd.events[first + i] = Events{};
        }
        const std::size_t ahead = count - first >= 2 * block_size ? block_size : 0;
        walk_block(batch, crowd.states + first, crowd.inputs + first, size, first, ahead, packs, busy);
        for (auto& tray : busy.trays) {
            while (tray.count >= lanes) {
                step_tray(crowd, batch, tray);
            }
        }
    }
    for (auto& tray : busy.trays) {
        if (tray.count > 0) {
            step_tray(crowd, batch, tray);
        }
    }
}
#endif

} // namespace detail

/// Steps `count` characters in place, to the same bits as the plain `step` on each. `events` is null, or has
/// room for `count`. Threads may work on separate parts of the arrays at once. It uses about
/// 40 KB of stack.
inline void step_all(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt,
                     Events* events = nullptr) noexcept {
    const detail::Crowd crowd{config, states, inputs, dt, events};
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    if (dt > Duration{} && count >= detail::lanes) {
        done = count - count % detail::lanes;
        detail::step_packs(crowd, done);
    }
#endif
    for (; done < count; ++done) {
        detail::step_into(crowd, done, states[done]);
    }
}

} // namespace FOOTWORK_ISA
} // namespace footwork
