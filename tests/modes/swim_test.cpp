#include "support/deck.hpp"
#include "support/triangles.hpp"

#include <footwork/modes/swim.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace swim_test {

using namespace footwork;
using namespace support;
using modes::Swim;

TEST_CASE("flight goes any way at one top speed, and hovers") {
    Swim bird{{}, 1};
    bird.fly();
    for (auto& rig : in_every_form(bird)) {
        rig.run(1000, ahead);
        const double part = 3 / std::sqrt(2.0);
        CHECK(rig.state.velocity == moving(part, 0, part));
        rig.mode.ascent = 0;
        rig.run(1000);
        CHECK(rig.moved() == at(part, 0, part)); // The stop makes up for the start.
        rig.mode.leave();
        CHECK(rig.run(1000).landed);
    }
}

TEST_CASE("a diver's speed halves over each drag distance, from the instant that it meets the water") {
    for (auto& rig : in_every_form(Swim{{}, -1})) {
        // It comes in at 3 + 24 m/s, and the gap to its stroke closes to 12, 6 and 3, and then at 10 m/s^2.
        rig.start_in_air(50);
        rig.mode.enter(rig.state.position - Vec3{0, 0, 27.0F * 27 / 50});
        rig.run(1080 + 1000);
        CHECK(rig.moved() == within(5e-4, Position{0, 0, 50 - 14.58 - (3 + 3 * 0.6 + 0.45)}));
    }
}

TEST_CASE("a swimmer who falls in bobs up again, and one who has dived stays under") {
    for (auto& rig : in_every_form(Swim{})) {
        rig.start_in_air(20);
        rig.mode.enter(rig.start + Vec3{0, 0, 10});
        rig.run(4000);
        CHECK(rig.moved() == within(2e-4, Position{0, 0, 10}));
        rig.mode.ascent = -1;
        rig.run(1000);
        rig.mode.ascent = 0;
        rig.run(2000);
        CHECK(rig.moved() == within(2e-4, Position{0, 0, 7}));
    }
}

TEST_CASE("a floating swimmer keeps to waves and to a river, and goes over a waterfall") {
    for (auto& rig : in_every_form(Swim{})) {
        rig.start_in_air(20);
        double level = rig.state.position.z;
        rig.mode.enter({0, 0, level});
        rig.run(500);
        for (Duration time{}; time < ms(4000); time += rig.tick) {
            level = 20 + rig.start.z + 0.5 * std::sin(time.seconds() * 2) - rig.moved().x * 0.2;
            rig.mode.enter({0, 0, level}, {2, 0, 0});
            rig.run(rig.tick.milliseconds());
            REQUIRE(rig.mode.swimming);
            REQUIRE(rig.state.position.z == within(2e-4, level));
        }
        CHECK(rig.contact.velocity.x == within(1e-4, 2));
        rig.mode.enter({0, 0, level - 5});
        rig.run(100);
        CHECK(!rig.mode.swimming);
    }
}

TEST_CASE("the water, and not the boat, is what a swimmer comes to rest in") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        Deck deck = deck_of(form, ferry);
        deck.solids.solids.clear();
        deck.current = -ferry.velocity;
        deck.water = -2;
        deck.run(4000);
        CHECK(deck.contact.velocity == moving(0));
    }
}

TEST_CASE("a diver who touches the bed of a river drifts on as before") {
    for (auto& rig : in_every_form(Swim{{}, -1})) {
        rig.start_in_air(1);
        rig.state.velocity = {0, 2, 0};
        rig.mode.enter({0, 0, 9}, {0, 2, 0});
        CHECK(rig.run(1500).landed);
        CHECK(rig.moved().y == within(1e-3, 3));
    }
}

TEST_CASE("a beach is walked down, swum from at the surface, and walked up again") {
    for (const bool has_dived : {false, true}) {
        Deck deck = deck_of(Form::sweep);
        deck.solids.solids[0].normal = worlds::slope_normal(-15);
        deck.water = -1.2F;
        deck.get<Swim>().ascent = has_dived ? -1 : 0;
        deck.run(1200, ahead);
        deck.get<Swim>().ascent = 0;
        deck.run(3000, ahead);
        CHECK(!is_grounded(deck.state));
        CHECK(deck.aboard().z > (has_dived ? -2.5 : -1.201));
        deck.run(6000, backward);
        CHECK(!deck.get<Swim>().swimming);
        CHECK(deck.aboard().z > 0);
    }
}

TEST_CASE(
    "a swimmer who holds jump to come up gets out at the bank, and a lunge on the way is still a swim") {
    Deck deck = deck_of(Form::sweep);
    deck.water = 2;
    deck.add_wall(3.5F);
    deck.run(2000, with_jump());
    deck.get<modes::ScriptedMove>().start({0, 1, 0});
    deck.run(100, with_jump());
    CHECK(deck.get<Swim>().floating);
    deck.run(2500, with_jump(ahead));
    CHECK(deck.aboard().z == within(1e-3, 3.51));
}

TEST_CASE("a slow move down from the surface is not held back by it") {
    for (const double hertz : {20.0, 144.0}) {
        Deck deck = deck_of(Form::sweep, {}, hertz);
        deck.water = 2;
        deck.run(2000, with_jump());
        deck.get<modes::ScriptedMove>().move_by({0, 0, -0.4F}, ms(200));
        deck.run(300); // Then it bobs up again, at 10 m/s^2.
        CHECK(deck.aboard().z == within(1e-3, 2 - 0.4 + 0.05));
    }
}

