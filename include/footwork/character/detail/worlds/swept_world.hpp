// The step loop's World, over the host's sweep.
#pragma once

#include <footwork/character/detail/worlds/level_floor.hpp>
#include <footwork/character/detail/worlds/respond.hpp>
#include <footwork/collision/detail/carry.hpp>
#include <footwork/collision/detail/move.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// Puts the body where the character is, with what it remembers of the world.
inline void resume(collision::Body& body, const State& state) noexcept {
    using collision::Doubt;
    collision::place(body, state.position);
    body.carrier = carrier_velocity(state);
    body.known_slope =
        state.jump.airborne ? GroundVec<Real>{} : confine(body.axes, to_ground_vec(state.surroundings.slope));
    const unsigned covered = state.jump.airborne ? 0U : state.surroundings.edge_covered;
    body.doubt = covered == 0 ? Doubt::none : covered < whole_edge ? Doubt::brief : Doubt::too_long;
    body.known_wall = is_zero(state.surroundings.wall)
                          ? GroundVec<Real>{}
                          : unit(confine(body.axes, to_ground_vec(state.surroundings.wall)));
}

struct SweptWorld {
    collision::Body body;
    /// Whether to ask the ground how it moves before anything else. On still ground that sweep is saved.
    bool asks_ground = false;
    /// Set when ground that was taken to be still turns out to move, or to be gone.
    bool missed_ride = false;
    /// The part of the carrier's velocity that `begin` has already moved the body by.
    LocalVec3 carried{};
    /// Whether the coming move was cut short to end on the ground.
    bool lands = false;
    /// Such a move can still miss, as on the rim of a ledge. Ever shorter ones would only use up the sweeps.
    int landings_left = 3;
    /// The way that the look for a landing has just found clear, or zero.
    LocalVec3 clear_way{};

    SweptWorld(const Config& config, collision::SweepRef sweep) noexcept
        : body(config.collision, config.axes, sweep) {}

    void begin(Character& c, Intent& intent, Real seconds) {
        body.seconds = seconds;
        body.climbs = stands_on_world(c.config);
        body.was_caught = c.state.surroundings.caught;
        if (c.config.collision.walls_only) {
            come_to_level_floor(c);
        }
        const bool grounded = !c.state.jump.airborne && stands_on_world(c.config);
        const bool jumps_from_run =
            c.state.jump.buffer > 0 && dot(c.ground_velocity, c.ground_velocity) > 0.0F;
        const bool rides = !is_zero(c.state.carrier.velocity) || magnitude(carrier_rise(c)) > 0.0F;
        asks_ground =
            grounded && (asks_ground || rides || jumps_from_run || c.state.surroundings.footing_unknown);
        if (asks_ground || rides || body.was_caught) {
            go_with_carrier(c, intent, seconds);
        }
    }

    void go_with_carrier(Character& c, Intent& intent, Real seconds) {
        resume(body, c.state);
        collision::Cast ground{};
        const collision::Ride ride = asks_ground && !body.was_caught
                                         ? collision::find_ride(body, seconds, ground)
                                         : collision::ride_on({body.carrier}, {}, seconds);
        body.carrier = ride.velocity;
        const bool leaves =
            c.state.jump.airborne && !body.was_caught &&
            collision::meets_still_world(body, ride.displacement + relative_velocity(c) * seconds);
        const LocalVec3 unmade =
            leaves ? ride.displacement : collision::carry(body, ride.displacement, seconds);
        c.state.position = collision::position_at(body, body.offset);
        set_carrier(c, body.carrier);
        carried = carrier_velocity(c) - unmade * (1.0F / seconds);
        c.state.surroundings.caught = body.touches.caught;
        if (ground.blocked && collision::is_walkable(body, ground.normal)) {
            c.ground_normal = ground.normal;
            c.state.surroundings.footing_unknown = false;
        }
        turn_with_ground(c, ride.turn, intent.wish.present);
        lead_target(c, intent, ride.displacement);
    }

    /// A round foot on a stair's edge also stands at a slope. A true one goes on a little further.
    void clear_slope(Character& c) {
        const Real climb = climb_on(c, c.ground_normal);
        if (climb <= c.vertical_speed * 0.5F) {
            return;
        }
        const Real ahead = collision::half_width(body) * 0.5F;
        const GroundVec<Real> run = ground_part(relative_velocity(c));
        const Real rise = ahead * safe_divide(climb, magnitude(run)) + body.skin;
        collision::place(body, c.state.position);
        const collision::Cast next =
            collision::cast(body, with_up(unit(run) * ahead, rise), collision::straight_up(-rise));
        if (next.blocked && collision::is_walkable(body, next.normal)) {
            outrun_climb(c, lesser(climb, climb_on(c, next.normal)));
        }
    }

