#include "support/laws.hpp"
#include "support/random.hpp"
#include "support/unreal_model.hpp"

#include <footwork/motion/unreal.hpp>

#include <cmath>

namespace unreal_test {

using namespace footwork;
using namespace support;

TEST_CASE("unreal: a tick follows the model, on the ground and in the air") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        const auto metres = [&](Planar centimetres, double up = 0) {
            return in_frame(frame, centimetres / 100.0, up);
        };
        for (int i = 0; i < 200; ++i) {
            UnrealConfig config{};
            config.friction = random.pick({8.0F, 8.0F, 0.0F, 0.125F, 40.0F});
            UnrealModel model{};
            model.ground_friction = wide(config.friction);
            const double speed = random.pick({0.0, 20.0, 40.0, 250.0, 602.0, 604.0, 1500.0, 5000.0});
            const Planar v = std::polar(speed, random.angle().radians());
            const Planar stick = std::polar(random.pick({0.0, 1.0}), random.angle().radians());
            const Duration dt = Duration::from_hertz(random.pick({0.7, 5.0, 13.0, 20.0, 30.0, 60.0, 500.0}));

            const Planar ground = model.walk(v, stick, dt.seconds());
            check_motion(accelerate(config, metres(v, 2), metres(stick * 600.0), dt, frame.axes), 3e-5,
                         metres(ground, 2), metres(ground * dt.seconds()));
            model.air_control = random.pick({0.0, 0.0625, 0.75});
            const Planar air = model.fall(v, stick, dt.seconds());
            check_motion(accelerate_in_air(config, metres(v, 2), metres(stick * 600.0),
                                           static_cast<float>(model.air_control), dt, frame.axes),
                         3e-5, metres(air, 2), metres(air * dt.seconds()));
        }
    });
}

TEST_CASE("unreal: the 33,000 sub-steps of a very long tick add up to an exponential") {
    const UnrealConfig config{1, 0.001F, 1, 0, 0};
    CHECK(accelerate(config, {6, 0, 0}, {}, seconds(1000), {}).velocity.x ==
          within_share(1e-5, 6 * std::pow(1 - 0.001 / 33, 33000)));
}

TEST_CASE("unreal: a run from rest gains evenly, and holds top speed") {
    const Stepper tick = [](Vec3 v, Duration dt) { return accelerate(UnrealConfig{}, v, {6, 0, 0}, dt, {}); };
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
        return accelerate(UnrealConfig{x, x, x, x, x, x, x}, v, target, dt, {});
    });
    check_bad_input([](Vec3 v, Vec3 target, float x, Duration dt) {
        return accelerate_in_air(UnrealConfig{x, x, x, x, x, x, x}, v, target, x, dt, {});
    });
    CHECK(accelerate(UnrealConfig{}, {0, 99, 1}, {6, 0, 0}, seconds(wide(infinite)), {}).velocity ==
          within(1e-6, Vec3{6, 0, 1}));
    CHECK(accelerate_in_air(UnrealConfig{infinite}, {}, {6, 0, 0}, infinite, seconds(1), {}).velocity ==
          within(1e-6, Vec3{6, 0, 0}));
}

} // namespace unreal_test
