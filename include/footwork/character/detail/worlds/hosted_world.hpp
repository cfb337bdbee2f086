// The first of a step's two calls: the loop runs in an empty world, and the host is asked for a move.
#pragma once

#include <footwork/character/detail/worlds/level_floor.hpp>
#include <footwork/character/detail/worlds/respond.hpp>
#include <footwork/character/step_result.hpp>
#include <footwork/collision/detail/ride.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// The step loop's World, with nothing in it: not even ground, unless the host has only walls.
struct OpenSpace {
    PendingStep::AtStart at_start{};

    void begin(Character& c, Intent& intent, Real seconds) noexcept {
        if (c.config.collision.walls_only) {
            come_to_level_floor(c);
        }
        const Real turn_rate = sanitise(c.state.carrier.turn_rate);
        if (!c.state.jump.airborne && magnitude(turn_rate) > 0.0F) {
            const collision::Ride ride = collision::ride_on({carrier_velocity(c), turn_rate}, {}, seconds);
            set_carrier(c, ride.displacement * (1.0F / seconds));
        }
        lead_target(c, intent, carrier_velocity(c) * seconds);
        at_start = {c.state.knockback, c.vertical_speed.value, intent.wish.present};
    }

    static void clear_slope(const Character& /*c*/) noexcept {}

    static Real drop_to_ground(const Character& c, LocalVec3 delta, Real seconds) noexcept {
        return c.config.collision.walls_only ? LevelFloor::drop_to_ground(c, delta, seconds) : -1.0F;
    }

    static void move(Character& c, const Travel& asked) noexcept {
        if (c.config.collision.walls_only) {
            return LevelFloor::move(c, asked);
        }
        const LocalVec3 delta = asked.displacement + carrier_velocity(c) * asked.seconds;
        c.state.position = c.state.position + to_world(c.config.axes, delta);
    }
};

/// On the ground, the host is asked to push down as far as the character would fall from rest.
inline Real press_of(const Config& config, const State& state, Duration dt) noexcept {
    return state.jump.airborne || config.collision.walls_only
               ? Real{}
               : motion::free_fall<Real>(config.air, 0.0F, 1.0F, seconds_of(to_timer(dt))).displacement;
}

/// Whether the carrier rises faster than the press goes down. Some hosts look for no ground in a move that is
/// upward, and the press would then wear their skin away. So it stops once it has been seen to meet nothing.
inline bool is_lifted(const Config& config, const State& state, Duration dt) noexcept {
    return sanitise(state.carrier.rise) * seconds_of(to_timer(dt)) > -press_of(config, state, dt);
}

/// What the host is asked for beyond the laws' move, `own`, which is against the carrier.
inline LocalVec3 beyond_the_laws(const Config& config, const PendingStep& pending, LocalVec3 own) noexcept {
    const State& state = pending.unhindered.state;
    if (!state.jump.airborne) {
        const bool presses = !is_lifted(config, state, pending.dt) || state.surroundings.edge_covered == 0;
        return with_up(confine(config.axes, to_ground_vec(state.surroundings.shortfall)),
                       only_if(presses, press_of(config, state, pending.dt)));
    }
    const Real seconds = seconds_of(to_timer(pending.dt));
    const LocalVec3 normal =
        collision::normal_of(confine(config.axes, to_ground_vec(state.surroundings.slope)));
    if (!is_on_steep_face(config, state) || own.up >= 0.0F) {
        return {};
    }
    // Some hosts do not slide. So a fall goes out from a steep face as far as a slide would, whatever the
    // stick.
    const GroundVec<Real> outward = collision::away_from(normal);
    const Real out = dot(ground_part(own), outward);
    const Real sliding =
        greater(greater(out, dot(to_ground_vec(pending.at_start.knockback), outward) * seconds), 0.0F);
    const Real sine = magnitude(ground_part(normal));
    const Real deflected = greater(-(sliding * sine + own.up * normal.up), 0.0F) * sine;
    return with_up(outward * (sliding + deflected - out), 0.0F);
}

/// What a loop that ran in `world` asks of the host.
inline PendingStep pending_step(const Config& config, const State& before, const StepResult& unhindered,
                                Duration dt, const OpenSpace& world) noexcept {
    PendingStep pending{unhindered.displacement, unhindered, before.position, dt, world.at_start};
    if (dt > Duration{} && stands_on_world(config)) {
        const LocalVec3 own = sanitise(to_local(config.axes, unhindered.displacement) -
                                       carrier_velocity(unhindered.state) * seconds_of(to_timer(dt)));
        pending.displacement =
            pending.displacement + to_world(config.axes, sanitise(beyond_the_laws(config, pending, own)));
    }
    return pending;
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
