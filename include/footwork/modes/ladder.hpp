// Ladder: pushing toward it climbs, pulling away descends, and sideways leaves. In a side view, up and down
// climb.
#pragma once

#include <footwork/character/queries.hpp>
#include <footwork/modes/probing.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/motion/direction.hpp>
#include <footwork/settings/validate.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::modes {

struct LadderConfig {
    float speed = 2.5F;
    float exit_speed = 3;
    float jump_speed = 6;
    float push_speed = 4;
    Duration regrab_delay = Duration::from_milliseconds(300);
    float reach = 1;

    template <class Self, class Visit>
    static constexpr void list_settings(Self& self, Visit&& visit) {
        // clang-format off
        visit(Setting{"ladder.speed", Unit::speed, 0, 1e7F, "How fast a ladder is climbed and descended."}, self.speed);
        visit(Setting{"ladder.exit_speed", Unit::speed, 0, 1e7F, "The speed, up and forward, of the hop over a ladder's top. Too low slips back."}, self.exit_speed);
        visit(Setting{"ladder.jump_speed", Unit::speed, 0, 1e7F, "The upward speed of a jump off the ladder."}, self.jump_speed);
        visit(Setting{"ladder.push_speed", Unit::speed, 0, 1e7F, "The speed away from a ladder of a jump off it."}, self.push_speed);
        visit(Setting{"ladder.regrab_delay", Unit::time, 0, 3600, "How long after leaving a ladder none is grabbed."}, self.regrab_delay);
        visit(Setting{"ladder.reach", Unit::length, 0, 1e7F, "How far ahead a climber feels for the body that the ladder is fixed to."}, self.reach);
        // clang-format on
    }
};

struct Ladder {
    LadderConfig config{};
    bool in_reach = false;
    bool climbing = false;
    Position top{};
    Vec3 normal{};
    Duration regrab_left{};
    /// Through the world, if the game has given it.
    Vec3 velocity{};
    bool has_velocity = false;
    /// `enter` has been called since the last step.
    bool just_entered = false;
    /// In the flight of a jump off the ladder: where that began, and how long ago, or else zero.
    Position jumped_from{};
    Duration since_jump{};

    /// Call it while the character can reach a ladder, and again after a teleport. `ladder_top` is any place
    /// at the height where the character's position steps off. `outward` is square to the ladder, toward the
    /// climber. The ladder moves with the body behind it, or else with the ground that was under it when
    /// grabbed.
    FOOTWORK_INLINE void enter(const Position& ladder_top, Vec3 outward) noexcept {
        outward = normalise(outward, Vec3{});
        const bool faces_the_same_way = Strict{length(outward - normal)} <= 1;
        since_jump = faces_the_same_way ? since_jump : Duration{};
        in_reach = just_entered = true;
        has_velocity = false;
        top = ladder_top;
        normal = outward;
    }

    /// The same for a ladder that moves by itself, such as one that hangs from a helicopter.
    FOOTWORK_INLINE void enter(const Position& ladder_top, Vec3 outward, Vec3 its_velocity) noexcept {
        enter(ladder_top, outward);
        velocity = its_velocity * Strict{1};
        has_velocity = true;
    }

    FOOTWORK_INLINE void leave() noexcept {
        const Vec3 last = since_jump > Duration{} ? normal : Vec3{};
        *this = {config, false, false, {}, last, regrab_left, {}, false, false, jumped_from, since_jump};
    }

    FOOTWORK_INLINE Drive plan(const Moment& moment) {
        if (moment.teleported) {
            climbing = false;
            regrab_left = since_jump = {};
            *this = just_entered ? *this : Ladder{config};
        }
        const bool taken_over = moment.earlier.ground && moment.earlier.vertical; // By a pull or a lunge.
        since_jump = taken_over ? Duration{} : since_jump;
        if (!in_reach || moment.earlier.ground || moment.earlier.vertical) {
            climbing = false;
            return {};
        }
        if (climbing && moment.state.jump.launched) {
            climbing = false;
            regrab_left = config.regrab_delay;
        }
        const Axes& axes = moment.config.axes;
        const Vec3 out = normalise(moment.level_part(normal), Vec3{});
        const Stick stick = read_stick(moment, out);
        // Pulling away catches a fall past the ladder, but does not end a jump away from it.
        const bool reaches = stick.climb > 0.5F || (stick.climb < -0.5F && moment.vertical_speed() <= 0);
        Drive drive{};
        drive.lasts = regrab_left;
        const Strict pace = moment.speed_share() * config.speed;
        if (const Strict lead = lead_on_climber(moment, pace); lead > 0) {
            Moment foreseen = moment; // A later mode may shape the flight, as water does.
            foreseen.earlier = moment.survey();
            drive.lasts = time_to_drop(foreseen, lead, pace);
            drive.blocks_jump = !axes.side_on; // Nor is the wall behind it jumped from.
            return drive;
        }
        if (!(climbing || (reaches && regrab_left <= Duration{})) || steps_off(moment, stick)) {
            climbing = false;
            if (moment.jump_pressed && !axes.side_on && moment.survey().takes_jump) {
                note_jump(moment); // A jump off the wall behind it counts too.
            }
            return drive;
        }
        const Vec3 holder = has_velocity ? velocity : find_velocity(moment, out);
        const Strict below_top = dot(moment.offset_to(top, holder), axes.up);
        if (!climbing && below_top <= 0) {
            drive.lasts = time_to_drop(moment, -below_top, dot(holder - moment.carrier, axes.up));
            return drive;
        }

        climbing = true;
        drive.holds = drive.through_stun = true; // A stunned climber hangs on.
        drive.holder_velocity = holder;
        if (moment.jump_pressed || (below_top <= 0 && stick.climb > 0)) {
            return let_go(moment, out, drive);
        }
        const Vec3 along = normalise(axes.up - normal * Strict{dot(axes.up, normal)}, axes.up);
        drive.ground = drive.vertical = true;
        drive.velocity = (along * stick.climb + stick.aside) * pace;
        const Strict rise = dot(drive.velocity, axes.up);
        drive.lasts = time_to_reach(below_top, rise, rise, 0);
        drive.turns = !axes.side_on && moment.is_free();
        drive.facing = direction_to_yaw(-normal, axes);
        return drive;
    }

