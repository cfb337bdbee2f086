#include <footwork/detail/real.hpp>

#include <doctest/doctest.h>

#include <string>
#include <type_traits>

#define PLATFORM_TEST_QUOTE(name) #name
#define PLATFORM_TEST_NAME(macro) PLATFORM_TEST_QUOTE(macro)

namespace platform_test {

TEST_CASE("platform: functions live in a namespace named after the instruction set") {
    static_assert(std::is_same_v<footwork::detail::Real, footwork::FOOTWORK_ISA::detail::Real>);
    const std::string name = PLATFORM_TEST_NAME(FOOTWORK_ISA);
    CHECK(name.rfind("isa_", 0) == 0);
#if defined(__AVX__)
    CHECK(name.find("avx") != std::string::npos);
#else
    CHECK(name.find("avx") == std::string::npos);
#endif
}

TEST_CASE("platform: hiding a number from the optimiser keeps its value") {
    float single = 0.1F;
    double twice = 0.1;
    FOOTWORK_HIDE(single);
    FOOTWORK_HIDE(twice);
    CHECK(single == 0.1F);
    CHECK(twice == 0.1);
}

} // namespace platform_test
