// Every Axes, and vectors written as (forward, right, up) so that one test serves them all.
#pragma once

#include "support/near.hpp"

#include <footwork/core/axes.hpp>

#include <cmath>
#include <limits>
#include <ostream>

namespace support {

inline constexpr double half_turn_radians = 3.14159265358979323846;
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinite = std::numeric_limits<float>::infinity();
inline constexpr float largest_float = std::numeric_limits<float>::max();

constexpr footwork::Duration seconds(double count) {
    return footwork::Duration::from_seconds(count);
}

constexpr footwork::Angle degrees(double count) {
    return footwork::Angle::from_degrees(count);
}

constexpr double wide(float x) {
    return static_cast<double>(x);
}

struct Frame {
    const char* name;
    footwork::Axes axes;

    [[nodiscard]] footwork::Vec3 operator()(double forward, double right, double up = 0) const {
        const auto part = [&](float footwork::Vec3::*c) {
            return static_cast<float>(forward * wide(axes.forward.*c) + right * wide(axes.right.*c) +
                                      up * wide(axes.up.*c));
        };
        return {part(&footwork::Vec3::x), part(&footwork::Vec3::y), part(&footwork::Vec3::z)};
    }

    /// The ground vector that points `rightward` degrees to the right of forward.
    [[nodiscard]] footwork::Vec3 heading(double rightward, double size = 1) const {
        const double radians = rightward * half_turn_radians / 180;
        return (*this)(size * std::cos(radians), size * std::sin(radians));
    }

    /// The yaw that looks that way.
    [[nodiscard]] footwork::Angle yaw(double rightward) const {
        return degrees(axes.yaw_turns == footwork::YawTurns::right ? rightward : -rightward);
    }
};

inline std::ostream& operator<<(std::ostream& out, const Frame& frame) {
    return out << frame.name;
}

/// The presets in which a character moves over a plane, and a host's own: right-handed, yet with a yaw that
/// turns right. Their vectors lie along the coordinate axes, so converting is exact.
inline constexpr Frame frames[] = {
    {"unreal", footwork::axes::unreal},
    {"unity", footwork::axes::unity},
    {"godot", footwork::axes::godot},
    {"quake", footwork::axes::quake},
    {"top_down", footwork::axes::top_down},
    {"compass", {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, footwork::YawTurns::right}},
};

inline constexpr Frame side_frame{"side_view", footwork::axes::side_view};

/// None of its vectors lies along a coordinate axis, as on the side of a planet.
inline constexpr Frame tilted_frame{"tilted",
                                    {{2.0F / 3, 2.0F / 3, 1.0F / 3},
                                     {-2.0F / 3, 1.0F / 3, 2.0F / 3},
                                     {1.0F / 3, -2.0F / 3, 2.0F / 3},
                                     footwork::YawTurns::left}};

/// Runs `check` in each of `frames`, and names the frame when a check fails.
template <class Check>
void in_each_frame(const Check& check) {
    for (const Frame& frame : frames) {
        CAPTURE(frame);
        check(frame);
    }
}

/// The same, and in the side view and the tilted frame too: for blocks that treat them like the rest.
template <class Check>
void in_every_frame(const Check& check) {
    in_each_frame(check);
    for (const Frame& frame : {side_frame, tilted_frame}) {
        CAPTURE(frame);
        check(frame);
    }
}

} // namespace support
