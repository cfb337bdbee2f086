// Grapple: a game's own mode, on the public API alone. The character swings on a rope, which reels in.
#pragma once

#include <footwork/character/mode_state.hpp>
#include <footwork/character/queries.hpp>
#include <footwork/core/strict.hpp>
#include <footwork/modes/timing.hpp>

#include <cstdint>

namespace course {

struct Grapple {
    using Duration = footwork::Duration;
    using Strict = footwork::Strict;
    using Vec3 = footwork::Vec3;

    /// A swing has no closed form, so the rope tugs on a beat of its own. That beat ignores the ticks, and
    /// so the swing is the same at any tick rate.
    static constexpr Duration beat = Duration::from_milliseconds(10);

    // Settings, in metres and seconds.
    float reel_speed = 1;
    float shortest = 2;

    // State.
    bool hooked = false;
    footwork::Position anchor{};
    float rope = 0;
    Duration until_beat{};

    /// The rope starts taut. It runs from `point` to the character's position.
    void hook(const footwork::State& state, const footwork::Position& point) {
        *this = {reel_speed, shortest, true, point, length(state.position - point)};
    }

    void let_go() {
        *this = {reel_speed, shortest};
    }

    footwork::Drive plan(const footwork::Moment& moment) {
        footwork::Drive drive{};
        if (!hooked) {
            return drive;
        }
        if (until_beat <= Duration{}) {
            until_beat = beat;
            rope = greater(rope - Strict{beat} * reel_speed, lesser(Strict{rope}, shortest)).value();
            drive.impulse = tug(moment);
        }
        drive.lasts = until_beat;
        drive.grip = is_grounded(moment.state) ? 1 : 0; // or air control would brake the swing
        drive.blocks_dash = drive.through_stun = true;
        return drive;
    }

    void advance(Duration time, const footwork::Contact& /*contact*/) {
        footwork::modes::count_down(until_beat, time);
    }

    /// The pull along the rope after which a free flight ends the beat at the rope's length. Pulling along
    /// where the rope is, and not where it will be, neither adds energy nor takes any away.
    [[nodiscard]] Vec3 tug(const footwork::Moment& moment) const {
        const Strict seconds{beat};
        const Vec3 from_anchor = moment.state.position - anchor;
        const Vec3 fall = moment.config.axes.up * (moment.config.air.gravity * seconds * seconds / 2);
        const Vec3 free_end = from_anchor + total_velocity(moment.config, moment.state) * seconds - fall;

        // The end must move by `pull` along the rope: |free_end - outward × pull| = rope.
        const Vec3 outward = normalise(from_anchor, Vec3{});
        const Strict along = dot(free_end, outward);
        const Strict aside = length(free_end - outward * along);
        const Strict pull = along - square_root(greater((rope - aside) * (rope + aside), 0));
        return outward * (-greater(pull, 0) / seconds);
    }

    static constexpr std::uint8_t version = 1;
    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.hooked, self.anchor, self.rope, self.until_beat);
    }
};

} // namespace course
