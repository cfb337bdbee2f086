// Finding the ground under a body, and setting the body down on it.
#pragma once

#include <footwork/collision/ledge.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

inline constexpr int max_descents = 5;
inline constexpr int sweeps_to_settle = max_descents + sweeps_to_find_stair + 1;

/// Lowers the body by up to `reach`, sliding down whatever is too steep, until something holds it.
/// Gives that thing, or leaves the body where it was and gives a cast that is not blocked.
inline Cast descend(Body& body, Real reach) {
    Space start = body.offset;
    Planes steep{};
    bool seen_steep = false;
    for (int i = 0; i < max_descents; ++i) {
        const Cast found = advance(body, nearest_allowed(start - straight_up(reach), steep));
        if (!found.blocked) {
            break;
        }
        if (found.inside) {
            start = body.offset;
        }
        // A body just pushed out of the ground looks once more, in case it is inside something else too.
        if (is_walkable(body, found.normal)) {
            if (found.inside && i == 0) {
                continue;
            }
            return found;
        }
        if (!seen_steep && found.normal.up > 0.0F) {
            seen_steep = true;
            if (is_stair_edge(body, found.normal)) {
                return found;
            }
        }
        steep.add(limit_at(body, found));
        if (planes_hold(steep, -1.0F, body.slope.sine)) {
            return found;
        }
    }
    body.offset = start;
    return {};
}

/// Sets the body down a skin above the ground, if there is any above the height `lowest`. Ground that slopes
/// may lie lower, by as much as it falls away over the distance `run`.
inline void settle(Body& body, Real lowest, Real run, Touches& touches) {
    const Space start = body.offset;
    const Real steepest = body.slope.sine / body.slope.cosine;
    const Cast ground = descend(body, greater(start.up - lowest, body.skin) + run * steepest);
    touches.grounded = false;
    if (!ground.blocked) {
        return;
    }
    const Real tangent = lesser(ratio(magnitude(flat(ground.normal)), ground.normal.up), steepest);
    if (body.offset.up < lesser(lowest - run * tangent, start.up)) {
        body.offset = start;
        return;
    }
    touches.grounded = true;
    touches.ground_velocity = ground.surface_velocity;

    // A slope too gentle for the move's sweep to meet has eaten into the skin.
    if (is_walkable(body, ground.normal) && ground.gap < body.skin * 0.875F) {
        advance(body, body.offset + straight_up((body.skin - ground.gap) / ground.normal.up));
    }
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
