#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/integrate.hpp>

#include <cglm/struct.h>

namespace integrate_test {

using namespace footwork;
using namespace support;

TEST_CASE("integrate_position: it is the unclamped lerp from p toward p + v") {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const Vec3 p = random.vec3(10);
        const Vec3 v = random.vec3(10);
        const Duration dt = random.duration(0, 3);
        const auto t = static_cast<float>(dt.seconds());
        const Vec3 lerped{glm_lerp(p.x, p.x + v.x, t), glm_lerp(p.y, p.y + v.y, t),
                          glm_lerp(p.z, p.z + v.z, t)};
        CHECK(integrate_position(p, v, dt) == within(1e-5, lerped));
        CHECK(integrate_position(Position{} + p, v, dt) == within(1e-5, lerped));
    }
}

TEST_CASE("integrate_position: a slow velocity survives beside a large coordinate") {
    // In floats p + v is p here, so a lerp taken literally would not move.
    CHECK(integrate_position(Vec3{0x1p24F, 0, 0}, {0.5F, 0, 0}, seconds(8)) == Vec3{0x1p24F + 4, 0, 0});
}

TEST_CASE("integrate_position: a Position moves far from the origin") {
    Position position{300000, 0, 0};
    for (int i = 0; i < 1000; ++i) {
        position = integrate_position(position, {1, 0, 0}, seconds(0.0123));
    }
    CHECK(position == within(1e-6, Position{300012.3, 0, 0}));
}

TEST_CASE_TEMPLATE("integrate_position: bad input moves nothing", Place, Vec3, Position) {
    const Place start{1, 2, 3};
    CHECK(integrate_position(start, {}, seconds(1)) == start);
    for (const double none : {0.0, -1.0, wide(not_a_number)}) {
        CHECK(integrate_position(start, {4, 5, 6}, seconds(none)) == start);
    }
    for (const float bad : {not_a_number, -infinite, largest_float}) {
        CHECK(integrate_position(start, {bad, 5, bad}, seconds(1)) == within(1e-12, Place{1, 7, 3}));
    }
    const Duration longest = seconds(wide(infinite));
    CHECK(integrate_position(start, {1e12F, 0, 0}, longest).x ==
          within_share(1e-6, 1e12 * longest.seconds()));
}

} // namespace integrate_test
