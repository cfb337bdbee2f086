#include "support/frames.hpp"
#include "support/random.hpp"

#include <footwork/cglm.hpp>

#include <cglm/struct.h>

#include <type_traits>

namespace cglm_test {

using namespace footwork;
using namespace support;

constexpr Duration tick = Duration::from_hertz(60);

vec3s theirs(Vec3 v) {
    return {{v.x, v.y, v.z}};
}

bool operator==(const Motion& a, const Motion& b) {
    return a.velocity == b.velocity && a.displacement == b.displacement;
}

TEST_CASE("cglm: vec3s and vec3 convert both ways") {
    const vec3s boxed{{1, 2, 3}};
    CHECK(to_vec3(boxed) == Vec3{1, 2, 3});
    CHECK(to_position(boxed) == Position{1, 2, 3});
    CHECK(glms_vec3_eqv(from_vec3<vec3s>({1, 2, 3}), boxed));
    CHECK(glms_vec3_eqv(from_position<vec3s>({1, 2, 3}), boxed));

    vec3 plain{};
    from_vec3({4, 5, 6}, plain);
    CHECK(to_vec3(plain) == Vec3{4, 5, 6});
}

TEST_CASE("cglm: the overloads leave calls with braces and Vec3 as they were") {
    static_assert(std::is_same_v<decltype(apply_axis_friction({8, 6, 0}, 1, tick, {})), Vec3>);
    static_assert(std::is_same_v<decltype(instant_velocity({}, {}, 1, {})), Vec3>);
    static_assert(std::is_same_v<decltype(integrate_position(Vec3{}, Vec3{}, tick)), Vec3>);
    static_assert(std::is_same_v<decltype(integrate_position(vec3s{}, Vec3{}, tick)), vec3s>);
    CHECK(accelerate({}, {3, 0, 0}, 1, seconds(1), {}).velocity == Vec3{1, 0, 0});
}

TEST_CASE("cglm: blocks that give a vector give the same bits on vec3s and on vec3") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        const Axes& axes = frame.axes;
        const Vec3 a = random.vec3(9);
        const Vec3 b = random.vec3(9);
        const Vec2 move = random.vec2(1);
        const Angle yaw = random.angle();
        const vec3s boxed_a = theirs(a);
        const vec3s boxed_b = theirs(b);

        // The array starts as `a`, so that each call also writes over its own argument.
        vec3 v{a.x, a.y, a.z};
        const auto check = [&](Vec3 expected, vec3s boxed) {
            CHECK(to_vec3(boxed) == expected);
            CHECK(to_vec3(v) == expected);
            from_vec3(a, v);
        };
        yaw_to_direction(yaw, axes, v);
        check(yaw_to_direction(yaw, axes), yaw_to_direction<vec3s>(yaw, axes));
        input_to_velocity(move, yaw, 6, axes, v);
        check(input_to_velocity(move, yaw, 6, axes), input_to_velocity<vec3s>(move, yaw, 6, axes));
        apply_axis_friction(v, 9, tick, axes, v);
        check(apply_axis_friction(a, 9, tick, axes), apply_axis_friction(boxed_a, 9, tick, axes));
        apply_radial_friction(v, 9, tick, axes, v);
        check(apply_radial_friction(a, 9, tick, axes), apply_radial_friction(boxed_a, 9, tick, axes));
        integrate_position(v, boxed_b.raw, tick, v);
        check(integrate_position(a, b, tick), integrate_position(boxed_a, boxed_b, tick));
        instant_velocity(v, boxed_b.raw, 6, axes, v);
        check(instant_velocity(a, b, 6, axes), instant_velocity(boxed_a, boxed_b, 6, axes));
        dash_direction(v, boxed_b.raw, yaw, axes, v);
        check(dash_direction(a, b, yaw, axes), dash_direction(boxed_a, boxed_b, yaw, axes));
        dash_direction(vec3s{}, v, yaw, axes, v, 99);
        check(dash_direction({}, a, yaw, axes, 99), dash_direction(vec3s{}, boxed_a, yaw, axes, 99));

        CHECK(direction_to_yaw(v, axes) == direction_to_yaw(a, axes));
        CHECK(direction_to_yaw(boxed_a, axes) == direction_to_yaw(a, axes));
        const Position place{1e6, 2, 3};
        CHECK(integrate_position(place, boxed_a, tick) == integrate_position(place, a, tick));
    });
}

