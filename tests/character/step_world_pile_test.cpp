// Characters that overlap each other, among walls that have only one side.
#include "support/triangles.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace step_world_pile_test {

using namespace triangles;

constexpr Duration dt = Duration::from_hertz(60);

Gap gap_between(Point feet, Point other) {
    const Point apart{feet.x - other.x, feet.y - other.y, 0};
    return {size_of(apart) - 0.8, size_of(apart) > 0 ? unit_of(apart) : x_axis};
}

TEST_CASE("pile: someone who is put inside another by a one-sided wall eases out, and on this side of it") {
    for (const Trial& trial : trials(60)) {
        INFO("seed ", trial.seed, ", sloppy ", trial.sloppy);
        Random random(trial.seed);
        Mesh floor;
        floor.is_sloppy = trial.sloppy;
        add_profile(floor, {{-9, 0}, {9, 0}});
        const double wall = 0.41 + random.pick({0.0, between(random, 0, 0.2F)});
        Mesh room = floor;
        add_wall(room, {wall, -9, 0}, {wall, 9, 0}, z_axis * 5);
        const double side = random.pick({-1, 0, 1}) * between(random, 0, 1.5F);
        const Point other = turned({-random.pick({0.001, between(random, 0, 0.7F)}), 0, 0}, z_axis, side);
        const auto gap_to_other = [&](Point feet) { return gap_between(feet, other); };
        const auto sweep = [&](Position from, Vec3 delta) {
            Hit hit = (from.x < wall ? room : floor)(from, delta);
            keep_first(hit, first_touch(gap_to_other, point(from), point(delta)));
            return hit;
        };
        State state{{0, 0, 0.01}};
        for (int tick = 0; tick < 4; ++tick) {
            const StepResult result = step({}, state, {}, dt, sweep);
            state = result.state;
            REQUIRE(state.position.x < wall - 0.4 + trial.bound(0, half_skin));
            REQUIRE(size_of(point(result.displacement)) < trial.bound(0.43, 0.45));
            REQUIRE((result.contact.squeeze == 0 && result.contact.grounded));
        }
        CHECK(gap_to_other(point(state.position)).size >= 0);
    }
}

TEST_CASE("pile: the way out of a pile cuts no corner, however thick the skin") {
    for (std::uint32_t seed = 0; seed < 1000 * FOOTWORK_SEED_FACTOR; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Config config{};
        config.collision.skin = random.pick({0.02F, 0.03F});
        // A thin wall runs from the origin along +x.
        const auto gap_to_wall = [](Point feet) {
            const Point apart{std::min(feet.x, 0.0), feet.y, 0};
            return Gap{size_of(apart) - 0.4, size_of(apart) > 0 ? unit_of(apart) : y_axis};
        };
        // One stands on the character, and one beyond the wall's end turns the way out round it.
        const Point others[] = {{between(random, 0.2F, 0.6F), between(random, 0.5F, 0.8F), 0},
                                {between(random, -1.2F, -0.8F), between(random, 0, 0.6F), 0}};
        const auto sweep = [&](Position from, Vec3 delta) {
            Hit hit = first_touch([](Point feet) { return Gap{feet.z, z_axis}; }, point(from), point(delta));
            keep_first(hit, first_touch(gap_to_wall, point(from), point(delta)));
            for (const Point& other : others) {
                const auto gap = [&](Point feet) { return gap_between(feet, other); };
                keep_first(hit, first_touch(gap, point(from), point(delta)));
            }
            return hit;
        };
        const State start{{between(random, 0, 0.4F), 0.43, static_cast<double>(config.collision.skin)}};
        const Point from = point(start.position);
        const Point to = point(step(config, start, {}, dt, sweep).state.position);
        REQUIRE((to.y > 0 || from.x + (to.x - from.x) * from.y / (from.y - to.y) < 0));
    }
}

/// A passage that is closed at x = 0, and open toward +x.
struct DeadEnd {
    double half_width = 0;
    std::vector<State> characters;

    /// To each wall, from a character's middle.
    [[nodiscard]] std::array<Gap, 3> walls(Point feet) const {
        return {Gap{feet.x, x_axis}, Gap{half_width + feet.y, y_axis}, Gap{half_width - feet.y, y_axis * -1}};
    }

    [[nodiscard]] Hit cast(const State& self, Point from, Point delta) const {
        Hit hit = first_touch([](Point feet) { return Gap{feet.z, z_axis}; }, from, delta);
        for (std::size_t i = 0; i < 3; ++i) {
            const auto gap = [&](Point feet) {
                return Gap{walls(feet)[i].size - 0.4, walls(feet)[i].normal};
            };
            if (walls(from)[i].size > 0) {
                keep_first(hit, first_touch(gap, from, delta));
            }
        }
        for (const State& other : characters) {
            const auto gap = [&](Point feet) { return gap_between(feet, point(other.position)); };
            if (&other != &self) {
                keep_first(hit, first_touch(gap, from, delta));
            }
        }
        return hit;
    }
};

TEST_CASE("pile: characters in a dead end keep out of its walls, and being hemmed in is no squeeze") {
    for (std::uint32_t seed = 0; seed < 300 * FOOTWORK_SEED_FACTOR; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        DeadEnd level{0.4 + random.pick({0.003, 0.01, between(random, 0.01F, 0.6F)}), {}};
        const double room = level.half_width - 0.403;
        for (int left = random.pick({2, 3, 5}); left > 0; --left) {
            const double y = room * random.pick({-1.0, 1.0, between(random, -1, 1)});
            level.characters.push_back({{0.41 + random.pick({0.0, between(random, 0, 1.5F)}), y, 0.01}});
        }
        for (int tick = 0; tick < 30; ++tick) {
            Random players(seed); // each holds one way
            for (State& state : level.characters) {
                Input input{};
                input.move = {players.uniform(-1, 1), players.uniform(-1, 1)};
                const StepResult result = step({}, state, input, dt, [&](Position from, Vec3 delta) {
                    return level.cast(state, point(from), point(delta));
                });
                state = result.state;
                for (const Gap& wall : level.walls(point(state.position))) {
                    REQUIRE(wall.size > 0.4 - half_skin);
                }
                REQUIRE(result.contact.squeeze == 0);
            }
        }
    }
}

} // namespace step_world_pile_test
