#include "support/random.hpp"

#include <footwork/motion/detail/way.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace run_test {

using namespace footwork::detail;
using namespace support;

TEST_CASE("run: a stop is far off only if there is room to reach top speed, cruise for the time, and brake") {
    Random random(1);
    const auto any_size = [&random] { return std::pow(10.0, static_cast<double>(random.uniform(-3, 4))); };
    const auto real = [](double number) { return Real{static_cast<float>(number)}; };
    for (int i = 0; i < 2000; ++i) {
        const double top = any_size();
        const double acceleration = any_size();
        const double deceleration = any_size();
        const double speed = any_size();
        const double seconds = any_size();
        const double to_brake = top * top / (2 * deceleration);
        const double to_speed_up = std::max(top * top - speed * speed, 0.0) / (2 * acceleration);
        const double cruised = (speed + top) * seconds;
        const auto is_far = [&](double left) {
            return motion::is_far_from_stop<Real>({real(top), real(acceleration), real(deceleration)},
                                                  real(speed), real(left), real(seconds));
        };
        REQUIRE_FALSE(is_far((to_brake + std::max(to_speed_up, cruised)) * 1.001));
        REQUIRE(is_far((to_brake + top * top / (2 * acceleration) + 2 * cruised) * 1.1));
    }
}

TEST_CASE("run: with a rate that acts at once, no stop counts as far off") {
    CHECK_FALSE(motion::is_far_from_stop<Real>({6.0F, 0.0F, 50.0F}, 0.0F, 1e6F, 0.1F));
    CHECK_FALSE(motion::is_far_from_stop<Real>({6.0F, 50.0F, 0.0F}, 0.0F, 1e6F, 0.1F));
}

} // namespace run_test
