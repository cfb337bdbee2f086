#include "support/laws.hpp"

#include <footwork/motion/exponential.hpp>

namespace exponential_test {

using namespace footwork;
using namespace support;

TEST_CASE("exponential: drag does not depend on the tick rate") {
    ExponentialConfig config{};
    config.half_life = seconds(std::log(2) / 5);
    in_every_frame([&](const Frame& frame) {
        const Stepper tick = [&](Vec3 v, Duration dt) {
            return accelerate(config, v, frame(10, 0), dt, frame.axes);
        };
        for (const double hertz : {1, 30, 60, 144}) {
            CAPTURE(hertz);
            check_motion(run_for(1, hertz, {}, tick), 5e-5, frame(9.932621, 0), frame(8.013476, 0));
        }
    });
}

TEST_CASE("exponential: the gap halves in the half-life for a wish, and in the other without one") {
    const ExponentialConfig config{seconds(0.3), seconds(0.1)};
    in_every_frame([&](const Frame& frame) {
        CHECK(accelerate(config, frame(8, 0, 3), frame(0, 4), seconds(0.3), frame.axes).velocity ==
              within(3e-6, frame(4, 2, 3)));
        const Motion stop = accelerate(config, frame(8, -4, 3), {}, seconds(0.2), frame.axes);
        check_motion(stop, 3e-6, frame(2, -1, 3), frame(0.6 / std::log(2), -0.3 / std::log(2)));
    });
}

TEST_CASE("exponential: a stop ends at exactly zero, and loses none of its distance") {
    const ExponentialConfig config{seconds(1), seconds(0.1), 0.05F};
    for (const double hertz : {1, 20, 1000}) {
        const Motion stop = run_for(1, hertz, {6, 0, 0},
                                    [&](Vec3 v, Duration dt) { return accelerate(config, v, {}, dt, {}); });
        CHECK(stop.velocity == Vec3{});
        CHECK(stop.displacement.x == within(2e-5, 6 * 0.1 / std::log(2)));
    }
}

TEST_CASE("exponential: it ends in an even ramp when snap_distance would be left, at any tick rate") {
    // After one half-life, a speed of 1 is 0.5, with 0.5 / k left to go. An even stop over that takes 2 / k.
    const double k = std::log(2) / 0.1;
    const ExponentialConfig config{seconds(1), seconds(0.1), static_cast<float>(0.5 / k * std::exp(-2))};
    const Stepper tick = [&](Vec3 v, Duration dt) { return accelerate(config, v, {}, dt, {}); };
    for (const double hertz : {1, 17, 1000}) {
        CAPTURE(hertz);
        CHECK(run_for(0.1, hertz, {1, 0, 0}, tick).velocity.x == within(1e-5, 0.5));
        const Motion half_way = run_for(0.1 + 1 / k, hertz, {1, 0, 0}, tick);
        CHECK(half_way.velocity.x == within(1e-5, 0.25));
        CHECK(half_way.displacement.x == within(1e-5, (0.5 + 0.375) / k));
        CHECK(run_for(0.101 + 2 / k, hertz, {1, 0, 0}, tick).velocity == Vec3{});
    }
}

TEST_CASE("exponential: flicking a tiny wish in tiny ticks goes no faster than that wish") {
    const Duration dt = Duration::from_counts(1);
    Motion total{};
    for (int tick = 0; tick < 2000; ++tick) {
        const Vec3 target{tick % 2 == 0 ? 0.0022F : 0, 0, 0};
        const Motion motion = accelerate(ExponentialConfig{}, total.velocity, target, dt, {});
        total = {motion.velocity, total.displacement + motion.displacement};
    }
    CHECK(wide(length(total.displacement)) <= 0.0022 * (dt * 2000).seconds());
}

TEST_CASE("exponential: a half-life of zero is instant, and a long one coasts") {
    for (const Duration none : {Duration{}, seconds(-1)}) {
        check_motion(accelerate({none, none}, {}, {6, 0, 0}, seconds(1), {}), 2e-5, {6, 0, 0}, {6, 0, 0});
    }
    const Duration age = seconds(wide(infinite));
    check_motion(accelerate({age, age}, {6, 0, 0}, {}, seconds(0.01), {}), 1e-5, {6, 0, 0}, {0.06F, 0, 0});
}

TEST_CASE("exponential: bad input") {
    check_bad_input([](Vec3 v, Vec3 target, float snap, Duration dt) {
        return accelerate({seconds(0.1), seconds(0.2), snap}, v, target, dt, {});
    });
    CHECK(accelerate(ExponentialConfig{}, {1, 2, 3}, {6, 0, 0}, seconds(wide(infinite)), {}).velocity ==
          Vec3{6, 0, 3});
}

} // namespace exponential_test
