#include <footwork/self_check.hpp>

#include <doctest/doctest.h>

#include <cfenv>

namespace self_check_test {

using namespace footwork;

TEST_CASE("self_check passes") {
    INFO("the hash is now ", detail::self_check_hash());
    CHECK(self_check());
}

TEST_CASE("self_check fails while the host has changed the rounding mode") {
    // Called through a pointer that the optimiser cannot follow, so the call stays between the two changes.
    bool (*const volatile run)() = self_check;
    REQUIRE(std::fesetround(FE_TOWARDZERO) == 0);
    const bool passed = run();
    std::fesetround(FE_TONEAREST);
    CHECK_FALSE(passed);
}

} // namespace self_check_test
