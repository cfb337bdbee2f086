// Swim: free movement in three dimensions, in water with a surface, or in the air as flight.
#pragma once

#include <footwork/character/queries.hpp>
#include <footwork/modes/probing.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/settings/validate.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::modes {

struct SwimConfig {
    float speed = 3;
    float acceleration = 10;
    float buoyancy = 0;
    float leap_speed = 7;
    float drag_distance = 0.6F;
    float reach = 0.5F;
    float bank_height = 2;

    template <class Self, class Visit>
    static constexpr void list_settings(Self& self, Visit&& visit) {
        // clang-format off
        visit(Setting{"swim.speed", Unit::speed, 0, 1e7F, "A swimmer's or flier's top speed, in any direction."}, self.speed);
        visit(Setting{"swim.acceleration", Unit::acceleration, 1e-6F, 1e9F, "How fast a swimmer starts, turns and stops. Too low drifts; too high has no weight."}, self.acceleration);
        visit(Setting{"swim.buoyancy", Unit::speed, -1e7F, 1e7F, "How fast a swimmer who neither climbs nor dives drifts up. Below zero it sinks."}, self.buoyancy);
        visit(Setting{"swim.leap_speed", Unit::speed, 0, 1e7F, "The upward speed of a jump from the water's surface. 0 turns that jump off."}, self.leap_speed);
        visit(Setting{"swim.drag_distance", Unit::length, 0, 1e7F, "Water halves a speed above the swimmer's own over this distance. 0 is no drag."}, self.drag_distance);
        visit(Setting{"swim.reach", Unit::length, 0, 1e7F, "How far away a floating swimmer can reach a bank, or keep to a surface that has moved."}, self.reach);
        visit(Setting{"swim.bank_height", Unit::length, 0, 1e7F, "The highest bank that a jump gets out onto, above a floating swimmer's position."}, self.bank_height);
        // clang-format on
    }
};

struct Swim {
    SwimConfig config{};
    /// From -1 to dive to 1 to climb. Set it from your own input before each step. A held jump counts as 1.
    float ascent = 0;
    bool active = false;
    bool has_surface = false;
    Position surface{};
    /// In the water or flying, and not just above the water.
    bool swimming = false;
    /// How the water or the air goes through the world.
    Vec3 current{};
    /// On the surface, and going up and down with it.
    bool floating = false;
    /// It came in from above and has not dived since, so it bobs up again.
    bool surfacing = false;
    /// In the flight of a leap or a launch from the surface.
    bool leaping = false;
    /// `enter` or `fly` has been called since the last step.
    bool just_entered = false;

    /// Call it while the character is in or over water, and again after a teleport. `level` is any place at
    /// the height where the character's position floats: about chest deep. For waves, give a new one each
    /// step.
    FOOTWORK_INLINE void enter(const Position& level, Vec3 flow = {}) noexcept {
        active = has_surface = just_entered = true;
        surface = level;
        current = flow * Strict{1};
    }

    /// Flight goes on after a teleport, but in still air.
    FOOTWORK_INLINE void fly(Vec3 wind = {}) noexcept {
        *this = {config, ascent, true, false, {}, true, wind * Strict{1}};
        just_entered = true;
    }

    FOOTWORK_INLINE void leave() noexcept {
        *this = {config, ascent};
    }

    FOOTWORK_INLINE Drive plan(const Moment& moment) {
        if (moment.teleported) {
            swimming = floating = surfacing = leaping = false;
            *this = just_entered ? *this : Swim{config, ascent, active && !has_surface};
        }
        if (!active) {
            return {};
        }
        const Vec3 up = moment.config.axes.up;
        const Strict depth = has_surface ? dot(moment.offset_to(surface, current), up) : 1e12F;
        const bool at_surface = find_place(moment, depth);
        Drive drive{};
        if (!swimming) {
            const Strict shallows = is_grounded(moment.state) ? wading_depth(moment) : 0;
            drive.lasts = time_to_drop(moment, shallows - depth, dot(current - moment.carrier, up));
            // A leap is no faster a way to travel.
            const Strict run = Strict{moment.config.walk.speed} * moment.state.speed_scale;
            const bool slowed = leaping && !moment.state.jump.launched;
            drive.speed_factor = slowed ? lesser(config.speed / run, 1).value() : 1;
            return drive;
        }
        drive.holds = drive.through_stun = drive.blocks_jump = true;
        drive.holder_velocity = current;
        if (!at_surface || moment.earlier.vertical || !leap(moment, drive)) {
            swim(moment, depth, drive);
        }
        return drive;
    }