TEST_CASE("cglm: the laws and the dash take vec3s and vec3") {
    const Axes& axes = axes::godot;
    const Vec3 v{1, 2, 3};
    const Vec3 w{-4, 0, 5};
    const vec3s boxed = theirs(v);
    const vec3 plain{w.x, w.y, w.z};

    CHECK((brake(boxed, 9, Friction::per_axis, tick, axes) == brake(v, 9, Friction::per_axis, tick, axes)));
    CHECK((accelerate(boxed, plain, 9, tick, axes) == accelerate(v, w, 9, tick, axes)));
    CHECK((accelerate(ExponentialConfig{}, boxed, plain, tick, axes) ==
           accelerate(ExponentialConfig{}, v, w, tick, axes)));
    CHECK(
        (accelerate(QuakeConfig{}, boxed, plain, tick, axes) == accelerate(QuakeConfig{}, v, w, tick, axes)));
    CHECK((accelerate(UnrealConfig{}, boxed, plain, tick, axes) ==
           accelerate(UnrealConfig{}, v, w, tick, axes)));
    CHECK((accelerate_in_air(QuakeConfig{}, boxed, plain, tick, axes) ==
           accelerate_in_air(QuakeConfig{}, v, w, tick, axes)));
    CHECK((accelerate_in_air(UnrealConfig{}, boxed, plain, 2, tick, axes) ==
           accelerate_in_air(UnrealConfig{}, v, w, 2, tick, axes)));
    CHECK((seek({6, 9, 9}, boxed, plain, tick, axes).motion == seek({6, 9, 9}, v, w, tick, axes).motion));
    CHECK((fall({}, boxed, tick, axes) == fall({}, v, tick, axes)));
    CHECK((advance_knockback({}, plain, tick, axes) == advance_knockback({}, w, tick, axes)));
    const JumpInput press{true, true, true};
    CHECK(advance_jump({}, {}, boxed, press, 25, tick, axes).velocity ==
          advance_jump({}, {}, v, press, 25, tick, axes).velocity);

    DashConfig config{};
    config.acceleration = 40;
    const DashState dash = start_dash(config, {}, plain, boxed, axes);
    CHECK(dash == start_dash(config, {}, w, v, axes));
    CHECK((advance_dash(config, dash, plain, boxed, tick, axes).motion ==
           advance_dash(config, dash, w, v, tick, axes).motion));
    CHECK((end_dash(config, dash, boxed, axes).motion == end_dash(config, dash, v, axes).motion));
    CHECK(start_dash(config, {}, plain, boxed, seconds(3), axes) ==
          start_dash(config, {}, w, v, seconds(3), axes));
}

TEST_CASE("cglm: a facing's versor and matrix turn forward and right, and keep up") {
    in_every_frame([](const Frame& frame) {
        for (const double rightward : {0.0, 30.0, 90.0, 135.0, 180.0, -90.0, -171.0}) {
            CAPTURE(rightward);
            versors rotation{};
            mat4s matrix{};
            facing_to_versor(frame.yaw(rightward), frame.axes, rotation.raw);
            facing_to_mat4(frame.yaw(rightward), frame.axes, matrix.raw);

            const Vec3 expected =
                frame.heading(rightward) + frame.heading(rightward + 90, 2) + frame(0, 0, 3);
            const vec3s point = theirs(frame(1, 2, 3));
            CHECK(to_vec3(glms_quat_rotatev(rotation, point)) == within(3e-6, expected));
            CHECK(to_vec3(glms_mat4_mulv3(matrix, point, 1)) == within(3e-6, expected));
            CHECK(glms_quat_norm(rotation) == within(1e-6, 1));

            CHECK(versor_to_facing(rotation.raw, frame.axes) == within(1e-4, frame.yaw(rightward)));
            CHECK(mat4_to_facing(matrix.raw, frame.axes) == within(1e-4, frame.yaw(rightward)));
        }
    });
}

TEST_CASE("cglm: in OpenGL's axes a facing is cglm's own turn about y") {
    versors rotation{};
    facing_to_versor(degrees(40), axes::godot, rotation.raw);
    CHECK(glms_quat_dot(rotation, glms_quat(glm_rad(40), 0, 1, 0)) == within(1e-6, 1));
}

TEST_CASE("cglm: pitch, roll, scale and translation do not change the facing") {
    in_every_frame([](const Frame& frame) {
        versors yaw{};
        facing_to_versor(degrees(-125), frame.axes, yaw.raw);
        const versors pitch = glms_quatv(glm_rad(50), theirs(frame.axes.right));
        const versors roll = glms_quatv(glm_rad(70), theirs(frame.axes.forward));
        const versors all = glms_quat_mul(yaw, glms_quat_mul(pitch, roll));
        CHECK(versor_to_facing(all.raw, frame.axes) == within(1e-4, degrees(-125)));

        const mat4s moved = glms_mat4_mul(glms_translate_make({{50, -60, 70}}), glms_quat_mat4(all));
        const mat4s scaled = glms_scale_uni(moved, 100);
        CHECK(mat4_to_facing(scaled.raw, frame.axes) == within(1e-4, degrees(-125)));
    });
}

TEST_CASE("cglm: a rotation that is zero or not finite faces forward") {
    for (const float bad : {0.0F, not_a_number, infinite}) {
        const versor rotation{bad, bad, bad, bad};
        const mat4 matrix{{bad, bad, bad, bad}};
        CHECK(versor_to_facing(rotation, axes::unreal) == Angle{});
        CHECK(mat4_to_facing(matrix, axes::unreal) == Angle{});
    }
}

} // namespace cglm_test
