// Predictor: the client acts on its input at once, and replays it when the server turns out to disagree.
#pragma once

#include <footwork/character/events.hpp>
#include <footwork/character/input.hpp>
#include <footwork/character/state.hpp>
#include <footwork/loop/clock.hpp>
#include <footwork/net/detail/game_types.hpp>
#include <footwork/net/detail/shown.hpp>
#include <footwork/wire/input_run.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {

/// What became of a state from the server. Only the first two change the prediction.
enum class Verdict : std::uint8_t {
    corrected, ///< It differed from the prediction, and the inputs since were replayed on it.
    jumped,    ///< It is from a tick still to come. The predictor went there, and forgot its history.
    agreed,    ///< It is what was predicted.
    stale,     ///< A later one has already come.
    too_old,   ///< The inputs since are no longer held.
};

template <class GameEvents = Events>
struct Reconciled {
    Verdict verdict = Verdict::agreed;
    /// How many ticks were simulated again.
    int replayed = 0;
    /// What happened in the replay and has not been shown. Show it now.
    GameEvents events{};
};

/// "The state at tick n" is the state before input n is run, on the client and on the server.
///
/// `simulate(const GameState&, const GameInput&, Tick)` runs one tick, and returns anything with the members
/// `state` and `events`, as `step` does. It is called again in a replay, so it must show nothing, and read
/// nothing that changes but its arguments. GameState needs `==` or a `list_state`. GameEvents is a struct of
/// bools, which may hold an Events, or a bit mask. Capacity is the longest replay in ticks, and must cover
/// the round trip.
template <class GameState = State, class GameInput = Input, std::size_t Capacity = 256,
          class GameEvents = Events>
class Predictor {
    static_assert(Capacity > 0 && (Capacity & (Capacity - 1)) == 0,
                  "footwork: Capacity must be a power of two, so that the ring survives the wrap of Tick");
    static_assert(std::has_unique_object_representations_v<GameEvents>,
                  "footwork: GameEvents must be a struct of bools or a bit mask, with no padding");

public:
    FOOTWORK_INLINE Predictor() : Predictor{GameState{}} {}

    /// Starts from `state` at `tick`. An event that a correction moves by up to `event_slack` ticks counts as
    /// the same one. Too few show a late landing twice; too many hide a real one after a mispredicted one.
    FOOTWORK_INLINE explicit Predictor(const GameState& state, Tick tick = 0, int event_slack = 8)
        : state_{state}, tick_{tick}, oldest_{tick}, confirmed_{tick}, event_slack_{
                                                                           detail::at_least(event_slack)} {}

    /// Runs `input` as tick `tick()`, and returns the events to show.
    template <class Simulate>
    FOOTWORK_INLINE GameEvents predict(const GameInput& input, Simulate&& simulate) {
        const auto result = simulate(state(), input, tick());
        Record& record = ring_[tick_ % Capacity];
        record.before = state_;
        record.input = input;
        record.events = result.events;
        record.shown = record.certain = GameEvents{};
        state_ = result.state;
        if (++tick_ - oldest_ > Capacity) {
            ++oldest_;
        }
        GameEvents news{};
        detail::net::gather_news(ring_, oldest_, tick_, tick_ - 1, event_slack_, news);
        if (corrected_now_) {
            record.certain = news;
            corrected_now_ = false;
        }
        return news;
    }

