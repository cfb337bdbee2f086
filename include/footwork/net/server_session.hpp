// ServerSession: the server's end of one player's connection. It runs their inputs, and tells them the truth.
#pragma once

#include <footwork/net/detail/controls.hpp>
#include <footwork/net/detail/shown.hpp>
#include <footwork/net/detail/terms.hpp>
#include <footwork/net/world_queue.hpp>
#include <footwork/wire/detail/packet.hpp>
#include <footwork/wire/event_tally.hpp>
#include <footwork/wire/state_codec.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {

/// Keep one for each player, for as long as they may come back. The types and `simulate` are those of the
/// player's ClientSession.
template <class GameState = State, class GameInput = Input, class GameEvents = Events>
class ServerSession {
public:
    static constexpr Duration usual_margin = Duration::from_milliseconds(500);

    /// `first` is the tick that the server will run next. A client must give the same `hertz` and
    /// `config_checksum`.
    ///
    /// The character waits up to `margin` for a late input, and at most 127 ticks. Too short corrects honest
    /// clients after a hitch; too long lets a cheat stand still and then move in a burst.
    FOOTWORK_INLINE ServerSession(const GameState& state, Tick first, double hertz,
                                  std::uint32_t config_checksum = 0, Duration margin = usual_margin)
        : ServerSession{state, first} {
        terms_ = detail_types::Terms::of(hertz, config_checksum);
        wait_for(margin, detail_types::Terms::longest_run);
    }

    /// A seat that is told no rate takes that of its first client, and so can count its margin only in ticks:
    /// those of half a second at that rate, and 96 at most, whatever the client claims.
    FOOTWORK_INLINE ServerSession(const GameState& state, Tick first) : state_{state}, queue_{first} {
        detail::net::leading<Input>(stand_in_).yaw =
            detail::wire::round_angle(detail::net::leading<State>(state).facing);
    }

    /// Takes a client's packet from the front of `size` bytes. One that is refused changes nothing.
    FOOTWORK_INLINE CodecResult receive(const void* bytes, std::size_t size) {
        InputRun<GameInput, detail_types::Terms::longest_run> run{};
        std::uint32_t tick_length = 0;
        const CodecResult read = detail::wire::read_packet(
            detail::wire::Layout::client_packet, bytes, size, [&](ByteReader& reader) {
                tick_length = terms_.expect(reader);
                reader.require(tick_length > 0, CodecError::other_tick_rate);
                reader.get(run);
            });
        if (!read.ok()) {
            return read;
        }
        if (run.count > 0 && run.count < detail_types::Terms::longest_run) {
            queue_.drop_stranded(run.first + static_cast<Tick>(run.count));
        }
        if (!queue_.push(run) && run.count > 0) {
            return {0, CodecError::stale};
        }
        if (terms_.tick_length == 0) {
            terms_.tick_length = tick_length;
            wait_for(usual_margin, default_run_length);
        }
        return read;
    }

    /// Call once a server tick. It runs the player's ticks that are due, each once and in order: mostly one,
    /// none while an input is late, and several when that comes. Returns their events.
    template <class Simulate>
    FOOTWORK_INLINE GameEvents tick(Tick server_tick, Simulate&& simulate) {
        using namespace detail::net;
        GameEvents events{};
        queue_.advance(server_tick);
        while (const DueInput<GameInput> due = queue_.take()) {
            const GameInput input = due.repeats > 0 ? stand_in_ : due.input;
            const auto result = simulate(state(), input, due.tick);
            stand_in_ = stand_in_after(input, leading<State>(state()), leading<State>(result.state));
            state_ = result.state;
            silent_ticks_ = due.repeats;
            add_flags<GameEvents>(events, result.events);
        }
        return events;
    }

    /// Does something to the character that its client cannot foresee, such as a knockback or a respawn.
    /// `action` takes the whole GameState or the State in it, and returns either. Its events are shown once
    /// on the client, with any `events` of your own, and returned here.
    template <class Action>
    FOOTWORK_INLINE GameEvents act(Action&& action, GameEvents events = {}) {
        using namespace detail::net;
        // Events that wait already are from `simulate`, so the client has predicted them.
        const std::uint8_t predicted = leading<State>(state_).memory.pending;
        GameState next = state_;
        State& body = leading<State>(next);
        body.memory.pending = 0;
        using Argument = std::conditional_t<std::is_invocable_v<Action, const GameState&>, GameState, State>;
        const auto result = action(static_cast<const Argument&>(leading<Argument>(next)));
        leading<std::remove_const_t<decltype(result)>>(next) = result;
        leading<Events>(events) |= take_events(body);
        body.memory.pending = predicted;
        state_ = next;
        tally_.add(events);
        return events;
    }

    /// Writes the packet for the client. Send one after each tick, or as few as ten a second.
    [[nodiscard]] FOOTWORK_INLINE CodecResult write(void* buffer, std::size_t capacity) const {
        using namespace detail::wire;
        return write_packet(Layout::server_packet, buffer, capacity, [&](ByteWriter& writer) {
            terms_.write(writer);
            writer.put(queue_.timing(), queue_.tick(), tally_);
            write_listed(writer, stand_in_);
            write_listed(writer, state_);
        });
    }

    /// For a config that changes in play. Packets are refused until the client has the same.
    FOOTWORK_INLINE void set_config_checksum(std::uint32_t config_checksum) noexcept {
        terms_.config = config_checksum;
    }

    /// The state before `next_tick()` is run.
    [[nodiscard]] FOOTWORK_INLINE const GameState& state() const noexcept {
        return state_;
    }
    /// The character's own next tick. It is behind the server's while an input is late.
    [[nodiscard]] FOOTWORK_INLINE Tick next_tick() const noexcept {
        return queue_.tick();
    }
    /// How many ticks in a row have run without their input. Drop the player when it is too many.
    [[nodiscard]] FOOTWORK_INLINE int silent_ticks() const noexcept {
        return silent_ticks_;
    }

private:
    FOOTWORK_INLINE void wait_for(Duration margin, std::int64_t most_ticks) noexcept {
        const std::int64_t ticks = (margin.counts() + terms_.tick_length / 2) / terms_.tick_length;
        queue_.set_margin(static_cast<int>(detail::held_within(ticks, {}, most_ticks)));
    }

    GameState state_;
    WorldQueue<GameInput, 2 * detail_types::Terms::longest_run> queue_;
    GameInput stand_in_{};
    EventTally<GameEvents> tally_{};
    detail_types::Terms terms_{};
    int silent_ticks_ = 0;
};

} // namespace footwork
