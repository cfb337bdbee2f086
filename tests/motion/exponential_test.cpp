#include "support/laws.hpp"

#include <footwork/motion/exponential.hpp>

namespace exponential_test {

using namespace footwork;
using namespace support;

TEST_CASE("exponential: drag does not depend on the tick rate") {
    ExponentialConfig config{};
    config.half_life = seconds(std::log(2) / 5);
    in_every_frame([&](const Frame& frame) {
        const Tick tick = [&](Vec3 v, Duration dt) {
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

TEST_CASE("exponential: it snaps when less than snap_distance is left, and not before") {
    // After one half-life, a speed of 1 has 0.5 * 0.1 / ln 2 = 0.0721 left to go.
    const auto speed_left = [](float snap_distance) {
        return accelerate({seconds(1), seconds(0.1), snap_distance}, {1, 0, 0}, {}, seconds(0.1), {})
            .velocity.x;
    };
    CHECK(speed_left(0.072F) == within(1e-6, 0.5));
    CHECK(speed_left(0.073F) == 0);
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
