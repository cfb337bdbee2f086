#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/quake.hpp>

#include <algorithm>

namespace quake_test {

using namespace footwork;
using namespace support;

/// Quake III's numbers, in its own units.
constexpr QuakeConfig arena{10, 1, 6, 100};

/// The rule, in doubles.
Planar oracle(const QuakeConfig& config, Planar v, Planar target, bool airborne, double h) {
    if (!airborne) {
        const double drop = std::max(std::abs(v), wide(config.stop_speed)) * wide(config.friction) * h;
        v = unit_or_zero(v) * std::max(std::abs(v) - drop, 0.0);
    }
    const Planar wish = unit_or_zero(target);
    const double wished = std::abs(target);
    const double cap = airborne && config.air_cap > 0 ? std::min(wished, wide(config.air_cap)) : wished;
    const double acceleration = wide(airborne ? config.air_acceleration : config.acceleration);
    return v + wish * std::max(std::min(acceleration * wished * h, cap - part_along(v, wish)), 0.0);
}

TEST_CASE("quake: a tick follows the rule, on the ground and in the air") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        for (int i = 0; i < 150; ++i) {
            QuakeConfig config = arena;
            config.air_cap = random.pick({0.0F, 30.0F, 200.0F});
            const Planar v =
                std::polar(random.pick({0.0, 5.0, 60.0, 300.0, 500.0}), random.angle().radians());
            const Planar target = std::polar(random.pick({0.0, 100.0, 320.0}), random.angle().radians());
            const Duration dt = random.duration(0.001F, 0.2F);

            const Planar ground = oracle(config, v, target, false, dt.seconds());
            check_motion(accelerate(config, in_frame(frame, v, 7), in_frame(frame, target), dt, frame.axes),
                         3e-4, in_frame(frame, ground, 7), in_frame(frame, ground * dt.seconds()));
            const Planar air = oracle(config, v, target, true, dt.seconds());
            check_motion(
                accelerate_in_air(config, in_frame(frame, v, 7), in_frame(frame, target), dt, frame.axes),
                3e-4, in_frame(frame, air, 7), in_frame(frame, air * dt.seconds()));
        }
    });
}

TEST_CASE("quake: the defaults are Quake III's, for a walk of 6 m/s") {
    const float units_per_metre = 320.0F / 6;
    for (const Vec3 v : {Vec3{1, 0, 0}, Vec3{5, 0, 0}}) {
        const Vec3 target{0, 6, 0};
        const Vec3 ground =
            accelerate(arena, v * units_per_metre, target * units_per_metre, seconds(0.008), {}).velocity;
        CHECK(accelerate(QuakeConfig{}, v, target, seconds(0.008), {}).velocity * units_per_metre ==
              within(1e-4, ground));
        const Vec3 air =
            accelerate_in_air(arena, v * units_per_metre, target * units_per_metre, seconds(0.008), {})
                .velocity;
        CHECK(accelerate_in_air(QuakeConfig{}, v, target, seconds(0.008), {}).velocity * units_per_metre ==
              within(1e-4, air));
    }
}

/// One tick at 1000 Hz with Half-Life's numbers, at the angle that gains most.
Vec3 strafe(Vec3 v, float speed_limit_factor) {
    const QuakeConfig config{10, 10, 4, 100, 30, speed_limit_factor};
    const Planar now{wide(v.x), wide(v.y)};
    const double best = std::acos((30 - 10 * 320 * 0.001) / std::abs(now));
    return accelerate_in_air(config, v, in_frame(frames[0], std::polar(320.0, std::arg(now) + best)),
                             seconds(0.001), {})
        .velocity;
}

TEST_CASE("quake: air strafing takes Half-Life's 4,938 ticks from 320 to 1000") {
    int ticks = 0;
    for (Vec3 v{320, 0, 0}; length(v) < 1000 && ticks < 6000; ++ticks) {
        v = strafe(v, 8);
    }
    CHECK(ticks == within(1, 4938));
}

TEST_CASE("quake: strafing stops gaining at the speed limit, but loses nothing above it") {
    CHECK(length(strafe({639.99F, 0, 0}, 2)) == within(1e-3, 640));
    CHECK(length(strafe({900, 0, 0}, 2)) == within(1e-3, 900));
}

TEST_CASE("quake: bad input") {
    check_bad_input([](Vec3 v, Vec3 target, float x, Duration dt) {
        return accelerate(QuakeConfig{x, x, x, x, x, x}, v, target, dt, {});
    });
    check_bad_input([](Vec3 v, Vec3 target, float x, Duration dt) {
        return accelerate_in_air(QuakeConfig{x, x, x, x, x, x}, v, target, dt, {});
    });
    CHECK(accelerate(arena, {0, 99, 1}, {320, 0, 0}, seconds(wide(infinite)), {}).velocity ==
          Vec3{320, 0, 1});
}

} // namespace quake_test
