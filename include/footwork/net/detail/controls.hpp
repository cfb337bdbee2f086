// A game's own input on its way from frames to ticks, and what stands in for it while the line is silent.
#pragma once

#include <footwork/loop/latch.hpp>
#include <footwork/net/detail/game_types.hpp>
#include <footwork/wire/click.hpp>
#include <footwork/wire/detail/deltas.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::net {

/// The input as the server will decode it, or `otherwise` if it would be refused.
template <class GameInput>
GameInput as_sent(const GameInput& input, const GameInput& otherwise) {
    std::uint8_t bytes[wire::longest_string]{};
    ByteWriter writer{bytes, sizeof bytes};
    wire::write_listed(writer, input);
    ByteReader reader{bytes, writer.result().size};
    GameInput decoded{};
    wire::read_listed(reader, decoded);
    return writer.result().ok() && reader.result().ok() ? decoded : otherwise;
}

/// What the server runs if no input follows `last`, which took the character from `before` to `after`. It
/// goes on to a target, and otherwise stops. Buttons stay as they were, so no press is invented or doubled.
template <class GameInput>
GameInput stand_in_after(GameInput last, const State& before, const State& after) {
    Input& input = leading<Input>(last);
    if (input.mode == MoveMode::target) {
        const Real moved = length(sanitise(after.position - before.position));
        input.distance = greater(sanitise(Real{input.distance} - moved), 0.0F).value;
    } else {
        let_go(input);
    }
    for_each_listed<Click>(last, [](Click& click) { click = {}; });
    return last;
}

} // namespace detail::net
} // namespace FOOTWORK_ISA
} // namespace footwork

namespace footwork::detail_types {

/// An InputLatch for a game's own input. Each listed bool is a button, and each listed Click gets one tick
/// when it changes. All else comes from the newest sample.
template <class GameInput>
class ControlsLatch {
public:
    FOOTWORK_INLINE void sample(const GameInput& controls) {
        newest_ = controls;
        latch_.sample(detail::net::leading<Input>(controls));
        Button* button = buttons_;
        detail::net::for_each_listed<bool>(newest_, [&](bool down) { button++->note(down); });
        Order* order = orders_;
        detail::net::for_each_listed<Click>(newest_, [&](const Click& click) {
            order->waiting = click.made && click != order->sampled ? click : order->waiting;
            order++->sampled = click;
        });
    }

    [[nodiscard]] FOOTWORK_INLINE GameInput take() {
        GameInput controls = newest_;
        detail::net::leading<Input>(controls) = latch_.take();
        Button* button = buttons_;
        detail::net::for_each_listed<bool>(controls, [&](bool& down) { down = button++->play(); });
        Order* order = orders_;
        detail::net::for_each_listed<Click>(controls, [&](Click& click) {
            click = order->waiting;
            order++->waiting = {};
        });
        return controls;
    }

private:
    struct Order {
        Click sampled{};
        Click waiting{};
    };

    /// It bounds how many bools and clicks there can be.
    static constexpr std::size_t room = sizeof(GameInput);

    GameInput newest_{};
    InputLatch latch_{};
    Button buttons_[room]{};
    Order orders_[room / sizeof(Click) + 1]{};
};

} // namespace footwork::detail_types