    /// Takes the server's state at `tick`. They may come late, twice or in any order. Of a GameState with a
    /// `list_state` it takes only what is listed, so a mode keeps its settings.
    template <class Simulate>
    FOOTWORK_INLINE Reconciled<GameEvents> reconcile(Tick tick, const GameState& truth, Simulate&& simulate) {
        if (ticks_between(tick_, tick) > 0) {
            detail::net::take_state(state_, truth);
            restart(state_, tick);
            return {Verdict::jumped};
        }
        if (!is_within(tick, oldest_)) {
            return {Verdict::too_old};
        }
        const Tick first_doubtful = first_unconfirmed();
        if (!is_within(tick, first_doubtful)) {
            return {Verdict::stale};
        }
        confirmed_ = tick;
        if (detail::character::same_state(state_at(tick), truth)) {
            return {Verdict::agreed};
        }

        // The prediction went wrong somewhere in these ticks, so their events may not have happened yet.
        for (Tick doubtful = first_doubtful; doubtful != tick; ++doubtful) {
            ring_[doubtful % Capacity].events = ring_[doubtful % Capacity].certain;
        }
        corrected_now_ = tick == tick_;
        detail::net::take_state(state_at(tick), truth);
        for (Tick again = tick; again != tick_; ++again) {
            Record& record = ring_[again % Capacity];
            const auto result = simulate(static_cast<const GameState&>(record.before),
                                         static_cast<const GameInput&>(record.input), Tick{again});
            record.events = result.events;
            state_at(again + 1) = result.state;
        }
        Reconciled<GameEvents> outcome{Verdict::corrected, ticks_between(tick, tick_)};
        for (Tick again = tick; again != tick_; ++again) {
            detail::net::gather_news(ring_, oldest_, tick_, again, event_slack_, outcome.events);
            if (again == tick) {
                detail::net::add_flags(ring_[tick % Capacity].certain, outcome.events);
            }
        }
        return outcome;
    }

    /// The tick that `predict` will run next.
    [[nodiscard]] FOOTWORK_INLINE Tick tick() const noexcept {
        return tick_;
    }
    /// The state at `tick()`.
    [[nodiscard]] FOOTWORK_INLINE const GameState& state() const noexcept {
        return state_;
    }
    /// The state a tick earlier, to `interpolate` from. With no history it is `state()`.
    [[nodiscard]] FOOTWORK_INLINE const GameState& previous() const noexcept {
        return tick_ == oldest_ ? state_ : ring_[(tick_ - 1) % Capacity].before;
    }
    /// A past input, for sending again, or null if it is not held.
    [[nodiscard]] FOOTWORK_INLINE const GameInput* input(Tick tick) const noexcept {
        return tick != tick_ && is_within(tick, oldest_) ? &ring_[tick % Capacity].input : nullptr;
    }
    /// The inputs that the server is not known to have run, or the newest `Longest` of them. Send them after
    /// each frame that ran a tick.
    template <std::size_t Longest = default_run_length>
    [[nodiscard]] FOOTWORK_INLINE InputRun<GameInput, Longest> unconfirmed() const {
        const std::size_t all = tick_ - first_unconfirmed();
        InputRun<GameInput, Longest> run{};
        run.count = detail::at_most(all, Longest);
        run.first = tick_ - static_cast<Tick>(run.count);
        for (std::size_t i = 0; i < run.count; ++i) {
            run.inputs[i] = ring_[(run.first + i) % Capacity].input;
        }
        return run;
    }

private:
    template <class, class, class>
    friend class ClientSession;

    struct Record {
        GameState before{};
        GameInput input{};
        /// From the latest simulation of this tick.
        GameEvents events{};
        GameEvents shown{};
        /// Those that a state from the server brought to this very tick. A later correction casts no doubt on
        /// them, so the like event in it is another one.
        GameEvents certain{};
    };

    /// Starts afresh from `state` at `tick`, with no history.
    FOOTWORK_INLINE void restart(const GameState& state, Tick tick) {
        state_ = state;
        tick_ = oldest_ = confirmed_ = tick;
        corrected_now_ = true;
    }

    /// Whether `tick` lies from `first` to the present.
    [[nodiscard]] FOOTWORK_INLINE bool is_within(Tick tick, Tick first) const noexcept {
        return tick_ - tick <= tick_ - first;
    }
    [[nodiscard]] FOOTWORK_INLINE Tick first_unconfirmed() const noexcept {
        return is_within(confirmed_, oldest_) ? confirmed_ : oldest_;
    }
    FOOTWORK_INLINE GameState& state_at(Tick tick) noexcept {
        return tick == tick_ ? state_ : ring_[tick % Capacity].before;
    }

    Record ring_[Capacity]{};
    GameState state_;
    Tick tick_;
    Tick oldest_;
    /// The tick of the latest state from the server.
    Tick confirmed_;
    int event_slack_;
    /// `state_` is the server's, and was not predicted.
    bool corrected_now_ = false;
};

} // namespace footwork
