#include "support/laws.hpp"

#include <footwork/motion/accelerate.hpp>
#include <footwork/motion/gravity.hpp>
#include <footwork/motion/jump.hpp>
#include <footwork/motion/tuning.hpp>

namespace tuning_test {

using namespace footwork;
using namespace support;

TEST_CASE("tuning: the figures are those of the school formulas") {
    CHECK(acceleration_for_time(6, seconds(0.25)) == 24);
    CHECK(deceleration_for_distance(6, 1.5F) == 12);
    CHECK(gravity_for_jump(2, seconds(0.4)) == within(1e-5, 25));
}

TEST_CASE("tuning: the laws then do what the designer asked") {
    const Motion start = accelerate({}, {9, 0, 0}, acceleration_for_time(7, seconds(0.3)), seconds(0.3), {});
    CHECK(start.velocity.x == within(1e-6, 7));
    const Motion stop = accelerate({7, 0, 0}, {}, deceleration_for_distance(7, 0.8F), seconds(9), {});
    CHECK(stop.displacement.x == within(1e-6, 0.8));

    const AirConfig air{gravity_for_jump(3, seconds(0.35))};
    check_motion(fall(air, {0, 0, jump_speed(3, air.gravity)}, seconds(0.35), {}), 1e-5, {}, {0, 0, 3});
}

TEST_CASE("tuning: what is not positive gives zero, and what is huge stays finite") {
    for (const float bad : {0.0F, -1.0F, not_a_number}) {
        CHECK(acceleration_for_time(bad, seconds(1)) == 0);
        CHECK(acceleration_for_time(6, seconds(wide(bad))) == 0);
        CHECK(deceleration_for_distance(bad, 1) == 0);
        CHECK(deceleration_for_distance(6, bad) == 0);
        CHECK(gravity_for_jump(bad, seconds(1)) == 0);
        CHECK(gravity_for_jump(2, seconds(wide(bad))) == 0);
    }
    CHECK(std::isfinite(acceleration_for_time(infinite, Duration::from_counts(1))));
    CHECK(std::isfinite(deceleration_for_distance(infinite, 1e-9F)));
    CHECK(std::isfinite(gravity_for_jump(infinite, Duration::from_counts(1))));
}

} // namespace tuning_test
