#include "support/frames.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/net/smoother.hpp>

namespace smoother_test {

using namespace footwork;
using namespace support;

constexpr SmoothingConfig config{Duration::from_milliseconds(100), 2};
constexpr State before{{1, 0, 0}, {}, degrees(20)};
constexpr State after{};

TEST_CASE("a correction leaves the picture where it was, and halves each half-life at any frame rate") {
    for (const int hertz : {10, 30, 60, 240}) {
        CorrectionSmoother smoother{config};
        smoother.absorb(before, after);
        CHECK(smoother.apply({}).position == before.position);
        CHECK(smoother.apply({}).facing == before.facing);
        for (int frame = 0; frame < hertz / 5; ++frame) {
            smoother.advance(Duration::from_hertz(hertz));
        }
        CHECK(smoother.apply({}).position == within(1e-6, Position{0.25, 0, 0}));
        CHECK(smoother.apply({}).facing == within(1e-4, degrees(5)));
    }
}

TEST_CASE("the offset ends at exactly zero") {
    CorrectionSmoother smoother{config};
    smoother.absorb(before, after);
    for (int frame = 0; frame < 240 * 4; ++frame) {
        smoother.advance(Duration::from_hertz(240));
    }
    CHECK(smoother.apply({}).position == Position{});
    CHECK(smoother.apply({}).facing == Angle{});
}

TEST_CASE("corrections add up, and snap beyond the distance") {
    CorrectionSmoother smoother{config};
    smoother.absorb(before, after);
    smoother.absorb(before, after);
    CHECK(smoother.apply({}).position == Position{2, 0, 0});
    smoother.absorb(before, after);
    CHECK(smoother.apply({}).position == Position{});
    CHECK(smoother.apply({}).facing == Angle{});
}

TEST_CASE("only a snap distance that is left alone grows, to half a second at the highest speed") {
    const auto smooths = [](const SmoothingConfig& smoothing, double error) {
        CorrectionSmoother smoother{smoothing};
        smoother.absorb({}, {{}, {600, 0, 0}});
        smoother.absorb({{error, 0, 0}}, {});
        return smoother.apply({}).position.x == error;
    };
    CHECK(smooths({}, 299));
    CHECK_FALSE(smooths({}, 301));
    CHECK_FALSE(smooths(config, 2.5));
}

TEST_CASE("a teleport, a position that is not finite or no half-life snaps") {
    for (const State& wild : {teleport(Config{}, before, {}), State{{wide(not_a_number), 0, 0}}}) {
        CorrectionSmoother smoother{config};
        smoother.absorb(before, wild);
        CHECK(smoother.apply({}).position == Position{});
    }
    CorrectionSmoother instant{{Duration{}, 2}};
    instant.absorb(before, after);
    CHECK(instant.apply({}).position == Position{});
}

TEST_CASE("no time fades nothing, and a very long time fades all") {
    CorrectionSmoother smoother{config};
    smoother.absorb(before, after);
    smoother.advance(seconds(-1));
    smoother.advance({});
    CHECK(smoother.apply({}).position == before.position);
    CHECK(smoother.apply({}).facing == before.facing);
    smoother.advance(seconds(1e30));
    CHECK(smoother.apply({}).position == Position{});
}

} // namespace smoother_test
