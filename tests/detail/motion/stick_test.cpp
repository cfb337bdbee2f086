#include "support/near.hpp"
#include "support/random.hpp"

#include <footwork/motion/detail/stick.hpp>

#include <cmath>

namespace stick_test {

using namespace footwork::detail;
using namespace support;

TEST_CASE("stick: what `unit` gives is only sanitised, whatever size it came from") {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const auto part = [&] { return random.uniform(-1, 1) * random.pick({1e-8F, 1e-3F, 1.0F, 1e11F}); };
        const GroundVec<Real> direction = unit<Real>({part() + 2e-8F, part()});
        const GroundVec<Real> wish = motion::read_stick(direction.right, direction.forward).vector;
        REQUIRE(std::fabs(dot(direction, direction).value - 1) <= motion::unit_slack / 2);
        REQUIRE(bits_of(wish.forward) == bits_of(sanitise(direction.forward)));
        REQUIRE(bits_of(wish.right) == bits_of(sanitise(direction.right)));
    }
}

TEST_CASE("stick: no length near 1 gives a wish that is a millionth too long") {
    for (int ulps = 0; ulps < 64; ++ulps) {
        const float length = 1 + static_cast<float>(ulps) * 0x1p-23F;
        CHECK(motion::read_stick<Real>(0.0F, length).vector.forward.value < 1 + 1e-6F);
    }
}

} // namespace stick_test
