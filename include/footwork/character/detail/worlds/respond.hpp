// What touching the world does to a character. It is the same whether footwork or the host moved the body.
#pragma once

#include <footwork/character/detail/worlds/obstacles.hpp>
#include <footwork/character/detail/worlds/stairs.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// A jump up a slope must outrun the slope. It leaves by at least half its usual speed more than the run
/// climbs.
inline void outrun_climb(Character& c, Real climb) noexcept {
    const Real usual = jump_speed(c.config.jump.height, c.config.air.gravity);
    c.vertical_speed = greater(c.vertical_speed, sanitise(climb) + usual * 0.5F);
}

/// How fast the character's run climbs on ground with this normal.
inline Real climb_on(const Character& c, LocalVec3 normal) noexcept {
    return safe_divide(-dot(ground_part(normal), ground_part(relative_velocity(c))),
                       greater(normal.up, 0.1F));
}

/// A target is given for the end of the step, when the carrier has done its part.
inline void lead_target(const Character& c, Intent& intent, LocalVec3 carried) noexcept {
    if (intent.seeking && intent.input.mode == MoveMode::target) {
        advance_along_way(intent, ground_part(carried));
        intent.wish = wish_on_way(intent.way, non_negative(c.config.target.tolerance));
    }
}

/// Whether the facing is left where it is, rather than steered toward something.
inline bool facing_is_free(const Character& c, bool wishes) noexcept {
    const FacingConfig& facing = c.config.facing;
    return c.state.effects.stun > 0 || facing.turn_rate == TurnRate{} ||
           (facing.follow == Follow::travel && !wishes && !is_dashing(c.state.dash));
}

/// Turns the character with its ground, by a bearing.
inline void turn_with_ground(Character& c, std::uint32_t turn, bool wishes) noexcept {
    c.contact.ground_turn = bearing_to_yaw(c.config.axes, turn);
    if (facing_is_free(c, wishes)) {
        c.state.facing += c.contact.ground_turn;
    }
}

/// `Surroundings::edge_covered` once a character has been on steep ground for as long as it may.
inline constexpr std::uint16_t whole_edge = 4096;

/// Uses up this share of that. A share of zero means that the footing is sure.
inline void cover_edge(Surroundings& surroundings, Real share) noexcept {
    if (share <= 0.0F) {
        surroundings.edge_covered = 0;
        return;
    }
    const Real more = clamp(finite_or_zero(share), Real{}, Real{1.0F}) * whole_edge + 0.5F;
    const Real covered =
        clamp(more + static_cast<float>(surroundings.edge_covered), Real{1.0F}, Real{whole_edge});
    surroundings.edge_covered = static_cast<std::uint16_t>(to_signed(covered));
}

/// A stride over steep ground may last a third of a second, and go up or down by two thirds of a step.
inline Real share_of_stride(const CollisionConfig& config, Real rise, Real seconds) noexcept {
    return greater(seconds * 3.0F, magnitude(rise) * 1.5F /
                                       greater(non_negative(config.step_height), collision::skin_of(config)));
}

inline bool is_on_steep_face(const Config& config, const State& state) noexcept {
    const Vec2 slope = state.surroundings.slope;
    return !is_zero(slope) &&
           collision::normal_of(to_ground_vec(slope)).up < collision::slope_limit(config.collision).cosine;
}

/// A character that is still inside something keeps its footing, and can only walk, along what holds it.
inline void stay_inside(Character& c, const collision::Touches& touches, LocalVec3 made) noexcept {
    if (touches.caught && is_dashing(c.state.dash)) {
        finish_dash(c);
    }
    collision::Planes walls = touches.obstacles;
    for (std::size_t i = 0; i < walls.count; ++i) {
        walls.items[i] = collision::upright({walls[i].normal}, {});
    }
    const bool moved = magnitude(sanitise(ground_part(made))) > 0.0F;
    c.ground_velocity =
        moved ? along_walls(limit_length(c.ground_velocity, top_speed(c.config, c.state)), walls)
              : GroundVec<Real>{};
    c.vertical_speed = Real{};
    c.forced_velocity = {};
    c.state.knockback = {};
    c.state.jump.rising = false;
    c.contact.squeeze = greater(only_if(touches.caught, sanitise(touches.squeeze)), c.contact.squeeze).value;
}

