#include "support/near.hpp"

#include <footwork/modes/timing.hpp>

#include <doctest/doctest.h>

namespace timing_test {

using namespace footwork;
using modes::time_to_reach;
using support::within;

TEST_CASE("count_down takes time off a timer, and stops at zero") {
    Duration left = Duration::from_milliseconds(50);
    modes::count_down(left, Duration::from_milliseconds(20));
    CHECK(left == Duration::from_milliseconds(30));
    modes::count_down(left, Duration::from_milliseconds(31));
    CHECK(left == Duration{});
    modes::count_down(left, Duration::from_milliseconds(1));
    CHECK(left == Duration{});
}

TEST_CASE("time_to_reach solves the ramp, and the steady speed after it") {
    CHECK(time_to_reach(1, 0, 4, 2) == within(1e-5, 1));
    CHECK(time_to_reach(12, 0, 4, 2) == within(1e-5, 4));
    CHECK(time_to_reach(3, -2, 4, 2) == within(1e-5, 3));
    CHECK(time_to_reach(3, 4, -1, 2) == within(1e-5, 1));
    CHECK(time_to_reach(6, 3, 3, 0) == within(1e-5, 2));
    CHECK(time_to_reach(6, -9, 3, -1) == within(1e-5, 2));
    CHECK(time_to_reach(5, 4, 0, 2) == Duration{});
}

TEST_CASE("time_to_drop leaves a rise from a still mark to the apex") {
    State state{};
    const Config config{};
    const Input input{};
    CHECK(modes::time_to_drop({state}, 2) == Duration{});
    state.jump.airborne = true;
    CHECK(modes::time_to_drop({state}, 2) == within(1e-5, 0.4));
    CHECK(modes::time_to_drop({state, {}, config, input, {0, 0, 1}}, 2) == Duration{});
}

TEST_CASE("time_to_drop meets a mark that catches up before the apex") {
    State state{};
    state.jump.airborne = true;
    // 0.1 + 4t - 12.5t² = 3.75t
    CHECK(modes::time_to_drop({state, {}, Config{}, Input{}, {0, 0, 4}}, 0.1F, 3.75F) == within(1e-5, 0.1));
}

} // namespace timing_test
