#include "support/deck.hpp"

#include <footwork/modes/ladder.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace ladder_test {

using namespace footwork;
using namespace support;
using modes::Ladder;

Ladder ladder_ahead() {
    Ladder ladder{};
    ladder.enter({0, 0, 3}, {-1, 0, 0});
    return ladder;
}

TEST_CASE("a ladder is climbed, held and descended, and let go at the ground") {
    for (auto& rig : in_every_form(ladder_ahead())) {
        rig.run(800, ahead);
        rig.run(500);
        CHECK(rig.moved() == at(0, 0, 2));
        CHECK(rig.run(1200, backward).landed);
        CHECK(!rig.mode.climbing);
        CHECK(rig.moved().x < -0.9);
    }
}

TEST_CASE("the top of a ladder leads onto the ledge") {
    worlds::World world = worlds::level_floor();
    world.add_box({0.42F, -5, 0}, {20, 5, 3});
    for (const Form form : {Form::sweep, Form::two_calls}) {
        ModeRig<Ladder> rig{ladder_ahead(), form};
        rig.sweep = world;
        rig.run(2000, ahead);
        CHECK(is_grounded(rig.state));
        CHECK(rig.moved().z == within(1e-3, 3));
        CHECK(rig.moved().x > 2);
    }
}

TEST_CASE("a jump leaves a ladder, which is not grabbed again at once") {
    for (auto& rig : in_every_form(ladder_ahead())) {
        rig.run(400, ahead);
        CHECK(rig.run(200, with_jump(ahead)).jumped);
        CHECK(rig.moved() == at(-0.8 + 0.2, 0, 1 + 1.2 - 0.5));
    }
}

TEST_CASE("a fall past the top of a ladder is caught there") {
    for (auto& rig : in_every_form(ladder_ahead())) {
        rig.start_in_air(3.6 - rig.start.z);
        rig.run(600, backward);
        CHECK(rig.state.position.z == within(1e-4, 3 - 2.5 * (0.6 - std::sqrt(0.6 / 12.5))));
    }
}

TEST_CASE("in a side view, up climbs a ladder") {
    ModeRig<Ladder> rig{};
    rig.config.axes = axes::side_view;
    rig.mode.enter({0, -3, 0}, {});
    rig.run(400, ahead);
    CHECK(rig.moved() == at(0, -1));
}

TEST_CASE("a stick that points sideways leaves a ladder, and one that is a little off does not") {
    for (auto& rig : in_every_form(ladder_ahead())) {
        rig.run(500, {{0.6F, 0.8F}});
        CHECK(rig.moved() == at(0, 0, 1));
        rig.run(400, leftward);
        CHECK(rig.moved() == at(0, -1, 1));
    }
}

TEST_CASE("a ladder that leans either way is climbed along itself") {
    for (const float lean : {0.28F, -0.28F}) {
        Ladder ladder{};
        ladder.enter({0, 0, 9}, {-0.96F, 0, lean});
        for (auto& rig : in_every_form(ladder)) {
            rig.run(1000, ahead);
            rig.run(200, backward);
            CHECK(rig.moved() == at(2 * static_cast<double>(lean), 0, 1.92));
        }
    }
}

TEST_CASE("a climber goes with the ladder's body, and not with the ground that it came from") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        for (const DeckMotion& motion : {DeckMotion{}, ferry, lift_down, turntable, mean_turntable}) {
            Deck deck = deck_of(form, motion);
            deck.add_wall(30);
            deck.ladder = 30;
            deck.run(1000, ahead);
            deck.state.carrier = {{3, 0}, 2};
            const Position held = deck.aboard();
            deck.run(3000);
            CHECK(deck.get<Ladder>().climbing);
            CHECK(deck.aboard() == within(5e-3, held));
        }
    }
}

TEST_CASE("a ladder goes at the velocity that the game gives") {
    const Vec3 velocity{1, -2, 0.5F};
    for (auto& rig : in_every_form(Ladder{})) {
        rig.mode.enter({0, 0, 20}, {-1, 0, 0}, velocity);
        rig.run(400, ahead);
        rig.run(600);
        CHECK(rig.moved() == at(1, -2, 1.5));
    }
}

TEST_CASE("pulling away from a pool's ladder leads down to the water, and then swims off") {
    for (const Form form : all_forms) {
        Deck deck = deck_of(form, ferry);
        deck.add_wall(30);
        deck.water = 4;
        deck.ladder = 30;
        deck.run(3000, with_jump());
        deck.run(2000, ahead);
        deck.run(200, backward);
        REQUIRE(deck.get<Ladder>().climbing);

        Deck jumper = deck;
        jumper.run(20, with_jump(backward));
        CHECK(jumper.state.velocity.x == within(0.51, -4)); // The ladder's jump, and not the wall's.

        deck.run(2500, backward);
        CHECK(deck.aboard().z == within(1e-3, 4));
        CHECK(deck.state.velocity == moving(-3));
    }
}

TEST_CASE("a launch throws a climber off, and a stunned faller grabs nothing") {
    for (auto& rig : in_every_form(ladder_ahead())) {
        rig.run(400, ahead);
        rig.state = apply_stun(launch(rig.config, rig.state, {-2, 0, 5}), ms(1000));
        rig.run(400, ahead);
        CHECK(rig.moved() == at(-0.8, 0, 1));
        CHECK(!rig.mode.climbing);
    }
}

TEST_CASE("a ladder that is entered after a teleport is kept") {
    ModeRig<Ladder> rig{};
    rig.state = teleport(rig.config, rig.state, {5, 0, 0});
    rig.mode = ladder_ahead();
    rig.run(400, ahead);
    CHECK(rig.moved() == at(5, 0, 1));
}

TEST_CASE("after a jump, the ladder is grabbed where a steady climb would be, but after a pull, or if it is "
          "another, at once") {
    Deck deck = deck_of(Form::sweep, lift_up, 20);
    deck.add_wall(30);
    deck.ladder = 30;
    deck.run(1500, ahead);
    Deck steady = deck;
    steady.run(1500, ahead);
    deck.run(400, with_jump(ahead));
    Deck other = deck;
    deck.run(1100, with_jump(ahead));
    CHECK(deck.aboard().z == within(1e-3, steady.aboard().z));

    Deck pulled = other;
    pulled.get<modes::ScriptedMove>().move_by({1, 0, 9}, ms(100));
    pulled.run(150, ahead);
    CHECK(pulled.get<Ladder>().climbing);

    other.ladder.reset();
    other.get<Ladder>().enter({0, 0, 90}, {1, 0, 0});
    other.run(50, with_jump(backward));
    CHECK(other.get<Ladder>().climbing);
}

TEST_CASE("a river takes one who jumps off a ladder in it at once") {
    Position ends[2];
    for (const int hertz : {20, 1000}) {
        Deck deck = deck_of(Form::sweep, {}, hertz);
        deck.ladder = 30;
        deck.ladder_from = -9;
        deck.water = 1.4F; // The jump is out of it within a tick.
        deck.current = {0, 2, 0};
        deck.run(500, ahead);
        deck.run(200, with_jump());
        ends[hertz / 1000] = deck.aboard();
    }
    CHECK(ends[0] == within(1e-3, ends[1]));
}

} // namespace ladder_test