/// The speed toward the ground at the instant of landing, for a fall that stopped `short_by` above its goal.
inline Real landing_speed(const Character& c, const Travel& asked, Real short_by,
                          Real ground_speed) noexcept {
    const Real gravity =
        gravity_share(c) * non_negative(c.config.air.gravity) * non_negative(c.config.air.fall_factor);
    const Real unspent = greater(sanitise(gravity * short_by), 0.0F) * 2.0F;
    const Real falling = square_root(greater(c.vertical_speed * c.vertical_speed - unspent, 0.0F));
    const Real vertical = c.vertical_speed > 0.0F
                              ? c.vertical_speed
                              : greater(lesser(-falling, asked.first_vertical_speed), c.vertical_speed);
    return greater(sanitise(ground_speed - carrier_rise(c) - vertical), 0.0F);
}

/// What the ground's slope and the obstacles' push add to the velocity, for `Contact::velocity`.
inline LocalVec3 forced_velocity(const Character& c, const collision::Touches& touches) noexcept {
    const LocalVec3 velocity = relative_velocity(c);
    const GroundVec<Real> gradient = collision::ramp_of({c.ground_normal}).gradient;
    if (touches.obstacles.count == 0) {
        return collision::straight_up(only_if(!c.state.jump.airborne, dot(gradient, ground_part(velocity))));
    }
    collision::Planes planes = against_carrier(c, touches.obstacles);
    if (c.state.jump.airborne) {
        return collision::nearest_allowed(velocity, planes) - velocity;
    }
    for (std::size_t i = 0; i < planes.count; ++i) {
        planes.items[i] = as_wall(c, planes[i], touches.gradient);
    }
    const GroundVec<Real> pushed = along_walls(ground_part(velocity), planes);
    return with_up(pushed, dot(gradient, pushed)) - velocity;
}

inline void meet_obstacles(Character& c, const collision::Touches& touches, const Travel& asked,
                           Real risen) noexcept {
    meet_walls(c, touches, asked);
    if (!c.state.jump.airborne) {
        return;
    }
    const collision::Planes obstacles = against_carrier(c, touches.obstacles);
    if (collision::planes_hold(obstacles, 1.0F, collision::ceiling_sine)) {
        meet_ceiling(c, obstacles);
    } else if (!touches.grounded) {
        slide_along_slopes(c, obstacles, asked, -risen);
    }
}

/// Call it once the position is where the move ended. `made` is the move that the body really made, against
/// the carrier.
inline void respond(Character& c, const collision::Touches& touches, const Travel& asked,
                    LocalVec3 made) noexcept {
    Surroundings& surroundings = c.state.surroundings;
    surroundings.caught = touches.caught;
    if (touches.inside) {
        return stay_inside(c, touches, made);
    }
    const Real risen = made.up;
    const GroundVec<Real> old_slope = to_ground_vec(surroundings.slope);
    const bool walked = !c.state.jump.airborne && touches.grounded;
    surroundings.wall = {};
    if (!walked && is_on_steep_face(c.config, c.state)) {
        surroundings.slope = {}; // unless this move has touched it too
    }
    if (touches.obstacles.count > 0) {
        meet_obstacles(c, touches, asked, risen);
    }
    if (c.config.collision.walls_only) {
        // The footing is the level floor's to decide.
    } else if (!has_gravity(c.config)) {
        stand_on(c, {});
    } else if (touches.grounded) {
        if (c.state.jump.airborne) {
            const Real speed =
                landing_speed(c, asked, risen - asked.displacement.up, touches.ground.velocity.up);
            c.contact.landing_speed = greater(speed, c.contact.landing_speed).value;
        }
        stand_on(c, touches.ground.velocity, touches.ground.turn_rate);
        surroundings.slope = to_vec2(collision::ramp_of({touches.ground_normal}).gradient);
        c.ground_normal = touches.ground_normal;
        c.contact.ground_surface = touches.ground.tag;
    } else if (!c.state.jump.airborne) {
        leave_ground(c, surroundings.footing_unknown ? Duration{} : c.config.jump.coyote_time);
    }
    surroundings.footing_unknown = false;
    if (walked) {
        follow_stairs(c, old_slope, collision::ramp_of({touches.ground_normal}).gradient, made,
                      touches.on_steep ||
                          (touches.on_step && risen > collision::skin_of(c.config.collision)));
    } else {
        surroundings.stairs = {};
        add_step(c, only_if(touches.on_step, greater(risen - asked.displacement.up, 0.0F)));
    }
    c.forced_velocity = forced_velocity(c, touches);
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