    /// What the carrier adds to a move: whatever `begin` could not make, or did not know of.
    LocalVec3 still_to_carry(const Character& c, Real seconds) const noexcept {
        const LocalVec3 rest = (body.carrier - carried) * seconds;
        return with_up(ground_part(rest), only_if(c.state.jump.airborne, rest.up));
    }

    Real drop_to_ground(const Character& c, LocalVec3 delta, Real seconds) {
        if (c.config.collision.walls_only) {
            return LevelFloor::drop_to_ground(c, delta, seconds);
        }
        if (delta.up >= 0.0F || landings_left == 0 || body.touches.inside || !collision::can_stride(body)) {
            return -1.0F;
        }
        resume(body, c.state);
        const LocalVec3 way = delta + still_to_carry(c, seconds);
        const collision::Cast found = collision::cast(body, {}, way);
        lands = found.blocked && way.up < 0.0F && collision::is_walkable(body, found.normal);
        clear_way = found.blocked ? LocalVec3{} : way;
        landings_left -= lands ? 1 : 0;
        return lands ? greater(-found.travel.up, 0.0F) * safe_divide(-delta.up, -way.up) : -1.0F;
    }

    void move(Character& c, Travel asked) {
        if (!c.config.collision.walls_only) {
            return sweep_along(c, asked);
        }
        const Travel vertical{collision::straight_up(asked.displacement.up)};
        asked.displacement.up = Real{};
        sweep_along(c, asked);
        LevelFloor::move(c, vertical);
    }

    void sweep_along(Character& c, const Travel& asked) {
        if (!body.touches.inside && !collision::can_stride(body)) {
            return;
        }
        const bool was_grounded = !c.state.jump.airborne;
        resume(body, c.state);
        const LocalVec3 extra = still_to_carry(c, asked.seconds);
        const LocalVec3 way = sanitise(asked.displacement + extra);
        if (!body.touches.inside) {
            collision::move_body(body, way, gait(c),
                                 was_grounded ? collision::Flight{} : flight(c, asked, way));
        }
        if (body.touches.inside && magnitude(ground_part(body.offset)) <= 0.0F) {
            collision::wriggle(body, ground_part(asked.displacement));
        }
        c.state.position = collision::position_at(body, body.offset);
        const bool in_doubt = body.touches.grounded && body.touches.on_steep;
        cover_edge(c.state.surroundings,
                   in_doubt ? share_of_stride(c.config.collision, body.offset.up - extra.up, asked.seconds)
                            : Real{});
        respond(c, body.touches, asked, body.offset - extra);
        if (was_grounded && !asks_ground && !body.touches.inside && !c.events.landed &&
            has_gravity(c.config)) {
            const collision::Surface& ground = body.touches.ground;
            const bool moves = dot(ground.velocity, ground.velocity) + magnitude(ground.turn_rate) > 0.0F;
            missed_ride = missed_ride || moves || !body.touches.grounded;
        }
        if (body.touches.grounded) {
            carried.up = carrier_rise(c); // The ground is already where the step leaves it.
        }
        collision::clear_touches(body);
        lands = false;
        clear_way = {};
    }

    collision::Flight flight(const Character& c, const Travel& asked, LocalVec3 way) const noexcept {
        const bool seen_clear =
            clear_way.up < 0.0F && magnitude(way - clear_way) < body.skin * collision::least_travel;
        return {relative_velocity(c) + body.carrier, asked.first_knockback * asked.seconds, seen_clear};
    }

    collision::Gait gait(const Character& c) const noexcept {
        if (!stands_on_world(c.config)) {
            return collision::Gait::top_down;
        }
        if (!c.state.jump.airborne) {
            return collision::Gait::walking;
        }
        if (c.vertical_speed > 0.0F) {
            return collision::Gait::rising;
        }
        return lands ? collision::Gait::landing : collision::Gait::falling;
    }
};

/// `run(world)` plays the step. If ground that was taken to be still turns out to move, it is played again,
/// so that the ride starts in this step and not in the next.
template <class Run>
inline auto run_swept(const Config& config, collision::SweepRef sweep, Run&& run) {
    SweptWorld world{config, sweep};
    auto result = run(world);
    if (world.missed_ride && world.body.sweeps_left > max_sweeps_per_step / 2) {
        SweptWorld again{config, sweep};
        again.asks_ground = true;
        again.body.sweeps_left = world.body.sweeps_left;
        return run(again);
    }
    return result;
}

inline StepResult step_swept(const Config& config, const State& state, const Input& input, Duration dt,
                             collision::SweepRef sweep) {
    return run_swept(config, sweep,
                     [&](SweptWorld& world) { return run_segments(config, state, input, dt, world); });
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