    FOOTWORK_INLINE void advance(Duration time, const Contact& contact) noexcept {
        count_down(regrab_left, time);
        just_entered = false;
        since_jump =
            since_jump > Duration{} && !climbing && !contact.grounded ? since_jump + time : Duration{};
    }

    static constexpr std::uint8_t version = 2;
    static constexpr std::size_t earlier_lengths[] = {5};
    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.in_reach, self.climbing, self.top, self.normal, self.regrab_left, self.velocity,
              self.has_velocity, self.just_entered, self.jumped_from, self.since_jump);
    }

private:
    struct Stick {
        Strict climb;
        Vec3 aside;
    };

    /// It climbs or goes sideways, and never both, so that a camera that is a little off does not lead off
    /// the rungs.
    [[nodiscard]] FOOTWORK_INLINE static Stick read_stick(const Moment& moment, Vec3 out) noexcept {
        const bool side_on = moment.config.axes.side_on;
        const Strict forward = side_on ? moment.input.move.y : -dot(moment.wish, out);
        const Strict climb = moment.is_free() ? clamp(forward, -1, 1) : 0;
        const Vec3 aside = side_on ? moment.wish : moment.wish + out * climb;
        return length(aside) > magnitude(climb) * 2 ? Stick{0, aside} : Stick{climb, {}};
    }

    /// By a jump, or else by the hop over the top.
    FOOTWORK_INLINE Drive let_go(const Moment& moment, Vec3 out, Drive drive) noexcept {
        const Vec3 up = moment.config.axes.up;
        Vec3 leap = (up - out) * config.exit_speed;
        if (moment.jump_pressed) {
            leap = up * config.jump_speed + out * config.push_speed;
            drive.takes_jump = drive.counts_as_jump = true;
            note_jump(moment);
        }
        climbing = false;
        regrab_left = config.regrab_delay;
        drive.impulse = leap - moment.velocity_against(drive.holder_velocity);
        drive.lasts = Duration::from_counts(1); // It holds for this instant alone.
        return drive;
    }

    FOOTWORK_INLINE void note_jump(const Moment& moment) noexcept {
        jumped_from = moment.state.position - moment.carried * Strict{moment.time_left};
        since_jump = Duration::from_counts(1);
    }

    /// How far a jump off the ladder is above one who went on climbing at `pace`. The ladder is not grabbed
    /// there, so hopping is no faster way up, whatever shapes the jump.
    [[nodiscard]] FOOTWORK_INLINE Strict lead_on_climber(const Moment& moment, Strict pace) const noexcept {
        if (since_jump <= Duration{} || moment.state.jump.launched) {
            return 0;
        }
        const Vec3 flown = -moment.offset_to(jumped_from, {}) - moment.carrier * Strict{since_jump};
        const bool at_another =
            moment.config.axes.side_on && Strict{length(moment.level_part(flown))} > config.reach;
        return at_another ? 0 : dot(flown, moment.config.axes.up) - pace * Strict{since_jump};
    }

    /// The way down ends on the ground, or where another mode would hold the character, as water does.
    [[nodiscard]] FOOTWORK_INLINE static bool steps_off(const Moment& moment, const Stick& stick) {
        if (is_grounded(moment.state)) {
            return stick.climb <= 0;
        }
        return stick.climb < 0 && !moment.jump_pressed && (moment.is_survey || moment.survey().holds);
    }

    [[nodiscard]] FOOTWORK_INLINE Vec3 find_velocity(const Moment& moment, Vec3 out) const {
        const Vec3 down = climbing ? Vec3{} : moment.config.axes.up * (Strict{config.reach} * -20);
        return velocity_of_body(moment, out * -config.reach, velocity_of_body(moment, down, moment.carrier));
    }
};

} // namespace footwork::modes
