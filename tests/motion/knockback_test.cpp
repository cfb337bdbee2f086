#include "support/laws.hpp"

#include <footwork/motion/knockback.hpp>

namespace knockback_test {

using namespace footwork;
using namespace support;

TEST_CASE("knockback: a push of speed v carries v squared over twice the deceleration") {
    in_every_frame([](const Frame& frame) {
        const Stepper tick = [&](Vec3 v, Duration dt) { return advance_knockback({25}, v, dt, frame.axes); };
        for (const double hertz : {1, 7, 60}) {
            check_motion(run_for(0.2, hertz, frame(-6, 8, 1), tick), 2e-5, frame(-3, 4, 1), frame(-0.9, 1.2));
            check_motion(run_for(1, hertz, frame(-6, 8), tick), 2e-5, {}, frame(-1.2, 1.6));
        }
    });
}

TEST_CASE("knockback: it ends at exactly zero, however long the tick") {
    check_motion(advance_knockback({8}, {4, 0, 0}, seconds(wide(infinite)), {}), 1e-6, {}, {1, 0, 0});
    CHECK(advance_knockback({}, {0.1F, 0.2F, 0}, seconds(0.1), {}).velocity == Vec3{});
}

TEST_CASE("knockback: bad input") {
    check_bad_input(
        [](Vec3 v, Vec3, float rate, Duration dt) { return advance_knockback({rate}, v, dt, {}); });
}

} // namespace knockback_test
