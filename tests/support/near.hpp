// Comparing with a stated tolerance, and printing the library's types when a check fails:
//
//     CHECK(motion.velocity == within(1e-5, Vec3{4, 3, 0}));  // the distance between the two
//     CHECK(speed == within_share(1e-4, 9.932621));           // as a share of the expected size
//     CHECK(yaw == within(1e-4, Angle::from_degrees(56)));    // in degrees, the short way round
//
// NaN is never near anything.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/core/turn_rate.hpp>
#include <footwork/core/vec.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdio>

namespace support {

/// Any number or vector, in doubles.
struct Measure {
    double x = 0;
    double y = 0;
    double z = 0;
    int parts = 1;
    bool is_angle = false;

    Measure(double number) : x(number) {}
    Measure(float number) : x(static_cast<double>(number)) {}
    Measure(int number) : x(number) {}
    Measure(footwork::Vec2 v) : x(static_cast<double>(v.x)), y(static_cast<double>(v.y)), parts(2) {}
    Measure(footwork::Vec3 v) : Measure(footwork::Position{} + v) {}
    Measure(const footwork::Position& p) : x(p.x), y(p.y), z(p.z), parts(3) {}
    Measure(footwork::Angle angle) : x(angle.degrees()), is_angle(true) {}
    Measure(footwork::Duration duration) : x(duration.seconds()) {}
};

inline double distance_between(const Measure& a, const Measure& b) {
    const double x = a.is_angle || b.is_angle ? std::remainder(a.x - b.x, 360) : a.x - b.x;
    return std::sqrt(x * x + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

struct Near {
    Measure expected;
    double tolerance;
};

inline Near within(double tolerance, const Measure& expected) {
    return {expected, tolerance};
}

inline Near within_share(double share, const Measure& expected) {
    return {expected, share * distance_between(expected, 0)};
}

inline bool operator==(const Measure& actual, const Near& wanted) {
    return actual.parts == wanted.expected.parts &&
           distance_between(actual, wanted.expected) <= wanted.tolerance;
}

inline bool operator!=(const Measure& actual, const Near& wanted) {
    return !(actual == wanted);
}

inline doctest::String describe(const Measure& m, const char* unit = "") {
    const int digits = 12;
    char text[128] = {};
    if (m.parts == 3) {
        std::snprintf(text, sizeof text, "(%.*g, %.*g, %.*g)", digits, m.x, digits, m.y, digits, m.z);
    } else if (m.parts == 2) {
        std::snprintf(text, sizeof text, "(%.*g, %.*g)", digits, m.x, digits, m.y);
    } else {
        std::snprintf(text, sizeof text, "%.*g%s", digits, m.x, m.is_angle ? " degrees" : unit);
    }
    return text;
}

// doctest finds these by argument-dependent lookup, and fixes their name.
// NOLINTBEGIN(readability-identifier-naming)
inline doctest::String toString(const Near& wanted) {
    return describe(wanted.expected) + " within " + describe(wanted.tolerance);
}

} // namespace support

namespace footwork {

// clang-format off
inline doctest::String toString(const Vec2& v) { return support::describe(v); }
inline doctest::String toString(const Vec3& v) { return support::describe(v); }
inline doctest::String toString(const Position& p) { return support::describe(p); }
inline doctest::String toString(const Angle& angle) { return support::describe(angle); }
inline doctest::String toString(const Duration& duration) { return support::describe(duration, " s"); }
inline doctest::String toString(const TurnRate& rate) { return support::describe(rate.degrees_per_second(), " degrees/s"); }
// clang-format on
// NOLINTEND(readability-identifier-naming)

} // namespace footwork
