#include "support/frames.hpp"
#include "support/random.hpp"

#include <footwork/detail/count.hpp>

#include <cmath>

namespace count_test {

using namespace footwork::detail;
using namespace support;

constexpr std::int64_t limit = std::int64_t{1} << 61U;

TEST_CASE("count: products and quotients round to nearest, and halves away from zero") {
    static_assert(nearest_count(2.5, 1) == 3 && nearest_count(-2.5, 1) == -3);
    static_assert(nearest_count(2.49, 1) == 2 && nearest_count(-2.49, 1) == -2);
    static_assert(divided_count(7, 2) == 4 && divided_count(7, -2) == -4 && scaled_count(7, 0.5) == 4);
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const int count = random.integer(-100000, 100000);
        const double by = wide(random.uniform(-50, 50));
        CHECK(scaled_count(count, by) == std::llround(count * by));
        CHECK(divided_count(count, by) == std::llround(count / by));
    }
}

TEST_CASE("count: what is too large saturates") {
    CHECK(saturate(limit + 1) == limit);
    CHECK(saturate(-limit - 1) == -limit);
    CHECK(saturate(limit - 1) == limit - 1);
    for (const double large : {3e18, 1e300, wide(infinite)}) {
        CHECK(nearest_count(large, 1) == limit);
        CHECK(nearest_count(-large, 720000) == -limit);
        CHECK(scaled_count(-limit, large) == -limit);
        CHECK(scaled_count(0, large) == 0);
        CHECK(divided_count(1, large) == 0);
    }
    CHECK(divided_count(limit, -1e-320) == -limit);
}

TEST_CASE("count: NaN and division by zero give zero") {
    CHECK(nearest_count(wide(not_a_number), 1) == 0);
    CHECK(divided_count(5, wide(not_a_number)) == 0);
    CHECK(divided_count(5, 0.0) == 0);
    CHECK(divided_count(5, -0.0) == 0);
    CHECK(scaled_count(limit, 0) == 0);
}

} // namespace count_test
