// WallJump: slides slowly down a wall that the player pushes against, and jumps away from one.
#pragma once

#include <footwork/character/queries.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/motion/direction.hpp>
#include <footwork/settings/validate.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::modes {

struct WallJumpConfig {
    float slide_speed = 2;
    float slide_acceleration = 40;
    float jump_speed = 7.5F;
    float push_speed = 7;
    Duration push_time = Duration::from_milliseconds(160);
    float push_deceleration = 15;
    Duration grace = Duration::from_milliseconds(100);
    float reach = 0.15F;

    template <class Self, class Visit>
    static constexpr void list_settings(Self& self, Visit&& visit) {
        // clang-format off
        visit(Setting{"wall.slide_speed", Unit::speed, 0, 1e7F, "How fast the character slides down a wall. At 0 it clings."}, self.slide_speed);
        visit(Setting{"wall.slide_acceleration", Unit::acceleration, 0, 1e9F, "How fast a fall turns into a wall slide. 0 is at once."}, self.slide_acceleration);
        visit(Setting{"wall.jump_speed", Unit::speed, 0, 1e7F, "The upward speed of a wall jump. 0 turns wall jumps off."}, self.jump_speed);
        visit(Setting{"wall.push_speed", Unit::speed, 0, 1e7F, "A wall jump's speed away from the wall. Too low lets one wall be climbed."}, self.push_speed);
        visit(Setting{"wall.push_time", Unit::time, 0, 3600, "How long a wall jump overrides the stick. Too long feels like lost control."}, self.push_time);
        visit(Setting{"wall.push_deceleration", Unit::acceleration, 0, 1e9F, "How fast a wall jump slows to walking speed while it overrides the stick. At 0 it holds."}, self.push_deceleration);
        visit(Setting{"wall.grace", Unit::time, 0, 3600, "How long after leaving a wall a wall jump still works."}, self.grace);
        visit(Setting{"wall.reach", Unit::length, 0, 1e7F, "How far ahead or behind a wall can be jumped from without touching it."}, self.reach);
        // clang-format on
    }
};

struct WallJump {
    WallJumpConfig config{};
    /// The normal of the wall last pushed against in the air, or zero, and how long ago that was.
    Vec3 wall{};
    Duration since_wall{};
    /// The way that the last wall jump went, for as long as it overrides the stick.
    Vec3 push{};
    Duration push_left{};
    /// For the animation.
    bool sliding = false;
    /// How `wall` goes through the world.
    Vec3 wall_velocity{};

    FOOTWORK_INLINE Drive plan(const Moment& moment) {
        sliding = false;
        const bool busy = is_grounded(moment.state) || is_dashing(moment.state) || moment.earlier.ground;
        if (busy || moment.teleported || !moment.is_free() ||
            (push_left > Duration{} && moment.state.jump.launched)) {
            *this = {config};
        }
        if (busy || dash_is_due(moment)) {
            return {};
        }
        const bool may_jump = Strict{config.jump_speed} > 0 && coyote_time_left(moment.state) == Duration{};
        const bool jumps = moment.jump_pressed && may_jump && has_wall_in_reach(moment);
        // A ladder or the water comes before the wall behind it, wherever its mode stands in the order.
        if (moment.is_survey) {
            Drive drive{};
            drive.takes_jump = jumps;
            return drive;
        }
        if (jumps && !moment.survey().holds) {
            return jump(moment);
        }
        if (push_left > Duration{}) {
            return pushed(moment);
        }
        return clings(moment) && !moment.survey().holds ? slide(moment) : Drive{};
    }

    FOOTWORK_INLINE void advance(Duration time, const Contact& contact) noexcept {
        count_down(push_left, time);
        push = push_left > Duration{} ? push : Vec3{};
        if (contact.wall_normal != Vec3{} && !contact.grounded) {
            wall = contact.wall_normal;
            wall_velocity = contact.wall_velocity;
            since_wall = {};
        } else if (wall != Vec3{} && !(contact.assumed && since_wall == Duration{})) {
            since_wall += time;
            if (since_wall > config.grace && since_wall > touch_time) {
                wall = wall_velocity = {};
                since_wall = {};
            }
        }
    }

    static constexpr std::uint8_t version = 2;
    static constexpr std::size_t earlier_lengths[] = {5};
    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.wall, self.since_wall, self.push, self.push_left, self.sliding, self.wall_velocity);
    }

