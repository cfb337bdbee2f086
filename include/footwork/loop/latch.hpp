// InputLatch: carries input from frames to ticks without losing or doubling a tap.
#pragma once

#include <footwork/character/input.hpp>

namespace footwork {

/// Each button plays back its presses and releases in order, one change a tick, so a tap between two ticks
/// becomes a tick down and a tick up. Up to eight taps of a button can wait, and more are dropped. All else
/// comes from the newest sample, but a dash press keeps the `aim` and `dash_distance` that it was made with.
class InputLatch {
public:
    FOOTWORK_INLINE InputLatch() noexcept = default;

    /// Call once a frame, or for every input event.
    FOOTWORK_INLINE void sample(const Input& input) noexcept {
        if (dash_.note(input.dash) && input.dash) {
            presses_[(dash_.played + dash_.waiting - 1) % most_changes] = {input.aim, input.dash_distance};
        }
        jump_.note(input.jump);
        cancel_dash_.note(input.cancel_dash);
        newest_ = input;
    }

    /// Call once a tick. With no new sample, buttons stay as they are.
    [[nodiscard]] FOOTWORK_INLINE Input take() noexcept {
        Input input = newest_;
        if (dash_.waiting > 0 && !dash_.is_down_after(0)) {
            const Press& press = presses_[dash_.played % most_changes];
            input.aim = press.aim;
            input.dash_distance = press.dash_distance;
        }
        input.dash = dash_.play();
        input.jump = jump_.play();
        input.cancel_dash = cancel_dash_.play();
        return input;
    }

private:
    static constexpr unsigned most_changes = 16;

    /// Presses and releases alternate, so counting them is enough.
    struct Button {
        unsigned played = 0;
        unsigned waiting = 0;

        [[nodiscard]] FOOTWORK_INLINE bool is_down_after(unsigned changes) const noexcept {
            return (played + changes) % 2 != 0;
        }
        /// Returns whether a change was queued. One that does not fit undoes the one before it.
        FOOTWORK_INLINE bool note(bool down) noexcept {
            if (down == is_down_after(waiting)) {
                return false;
            }
            const bool fits = waiting < most_changes;
            waiting = fits ? waiting + 1 : waiting - 1;
            return fits;
        }
        FOOTWORK_INLINE bool play() noexcept {
            if (waiting > 0) {
                --waiting;
                ++played;
            }
            return is_down_after(0);
        }
    };

    struct Press {
        Angle aim{};
        float dash_distance = 0;
    };

    Input newest_{};
    Button dash_{};
    Button jump_{};
    Button cancel_dash_{};
    Press presses_[most_changes]{};
};

} // namespace footwork