    FOOTWORK_INLINE void advance(Duration /*time*/, const Contact& /*contact*/) noexcept {
        just_entered = false;
    }

    static constexpr std::uint8_t version = 2;
    static constexpr std::size_t earlier_lengths[] = {5};
    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.ascent, self.active, self.has_surface, self.surface, self.swimming, self.current,
              self.floating, self.surfacing, self.leaping, self.just_entered);
    }

private:
    /// A character that stands no more than this below the floating level still walks.
    [[nodiscard]] FOOTWORK_INLINE static Strict wading_depth(const Moment& moment) noexcept {
        return Strict{moment.config.collision.skin} * 5;
    }

    [[nodiscard]] FOOTWORK_INLINE Strict fastest(const Moment& moment) const noexcept {
        return greater(greater(moment.speed_share(), 1) * config.speed, config.buoyancy);
    }

    /// Sets the flags that say where the character is, and returns whether it swims at the surface.
    FOOTWORK_INLINE bool find_place(const Moment& moment, Strict depth) noexcept {
        const Vec3 up = moment.config.axes.up;
        const Strict rise = dot(moment.velocity_against(current), up);
        const bool grounded = is_grounded(moment.state);
        const bool wades = grounded && depth < wading_depth(moment);
        const Drive& earlier = moment.earlier;
        const bool led_away = earlier.vertical && (earlier.holds || Strict{dot(earlier.velocity, up)} != 0);
        // The surface lets go of what crosses it faster than anyone swims, and at the top of a waterfall.
        const bool keeps = magnitude(rise) <= fastest(moment) * 1.01F && !wades && !led_away &&
                           magnitude(depth) <= fastest(moment) * Strict{moment.time_left} + config.reach;
        const bool at_surface = keeps && (floating || (swimming && depth <= 0));
        const bool dives = dot(stroke(moment, climb(moment)), up) < 0;
        const bool thrown = floating && !at_surface && moment.state.jump.launched;
        leaping = (leaping || thrown) && !grounded && (depth <= 0 || rise > 0);
        swimming = at_surface || (depth > 0 && !wades && !leaping);
        floating = at_surface && !dives;
        surfacing = !dives && (surfacing || floating || !swimming);
        return at_surface;
    }

    /// A jump leaves the water, high enough for a bank that the stick points at. At a bank a held jump will
    /// do, and a low step needs none.
    FOOTWORK_INLINE bool leap(const Moment& moment, Drive& drive) {
        const CollisionConfig& body = moment.config.collision;
        const Vec3 up = moment.config.axes.up;
        const Strict reach = moment.jump_pressed ? config.reach : Strict{body.skin} * 4;
        const Vec3 ahead = normalise(moment.wish, Vec3{}) * reach;
        const Hit wall = ahead != Vec3{} ? moment.probe(ahead) : Hit{};
        Strict bank = 0;
        if (wall.fraction < 1 && !is_walkable(moment, wall)) {
            bank = height_of_ledge(moment, wall, ahead * wall.fraction, config.bank_height);
        }
        const bool climbs_out =
            bank > 0 && (moment.jump_pressed || moment.input.jump || bank <= body.step_height);
        const Strict clearance = bank * 1.1F + Strict{body.foot_radius} / 2 + Strict{body.skin} * 2;
        const Strict speed =
            greater(Strict{moment.jump_pressed ? config.leap_speed : 0},
                    climbs_out ? jump_speed(clearance.value(), moment.config.air.gravity) : 0);
        if (speed <= 0) {
            return false;
        }
        swimming = floating = false;
        leaping = true;
        drive.impulse = up * (speed - dot(moment.velocity_against(current), up));
        drive.takes_jump = drive.counts_as_jump = moment.jump_pressed;
        drive.vertical = climbs_out; // For an instant, so that letting go of jump does not cut it short.
        drive.velocity = up * speed;
        drive.lasts = Duration::from_counts(1);
        return true;
    }

    FOOTWORK_INLINE void swim(const Moment& moment, Strict depth, Drive& drive) const noexcept {
        const Vec3 up = moment.config.axes.up;
        const Vec3 own = moment.velocity_against(current);
        const Vec3 wanted = stroke(moment, floating ? 0 : climb(moment));
        const Vec3 level = moment.level_part(wanted);
        const Strict skin = moment.config.collision.skin;
        drive.ground = !moment.earlier.ground;
        drive.vertical = !moment.earlier.vertical;
        drive.velocity = level;
        if (drive.ground) {
            drive.acceleration = rate_for(length(level - moment.level_part(own)), drive.lasts).value();
        }
        Strict rise = dot(own, up);
        const auto stop_at_surface = [&](Strict goal, Strict rate) {
            drive.lasts =
                sooner_of(drive.lasts, depth > 0 ? time_to_reach(depth, rise, goal, rate) : Duration{});
        };
        if (const Drive& earlier = moment.earlier; earlier.vertical) {
            const Strict led = dot(earlier.velocity + (moment.carrier - current), up);
            return stop_at_surface(led, earlier.vertical_acceleration);
        }
        if (floating) {
            const Strict follow = magnitude(depth) > skin / 100 ? depth / Strict{moment.time_left} : 0;
            drive.velocity += up * clamp(follow, -fastest(moment), fastest(moment));
            drive.vertical_acceleration = -1;
            return;
        }
        if (depth <= 0 && rise > 0) { // A dive that begins too late does not overshoot the surface.
            drive.impulse = up * -rise;
            rise = 0;
        }
        const Strict goal = surfacing ? greater(dot(wanted, up), Strict{config.speed} / 2) : dot(wanted, up);
        const Strict rate = rate_for(magnitude(goal - rise), drive.lasts);
        drive.velocity += up * goal;
        drive.vertical_acceleration = rate.value();
        stop_at_surface(goal, rate);
        // A walk would follow the bed down.
        if (is_grounded(moment.state) && goal >= 0 && moment.slope(normalise(level, Vec3{})) < -0.01F) {
            drive.snap_up = (skin * 4).value();
        }
    }

    /// The rate at which to close a gap in speed, and in `lasts` when that changes. Drag grows with the
    /// square of the speed. Here it does so in steps, one for each doubling, so that every stretch has a
    /// formula.
    [[nodiscard]] FOOTWORK_INLINE Strict rate_for(Strict gap, Duration& lasts) const noexcept {
        Strict step = config.speed;
        if (!has_surface || Strict{config.drag_distance} <= 0 || gap <= step) {
            return config.acceleration;
        }
        for (int i = 0; i < 16 && step * 2 < gap; ++i) {
            step = step * 2;
        }
        const Strict rate = greater(step * step * 1.5F / config.drag_distance, config.acceleration);
        lasts = sooner_of(lasts, ((gap - step) / rate).duration());
        return rate;
    }

    [[nodiscard]] FOOTWORK_INLINE Strict climb(const Moment& moment) const noexcept {
        const bool flat = Strict{moment.config.air.gravity} <= 0;
        return flat || !moment.is_free() ? 0 : moment.input.jump ? 1 : clamp(Strict{ascent}, -1, 1);
    }

    /// The velocity that the player asks for. Slows count, and a stunned swimmer only drifts.
    [[nodiscard]] FOOTWORK_INLINE Vec3 stroke(const Moment& moment, Strict upward) const noexcept {
        const Vec3 up = moment.config.axes.up;
        const Strict speed = moment.speed_share() * config.speed;
        Strict share = 1;
        const MoveMode steering = moment.input.mode;
        if (moment.config.target.enabled && (steering == MoveMode::target || steering == MoveMode::path)) {
            // No faster than half the acceleration can still stop on the target.
            const Strict distance = moment.input.distance;
            const Strict stoppable = square_root(distance * config.acceleration);
            share = lesser(lesser(stoppable, distance / (Strict{moment.time_left} * 2)) / speed, 1);
        }
        const Vec3 wish = moment.wish * share + up * upward;
        return wish * (speed / greater(Strict{length(wish)}, 1)) +
               up * ((1 - magnitude(upward)) * config.buoyancy);
    }
};

} // namespace footwork::modes
