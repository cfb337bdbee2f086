#include "hostile/crowds.hpp"

#include <footwork/crowd/separation.hpp>
#include <footwork/crowd/step_all.hpp>
#include <footwork/settings/presets.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace separation_test {

using namespace footwork;
using support::Random;

constexpr Config config{};

struct Throng {
    std::vector<Position> positions;
    std::vector<Footprint> footprints;

    void add(const Position& position, Footprint footprint = {}) {
        positions.push_back(position);
        footprints.push_back(footprint);
    }

    std::vector<Vec3> pushes(const Config& under = config) const {
        // Off by a byte, and with no room to spare, for the sanitizers.
        std::vector<char> scratch(separation_bytes(positions.size()) + 1, 'x');
        const Neighbours neighbours =
            find_neighbours(under, positions.data(), footprints.data(), positions.size(), scratch.data() + 1,
                            scratch.size() - 1);
        REQUIRE(neighbours.count == positions.size());
        for (unsigned pass = 0; pass < separation_passes; ++pass) {
            push_apart(neighbours, pass);
        }
        std::vector<Vec3> all;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            all.push_back(separation_of(neighbours, i));
        }
        return all;
    }

    void relax(int ticks, const Config& under = config) {
        for (int tick = 0; tick < ticks; ++tick) {
            const std::vector<Vec3> all = pushes(under);
            for (std::size_t i = 0; i < all.size(); ++i) {
                positions[i] += all[i];
            }
        }
    }

    float deepest_overlap() const {
        float deepest = 0;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                deepest = std::max(deepest, footprints[i].radius + footprints[j].radius -
                                                length(positions[i] - positions[j]));
            }
        }
        return deepest;
    }

    /// One pass of the rule for unit `i`, with no grid: it tries every other unit.
    Vec3 push_by_brute_force(std::size_t i, const std::vector<Vec3>& shifts) const {
        Vec3 sum{};
        float total = 0;
        float hardest = 0;
        for (std::size_t j = 0; j < positions.size(); ++j) {
            const float reach = footprints[i].radius + footprints[j].radius;
            if (j != i && length(positions[i] - positions[j]) < 1.25F * reach) {
                const Vec3 offset = positions[i] - positions[j] + (shifts[i] - shifts[j]);
                const float share = footprints[j].weight / (footprints[i].weight + footprints[j].weight);
                const float depth = std::max(reach - length(offset), 0.0F) * share;
                sum += offset * (depth / length(offset));
                total += depth;
                hardest = std::max(hardest, depth);
            }
        }
        return total > 0 ? (sum + Vec3{sum.y, -sum.x, 0} * 0.125F) * (3 / (total / hardest + 2)) : Vec3{};
    }

    std::vector<Vec3> pushes_by_brute_force() const {
        std::vector<Vec3> shifts(positions.size());
        for (unsigned pass = 0; pass < separation_passes; ++pass) {
            const std::vector<Vec3> before = shifts;
            for (std::size_t i = 0; i < shifts.size(); ++i) {
                shifts[i] += push_by_brute_force(i, before);
            }
        }
        return shifts;
    }
};

TEST_CASE("two who overlap give way by each other's share of their weight, along any axes") {
    for (const Axes& axes : support::all_axes) {
        Config turned{};
        turned.axes = axes;
        Throng two;
        two.add({}, {0.5F, 3});
        two.add(Position{} + axes.right * 0.6F + axes.up * 0.3F, {0.5F, 1});
        const std::vector<Vec3> pushes = two.pushes(turned);
        CHECK(dot(pushes[0], axes.right) == doctest::Approx(-0.1));
        CHECK(dot(pushes[1], axes.right) == doctest::Approx(0.3));
        CHECK(dot(pushes[1], axes.up) == 0);
        CHECK((dot(pushes[1], axes.forward) == 0) == axes.side_on);
    }
}

TEST_CASE("an infinite weight stands firm, and a radius of 0 or a bridge keeps units out of it") {
    Throng throng;
    throng.add({}, {0.5F, std::numeric_limits<float>::infinity()});
    throng.add({0.25, 0, 0});
    throng.add({0.1, 0, 0}, {0, 1});
    throng.add({0, 0, 2.1});
    const std::vector<Vec3> pushes = throng.pushes();
    CHECK(pushes[1].x == doctest::Approx(0.75));
    CHECK((pushes[0] == Vec3{} && pushes[2] == Vec3{} && pushes[3] == Vec3{}));
}

