#include "support/frames.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/loop/interpolate.hpp>

namespace interpolate_test {

using namespace footwork;
using namespace support;

TEST_CASE("a pose lies between its states, as precisely far from the origin as near it") {
    const Pose pose = interpolate(State{{3e8, 0, 1}}, State{{3e8 + 0.1, -4, 1}}, 0.25F);
    CHECK(pose.position == within(1e-6, Position{3e8 + 0.025, -1, 1}));
}

TEST_CASE("the facing blends the short way") {
    const auto halfway = [](double from, double to) {
        return interpolate(State{{}, {}, degrees(from)}, State{{}, {}, degrees(to)}, 0.5F).facing;
    };
    CHECK(halfway(350, 10) == within(1e-6, degrees(0)));
    CHECK(halfway(170, -170) == within(1e-6, degrees(180)));
    CHECK(halfway(1, -303) == within(1e-6, degrees(29)));
}

TEST_CASE("a blend at or beyond either end gives that end exactly") {
    const State from{{0.1, 0.2, 0.3}, {}, degrees(1)};
    const State to{{7.7, 8.8, 9.9}, {}, degrees(2)};
    for (const float blend : {0.0F, -3.0F, not_a_number, infinite}) {
        CHECK(interpolate(from, to, blend).position == from.position);
        CHECK(interpolate(from, to, blend).facing == from.facing);
    }
    for (const float blend : {1.0F, largest_float}) {
        CHECK(interpolate(from, to, blend).position == to.position);
        CHECK(interpolate(from, to, blend).facing == to.facing);
    }
}

TEST_CASE("nothing is blended across a teleport, however short") {
    const State moved = teleport(Config{}, State{}, {0.5, 0, 0});
    CHECK(interpolate(State{}, moved, 0.1F).position == Position{0.5, 0, 0});
}

} // namespace interpolate_test
