// Short matches, each with one trouble.
#include "match/game.hpp"

namespace settling_test {

using namespace match;

constexpr Conditions perfect{0.05};

struct Range {
    double low = 1e9;
    double high = -1e9;
};

/// Plays on, and returns the range of the first peer's input delay, in ticks.
Range input_delay(Match<Ferry>& game, int seconds) {
    Range range{};
    for (int i = 0; i < seconds * 10; ++i) {
        game.play(0.1);
        const double delay = game.input_delay(game.peers.front());
        range = {std::min(range.low, delay), std::max(range.high, delay)};
    }
    return range;
}

TEST_CASE("a clock that drifts is never corrected, and its input delay stays small") {
    for (const double speed : {0.98, 0.999, 1.02}) {
        CAPTURE(speed);
        Match<Ferry> game;
        const Peer<Ferry>& peer = board(game, perfect, speed);
        game.play(2);
        const int surprises = peer.surprises;
        game.play(40); // Long enough to learn the drift.
        const Range delay = input_delay(game, 5);
        CHECK(peer.surprises == surprises);
        CHECK(delay.low >= 0);
        CHECK(delay.high <= 4);
    }
}

TEST_CASE("ten states a second are enough to steer by") {
    Match<Ferry> game;
    game.state_interval = 6;
    const Peer<Ferry>& peer = board(game, {0.1, 0.02F, true}, 0.98);
    game.play(2);
    const int surprises = peer.surprises;
    CHECK(input_delay(game, 10).low >= 0);
    CHECK(peer.surprises == surprises);
}

TEST_CASE("input delay rises to what the jitter needs, and comes down when the line improves") {
    Match<Ferry> game;
    Peer<Ferry>& peer = board(game, {0.25, 0.1F});
    game.play(4);
    const int surprises = peer.surprises;
    const Range rough = input_delay(game, 4);
    peer.conditions = {0.02};
    game.play(12);
    const Range calm = input_delay(game, 2);
    // The jitter is 6 ticks. To that come the spare tick, a frame, and the rounding to the server's tick.
    CHECK(rough.low >= 4);
    CHECK(rough.high <= 6 + 3);
    CHECK(calm.low >= 0);
    CHECK(calm.high <= 4);
    CHECK(peer.surprises == surprises);
}

TEST_CASE("a step of latency that the margin does not cover is corrected for under two seconds") {
    Match<Ferry> game;
    game.margin = Duration::from_milliseconds(67);
    Peer<Ferry>& peer = board(game, {0.02, 0.02F, true});
    game.play(3);
    const int missing = peer.missing;
    peer.conditions = {0.25, 0.02F};
    game.play(5);
    CHECK(peer.missing > missing);
    CHECK(peer.surprised_at < 3 + 2);
}

TEST_CASE("corrections stop within two seconds of any stall") {
    for (int kind = 0; kind < 3; ++kind) {
        Match<Ferry> game;
        Peer<Ferry>& peer = board(game, {0.25, 0.02F, true});
        game.play(3);
        double* const until[] = {&peer.frozen_until, &peer.cut_until, &game.frozen_until};
        for (const double stall : {0.55, 0.7, 1.1, 3.0}) {
            CAPTURE(kind);
            CAPTURE(stall);
            const double end = *until[kind] = game.now + stall;
            game.play(stall + 3);
            CHECK(peer.surprised_at < end + 2);
        }
    }
}

TEST_CASE("an idle rider keeps their spot through a stall") {
    Match<Ferry> game;
    Peer<Ferry>& peer = board(game, perfect);
    peer.controls = {};
    game.play(2);
    const Vec3 spot = peer.seat.state().body.position - deck_at(peer.seat.next_tick());
    peer.frozen_until = game.now + 1.5;
    game.play(3);
    CHECK(peer.missing > 30);
    CHECK(peer.seat.state().body.position - deck_at(peer.seat.next_tick()) == support::within(0.001, spot));
}

TEST_CASE("an idle rider is drawn on their spot of the deck, through any stall or reconnection") {
    for (int kind = 0; kind < 4; ++kind) {
        Match<Ferry> game;
        Peer<Ferry>& peer = board(game, usual_line, 1, 144);
        peer.controls = {};
        game.play(2);
        const Vec3 spot = peer.drawn.position - deck_at(peer.drawn_time);
        double* const until[] = {&peer.frozen_until, &peer.cut_until, &game.frozen_until};
        for (const double stall : {0.3, 0.7, 0.9, 1.5, 3.0}) {
            CAPTURE(kind);
            CAPTURE(stall);
            *until[kind % 3] = game.now + stall;
            if (kind == 3) {
                peer.client = decltype(peer.client){60};
            }
            double farthest = 0;
            for (const double end = game.now + stall + 2; game.now < end; game.play(1.0 / 50)) {
                farthest = std::max(farthest, support::distance_between(peer.drawn.position,
                                                                        deck_at(peer.drawn_time) + spot));
            }
            CHECK(farthest < 0.01);
        }
    }
}

TEST_CASE("knockbacks are shown once each when inputs come two at a time, under loss too") {
    for (const bool lossy : {false, true}) {
        Match<Ferry> game;
        Peer<Ferry>& peer = board(game, {0.05, 0, lossy}, 1, 30);
        game.play(2);
        const int missed_jumps = peer.happened.jumps - peer.shown.jumps;
        for (int i = 0; i < 101; ++i) {
            knock_back(peer, {0, i % 2 == 0 ? 1.0F : -1.0F, 0});
            game.play((i % 4) / 60.0);
        }
        peer.controls = {};
        game.play(2);
        CHECK(peer.shown.knockbacks == 101);
        CHECK(peer.happened.jumps - peer.shown.jumps == missed_jumps);
    }
}

TEST_CASE("a clock at twice or half the speed neither gains a tick nor loses more than the margin") {
    for (const double speed : {2.0, 0.5}) {
        Match<Ferry> game;
        const Peer<Ferry>& peer = board(game, perfect, speed);
        game.play(6);
        CHECK(peer.disorder == 0);
        CHECK(peer.longest_wait <= 30);
        CHECK(ticks_between(peer.next, game.tick) >= 0);
    }
}

} // namespace settling_test
