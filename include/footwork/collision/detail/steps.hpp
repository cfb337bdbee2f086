// Steps: kerbs, stairs and low banks. Something steep is a step if there is walkable ground beyond it, at
// most a step above the ground before it. Its own normal cannot tell: a round foot meets an edge as it does a
// cliff.
#pragma once

#include <footwork/collision/detail/body.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::collision {

/// How high above its lowest point the round foot touches a surface whose normal has this upward part.
inline Real contact_height(const Body& body, Real normal_up) noexcept {
    return (body.foot_radius + body.skin) * (1.0F - normal_up);
}

/// The height of the ground that a downward cast found, from where it started.
inline Real ground_height(const Body& body, const Cast& down) noexcept {
    return body.skin - down.distance + body.foot_radius * (1.0F - greater(down.normal.up, body.slope.cosine));
}

/// How far a steep face runs along the ground while it gains this height.
inline Real run_of(LocalVec3 normal, Real height) noexcept {
    return height * safe_divide(greater(normal.up, 0.0F), magnitude(ground_part(normal)));
}

/// Takes the shape from `at` as far in the direction of `way` as that is long, sliding along any wall beside
/// it. It stops at whatever is ahead. A level way stays level. Gives the last sweep.
inline Cast scout(Body& body, LocalVec3& at, LocalVec3 way) {
    const LocalVec3 start = at;
    const LocalVec3 direction = way * safe_divide(Real{1.0F}, magnitude(way));
    const bool level = magnitude(way.up) <= 0.0F;
    Planes planes{};
    planes.add({direction, dot(direction, start + way)});
    Cast found{};
    for (int bump = 0; bump < 3; ++bump) {
        const LocalVec3 goal = bump == 0 ? start + way : nearest_allowed(at, planes);
        if (!allows(planes, goal, body.skin * least_travel) ||
            magnitude(goal - start) > magnitude(way) * 3.0F) {
            break;
        }
        found = cast(body, at, goal - at);
        at = at + found.travel;
        const Plane touched{found.normal, dot(found.normal, at)};
        const Plane limit = level ? upright(touched, {at.up}) : touched;
        const bool ahead =
            is_walkable(body, found.normal) || dot(limit.normal, direction) < (level ? -0.95F : -0.6F);
        if (!found.blocked || found.inside || ahead) {
            break;
        }
        planes.add(limit);
    }
    return found;
}

/// What is being looked over.
struct Obstacle {
    LocalVec3 normal{};
    /// A top that is up to this far under the body's feet counts as level with them.
    Real below{};
    /// How much of the skin is missing between the two.
    Real worn{};
};

inline constexpr float no_top = -1;

/// From a round foot at an edge to where that edge is well under the slope limit, yet short of the next
/// stair.
inline Real past_edge(const Body& body, LocalVec3 normal) noexcept {
    const Real steepness = greater(magnitude(ground_part(normal)) - body.slope.sine * 0.85F, 0.0F);
    return body.foot_radius * steepness + body.skin * 3.0F;
}

/// Looks down by `drop` over an obstacle. A bank beside it gives room above that is not there below, so if
/// that is met, `place` is moved along the obstacle until the way down is clear of the bank.
inline Cast look_down_beside(Body& body, LocalVec3 normal, LocalVec3& place, Real drop) {
    const Cast bank = cast(body, place, straight_up(-drop));
    const GroundVec<Real> along = right_of(away_from(normal));
    const Real sine = dot(along, away_from(bank.normal));
    if (!bank.blocked || bank.inside || is_walkable(body, bank.normal) || magnitude(sine) < 0.3F) {
        return bank;
    }
    place = place + with_up(along * ((run_of(bank.normal, drop + bank.travel.up) + body.skin) / sine), 0.0F);
    return cast(body, place, straight_up(-drop));
}

/// The height above the body's feet of the walkable ground under `place`, or `no_top`.
inline Real top_under(Body& body, const Obstacle& obstacle, LocalVec3 place) {
    const Real rise = place.up - body.offset.up;
    // It stops short of the ground that the body stands on, which the host would test for nothing.
    const Real drop = greater(rise + obstacle.below - body.skin * 0.75F, body.skin);
    const Cast top = look_down_beside(body, obstacle.normal, place, drop);
    if (!top.blocked || top.inside || !top.has_normal || !is_walkable(body, top.normal)) {
        return no_top;
    }
    // Ground that climbs on from the top was found too high. The top is where it meets the obstacle's face.
    const LocalVec3 face = obstacle.normal;
    const GroundVec<Real> inward = away_from(face) * Real{-1.0F};
    const Real found = rise + ground_height(body, top);
    const Real least = contact_height(body, face.up) - body.skin;
    const Real beyond = dot(inward, ground_part(place - body.offset) +
                                        (ground_part(face) - ground_part(top.normal)) * body.foot_radius) -
                        body.skin - run_of(face, found - least);
    const Real gradient = greater(dot(inward, ramp_of({top.normal}).gradient), 0.0F);
    const Real excess =
        safe_divide(greater(beyond, 0.0F) * gradient, greater(1.0F - run_of(face, gradient), 0.01F));
    return greater(greater(found - excess, lesser(least, found)), 0.0F);
}