TEST_CASE("a tap of jump gets out over a bank up to its height, and a low step needs none") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        for (const float bank : {0.3F, 1.0F, 1.9F, 2.3F}) {
            CAPTURE(bank);
            Deck deck = deck_of(form, ferry);
            deck.water = 2;
            deck.add_wall(2 + bank);
            deck.run(2000, with_jump());
            deck.run(1500, ahead);
            deck.run(20, bank > 0.35F ? with_jump(ahead) : ahead);
            deck.run(1500, ahead);
            CHECK((deck.aboard().x > 3.5) == (bank < 2));
        }
    }
}

TEST_CASE("a bank that is too steep to walk up is got onto as an upright one is") {
    for (const double run_per_height : {0.1, 0.4, 0.8}) {
        for (const double top : {0.8, 1.5, 1.8, 2.3}) {
            INFO("run ", run_per_height, ", top ", top);
            triangles::Mesh river;
            add_profile(river, {{2 - run_per_height * 2, -2}, {2 + run_per_height * top, top}, {20, top}});
            ModeRig<Swim> rig{{}, Form::sweep, ms(20), Config{}, river};
            rig.mode.enter({});
            rig.run(1500, ahead);
            rig.run(20, with_jump(ahead));
            rig.run(1500, ahead);
            CHECK(rig.state.position.z == within(0.02, top < 2 ? top : 0));
        }
    }
}

TEST_CASE("a launch from the surface has its whole arc, on a rising wave too") {
    for (const float swell : {0.0F, 0.01F, -0.01F}) {
        Deck deck = deck_of(Form::sweep, ferry);
        deck.water = 2;
        deck.run(2000, with_jump());
        deck.water = 2 + swell;
        deck.state = launch(deck.config, deck.state, {10, 0, 12});
        deck.run(900);
        CHECK(deck.aboard().x == within(1e-3, 9));
    }
}

TEST_CASE("a teleport keeps a flight, but not the wind of the old place") {
    ModeRig<Swim> rig{};
    rig.start_in_air(2);
    rig.mode.fly({5, 0, 0});
    rig.run(1000);
    rig.state = teleport(rig.config, rig.state, {0, 0, 9});
    rig.run(700);
    CHECK(rig.state.position == at(0, 0, 9));
    rig.state = teleport(rig.config, rig.state, {0, 0, 9});
    rig.mode.fly({0, 2, 0});
    rig.run(1000);
    CHECK(rig.contact.velocity == moving(0, 2, 0));
}

TEST_CASE("a swimmer rises to the surface and no further, and can leap from it") {
    for (auto& rig : in_every_form(Swim{{3, 10, 1.5F}})) {
        rig.mode.enter(rig.start + Vec3{0, 0, 2});
        rig.run(2000);
        CHECK(rig.moved() == at(0, 0, 2));
        CHECK(rig.mode.swimming);
        CHECK(rig.run(280, with_jump()).jumped);
        CHECK(rig.moved() == at(0, 0, 2.98));
        rig.run(6000);
        CHECK(rig.moved() == at(0, 0, 2));
    }
}

TEST_CASE("a swimmer who goes to a target stops on it") {
    Swim bird{};
    bird.fly();
    for (auto& rig : in_every_form(bird)) {
        double furthest = 0;
        for (Duration time{}; time < ms(2000); time += rig.tick) {
            rig.run(rig.tick.milliseconds(), move_to(rig.config, rig.state, {3, 0, 0}));
            furthest = std::max(furthest, rig.state.position.x);
        }
        CHECK(furthest == within(0.02, 3));
        CHECK(rig.state.velocity == moving(0));
    }
}

TEST_CASE("a stunned swimmer drifts, and does not fall") {
    ModeRig<Swim> rig{{{3, 10, -0.5F}}};
    rig.start_in_air(5);
    rig.mode.enter({0, 0, 20});
    rig.state = apply_stun(rig.state, ms(2000));
    rig.run(1000, ahead);
    CHECK(rig.state.velocity == moving(0, 0, -0.5));
}

TEST_CASE("a lunge along a river's bed goes its own way, whatever the current") {
    Deck deck = deck_of(Form::sweep, {}, 20);
    deck.water = 9;
    deck.current = {0, 2, 0};
    deck.get<modes::ScriptedMove>().config.ramp_up = ms(100);
    deck.get<modes::ScriptedMove>().move_by({2, 0, 0}, ms(200));
    deck.run(200);
    CHECK(deck.aboard() == within(1e-3, Position{2, 0, 0.01}));
}

TEST_CASE("a move that ends above the water is not pulled back to the surface") {
    Deck deck = deck_of(Form::sweep, {}, 10);
    deck.water = 2;
    deck.get<modes::ScriptedMove>().move_by({0, 0, 2.29F}, ms(100));
    deck.run(200);
    CHECK(deck.aboard().z == within(1e-3, 2.3 - 12.5 * 0.01));
}

TEST_CASE("a swimmer floats through a pull that has weight, and does not overshoot before a dive") {
    Deck deck = deck_of(Form::sweep);
    deck.water = 2;
    deck.run(700, with_jump()); // 0.34 m under the surface, and rising at 3 m/s.
    Deck diver = deck;
    diver.get<Swim>().ascent = -1;
    diver.run(300);
    CHECK(diver.aboard().z < 2);

    deck.run(500, with_jump());
    deck.get<modes::ScriptedMove>().config.weightless = false;
    deck.get<modes::ScriptedMove>().pull_to(deck.state, deck.state.position + Vec3{9, 0, 0});
    deck.run(300, with_jump());
    CHECK(deck.get<Swim>().floating);
}

TEST_CASE("in a flat game, holding jump takes nothing from a swim") {
    ModeRig<Swim> rig{};
    rig.config.air.gravity = 0;
    rig.mode.enter({0, 0, 1});
    rig.run(1000, with_jump(ahead));
    CHECK(rig.state.velocity == moving(3));
}

} // namespace swim_test
