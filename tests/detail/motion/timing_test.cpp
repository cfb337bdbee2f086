// When a segment has to end, and what the laws do with its last part.
#include "support/laws.hpp"

#include <footwork/motion/dash.hpp>
#include <footwork/motion/effects.hpp>
#include <footwork/motion/gravity.hpp>
#include <footwork/motion/target.hpp>

namespace timing_test {

using namespace footwork;
using namespace support;

TEST_CASE("effects: the next expiry is that of the first running timer") {
    CHECK(detail::motion::next_expiry({}, 9) == 9);
    CHECK(detail::motion::next_expiry({3, 0.5F, 0, 12}, 9) == 3);
    CHECK(detail::motion::next_expiry({0, 0, 4, 5}, 9) == 4);
    CHECK(detail::motion::next_expiry({6, 0.5F, 0, 5}, 9) == 5);
    CHECK(detail::motion::next_expiry({10, 0.5F, 11, 12}, 9) == 9);
}

TEST_CASE("fall: the time to a drop follows the same curve") {
    const AirConfig air{10, 2, 30};
    CHECK(detail::motion::time_to_fall(air, 0.0F, 1.0F, 10.0F).value == within(1e-6, 1));
    CHECK(detail::motion::time_to_fall(air, -10.0F, 1.0F, 50.0F).value == within(1e-6, 2));
    CHECK(detail::motion::time_to_fall(air, -10.0F, 0.0F, 50.0F).value == within(1e-6, 5));
}

TEST_CASE("seek: along a path it turns with all its speed, and a corner costs progress") {
    using namespace detail;
    const auto along = [](GroundVec<Real> offset, float directness, float time) {
        return motion::seek_way<Real>(motion::checked({5, 2, 4}), {0.0F, 5.0F},
                                      motion::way_to(offset, {{}, {}, true, directness}), {}, time);
    };
    const motion::Seek<Real> round_corner = along({40.0F, -30.0F}, 0.8F, 0.5F);
    check_motion(motion::to_motion({}, round_corner.moved, 0.0F), 1e-6, {4, -3, 0}, {1.6F, -1.2F, 0});
    CHECK_FALSE(round_corner.arrived);
    CHECK(along({4.0F, -3.0F}, 1.0F, 9.0F).arrived);
}

constexpr Vec3 ahead{1, 0, 0};

TEST_CASE("dash: one to a point holds its line and stops dead there, or at its full length") {
    const auto reach = [](float acceleration, float distance) {
        DashConfig config{20, seconds(0.5)};
        config.acceleration = acceleration;
        DashState state = start_dash(config, {}, ahead, {}, {});
        detail::motion::stop_after(config, state, distance);
        const Motion motion = advance_dash(config, state, {}, {0, 1, 0}, seconds(1), {}).motion;
        CHECK(motion.velocity == Vec3{});
        return motion.displacement;
    };
    CHECK(reach(0, 1.2345F) == within(3e-7, ahead * 1.2345F));
    CHECK(reach(0, 99) == ahead * 10);
    // A ramp may run on for one count, at up to 20 units/s.
    CHECK(reach(100, 1.2345F) == within(20.0 / 720000, ahead * 1.2345F));
    CHECK(reach(100, 5) == within(20.0 / 720000 + 1e-6, ahead * 5));
}

} // namespace timing_test
