// Crouch: a lower, slower stance that stands up only where there is headroom, and slides when begun at a run.
// The game's sweep must use the lower shape while `crouched`, with its feet in the same place.
#pragma once

#include <footwork/character/queries.hpp>
#include <footwork/modes/probing.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/settings/validate.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::modes {

struct CrouchConfig {
    float drop = 0.6F;
    float speed_factor = 0.5F;
    bool slides = true;
    float slide_from = 4.5F;
    float slide_speed = 8;
    float slide_deceleration = 7;
    float slide_until = 3;
    float slide_fastest = 14;
    Duration slide_rest = Duration::from_milliseconds(250);
    bool stops_at_edges = false;

    template <class Self, class Visit>
    static constexpr void list_settings(Self& self, Visit&& visit) {
        // clang-format off
        visit(Setting{"crouch.drop", Unit::length, 0, 1e7F, "How much lower the crouched shape is, and so the headroom that standing needs."}, self.drop);
        visit(Setting{"crouch.speed_factor", Unit::factor, 0, 1, "The share of walking speed that is left when crouched."}, self.speed_factor);
        visit(Setting{"crouch.slides", Unit::choice, 0, 1, "Whether crouching or landing at a run starts a slide."}, self.slides);
        visit(Setting{"crouch.slide_from", Unit::speed, 0, 1e7F, "The slowest run that slides."}, self.slide_from);
        visit(Setting{"crouch.slide_speed", Unit::speed, 0, 1e7F, "A rested character's slide starts at least this fast. Slows and ice take from that."}, self.slide_speed);
        visit(Setting{"crouch.slide_deceleration", Unit::acceleration, 1e-6F, 1e9F, "How fast a slide slows on level ground. Too low is ice; too high is a stumble."}, self.slide_deceleration);
        visit(Setting{"crouch.slide_until", Unit::speed, 0, 1e7F, "A slide ends at this speed."}, self.slide_until);
        visit(Setting{"crouch.slide_fastest", Unit::speed, 0, 1e7F, "The fastest that a slope makes a slide."}, self.slide_fastest);
        visit(Setting{"crouch.slide_rest", Unit::time, 0, 3600, "After a slide is cut short, how long a pause earns the next its starting speed. Too short makes tapping faster than running."}, self.slide_rest);
        visit(Setting{"crouch.stops_at_edges", Unit::choice, 0, 1, "Whether a crouched walk keeps from going over an edge."}, self.stops_at_edges);
        // clang-format on
    }
};

struct Crouch {
    CrouchConfig config{};
    /// The button. Set it from your own input before each step.
    bool held = false;
    bool crouched = false;
    bool sliding = false;
    /// Crouched, and not on the ground since. The next touch of it may start a slide.
    bool may_slide = false;
    /// Held to the crouched speed: on the ground, and in a hop from there.
    bool creeping = false;
    /// A slide's starting speed is a loan. A pause of this long pays that back, and its slow end may.
    Duration rest_left{};
    bool resting = false;

    FOOTWORK_INLINE Drive plan(const Moment& moment) {
        if (moment.teleported) {
            *this = {config, held, crouched};
        }
        if (moment.is_survey || !(held || crouched || rest_left > Duration{})) {
            return {};
        }
        const bool grounded = is_grounded(moment.state);
        may_slide = held && (may_slide || !crouched || !grounded);
        crouched = held || (crouched && is_cramped(moment));

        const bool steers = !dash_is_due(moment) && !moment.earlier.ground && moment.is_free();
        const bool walks = grounded && steers;
        const Strict speed = length(moment.ground_velocity());
        const bool starts = may_slide && config.slides && speed >= config.slide_from;
        sliding = grounded ? held && walks && (sliding || starts) && goes_on_at(moment, speed)
                           : sliding && steers && slides_in_air(moment, speed);
        may_slide = may_slide && !grounded;

        creeping = crouched && (grounded ? !sliding : creeps_in_air(moment));
        resting = rest_left > Duration{} && walks && !sliding && (crouched || moment.wish == Vec3{});
        rest_left = rest_left > Duration{} && !resting ? config.slide_rest : rest_left;

        Drive drive{};
        drive.speed_factor = creeping ? config.speed_factor : 1;
        if (sliding) {
            slide(moment, speed, starts, drive);
        } else if (walks && held && config.stops_at_edges) {
            stop_at_edges(moment, drive);
        }
        return drive;
    }

    FOOTWORK_INLINE void advance(Duration time, const Contact& /*contact*/) noexcept {
        count_down(rest_left, resting ? time : Duration{});
        resting = false;
    }

