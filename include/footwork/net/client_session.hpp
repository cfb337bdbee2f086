// ClientSession: a player's end of the connection. Controls go in, and a pose to draw comes out at once.
#pragma once

#include <footwork/net/detail/controls.hpp>
#include <footwork/net/detail/news.hpp>
#include <footwork/net/detail/terms.hpp>
#include <footwork/net/predictor.hpp>
#include <footwork/net/smoother.hpp>
#include <footwork/net/synced_clock.hpp>
#include <footwork/wire/detail/packet.hpp>
#include <footwork/wire/state_codec.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {

/// What to show in one frame.
template <class GameEvents = Events>
struct ClientFrame {
    Pose pose{};
    /// What has happened since the last frame. Each event is in one frame only.
    GameEvents events{};
    /// The world's time at that pose. Draw platforms as they are then.
    Duration time{};
};

/// `simulate` is as for a Predictor. GameState, GameInput and GameEvents are plain structs whose first member
/// is a State, an Input and an Events. The first two list what is sent in a `list_state`, as a mode does, or
/// have `encode`, `decode` and `==`. GameEvents holds nothing but bools.
template <class GameState = State, class GameInput = Input, class GameEvents = Events>
class ClientSession {
public:
    /// `hertz` and `config_checksum` are the server's. `start` is drawn until the server is heard. What is
    /// not sent of it, such as a mode's settings, is kept for good.
    FOOTWORK_INLINE explicit ClientSession(double hertz = 60, std::uint32_t config_checksum = 0,
                                           const GameState& start = {}, const SmoothingConfig& smoothing = {})
        : predictor_{start, 0, static_cast<int>(event_slack / FixedClock{hertz}.dt(0))}, clock_{hertz},
          hertz_{hertz}, smoother_{smoothing}, terms_{detail_types::Terms::of(hertz, config_checksum)} {}

    /// Takes the server's packet from the front of `size` bytes. One that is refused changes nothing.
    template <class Simulate>
    FOOTWORK_INLINE CodecResult receive(const void* bytes, std::size_t size, Simulate&& simulate) {
        using namespace detail::wire;
        Update update{state()};
        const CodecResult read = read_packet(Layout::server_packet, bytes, size, [&](ByteReader& reader) {
            terms_.expect(reader);
            reader.get(update.timing, update.tick, update.tally);
            read_listed(reader, update.stand_in);
            read_listed(reader, update.truth);
        });
        if (!read.ok()) {
            return read;
        }
        if (!joined() || is_from_new_server(update.timing)) {
            join(update);
        } else if (clock_.hear(update.timing)) {
            correct(update, simulate);
        } else {
            return {0, CodecError::stale};
        }
        // An older one could hold down a button that this client has since let go, and so press it again.
        if (update.tick == next_tick() || !has_played_) {
            stand_in_ = update.stand_in;
        }
        heard_ = update.timing;
        heard_before_ = next_tick();
        return read;
    }

    /// For a tap that is shorter than a frame: call it after each input event. `frame` calls it too.
    FOOTWORK_INLINE void sample(const GameInput& controls) {
        latch_.sample(controls);
    }

    /// Call once a frame, with the time since the last. It predicts the ticks that are due. `controls` is a
    /// GameInput, or a function `GameInput(const GameState&, Tick)` that is asked once for each tick.
    template <class Controls = GameInput, class Simulate>
    FOOTWORK_INLINE ClientFrame<GameEvents> frame(double seconds, Controls&& controls, Simulate&& simulate) {
        using namespace detail::net;
        constexpr bool asks = std::is_invocable_v<Controls, const GameState&, Tick>;
        if (!clock_.in_touch()) {
            latch_ = {}; // Taps are not saved up for a server that may be a long time coming.
        }
        if constexpr (!asks) {
            sample(controls);
        }
        const DueTicks due = clock_.advance(seconds, next_tick());
        for (int i = 0; i < due.count; ++i) {
            // The controls would come too late, so predict what the server will do without them.
            GameInput input = stand_in_;
            if constexpr (asks) {
                input = playing() ? as_sent<GameInput>(controls(state(), next_tick()), input) : input;
            } else {
                input = playing() ? as_sent(latch_.take(), input) : input;
                // This frame has gone some of the way to a target.
                if (Input& move = leading<Input>(input); i > 0 && move.mode == MoveMode::target) {
                    move.distance = leading<Input>(stand_in_).distance;
                }
            }
            news_.add(predictor_.predict(input, simulate));
            stand_in_ = stand_in_after(input, leading<State>(predictor_.previous()), leading<State>(state()));
        }
        const Duration passed = Duration::from_seconds(seconds);
        has_played_ = has_played_ || playing();
        blend_ = due.blend;
        smoother_.advance(passed);
        until_send_ = due.count > 0 ? Duration{} : until_send_ - detail::at_least(passed);

        const State body = blended();
        const FixedClock world{hertz_};
        const Duration behind = world.dt(next_tick() - 1) * detail::widen(1.0F - detail::Real{blend_});
        return {smoother_.apply({body.position, body.facing}), news_.take(),
                world.time_at(next_tick()) - behind};
    }

