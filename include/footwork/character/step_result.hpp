// What a step returns: the new state, and what happened on the way.
#pragma once

#include <footwork/character/events.hpp>
#include <footwork/character/state.hpp>
#include <footwork/core/angle.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/core/vec.hpp>

#include <cstdint>

namespace footwork {

/// All is in the host's axes and units. What was not touched is zero.
struct Contact {
    /// At the end of the step.
    bool grounded = false;
    /// Of the ground that it is on, or landed on in this step and has left again. It is the ground as it is
    /// walked on: on a stair's edge that is up, and in a gully it follows the crease.
    Vec3 ground_normal{};
    /// Of the wall or steep slope that was met hardest. It points out of the wall.
    Vec3 wall_normal{};
    /// The `Hit::surface` of each.
    std::uint32_t ground_surface = 0;
    std::uint32_t wall_surface = 0;
    /// Through the world at the step's end, with climbing, sliding and being pushed.
    Vec3 velocity{};
    /// How fast the character came down toward the ground, at the instant of landing.
    float landing_speed = 0;
    /// How much room it lacks while it is caught between surfaces. It then stays put, and the game decides
    /// what that costs.
    float squeeze = 0;
    /// The velocity that walls took from it, which points into them. Bounce by it, or push what was hit.
    Vec3 wall_impact{};
    /// How far the ground turned it, signed as a yaw is. Add it to a camera that should turn with the ground.
    Angle ground_turn{};
    /// Only a mode sees this set: in a step in two calls, for a segment that ends before the host has moved
    /// the body. Nothing was touched, and the footing is what it was, so keep what you knew of the surfaces.
    bool assumed = false;
    /// How far it went up (positive) or down over kerbs and stairs, rather than along a slope. Hold a camera
    /// back by this much and let it catch up, and stairs look smooth.
    float stepped = 0;
    /// How the wall of `wall_normal` goes through the world.
    Vec3 wall_velocity{};
};

struct StepResult {
    State state{};
    /// The new position minus the old.
    Vec3 displacement{};
    Events events{};
    Contact contact{};
};

/// A step that waits for the host to move the body.
struct PendingStep {
    /// How far to move the body. Divide it by dt if the host wants a velocity.
    Vec3 displacement{};

    // The rest is for `finish_step`.
    StepResult unhindered{};
    Position start{};
    Duration dt{};

    /// How the character set out.
    struct AtStart {
        Vec2 knockback{};
        float vertical_speed = 0;
        bool wishes = false;
        /// In the air, and driven by a mode against what holds it.
        bool held = false;
    };
    AtStart at_start{};
};

} // namespace footwork
