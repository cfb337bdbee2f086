// A predicting client and its server, ticking together with a Link each way between them.
#pragma once

#include "arena.hpp"
#include "link.hpp"

#include <utility>
#include <vector>

namespace playground {

/// Counts of what has happened so far.
struct Tally {
    int dashes = 0;
    int jumps = 0;
    int wall_hits = 0;
    int arrivals = 0;
    int corrections = 0;
    int packets_lost = 0;

    void add(const footwork::Events& events) {
        dashes += events.dash_started ? 1 : 0;
        jumps += events.jumped ? 1 : 0;
        wall_hits += events.hit_wall ? 1 : 0;
        arrivals += events.arrived ? 1 : 0;
    }
};

struct Connection {
    /// Every input that the server has not confirmed, so that a later packet makes up for a lost one.
    using Inputs = std::vector<std::pair<footwork::Tick, footwork::Input>>;
    using Truth = std::pair<footwork::Tick, footwork::State>;

    footwork::Duration dt;
    footwork::Duration now{};

    // The rings hold the longest round trip at the highest tick rate.
    footwork::Predictor<footwork::State, footwork::Input, 256> client;
    footwork::CorrectionSmoother smoother{};
    footwork::Tick confirmed = 0;

    footwork::InputQueue<footwork::Input, 256> queue;
    footwork::State server;
    footwork::State server_before;

    Link<Inputs> uplink{1};
    Link<Truth> downlink{2};

    /// The server waits up to half a second for a late input.
    Connection(const footwork::State& start, int tick_rate)
        : dt(footwork::Duration::from_hertz(tick_rate)), client(start), queue(0, tick_rate / 2),
          server(start), server_before(start) {}

    void tick(const footwork::Config& config, const footwork::Input& input, const Line& line, Tally& tally) {
        const auto simulate = [&](const footwork::State& state, const footwork::Input& held, footwork::Tick) {
            return footwork::step(config, state, held, dt, arena);
        };
        now += dt;

        // The client acts at once, and sends.
        tally.add(client.predict(footwork::quantise(input), simulate));
        tally.packets_lost += uplink.send(unconfirmed_inputs(), line, now) ? 0 : 1;

        // The server runs what has arrived, and answers.
        while (const auto packet = uplink.receive(now)) {
            for (const auto& [number, sent] : *packet) {
                queue.push(number, sent);
            }
        }
        server_before = server;
        queue.advance();
        while (const auto due = queue.take()) {
            server = simulate(server, due.input, due.tick).state;
        }
        tally.packets_lost += downlink.send({queue.tick(), server}, line, now) ? 0 : 1;

        // The client checks its prediction against the answers that have arrived.
        while (const auto truth = downlink.receive(now)) {
            const footwork::State before = client.state();
            const auto outcome = client.reconcile(truth->first, truth->second, simulate);
            confirmed = truth->first;
            smoother.absorb(before, client.state());
            tally.add(outcome.events);
            tally.corrections += outcome.verdict == footwork::Verdict::corrected ? 1 : 0;
        }
    }

    Inputs unconfirmed_inputs() const {
        Inputs inputs;
        for (footwork::Tick number = confirmed; number != client.tick(); ++number) {
            if (const footwork::Input* input = client.input(number)) {
                inputs.emplace_back(number, *input);
            }
        }
        return inputs;
    }
};

} // namespace playground
