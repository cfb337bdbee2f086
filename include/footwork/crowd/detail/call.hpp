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

/// The plain `step` for the character at `index`, without the copies of its state, or the displacement and
/// the contact. `call.dt` is above zero.
template <class = void>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void step_in_place(const Call& call, std::size_t index,
                                                      const Config& config, State& state,
                                                      const Input& input) noexcept {
    using namespace character;
    const Counts time = to_timer(call.dt);
    const LocalVec3 velocity = to_local(config.axes, state.velocity);
    Events unwanted = blank<Events>();
    Events& events = call.events != nullptr ? call.events[index] = unwanted : unwanted;
    if (only_walks(config, state, input, velocity, call.dt)) {
        const GroundVec<Real> displacement =
            walk_in_place(config, state, input, ground_part(velocity), time, state);
        state.position = state.position + to_world(config.axes, with_up(displacement, {}));
    } else {
        run_on_level_floor(config, state, input, time, events, nullptr);
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
