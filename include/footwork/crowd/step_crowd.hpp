// step_all for a Crowd: many characters, one tick, on the processor's vector instructions.
#pragma once

#include <footwork/crowd/crowd.hpp>
#include <footwork/crowd/detail/blocks.hpp>
#include <footwork/crowd/detail/packs.hpp>
#include <footwork/crowd/detail/sleepers.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// An `Events*`. As a type of its own, it leaves `step_all({}, {}, {}, {}, {})` to the form over arrays.
struct EventsOrNull {
    Events* events;

    FOOTWORK_INLINE EventsOrNull(Events* pointer = nullptr) noexcept : events{pointer} {}
};

} // namespace detail::crowd

/// Steps a crowd in place, to the same bytes as the plain `step` on each character. `inputs` has one for
/// each, or is null: then each character gets `move_to` its target, or `Input{}` if it has none. `events` is
/// null, or has room for `crowd.count`. It uses about 40 KB of stack.
template <class = void>
void step_all(const Config& config, Crowd crowd, const Input* inputs, Duration dt,
              detail::crowd::EventsOrNull events = nullptr) noexcept {
    const detail::crowd::Call call{config, inputs, events.events, detail::to_timer(dt)};
    const detail::crowd::BlockStore<> store{crowd};
    const std::size_t count = crowd.blocks != nullptr ? crowd.count : 0;
    if (detail::crowd::takes_no_time(call, count)) {
        return;
    }
    std::size_t done = 0;
#if defined(FOOTWORK_PACKS)
    done = count_for_packs(call, count);
    if (done > 0) {
        inputs != nullptr ? step_packs(call, store, 0, done) : step_the_awake(call, store, done);
    }
#endif
    store.step_each(call, done, count);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
