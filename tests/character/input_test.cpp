#include "support/near.hpp"

#include <footwork/character/input.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <type_traits>

namespace input_test {

using namespace footwork;
using namespace support;

static_assert(sizeof(Input) <= 32 && std::is_trivially_copyable_v<Input>);

TEST_CASE("input: the default asks for nothing, in the view's frame") {
    CHECK(Input{} == Input{{0, 0}, Angle{}, false, false, false, MoveMode::view, Angle{}, 0, 0});
    CHECK(Input{{-0.0F, -0.0F}, {}, false, false, false, MoveMode::view, {}, -0.0F, -0.0F} == Input{});
}

TEST_CASE("input: a change in any byte makes it unequal, so it has no padding") {
    for (std::size_t i = 0; i < sizeof(Input); ++i) {
        CAPTURE(i);
        Input changed{};
        reinterpret_cast<unsigned char*>(&changed)[i] ^= 1U;
        const Input copy = changed;
        CHECK(changed != Input{});
        CHECK_FALSE(Input{} == changed);
        CHECK(changed == copy);
    }
}

} // namespace input_test
