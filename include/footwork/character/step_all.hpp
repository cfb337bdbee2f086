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
/// Takes up to a pack off the tray, and hands those of it who make a transition to `step`. Spare lanes work
/// on stale copies, which are thrown away.
inline void step_tray(const Crowd& crowd, const Batch& batch, Tray& tray, SetAside& eventful) noexcept {
    const std::size_t end = tray.count;
    const std::size_t first = tray.count = end > lanes ? end - lanes : 0;
    step_pack(batch, tray.states + first, tray.inputs + first, first, eventful);
    for (std::size_t i = first; i < end; ++i) {
        crowd.states[tray.places[i]] = tray.states[i];
    }
    for (Tray& rest : eventful.trays) {
        for (std::size_t i = 0; i < rest.count && rest.places[i] < end; ++i) {
            step_into(crowd, tray.places[rest.places[i]], rest.states[i]);
        }
        rest.count = 0;
    }
}

/// Steps the first `count` characters, a whole number of packs. Most only walk. The others are gathered into
/// packs of their own, or one of them would slow a whole pack down.
inline void step_packs(const Crowd& crowd, std::size_t count) noexcept {
    constexpr std::size_t look_ahead = 48;
    const Batch batch = make_batch(crowd.config, to_timer(crowd.dt));
    SetAside busy{};
    SetAside eventful{};
    for (std::size_t first = 0; first < count; first += lanes) {
        for (unsigned lane = 0; crowd.events != nullptr && lane < lanes; ++lane) {
            crowd.events[first + lane] = Events{};
        }
        const std::size_t ahead = count - first > look_ahead ? look_ahead : 0;
        walk_pack(batch, crowd.states + first, crowd.inputs + first, first, ahead, busy);
        for (Tray& tray : busy.trays) {
            if (tray.count >= lanes) {
                step_tray(crowd, batch, tray, eventful);
            }
        }
    }
    for (Tray& tray : busy.trays) {
        if (tray.count > 0) {
            step_tray(crowd, batch, tray, eventful);
        }
    }
}
#endif

} // namespace detail

/// Steps `count` characters in place, to the same bits as the plain `step` on each. `events` is null, or has
/// room for `count`. Threads may work on separate parts of the arrays at once.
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
