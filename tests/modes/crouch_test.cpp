#include "support/deck.hpp"

#include <footwork/modes/crouch.hpp>

#include <doctest/doctest.h>

namespace crouch_test {

using namespace footwork;
using namespace support;
using modes::Crouch;

TEST_CASE("a crouch walks at its share of the speed") {
    for (auto& rig : in_every_form(Crouch{{}, true})) {
        rig.run(1000, ahead);
        CHECK(rig.moved() == at(3 - 9.0 / 40));
        CHECK(!rig.mode.sliding);
    }
}

TEST_CASE("crouching at a run slides, whatever the stick says, down to its end speed") {
    for (auto& rig : in_every_form(Crouch{{}, true})) {
        rig.state.velocity = {6, 0, 0};
        rig.run(700, leftward);
        CHECK(rig.mode.sliding);
        rig.run(1000);
        CHECK(rig.moved() == at((64.0 - 9) / 14 + 9.0 / 20));
    }
}

TEST_CASE("a slide starts at the instant of landing") {
    for (const Form form : {Form::level_floor, Form::sweep}) {
        ModeRig<Crouch> rig{{{}, true}, form, ms(37)};
        rig.start_in_air(0.5);
        rig.state.velocity = {6, 0, 0};
        rig.run(700, ahead);
        CHECK(rig.moved() == at(1.2 + 4 - 3.5 * 0.25));
    }
}

TEST_CASE("a jump out of a slide keeps its speed, and a dash takes over from it") {
    ModeRig<Crouch> rig{{{}, true}};
    rig.state.velocity = {9, 0, 0};
    rig.run(100, ahead);
    ModeRig<Crouch> other = rig;
    CHECK(rig.run(10, with_jump()).jumped);
    CHECK(rig.state.velocity.x == within(1e-3, 8.3 - 0.025));
    CHECK(other.run(10, with_dash()).dash_started);
    CHECK(!other.mode.sliding);
}

TEST_CASE("a crouch stands up only where there is headroom") {
    worlds::World tall = worlds::level_floor();
    tall.add_box({1, -5, 1.5F}, {4, 5, 2});
    worlds::World low = tall;
    low.shape.half_core.z = 0.2F;
    const auto sweep = [&](Position from, Vec3 delta, const State& /*state*/, const Crouch& crouch) {
        return crouch.crouched ? low(from, delta) : tall(from, delta);
    };
    ModeResult<Crouch> now{{{0, 0, 0.01}}, {}, {}, {}, {}};
    for (int i = 0; i < 120; ++i) {
        now.mode.held = now.state.position.x < 2;
        const double x = now.state.position.x;
        now = step_with(round_config(), now.state, now.mode, ahead, ms(20), sweep);
        REQUIRE(now.contact.squeeze <= 0);
        REQUIRE((x > 4 ? x < 4.4 || !now.mode.crouched : now.mode.crouched));
    }
    CHECK(now.state.position.x > 6);
}

TEST_CASE("a slide that was cut short starts no faster than the run, until a whole slide or a pause") {
    const auto next_slide = [](double first, double pause, float run = 6) {
        ModeRig<Crouch> rig{{{}, true}};
        rig.config.walk.speed = run;
        rig.state.velocity = {6, 0, 0};
        rig.run(first, ahead);
        rig.mode.held = false;
        rig.run(pause);
        rig.run(1000, ahead);
        rig.mode.held = true;
        rig.run(100, ahead);
        return rig.state.velocity.x + 0.7F;
    };
    CHECK(next_slide(100, 240) == within(1e-3, 6));
    CHECK(next_slide(100, 260) == within(1e-3, 8));
    CHECK(next_slide(720, 0) == within(1e-3, 8));
    // A whole slide goes at 5.5 m/s on average, so a slower runner has to pause after that too.
    CHECK(next_slide(720, 0, 5) == within(1e-3, 5));
    CHECK(next_slide(720, 260, 5) == within(1e-3, 8));
}

TEST_CASE("a slide answers to grip, to slows and to slopes, though Surfaces is asked after it") {
    const auto speed_after_100_ms = [](modes::SurfaceKind kind, double degrees) {
        Deck deck = deck_of(Form::sweep);
        deck.solids.solids[0] = {{0, 0, -0.1}, worlds::slope_normal(degrees)};
        deck.get<modes::Surfaces>().config.kinds[0] = kind;
        deck.run(500);
        deck.state.velocity = {6, 0, 0};
        deck.get<Crouch>().held = true;
        deck.run(100, ahead);
        return deck.state.velocity.x;
    };
    CHECK(speed_after_100_ms({0, 0.1F}, 0) == within(1e-3, 6 + 0.2 - 0.07));
    CHECK(speed_after_100_ms({0, 1, 0.5F}, 0) == within(1e-3, 6 - 1.4));
    // At 15 degrees, sin × cos is a quarter.
    CHECK(speed_after_100_ms({}, 15) == within(1e-3, 8 - 0.7 - 0.625));
    CHECK(speed_after_100_ms({}, -15) == within(1e-3, 8 - 0.7 + 0.625));
    CHECK(speed_after_100_ms({0, 0.5F}, -15) == within(1e-3, 7 - 0.35 + 0.625));
}

Deck on_a_table(Form form, const DeckMotion& motion, worlds::Shape shape) {
    Deck deck = deck_of(form, motion);
    deck.solids = {shape};
    deck.solids.add_box({-3, -3, -1}, {3, 3, 0});
    deck.config.collision.foot_radius = shape.radius;
    deck.get<Crouch>().config.stops_at_edges = true;
    deck.get<Crouch>().held = true;
    return deck;
}

TEST_CASE("a crouch that stops at edges never walks off one, whatever the stick does") {
    Random random(4);
    for (int i = 0; i < 16; ++i) {
        CAPTURE(i);
        Deck deck = on_a_table(i % 2 == 0 ? Form::sweep : Form::two_calls,
                               random.pick({DeckMotion{}, ferry, lift_down}),
                               random.pick({worlds::capsule, worlds::crate}));
        deck.solids.add_box({-9, 2, 0}, {9, 4, 3}); // A wall leads over the edge too.
        deck.tick = Duration::from_hertz(random.pick({20, 60, 144}));
        for (int beat = 0; beat < 6; ++beat) {
            REQUIRE(!deck.run(random.integer(200, 2500), {random.vec2(2)}).left_ground);
        }
    }
}

TEST_CASE("it goes along the edge, down stairs, and off the edge once it stands") {
    Deck deck = on_a_table(Form::sweep, {}, worlds::capsule);
    deck.state.position = {3, -2.5, 0.01};
    deck.run(2000, {{0.6F, 0.8F}});
    CHECK(deck.aboard().y == within(0.6, -2.5 + 2 * 0.6 * 3));
    CHECK(deck.aboard().x < 3.2);
    deck.get<Crouch>().held = false;
    CHECK(deck.run(300, ahead).left_ground);

    deck = on_a_table(Form::sweep, {}, worlds::capsule);
    deck.solids = worlds::level_floor();
    deck.solids.add_stairs(1, 5, 0.2F, 0.3F);
    deck.run(2000, ahead);
    CHECK(deck.aboard().z == within(0.01, 1.01));
    deck.run(2500, backward);
    CHECK(deck.aboard().z == within(0.01, 0.01));
}

TEST_CASE("under Unreal's law a slide goes on slowing in a jump, down to a run") {
    ModeRig<Crouch> rig{{{}, true}};
    rig.config.walk.law = Law::unreal;
    rig.state.velocity = {8, 0, 0};
    rig.run(100, ahead);
    rig.run(100, with_jump(ahead));
    CHECK(rig.state.velocity.x == within(1e-3, 8 - 1.4));
    rig.run(200, with_jump(ahead));
    CHECK(rig.state.velocity.x == within(1e-3, 6));
}

} // namespace crouch_test
