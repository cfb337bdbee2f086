#include "support/laws.hpp"

#include <footwork/motion/instant.hpp>

namespace instant_test {

using namespace footwork;
using namespace support;

TEST_CASE("instant_velocity: full speed along the wish whatever its length, and vertical speed is kept") {
    const auto check = [](const Frame& frame) {
        for (const float size : {1e-20F, 0.01F, 1.0F, 100.0F, 1e37F}) {
            CHECK(instant_velocity(frame(9, 8, -2), frame(-3, 4, 7) * size, 10, frame.axes) ==
                  within(4e-6, frame(-6, 8, -2)));
        }
    };
    in_each_frame(check);
    check(tilted_frame);
}

TEST_CASE("instant_velocity: without a wish along the ground it stops dead") {
    in_every_frame([](const Frame& frame) {
        for (const Vec3 none : {Vec3{}, frame(0, 0, 1), Vec3{not_a_number, 1, 1}, Vec3{1, 1, infinite}}) {
            CHECK(instant_velocity(frame(9, 8, -2), none, 10, frame.axes) == within(1e-6, frame(0, 0, -2)));
        }
    });
}

TEST_CASE("instant_velocity: from the side it goes left or right") {
    CHECK(instant_velocity({0, 2, 0}, side_frame(4, -3), 10, axes::side_view) == Vec3{-10, 2, 0});
    CHECK(instant_velocity({5, 2, 0}, side_frame(4, 0), 10, axes::side_view) == Vec3{0, 2, 0});
}

TEST_CASE("instant_velocity: a bad speed or velocity counts as zero") {
    for (const float speed : {0.0F, -1.0F, not_a_number}) {
        CHECK(instant_velocity({1, 2, 3}, {1, 0, 0}, speed, {}) == Vec3{0, 0, 3});
    }
    CHECK(instant_velocity({not_a_number, infinite, infinite}, {1, 0, 0}, 6, {}) == Vec3{6, 0, 0});
    CHECK(instant_velocity({}, {1, 0, 0}, infinite, {}) == Vec3{1e12F, 0, 0});
}

} // namespace instant_test
