// Click-to-move round the end of a wall, which runs along x = 5 up to y = 5.
#include "match/match.hpp"

namespace route_test {

using namespace match;

constexpr Position goal{10, 0.123456789, 0};

struct Traveller {
    State body{};
    Route route{};

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.body, self.route);
    }
};

struct Orders {
    Input move{};
    Click click{};

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.move, self.click);
    }
};

struct Maze {
    using GameState = Traveller;
    using GameInput = Orders;
    struct Result {
        Traveller state;
        Events events;
    };

    int crossings = 0;

    static Traveller start(Tick /*first*/, std::size_t /*id*/) {
        return {};
    }
    Result operator()(Traveller hero, const Orders& orders, Tick tick, const Side& side) {
        hero.route.update(hero.body, orders.move, orders.click);
        const Position path[] = {{4, 6, 0}, {6, 6, 0}, hero.route.goal};
        const Duration dt = side.clock.dt(tick);
        const StepResult result =
            step(config, hero.body, hero.route.follow(config, hero.body, path, 3, dt, orders.move), dt);
        const Position& to = result.state.position;
        crossings += static_cast<int>((to.x < 5) != (hero.body.position.x < 5) && to.y < 5);
        return {{result.state, hero.route}, result.events};
    }
};

/// Clicks for one frame, once the match is under way.
Peer<Maze>& set_out(Match<Maze>& game, double frame_rate = 60) {
    Peer<Maze>& peer = game.join(usual_line, 1, frame_rate);
    game.play(1);
    peer.controls = [made = true](const Traveller&, Tick) mutable {
        return Orders{{}, {std::exchange(made, false), goal}};
    };
    return peer;
}

void check_arrival(const Peer<Maze>& peer) {
    CHECK(peer.seat.state().body.position == support::within(0.001, goal));
    CHECK(peer.client.state().body == peer.seat.state().body);
    CHECK(peer.happened.arrivals == 1);
    CHECK_FALSE(peer.seat.state().route.active);
    CHECK(peer.server_rules.crossings + peer.client_rules.crossings == 0);
}

TEST_CASE("a click that falls between two ticks walks the whole path, with no correction") {
    for (const double hertz : {20, 60, 240}) {
        Match<Maze> game{hertz};
        const Peer<Maze>& peer = set_out(game, 300);
        game.play(5);
        check_arrival(peer);
        CHECK(peer.shown.arrivals == 1);
        CHECK(peer.client.corrections() == 0);
    }
}

TEST_CASE("a knockback before a corner that the client has passed rewinds its progress") {
    int rewound = 0;
    for (int ticks = 70; ticks < 110; ticks += 2) {
        CAPTURE(ticks);
        Match<Maze> game;
        Peer<Maze>& peer = set_out(game);
        game.play(ticks / 60.0);
        if (peer.seat.state().route.next == 0) {
            rewound += static_cast<int>(peer.client.state().route.next > 0);
            peer.seat.act([](const State& state) { return apply_impulse(config, state, {-3, -14, 0}); });
            game.play(6);
            check_arrival(peer);
            CHECK(peer.client.corrections() == 1);
        }
    }
    CHECK(rewound >= 2);
}

TEST_CASE("a respawn ends the route") {
    Match<Maze> game;
    Peer<Maze>& peer = set_out(game);
    game.play(1);
    peer.seat.act([](const State& state) { return respawn(config, state, {20, -70, 0}); });
    game.play(2);
    CHECK(peer.seat.state().body.position == Position{20, -70, 0});
    CHECK(peer.client.corrections() == 1);
}

TEST_CASE("with the line cut for good, the character still stops on the point") {
    Match<Maze> game;
    Peer<Maze>& peer = set_out(game);
    game.play(0.3);
    peer.cut_until = 1e9;
    game.play(5);
    CHECK(peer.seat.state().body.position == support::within(0.001, goal));

    Match<Floor> plain;
    Peer<Floor>& walker = plain.join(usual_line);
    walker.controls = [](const State& state, Tick) { return move_to(config, state, goal); };
    plain.play(1);
    walker.cut_until = 1e9;
    plain.play(5);
    CHECK(walker.seat.state().position == support::within(0.001, goal));
}

TEST_CASE("on a bare queue, a click that is the last input to come still stops on the point") {
    WorldQueue<Orders> queue{0};
    queue.push(0, {{}, {true, goal}});
    queue.advance(400);
    const Roster<> nobody{nullptr, 0};
    Maze maze{};
    Traveller hero{};
    while (const DueInput<Orders> due = queue.take()) {
        hero = maze(hero, due.input, due.tick, {FixedClock{60}, nobody, 0}).state;
    }
    CHECK(hero.body.position == support::within(0.001, goal));
    CHECK(maze.crossings == 0);
}

TEST_CASE("two clicks a second upload about as much as a stick and a mouse") {
    Match<Maze> game;
    Peer<Maze>& clicker = game.join(usual_line);
    clicker.controls = [&](const Traveller&, Tick) {
        return Orders{{}, {true, {std::floor(game.now * 2) * 1.37, 2.1, 0.3}}};
    };
    game.play(20);

    Match<Floor> plain;
    Peer<Floor>& steerer = plain.join(usual_line);
    steerer.controls = [&](const State&, Tick) { return Input{{0, 1}, Angle::from_degrees(plain.now * 70)}; };
    plain.play(20);
    MESSAGE("bytes/s up: clicks " << clicker.up.sent_bytes / 20 << ", a stick " << steerer.up.sent_bytes / 20
                                  << "; down: " << clicker.down.sent_bytes / 20 << ", "
                                  << steerer.down.sent_bytes / 20);
    CHECK(clicker.up.sent_bytes < steerer.up.sent_bytes * 5 / 4);
}

} // namespace route_test