    /// Call after each frame. It writes the inputs that the server has not run, or the newest that fit in
    /// `capacity` and in 1,200 bytes. A size of 0 without an error means that there is nothing to send.
    [[nodiscard]] FOOTWORK_INLINE CodecResult write(void* buffer, std::size_t capacity) {
        using namespace detail::wire;
        if (until_send_ > Duration{}) {
            return {};
        }
        auto run = predictor_.template unconfirmed<detail_types::Terms::longest_run>();
        for (;;) {
            const CodecResult written =
                write_packet(Layout::client_packet, buffer, detail::at_most(capacity, safe_packet),
                             [&](ByteWriter& writer) {
                                 terms_.write(writer);
                                 writer.put(run);
                             });
            if (written.ok() || run.count <= 1) {
                until_send_ = written.ok() ? longest_quiet : Duration{};
                return written;
            }
            const std::size_t dropped = (run.count + 3) / 4;
            run.first += static_cast<Tick>(dropped);
            run.count -= dropped;
            for (std::size_t i = 0; i < run.count; ++i) {
                run.inputs[i] = run.inputs[i + dropped];
            }
        }
    }

    /// For a config that changes in play. Packets are refused until the server has the same.
    FOOTWORK_INLINE void set_config_checksum(std::uint32_t config_checksum) noexcept {
        terms_.config = config_checksum;
    }

    /// The predicted state before `next_tick()` is run.
    [[nodiscard]] FOOTWORK_INLINE const GameState& state() const noexcept {
        return predictor_.state();
    }
    [[nodiscard]] FOOTWORK_INLINE Tick next_tick() const noexcept {
        return predictor_.tick();
    }
    /// How often the server's state has replaced what was predicted from the controls.
    [[nodiscard]] FOOTWORK_INLINE int corrections() const noexcept {
        return static_cast<int>(corrections_ & 0x7FFFFFFFU);
    }
    /// Whether the server has been heard.
    [[nodiscard]] FOOTWORK_INLINE bool joined() const noexcept {
        return clock_.started();
    }
    /// Whether the controls count. They do from a round trip after joining, but not once the server has been
    /// silent for 750 ms, nor while the client catches up.
    [[nodiscard]] FOOTWORK_INLINE bool playing() const noexcept {
        return clock_.on_time();
    }

private:
    /// A client that runs no tick still speaks this often, so that a server can find it.
    static constexpr Duration longest_quiet = Duration::from_milliseconds(100);
    /// An event that a correction moves by up to this is the same event.
    static constexpr Duration event_slack = Duration::from_milliseconds(135);

    struct Update {
        GameState truth;
        GameInput stand_in{};
        InputTiming timing{};
        Tick tick = 0;
        EventTally<GameEvents> tally{};
    };

    /// A server that has restarted seems to be in the past. But unlike a stale packet, it answers an input
    /// that was made after the last good one came.
    [[nodiscard]] FOOTWORK_INLINE bool is_from_new_server(const InputTiming& timing) const noexcept {
        return ticks_between(heard_.server_tick, timing.server_tick) < 0 && timing.measured &&
               timing.input_tick - heard_before_ < next_tick() - heard_before_ &&
               (!heard_.measured || ticks_between(heard_.input_tick, timing.input_tick) > 0);
    }

    FOOTWORK_INLINE void join(const Update& update) {
        predictor_.restart(update.truth, update.tick);
        clock_ = SyncedClock{hertz_};
        clock_.hear(update.timing);
        news_.skip_to(update.tally);
        has_played_ = false;
    }

    template <class Simulate>
    FOOTWORK_INLINE void correct(const Update& update, Simulate& simulate) {
        const State before = blended();
        const Reconciled<GameEvents> outcome = predictor_.reconcile(update.tick, update.truth, simulate);
        // A jump moves the world's time too, so smoothing it would leave a rider behind its platform.
        if (outcome.verdict == Verdict::corrected) {
            // The smoother goes by the speeds that it has seen, and a push may be over by the replay's end.
            const State& truth = detail::net::leading<State>(update.truth);
            smoother_.absorb(truth, truth);
            smoother_.absorb(before, blended());
        }
        if (has_played_ && (outcome.verdict == Verdict::corrected || outcome.verdict == Verdict::jumped)) {
            ++corrections_;
            has_played_ = outcome.verdict == Verdict::corrected;
        }
        news_.add(outcome.events);
        news_.hear(update.tally);
    }

    /// The predicted state, at the pose between ticks that the last frame reached.
    [[nodiscard]] FOOTWORK_INLINE State blended() const noexcept {
        State body = detail::net::leading<State>(state());
        const Pose pose = interpolate(detail::net::leading<State>(predictor_.previous()), body, blend_);
        body.position = pose.position;
        body.facing = pose.facing;
        return body;
    }

    Predictor<GameState, GameInput, 256, GameEvents> predictor_;
    SyncedClock clock_;
    double hertz_;
    detail_types::ControlsLatch<GameInput> latch_{};
    GameInput stand_in_{};
    CorrectionSmoother smoother_;
    float blend_ = 1;
    detail_types::Terms terms_;
    Duration until_send_{};
    /// From the last good packet, and the tick that was next when it came.
    InputTiming heard_{};
    Tick heard_before_ = 0;
    detail_types::News<GameEvents> news_{};
    std::uint32_t corrections_ = 0;
    /// Whether the controls have counted since it joined or jumped. Until they do it only follows the server,
    /// which may still be running an earlier client's inputs.
    bool has_played_ = false;
};

} // namespace footwork
