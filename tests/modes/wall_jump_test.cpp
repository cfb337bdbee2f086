#include "support/deck.hpp"

#include <footwork/modes/wall_jump.hpp>

#include <doctest/doctest.h>

namespace wall_jump_test {

using namespace footwork;
using namespace support;
using modes::WallJump;

/// High up, with a wall `gap` ahead.
ModeRig<WallJump> by_wall(Form form, float gap = 0.01F) {
    worlds::World world = worlds::level_floor();
    world.add_box({0.4F + gap, -5, 0}, {2, 5, 50});
    ModeRig<WallJump> rig{{}, form};
    rig.sweep = world;
    rig.start_in_air(20);
    return rig;
}

TEST_CASE("pushing against a wall slides down it, and letting go falls") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        ModeRig<WallJump> rig = by_wall(form);
        rig.run(1000, ahead);
        CHECK(rig.mode.sliding);
        CHECK(rig.state.velocity == moving(0, 0, -2));
        rig.run(200);
        CHECK(!rig.mode.sliding);
        CHECK(rig.state.velocity == moving(0, 0, -7));
    }
}

TEST_CASE("a jump along a wall starts to slide at its apex, at any tick rate") {
    for (const double tick : {50.0, 1.0}) {
        ModeRig<WallJump> rig = by_wall(Form::sweep);
        rig.tick = ms(tick);
        rig.state.velocity = {0, 0, 4};
        rig.run(1000, ahead);
        CHECK(rig.moved().z == within(1e-4, 20 + 0.32 - 0.05 - 2 * 0.79));
    }
}

TEST_CASE("a wall jump leaves up and out, and overrides the stick for a time") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        ModeRig<WallJump> rig = by_wall(form);
        rig.run(500, ahead);
        rig.start = rig.state.position;
        rig.tick = ms(37);
        CHECK(rig.run(260, with_jump(ahead)).jumped);
        // From 7 to 6 m/s at 15 m/s^2, on until 160 ms, and then 100 ms of air control at 10 m/s^2.
        CHECK(rig.moved() == at(-(6 * 0.26 + 1.0 / 30 - 0.05), 0, 7.5 * 0.26 - 12.5 * 0.26 * 0.26));
    }
}

TEST_CASE("a wall jump works just after leaving the wall, or within reach of it, and not otherwise") {
    for (const double away : {90.0, 120.0}) {
        ModeRig<WallJump> rig = by_wall(Form::sweep);
        rig.mode.config.reach = 0;
        rig.run(300, ahead);
        rig.run(away, backward);
        CHECK(rig.run(10, with_jump()).jumped == (away < 100));
    }
    CHECK(by_wall(Form::sweep, 0.14F).run(10, with_jump()).jumped);
    CHECK(by_wall(Form::sweep, 0.14F).run(10, with_jump({{}, Angle::from_degrees(180)})).jumped);
    CHECK(!by_wall(Form::sweep, 0.16F).run(10, with_jump()).jumped);
}

TEST_CASE("a dash that is pressed with a wall jump comes first") {
    ModeRig<WallJump> rig = by_wall(Form::sweep);
    rig.run(300, ahead);
    CHECK(rig.run(10, with_dash(with_jump(backward))) == only(&Events::dash_started));
}

TEST_CASE("on the ground beside a wall, a jump is the usual one") {
    ModeRig<WallJump> rig = by_wall(Form::sweep);
    rig.state = {rig.start};
    rig.run(200, ahead);
    rig.run(400, with_jump(ahead));
    CHECK(rig.moved().z == within(1e-4, 2));
    CHECK(rig.moved().x >= 0);
}

TEST_CASE("a slide and a jump are measured against the wall, whatever carried the character before") {
    for (const Form form : {Form::sweep, Form::two_calls}) {
        for (const float rise : {3.0F, -3.0F}) {
            ModeRig<WallJump> rig = by_wall(form);
            rig.state.carrier = {{2, 0}, rise};
            rig.run(1500, ahead);
            CHECK(rig.contact.velocity.z == within(2e-4, -2));
            rig.run(100, with_jump(ahead));
            CHECK(rig.contact.velocity == moving(-6, 0, 5));
        }
    }
}

TEST_CASE("in two calls, a wall that moves is learnt by touch, with no sweep") {
    ModeResult<WallJump> now{launch(Config{}, State{}, {0, 0, 1}), {}, {}, {}, {}};
    const Hit wall{0, {-1, 0, 0}, 0, {0, 0, 5}};
    for (int i = 0; i < 100; ++i) {
        const auto pending = begin_step_with(Config{}, now.state, now.mode, ahead, ms(10));
        now =
            finish_step(Config{}, pending, now.state.position + Vec3{0, 0, pending.displacement.z}, &wall, 1);
    }
    CHECK(now.contact.wall_velocity == Vec3{0, 0, 5});
    CHECK(now.contact.velocity == moving(0, 0, 5 - 2));
}

TEST_CASE("a slide down a wall that turns away is unbroken") {
    for (const double hertz : {50.0, 500.0}) {
        Deck deck = deck_of(Form::sweep, {"turntable", {}, -0.5F}, hertz);
        deck.add_wall(60);
        deck.state = teleport(deck.config, deck.state, deck.origin + Deck::turned({2.5F, 6, 50}, deck.yaw));
        deck.run(1500, ahead);
        const double height = deck.aboard().z;
        deck.run(1000, ahead);
        CHECK(deck.aboard().z == within(1e-3, height - 2));
    }
}

TEST_CASE("a dash that is pressed with a wall jump starts at once, on the air dash that the wall gave back") {
    Deck deck = deck_of(Form::sweep, {}, 20);
    deck.add_wall(60);
    deck.state = teleport(deck.config, deck.state, {2.5, 0, 50});
    deck.run(100);
    deck.state.dash.air_dashes = 1;
    deck.run(50, with_jump(with_dash(leftward)));
    CHECK(deck.aboard().y == within(1e-3, -18 * 0.05));
}

TEST_CASE("a pool's wall is not slid down or jumped from, though WallJump is asked first") {
    worlds::World pool{};
    pool.add_box({0.5F, -5, -9}, {20, 5, 1.5F});
    ModeRig<modes::Combined<modes::WallJump, modes::Swim>> rig{{}, Form::sweep, ms(20), Config{}, pool};
    rig.mode.get<modes::Swim>().enter({});
    rig.run(1000, ahead);
    CHECK(rig.state.position.z == within(1e-3, 0));
    rig.run(1000, with_jump(ahead));
    CHECK(rig.state.position.z == within(1e-3, 1.51));
}

} // namespace wall_jump_test
