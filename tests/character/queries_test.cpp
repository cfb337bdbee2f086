#include "support/rig.hpp"

#include <doctest/doctest.h>

namespace queries_test {

using namespace footwork;
using namespace support;

TEST_CASE("queries: a new character is on the ground and ready to dash") {
    CHECK(is_grounded({}));
    CHECK_FALSE(is_dashing(State{}));
    CHECK(can_dash(Config{}, State{}));
    CHECK(total_velocity({}, {}) == Vec3{});
}

TEST_CASE("queries: a HUD can follow a dash and its cooldown") {
    Rig rig;
    rig.run(50, with_dash());
    CHECK(is_dashing(rig.state));
    CHECK(dash_time_left(rig.state.dash) == ms(150));
    CHECK(dash_time_fraction(rig.state.dash) == within(1e-6, 0.75));
    rig.run(550);
    CHECK_FALSE(is_dashing(rig.state));
    CHECK(dash_cooldown_left(rig.config.dash, rig.state.dash) == ms(400));
    CHECK(dash_cooldown_fraction(rig.config.dash, rig.state.dash) == within(1e-6, 0.4));
}

TEST_CASE("queries: can_dash says whether a press would start a dash") {
    Rig rig;
    rig.config.dash.charges = 2;
    rig.config.dash.buffer = {};
    const auto expect = [&rig](bool allowed) {
        const State state = step(rig.config, rig.state, {}, ms(1)).state;
        CHECK(can_dash(rig.config, state) == allowed);
        CHECK(step(rig.config, state, with_dash(), ms(1)).events.dash_started == allowed);
    };
    rig.run(50, with_jump());
    expect(true);
    rig.run(50, with_jump(with_dash()));
    expect(false); // Dashing.
    rig.run(200, with_jump());
    expect(false); // No air dash left.
    rig.run(600);
    expect(true);
    rig.state = apply_root(rig.state, ms(10));
    expect(false);
    rig.state = apply_stun(clear_effects(rig.state), ms(10));
    expect(false);
}

TEST_CASE("queries: the total velocity adds knockback and the platform, in the host's axes") {
    Config config = round_config();
    config.axes = axes::godot;
    State state = apply_impulse(config, {{}, {1, 0, 2}}, {10, 7, 20});
    state.platform = {100, -200};
    CHECK(total_velocity(config, state) == Vec3{111, 7, 222});
    CHECK(state.velocity == Vec3{1, 7, 2});
    CHECK_FALSE(is_grounded(state));
}

} // namespace queries_test
