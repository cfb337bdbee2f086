// The search for a way out of an overlap. A sweep from inside reports only the deepest overlap, so the way is
// felt for, in parts too short to cross what that hides.
#pragma once

#include <footwork/collision/detail/body.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::collision {

/// How deep the body can be in a face before its middle is behind it. From there, the nearest way out is on
/// the far side, and a one-sided face is not seen at all.
inline Real safe_depth(const Body& body) noexcept {
    return (has_round_foot(body) ? body.foot_radius : half_width(body) * 0.5F) - body.skin * 0.5F;
}

/// Out of an overlap this deep, whatever it hides comes to light before the body is too deep in that.
inline Real deepest_safe(const Body& body) noexcept {
    return (safe_depth(body) + body.skin * 0.75F) * 2.0F;
}

/// What the body overlaps at `place`. It looks along `way`, as some hosts see only the faces that oppose it.
inline Cast look_at(Body& body, LocalVec3 place, LocalVec3 way) {
    return cast(body, place, way * safe_divide(body.skin * least_gap, magnitude(way)));
}

/// How far a surface has moved in this step, as the body sees it.
inline LocalVec3 move_of(const Body& body, const Cast& found) noexcept {
    return sanitise((found.surface.velocity - body.carrier) * body.seconds);
}

inline bool stands_still(const Cast& found) noexcept {
    return magnitude(found.surface.velocity) <= 0.0F;
}

inline bool closes_in(const Body& body, const Cast& found) noexcept {
    return dot(found.normal, move_of(body, found)) > 0.0F;
}

inline bool recedes(const Body& body, const Cast& found) noexcept {
    return dot(found.normal, move_of(body, found)) < 0.0F;
}

/// Whether a face is the back or a side of a moving solid, and so is not what ran into the body.
inline bool trails(const Body& body, const Cast& found) noexcept {
    const LocalVec3 move = move_of(body, found);
    return dot(found.normal, move) < magnitude(move) * 0.5F;
}

/// A body that was caught is not let out behind a solid that is passing through it, nor out of one so deep
/// that it could hide a wall.
inline bool must_stay(const Body& body, const Cast& found) noexcept {
    return body.was_caught && -found.gap > (recedes(body, found) ? body.skin : safe_depth(body) * 2.0F);
}

/// Whether a body that is caught against this surface is left behind by its carrier. It is by one that stands
/// still, and by a deep one that is no part of the same vehicle, because that could hide a still one. A
/// press is a part if it stays over the body, however fast it comes down.
inline bool stops_ride(const Body& body, const Cast& found) noexcept {
    const LocalVec3 slip = found.surface.velocity - body.carrier;
    const bool stays_over =
        found.normal.up < -0.9F && magnitude(ground_part(slip)) * 4.0F < magnitude(body.carrier);
    const bool foreign = magnitude(slip) * 2.0F > magnitude(found.surface.velocity) && !stays_over;
    return stands_still(found) || (foreign && -found.gap > half_width(body) * 0.5F);
}

/// A surface that has run into the body is one that it has met.
inline void note_overlap(Body& body, const Cast& found) noexcept {
    body.pinch.carried_in = body.pinch.carried_in || (closes_in(body, found) && stands_still(found));
    body.pinch.stops_ride = body.pinch.stops_ride || stops_ride(body, found);
    if (closes_in(body, found) && !is_walkable(body, found.normal)) {
        add_obstacle(body.touches, found.normal, found.surface);
    }
}

/// The search for a way out.
struct Escape {
    /// The depth that it began with.
    Real depth{};
    /// How far the solid has moved, if the body `was_run_over` by it.
    LocalVec3 overrun{};
    Planes faces{};
    /// Where it has looked last, from where the body is.
    LocalVec3 push{};
    bool straight_out = true;
};

/// The place in `faces` of one that is turned almost as `normal` is, or their count.
inline std::size_t find_face(const Planes& faces, LocalVec3 normal) noexcept {
    std::size_t i = 0;
    while (i < faces.count && dot(faces[i].normal, normal) < 0.8F) {
        ++i;
    }
    return i;
}

