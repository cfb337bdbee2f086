// Jumping, falling and steering in the air.
#include "support/rig.hpp"

#include <footwork/motion/tuning.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>

namespace step_jump_test {

using namespace footwork;
using namespace support;

TEST_CASE("jump: height 2 under gravity 25 peaks at 2.0 after 0.4 s, at any tick rate") {
    for (const double hertz : {1, 10, 30, 60, 120}) {
        CAPTURE(hertz);
        Rig rig{round_config(), Duration::from_hertz(hertz)};
        rig.run(400, with_jump());
        CHECK(rig.state.position == at(0, 0, 2));
        CHECK(rig.state.velocity == moving(0));
    }
}

TEST_CASE(
    "jump: it leaves and lands with one event each, exactly on the floor, and holding does not repeat it") {
    for (Rig& rig : at_every_rate()) {
        rig.state.position.z = 7.3;
        const Events takeoff = rig.run(799.99, with_jump());
        CHECK((takeoff.jumped && takeoff.left_ground && !takeoff.landed));
        CHECK_FALSE(is_grounded(rig.state));
        const Events landing = rig.run(0.02, with_jump());
        CHECK((landing.landed && !landing.jumped && !landing.left_ground));
        CHECK(rig.run(2000, with_jump()) == Events{});
        rig.run(10);
        CHECK(rig.state == State{{0, 0, 7.3}});
    }
}

TEST_CASE("jump: a height and a time to the apex give that jump") {
    Rig rig;
    rig.config.jump.height = 3;
    rig.config.air.gravity = gravity_for_jump(3, ms(350));
    rig.run(350, with_jump());
    CHECK(rig.state.position == at(0, 0, 3));
    CHECK(rig.state.velocity == moving(0));
}

TEST_CASE("jump: letting go on the way up cuts the speed once") {
    for (Rig& rig : at_every_rate()) {
        rig.run(200, with_jump());
        rig.run(100); // From 5 m/s to 2.5, which rises another 0.125 m.
        CHECK(rig.state.position == at(0, 0, 1.625));
        CHECK(rig.state.velocity == moving(0));
    }
}

TEST_CASE("jump: letting go on the way down changes nothing") {
    Rig rig;
    rig.run(500, with_jump());
    rig.run(100);
    CHECK(rig.state.velocity == moving(0, 0, -5));
}

TEST_CASE("jump: the fall factor acts from the apex on") {
    Config config = round_config();
    config.air.fall_factor = 4;
    for (Rig& rig : at_every_rate(config)) {
        rig.run(500, with_jump());
        CHECK(rig.state.position == at(0, 0, 1.5));
        CHECK_FALSE(rig.run(99.99).landed);
        CHECK(rig.run(0.02).landed);
    }
}

TEST_CASE("jump: a fall stops gaining at terminal speed, which does not limit the rise") {
    Config config = round_config();
    config.air.terminal_speed = 5;
    for (Rig& rig : at_every_rate(config)) {
        rig.run(800, with_jump());
        CHECK(rig.state.velocity == Vec3{0, 0, -5});
        CHECK(rig.state.position == at(0, 0, 2 - 0.5 - 1));
        CHECK_FALSE(rig.run(99.99).landed);
        CHECK(rig.run(0.02).landed);
    }
}

TEST_CASE("jump: air control and air braking scale the walk until the instant of landing") {
    for (Rig& steering : at_every_rate()) {
        Rig coasting = steering;
        steering.run(400, with_jump());
        steering.run(450, ahead);
        CHECK(steering.state.velocity == moving(10 * 0.4 + 20 * 0.05));
        coasting.state.velocity = {6, 0, 0};
        coasting.run(900, with_jump());
        CHECK(coasting.state.velocity == moving(6 - 2.5 * 0.8 - 10 * 0.1));
    }
}

TEST_CASE("jump: with no control and no braking, the exact laws keep their momentum") {
    for (const Law law : {Law::accelerate, Law::instant, Law::instant_start, Law::exponential}) {
        CAPTURE(law);
        Rig rig{round_config(law)};
        rig.config.air.control = 0;
        rig.config.air.braking = 0;
        rig.state.velocity = {5, 0, 0};
        rig.run(200, with_jump(leftward));
        rig.run(200, with_jump());
        CHECK(rig.state.position == at(2, 0, 2));
    }
}

TEST_CASE("jump: the instant law accelerates in the air, unless it has full control and braking") {
    Rig rig{round_config(Law::instant)};
    rig.run(100, with_jump(ahead));
    CHECK(rig.state.velocity == moving(1, 0, 7.5));
    rig.config.air.control = 1;
    rig.run(100, with_jump(ahead));
    CHECK(rig.state.velocity == moving(6, 0, 5));
    rig.run(100, with_jump());
    CHECK(rig.state.velocity == moving(5.75, 0, 2.5));
    rig.config.air.braking = 1;
    rig.run(100, with_jump());
    CHECK(rig.state.velocity == moving(0));
}

TEST_CASE("jump: in the air, the exponential law's half-lives stretch by the control and the braking") {
    Rig rig{round_config(Law::exponential)};
    rig.config.walk.exponential = {ms(100), ms(25)};
    rig.run(200, with_jump(ahead));
    CHECK(rig.state.velocity.x == within(1e-4, 3));
    rig.run(100, with_jump());
    CHECK(rig.state.velocity.x == within(1e-4, 1.5));
}

TEST_CASE("jump: air jumps are limited, rise the full height, and refill on landing") {
    Config config = round_config();
    config.jump.air_jumps = 2;
    config.jump.release_factor = 1;
    for (Rig& rig : at_every_rate(config)) {
        for (int flight = 0; flight < 2; ++flight) {
            for (int i = 0; i < 3; ++i) {
                const Events events = rig.run(399, with_jump());
                CHECK(events.jumped);
                CHECK(events.left_ground == (i == 0));
                rig.run(1);
            }
            CHECK(rig.state.position == at(0, 0, 6));
            CHECK_FALSE(rig.run(10, with_jump()).jumped);
            rig.run(1000);
            CHECK(rig.state.position == Position{});
        }
    }
}

TEST_CASE("jump: an air jump replaces a fall, and never slows a faster rise") {
    for (const float rise : {-4.0F, 4.0F, 15.0F}) {
        Rig rig;
        rig.config.jump.air_jumps = 1;
        rig.run(400, with_jump());
        rig.run(10);
        rig.state.velocity.z = rise;
        rig.run(100, with_jump());
        CHECK(rig.state.velocity.z == within(1e-4, std::max(rise, 10.0F) - 2.5F));
    }
}

TEST_CASE("jump: a buffered press jumps at the instant of landing, and an older one is dropped") {
    for (Rig& rig : at_every_rate()) {
        rig.run(600, with_jump());
        rig.run(79);
        Rig too_early = rig;
        CHECK_FALSE(too_early.run(500, with_jump()).jumped);
        rig.run(2);
        const Events events = rig.run(519, with_jump());
        CHECK((events.landed && events.jumped && events.left_ground));
        CHECK(rig.state.position == at(0, 0, 2));
        CHECK(rig.state.velocity == moving(0));
    }
}

TEST_CASE("jump: a buffered tap gives a short hop") {
    for (Rig& rig : at_every_rate()) {
        rig.run(700, with_jump());
        rig.run(50);
        rig.run(10, with_jump());
        rig.run(240);
        CHECK(rig.state.position == at(0, 0, 0.5));
    }
}

TEST_CASE("jump: a press works with no buffer at all") {
    Rig rig;
    rig.config.jump.buffer = {};
    CHECK(rig.run(10, with_jump()).jumped);
}

TEST_CASE("jump: coyote time allows one jump until it runs out, and spends no air jump") {
    Rig edge;
    edge.state.position.z = 10; // As a world leaves it, just off an edge.
    edge.state.jump.airborne = true;
    edge.state.jump.coyote = static_cast<std::uint32_t>(ms(80).counts());
    edge.run(80 - one_count);
    Rig late = edge;
    late.run(one_count);
    CHECK_FALSE(late.run(100, with_jump()).jumped);

    edge.config.jump.air_jumps = 1;
    CHECK(edge.run(100, with_jump()).jumped);
    CHECK(edge.state.velocity == moving(0, 0, 7.5));
    edge.run(10);
    CHECK(edge.run(10, with_jump()).jumped);
}

TEST_CASE("jump: neither a jump nor a launch leaves coyote time") {
    Rig jumped;
    jumped.run(10, with_jump());
    Rig launched;
    launched.state.velocity.z = 10;
    CHECK(launched.run(10).left_ground);
    for (Rig* rig : {&jumped, &launched}) {
        rig->run(10);
        CHECK_FALSE(rig->run(10, with_jump()).jumped);
    }
}

TEST_CASE("jump: a height of zero turns it off") {
    Rig rig;
    rig.config.jump.height = 0;
    CHECK(rig.run(100, with_jump()) == Events{});
    CHECK(is_grounded(rig.state));
}

TEST_CASE("jump: a downward velocity on the ground is dropped") {
    Rig rig;
    rig.state.velocity.z = -3;
    CHECK(rig.run(100) == Events{});
    CHECK(rig.state == State{});
}

} // namespace step_jump_test