/// The depth of a flat foot that is set so far into a step that the nearest way out is up, or zero.
inline Real sunk_depth(Body& body, LocalVec3 normal) {
    const GroundVec<Real> inward = away_from(normal) * -(body.step_height + body.skin * 3.0F);
    Real height{};
    for (int i = 0; i < 2 && height < body.step_height; ++i) {
        const Cast sunk = cast(body, body.offset + with_up(inward, height), straight_up(-body.skin));
        height = height - sunk.gap;
        if (!sunk.inside || is_walkable(body, sunk.normal)) {
            return only_if(sunk.inside, height);
        }
    }
    return {};
}

/// Goes up by `rise`, along over the obstacle, and down. If something overhead was in the way, it lowers
/// `rise` to what may pass under it.
inline Real top_from(Body& body, const Obstacle& obstacle, Real& rise) {
    const LocalVec3 normal = obstacle.normal;
    const Real to_edge = past_edge(body, normal);
    const Real to_top_of_face = greater(to_edge, run_of(normal, rise) + body.skin * 3.0F);
    const LocalVec3 inward = with_up(away_from(normal) * -to_top_of_face, 0.0F);

    // Mostly there is room above, and a wall is known for one at the first sweep.
    LocalVec3 above = body.offset + straight_up(rise);
    LocalVec3 over = above;
    Cast met = scout(body, over, inward);
    if (met.inside) {
        above = body.offset;
        static_cast<void>(scout(body, above, straight_up(rise)));
        over = above;
        met = scout(body, over, inward);
    }
    const Real gained = -dot(away_from(normal), ground_part(over - above));
    const bool same_face = met.blocked && dot(met.normal, normal) > 0.995F &&
                           magnitude(dot(normal, over - body.offset)) < body.skin * 2.0F;
    Real top = no_top;
    // It looks just past an edge first, and then further and further up a face, for a sweep each.
    Real looked{};
    Real next = to_edge;
    for (int left = body.sweeps_left; left > 0 && !same_face && top < 0.0F && gained > looked + body.skin;
         --left) {
        looked = lesser(next, gained);
        next = next + half_width(body) * 0.6F;
        top = top_under(body, obstacle, above + (over - above) * (looked / gained));
    }
    const bool lintel = top < 0.0F && met.blocked && !met.inside && overhangs(met.normal);
    rise = only_if(lintel, over.up - body.offset.up - body.foot_radius * (1.0F + met.normal.up) - body.skin);
    return top;
}

/// The height above the body's feet of the walkable top of an obstacle, or `no_top`. It looks no more than
/// about `highest` up.
inline Real find_top(Body& body, const Obstacle& obstacle, Real highest) {
    const LocalVec3 normal = obstacle.normal;
    // If it is an edge, a round foot's normal gives its height, and one sweep settles it.
    if (leans(normal) && has_round_foot(body)) {
        const Real edge = contact_height(body, normal.up) + body.skin * 0.5F;
        const Real top = top_under(body, obstacle,
                                   body.offset + with_up(away_from(normal) * -past_edge(body, normal), edge));
        if (top >= 0.0F) {
            return top;
        }
    }
    Real rise = highest;
    const Real top = top_from(body, obstacle, rise);
    if (top < 0.0F && !has_round_foot(body) && !leans(normal)) {
        // To a box, a doorway with a sill is as flat as a wall.
        const Real sill = sunk_depth(body, normal);
        rise = only_if(sill > 0.0F, sill + body.skin * 1.25F);
    }
    return top < 0.0F && rise > 0.0F && rise < highest ? top_from(body, obstacle, rise) : top;
}

/// Looks down by `drop` from `distance` before a steep surface.
inline Cast ground_before(Body& body, LocalVec3 normal, Real distance, Real drop) {
    const LocalVec3 way = with_up(away_from(normal) * distance, 0.0F);
    const Cast ground = cast(body, body.offset + way, straight_up(-drop));
    if (!ground.inside) {
        return ground;
    }
    LocalVec3 at = body.offset;
    const Cast behind = scout(body, at, way);
    Cast below = cast(body, at, straight_up(-drop));
    // In a rut the way down may meet either side, and the ground is where the two hold the body.
    if (behind.blocked && !behind.inside && !is_walkable(body, below.normal)) {
        below.normal = behind.normal;
    }
    return below;
}

