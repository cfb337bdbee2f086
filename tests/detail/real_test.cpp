#include "support/frames.hpp"
#include "support/random.hpp"

#include <footwork/detail/real.hpp>

#include <cmath>

namespace real_test {

using namespace footwork::detail;
using namespace support;

TEST_CASE("Real: a product is rounded before it is added") {
    const Real a = 1 + 0x1p-12F;
    const Real c = -(1 + 0x1p-11F);
    CHECK((a * a + c).value == 0);
    CHECK(std::fma(a.value, a.value, c.value) == 0x1p-24F);
}

TEST_CASE("Real: sums keep the order in which they are written") {
    const Real large = 0x1p24F;
    CHECK((large + 1.0F - large).value == 0);
    CHECK((large - large + 1.0F).value == 1);
}

TEST_CASE("Real: each operation is the true result, rounded to a float") {
    // A double has more than twice a float's digits, so rounding twice changes nothing.
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Real a = random.uniform(-100, 100);
        const Real b = random.uniform(0.01F, 100);
        const double x = wide(a.value);
        const double y = wide(b.value);
        CHECK((a + b).value == static_cast<float>(x + y));
        CHECK((a - b).value == static_cast<float>(x - y));
        CHECK((a * b).value == static_cast<float>(x * y));
        CHECK((a / b).value == static_cast<float>(x / y));
        CHECK(square_root(b).value == static_cast<float>(std::sqrt(y)));
        CHECK(magnitude(a).value == std::abs(a.value));
        CHECK((-a).value == -a.value);
    }
}

TEST_CASE("Real: comparing and choosing") {
    const Real one = 1.0F;
    for (const float other : {0.0F, 1.0F, 2.0F}) {
        CHECK((one < other) == (other == 2));
        CHECK((one > other) == (other == 0));
        CHECK((one <= other) == (other != 0));
        CHECK((one >= other) == (other != 2));
        CHECK(lesser(one, other).value == std::fmin(1.0F, other));
        CHECK(greater(one, other).value == std::fmax(1.0F, other));
    }
    CHECK(select(true, one, Real{}).value == 1);
    CHECK(select(false, one, Real{}).value == 0);
    CHECK(only_if(true, one).value == 1);
    CHECK(bits_of(only_if(false, Real{not_a_number})) == 0);
}

TEST_CASE("Real: words are its bits, or a signed integer") {
    CHECK(bits_of(-2.0F) == 0xC0000000U);
    CHECK(from_bits(0x3F800000U).value == 1);
    CHECK(from_signed(0xFFFFFFFDU).value == -3);
    CHECK(to_signed(-3.9F) == 0xFFFFFFFDU);
    CHECK(to_signed(3.9F) == 3);
}

} // namespace real_test