/// Only ground with nothing else in the way gets its whole skin at once.
inline Real gap_after_push(const Body& body, const Escape& escape, const Cast& found) noexcept {
    const bool has_room = is_walkable(body, found.normal) && escape.straight_out && !body.was_caught;
    return has_room ? body.skin : body.skin * least_gap;
}

/// The plane beyond which a push is clear of what was found at the end of the present one.
inline Plane way_out_of(const Body& body, const Escape& escape, const Cast& found) noexcept {
    // Out of ground the way is straight up, or standing on a slope would creep downhill.
    LocalVec3 way = is_walkable(body, found.normal) && escape.straight_out ? straight_up(1.0F) : found.normal;
    const Real overrun = magnitude(escape.overrun);
    if (magnitude(move_of(body, found) - escape.overrun) < overrun * 0.25F) {
        way = escape.overrun * (1.0F / overrun);
        if (trails(body, found)) {
            return {way, overrun};
        }
    }
    const Real rest = gap_after_push(body, escape, found) - found.gap;
    return {way, dot(way, escape.push) + rest / dot(way, found.normal)};
}

/// Whether a push straight out has carried the body past the middle of something else. That shows as a face
/// which the body began deeper behind than the deepest overlap that it began with.
inline bool has_crossed(const Body& body, const Escape& escape, const Cast& found) noexcept {
    const Real pushed = dot(found.normal, escape.push);
    return escape.straight_out && pushed > safe_depth(body) &&
           pushed - found.gap > escape.depth + body.skin * 2.0F;
}

/// Learns of one more face, and lengthens the push by one part. Returns false if the faces leave no way out.
inline bool push_further(const Body& body, Escape& escape, const Cast& found) noexcept {
    const Plane face = way_out_of(body, escape, found);
    const std::size_t known = find_face(escape.faces, face.normal);
    const bool is_new = known == escape.faces.count;
    if (!is_new) {
        escape.faces.items[known] = face; // a curved solid, seen from further along
    } else {
        escape.faces.add(face);
        escape.straight_out = magnitude(escape.push) <= 0.0F;
    }
    // Faces that are almost opposite open up only far away, or by the error in their normals.
    const LocalVec3 clear = nearest_allowed({}, escape.faces);
    if (!allows(escape.faces, clear, body.skin * least_travel) ||
        magnitude(clear) > escape.depth * 8.0F + body.skin * 3.0F) {
        return false;
    }
    if (is_new && -found.gap > safe_depth(body) * 0.5F) { // From so deep, it is quicker to begin again.
        escape.push = {};
    }
    // What an overlap hides is no deeper than itself, nor than the body has been pushed.
    const Real depth = -found.gap;
    const Real to_spare = safe_depth(body) - lesser(depth, magnitude(escape.push));
    // Out of a solid too big for that to help, the only way is to go on blindly.
    const bool blindly = escape.straight_out && !body.was_caught && escape.depth > deepest_safe(body);
    if (!blindly && to_spare < body.skin * -1.25F) {
        return false;
    }
    // A wall comes to light only just before the body's middle would pass it, so the parts are least there.
    const Real least = clamp(magnitude(to_spare + body.skin * 0.5F), body.skin * 0.125F, body.skin * 0.5F);
    const Real part = greater(greater(to_spare, only_if(blindly, depth - safe_depth(body))), least);
    const LocalVec3 before = escape.push;
    escape.push = before + (clear - before) * lesser(safe_divide(part, magnitude(clear - before)), 1.0F);
    // The body will go there in a straight line, which over more than its own width could cut a corner.
    const Real width = safe_depth(body) + (has_round_foot(body) ? body.foot_radius : half_width(body));
    const Real longest = greater(width + body.skin, escape.depth + body.skin * 3.0F);
    const Real length = magnitude(ground_part(escape.push));
    if (escape.straight_out || length <= longest) {
        return true;
    }
    escape.push = escape.push * (longest / length);
    return magnitude(escape.push - before) > body.skin * least_gap;
}

