// InputQueue: the server runs a client's inputs in order, and no faster than its own clock.
#pragma once

#include <footwork/character/input.hpp>
#include <footwork/loop/tick.hpp>

#include <cstddef>

namespace footwork {

/// True if there is an input to run.
template <class GameInput = Input>
struct DueInput {
    bool due = false;
    GameInput input{};
    Tick tick = 0;
    /// Zero for the client's own input. Otherwise `input` is its last one again, for this many times in a
    /// row. Buttons stay as they were, so no press is invented or doubled.
    int repeats = 0;

    FOOTWORK_INLINE constexpr explicit operator bool() const noexcept {
        return due;
    }
};

/// Each server tick earns the client one tick of movement. When an input is late, its character waits, saves
/// the time, and catches up later, so jitter and loss cause no correction. The margin bounds all of that:
/// over any n server ticks after its first input, a client runs between n - margin and n + margin ticks,
/// whatever it sends, and never more in all than the server has.
template <class GameInput = Input, std::size_t Capacity = 64>
class InputQueue {
    static_assert(Capacity >= 2 && (Capacity & (Capacity - 1)) == 0,
                  "footwork: Capacity must be a power of two, so that the ring survives the wrap of Tick");

public:
    FOOTWORK_INLINE InputQueue() : InputQueue{0} {}

    /// `first` is the tick that the client starts from. `margin` is in ticks, and is held within 0 and
    /// Capacity / 2 - 1. Too small corrects honest clients on a poor line; too large lets a cheat stand still
    /// and then move in a burst.
    FOOTWORK_INLINE explicit InputQueue(Tick first, int margin = 12)
        : next_{first}, end_{first}, margin_{margin > 0 ? margin : 0} {
        margin_ = margin_ < widest_margin ? margin_ : widest_margin;
    }

    /// Inputs may come in any order and any number of times. Returns false, and changes nothing, if that tick
    /// has passed or already has its input.
    FOOTWORK_INLINE bool push(Tick tick, const GameInput& input) {
        if (ticks_between(next_, tick) < 0 || holds(tick)) {
            return false;
        }
        Slot& slot = ring_[tick % Capacity];
        slot.input = input;
        slot.tick = tick;
        slot.filled = true;
        if (tick - next_ >= end_ - next_) {
            end_ = tick + 1;
        }
        if (end_ - next_ > Capacity) {
            next_ = end_ - static_cast<Tick>(Capacity);
        }
        started_ = true;
        return true;
    }

    /// Call once a server tick, and then `take` until it gives nothing. Time starts with the first input.
    FOOTWORK_INLINE void advance() noexcept {
        if (started_ && earned_ <= margin_) {
            ++earned_;
        }
        // Inputs that pile up beyond the margin would be lag for good, so skip to the newest.
        if (backlog() > earned_ + margin_) {
            next_ = end_ - static_cast<Tick>(earned_);
        }
    }

    [[nodiscard]] FOOTWORK_INLINE DueInput<GameInput> take() {
        const Tick tick = next_;
        if (earned_ > 0 && holds(tick)) {
            Slot& slot = ring_[tick % Capacity];
            slot.filled = false;
            last_ = slot.input;
            repeats_ = 0;
        } else if (earned_ > margin_) {
            repeats_ += repeats_ < most_repeats ? 1 : 0;
        } else {
            return {};
        }
        --earned_;
        // With nothing newer in hand the input is late rather than lost, and its tick stays open. Otherwise a
        // client whose latency rose would be too late for ever.
        next_ += tick != end_ ? 1 : 0;
        return {true, last_, tick, repeats_};
    }

    /// The tick whose input comes next. Send it with the state, for `Predictor::reconcile`.
    [[nodiscard]] FOOTWORK_INLINE Tick tick() const noexcept {
        return next_;
    }
    /// How many ticks lie between that and the end of what the client has sent. If it stays above zero, the
    /// client can shed that much lag by slowing its clock for a while.
    [[nodiscard]] FOOTWORK_INLINE int backlog() const noexcept {
        return ticks_between(next_, end_);
    }

private:
    static constexpr int widest_margin = static_cast<int>(Capacity / 2 - 1);
    static constexpr int most_repeats = 1 << 30;

    struct Slot {
        GameInput input{};
        Tick tick = 0;
        bool filled = false;
    };

    [[nodiscard]] FOOTWORK_INLINE bool holds(Tick tick) const noexcept {
        const Slot& slot = ring_[tick % Capacity];
        return slot.filled && slot.tick == tick && tick - next_ < end_ - next_;
    }

    Slot ring_[Capacity]{};
    GameInput last_{};
    Tick next_;
    /// One past the newest tick that has come.
    Tick end_;
    int margin_;
    /// Server ticks that the client has not used yet.
    int earned_ = 0;
    int repeats_ = 0;
    bool started_ = false;
};

} // namespace footwork
