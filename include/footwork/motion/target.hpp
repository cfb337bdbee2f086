// Going to a point and stopping exactly on it.
#pragma once

#include <footwork/motion/detail/way.hpp>
#include <footwork/motion/integrate.hpp>

namespace footwork {

struct TargetConfig {
    /// Whether inputs may ask for a target or a path. A path turns corners at full speed, so a competitive
    /// game without click-to-move should not let clients ask for one. Off, they count as a stick.
    bool enabled = true;
    /// After arriving, a character stays put while its target is this close, in units. Too small fidgets
    /// after rounding; too large ignores short clicks.
    float tolerance = 0.001F;
    /// `follow_path` heads for the next waypoint once it is this close to one, in units. The last is always
    /// reached. Too small queues a crowd at each corner; too large cuts corners into walls.
    float waypoint_radius = 0;
    /// How far beyond its stopping distance `follow_path` measures the path, in units, or 0 for all of it.
    /// Any length makes a long path as cheap as a short one. Too short holds back a mode that walks faster.
    float look_ahead = 0;
};

/// How briskly to go. A rate of 0 means at once.
struct Pace {
    float speed = 6;        ///< In units/s.
    float acceleration = 0; ///< In units/s^2.
    float deceleration = 0; ///< In units/s^2.
};

struct SeekResult {
    Motion motion{};
    /// The motion ends on the target, at rest.
    bool arrived = false;
};

inline namespace FOOTWORK_ISA {
namespace detail::motion {

inline PaceOf<Real> checked(const Pace& pace) noexcept {
    return {non_negative(pace.speed), non_negative(pace.acceleration), non_negative(pace.deceleration)};
}

} // namespace detail::motion

/// Moves along the ground toward a target that is `offset` away, and stops exactly on it. A straight run is
/// the same at any tick rate; one that starts across the line to the target is not. `tolerance` is how far a
/// sideways slide may end from the target and still have arrived.
[[nodiscard]] inline SeekResult seek(const Pace& pace, Vec3 velocity, Vec3 offset, Duration dt,
                                     const Axes& axes, float tolerance = TargetConfig{}.tolerance) noexcept {
    using namespace detail;
    motion::Seek<Real> sought{};
    const Motion moved =
        motion::run_ground_law(axes, velocity, offset, dt, [&](auto from, auto way, Real seconds) {
            sought = motion::seek_way<Real>(motion::checked(pace), from, motion::way_to(confine(axes, way)),
                                            non_negative(tolerance), seconds);
            return sought.moved;
        });
    return {moved, sought.arrived};
}

} // namespace FOOTWORK_ISA
} // namespace footwork