inline constexpr int most_parts = 20;

/// Pushes on from what was `found` until a part ends clear, and returns whether one did. If the faces close
/// every way, it notes them in the body's pinch.
inline bool find_way_out(Body& body, Escape& escape, Cast found) {
    const LocalVec3 first_normal = found.normal;
    for (int part = 0; part < most_parts && body.sweeps_left > 0; ++part) {
        note_overlap(body, found);
        if (must_stay(body, found) || has_crossed(body, escape, found)) {
            return false;
        }
        if (!push_further(body, escape, found)) {
            // Between two faces, the gap at one makes up for some of the depth in the other.
            const Real gap = clamp(found.gap - dot(found.normal, escape.push), Real{}, body.skin);
            body.pinch.faces = escape.faces;
            body.pinch.slack = first_normal * only_if(dot(found.normal, first_normal) < -0.99F, gap);
            return false;
        }
        found = look_at(body, body.offset + escape.push, escape.push);
        if (!found.inside) {
            return true;
        }
    }
    return false;
}

/// Whether what is `found` after a move aside can be the `first` solid, curving away. Only from deep in a
/// solid does so short a move turn its normal far.
inline bool curves_away(const Body& body, const Cast& first, const Cast& found, LocalVec3 move) noexcept {
    const Real alike = dot(found.normal, first.normal);
    return found.gap > first.gap + body.skin * least_gap && dot(found.normal, move) > 0.0F &&
           alike < 0.995F && (alike > 0.5F || -first.gap > safe_depth(body));
}

/// Not if it is deeper than a character is wide, or is passing through the body.
inline bool may_be_character(const Body& body, const Cast& first) noexcept {
    return -first.gap <= deepest_safe(body) && !(body.was_caught && recedes(body, first));
}

inline bool is_upright(const Cast& found) noexcept {
    return magnitude(found.normal.up) < ceiling_sine;
}

/// Out of a floor or a ceiling, any level way is as good as another.
inline GroundVec<Real> level_way_out(const Cast& found) noexcept {
    return is_upright(found) ? away_from(found.normal) : GroundVec<Real>{1.0F, 0.0F};
}

/// A face says nothing of how its solid curves away. So before it is taken to close a way, the body tries
/// each side, and goes on from there if the overlap is less, as it is in another character.
inline bool find_way_round(Body& body, Escape& escape, const Cast& first) {
    if (!may_be_character(body, first)) {
        return false;
    }
    GroundVec<Real> aside = level_way_out(first) * lesser(safe_depth(body), escape.depth * 2.0F);
    for (int side = 0; side < 4 && body.sweeps_left > 2 * most_parts; ++side) {
        aside = right_of(aside);
        Escape other{escape.depth, {}, {}, with_up(confine(body.axes, aside), 0.0F), false};
        if (magnitude(other.push) < body.skin) {
            continue;
        }
        const Cast found = look_at(body, body.offset + other.push, other.push);
        const bool curves = found.inside && curves_away(body, first, found, other.push);
        const bool is_beside = !is_upright(first) || side % 2 == 0;
        if (curves ? find_way_out(body, other, found) : !found.inside && is_beside) {
            escape = other;
            return true;
        }
    }
    return false;
}

/// Whether the solid that was found `first` is round, as another character is. It is felt to each side, from
/// so much deeper in it that no wall there can hide it.
inline bool is_round(Body& body, const Cast& first) {
    const LocalVec3 aside = with_up(confine(body.axes, right_of(level_way_out(first))), 0.0F);
    const auto curves_toward = [&](LocalVec3 side) {
        const LocalVec3 way = (side - first.normal * 1.25F) * (safe_depth(body) * 0.5F);
        const Cast found = look_at(body, body.offset + way, first.normal * -1.0F);
        return found.inside && magnitude(dot(found.normal, first.normal)) < 0.98F;
    };
    return curves_toward(aside) || curves_toward(aside * -1.0F);
}

} // namespace detail::collision
} // namespace FOOTWORK_ISA
} // namespace footwork
