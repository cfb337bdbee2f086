#include "support/laws.hpp"
#include "support/random.hpp"

#include <footwork/motion/target.hpp>

namespace target_test {

using namespace footwork;
using namespace support;

/// Seeks a point in `axes::unreal`, tick by tick.
struct Seeker {
    Pace pace{};
    Position target{};
    Vec3 velocity{};
    Position position{};

    bool arrives(Duration dt) {
        const SeekResult result = seek(pace, velocity, target - position, dt, {});
        position += result.motion.displacement;
        velocity = result.motion.velocity;
        return result.arrived;
    }
};

/// Where a straight run along forward stands after `time`, checked in every frame and at several tick rates.
void check_run(const Pace& pace, double from_speed, double distance, double time, double speed,
               double covered) {
    CAPTURE(time);
    in_each_frame([&](const Frame& frame) {
        for (const double hertz : {0.1, 7.0, 60.0}) {
            CAPTURE(hertz);
            Vec3 offset = frame.heading(40, distance);
            const Stepper tick = [&](Vec3 v, Duration dt) {
                const Motion motion = seek(pace, v, offset, dt, frame.axes).motion;
                offset -= motion.displacement;
                return motion;
            };
            const Vec3 up = frame(0, 0, 1);
            check_motion(run_for(time, hertz, frame.heading(40, from_speed) + up, tick), 2e-4,
                         frame.heading(40, speed) + up, frame.heading(40, covered));
        }
    });
}

TEST_CASE("seek: at once, it steps onto the point and stays there") {
    Seeker seeker{{3}, {1, 0, 0}};
    for (const double expected : {0.3, 0.6, 0.9, 1.0, 1.0}) {
        CHECK(seeker.arrives(seconds(0.1)) == (expected == 1));
        CHECK(seeker.position == within(1e-7, Position{expected, 0, 0}));
        CHECK(seeker.velocity == Vec3{expected == 1 ? 0 : 3.0F, 0, 0});
    }
}

TEST_CASE("seek: it speeds up, cruises and brakes") {
    // 4 units in 2 s of speeding up, 4 in 1 s of cruising, and 2 in 1 s of braking.
    const Pace pace{4, 2, 4};
    check_run(pace, 0, 10, 1, 2, 1);
    check_run(pace, 0, 10, 2.5, 4, 6);
    check_run(pace, 0, 10, 3.5, 2, 9.5);
    check_run(pace, 0, 10, 4.5, 0, 10);
}

TEST_CASE("seek: on a short run it brakes before top speed") {
    check_run({9, 2, 4}, 0, 6, 2, 4, 4);
    check_run({9, 2, 4}, 2, 5, 1.5, 2, 4.5);
}

TEST_CASE("seek: a rate of zero acts at once") {
    check_run({4, 0, 4}, -3, 6, 1.5, 2, 5.5);
    check_run({9, 0, 4}, 0, 2, 0.5, 2, 1.5);
    check_run({4, 2, 0}, 0, 6, 2.4, 4, 5.6);
    check_run({4, 2, 0}, 0, 6, 2.6, 0, 6);
    check_run({4, 2, 0}, 7, 6, 1, 4, 4);
}

TEST_CASE("seek: over top speed it slows by the deceleration") {
    check_run({4, 2, 4}, 8, 20, 0.5, 6, 3.5);
    check_run({4, 2, 4}, 8, 20, 2, 4, 10);
}

TEST_CASE("seek: moving away, it turns round at the greater rate") {
    check_run({4, 2, 4}, -4, 10, 0.5, -2, -1.5);
    check_run({4, 2, 4}, -4, 10, 2, 2, -1);
    check_run({4, 2, 4}, -4, 4, 3.5, 2, 3.5);
    check_run({9, 4, 2}, -4, 20, 2, 4, 0);
}

TEST_CASE("seek: a point too close to brake for is still not overshot") {
    check_run({4, 2, 4}, 4, 1, 0.25, 2, 0.75);
    check_run({4, 2, 4}, 4, 1, 0.6, 0, 1);
    check_run({4, 2, 4}, 8, 4, 0.5, 4, 3);
}

TEST_CASE("seek: it brakes what goes across the line, and has not arrived while it slides") {
    const SeekResult across = seek({6, 2, 4}, {0, 3, 0}, {10, 0, 0}, seconds(0.5), {});
    check_motion(across.motion, 1e-6, {1, 1, 0}, {0.25F, 1, 0});

    const auto arrives = [](double time, float tolerance) {
        return seek({6, 4, 4}, {0, 2, 0}, {}, seconds(time), {}, tolerance).arrived;
    };
    CHECK_FALSE(arrives(0.4, 9));
    CHECK_FALSE(arrives(1, 0.49F));
    CHECK(arrives(1, 0.51F));
}

TEST_CASE("seek: with the target underfoot, it stops along a straight line at the greater rate") {
    // From 5 to 3 in 0.5 s, for a mean of 4.
    check_motion(seek({6, 2, 4}, {3, -4, 0}, {}, seconds(0.5), {}).motion, 1e-6, {1.8F, -2.4F, 0},
                 {1.2F, -1.6F, 0});
}

TEST_CASE("seek: a drift uses up its share of the top speed, and all of it if it is faster") {
    // In 0.5 s the drift falls from 4 to 2, for a mean of 3, which leaves 4 of the 5.
    check_motion(seek({5, 4, 4}, {4, 4, 0}, {90, 0, 0}, seconds(0.5), {}).motion, 1e-5, {4, 2, 0},
                 {2, 1.5F, 0});
    check_motion(seek({5, 4, 4}, {0, 9, 0}, {90, 0, 0}, seconds(0.5), {}).motion, 1e-5, {0, 7, 0}, {0, 4, 0});
}

TEST_CASE("seek: an acceleration of zero ends a drift at once, whatever the deceleration") {
    check_motion(seek({5, 0, 4}, {0, 3, 0}, {90, 0, 0}, seconds(0.5), {}).motion, 1e-5, {5, 0, 0},
                 {2.5F, 0, 0});
    check_run({4, 0, 4}, 8, 20, 0.5, 4, 2);
}

TEST_CASE("seek: from any start it arrives, at rest, and never beats its speed") {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        CAPTURE(i);
        const Pace pace{random.uniform(2, 9), random.pick({0.0F, 8.0F, 60.0F}),
                        random.pick({0.0F, 8.0F, 60.0F})};
        const Vec3 target = frames[0].heading(random.angle().degrees(), random.pick({0.01, 0.5, 6.0}));
        Seeker seeker{pace, Position{} + target,
                      frames[0].heading(random.angle().degrees(), wide(pace.speed))};
        const Duration dt = Duration::from_hertz(random.pick({10, 60, 240}));
        float fastest = 0;
        Duration time{};
        for (; time < seconds(10) && !seeker.arrives(dt); time += dt) {
            fastest = std::fmax(fastest, length(seeker.velocity));
        }
        CHECK(time < seconds(10));
        CHECK(fastest <= pace.speed * 1.00001F);
        CHECK(seeker.position == within(1e-3, target));
        CHECK(seeker.velocity == Vec3{});
    }
}

TEST_CASE("seek: height does not count, nor depth from the side") {
    check_motion(seek({5}, {}, {3, 4, 99}, seconds(0.5), {}).motion, 1e-6, {3, 4, 0}, {1.5F, 2, 0});
    check_motion(seek({5}, {}, side_frame(4, -3, 2), seconds(9), axes::side_view).motion, 0, {}, {-3, 0, 0});
}

TEST_CASE("seek: bad input") {
    check_bad_input([](Vec3 v, Vec3 offset, float x, Duration dt) {
        return seek({x, x, x}, v, offset, dt, {}, x).motion;
    });
    CHECK_FALSE(seek({}, {}, {}, Duration{}, {}).arrived);
    CHECK(seek({}, {}, {}, seconds(1), {}).arrived);
    CHECK_FALSE(seek({0}, {}, {1, 0, 0}, seconds(1), {}).arrived);
    const SeekResult age = seek({6, 2, 4}, {}, {30, 40, 0}, seconds(wide(infinite)), {});
    CHECK(age.arrived);
    check_motion(age.motion, 1e-5, {}, {30, 40, 0});
}

} // namespace target_test