TEST_CASE("the grid finds what comparing every pair finds, at any mix of sizes and anywhere in the world") {
    int pushed = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Position origin{random.pick({0.0, -1e9}), random.pick({0.0, 3e7}), 0};
        const int count = random.pick({3, 20, 300});
        const float side = std::sqrt(static_cast<float>(count)) / 2;
        const float stretch = random.pick({1.0F, side, 1 / side});
        Throng throng;
        for (int i = 0; i < count; ++i) {
            const float odd = random.chance(0.03F) ? random.pick({0.001F, 0.1F, 8.0F, 600.0F}) : 1;
            throng.add(origin + Vec3{random.uniform(-side, side) * stretch,
                                     random.uniform(-side, side) / stretch, 0},
                       {random.uniform(0.2F, 0.5F) * odd, random.uniform(1, 9)});
        }
        const std::vector<Vec3> pushes = throng.pushes();
        const std::vector<Vec3> expected = throng.pushes_by_brute_force();
        for (std::size_t i = 0; i < pushes.size(); ++i) {
            REQUIRE(length(pushes[i] - expected[i]) <= 1e-4F * (1 + length(expected[i])));
            pushed += pushes[i] != Vec3{} ? 1 : 0;
        }
    }
    CHECK(pushed > 1000);
}

TEST_CASE("units on one spot come apart, however many there are") {
    for (const auto& [count, ticks] : {std::pair{2, 1}, std::pair{7, 20}, std::pair{300, 300}}) {
        Throng pile;
        for (int i = 0; i < count; ++i) {
            pile.add({5, 5, 0});
        }
        pile.relax(ticks);
        CAPTURE(pile.positions.size());
        CHECK(pile.deepest_overlap() < 0.01F);
    }
    Config side_on{};
    side_on.axes = axes::side_view;
    Throng row{{{}, {}, {}}, {{}, {}, {}}};
    row.relax(20, side_on);
    CHECK(row.deepest_overlap() < 0.01F);
}

TEST_CASE("a unit in a pile looks at a bounded number of others") {
    const std::vector<Position> positions(5000);
    const std::vector<Footprint> footprints(positions.size());
    std::vector<char> scratch(separation_bytes(positions.size()));
    const auto* grid = static_cast<const detail::crowd::Grid*>(
        find_neighbours(config, positions.data(), footprints.data(), positions.size(), scratch.data(),
                        scratch.size())
            .grid);
    int seen = 0;
    search(*grid, grid->units[0], [&seen](std::uint32_t /*place*/) { ++seen; });
    CHECK((seen > 0 && seen <= 48));
}

TEST_CASE("two who walk straight at each other get past, and so do two who share a waypoint") {
    const Config walking = presets::moba();
    for (const auto order : {set_target, set_waypoint}) {
        CrowdBlock block;
        const Crowd crowd{&block, 2};
        const Footprint footprints[2];
        char scratch[separation_bytes(2)];
        for (std::size_t i = 0; i < 2; ++i) {
            const double x = i == 0 ? -3 : 3;
            set_position(walking, crowd, i, {x, 0, 0});
            order(walking, crowd, i, {order == set_target ? -x : 0, 0, 0});
        }
        int arrivals = 0;
        for (int tick = 0; tick < 90; ++tick) {
            Events events[2];
            step_all(walking, crowd, nullptr, Duration::from_hertz(30), events);
            REQUIRE(separate(walking, crowd, footprints, scratch, sizeof scratch));
            REQUIRE(length(position_of(walking, crowd, 0) - position_of(walking, crowd, 1)) > 0.999F);
            arrivals += static_cast<int>(events[0].arrived) + static_cast<int>(events[1].arrived);
        }
        CHECK(arrivals == 2);
    }
}

