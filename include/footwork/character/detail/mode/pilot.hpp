// The step loop's Pilot, when a mode has a say.
#pragma once

#include <footwork/character/detail/loop/loop.hpp>
#include <footwork/character/detail/mode/obey.hpp>
#include <footwork/character/detail/mode/run.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// How many segments a mode may add to a step by `Drive::lasts`. After that it is not heeded.
inline constexpr int most_mode_segments = 100;

/// Adds the contact of earlier segments to that of the latest.
inline void add_earlier(Contact& latest, const Contact& earlier) noexcept {
    if (latest.wall_normal == Vec3{}) {
        latest.wall_normal = earlier.wall_normal;
        latest.wall_surface = earlier.wall_surface;
        latest.wall_velocity = earlier.wall_velocity;
    }
    latest.landing_speed = greater(Real{latest.landing_speed}, earlier.landing_speed).value;
    latest.squeeze = greater(Real{latest.squeeze}, earlier.squeeze).value;
    latest.wall_impact = earlier.wall_impact + latest.wall_impact;
    latest.ground_turn += earlier.ground_turn;
    latest.stepped = (Real{latest.stepped} + earlier.stepped).value;
}

/// What a drive can change at once, and a mode will want to see.
inline unsigned activity_of(const State& state) noexcept {
    return (state.jump.airborne ? 1U : 0U) | (state.jump.launched ? 2U : 0U) |
           (is_dashing(state.dash) ? 4U : 0U) |
           ((state.jump.air_jumps | state.dash.air_dashes) != 0 ? 8U : 0U);
}

struct ModePilot {
    const Config& host_config;
    ModeRef mode;
    /// What probes go through, or null.
    collision::Body* body = nullptr;
    /// With a sweep: the part of the carrier's velocity that the body has been moved by in advance.
    const LocalVec3* carried = nullptr;
    /// Whether the host moves the body after the loop, so that no segment touches anything.
    bool hosted = false;
    /// The settings that the loop runs on: the host's, with the factors of the present segment.
    Config config = host_config;
    Orders orders{};
    bool turns = false;
    Angle facing{};
    bool jumped = false;
    /// A wall may stop the carrier again and again, so only the first new hold of a step asks the mode again.
    bool held_anew = false;
    /// The present segment began in the air, driven against this holder.
    bool held = false;
    Vec2 holder{};
    int mode_segments = 0;
    Contact earlier{};
    /// The last segment, of which the mode has not been told yet.
    Duration unreported_time{};
    Contact unreported_contact{};

    /// A press may be the mode's, so while one waits the mode is tried first. It is asked in earnest only
    /// afterwards, when it can see the jump or the dash that has started.
    void transition(Character& c, const Intent& intent, Counts left) {
        if (unreported_time > Duration{}) {
            unreported_contact.assumed = hosted;
            mode.advance(mode.context, unreported_time, unreported_contact);
            config.walk = host_config.walk;
            config.air = host_config.air;
        }
        Counts kept_jump = 0;
        Counts kept_dash = 0;
        jumped = false;
        if ((c.state.jump.buffer | c.state.dash.buffer) != 0) {
            end_dash_and_drop_presses(c, intent.input);
            const Drive drive = ask(c, intent, left, true);
            const Orders tried = orders_of(c, drive);
            const bool pinned = tried.vertical && tried.vertical_rate <= 0.0F;
            kept_jump = drive.blocks_jump || drive.takes_jump || pinned ? c.state.jump.buffer : 0;
            kept_dash = drive.blocks_dash || drive.takes_dash || tried.ground ? c.state.dash.buffer : 0;
        }
        const bool jumped_before = c.events.jumped;
        c.events.jumped = false;
        c.state.jump.buffer -= kept_jump;
        c.state.dash.buffer -= kept_dash;
        apply_transitions(c, intent);
        c.state.jump.buffer += kept_jump;
        c.state.dash.buffer += kept_dash;
        jumped = c.events.jumped;
        c.events.jumped = jumped || jumped_before;
    }

    template <class World>
    Counts plan(Character& c, const Intent& intent, World& world, Counts left, int segment) {
        const Drive drive = ask(c, intent, left, false);
        const unsigned activity = activity_of(c.state);
        const LocalVec3 carrier = carrier_velocity(c);
        obey(c, drive, intent.input);
        show(c);
        const bool shifted = obeys(c, drive) && shift_at_once(c, drive, world);
        // What has just changed was not in the Moment, so the mode is asked again at once.
        const bool new_hold = !held_anew && drive.holds && magnitude(carrier_velocity(c) - carrier) > 0.0F;
        held_anew = held_anew || new_hold;
        held = drive.holds && orders.ground && c.state.jump.airborne;
        holder = c.state.carrier.velocity;
        const Counts lasts =
            activity_of(c.state) != activity || shifted || new_hold ? 1 : to_timer(drive.lasts);
        apply_factors(config, drive, orders);
        if (segment - mode_segments >= most_segments) {
            return left;
        }
        const bool heeded = lasts > 0 && lasts < left && mode_segments < most_mode_segments &&
                            (body == nullptr || body->sweeps_left > reserved_sweeps);
        const Counts limit = heeded ? lasts : left;
        const Counts time = orders.vertical && c.state.jump.airborne
                                ? time_driven_in_air(c, orders, world, time_to_next_change(c, intent, limit))
                                : segment_length(c, intent, world, limit);
        mode_segments += heeded && time == lasts ? 1 : 0;
        return time;
    }

