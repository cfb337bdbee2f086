#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/accelerate.hpp>

namespace accelerate_test {

using namespace footwork;
using namespace support;

TEST_CASE("accelerate: the closed form holds at any tick rate") {
    Random random(1);
    in_every_frame([&](const Frame& frame) {
        for (int i = 0; i < 20; ++i) {
            const Planar start{wide(random.uniform(-6, 6)), wide(random.uniform(-6, 6))};
            const Planar target{wide(random.uniform(-6, 6)), wide(random.uniform(-6, 6))};
            const double ramp = std::fmin(0.5, std::abs(target - start) / 12);
            const Planar end = start + unit_or_zero(target - start) * 12.0 * ramp;
            const Planar moved = (start + end) * ramp / 2.0 + target * (0.5 - ramp);

            // The target's vertical part must be ignored.
            const Stepper tick = [&](Vec3 v, Duration dt) {
                return accelerate(v, in_frame(frame, target, 9), 12, dt, frame.axes);
            };
            for (const double hertz : {2, 60}) {
                check_motion(run_for(0.5, hertz, in_frame(frame, start, -1), tick), 5e-5,
                             in_frame(frame, end, -1), in_frame(frame, moved));
            }
        }
    });
}

TEST_CASE("accelerate: it lands on the target exactly, and stays") {
    const Vec3 target{0.1F, -0.7F, 0};
    CHECK(accelerate({5.3F, 2.9F, 0}, target, 50, seconds(1), {}).velocity == target);
    check_motion(accelerate(target, target, 50, seconds(2), {}), 0, target, target * 2);
}

TEST_CASE("accelerate: no acceleration coasts, and an infinite one is instant") {
    check_motion(accelerate({1, 2, 0}, {6, 0, 0}, 0, seconds(2), {}), 0, {1, 2, 0}, {2, 4, 0});
    check_motion(accelerate({1, 2, 0}, {6, 0, 0}, infinite, seconds(2), {}), 0, {6, 0, 0}, {12, 0, 0});
}

TEST_CASE("accelerate: bad input") {
    check_bad_input(
        [](Vec3 v, Vec3 target, float rate, Duration dt) { return accelerate(v, target, rate, dt, {}); });
    check_motion(accelerate({}, {6, 0, 0}, 1, seconds(3600), {}), 1e-2, {6, 0, 0}, {6 * 3600 - 18, 0, 0});
}

} // namespace accelerate_test
