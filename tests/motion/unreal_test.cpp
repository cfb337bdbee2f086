#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/unreal.hpp>

#include <algorithm>

namespace unreal_test {

using namespace footwork;
using namespace support;

/// The second half of the rule: push along the input, and clamp.
Planar push(Planar v, Planar target, double by) {
    const double cap = std::abs(target);
    const double limit = std::norm(v) > 1.01 * cap * cap ? std::abs(v) : cap;
    v += unit_or_zero(target) * by;
    return unit_or_zero(v) * std::min(std::abs(v), limit);
}

/// The rule on the ground with the engine's defaults, in doubles and centimetres.
Planar oracle(Planar v, Planar target, double h) {
    const double cap = std::abs(target);
    const double speed = std::abs(v);
    if (cap == 0 || speed * speed > 1.01 * cap * cap) {
        double braked = speed - (8 * 2 * speed + 2048) * h;
        braked = braked <= 10 ? 0 : braked;
        v = unit_or_zero(v) * (part_along(v, target) > 0 ? std::max(braked, cap) : braked);
    } else {
        v += (unit_or_zero(target) * speed - v) * std::min(8 * h, 1.0);
    }
    return push(v, target, 2048 * h);
}

TEST_CASE("unreal: a tick follows the rule, on the ground and in the air") {
    const UnrealConfig config{};
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        const auto metres = [&](Planar centimetres, double up = 0) {
            return in_frame(frame, centimetres / 100.0, up);
        };
        for (int i = 0; i < 200; ++i) {
            const Planar v =
                std::polar(random.pick({0.0, 40.0, 250.0, 602.0, 604.0, 1500.0}), random.angle().radians());
            const Planar target = std::polar(random.pick({0.0, 300.0, 600.0}), random.angle().radians());
            const Duration dt = Duration::from_hertz(random.pick({5, 30, 60, 100, 500}));

            const Planar ground = oracle(v, target, dt.seconds());
            check_motion(accelerate(config, metres(v, 2), metres(target), dt, frame.axes), 1e-5,
                         metres(ground, 2), metres(ground * dt.seconds()));
            const Planar air = push(v, target, 0.05 * 2048 * dt.seconds());
            check_motion(accelerate_in_air(config, metres(v, 2), metres(target), 0.05F, dt, frame.axes), 1e-5,
                         metres(air, 2), metres(air * dt.seconds()));
        }
    });
}

TEST_CASE("unreal: a run from rest gains evenly, and holds top speed") {
    const Tick tick = [](Vec3 v, Duration dt) { return accelerate(UnrealConfig{}, v, {6, 0, 0}, dt, {}); };
    CHECK(run_for(0.25, 60, {}, tick).velocity == within(1e-5, Vec3{20.48F / 4, 0, 0}));
    CHECK(run_for(1, 60, {}, tick).velocity == within(1e-6, Vec3{6, 0, 0}));
    CHECK(run_for(1, 60, {15, 0, 0}, tick).velocity == within(1e-6, Vec3{6, 0, 0}));
}

TEST_CASE("unreal: braking stops dead at the stop speed") {
    const UnrealConfig config{1, 0, 0, 1, 0.1F};
    CHECK(accelerate(config, {0.61F, 0, 0}, {}, seconds(0.5), {}).velocity.x == within(1e-6, 0.11));
    CHECK(accelerate(config, {0.59F, 0, 0}, {}, seconds(0.5), {}).velocity == Vec3{});
}

TEST_CASE("unreal: the acceleration pushes and the deceleration brakes") {
    const UnrealConfig config{2, 0, 0, 6, 0};
    CHECK(accelerate(config, {}, {9, 0, 0}, seconds(0.5), {}).velocity == within(1e-6, Vec3{1, 0, 0}));
    CHECK(accelerate(config, {5, 0, 0}, {}, seconds(0.5), {}).velocity == within(1e-6, Vec3{2, 0, 0}));
}

TEST_CASE("unreal: bad input") {
    check_bad_input([](Vec3 v, Vec3 target, float x, Duration dt) {
        return accelerate(UnrealConfig{x, x, x, x, x}, v, target, dt, {});
    });
    check_bad_input([](Vec3 v, Vec3 target, float x, Duration dt) {
        return accelerate_in_air(UnrealConfig{x, x, x, x, x}, v, target, x, dt, {});
    });
    CHECK(accelerate(UnrealConfig{}, {0, 99, 1}, {6, 0, 0}, seconds(wide(infinite)), {}).velocity ==
          within(1e-6, Vec3{6, 0, 1}));
    CHECK(accelerate_in_air(UnrealConfig{infinite}, {}, {6, 0, 0}, infinite, seconds(1), {}).velocity ==
          within(1e-6, Vec3{6, 0, 0}));
}

} // namespace unreal_test
