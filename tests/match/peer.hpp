// A client, its seat on the server and the lines between them. They also keep score.
#pragma once

#include "match/line.hpp"

#include <footwork/footwork.hpp>

#include <algorithm>
#include <functional>
#include <vector>

namespace match {

using namespace footwork;

inline const Config config{};
inline constexpr std::size_t most_peers = 3;

/// What a game's rules may look at, besides their arguments.
struct Side {
    FixedClock clock;
    const Roster<>& others;
    std::size_t id;
};

struct Counts {
    int dashes = 0;
    int jumps = 0;
    int arrivals = 0;
    int knockbacks = 0;

    void add(const Events& events) {
        dashes += static_cast<int>(events.dash_started);
        jumps += static_cast<int>(events.jumped);
        arrivals += static_cast<int>(events.arrived);
        knockbacks += static_cast<int>(events.knocked_back);
    }
};

inline const State& body_of(const State& state) {
    return state;
}

template <class GameState>
const State& body_of(const GameState& state) {
    return state.body;
}

/// Rules have the types GameState and GameInput, `start(first, id)`, and a `simulate` that also takes a Side.
template <class Rules>
struct Peer {
    using GameState = typename Rules::GameState;
    using GameInput = typename Rules::GameInput;

    Peer(std::size_t its_id, double hertz, const ServerSession<GameState, GameInput>& its_seat, double now)
        : id{its_id}, clock{hertz}, client{hertz}, seat{its_seat}, up{id + 101}, down{id + 201},
          snapshots{id + 301}, last_frame{now}, next_frame{now}, next{seat.next_tick()} {}

    Conditions conditions{};
    /// How fast its clock runs, and how many frames it draws in a true second.
    double speed = 1;
    double frame_rate = 60;
    /// Until these times it runs no frame, its line loses all, and its line holds all back.
    double frozen_until = 0;
    double cut_until = 0;
    double held_until = 0;
    /// Asked once a frame. Without it the player is idle.
    std::function<GameInput(const GameState&, Tick)> controls{};

    std::size_t id;
    FixedClock clock;
    ClientSession<GameState, GameInput> client;
    ServerSession<GameState, GameInput> seat;
    Rules client_rules{};
    Rules server_rules{};
    std::vector<Roster<>::Track> tracks{most_peers};
    Roster<> others{tracks.data(), tracks.size()};
    Line up;
    Line down;
    Line snapshots;
    double last_frame;
    double next_frame;

    Pose drawn{};
    Duration drawn_time{};
    Duration others_time{};
    /// The highest speed at which it has been drawn, and the first player too.
    double fastest = 0;
    double fastest_other = 0;
    Counts happened{};
    Counts shown{};
    /// Corrections that no knockback explains, and the true time of the last.
    int surprises = 0;
    double surprised_at = 0;
    int agreements = 0;
    /// Ticks that ran twice, out of order or before their time.
    int disorder = 0;
    int missing = 0;
    int longest_wait = 0;
    Tick next;

    void send(Line& line, double time, const Bytes& packet) const {
        Conditions present = conditions;
        present.latency += std::max(0.0, held_until - time);
        if (time >= cut_until && !packet.empty()) {
            line.send(present, time, packet);
        }
    }

    void run_frame(double time) {
        const auto simulate = [this](const GameState& state, const GameInput& input, Tick tick) {
            return client_rules(state, input, tick, Side{clock, others, id});
        };
        const int corrections = client.corrections();
        for (Bytes packet; down.receive(time, packet);) {
            const int before = client.corrections();
            const CodecResult read = client.receive(packet.data(), packet.size(), simulate);
            REQUIRE((read.size == packet.size() || read.error == CodecError::stale));
            agreements += static_cast<int>(read.ok() && client.corrections() == before);
        }
        for (Bytes packet; snapshots.receive(time, packet);) {
            others.receive(packet.data(), packet.size());
        }
        const double seconds = (time - std::exchange(last_frame, time)) * speed;
        others_time = others.frame(seconds);
        const GameInput input = controls ? controls(client.state(), client.next_tick()) : GameInput{};
        const ClientFrame<> frame = client.frame(seconds, input, simulate);
        send(up, time,
             written([this](void* buffer, std::size_t room) { return client.write(buffer, room); }));

        shown.add(frame.events);
        if (client.corrections() > corrections && !frame.events.knocked_back) {
            ++surprises;
            surprised_at = time;
        }
        const Position other = others.sample(0).position;
        if (seconds > 0) {
            fastest =
                std::max(fastest, support::distance_between(frame.pose.position, drawn.position) / seconds);
            fastest_other = std::max(fastest_other, support::distance_between(other, other_drawn_) / seconds);
        }
        drawn = frame.pose;
        drawn_time = frame.time;
        other_drawn_ = other;
    }

    void run_tick(Tick server_tick, const Roster<>& roster) {
        seat.tick(server_tick, [&](const GameState& state, const GameInput& input, Tick tick) {
            const auto result = server_rules(state, input, tick, Side{clock, roster, id});
            disorder += static_cast<int>(tick != next++ || ticks_between(tick, server_tick) < 0);
            happened.add(result.events);
            return result;
        });
        missing += static_cast<int>(seat.silent_ticks() > std::exchange(was_silent_, seat.silent_ticks()));
        longest_wait = std::max(longest_wait, ticks_between(next, server_tick + 1));
    }

private:
    Position other_drawn_{};
    int was_silent_ = 0;
};

} // namespace match
