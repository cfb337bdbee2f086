#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/friction.hpp>
#include <footwork/motion/integrate.hpp>

#include <cglm/struct.h>

namespace friction_test {

using namespace footwork;
using namespace support;

float toward_zero(float speed, float by) {
    return speed > 0 ? glm_max(speed - by, 0) : glm_min(speed + by, 0);
}

TEST_CASE("friction: both kinds agree with the usual clamps, and leave vertical speed alone") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        for (int i = 0; i < 50; ++i) {
            const Vec3 v = random.vec3(4);
            const Vec3 velocity = frame(wide(v.x), wide(v.y), wide(v.z));
            CHECK(apply_axis_friction(velocity, 8, seconds(0.25), frame.axes) ==
                  within(2e-6, frame(wide(toward_zero(v.x, 2)), wide(toward_zero(v.y, 2)), wide(v.z))));

            const vec2s ground{{v.x, v.y}};
            const vec2s slowed = glms_vec2_scale_as(ground, glm_max(glms_vec2_norm(ground) - 2, 0));
            CHECK(apply_radial_friction(velocity, 8, seconds(0.25), frame.axes) ==
                  within(2e-6, frame(wide(slowed.raw[0]), wide(slowed.raw[1]), wide(v.z))));
        }
    });
}

TEST_CASE("friction: a radial stop is straight and a per-axis one curves, at any tick rate") {
    in_every_frame([](const Frame& frame) {
        for (const double hertz : {1, 7, 30, 60, 144}) {
            CAPTURE(hertz);
            const auto slide = [&](Friction friction, double time) {
                return run_for(time, hertz, frame(8, 6),
                               [&](Vec3 v, Duration dt) { return brake(v, 10, friction, dt, frame.axes); });
            };
            check_motion(slide(Friction::radial, 0.5), 1e-4, frame(4, 3), frame(3, 2.25));
            check_motion(slide(Friction::radial, 1), 1e-4, {}, frame(4, 3));
            check_motion(slide(Friction::per_axis, 0.7), 1e-4, frame(1, 0), frame(3.15, 1.8));
            check_motion(slide(Friction::per_axis, 1), 1e-4, {}, frame(3.2, 1.8));
        }
    });
}

TEST_CASE("friction: it stops at exactly zero and never flips the sign") {
    for (const Friction friction : {Friction::radial, Friction::per_axis}) {
        for (const float sign : {1.0F, -1.0F}) {
            const Motion first = brake({sign * 0.05F, 0, 0}, 10, friction, Duration::from_hertz(60), {});
            CHECK(first.velocity == Vec3{});
            CHECK(first.displacement == within_share(1e-6, Vec3{sign * 0.000125F, 0, 0}));
            check_motion(brake(first.velocity, 10, friction, Duration::from_hertz(60), {}), 0, {}, {});
        }
    }
}

TEST_CASE("friction: followed by integrate_position, the slide falls short by the tick rate") {
    const Stepper stepwise = [](Vec3 v, Duration dt) {
        const Vec3 slowed = apply_radial_friction(v, 50, dt, {});
        return Motion{slowed, integrate_position(Vec3{}, slowed, dt)};
    };
    // The sum of (6 - 50 i / hertz) / hertz over the ticks i that leave any speed. The true slide is 0.36.
    CHECK(run_for(1, 30, {6, 0, 0}, stepwise).displacement.x == within(1e-6, (6 * 3 - 50.0 * 6 / 30) / 30));
    CHECK(run_for(1, 144, {6, 0, 0}, stepwise).displacement.x ==
          within(1e-6, (6 * 17 - 50.0 * 153 / 144) / 144));
}

TEST_CASE("friction: none coasts, and a huge dt or deceleration just stops") {
    for (const Friction friction : {Friction::radial, Friction::per_axis}) {
        check_motion(brake({3, 4, 5}, 0, friction, seconds(2), {}), 0, {3, 4, 5}, {6, 8, 0});
        check_motion(brake({0, -4, 5}, 2, friction, seconds(wide(infinite)), {}), 1e-6, {0, 0, 5},
                     {0, -4, 0});
        check_motion(brake({3, 4, 5}, largest_float, friction, seconds(1), {}), 0, {0, 0, 5}, {});
        check_bad_input(
            [=](Vec3 v, Vec3, float rate, Duration dt) { return brake(v, rate, friction, dt, {}); });
    }
    check_bad_input(
        [](Vec3 v, Vec3, float rate, Duration dt) { return Motion{apply_axis_friction(v, rate, dt, {})}; });
    check_bad_input(
        [](Vec3 v, Vec3, float rate, Duration dt) { return Motion{apply_radial_friction(v, rate, dt, {})}; });
}

} // namespace friction_test
