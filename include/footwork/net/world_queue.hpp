// WorldQueue: the server runs a client's inputs on the ticks of the world's own clock.
#pragma once

#include <footwork/net/detail/game_types.hpp>
#include <footwork/wire/click.hpp>
#include <footwork/wire/input_run.hpp>
#include <footwork/wire/input_timing.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {

/// True if there is an input to run.
template <class GameInput = Input>
struct DueInput {
    bool due = false;
    GameInput input{};
    Tick tick = 0;
    /// Zero for the client's own input. Otherwise `input` is its last one again, for this many times in a
    /// row. Buttons stay as they were, so no press is invented or doubled, and a listed Click is cleared. A
    /// target or a path is let go, since its distance would be out of date: a Route goes on to the point.
    int repeats = 0;

    FOOTWORK_INLINE constexpr explicit operator bool() const noexcept {
        return due;
    }
};

/// Whatever the client sends, each tick runs exactly once and in order, never before the server has reached
/// it and at most the margin after. So anything that is looked up by tick is the same for all. The client has
/// to keep ahead of the server, which a SyncedClock does. Capacity is how far ahead it may be, in ticks.
template <class GameInput = Input, std::size_t Capacity = 256>
class WorldQueue {
    static_assert(Capacity >= 2 && (Capacity & (Capacity - 1)) == 0,
                  "footwork: Capacity must be a power of two, so that the ring survives the wrap of Tick");

public:
    FOOTWORK_INLINE WorldQueue() : WorldQueue{0} {}

    /// `first` is the tick that the server will run next. The queue does not know how long a tick is, so
    /// without a margin it goes by the client's runs, which are a round trip long: it waits four times that,
    /// from 30 to 96 ticks. A cheat can claim the most, so give a margin if you can. Half a second suits.
    FOOTWORK_INLINE explicit WorldQueue(Tick first) : next_{first}, timing_{first - 1} {
        follow_run(0);
    }
    /// A character waits up to `margin` ticks for a late input, held within 0 and Capacity / 2 - 1. Too small
    /// corrects honest clients on a poor line; too large lets a cheat stand still and then move in a burst.
    FOOTWORK_INLINE explicit WorldQueue(Tick first, int margin) : WorldQueue{first} {
        set_margin(margin);
    }

    /// Inputs may come in any order and any number of times. Returns false if that tick has run, already has
    /// its input, or is too far ahead. Such an input still counts toward `timing`.
    FOOTWORK_INLINE bool push(Tick tick, const GameInput& input) {
        if (!heard_ || ticks_between(newest_, tick) > 0) {
            newest_ = tick;
            heard_ = true;
        }
        Slot& slot = ring_[tick % Capacity];
        if (tick - next_ >= Capacity || slot.filled) {
            return false;
        }
        slot.input = input;
        slot.filled = true;
        reach_ = detail::at_least(reach_, tick - next_ + 1);
        return true;
    }

    /// Returns false if the run changed nothing: it filled no gap, and a newer input had come.
    template <std::size_t Longest>
    FOOTWORK_INLINE bool push(const InputRun<GameInput, Longest>& run) {
        const Tick newest = newest_;
        bool taken = false;
        for (std::size_t i = 0; i < run.count && i < Longest; ++i) {
            taken = push(run.first + static_cast<Tick>(i), run.inputs[i]) || taken;
        }
        const bool is_news = taken || newest_ != newest;
        if (is_news && !has_margin_) {
            follow_run(run.count);
        }
        return is_news;
    }

