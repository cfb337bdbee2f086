// Ledges and stairs. A round foot meets an edge with a steep normal, just as it meets a cliff. What tells
// them apart is a little further in: an edge turns walkable there, and a cliff stays steep.
#pragma once

#include <footwork/collision/body.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// How high above its lowest point the round foot touches a surface with this normal.
inline Real contact_height(const Body& body, Space normal) noexcept {
    return (body.foot_radius + body.skin) * (1.0F - normal.up);
}

/// Looks down from `rise` above the body, just past the edge that it touches. Gives the height of the
/// walkable top above the body's feet, or -1 if there is none.
inline Real top_beyond(Body& body, Space normal, Real rise) {
    // Far enough in for the edge to be well under the slope limit, yet short of the next stair.
    const Real steepness = greater(magnitude(flat(normal)) - body.slope.sine * 0.75F, 0.0F);
    const Real inward = body.foot_radius * steepness + body.skin * 3.0F;
    const Cast top = cast(body, body.offset + lift(unit(flat(normal)) * -inward, rise), straight_up(-rise));
    if (!top.blocked || top.inside || !is_walkable(body, top.normal)) {
        return -1.0F;
    }
    return rise + top.travel.up + (body.skin - top.gap) + contact_height(body, top.normal);
}

inline constexpr int sweeps_to_step_up = 3;

/// Lifts the body to the top of the ledge that blocks it, if that is low enough and there is headroom.
inline bool step_up(Body& body, Space normal) {
    if (body.step_height <= 0.0F || normal.up < -0.1F) {
        return false;
    }
    const Real highest = body.step_height + body.skin * 0.5F;
    const Real rise = cast(body, body.offset, straight_up(highest)).travel.up;
    const Real top = top_beyond(body, normal, rise);
    if (top < body.skin) {
        return false;
    }

    // Measure from the ground and not from the body, which this move may have lifted already.
    const Cast below = cast(body, body.offset, straight_up(-highest));
    const Real ground =
        below.travel.up + (is_walkable(body, below.normal) ? contact_height(body, below.normal) : Real{});
    if (top - ground > highest) {
        return false;
    }
    body.offset.up = body.offset.up + lesser(top, rise);
    return true;
}

inline constexpr int sweeps_to_find_stair = 2;

/// Whether the steep thing under the body is the edge of a stair, with a top beyond it and more ground not
/// far below. Any other edge is slid off.
inline bool is_stair_edge(Body& body, Space normal) {
    const Real margin = body.skin * 2.0F;
    const Real top = top_beyond(body, normal, contact_height(body, normal) + margin);
    const Real tallest = greater(body.step_height, body.snap_distance) + margin;
    if (top < 0.0F || top > tallest) {
        return false;
    }
    const Real outward = body.foot_radius * (1.0F - magnitude(flat(normal))) + margin;
    return cast(body, body.offset + lift(unit(flat(normal)) * outward, 0.0F), straight_up(top - tallest))
        .blocked;
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