    motion::GroundMotion<Real> along_ground(Character& c, Intent& intent, Counts time,
                                            Real seconds) const noexcept {
        if (orders.ground) {
            return driven(c.ground_velocity, ground_part(orders.goal), orders.ground_rate, seconds);
        }
        if (config.walk.law == host_config.walk.law || config.walk.instant.analog || intent.seeking) {
            return own_motion(c, intent, time, seconds);
        }
        // An instant law that has lost its grip still takes any tilt of the stick for a full one.
        Intent full = intent;
        full.wish.vector = unit(intent.wish.vector);
        return own_motion(c, full, time, seconds);
    }

    motion::MotionOf<Real> in_air(const Character& c, Real seconds) const noexcept {
        return orders.vertical ? driven(c.vertical_speed, orders.goal.up, orders.vertical_rate, seconds)
                               : NoPilot::in_air(c, seconds);
    }

    /// The mode is told later: before the next segment, or by the caller, who may know more by then.
    void review(Character& c, Counts time, bool last) noexcept {
        land_if_held(c, held, holder);
        c.state.facing = turns ? facing : c.state.facing;
        unreported_time = Duration::from_counts(time);
        unreported_contact = contact_of(c);
        add_earlier(c.contact, earlier);
        if (!last) {
            earlier = c.contact;
            c.contact = {};
            c.contact.ground_surface = earlier.ground_surface;
        }
    }

    void show(const Character& c) const noexcept {
        mode.shown->state = c.state;
        mode.shown->state.velocity = own_velocity(c);
    }

    Drive ask(const Character& c, const Intent& intent, Counts left, bool trial) const {
        show(c);
        const Axes& axes = config.axes;
        const bool free = !motion::is_immobilised(c.state.effects);
        const Vec3 wish = free ? to_world(axes, with_up(intent.wish.vector, 0.0F)) : Vec3{};
        Moment moment{mode.shown->state, wish, host_config, intent.input, mode.shown->state.velocity};
        moment.time_left = Duration::from_counts(left);
        moment.jump_pressed = free && !c.state.surroundings.caught && c.state.jump.buffer > 0;
        moment.dash_pressed = free && !c.state.surroundings.caught && c.state.dash.buffer > 0;
        moment.jumped = jumped;
        moment.carrier = to_world(axes, carrier_velocity(c));
        moment.teleported = c.events.teleported && unreported_time == Duration{};
        moment.carried = carried != nullptr ? to_world(axes, *carried) : Vec3{};
        Services services{mode, body, hosted ? moment.carrier * Strict{moment.time_left} : Vec3{}, &moment};
        moment.ask_world = body != nullptr ? Services::probe : nullptr;
        moment.ask_modes = Services::survey;
        moment.step = &services;
        return mode.plan(mode.context, moment, trial);
    }

    void obey(Character& c, const Drive& drive, const Input& input) noexcept {
        orders = orders_of(c, drive);
        turns = drive.turns && obeys(c, drive);
        facing = bearing_to_yaw(config.axes, confine(config.axes, yaw_to_bearing(config.axes, drive.facing)));
        c.state.jump.buffer = drive.takes_jump ? 0 : c.state.jump.buffer;
        c.state.dash.buffer = drive.takes_dash ? 0 : c.state.dash.buffer;
        if (!obeys(c, drive)) {
            return;
        }
        if (orders.ground && is_dashing(c.state.dash)) {
            // An impulse is reckoned from the velocity that the mode saw, and not from the dash's end speed.
            const GroundVec<Real> seen = c.ground_velocity;
            finish_dash(c);
            c.ground_velocity = select(drive.impulse != Vec3{}, seen, c.ground_velocity);
        }
        if (drive.impulse != Vec3{} || drive.counts_as_jump) {
            add_impulse(c, drive, input);
        }
        const bool lifts = (orders.vertical && orders.goal.up > 0.0F) || sanitise(drive.snap_up) > 0.0F;
        if (lifts && !c.state.jump.airborne && has_gravity(config)) {
            leave_ground(c, Duration{});
        }
        if (drive.holds && c.state.jump.airborne) {
            take_hold(c, drive, config.collision.walls_only || (carried == nullptr && !hosted));
            orders = orders_of(c, drive);
        }
        if (drive.holds || drive.refills) {
            c.state.jump.air_jumps = 0;
            c.state.dash.air_dashes = 0;
        }
        take_over(c, orders);
    }

    /// Makes the snap and the sidestep, and returns whether the height changed.
    template <class World>
    static bool shift_at_once(Character& c, const Drive& drive, World& world) {
        const Real up = only_if(c.state.jump.airborne, sanitise(drive.snap_up));
        if (magnitude(up) > 0.0F) {
            shift(c, world, with_up({}, up));
        }
        const Axes& axes = c.config.axes;
        const GroundVec<Real> aside = confine(axes, ground_part(to_local(axes, drive.sidestep)));
        if (dot(aside, aside) > 0.0F) {
            shift(c, world, with_up(aside, 0.0F));
        }
        return magnitude(up) > 0.0F;
    }
};

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
