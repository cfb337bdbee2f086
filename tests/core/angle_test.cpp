#include "support/frames.hpp"
#include "support/order.hpp"
#include "support/random.hpp"

#include <footwork/core/angle.hpp>

#include <type_traits>

namespace angle_test {

using namespace footwork;
using namespace support;

/// A 2^32nd of a turn, in degrees.
constexpr double grain = 360 / 0x1p32;

TEST_CASE("Angle: degrees and radians go in and come out, to half a grain") {
    static_assert(!std::is_constructible_v<Angle, double> && sizeof(Angle) == 4);
    static_assert(Angle::from_degrees(90).bits() == 1U << 30U && Angle{}.bits() == 0);
    static_assert(Angle::from_radians(half_turn_radians / 2) == Angle::from_degrees(90));
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const double value = wide(random.uniform(-179, 179));
        const double radians = value * half_turn_radians / 180;
        CHECK(Angle::from_degrees(value).degrees() == within(grain / 2, value));
        CHECK(Angle::from_radians(radians).radians() == within(half_turn_radians / 0x1p32, radians));
    }
}

TEST_CASE("Angle: it wraps exactly, and a half turn is positive") {
    CHECK(degrees(3610) == degrees(10));
    CHECK(degrees(270).degrees() == -90);
    CHECK(degrees(-180).degrees() == 180);
    CHECK(degrees(180).radians() == half_turn_radians);
    CHECK(Angle::from_bits(0x80000001U).degrees() == -180 + grain);
    CHECK(degrees(135) + degrees(90) == degrees(-135));
}

TEST_CASE("Angle: differences and blends go the short way round") {
    const Angle from = degrees(350);
    CHECK(from + (degrees(10) - from) * 0.5 == within(2 * grain, Angle{}));
    CHECK((degrees(-303) - degrees(1)).degrees() == within(grain, 56));
}

TEST_CASE("Angle: arithmetic and order go by the signed value") {
    CHECK(-degrees(45) == degrees(-45));
    CHECK(degrees(270) * 0.5 == degrees(-45));
    CHECK(3 * degrees(90) == degrees(-90));
    CHECK(degrees(270) / 2 == degrees(-45));
    Angle angle = degrees(45);
    CHECK((angle += degrees(90)) == degrees(135));
    CHECK((angle -= degrees(45)) == degrees(90));
    CHECK(angle == degrees(90));
    check_order(degrees(350), degrees(10));
    check_order(degrees(179), degrees(-180));
}

TEST_CASE("Angle: what is not finite, or far too large, counts as zero") {
    for (const double bad : {wide(not_a_number), wide(infinite), -wide(infinite), 1e300, -1e12}) {
        CHECK(Angle::from_degrees(bad) == Angle{});
        CHECK(Angle::from_radians(bad) == Angle{});
        CHECK(degrees(10) * bad == Angle{});
        CHECK(degrees(10) / bad == Angle{});
    }
    CHECK(degrees(10) / 0 == Angle{});
}

} // namespace angle_test