private:
    /// A very short segment can miss a wall that is being pushed against.
    static constexpr Duration touch_time = Duration::from_milliseconds(5);

    /// The level direction out of a surface, or zero if it is over 30 degrees from upright.
    FOOTWORK_INLINE static Vec3 away_from(const Moment& moment, Vec3 normal) noexcept {
        const Strict lean = dot(normal, moment.config.axes.up);
        return magnitude(lean) < 0.5F ? normalise(moment.level_part(normal), Vec3{}) : Vec3{};
    }

    /// Whether a probe along `delta` meets a wall. That then counts as touched.
    [[nodiscard]] FOOTWORK_INLINE bool feels_wall(const Moment& moment, Vec3 delta) {
        const Hit hit = delta != Vec3{} ? moment.probe(delta) : Hit{};
        const bool found = hit.fraction < 1 && away_from(moment, hit.normal) != Vec3{};
        if (found) {
            *this = {config, hit.normal, {}, push, push_left, sliding, hit.surface_velocity};
        }
        return found;
    }

    /// A wall that turns or curves away is not touched on every tick, so it is felt for.
    [[nodiscard]] FOOTWORK_INLINE bool clings(const Moment& moment) {
        return dot(moment.wish, away_from(moment, wall)) < 0 &&
               (since_wall <= touch_time ||
                feels_wall(moment, wall * (Strict{moment.config.collision.skin} * -3)));
    }

    [[nodiscard]] FOOTWORK_INLINE bool has_wall_in_reach(const Moment& moment) {
        const Vec3 ahead = yaw_to_direction(moment.state.facing, moment.config.axes) * config.reach;
        return away_from(moment, wall) != Vec3{} || feels_wall(moment, ahead) || feels_wall(moment, -ahead);
    }

    /// It starts once the character no longer rises against the wall.
    FOOTWORK_INLINE Drive slide(const Moment& moment) noexcept {
        const Vec3 up = moment.config.axes.up;
        const Strict rise = dot(moment.velocity_against(wall_velocity), up);
        Drive drive{};
        sliding = rise <= 0;
        if (sliding) {
            drive.vertical = drive.holds = true;
            drive.holder_velocity = wall_velocity;
            drive.velocity = up * -config.slide_speed;
            drive.acceleration = config.slide_acceleration;
        } else if (rise != moment.vertical_speed()) { // At its own apex, the step stops anyway.
            const AirConfig& air = moment.config.air;
            drive.lasts = (rise / (greater(Strict{air.fall_factor}, 1) * air.gravity)).duration();
        }
        return drive;
    }

    FOOTWORK_INLINE Drive jump(const Moment& moment) noexcept {
        const Vec3 away = away_from(moment, wall);
        const Vec3 holder = wall_velocity;
        // A slowed push goes as far, in a longer time. Otherwise a slow would let one wall be climbed.
        const Strict share = clamp(moment.speed_share(), 0.25F, 1);
        *this = {config, {}, {}, away, config.push_time / static_cast<double>(share.value())};
        Drive drive = push_left > Duration{} ? pushed(moment) : Drive{};
        const Vec3 leap = away * push_speed(moment) + moment.config.axes.up * config.jump_speed;
        drive.impulse = leap - moment.velocity_against(holder);
        drive.takes_jump = drive.counts_as_jump = drive.holds = true;
        drive.holder_velocity = holder;
        return drive;
    }

    [[nodiscard]] FOOTWORK_INLINE Strict push_speed(const Moment& moment) const noexcept {
        return lesser(moment.speed_share(), 1) * config.push_speed;
    }

    [[nodiscard]] FOOTWORK_INLINE Drive pushed(const Moment& moment) const noexcept {
        const bool fades = Strict{config.push_deceleration} > 0;
        const Strict run = moment.speed_share() * moment.config.walk.speed;
        const Strict speed = fades ? lesser(push_speed(moment), run) : push_speed(moment);
        Drive drive{};
        drive.ground = true;
        drive.velocity = push * speed;
        drive.acceleration = config.push_deceleration;
        drive.lasts = push_left;
        drive.turns = true;
        drive.facing = direction_to_yaw(push, moment.config.axes);
        return drive;
    }
};

} // namespace footwork::modes