    static constexpr std::uint8_t version = 2;
    static constexpr std::size_t earlier_lengths[] = {4};
    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.held, self.crouched, self.sliding, self.may_slide, self.creeping, self.rest_left,
              self.resting);
    }

private:
    [[nodiscard]] FOOTWORK_INLINE bool is_cramped(const Moment& moment) const {
        return moment.probe(moment.config.axes.up * config.drop).fraction < 1;
    }

    /// The top speed upright, with every slow, wherever its mode stands in the order.
    [[nodiscard]] FOOTWORK_INLINE static Strict run_speed(const Moment& moment) {
        return Strict{moment.config.walk.speed} * moment.state.speed_scale * speed_factor(moment.state) *
               moment.survey().speed_factor;
    }

    /// Unreal's law has no brakes in the air, where a hop would keep a slide's speed. So the slide goes on
    /// there, down to a run.
    [[nodiscard]] FOOTWORK_INLINE static bool slides_in_air(const Moment& moment, Strict speed) {
        return moment.config.walk.law == Law::unreal && !moment.config.air.keeps_momentum &&
               !moment.state.jump.launched && speed > run_speed(moment) * 1.001F;
    }

    /// Whether a slide is above its end speed. Its end repays the loan, if a whole one is on average no
    /// faster than a run.
    [[nodiscard]] FOOTWORK_INLINE bool goes_on_at(const Moment& moment, Strict speed) noexcept {
        const Strict haste = greater(moment.speed_share() * moment.state.speed_scale, 1);
        const bool repays =
            (Strict{config.slide_speed} + config.slide_until) / 2 <= haste * moment.config.walk.speed;
        rest_left = speed <= config.slide_until && repays ? Duration{} : rest_left;
        return speed > config.slide_until;
    }

    /// A crouch in mid-air keeps its speed, and so does a jump out of a slide where there is room to stand.
    [[nodiscard]] FOOTWORK_INLINE bool creeps_in_air(const Moment& moment) const {
        const bool thrown = moment.state.jump.launched || moment.earlier.holds;
        return !thrown && (creeping || (moment.jumped && is_cramped(moment)));
    }

    FOOTWORK_INLINE void slide(const Moment& moment, Strict speed, bool starts, Drive& drive) {
        drive.ground = true;
        if (!is_grounded(moment.state)) {
            drive.velocity = moment.wish * run_speed(moment);
            drive.acceleration = config.slide_deceleration;
            return;
        }
        const Drive others = moment.survey(); // Ice and mud count, wherever their mode stands in the order.
        const Strict slow =
            Strict{speed_factor(moment.state)} * others.speed_factor * moment.state.speed_scale;
        const Strict share = clamp(slow, 0.01F, 1);
        const Vec3 along = normalise(moment.ground_velocity(), Vec3{});
        const Strict boost = (share * share * config.slide_speed - speed) * clamp(Strict{others.grip}, 0, 1);
        if (starts && boost > 0 && rest_left <= Duration{}) {
            drive.impulse = along * boost;
            speed = speed + boost;
            rest_left = config.slide_rest;
        }
        // The level part of gravity's pull along a slope is g × sin × cos.
        const Strict slope = moment.slope(along);
        const Strict pull = slope / (1 + slope * slope) * moment.config.air.gravity * others.gravity_factor;
        const Strict braking = Strict{config.slide_deceleration} * others.grip / share + pull;
        drive.acceleration = greater(magnitude(braking), 1e-6F).value();
        if (braking > 0) {
            drive.lasts = ((speed - config.slide_until) / braking).duration();
        } else {
            drive.velocity = along * greater(speed, share * config.slide_fastest);
        }
    }

    /// The coming move lies between where the velocity leads and where the stick does. If either has no
    /// ground, it takes the walk over.
    FOOTWORK_INLINE void stop_at_edges(const Moment& moment, Drive& drive) const {
        const Strict seconds{moment.time_left};
        const Vec3 wanted = moment.wish * (run_speed(moment) * config.speed_factor * seconds);
        const Vec3 coasted = moment.ground_velocity() * seconds;
        const Vec3 down = moment.config.axes.up * -moment.config.collision.snap_distance;
        if ((wanted == Vec3{} && coasted == Vec3{}) || moment.probe(down).fraction >= 1) {
            return; // It stands still, or has no world to ask.
        }
        const Vec3 safe = along_edge(moment, wanted);
        drive.ground = safe != wanted || !has_ground_at(moment, coasted);
        drive.velocity = safe * (1 / seconds);
    }
};

} // namespace footwork::modes
