// Getting a body out of what it overlaps, without ever taking it through something else.
#pragma once

#include <footwork/collision/detail/escape.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::collision {

/// A fast solid can get so far into the body in one step that its front is not the nearest face. That is so
/// if the body would be clear had it kept pace. The front then takes the place of what was found `first`.
inline bool was_run_over(Body& body, Escape& escape, Cast& first) {
    if (body.was_caught || !trails(body, first)) {
        return false;
    }
    const LocalVec3 move = move_of(body, first);
    const Cast ahead = look_at(body, body.offset + move, move);
    if (ahead.inside && trails(body, ahead)) {
        return false;
    }
    escape = {greater(-first.gap, magnitude(move)), move};
    first.normal = way_out_of(body, escape, first).normal;
    first.gap = -escape.depth;
    return true;
}

/// The way out by a solid's side is mostly the shorter one. Under a beam it leads into the floor.
inline bool find_way_ahead(Body& body, Escape& escape, Cast& first) {
    Escape ahead{};
    Cast front = first;
    if (!was_run_over(body, ahead, front) || !find_way_out(body, ahead, front)) {
        return false;
    }
    escape = ahead;
    first = front;
    return true;
}

/// A body that is shoved against a kerb goes up it, as one that walks does.
inline bool find_way_over(Body& body, Escape& escape, const Cast& first) {
    if (!body.climbs || !is_upright(first)) {
        return false;
    }
    const LocalVec3 place = body.offset;
    const LocalVec3 rise = straight_up(body.step_height);
    Escape over{escape.depth, escape.overrun};
    over.faces.add({straight_up(1.0F)}); // From there the way must be level.
    over.faces.add({straight_up(-1.0F)});
    body.offset = place + rise;
    const Cast found = look_at(body, body.offset, straight_up(1.0F) - first.normal);
    const bool is_open = !found.inside || find_way_out(body, over, found);
    body.offset = place;
    // The way down is a whole skin from the solid, or the host's errors would close it.
    const LocalVec3 above = rise + over.push + with_up(away_from(first.normal) * body.skin, 0.0F);
    const Cast top = is_open ? cast(body, place + above, rise * -1.0F) : Cast{};
    if (!top.blocked || top.inside || top.normal.up <= 0.0F) {
        return false;
    }
    escape.push = above + top.travel;
    return true;
}

/// Makes a push that has been found to end clear. A long one takes more than one step, so as not to fling.
inline void make_push(Body& body, LocalVec3 push, const Cast& first) noexcept {
    const Real most = half_width(body) + body.skin + magnitude(move_of(body, first));
    const Real sideways = magnitude(ground_part(push));
    body.touches.inside = sideways > most && !body.was_caught;
    body.offset = body.offset + (body.touches.inside ? push * (most / sideways) : push);
}

/// Moves the body to the nearest clear place, or finds it to be caught.
inline void push_out(Body& body, Cast& first) {
    Escape escape{-first.gap};
    if (-dot(first.normal, move_of(body, first)) >= safe_depth(body) * 0.5F) {
        static_cast<void>(was_run_over(body, escape, first)); // Out by its back would be through it.
    }
    if (escape.depth > deepest_safe(body) && dot(body.known_wall, ground_part(first.normal)) < 0.0F) {
        escape.faces.add({with_up(body.known_wall, 0.0F)}); // so deep an overlap could hide it all the way
    }
    body.pinch = {};
    const bool is_open = find_way_out(body, escape, first);
    const Pinch pinch = body.pinch;
    if (is_open || find_way_round(body, escape, first) || find_way_ahead(body, escape, first) ||
        find_way_over(body, escape, first)) {
        first.gap = gap_after_push(body, escape, first);
        make_push(body, escape.push, first);
        body.pinch.faces.count = 0;
        return;
    }
    body.touches.inside = true;
    body.pinch = pinch;
    body.pinch.depth = escape.depth - magnitude(body.pinch.slack);
    if (escape.depth <= 0.0F && body.pinch.faces.count == 0) {
        body.offset =
            body.offset + escape.push; // The host measures no depth, so the body eases out step by step.
    }
    // Nothing crushes a body that is only hemmed in among other characters, or in a place that just fits it.
    const bool pressed = pinch.carried_in || closes_in(body, first);
    const bool hemmed_in = !pressed && may_be_character(body, first) && is_round(body, first);
    body.touches.caught = !hemmed_in && (body.pinch.depth > body.skin * 0.5F || pressed);
    body.touches.squeeze = greater(body.pinch.depth, body.skin * least_gap);
}

