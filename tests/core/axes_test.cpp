#include "support/frames.hpp"

#include <footwork/core/axes.hpp>

namespace axes_test {

using namespace footwork;
using namespace support;

TEST_CASE("Axes: the presets are those of their engines") {
    const auto check = [](const Axes& axes, Vec3 forward, Vec3 right, Vec3 up, YawTurns turns, bool side_on) {
        CHECK(axes.forward == forward);
        CHECK(axes.right == right);
        CHECK(axes.up == up);
        CHECK(axes.yaw_turns == turns);
        CHECK(axes.side_on == side_on);
    };
    const Vec3 x{1, 0, 0};
    const Vec3 y{0, 1, 0};
    const Vec3 z{0, 0, 1};
    check(Axes{}, x, y, z, YawTurns::right, false);
    check(axes::unreal, x, y, z, YawTurns::right, false);
    check(axes::unity, z, x, y, YawTurns::right, false);
    check(axes::godot, -z, x, y, YawTurns::left, false);
    check(axes::quake, x, -y, z, YawTurns::left, false);
    check(axes::top_down, -y, x, z, YawTurns::right, false);
    check(axes::side_view, z, x, -y, YawTurns::right, true);
}

TEST_CASE("Axes: a vector goes to forward, right and up, and back") {
    in_every_frame([](const Frame& frame) {
        const detail::Space local = detail::to_local(frame.axes, frame(1, 2, 3));
        CHECK(Vec3{local.forward.value, local.right.value, local.up.value} == within(1e-6, Vec3{1, 2, 3}));
        CHECK(detail::to_world(frame.axes, {1.0F, 2.0F, 3.0F}) == within(1e-6, frame(1, 2, 3)));
    });
}

Vec3 vec(detail::Xyz<detail::Real> v) {
    return {v.x.value, v.y.value, v.z.value};
}

TEST_CASE("Axes: the form that packs use goes back the same way, with or without a vertical part") {
    in_every_frame([](const Frame& frame) {
        const detail::Flat<detail::Real> ground{1.0F, 2.0F};
        CHECK(vec(detail::to_world(frame.axes, ground, detail::Real{3.0F})) == within(1e-6, frame(1, 2, 3)));
        CHECK(vec(detail::to_world(frame.axes, ground)) == within(1e-6, frame(1, 2, 0)));
    });
}

TEST_CASE("Axes: a direction along the ground has length 1, whatever the vector's size") {
    const auto direction = [](const Axes& axes, Vec3 v) {
        const detail::Flat<detail::Real> ground = detail::ground_direction(axes, v);
        return Vec2{ground.forward.value, ground.right.value};
    };
    in_every_frame([&](const Frame& frame) {
        for (const float size : {1e-20F, 1.0F, 1e30F}) {
            CHECK(direction(frame.axes, frame(3, -4, 7) * size) == within(1e-6, Vec2{0.6F, -0.8F}));
            CHECK(direction(frame.axes, frame(0, 1, 0) * size) == within(1e-6, Vec2{0, 1}));
            CHECK(direction(frame.axes, frame(0, 0, 1) * size) == Vec2{});
        }
    });
    for (const Vec3 bad : {Vec3{}, Vec3{1e-40F, 0, 0}, Vec3{1, 0, not_a_number}, Vec3{1, infinite, 0}}) {
        CHECK(direction(axes::unreal, bad) == Vec2{});
    }
}

TEST_CASE("Axes: a yaw that turns left is the mirror image of its bearing") {
    CHECK(detail::mirror(axes::unreal, degrees(45).bits()) == degrees(45).bits());
    CHECK(detail::mirror(axes::quake, degrees(45).bits()) == degrees(-45).bits());
}

TEST_CASE("Axes: a bad component neither gets in nor spoils the others") {
    const detail::Space local = detail::to_local(axes::unity, {not_a_number, 2, infinite});
    CHECK(detail::to_world(axes::unity, local) == Vec3{0, 2, 0});
    CHECK(detail::to_local(axes::unreal, {1, not_a_number, 3}).up.value == 3);
}

TEST_CASE("Axes: what comes out is never NaN, denormal or -0") {
    for (const float bad : {not_a_number, infinite, 1e-40F, -0.0F}) {
        const detail::Space local{bad, bad, bad};
        for (const Vec3 v :
             {detail::to_world(axes::unreal, local), vec(detail::to_world(axes::unreal, flat(local))),
              vec(detail::to_world(axes::unreal, flat(local), local.up))}) {
            CHECK((detail::bits_of(v.x) | detail::bits_of(v.y) | detail::bits_of(v.z)) == 0);
        }
    }
}

TEST_CASE("Axes: from the side, a bearing is left or right, and dead ahead counts as right") {
    const auto confined = [](const Axes& axes, double rightward) {
        return Angle::from_bits(detail::confine(axes, degrees(rightward).bits()));
    };
    for (const double rightward : {0, 1, 179, 180}) {
        CHECK(confined(axes::side_view, rightward) == degrees(90));
    }
    CHECK(confined(axes::side_view, -1) == degrees(-90));
    CHECK(confined(axes::side_view, -179) == degrees(-90));
    CHECK(confined(axes::top_down, -1) == degrees(-1));
}

TEST_CASE("Axes: height is measured and set along up") {
    in_every_frame([](const Frame& frame) {
        const Position p = Position{} + frame(1, 2, 3);
        CHECK(detail::height_of(frame.axes, p) == within(1e-6, 3));
        CHECK(detail::at_height(frame.axes, p, -5) == within(1e-6, frame(1, 2, -5)));
    });
    CHECK(detail::at_height(axes::side_view, {7, 1e9 / 3, 8}, 0.1) == Position{7, -0.1, 8});

    Axes broken{};
    broken.up.x = not_a_number;
    CHECK(detail::at_height(broken, {1, 2, 3}, 5) == Position{1, 2, 5});
}

} // namespace axes_test
