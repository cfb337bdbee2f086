#include <footwork/collision/clip.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <vector>

namespace clip_test {

using namespace footwork;

Vec3 clip(Vec3 velocity, const std::vector<Vec3>& normals) {
    return clip_velocity(velocity, normals.data(), normals.size());
}

TEST_CASE("clip: speed 10 at 10 degrees to a wall leaves 9.848078 along it") {
    const Vec3 clipped = clip_velocity({9.848078F, 1.736482F, 0}, {0, -1, 0});
    CHECK(length(clipped - Vec3{9.848078F, 0, 0}) < 1e-5F);
}

TEST_CASE("clip: a velocity that leaves the surface is kept") {
    CHECK(clip_velocity({1, 2, 3}, {0, 0, 1}) == Vec3{1, 2, 3});
}

TEST_CASE("clip: a corner stops a body and lets it fall, in either order") {
    const Vec3 left{-0.5F, 0.866025F, 0};
    const Vec3 right{-0.5F, -0.866025F, 0};
    for (const std::vector<Vec3>& corner : {std::vector{left, right}, std::vector{right, left}}) {
        CHECK(clip({5, 0, 0}, corner) == Vec3{});
        CHECK(length(clip({5, 0, -2}, corner) - Vec3{0, 0, -2}) < 1e-6F);
    }
    CHECK(clip({5, 0, -2}, {left, {0, 0, 1}, right}) == Vec3{});
}

TEST_CASE("clip: a wall that the slide leaves does not hold it") {
    // The velocity goes into both, but sliding along the first already clears the second.
    CHECK(length(clip({1, -4, 0}, {{0.6F, 0.8F, 0}, {0, 1, 0}}) - Vec3{1, 0, 0}) < 1e-5F);
}

TEST_CASE("clip: repeated and opposite planes leave the slide along them") {
    const Vec3 normal{0.36F, 0.48F, 0.8F};
    const Vec3 velocity{3, -7, -2};
    const Vec3 along = velocity - normal * dot(velocity, normal);
    CHECK(length(clip(velocity, {normal, normal, normal * 3}) - along) < 1e-5F);
    CHECK(length(clip(velocity, {normal, -normal}) - along) < 1e-5F);
}

TEST_CASE("clip: bad normals are skipped and bad velocities count as zero") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const float infinity = std::numeric_limits<float>::infinity();
    CHECK(clip({1, 2, -3}, {{}, {0, 0, 1e-40F}, {nan, 0, 1}, {0, -infinity, 0}}) == Vec3{1, 2, -3});
    CHECK(clip({1, 2, -3}, {{0, 0, 1e-20F}}) == Vec3{1, 2, 0});
    CHECK(clip({1, 2, -3}, {{0, 0, 1e20F}}) == Vec3{1, 2, 0});
    CHECK(clip({nan, 2, -infinity}, {{0, 0, 1}}) == Vec3{0, 2, 0});
    CHECK(clip_velocity({1, 2, 3}, nullptr, 4) == Vec3{1, 2, 3});
}

/// The projection onto the planes' cone by another road: Hildreth's method, in doubles.
Vec3 project_by_iteration(Vec3 velocity, const std::vector<Vec3>& normals) {
    Position x = Position{} + velocity;
    std::vector<double> pushes(normals.size());
    for (double change = 1; change > 1e-11;) {
        change = 0;
        for (std::size_t i = 0; i < normals.size(); ++i) {
            const Position n = Position{} + normals[i];
            const double into = -(x.x * n.x + x.y * n.y + x.z * n.z) / (n.x * n.x + n.y * n.y + n.z * n.z);
            const double push = std::max(into, -pushes[i]);
            pushes[i] += push;
            x = {x.x + n.x * push, x.y + n.y * push, x.z + n.z * push};
            change += std::abs(push);
        }
    }
    return x - Position{};
}

TEST_CASE("clip: any planes in any order give the nearest allowed velocity") {
    std::mt19937 random{4};
    const auto number = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    for (std::size_t round = 0; round < 1000; ++round) {
        const Vec3 velocity = Vec3{number(), number(), number()} * 10;
        std::vector<Vec3> normals(1 + round % 6);
        std::generate(normals.begin(), normals.end(), [&] { return Vec3{number(), number(), number()}; });
        const Vec3 expected = project_by_iteration(velocity, normals);
        for (int order = 0; order < 4; ++order) {
            std::shuffle(normals.begin(), normals.end(), random);
            REQUIRE(length(clip(velocity, normals) - expected) < 1e-4F * length(velocity));
        }
    }
}

} // namespace clip_test
