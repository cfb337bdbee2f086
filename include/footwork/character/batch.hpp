// One step for a pack of characters, through the same laws as `step`. It serves those who make no transition
// in this step, whether walking, dashing, airborne or slowed, and leaves the rest untouched.
#pragma once

#include <footwork/character/step.hpp>
#include <footwork/detail/pack.hpp>
#include <footwork/detail/rows.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

// The rows of a State and of an Input, and the four words of each.
inline constexpr std::size_t velocity_row = 24; // x, y, z, facing
inline constexpr std::size_t timer_row = 40;    // speed scale, memory, dash debt, dash buffer
inline constexpr std::size_t dash_row = 56;     // bearing, speed, remaining, elapsed
inline constexpr std::size_t air_row = 72;      // air dashes and dash kind, jump flags, coyote, jump buffer
inline constexpr std::size_t effect_row = 88;   // slow, slow factor, root, stun
inline constexpr std::size_t carry_row = 104;   // knockback, platform
inline constexpr std::size_t stick_row = 0;     // x, y, yaw, buttons and mode
inline constexpr std::size_t aim_row = 12;      // buttons and mode, aim, distance, dash distance
static_assert(offsetof(State, velocity) == velocity_row && offsetof(State, speed_scale) == timer_row &&
              offsetof(State, dash.bearing) == dash_row && offsetof(State, dash.air_dashes) == air_row &&
              offsetof(State, effects) == effect_row && offsetof(State, knockback) == carry_row &&
              offsetof(Input, dash) == aim_row);

/// Byte number `index` of each word, in place.
FOOTWORK_INLINE PackWord byte_of(PackWord word, unsigned index) noexcept {
    return word & (0xFFU << (8 * index));
}

/// The characters of a pack, as far as they have been loaded.
struct Crowd {
    Row velocity;
    Row timers;
    Row dash;
    Row stick;
    /// The buttons that are down, as `StepMemory::held` keeps them.
    PackWord held;
    PackMask dashing;
    PackMask airborne{};
    Pack slow_share = 1.0F;
    /// Those who make a transition, or are in a rare mode. `step` takes them.
    PackMask eventful{};
};

FOOTWORK_INLINE Crowd load_crowd(const Config& config, const State* states, const Input* inputs,
                                 Counts time) noexcept {
    const Row timers = load_row(states, timer_row);
    const Row dash = load_row(states, dash_row);
    const Row stick = load_row(inputs, stick_row);
    const PackWord held = (stick.d | stick.d >> 7U) & (dash_button | jump_button);
    Crowd crowd{load_row(states, velocity_row), timers, dash, stick, held, dash.c != 0U};

    const PackWord presses = held & ~timers.b;
    const PackWord cancel_or_target = stick.d & 0xFEFF0000U;
    const PackWord pending_or_arrived = timers.b & 0xFF00FF00U;
    const Counts soon = config.dash.hold ? longest_timer : count_up(dash_credit(config.dash), time);
    const PackMask dash_due = timers.d != 0U && !(timers.c > soon);
    const PackMask dash_ends = dash.c - 1U < time;
    crowd.eventful = (presses | cancel_or_target | pending_or_arrived) != 0U || dash_due || dash_ends;
    return crowd;
}

/// Reads the rows that are zero for a character who just walks or dashes on the ground.
FOOTWORK_INLINE void load_rare_modes(const Config& config, const State* states, Crowd& crowd, Row& air,
                                     Row& effects, Counts time) noexcept {
    air = load_row(states, air_row);
    effects = load_row(states, effect_row);
    const Row carry = load_row(states, carry_row);
    crowd.airborne = byte_of(air.b, 0) != 0U;
    crowd.slow_share = slow_share(effects.a, from_bits(effects.b));

    const PackWord kind = air.a >> 16U;
    const PackMask dash_let_go =
        kind == static_cast<unsigned>(DashKind::held) && (crowd.held & dash_button) == 0U;
    const PackMask jump_let_go = byte_of(air.b, 1) != 0U && (crowd.held & jump_button) == 0U;
    const PackMask slow_ends = effects.a - 1U < time;
    const PackWord riding = byte_of(air.b, 2);
    const PackWord rare = riding | air.d | effects.c | effects.d | carry.a | carry.b | carry.c | carry.d;
    crowd.eventful = crowd.eventful || dash_let_go || jump_let_go || slow_ends || rare != 0U ||
                     kind == static_cast<unsigned>(DashKind::to_point);
    if (!has_gravity(config)) {
        crowd.eventful = crowd.eventful || crowd.airborne;
    }
}

/// Replaces the walk of those who dash.
FOOTWORK_INLINE void dash_crowd(const Config& config, Crowd& crowd, const Wish<Pack>& wish, PackWord aim,
                                Counts time, Pack h, FlatGlide<Pack>& ground) noexcept {
    const Row old = crowd.dash;
    const PackMask drives = crowd.dashing && !crowd.eventful;
    const PackWord goal = select(drives, dash_goal(config, old.a, wish, aim), old.a);
    Drive<Pack> drive{old.a, tidy(from_bits(old.b))};
    ground = select(drives, drive_dash(config.dash, drive, goal, time, h), ground);
    crowd.dash = {drive.bearing, select(drives, bits_of(drive.speed), old.b),
                  select(drives, old.c - time, old.c), select(drives, count_up(old.d, time), old.d)};
}

