// The second of a step's two calls: what the host's move and its contacts do to the character.
#pragma once

#include <footwork/character/detail/worlds/host_contacts.hpp>
#include <footwork/character/detail/worlds/hosted_world.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// The height of the steep part of a stair's edge. A round foot meets an edge at more than the walkable slope
/// only until it is within radius × (1 - cosine) of the top.
inline Real edge_height(const CollisionConfig& config, collision::SlopeLimit slope) noexcept {
    const Real radius = non_negative(config.foot_radius);
    return sanitise(lesser(non_negative(config.step_height), radius) - radius * (1.0F - slope.cosine));
}

/// The share of that height which a move on a doubtful foothold covers.
inline Real share_of_edge(const Character& c, const HostMove& move) noexcept {
    const Real height = edge_height(c.config.collision, move.slope);
    return move.may_be_edge ? greater(magnitude(move.correction.up) / height, tiny) : Real{1.0F};
}

inline HostMove host_move(const Character& c, const PendingStep& pending) noexcept {
    const Axes& axes = c.config.axes;
    const Real seconds = seconds_of(to_timer(pending.dt));
    const LocalVec3 whole = sanitise(to_local(axes, pending.unhindered.displacement));
    // Most engines hold positions in floats, whose last bit grows with the distance from the origin.
    const Real last_bit =
        lesser(largest_component(sanitise(pending.start - Position{})) * 1.2e-7F, magnitude(whole) * 0.1F);
    const collision::SlopeLimit slope = collision::slope_limit(c.config.collision);
    return {whole - carrier_velocity(c) * seconds,
            press_of(c.config, c.state, pending.dt),
            sanitise(to_local(axes, c.state.position - pending.unhindered.state.position)),
            seconds,
            magnitude(whole) * 1e-4F + last_bit,
            slope,
            !c.state.jump.airborne && edge_height(c.config.collision, slope) > 0.0F &&
                c.state.surroundings.edge_covered < whole_edge,
            carrier_velocity(c)};
}

/// Whether the body stayed above where it was asked to go, by more than the host's rounding.
inline bool is_held_up(const Character& c, const PendingStep& pending, const HostMove& move) noexcept {
    const Real short_by =
        to_local(c.config.axes, c.state.position - (pending.start + pending.displacement)).up;
    const Real last_bit = largest_component(sanitise(pending.start - Position{})) * 2.4e-7F;
    return short_by > (is_on_ground(move) ? move.press * -0.25F : move.asked.up * -0.9F) + last_bit;
}

/// Decides on the footing, and keeps count of how long it has been in doubt.
inline void find_host_footing(Character& c, const PendingStep& pending, const HostMove& move,
                              const HostContacts& contacts, collision::Touches& touches) noexcept {
    Surroundings& surroundings = c.state.surroundings;
    const HostGround ground = find_host_ground(c, move, contacts, touches);
    const bool held_up = is_held_up(c, pending, move);
    // Hosts forget to list the ground now and then, and rough terrain has patches that are a little too
    // steep.
    const bool strides =
        is_on_ground(move) && surroundings.edge_covered < whole_edge && !surroundings.footing_unknown &&
        (ground.most_level > 0.0F ? ground.most_level > move.slope.cosine * collision::almost_walkable &&
                                        dot(move.asked, move.asked) > 0.0F
                                  : held_up);
    // A body that was asked to slide and did not is wedged.
    const bool wedged = c.state.jump.airborne && move.asked.up < 0.0F &&
                        is_on_steep_face(c.config, c.state) && held_up &&
                        ground.most_level > least_edge_normal;
    Real doubt{};
    if (ground.foothold == Foothold::doubtful) {
        doubt = share_of_edge(c, move);
    } else if (ground.foothold == Foothold::none && (strides || wedged)) {
        doubt = wedged ? Real{1.0F} : share_of_stride(c.config.collision, move.correction.up, move.seconds);
        touches.ground_normal = ground.most_level > 0.0F
                                    ? collision::straight_up(1.0F)
                                    : collision::normal_of(to_ground_vec(surroundings.slope));
        touches.ground = ground.most_level > 0.0F
                             ? touches.ground
                             : collision::Surface{move.carrier, sanitise(c.state.carrier.turn_rate)};
    }
    const bool unopposed = is_on_ground(move) && !held_up && is_lifted(c.config, c.state, pending.dt);
    cover_edge(surroundings, unopposed ? greater(doubt, tiny) : doubt);
    touches.grounded = ground.foothold == Foothold::sure || doubt > 0.0F;
    touches.on_steep =
        ground.most_level > 0.0F && ground.most_level < move.slope.cosine && touches.ground_normal.up >= 1.0F;
}

/// The part of `loss` that goes the way of `most`, and no further.
inline GroundVec<Real> at_most(GroundVec<Real> loss, GroundVec<Real> most) noexcept {
    return most * clamp(safe_divide(dot(loss, most), dot(most, most)), Real{}, Real{1.0F});
}

