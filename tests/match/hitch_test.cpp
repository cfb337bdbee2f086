// Hitches of 300 ms, at every tick rate, with no setting given.
#include "match/match.hpp"

namespace hitch_test {

using namespace match;

enum Kind { long_frame, server_stall, line_drops, line_holds, line_slows, kinds };

void hitch(Match<Floor>& game, Peer<Floor>& peer, int kind) {
    double* const until[] = {&peer.frozen_until, &game.frozen_until, &peer.cut_until, &peer.held_until};
    if (kind == line_slows) {
        peer.conditions.latency += 0.3;
        game.play(0.6);
        peer.conditions.latency -= 0.3;
    } else {
        *until[kind] = game.now + 0.3;
    }
}

TEST_CASE("a hitch costs no correction, and a walker is never drawn at over twice its speed") {
    support::Random random{1};
    for (const double hertz : {20, 30, 60, 128, 165, 240}) {
        for (const double frame_rate : {30, 144}) {
            for (int kind = 0; kind < kinds; ++kind) {
                CAPTURE(hertz);
                CAPTURE(frame_rate);
                CAPTURE(kind);
                Match<Floor> game{hertz};
                Peer<Floor>& peer = game.join(usual_line, 1.001, frame_rate);
                peer.controls = [&](const State&, Tick) {
                    return Input{{0, 1}, Angle::from_degrees(game.now * 40)};
                };
                for (int i = 0; i < 6; ++i) {
                    game.play(static_cast<double>(random.uniform(1, 3)));
                    hitch(game, peer, kind);
                }
                game.play(2);
                CHECK(peer.client.corrections() == 0);
                CHECK(peer.fastest > 5.9);
                CHECK(peer.fastest < 2 * 6);
            }
        }
    }
}

TEST_CASE("a dash that is tapped in a long frame happens on the server") {
    for (const double hertz : {20, 60, 240}) {
        for (const double length : {0.3, 0.45, 0.7, 3.0}) {
            CAPTURE(hertz);
            CAPTURE(length);
            Match<Floor> game{hertz};
            Peer<Floor>& peer = game.join(usual_line);
            bool taps = false;
            peer.controls = [&](const State&, Tick) { return Input{{}, {}, std::exchange(taps, false)}; };
            game.play(2);
            for (int i = 0; i < 5; ++i) {
                peer.frozen_until = game.now + length;
                taps = true;
                game.play(length + 2);
            }
            CHECK(peer.happened.dashes == 5);
            CHECK(peer.shown.dashes == 5);
        }
    }
}

TEST_CASE("a watcher whose line hitches sees a straight walk at under twice its speed") {
    for (int kind = 0; kind < kinds; ++kind) {
        CAPTURE(kind);
        Match<Floor> game;
        game.join(usual_line).controls = [](const State&, Tick) { return Input{{0, 1}}; };
        Peer<Floor>& watcher = game.join(usual_line, 1, 144);
        for (int i = 0; i < 6; ++i) {
            game.play(2);
            hitch(game, watcher, kind);
        }
        CHECK(watcher.fastest_other > 5.9);
        CHECK(watcher.fastest_other < 2 * 6);
    }
}

TEST_CASE("a line that goes silent stops the walker, and the client then agrees again") {
    for (const double hertz : {20, 60, 240}) {
        CAPTURE(hertz);
        Match<Floor> game{hertz};
        Peer<Floor>& peer = game.join(usual_line);
        peer.controls = [](const State&, Tick) { return Input{{0, 1}, Angle::from_degrees(30)}; };
        game.play(2);
        const Position last_seen = peer.client.state().position;
        peer.cut_until = game.now + 5;
        game.play(4.9);
        CHECK_FALSE(peer.client.playing());
        CHECK(peer.seat.silent_ticks() == support::within(0.15 * hertz, (4.9 - 0.5 - 0.15) * hertz));
        CHECK(peer.seat.state().position == support::within(1, last_seen));
        game.play(2);
        CHECK(peer.client.playing());
        CHECK(peer.client.corrections() == 1);
        CHECK(length(peer.seat.state().velocity) == support::within(0.01, 6));
    }
}

TEST_CASE("a tap that is made while the line is dead is not played when it comes back") {
    Match<Floor> game;
    Peer<Floor>& peer = game.join(usual_line);
    peer.controls = [&](const State&, Tick) {
        const bool down = game.now > 4 && game.now < 4.1;
        return Input{{}, {}, down, down};
    };
    game.play(2);
    peer.cut_until = 8;
    game.play(9);
    CHECK(peer.client.playing());
    CHECK(peer.happened.dashes + peer.happened.jumps == 0);
}

TEST_CASE("a button that is let go while the line is dead is not pressed again when it comes back") {
    for (const double dead : {0.6, 0.8, 0.9, 1.0, 1.1, 1.5}) {
        CAPTURE(dead);
        Match<Floor> game;
        Peer<Floor>& peer = game.join(usual_line);
        peer.controls = [&](const State&, Tick) {
            return Input{{}, {}, false, game.now > 2 && game.now < 2.3};
        };
        game.play(2.2);
        peer.cut_until = game.now + dead;
        game.play(4);
        CHECK(peer.happened.jumps == 1);
    }
}

TEST_CASE("a new client that takes over a seat at once is not corrected for the old one's last inputs") {
    for (const double hertz : {20, 60, 128, 240}) {
        CAPTURE(hertz);
        Match<Floor> game{hertz};
        Peer<Floor>& peer = game.join({0.15, 0.03F, false, 0.02F}, 1, 144);
        peer.controls = [&](const State&, Tick) { return Input{{0, 1}, Angle::from_degrees(game.now * 40)}; };
        game.play(3);
        for (int i = 0; i < 20; ++i) {
            peer.client = ClientSession<>{hertz};
            game.play(3);
            REQUIRE(peer.client.playing());
            REQUIRE(peer.client.corrections() == 0);
        }
    }
}

TEST_CASE("a client and its roster play on within two seconds of a restart, however far the ticks go back") {
    for (const int hertz : {20, 60, 240}) {
        for (const double played : {2.5, 4.0, 10.0}) {
            for (const double down : {0, 2}) {
                CAPTURE(hertz);
                CAPTURE(played);
                CAPTURE(down);
                Match<Floor> game{static_cast<double>(hertz)};
                Peer<Floor>& peer = game.join(usual_line);
                peer.controls = [&](const State&, Tick) {
                    return Input{{0, 1}, Angle::from_degrees(game.now * 40)};
                };
                game.play(played);
                peer.cut_until = game.frozen_until = game.now + down;
                game.play(down);
                game.tick = 0;
                peer.seat = {State{{0, 500, 0}}, 0};
                game.roster = {game.tracks.data(), game.tracks.size()};
                game.play(2);
                CHECK(peer.client.playing());
                CHECK(peer.others.sample(0).position == support::within(3, peer.seat.state().position));
                const int corrections = peer.client.corrections();
                game.play(played);
                CHECK(peer.client.corrections() == corrections);
            }
        }
    }
}

TEST_CASE("a respawn is one correction, and nobody draws the flight, in a hitch too") {
    for (const double hertz : {23.7, 60.0, 240.0}) {
        for (int kind = 0; kind < kinds; ++kind) {
            CAPTURE(hertz);
            CAPTURE(kind);
            Match<Floor> game{hertz};
            Peer<Floor>& peer = game.join(usual_line);
            const Peer<Floor>& watcher = game.join(usual_line);
            peer.controls = [](const State&, Tick) { return Input{{0, 1}}; };
            game.play(3);
            hitch(game, peer, kind);
            game.play(0.2);
            peer.seat.act([](const State& state) { return respawn(config, state, {0, 70, 0}); });
            for (int i = 0; i < 60; ++i) {
                game.play(1.0 / 20);
                for (const double y : {peer.drawn.position.y, watcher.others.sample(0).position.y}) {
                    REQUIRE((y == 0 || y == 70));
                }
            }
            CHECK(peer.drawn.position.y == 70);
            CHECK(watcher.others.sample(0).position.y == 70);
            CHECK(peer.client.corrections() == 1);
        }
    }
}

} // namespace hitch_test
