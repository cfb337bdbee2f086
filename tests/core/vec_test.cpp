#include "support/frames.hpp"

#include <footwork/core/vec.hpp>

#include <type_traits>

namespace vec_test {

using namespace footwork;
using namespace support;

TEST_CASE("vectors: equality is exact and looks at every component") {
    static_assert(std::is_trivially_copyable_v<Vec3> && sizeof(Vec3) == 12 && sizeof(Position) == 24);
    CHECK(Vec2{} == Vec2{-0.0F, 0});
    CHECK(Vec3{} == Vec3{0, -0.0F, 0});
    CHECK(Position{} == Position{0, 0, -0.0});
    CHECK(Vec3{not_a_number, 0, 0} == Vec3{not_a_number, 0, 0});
    for (const Vec3 v : {Vec3{1e-30F, 0, 0}, Vec3{0, 1e-30F, 0}, Vec3{0, 0, 1e-30F}}) {
        CHECK(v != Vec3{});
        CHECK(v != -v);
        CHECK(Position{} + v != Position{});
        CHECK((Vec2{v.x, v.y} != Vec2{}) == (v.z == 0));
    }
}

TEST_CASE("vectors: arithmetic") {
    const Vec3 a{2, 3, 6};
    const Vec3 b{5, -7, 11};
    CHECK(a + b == Vec3{7, -4, 17});
    CHECK(a - b == Vec3{-3, 10, -5});
    CHECK(-a == Vec3{-2, -3, -6});
    CHECK(a * 2 == Vec3{4, 6, 12});
    CHECK(2 * a == Vec3{4, 6, 12});
    CHECK(dot(a, b) == 55);
    CHECK(length(a) == 7);

    Vec3 v = a;
    v += b;
    CHECK(v == Vec3{7, -4, 17});
    v -= a;
    v *= -2;
    CHECK(v == Vec3{-10, 14, -22});
}

TEST_CASE("vectors: a position keeps a small offset far from the origin") {
    const Position start{1e9, -2e9, 3e9};
    const Vec3 offset{0x1p-10F, 0x1p-11F, -0x1p-12F};
    CHECK(start + offset == Position{1e9 + 0x1p-10, -2e9 + 0x1p-11, 3e9 - 0x1p-12});
    CHECK((start + offset) - start == offset);
    CHECK((start - offset) - start == -offset);

    Position moved = start;
    moved += offset * 3;
    moved -= offset;
    CHECK(moved - start == offset * 2);
}

TEST_CASE("vectors: a position is in reach if every coordinate is under 2^100") {
    CHECK(detail::is_in_reach({-0x1p99, 0x1p99, 0x1p99}));
    for (const Position& far_off :
         {Position{-0x1p100, 0, 0}, Position{0, 0x1p100, 0}, Position{0, 0, wide(not_a_number)}}) {
        CHECK_FALSE(detail::is_in_reach(far_off));
    }
}

TEST_CASE("vectors: one bad component makes a vector not finite, and tidying drops only that one") {
    for (float Vec3::*component : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        Vec3 bad{1, 2, 3};
        Vec3 tidied = bad;
        bad.*component = infinite;
        tidied.*component = 0;
        CHECK_FALSE(detail::is_finite(bad));
        CHECK_FALSE(detail::is_finite(Position{} + bad));
        CHECK(detail::is_finite(Position{} + tidied));
        CHECK(detail::tidy(bad) == tidied);
    }
}

} // namespace vec_test