    /// Call once a server tick with that tick's number, and then `take` until it gives nothing. A tick that
    /// the server has already reached is ignored.
    FOOTWORK_INLINE void advance(Tick server_tick) noexcept {
        if (ticks_between(timing_.server_tick, server_tick) <= 0) {
            return;
        }
        timing_.server_tick = server_tick;
        if (heard_ && (!timing_.measured || newest_ != timing_.input_tick)) {
            // Inputs that come in a bunch are as late as the oldest of them.
            const Tick others = timing_.measured ? newest_ - timing_.input_tick - 1 : 0;
            const Tick oldest = newest_ - detail::at_most(others, longest_bunch);
            const int early = detail::held_within<int>(ticks_between(server_tick, oldest), -0x7FFF, 0x7FFF);
            timing_ = {server_tick, true, newest_, static_cast<std::int16_t>(early)};
        }
        // One wild tick number must not hide all the inputs after it.
        heard_ = heard_ && ticks_between(server_tick, newest_) < static_cast<int>(Capacity);
    }

    [[nodiscard]] FOOTWORK_INLINE DueInput<GameInput> take() {
        Slot& slot = ring_[next_ % Capacity];
        const int waited = ticks_between(next_, timing_.server_tick);
        if (waited < (slot.filled ? 0 : margin_)) {
            return {};
        }
        if (slot.filled) {
            slot.filled = false;
            last_ = slot.input;
            repeats_ = 0;
        } else if (repeats_ < most_repeats) {
            ++repeats_;
            detail::net::for_each_listed<Click>(last_, [](Click& click) { click = {}; });
        }
        if constexpr (detail::net::begins_with<GameInput, Input>) {
            if (Input& input = detail::net::leading<Input>(last_);
                repeats_ > 0 && !detail::character::is_stick(input.mode)) {
                detail::net::let_go(input);
            }
        }
        reach_ -= reach_ > 0 ? 1 : 0;
        return {true, last_, next_++, repeats_};
    }

    /// The tick whose input comes next. Send it with the state, for `Predictor::reconcile`.
    [[nodiscard]] FOOTWORK_INLINE Tick tick() const noexcept {
        return next_;
    }
    /// Send this with the state too, for `SyncedClock::hear`.
    [[nodiscard]] FOOTWORK_INLINE InputTiming timing() const noexcept {
        return timing_;
    }

private:
    template <class, class, class>
    friend class ServerSession;

    static constexpr int widest_margin = static_cast<int>(Capacity / 2 - 1);
    static constexpr int most_repeats = 1 << 30;
    /// A longer gap is an outage. The margin is there for those, and more input delay would not help.
    static constexpr Tick longest_bunch = 3;

    struct Slot {
        GameInput input{};
        bool filled = false;
    };

    FOOTWORK_INLINE void set_margin(int margin) noexcept {
        margin_ = detail::held_within(margin, 0, widest_margin);
        has_margin_ = true;
    }

    /// For a client that sends all its unconfirmed inputs, up to `end`. Any that are held beyond a gap after
    /// that are from before it went back in time, as it does when its server restarts. This drops them.
    FOOTWORK_INLINE void drop_stranded(Tick end) noexcept {
        const Tick gap = ticks_between(next_, end) > 0 ? end : next_;
        if (gap - next_ < reach_ && !ring_[gap % Capacity].filled) {
            for (; reach_ > gap - next_; --reach_) {
                ring_[(next_ + reach_ - 1) % Capacity].filled = false;
            }
            heard_ = false;
        }
    }

    FOOTWORK_INLINE void follow_run(std::size_t count) noexcept {
        const auto round_trip = static_cast<int>(detail::at_most(count, default_run_length / 4));
        margin_ = detail::at_most(detail::at_least(4 * round_trip, 30), widest_margin);
    }

    /// The Capacity ticks from `next_` on.
    Slot ring_[Capacity]{};
    GameInput last_{};
    Tick next_;
    /// No slot is filled this many ticks from `next_`, or further.
    Tick reach_ = 0;
    InputTiming timing_;
    /// The newest tick that has come, if `heard_`.
    Tick newest_ = 0;
    bool heard_ = false;
    int margin_ = 0;
    bool has_margin_ = false;
    int repeats_ = 0;
};

} // namespace footwork
