#include "support/scenario.hpp"

#include <footwork/character/settings.hpp>

#include <doctest/doctest.h>

#include <array>
#include <limits>
#include <memory>
#include <stdexcept>

namespace step_world_test {

using namespace scenario;

constexpr Duration tick = Duration::from_hertz(60);
constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

Hit nothing(Position /*from*/, Vec3 /*delta*/) {
    return {};
}

TEST_CASE("sweep: any callable will do, and it is not copied") {
    const StepResult expected = step({}, {}, heading(), tick, nothing);
    CHECK(expected.events.left_ground);
    CHECK(step({}, {}, heading(), tick, &nothing).state == expected.state);

    auto owner = [calls = std::make_unique<int>(0)](const Position& /*from*/, const Vec3& /*delta*/) mutable {
        return Hit{static_cast<float>(++*calls)};
    };
    CHECK(step({}, {}, heading(), tick, owner).state == expected.state);
    CHECK(owner({}, {}).fraction > 1);

    const worlds::World empty{};
    CHECK(step({}, {}, heading(), tick, empty).state == expected.state);
}

TEST_CASE("sweep: what it throws reaches the caller") {
    const auto broken = [](Position /*from*/, Vec3 /*delta*/) -> Hit {
        throw std::runtime_error("no world");
    };
    CHECK_THROWS_AS(static_cast<void>(step({}, {}, {}, tick, broken)), std::runtime_error);
}

TEST_CASE("sweep: walking on level ground takes at most 3, from the first step on") {
    Scene scene{worlds::level_floor()};
    CHECK(scene.run(heading()).most_sweeps <= 3);
    CHECK(scene.run(heading(30), 100).most_sweeps == 2);
    scene.run({}, 30);
    CHECK(scene.run({}).most_sweeps == 1);
    scene.dt = Duration{};
    CHECK(scene.run(heading()).most_sweeps == 0);
}

TEST_CASE("sweep: the length of a normal does not matter") {
    Scene scene = on_floor();
    add_wall(scene, 0.05);
    const State expected = step(scene.config, scene.state, heading(45), tick, scene.world).state;
    for (const float scale : {1e-12F, 0.5F, 1e12F}) {
        const auto stretched = [&](Position from, Vec3 delta) {
            Hit hit = scene.world(from, delta);
            hit.normal = hit.normal * scale;
            return hit;
        };
        CHECK(step(scene.config, scene.state, heading(45), tick, stretched).state == expected);
    }
}

TEST_CASE("sweep: a hit with no usable fraction or normal holds the character where it is") {
    for (const Hit& hit : {Hit{0}, Hit{nan, {nan, nan, nan}, nan}, Hit{-3, {}, 5}, Hit{-infinity}}) {
        const auto stuck = [&](Position /*from*/, Vec3 /*delta*/) { return hit; };
        CHECK(step({}, {}, dashing(), tick, stuck).state.position == Position{});
    }
}

bool is_finite(const Config& config, const StepResult& result) {
    return detail::is_finite(result.state.position) && detail::is_finite(result.displacement) &&
           detail::is_finite(result.state.velocity) && detail::is_finite(result.state.floor_height) &&
           detail::is_finite(total_velocity(config, result.state));
}

TEST_CASE("sweep: nonsense leaves a finite state, within the bound on sweeps, and is asked only sense") {
    constexpr std::array<float, 16> numbers{0,     0,     1,      -1,    0.5F, 0.01F,    0.9F,      2,
                                            1e-8F, 1e11F, 1e-40F, 3e38F, nan,  infinity, -infinity, -0.6F};
    constexpr std::array<double, 4> seconds{1.0 / 60, 1e-5, 0.5, 3600};
    std::mt19937 random{7};
    const auto number = [&] { return numbers[random() % numbers.size()]; };
    const auto nonsense = [&] {
        return Hit{number(),
                   {number(), number(), number()},
                   random() % 4 == 0 ? number() : 0,
                   {number(), number(), number()}};
    };
    const Config config{};
    RandomPlayer player{7};
    int most = 0;
    for (int round = 0; round < 400; ++round) {
        const Hit for_ever = nonsense();
        State state{};
        for (int i = 0; i < 10; ++i) {
            int sweeps = 0;
            bool sensible = true;
            const auto sweep = [&](Position from, Vec3 delta) {
                ++sweeps;
                sensible = sensible && detail::is_finite(from) && detail::is_finite(delta) && delta != Vec3{};
                return round % 2 == 0 ? for_ever : nonsense();
            };
            const Duration dt = Duration::from_seconds(seconds[random() % seconds.size()]);
            const StepResult result = step(config, state, player.next(), dt, sweep);
            REQUIRE((sensible && is_finite(config, result)));
            state = result.state;
            most = std::max(most, sweeps);
        }
    }
    CHECK(most <= max_sweeps_per_step);
    CHECK(most > max_sweeps_per_step / 2); // or the nonsense is too tame to test the bound
}

TEST_CASE("sweep: an hour up an endless slope stays within the bound, and on the slope") {
    Scene scene = on_floor();
    scene.world.add_plane({1, 0, 0}, worlds::slope_normal(30));
    scene.dt = Duration::from_seconds(3600);
    CHECK(scene.run(heading()).most_sweeps <= max_sweeps_per_step);
    CHECK(scene.state.position.x > 10);
    CHECK(within(static_cast<double>(scene.world.clearance(scene.state.position)), 0.01, 2e-3));
}

TEST_CASE("world: other axes, other units and a far origin give the same path") {
    Scene scene = on_floor();
    scene.world = worlds::yard();

    // The same yard for a host with y up, in centimetres, 300 km from its origin.
    Config config = scaled(scene.config, 100);
    config.axes = axes::unity;
    const auto to_yard = [](Position p) { return Position{(p.z - 3e7) / 100, p.x / 100, p.y / 100}; };
    const auto sweep = [&](Position from, Vec3 delta) {
        const Hit hit = scene.world(to_yard(from), Vec3{delta.z, delta.x, delta.y} * 0.01F);
        return Hit{hit.fraction, {hit.normal.y, hit.normal.z, hit.normal.x}, hit.depth * 100};
    };
    State state{{0, 1, 3e7}};
    Events seen{};
    for (int i = 0; i < 300; ++i) {
        const Input input = i % 100 == 90 ? jumping(heading(20)) : heading(20);
        seen |= scene.run(input).events;
        state = step(config, state, input, tick, sweep).state;
        REQUIRE(length(to_yard(state.position) - scene.state.position) < 1e-3F);
    }
    CHECK((seen.hit_wall && seen.landed));
}

TEST_CASE("world: a random walk never ends inside anything, and is never stuck") {
    for (const Shape& shape : {capsule, crate}) {
        Scene scene{worlds::yard(shape)};
        scene.config.collision.foot_radius = shape.radius;
        RandomPlayer player{11};
        for (int i = 0; i < 5000; ++i) {
            scene.run(player.next());
            REQUIRE(scene.world.clearance(scene.state.position) >= 0);
            REQUIRE((i % 100 != 0 || can_get_away(scene.config, scene.state, scene.world)));
        }
    }
}

} // namespace step_world_test
