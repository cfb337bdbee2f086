// A predicting client that runs in circles, dashing and jumping. Expect one correction for each of the
// server's knockbacks and no other. It fails unless it ends in exact agreement with the server.
#include "game.hpp"
#include "link.hpp"
#include "options.hpp"

#include <cstdio>

using namespace footwork;

namespace {

/// How many packets carry each input. That many must be lost in a row to lose it.
constexpr Tick redundancy = 12;

/// Stands in for a keyboard and a mouse.
Input read_controls(double seconds) {
    const auto tenths = static_cast<int>(seconds * 10);
    Input input{};
    input.move = {0, 1};
    input.yaw = Angle::from_degrees(seconds * 70);
    input.dash = tenths % 12 == 3;
    input.jump = tenths % 9 >= 6;
    return input;
}

struct Game {
    Predictor<> predictor;
    CorrectionSmoother smoother;
    int corrections = 0;
    int dashes = 0;
    bool agreed = false;

    void show(const Events& events) {
        dashes += events.dash_started ? 1 : 0;
    }

    Packet run_tick(const Input& input) {
        show(predictor.predict(quantise(input), simulate));
        Packet packet = Packet::at(predictor.tick());
        for (Tick age = 1; age <= redundancy; ++age) {
            if (const Input* past = predictor.input(predictor.tick() - age)) {
                packet.write(*past);
            }
        }
        return packet;
    }

    void hear(Packet& packet) {
        State truth{};
        if (!packet.read(truth)) {
            return;
        }
        const State before = predictor.state();
        const Reconciled<> outcome = predictor.reconcile(packet.tick(), truth, simulate);
        smoother.absorb(before, predictor.state());
        show(outcome.events);
        corrections += outcome.verdict == Verdict::corrected ? 1 : 0;
        agreed = outcome.verdict == Verdict::agreed && packet.tick() > 0;
    }
};

} // namespace

int main(int argc, char** argv) {
    const Options options = read_options(argc, argv);
    if (options.port == 0) {
        fail("client: give the server's port with --port");
    }
    Link link{options, 0};
    link.connect(options.port, checksum(config));

    Game game{};
    FixedClock clock{tick_rate};
    InputLatch latch;
    Stopwatch frame;
    Pose drawn{};
    // When time is up, play on for a little if the last word from the server was a correction.
    for (double played = 0; link.is_open() && played < options.seconds + (game.agreed ? 0 : 5);) {
        for (Packet& packet : link.exchange()) {
            game.hear(packet);
        }
        const double seconds = frame.lap();
        played += seconds;
        latch.sample(read_controls(played));
        const DueTicks due = clock.advance(seconds);
        for (int i = 0; i < due.count; ++i) {
            link.send(game.run_tick(latch.take()));
        }
        game.smoother.advance(Duration::from_seconds(seconds));
        drawn =
            game.smoother.apply(interpolate(game.predictor.previous(), game.predictor.state(), due.blend));
    }
    std::printf(
        "client: %u ticks, %d dashes, %d corrections, %.0f bytes/s sent, last drawn at (%.2f, %.2f)\n",
        game.predictor.tick(), game.dashes, game.corrections, link.bytes_per_second(), drawn.position.x,
        drawn.position.y);
    std::puts(game.agreed ? "client: agrees with the server bit for bit"
                          : "client: does NOT agree with the server");
    return game.agreed ? 0 : 1;
}
