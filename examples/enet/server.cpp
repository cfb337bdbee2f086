// An authoritative server for one client. Now and then it knocks the client back, which the client cannot
// foresee. It stops when the client leaves, or if none comes.
#include "game.hpp"
#include "link.hpp"
#include "options.hpp"

#include <cstdio>

using namespace footwork;

namespace {

struct Player {
    InputQueue<> queue;
    State state{};
    int ticks = 0;
    int repeated = 0;
    int knockbacks = 0;

    void hear(Packet& packet) {
        Input input{};
        for (Tick tick = packet.tick() - 1; packet.read(input); --tick) {
            queue.push(tick, input);
        }
    }

    void run_server_tick() {
        queue.advance();
        while (const DueInput<> due = queue.take()) {
            state = simulate(state, due.input, due.tick).state;
            repeated += due.repeats > 0 ? 1 : 0;
            if (++ticks % 150 == 50) {
                state = apply_impulse(config, state, {-6, 2, 3});
                ++knockbacks;
            }
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    const Options options = read_options(argc, argv);
    Link link{options, options.port};
    std::printf("server: listening on 127.0.0.1:%d\n", link.port());
    std::fflush(stdout);
    if (link.accept() != checksum(config)) {
        std::fputs("server: the client has another config or simulation version\n", stderr);
        return 1;
    }

    Player player{};
    FixedClock clock{tick_rate};
    Stopwatch frame;
    while (link.is_open()) {
        for (Packet& packet : link.exchange()) {
            player.hear(packet);
        }
        for (int due = clock.advance(frame.lap()).count; due > 0; --due) {
            player.run_server_tick();
            Packet packet = Packet::at(player.queue.tick());
            packet.write(player.state);
            link.send(packet);
        }
    }
    std::printf("server: %d ticks, %d inputs missing, %d knockbacks, %.0f bytes/s sent\n", player.ticks,
                player.repeated, player.knockbacks, link.bytes_per_second());
}
