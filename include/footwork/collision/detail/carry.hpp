// Going with the ground. The host has moved its world before the step, so the body is carried first, for the
// whole step, and then makes its own moves as if nothing moved.
#pragma once

#include <footwork/collision/detail/overlap.hpp>
#include <footwork/collision/detail/ride.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::collision {

/// Whether the body began the step in front of the face that a sweep from `from` found. The world has moved
/// since, so a sweep can also meet the back of a wall that has been following the body all along.
inline bool began_in_front(const Body& body, const Cast& found, LocalVec3 from, Real seconds) noexcept {
    const Real gap = found.gap - dot(found.normal, from + found.travel);
    return gap + dot(found.normal, found.surface.velocity) * seconds > -body.skin;
}

/// A look back misses a face that has one side. So the way to `place` is also looked along, at points too
/// close together for the body's middle to pass a face between them.
inline bool crosses_still_face(Body& body, LocalVec3 place) {
    constexpr float most_looks = 12;
    const LocalVec3 way = place - body.offset;
    const Real part = greater(half_width(body) * 0.5F / magnitude(way), 1.0F / most_looks);
    for (Real share = part; share < 1.0F; share = share + part) {
        const Cast found = look_at(body, body.offset + way * share, way);
        if (found.inside && stands_still(found) && dot(found.normal, way) < magnitude(way) * -0.1F) {
            return true;
        }
    }
    return false;
}

/// Whether a body that is set down at `place` has gone through something that does not keep up with `way`,
/// the whole of the ride.
inline bool passed_through(Body& body, LocalVec3 place, LocalVec3 way, Real seconds) {
    if (magnitude(place - body.offset) <= half_width(body) * 0.5F) {
        return false;
    }
    if (crosses_still_face(body, place)) {
        return true;
    }
    const Cast back = cast(body, place, body.offset - place);
    const bool left_behind = dot(back.normal, way - back.surface.velocity * seconds) > body.skin;
    // A body that was caught began behind the face of what held it.
    const bool held_it = body.was_caught && !stops_ride(body, back);
    return back.blocked && left_behind && !held_it && !began_in_front(body, back, place, seconds);
}

/// Moves the body to `place`, over a way that its carrier's own floor or wall hides from a sweep. It looks
/// back along the way from the other end instead, and returns false if it had to stop short.
inline bool hop(Body& body, LocalVec3 place, LocalVec3 way, Real seconds) {
    int halvings = 0;
    for (; halvings < 3 && passed_through(body, place, way, seconds); ++halvings) {
        place = (body.offset + place) * 0.5F;
    }
    body.offset = place;
    return halvings == 0;
}

/// Whether the first thing on a flight's way stands still. The flight is then best played in the still world,
/// along its true line.
inline bool meets_still_world(Body& body, LocalVec3 way) {
    const Cast found = cast(body, {}, way);
    return found.blocked && !found.inside && stands_still(found);
}

/// Moves a body that has just been placed by `way`, through whatever moves with it, and as far as anything
/// else allows. Returns the part that it did not make, which has to be slid.
inline LocalVec3 carry(Body& body, LocalVec3 way, Real seconds) {
    constexpr int most_legs = 3;
    bool checked = false;
    for (int leg = 1; leg <= most_legs; ++leg) {
        const LocalVec3 rest = way - body.offset;
        const Cast ahead = cast(body, body.offset, rest);
        const bool closes =
            dot(ahead.normal, way - ahead.surface.velocity * seconds) < body.skin * -least_travel;
        if (!ahead.blocked ||
            (!ahead.inside && closes && began_in_front(body, ahead, body.offset, seconds))) {
            body.offset = ahead.blocked ? body.offset + ahead.travel : way;
            checked = (leg == 1 && !body.was_caught) || magnitude(ahead.travel) > 0.0F;
            break;
        }
        // Out of ground that has come up under the body, the rest of the way is in sight.
        const Real raised = dot(ahead.normal, rest);
        const bool rises =
            leg < most_legs && ahead.inside && is_walkable(body, ahead.normal) && raised > 0.0F;
        if (!hop(body, rises ? body.offset + ahead.normal * greater(raised, body.skin - ahead.gap) : way, way,
                 seconds) ||
            !rises) {
            break;
        }
    }
    const LocalVec3 unmade = way - body.offset;
    if (!checked) {
        get_clear(body, way);
    }
    // The carrier then goes on through the body, rather than take it through something else.
    if (body.touches.caught && body.pinch.stops_ride) {
        body.pinch.faces.count = magnitude(body.offset) > 0.0F ? 0 : body.pinch.faces.count;
        body.offset = body.carrier = {};
    }
    return unmade;
}

} // namespace detail::collision
} // namespace FOOTWORK_ISA
} // namespace footwork
