// Joining, coming back, and a game's own types.
#include "net/pair.hpp"

#include <cmath>

namespace session_test {

using namespace net_pair;
using support::within;

struct Brawl : Pair<> {
    int shown = 0;

    Brawl() {
        show = [this](const Events& events) { shown += static_cast<int>(events.knocked_back); };
        play(30);
    }
    void knock_back(int times, int ticks_apart) {
        for (int i = 0; i < times; ++i) {
            seat.act([](const State& state) { return apply_impulse(config, state, {0, 1, 0}); });
            play(ticks_apart);
        }
        play(40);
    }
};

TEST_CASE("a client joins without a correction, however long its seat has waited, and keeps its facing") {
    for (const int wait : {0, 10, 200}) {
        Pair<> pair;
        pair.seat = {State{{1, 2, 0}, {}, Angle::from_degrees(90)}, pair.now, 60, 7};
        for (int i = 0; i < wait; ++i) {
            pair.seat.tick(pair.now++, Plain{});
        }
        CHECK_FALSE(pair.client.playing());
        pair.play(6, {{0, 1}});
        CHECK(pair.client.joined());
        CHECK(pair.client.state() == State{{1, 2, 0}, {}, Angle::from_degrees(90)});
        pair.play(60, {{0, 1}});
        CHECK(pair.client.playing());
        CHECK(pair.seat.state().velocity.x == within(1e-4, 6));
        CHECK(pair.client.corrections() == 0);
    }
}

TEST_CASE("a frame's time is that of its pose") {
    Pair<> pair{1000};
    pair.play(90, {{0, 1}});
    const ClientFrame<> first = pair.client.frame(0.004, {{0, 1}}, Plain{});
    const ClientFrame<> second = pair.client.frame(0.021, {{0, 1}}, Plain{});
    CHECK(second.pose.position.x - first.pose.position.x ==
          within(1e-4, 6 * (second.time - first.time).seconds()));
    CHECK(second.time == within(1.0 / 120, (pair.client.next_tick() - 0.5) / 60));
}

TEST_CASE_FIXTURE(Brawl, "knockbacks in one tick get a frame each") {
    knock_back(5, 0);
    CHECK(shown == 5);
    CHECK(client.corrections() == 1);
}

TEST_CASE_FIXTURE(Brawl, "a client that comes back is shown no past knockback, and every new one") {
    knock_back(200, 1);
    CHECK(std::exchange(shown, 0) == 200);
    SUBCASE("a new client on the old seat") {
        client = ClientSession<>{60, 7};
    }
    SUBCASE("the old client on a new seat") {
        seat = {{}, now, 60, 7};
    }
    SUBCASE("the old client on a server that has restarted") {
        now -= 100000;
        seat = {{}, now, 60, 7};
    }
    SUBCASE("the same, only a little earlier") {
        now -= 50;
        seat = {{}, now, 60, 7};
    }
    play(120, {{0, 1}});
    CHECK(shown == 0);
    CHECK(seat.state().velocity.x == within(1e-4, 6));
    const int corrections = client.corrections();
    knock_back(3, 10);
    CHECK(shown == 3);
    CHECK(client.corrections() == corrections + 3);
}

struct InCentimetres {
    static Config config() {
        return scaled(Config{}, 100);
    }
    StepResult operator()(const State& state, const Input& input, Tick /*tick*/) const {
        return step(config(), state, input, Duration::from_hertz(60));
    }
};

TEST_CASE("in centimetres, the picture follows a knockback as smoothly as in metres") {
    Pair<InCentimetres> pair;
    pair.play(40);
    // This one is over before the client has replayed it. It slides 200^2 / (2 * 2000) cm.
    pair.seat.act([](const State& state) {
        return apply_impulse(InCentimetres::config(), state, {200, 0, 0});
    });
    while (pair.client.corrections() == 0) {
        pair.play(1);
    }
    CHECK(pair.client.state().position.x == within(1e-3, 10));
    CHECK(pair.client.frame(0, {}, InCentimetres{}).pose.position.x ==
          within(0.01, 10 - 10 * std::exp2(-1000.0 / 60 / 60)));
}

struct Sniping {
    Input move{};
    Click click{};
    Sighting shot{};
    Duration seen{};

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.move, self.click, self.shot, self.seen);
    }
};

struct Blinks {
    StepResult operator()(const State& state, const Sniping& controls, Tick /*tick*/) const {
        return {controls.click.made ? teleport(config, state, controls.click.point) : state};
    }
};

TEST_CASE("an input has room for a click, a sighting and a time together") {
    Pair<Blinks, State, Sniping> pair;
    pair.play(60, {{}, {true, {1, 2, 0}}});
    CHECK(pair.seat.state().position == Position{1, 2, 0});
}

struct Hero {
    State body{};
    modes::Combined<modes::ScriptedMove> moves{};
    int lunges = 0;

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.body, self.moves, self.lunges);
    }
};

struct Controls {
    Input move{};
    bool lunge = false;
    float zoom = 0;

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.move, self.lunge, self.zoom);
    }
};

struct HeroEvents {
    Events body{};
    bool healed = false;
};

struct Fencing {
    struct Result {
        Hero state;
        HeroEvents events;
    };
    Result operator()(Hero hero, const Controls& controls, Tick tick) const {
        if (controls.lunge) {
            hero.moves.get<modes::ScriptedMove>().start({1, 0, 0});
            ++hero.lunges;
        }
        const auto result = step_with(config, hero.body, hero.moves, controls.move, Duration::from_hertz(60));
        // A trap, whose event waits for the next tick.
        const State body =
            tick == 50 ? apply_slow(result.state, 0.5F, Duration::from_milliseconds(50)) : result.state;
        return {{body, result.mode, hero.lunges}, {result.events}};
    }
};

using Duel = Pair<Fencing, Hero, Controls, HeroEvents>;

TEST_CASE_FIXTURE(Duel, "a mode keeps its settings through a correction, and a game's own tap is latched") {
    Hero tuned{};
    tuned.moves.get<modes::ScriptedMove>().config.speed = 30;
    seat = {tuned, now, 60, 7};
    client = decltype(client){60, 7, tuned};
    play(30);
    seat.act([](const State& state) { return apply_impulse(config, state, {0, 2, 0}); });
    play(30);
    client.sample({{}, true});
    play(40);
    CHECK(seat.state().lunges == 1);
    CHECK(client.state().body.position.x == within(1e-4, 30 * 0.2));
    CHECK(client.corrections() == 1);
}

TEST_CASE_FIXTURE(Duel, "an action's own events are shown once, and it leaves a predicted event alone") {
    int heals = 0;
    int slows = 0;
    show = [&](const HeroEvents& events) {
        heals += static_cast<int>(events.healed);
        slows += static_cast<int>(events.body.slowed);
    };
    while (seat.next_tick() != 51) {
        play(1);
    }
    CHECK_FALSE(seat.act([](const Hero& hero) { return hero; }, {{}, true}).body.slowed);
    play(30);
    CHECK(heals == 1);
    CHECK(slows == 1);
    CHECK(client.corrections() == 0);
}

TEST_CASE_FIXTURE(Duel, "controls that cannot be sent count as a silent line") {
    play(60, {{{0, 1}}});
    play(60, {{{0, 1}}, false, std::nanf("")});
    CHECK(seat.state().body.velocity == Vec3{});
    CHECK(client.corrections() == 0);
}

} // namespace session_test
