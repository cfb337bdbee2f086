#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/direction.hpp>

#include <cglm/struct.h>

namespace direction_test {

using namespace footwork;
using namespace support;

TEST_CASE("yaw_to_direction: a quarter turn is exactly what each engine expects") {
    CHECK(yaw_to_direction(degrees(90), axes::unreal) == Vec3{0, 1, 0});
    CHECK(yaw_to_direction(degrees(90), axes::unity) == Vec3{1, 0, 0});
    CHECK(yaw_to_direction(degrees(90), axes::godot) == Vec3{-1, 0, 0});
    CHECK(yaw_to_direction(degrees(90), axes::quake) == Vec3{0, 1, 0});
    CHECK(yaw_to_direction(degrees(90), axes::top_down) == Vec3{1, 0, 0});
    CHECK(yaw_to_direction(degrees(90), axes::side_view) == Vec3{1, 0, 0});
    in_every_frame([](const Frame& frame) {
        CHECK(yaw_to_direction(frame.yaw(720), frame.axes) == frame.axes.forward);
        CHECK(yaw_to_direction(frame.yaw(90), frame.axes) == frame.axes.right);
        CHECK(yaw_to_direction(Angle::from_radians(half_turn_radians), frame.axes) == -frame.axes.forward);
        CHECK(yaw_to_direction(frame.yaw(270), frame.axes) == -frame.axes.right);
    });
}

TEST_CASE("yaw_to_direction: it is within 2e-7, and direction_to_yaw undoes it") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        for (int i = 0; i < 200; ++i) {
            const double rightward = wide(random.uniform(-720, 720));
            const Vec3 direction = yaw_to_direction(frame.yaw(rightward), frame.axes);
            CHECK(direction == within(2e-7, frame.heading(rightward)));
            CHECK(direction_to_yaw(direction, frame.axes) == within(2e-5, frame.yaw(rightward)));
        }
    });
}

TEST_CASE("yaw_to_direction: it agrees with the usual sine and cosine of glm_rad") {
    for (int yaw = -180; yaw <= 180; yaw += 7) {
        const float radians = glm_rad(static_cast<float>(yaw));
        CHECK(yaw_to_direction(degrees(yaw), axes::unreal) ==
              within(5e-7, Vec3{std::cos(radians), std::sin(radians), 0}));
    }
}

TEST_CASE("direction_to_yaw: length and slope do not matter") {
    in_every_frame([](const Frame& frame) {
        for (const float size : {1e-25F, 1e-3F, 50.0F, 1e37F}) {
            const Vec3 sloped = (frame.heading(-130) + frame(0, 0, 2)) * size;
            CHECK(direction_to_yaw(sloped, frame.axes) == within(5e-5, frame.yaw(-130)));
        }
    });
    CHECK(direction_to_yaw({0, 1e-4F, 1}, axes::unreal) == degrees(90));
}

TEST_CASE("direction: a vector with no direction gives yaw 0, and a bad yaw looks forward") {
    in_every_frame([](const Frame& frame) {
        for (const Vec3 none :
             {Vec3{}, frame(0, 0, 3), frame(0, 1e-8, -1), Vec3{not_a_number, 1, 1}, Vec3{1, -infinite, 1}}) {
            CHECK(direction_to_yaw(none, frame.axes) == Angle{});
        }
        CHECK(yaw_to_direction(degrees(wide(not_a_number)), frame.axes) == frame.axes.forward);
    });
}

} // namespace direction_test
