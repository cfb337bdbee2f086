// What both forms of `step_all` are given, and the way out for a character whom packs cannot serve.
#pragma once

#include <footwork/character/step.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

struct Call {
    const Config& config;
    const Input* inputs;
    Duration dt;
    Events* events;
};

inline void clear_events(Events* events, std::size_t count) noexcept {
    for (std::size_t i = 0; i < count; ++i) {
        events[i] = Events{};
    }
}

/// Whether the step changes nobody. If so, it also clears the events.
inline bool takes_no_time(const Call& call, std::size_t count) noexcept {
    if (call.dt <= Duration{} && call.events != nullptr) {
        clear_events(call.events, count);
    }
    return call.dt <= Duration{};
}

/// The plain `step` on each of `count` states, for a `time` above zero. It works in place, and leaves out the
/// displacement and the contact, so it beats a game's own loop. `events` may be null.
template <class = void>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void step_singly(const Config& config, State* states, const Input* inputs,
                                                    std::size_t count, Counts time, Events* events) noexcept {
    using namespace character;
    for (std::size_t i = 0; i < count; ++i) {
        State& state = states[i];
        const LocalVec3 velocity = to_local(config.axes, state.velocity);
        if (only_walks(config, state, inputs[i], velocity, Duration::from_counts(time))) {
            take_walk(config.axes, state, plan_walk(config, state, inputs[i], ground_part(velocity), time),
                      state);
            if (events != nullptr) {
                events[i] = Events{};
            }
        } else {
            Events happened = blank<Events>();
            run_on_level_floor(config, state, inputs[i], time, happened, nullptr);
            if (events != nullptr) {
                events[i] = happened;
            }
        }
    }
}

/// Where the events of the character at `index` go, or null.
inline Events* events_at(const Call& call, std::size_t index) noexcept {
    return call.events != nullptr ? call.events + index : nullptr;
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
