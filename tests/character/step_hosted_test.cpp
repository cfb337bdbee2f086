#include "support/walker.hpp"

#include <footwork/character/step_hosted.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <vector>

namespace step_hosted_test {

using namespace walker;

const Hit level_ground{0, {0, 0, 1}};

/// A naive host: it clamps the body to a floor, a ceiling and a wall, and reports only what it went into.
struct Host {
    Config config{};
    State state{};
    Duration dt = Duration::from_hertz(60);
    double floor = 0;
    double ceiling = 1e9;
    double wall = 1e9;

    Events tick(const Input& input) {
        const PendingStep pending = begin_step(config, state, input, dt);
        Position to = state.position + pending.displacement;
        std::vector<Hit> hits;
        if (to.z < floor) {
            hits.push_back(level_ground);
        }
        if (to.z > ceiling) {
            hits.push_back({0, {0, 0, -1}});
        }
        if (to.x > wall) {
            hits.push_back({0, {-1, 0, 0}});
        }
        to = {std::min(to.x, wall), to.y, std::clamp(to.z, floor, ceiling)};
        const StepResult result = finish_step(config, pending, to, hits.data(), hits.size());
        CHECK(result.displacement == to - state.position);
        state = result.state;
        return result.events;
    }
};

/// One step in which the host goes where it is asked to and reports these hits.
StepResult report(const State& state, const Input& input, const std::vector<Hit>& hits,
                  const Config& config = {}) {
    const PendingStep pending = begin_step(config, state, input, Duration::from_hertz(60));
    return finish_step(config, pending, state.position + pending.displacement, hits.data(), hits.size());
}

TEST_CASE("hosted: a jump has the path and the events of step, and its full height") {
    for (const int hertz : {10, 30, 60, 120}) {
        Host host{};
        host.config.jump.height = 2;
        host.dt = Duration::from_hertz(hertz);
        State plain{};
        double highest = 0;
        for (int i = 0; i < hertz * 7 / 10; ++i) {
            const StepResult expected = step(host.config, plain, with_jump(), host.dt);
            plain = expected.state;
            REQUIRE(host.tick(with_jump()) == expected.events);
            REQUIRE(host.state.position == within(1e-5, plain.position));
            highest = std::max(highest, host.state.position.z);
        }
        CHECK(highest == within(1e-5, 2));

        Events rest{};
        for (int i = 0; i < hertz; ++i) {
            rest |= host.tick(with_jump());
        }
        CHECK((rest.landed && !rest.left_ground));
        CHECK(host.state.velocity == Vec3{});
    }
}

TEST_CASE("hosted: top speed comes in the same tick as with step") {
    Host host{};
    State plain{};
    for (int i = 1; i <= 20; ++i) {
        CHECK(host.tick(heading()) == Events{});
        plain = step(host.config, plain, heading(), host.dt).state;
        CHECK(host.state.velocity == plain.velocity);
        CHECK((host.state.velocity.x == 6) == (i >= 8)); // 6 / 50 s is 7.2 ticks
    }
    CHECK(host.state.position == within(1e-6, plain.position));
}

TEST_CASE("hosted: on the ground the move is pressed down by a free fall, unless the game is flat") {
    Config config{};
    const Duration dt = Duration::from_seconds(0.1);
    CHECK(begin_step(config, {}, {}, dt).displacement == within(1e-6, Vec3{0, 0, -0.125F}));
    config.air.gravity = 0;
    CHECK(begin_step(config, {}, {}, dt).displacement == Vec3{});
    CHECK(is_grounded(report({}, heading(), {}, config).state));
}

TEST_CASE("hosted: no floor reported starts coyote time") {
    for (const int wait : {5, 6}) {
        Host host{};
        host.floor = -100;
        CHECK(host.tick({}).left_ground);
        for (int i = 0; i < wait; ++i) {
            host.tick({});
        }
        CHECK(host.tick(with_jump()).jumped == (wait < 6));
    }
}

TEST_CASE("hosted: a floor reported at takeoff is ignored") {
    const StepResult result = report({}, with_jump(), {level_ground});
    CHECK((result.events.jumped && !result.events.landed));
    CHECK(result.state.velocity.z > 7);
}

TEST_CASE("hosted: walls clip the velocity and can end a dash, and a ceiling ends a jump") {
    Host host{};
    host.config.walk.law = Law::instant;
    host.config.walk.speed = 10;
    host.config.dash.ends_at_wall = true;
    host.wall = 0;
    host.ceiling = 0.1;
    CHECK(host.tick(heading(80)).hit_wall);
    CHECK(host.state.velocity == within(1e-4, Vec3{0, 9.848078F, 0}));
    CHECK(host.tick(with_dash(heading())).dash_ended);
    CHECK(host.tick(with_jump()).hit_ceiling);
    CHECK(host.state.velocity.z == 0);
}

TEST_CASE("hosted: a steep slope is no ground, but a gully of two is") {
    const Hit left{0, {0.8F, 0, 0.6F}};
    const Hit right{0, {-0.8F, 0, 0.6F}};
    CHECK_FALSE(is_grounded(report({}, {}, {left}).state));
    CHECK(is_grounded(report({}, {}, {left, right}).state));
}

TEST_CASE("hosted: a platform's velocity is in the next displacement") {
    const State riding = report({}, {}, {{0, {0, 0, 1}, 0, {3, 0, 2}}}).state;
    const Vec3 displacement = begin_step({}, riding, {}, Duration::from_seconds(0.1)).displacement;
    CHECK(displacement == within(1e-6, Vec3{0.3F, 0, 0.2F - 0.125F}));
}

TEST_CASE("hosted: bad reports leave a finite state, and a dt of zero changes nothing") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const State start{{1, 2, 3}};
    const PendingStep pending = begin_step({}, start, heading(), Duration::from_hertz(60));
    const std::vector<Hit> hits{{}, {nan, {nan, 0, 0}, nan}, {0, {0, 0, 9}, 0, {nan, nan, nan}}};
    const StepResult result =
        finish_step({}, pending, {0, static_cast<double>(nan), 0}, hits.data(), hits.size());
    CHECK(result.state.position == start.position);
    CHECK(result.events == Events{});
    CHECK(total_velocity({}, result.state) == pending.unhindered.state.velocity);
    CHECK(finish_step({}, pending, {}, nullptr, 3).events.left_ground);

    const PendingStep idle = begin_step({}, start, heading(), Duration{});
    CHECK(idle.displacement == Vec3{});
    CHECK(finish_step({}, idle, {}, nullptr, 0).state == start);
}

} // namespace step_hosted_test