/// Two streams meet at a corner, and each leaves by the way that the other came. Returns how many are 3 m on
/// after 12 s.
std::size_t round_a_corner(std::size_t count, int hertz, bool repeats_the_order) {
    CrowdBlock block;
    const Crowd crowd{&block, count};
    const std::vector<Footprint> footprints(count);
    std::vector<char> scratch(separation_bytes(count));
    std::vector<Events> events(count);
    const Vec3 ways[] = {{1, 0, 0}, {0, 1, 0}};
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t rank = i / 8;
        const std::size_t file = i / 2 % 4;
        set_position(config, crowd, i,
                     Position{} + ways[i % 2] * static_cast<float>(6 + rank) -
                         ways[1 - i % 2] * static_cast<float>(file));
        set_waypoint(config, crowd, i, {});
    }
    std::size_t through = 0;
    for (int tick = 0; tick < 12 * hertz && through < count; ++tick) {
        step_all(config, crowd, nullptr, Duration::from_hertz(hertz), events.data());
        through = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3 from_corner = position_of(config, crowd, i) - Position{};
            const TargetKind kind = target_kind_of(config, crowd, i);
            if (kind == TargetKind::none) {
                REQUIRE(events[i].arrived);
                // Packed together, they all fit within this.
                REQUIRE(length(from_corner) < 0.6F * std::sqrt(static_cast<float>(count)));
                set_target(config, crowd, i, Position{} + ways[1 - i % 2] * 100.0F);
            } else if (kind == TargetKind::waypoint && repeats_the_order) {
                set_waypoint(config, crowd, i, {});
            }
            through += kind == TargetKind::stop && dot(from_corner, ways[1 - i % 2]) > 3 ? 1U : 0U;
        }
        REQUIRE(separate(config, crowd, footprints.data(), scratch.data(), scratch.size()));
    }
    return through;
}

TEST_CASE("all who share a corner get round it, at any tick rate") {
    for (const std::size_t count : {2U, 5U, 16U, 40U}) {
        for (const int hertz : {20, 60, 144}) {
            CAPTURE(hertz);
            CHECK(round_a_corner(count, hertz, hertz == 60) == count);
        }
    }
}

TEST_CASE("separate gives the bits of any split, and is refused with too little scratch memory") {
    Random random(1);
    std::vector<CrowdBlock> whole(2);
    const Crowd crowd{whole.data(), 100};
    const std::vector<Footprint> footprints(crowd.count);
    for (std::size_t i = 0; i < crowd.count; ++i) {
        set_state(config, crowd, i, apply_impulse(config, {Position{} + random.vec3(2)}, random.vec3(1)));
    }
    std::vector<CrowdBlock> parts = whole;
    const Crowd split{parts.data(), crowd.count};
    std::vector<char> scratch(separation_bytes(crowd.count), 'x');

    CHECK_FALSE(separate(config, crowd, footprints.data(), scratch.data(), scratch.size() - 1));
    CHECK_FALSE(separate(config, crowd, nullptr, scratch.data(), scratch.size()));
    CHECK_FALSE(separate(config, crowd, footprints.data(), nullptr, scratch.size()));
    CHECK(std::count(scratch.begin(), scratch.end(), 'x') == static_cast<std::ptrdiff_t>(scratch.size()));
    CHECK(separation_of({}, 0) == Vec3{});
    CHECK(separation_bytes(std::numeric_limits<std::size_t>::max()) == 0);

    const Neighbours neighbours =
        find_neighbours(config, split, footprints.data(), scratch.data(), scratch.size());
    for (unsigned pass = 0; pass <= separation_passes; ++pass) {
        // The last part and the last pass do not exist.
        const std::size_t count = std::size_t{7} << 2 * pass;
        for (std::size_t part = count + 1; part-- > 0;) {
            push_apart(neighbours, pass, part, count);
        }
    }
    for (std::size_t i = 0; i < split.count; ++i) {
        push_character(config, split, i * 37 % 100, separation_of(neighbours, i * 37 % 100));
    }
    CHECK(separation_of(neighbours, 100) == Vec3{});
    CHECK(position_of(config, crowd, 0) != position_of(config, split, 0));
    CHECK(separate(config, crowd, footprints.data(), scratch.data(), scratch.size()));
    for (std::size_t i = 0; i < crowd.count; ++i) {
        REQUIRE(support::same_bytes(state_of(config, crowd, i), state_of(config, split, i)));
    }
}

TEST_CASE("any positions, footprints and axes give pushes that are finite") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        for (const Vec3 push : hostile::separate_any_throng(random, hostile::any_config(random))) {
            REQUIRE(std::isfinite(push.x + push.y + push.z));
        }
    }
}

} // namespace separation_test