/// Without a normal, the way out has to be found by trying: near places first, and upward first. A sweep back
/// from a clear place then meets the surface from outside, and gives its normal.
inline void feel_way_out(Body& body, Cast& found) {
    constexpr float ways[][3] = {{0, 0, 1},  {0, 1, 0}, {0, -1, 0}, {1, 0, 0},  {-1, 0, 0},
                                 {0, 0, -1}, {1, 1, 1}, {1, -1, 1}, {-1, 1, 1}, {-1, -1, 1}};
    for (Real reach = body.skin * 2.0F; reach <= body.skin * 32.0F; reach = reach * 4.0F) {
        for (const auto& way : ways) {
            const LocalVec3 out =
                with_up(confine(body.axes, GroundVec<Real>{way[0], way[1]}), way[2]) * reach;
            const Cast back = cast(body, body.offset + out, out * -1.0F);
            if (back.blocked && !back.inside && body.sweeps_left > 0) {
                body.offset = body.offset + out + back.travel;
                found = back;
                found.inside = true;
                return;
            }
        }
    }
    body.pinch = {};
    body.pinch.stops_ride = stops_ride(body, found);
    body.touches.inside = body.touches.caught = true;
    body.touches.squeeze = -found.gap;
}

/// Sweeps from the body. If it starts inside something, it is pushed out instead, or found to be caught.
inline Cast cast_or_escape(Body& body, LocalVec3 delta) {
    Cast found = cast(body, body.offset, delta);
    if (found.inside) {
        (found.has_normal ? push_out : feel_way_out)(body, found);
    }
    return found;
}

/// Moves the body toward `goal` as far as it can go.
inline Cast advance(Body& body, LocalVec3 goal) {
    const Cast found = cast_or_escape(body, goal - body.offset);
    if (!found.inside) {
        body.offset = found.blocked ? body.offset + found.travel : goal;
    }
    return found;
}

/// Looks for overlaps where the body is, along the way that it has come. With none it looks sideways, which
/// every 2D world has.
inline void get_clear(Body& body, LocalVec3 way = {}) {
    const Real length = magnitude(way);
    const LocalVec3 direction = length > tiny ? way * (1.0F / length) : LocalVec3{0.0F, 1.0F, 0.0F};
    static_cast<void>(cast_or_escape(body, direction * (body.skin * least_gap)));
}

/// Moves a body that is still inside along the faces that hold it, toward any side that is open.
inline void wriggle(Body& body, GroundVec<Real> wish) {
    const Pinch& pinch = body.pinch;
    Planes walls{};
    for (std::size_t i = 0; i < pinch.faces.count; ++i) {
        walls.add(upright({pinch.faces[i].normal}, {}));
    }
    const GroundVec<Real> allowed = ground_part(nearest_allowed(with_up(wish, 0.0F), walls));
    const LocalVec3 direction = with_up(unit(allowed), 0.0F);
    const Real longest = safe_depth(body) - pinch.depth - body.skin;
    Real left = only_if(walls.count > 0 && longest > 0.0F && magnitude(allowed) > magnitude(wish) * 0.01F,
                        magnitude(allowed));
    for (int part = 0; part < most_parts / 2 && left > 0.0F && body.sweeps_left > 0; ++part) {
        const LocalVec3 place = body.offset + direction * lesser(left, longest);
        // A wall that the pinch hides shows from as much further on.
        const Cast there =
            look_at(body, place + pinch.slack + direction * (pinch.depth + body.skin), direction);
        const LocalVec3 face = is_walkable(body, there.normal) ? straight_up(1.0F) : there.normal;
        if (there.inside && -there.gap > pinch.depth && find_face(pinch.faces, face) == pinch.faces.count) {
            break;
        }
        body.offset = place;
        left = left - longest;
    }
    body.touches.obstacles = walls;
}

} // namespace detail::collision
} // namespace FOOTWORK_ISA
} // namespace footwork