/// How much further the ground has gone in this step than the move allowed for. Its velocity is that of this
/// instant and of where the body is, so the ride is turned back from that, and what it lacks is turned on.
inline LocalVec3 gain_of(const Character& c, const HostMove& move, Real turn_rate) noexcept {
    const collision::Ride back = collision::ride_on({carrier_velocity(c), -turn_rate}, {}, move.seconds);
    const LocalVec3 gain = sanitise(back.displacement - move.carrier * move.seconds);
    return with_up(rotate(ground_part(gain), direction_of<Real>(0U - back.turn)), gain.up);
}

/// A walker whose ground seems to set off or stop at once has stepped from one body to another.
inline bool has_changed_body(const PendingStep& pending, const HostMove& move) noexcept {
    const bool stood_still = is_zero(pending.unhindered.state.carrier.velocity);
    const bool stands_still = magnitude(ground_part(move.carrier)) <= 0.0F;
    return stood_still != stands_still && magnitude(ground_part(move.asked)) > move.rounding;
}

/// Two losses are made up in the next move. Some hosts project a move onto a slope, which shortens it uphill
/// by up to the square of the gradient. And none is told of a change in the carrier's speed before it has
/// happened. A move along the slope would mend the first too, but PhysX climbs no step in a move that points
/// upward.
inline GroundVec<Real> shortfall_of(const Character& c, const PendingStep& pending, const HostMove& move,
                                    GroundVec<Real> gain, bool only_ground) noexcept {
    const GroundVec<Real> unmade =
        ground_part(to_local(c.config.axes, pending.start + pending.displacement - c.state.position));
    gain = has_changed_body(pending, move) ? GroundVec<Real>{} : gain;
    const GroundVec<Real> left_behind = at_most(unmade + gain, gain);
    // What projecting the move would lose. A loss of another size has another cause.
    const LocalVec3 carrier =
        with_up(to_ground_vec(pending.unhindered.state.carrier.velocity), move.carrier.up);
    const LocalVec3 asked = to_local(c.config.axes, pending.displacement) - carrier * move.seconds;
    const GroundVec<Real> slope = move.gradient;
    const GroundVec<Real> projected =
        slope * (greater(dot(slope, ground_part(asked)) - asked.up, 0.0F) / (1.0F + dot(slope, slope)));
    const GroundVec<Real> lost = at_most(unmade + gain - left_behind, projected * Real{2.0F});
    const bool projects = only_ground && magnitude(lost - projected) < magnitude(projected) * 0.2F;
    const GroundVec<Real> shortfall = left_behind + (projects ? lost : GroundVec<Real>{});
    return magnitude(shortfall) > move.rounding ? shortfall : GroundVec<Real>{};
}

/// Call it once the character is where the host put it.
inline void respond_to_host(Character& c, const PendingStep& pending, const HostContacts& contacts) noexcept {
    if (c.config.collision.walls_only) { // Such a host need not know of heights.
        const Axes& axes = c.config.axes;
        c.state.position =
            at_height(axes, c.state.position, height_of(axes, pending.unhindered.state.position));
    }
    HostMove move = host_move(c, pending);
    LocalVec3 carrier_gain{};
    collision::Touches touches{};
    if (stands_on_world(c.config)) {
        find_host_footing(c, pending, move, contacts, touches);
    }
    const bool walked = touches.grounded && !c.state.jump.airborne;
    if (walked) {
        // A cabin that speeds up does not run its walls into a rider.
        set_carrier(c, touches.ground.velocity);
        carrier_gain = gain_of(c, move, touches.ground.turn_rate);
        move.carrier = carrier_velocity(c);
        move.gradient = touches.gradient;
        turn_with_ground(c, collision::ride_on(touches.ground, {}, move.seconds).turn,
                         pending.at_start.wishes);
    }
    find_host_obstacles(c, move, contacts, touches);
    touches.squeeze = find_host_squeeze(contacts);
    touches.inside = touches.caught = touches.squeeze > non_negative(c.config.collision.skin);

    const Travel asked{move.asked, move.seconds, sanitise(pending.at_start.vertical_speed),
                       to_ground_vec(pending.at_start.knockback)};
    respond(c, touches, asked, move.asked + move.correction - carrier_gain);
    const bool unhindered = walked && !c.events.hit_wall && !touches.caught;
    c.state.surroundings.shortfall = unhindered
                                         ? to_vec2(shortfall_of(c, pending, move, ground_part(carrier_gain),
                                                                are_all_ground(move, contacts)))
                                         : Vec2{};

    // With no wall to blame, a host may still make less of a walk than was asked.
    const GroundVec<Real> lost = at_most(ground_part(move.correction), ground_part(move.asked) * Real{-1.0F});
    if (unhindered && is_loss(move, magnitude(lost), magnitude(move.asked))) {
        const GroundVec<Real> change = sanitise(lost * (1.0F / move.seconds));
        c.forced_velocity =
            c.forced_velocity + with_up(change, dot(collision::ramp_of({c.ground_normal}).gradient, change));
    }
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