enum class Base { near_enough, too_low, not_found };

/// Looks for ground before a steep surface, at most `tallest` under its `top`. On a hillside, what the hill
/// itself gains over the same run does not count.
inline Base find_base(Body& body, LocalVec3 normal, Real top, Real tallest) {
    const auto only_more_face = [&](const Cast& found) {
        return found.blocked && !is_walkable(body, found.normal) && found.normal.up < normal.up + 0.1F &&
               dot(away_from(found.normal), away_from(normal)) > 0.9F;
    };
    const Real drop = greater(tallest - top, 0.0F) + contact_height(body, body.slope.cosine) + body.skin;
    const Real past_contact = body.foot_radius * (1.0F - magnitude(ground_part(normal))) + body.skin * 2.0F;
    Real run_below{};
    Cast base = ground_before(body, normal, past_contact, drop);
    if (only_more_face(base)) {
        run_below = run_of(base.normal, drop);
        base = ground_before(body, normal, past_contact + run_below, drop);
    }
    if (!base.blocked || only_more_face(base)) {
        return Base::not_found;
    }
    // A slope that leads up to the step goes on climbing from where the foot touches it. An edge does not,
    // and has not the same normal as where the body stood.
    const Real run_above = run_of(normal, greater(top - contact_height(body, normal.up), 0.0F));
    const GroundVec<Real> to_top = (ground_part(base.normal) - ground_part(normal)) * body.foot_radius -
                                   away_from(normal) * (past_contact + run_below + run_above);
    const bool on_slope =
        is_walkable(body, base.normal) &&
        (is_almost_walkable(body, normal) || dot(base.normal, normal_of(body.known_slope)) > 0.9999F);
    const Real climb = on_slope ? greater(dot(ramp_of({base.normal}).gradient, to_top), 0.0F) : Real{};
    return top - ground_height(body, base) - climb <= tallest ? Base::near_enough : Base::too_low;
}

/// Raises the body, if there is that much headroom at `back` from it.
inline bool rise_by(Body& body, Real height, LocalVec3 back) {
    LocalVec3 raised = body.offset + back;
    static_cast<void>(scout(body, raised, straight_up(greater(height, body.skin * 0.5F))));
    const bool has_room = raised.up >= body.offset.up + height - body.skin * 0.75F;
    body.offset = has_room ? raised - back : body.offset;
    return has_room;
}

/// Raises the body to the top of what blocks it, if that is a step and there is headroom.
inline bool step_up(Body& body, const Obstacle& obstacle) {
    if (body.step_height <= 0.0F || overhangs(obstacle.normal)) {
        return false;
    }
    // A step counts from where the ground is touched, which on a slope or an edge is above the feet.
    const Real tallest = body.step_height + body.skin * 0.5F;
    const Real leeway = contact_height(body, body.slope.cosine);
    // A hill may make up for part of a face's height.
    const bool on_hill = is_almost_walkable(body, obstacle.normal);
    const Real top = find_top(body, obstacle, on_hill ? tallest * 2.0F : tallest + leeway * 1.5F);
    if (top < 0.0F || top + obstacle.below <= 0.0F) {
        return false;
    }
    const Base base = find_base(body, obstacle.normal, top, tallest);
    const bool part_way_up = on_hill && body.doubt != Doubt::none && base == Base::not_found;
    if (base != Base::near_enough && !part_way_up) {
        return false;
    }
    // A slow walk needs several tries to get onto a step, and each wears the skin. Headroom is sought clear
    // of that, if there is room behind.
    const LocalVec3 back = with_up(away_from(obstacle.normal) * obstacle.worn, 0.0F);
    return rise_by(body, top, back) || (obstacle.worn > 0.0F && rise_by(body, top, {}));
}

/// Whether the steep thing under the body is a step, which it may stand on and walk down. Anything else is
/// slid off.
inline bool is_step(Body& body, LocalVec3 normal) {
    const Real tallest = greater(body.step_height, body.snap_distance) + body.skin * 2.0F;
    // The skin holds a body well above a very steep edge, so the top may be lower than the normal says.
    const Real top =
        find_top(body, {normal, contact_height(body, body.slope.cosine) + body.skin * 4.0F}, tallest);
    return top >= 0.0F && find_base(body, normal, top, tallest) == Base::near_enough;
}

} // namespace detail::collision
} // namespace FOOTWORK_ISA
} // namespace footwork
