// Several modes as one. The rule: they are asked in order, and the first that asks for the ground part, the
// vertical part, the hold, the facing or a press has it alone. Factors multiply, impulses and sidesteps add,
// and the shortest `lasts` holds.
#pragma once

#include <footwork/character/queries.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <type_traits>

namespace footwork::modes {
inline namespace FOOTWORK_ISA {

/// Two drives as one, by the rule above. Each is heeded only as far as it would be alone.
[[nodiscard]] inline Drive merge(const Moment& moment, Drive first, Drive second) noexcept {
    const auto obey_root_and_stun = [&moment](Drive& drive) {
        if (!moment.is_free() && !drive.through_stun) {
            drive.ground = drive.vertical = drive.turns = drive.counts_as_jump = false;
            drive.holds = drive.refills = false;
            drive.impulse = drive.sidestep = {};
            drive.snap_up = 0;
        }
    };
    obey_root_and_stun(first);
    obey_root_and_stun(second);
    const Vec3 up = moment.config.axes.up;
    const auto vertical_part = [up](Vec3 v) { return up * Strict{dot(v, up)}; };
    const auto product = [](Strict a, Strict b) { return (greater(a, 0) * greater(b, 0)).value(); };

    Drive both = first;
    both.holds = first.holds || second.holds;
    if (second.holds && !first.holds) { // The first has measured its velocity against the carrier.
        both.holder_velocity = second.holder_velocity;
        first.velocity += moment.carrier - second.holder_velocity;
    }
    second.velocity += second.holds ? second.holder_velocity - both.holder_velocity : Vec3{};
    both.refills = first.refills || second.refills;

    const Drive& walker = first.ground ? first : second;
    const Drive& flier = first.vertical ? first : second;
    both.ground = walker.ground;
    both.vertical = flier.vertical;
    both.velocity = (walker.ground ? walker.velocity - vertical_part(walker.velocity) : Vec3{}) +
                    (flier.vertical ? vertical_part(flier.velocity) : Vec3{});
    both.acceleration = walker.acceleration;
    const Strict rate =
        Strict{flier.vertical_acceleration} != 0 ? flier.vertical_acceleration : flier.acceleration;
    both.vertical_acceleration = rate > 0 ? rate.value() : -1;

    both.grip = product(first.grip, second.grip);
    both.speed_factor = product(first.speed_factor, second.speed_factor);
    both.gravity_factor = product(first.gravity_factor, second.gravity_factor);
    both.lasts = sooner_of(first.lasts, second.lasts);

    const Vec3 lift = vertical_part(second.impulse);
    const Strict share_up = first.vertical ? 0 : 1;
    both.impulse += (first.ground ? Vec3{} : second.impulse - lift) + lift * share_up;
    both.sidestep += second.sidestep;
    both.snap_up = (first.snap_up + share_up * second.snap_up).value();
    both.turns = first.turns || second.turns;
    both.facing = first.turns ? first.facing : second.facing;

    const auto unless = [](bool asked, bool overruled) { return asked && !overruled; };
    both.takes_jump = first.takes_jump || unless(second.takes_jump, first.blocks_jump);
    both.takes_dash = first.takes_dash || unless(second.takes_dash, first.blocks_dash);
    both.blocks_jump = first.blocks_jump || second.blocks_jump;
    both.blocks_dash = first.blocks_dash || second.blocks_dash;
    both.counts_as_jump = first.counts_as_jump || unless(second.counts_as_jump, first.vertical);
    both.through_stun = first.through_stun || second.through_stun;
    return both;
}

/// The moment as the modes after `drive` see it: what was asked for is in `earlier`, its impulse and its
/// holder are in the velocity, and a press that it blocked or took is gone.
[[nodiscard]] inline Moment moment_after(const Moment& moment, const Drive& drive) noexcept {
    Moment next = moment;
    next.earlier = merge(moment, moment.earlier, drive);
    next.carrier = next.earlier.holds ? next.earlier.holder_velocity : moment.carrier;
    next.velocity = moment.velocity_against(next.carrier) + (next.earlier.impulse - moment.earlier.impulse);
    next.jump_pressed = moment.jump_pressed && !drive.blocks_jump && !drive.takes_jump;
    next.dash_pressed = moment.dash_pressed && !drive.blocks_dash && !drive.takes_dash;
    next.jumped = moment.jumped || next.earlier.counts_as_jump;
    return next;
}

/// Asks each mode in turn, and merges their answers.
template <class First, class... Rest>
// NOLINTNEXTLINE(misc-no-recursion): a mode may be made of others
[[nodiscard]] Drive plan_all(const Moment& moment, First& first, Rest&... rest) {
    const Drive drive = first.plan(moment);
    if constexpr (sizeof...(Rest) == 0) {
        return drive;
    } else {
        if (asks_nothing(drive)) {
            return plan_all(moment, rest...);
        }
        const Drive later = plan_all(moment_after(moment, drive), rest...);
        return asks_nothing(later) ? drive : merge(moment, drive, later);
    }
}

} // namespace FOOTWORK_ISA

/// A mode made of others, the strongest first. It compares and encodes if they all do.
template <class... Modes>
struct Combined {};

template <class First, class... Rest>
struct Combined<First, Rest...> {
    First first{};
    Combined<Rest...> rest{};

    FOOTWORK_INLINE Combined() = default;
    FOOTWORK_INLINE Combined(const First& strongest, const Rest&... others)
        : first{strongest}, rest{others...} {}

    /// The first of the modes that is a `Mode`.
    template <class Mode>
    [[nodiscard]] FOOTWORK_INLINE Mode& get() noexcept {
        return find<Mode>(*this);
    }
    template <class Mode>
    [[nodiscard]] FOOTWORK_INLINE const Mode& get() const noexcept {
        return find<Mode>(*this);
    }

    FOOTWORK_INLINE Drive plan(const Moment& moment) {
        if constexpr (sizeof...(Rest) == 0) {
            return first.plan(moment);
        } else {
            return plan_all(moment, first, rest);
        }
    }

    FOOTWORK_INLINE void advance(Duration time, const Contact& contact) {
        first.advance(time, contact);
        if constexpr (sizeof...(Rest) > 0) {
            rest.advance(time, contact);
        }
    }

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.first, self.rest);
    }

private:
    template <class Mode, class Self>
    FOOTWORK_INLINE static auto& find(Self& self) noexcept {
        if constexpr (std::is_base_of_v<Mode, First>) {
            return self.first;
        } else {
            static_assert(sizeof...(Rest) > 0, "footwork: this Combined holds no such mode");
            return self.rest.template get<Mode>();
        }
    }
};

template <class... Modes>
Combined(const Modes&...) -> Combined<Modes...>;

} // namespace footwork::modes