/// The vertical motion. Those who reach an apex or the floor turn out to be eventful.
FOOTWORK_INLINE Glide<Pack> fly_crowd(const Config& config, const State* states, Crowd& crowd, Pack rise,
                                      Pack h) noexcept {
    const Pack weight = config.dash.gravity ? Pack{1.0F} : only_if(!crowd.dashing, 1.0F);
    const Glide<Pack> flight = fly(config.air, rise, weight, h);
    crowd.eventful = crowd.eventful || passes_apex(config, rise, weight, h);
    for (unsigned falling = lane_bits(crowd.airborne && flight.velocity <= 0.0F); falling != 0;
         falling &= falling - 1) {
        const unsigned lane = first_lane(falling);
        if (altitude(config.axes, states[lane]) + lane_of(flight.displacement, lane) <= 0.0F) {
            set_lane(crowd.eventful, lane);
        }
    }
    return {only_if(crowd.airborne, flight.velocity), only_if(crowd.airborne, flight.displacement)};
}

FOOTWORK_INLINE PackWord face_crowd(const Config& config, const Crowd& crowd, const Wish<Pack>& wish,
                                    PackWord yaw, PackWord aim, Counts time) noexcept {
    const PackWord facing = mirror(config.axes, crowd.velocity.d);
    Gaze<Pack> gaze{yaw, aim, facing};
    if (follows_travel(config.facing, config.axes)) {
        gaze.travel =
            select(crowd.dashing, crowd.dash.a, select(wish.present, bearing_of(wish.vector), facing));
    }
    return mirror(config.axes, face(config.facing, config.axes, facing, gaze, time));
}

/// Writes back the motion and the timers of those who were not eventful.
FOOTWORK_INLINE void store_crowd(const Axes& axes, State* states, const Crowd& crowd,
                                 const FlatGlide<Pack>& ground, const Glide<Pack>& vertical, PackWord facing,
                                 Counts time) noexcept {
    const PackMask keep = crowd.eventful;
    const Xyz<Pack> moved = to_world(axes, ground.displacement, vertical.displacement);
    add_to_doubles(states, offsetof(State, position), only_if(!keep, moved.x), only_if(!keep, moved.y),
                   only_if(!keep, moved.z));

    const Row& old = crowd.velocity;
    const Xyz<Pack> velocity = to_world(axes, ground.velocity, vertical.velocity);
    store_row(states, velocity_row,
              {select(keep, old.a, bits_of(velocity.x)), select(keep, old.b, bits_of(velocity.y)),
               select(keep, old.c, bits_of(velocity.z)), select(keep, old.d, facing)});

    const Row& timers = crowd.timers;
    store_row(states, timer_row,
              {timers.a, select(keep, timers.b, (timers.b & ~0xFFU) | crowd.held),
               select(keep, timers.c, count_down(timers.c, time)),
               select(keep, timers.d, count_down(timers.d, time))});
}

/// Steps `lanes` characters. Returns the `lane_bits` of those it left for `step`.
FOOTWORK_INLINE unsigned step_pack(const Config& config, State* states, const Input* inputs,
                                   Counts time) noexcept {
    const Axes& axes = config.axes;
    const Pack h = seconds_of(time).value;
    Crowd crowd = load_crowd(config, states, inputs, time);
    const bool plain = three_rows_are_zero(states, air_row);
    Row air;
    Row effects;
    if (!plain) {
        load_rare_modes(config, states, crowd, air, effects, time);
    }
    if (!any(!crowd.eventful)) {
        return lane_bits(crowd.eventful);
    }

    const Pack x = tidy(from_bits(crowd.velocity.a));
    const Pack y = tidy(from_bits(crowd.velocity.b));
    const Pack z = tidy(from_bits(crowd.velocity.c));
    const Flat<Pack> velocity =
        confine(axes, Flat<Pack>{along(axes.forward, x, y, z), along(axes.right, x, y, z)});
    const Pack rise = along(axes.up, x, y, z);
    crowd.eventful = crowd.eventful || (!crowd.airborne && magnitude(rise) > 0.0F);
    const Glide<Pack> vertical =
        any(crowd.airborne) ? fly_crowd(config, states, crowd, rise, h) : Glide<Pack>{};

    const PackWord yaw = mirror(axes, crowd.stick.c);
    const bool aims = config.facing.follow == Follow::aim || config.dash.direction == DashDirection::aim;
    const PackWord aim = aims ? mirror(axes, load_row(inputs, aim_row).b) : PackWord{};
    const PackWord frame = select(byte_of(crowd.stick.d, 3) == 0U, yaw, PackWord{});
    const Wish<Pack> wish = read_wish(axes, from_bits(crowd.stick.a), from_bits(crowd.stick.b), frame);

    const Pack top = top_speed(config, from_bits(crowd.timers.a), crowd.slow_share);
    FlatGlide<Pack> ground =
        walk(config.walk, velocity, wish, top, grip_of<Pack>(config.air, crowd.airborne), h);
    if (any(crowd.dashing)) {
        dash_crowd(config, crowd, wish, aim, time, h, ground);
        store_row(states, dash_row, crowd.dash);
    }
    store_crowd(axes, states, crowd, ground, vertical, face_crowd(config, crowd, wish, yaw, aim, time), time);
    if (!plain) {
        store_row(states, air_row,
                  {air.a, air.b, select(crowd.eventful, air.c, count_down(air.c, time)), air.d});
        store_row(states, effect_row,
                  {select(crowd.eventful, effects.a, count_down(effects.a, time)), effects.b, effects.c,
                   effects.d});
    }
    return lane_bits(crowd.eventful);
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
