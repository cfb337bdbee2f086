// One step for a pack of characters, through the same laws as `step`. It serves those who make no transition
// in this step, whether walking, dashing, airborne or slowed.
#pragma once

#include <footwork/character/crowd.hpp>
#include <footwork/character/step.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// What all the packs of one `step_all` share.
struct Batch {
    const Config& config;
    Counts time;
    /// See `find_eventful`.
    Counts due;
    Pack h;
    Basis<Pack> basis;
};

inline Batch make_batch(const Config& config, Counts time) noexcept {
    return {config, time, config.dash.hold ? longest_timer : count_up(dash_credit(config.dash), time),
            seconds_of(time).value, basis_of<Pack>(config.axes)};
}

/// The eventful characters of a pack, set aside for `step` before the pack overwrites them.
struct SetAside {
    unsigned lane_bits;
    alignas(State) unsigned char states[lanes][sizeof(State)];
};

/// The vertical motion. Those who reach an apex or the floor turn out to be eventful.
inline Glide<Pack> fly_pack(const Batch& batch, const State* states, PackMask airborne, PackMask dashing,
                            Pack rise, unsigned& eventful) noexcept {
    const Config& config = batch.config;
    const Pack weight = config.dash.gravity ? Pack{1.0F} : only_if(!dashing, 1.0F);
    const Glide<Pack> flight = fly(config.air, rise, weight, batch.h);
    eventful |= lane_bits(has_gravity(config) ? passes_apex(config, rise, weight, batch.h) : airborne);
    for (unsigned falling = lane_bits(airborne && flight.velocity <= 0.0F); falling != 0;
         falling &= falling - 1) {
        const unsigned lane = first_lane(falling);
        const bool lands = altitude(config.axes, states[lane]) + lane_of(flight.displacement, lane) <= 0.0F;
        eventful |= static_cast<unsigned>(lands) << lane;
    }
    return {only_if(airborne, flight.velocity), only_if(airborne, flight.displacement)};
}

/// Replaces the walk of those who dash, and returns their new bearings.
inline PackWord dash_pack(const Batch& batch, State* states, const Wish<Pack>& wish, PackWord aim,
                          FlatGlide<Pack>& ground) noexcept {
    const Row old = load_row(states, dash_row);
    const PackMask dashing = old.c != 0U;
    const PackWord goal = select(dashing, dash_goal(batch.config, old.a, wish, aim), old.a);
    Drive<Pack> drive{old.a, tidy(from_bits(old.b))};
    ground = select(dashing, drive_dash(batch.config.dash, drive, goal, batch.time, batch.h), ground);
    store_row(states, dash_row,
              {drive.bearing, select(dashing, bits_of(drive.speed), old.b), count_down(old.c, batch.time),
               select(dashing, count_up(old.d, batch.time), old.d)});
    return drive.bearing;
}

/// Steps `lanes` characters. `Plain` says that their rare rows are all zero, which spares reading them.
template <bool Plain>
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void step_pack(const Batch& batch, State* states, const Input* inputs,
                                                  std::size_t ahead, SetAside& aside) noexcept {
    const Config& config = batch.config;
    const Axes& axes = config.axes;

    // The wish comes first: its sine and cosine take longest, and the rest can overlap them.
    prefetch<1>(inputs + ahead, 0);
    const Row stick = load_row(inputs, stick_row);
    const PackWord yaw = mirror(axes, stick.c);
    const PackWord frame = select(byte_of(stick.d, 3) == 0U, yaw, PackWord{});
    const Wish<Pack> wish = read_wish(axes, from_bits(stick.a), from_bits(stick.b), frame);

    prefetch<4>(states + ahead, 0);
    const Row timers = load_row(states, timer_row);
    const PackWord remaining = load_row(states, dash_row).c;
    const PackMask dashing = remaining != 0U;
    const RareModes rare = Plain ? RareModes{} : load_rare_modes(states, held_buttons(stick.d), batch.time);
    const Row old = load_row(states, velocity_row);
    const Local<Pack> velocity = to_local(batch.basis, from_bits(old.a), from_bits(old.b), from_bits(old.c));
    const PackMask takes_off = !rare.airborne && magnitude(velocity.up) > 0.0F;
    unsigned eventful = lane_bits(find_eventful(timers, remaining, stick.d, batch.due, batch.time) ||
                                  rare.eventful || takes_off);
    Glide<Pack> vertical{};
    if (!Plain && any(rare.airborne)) {
        vertical = fly_pack(batch, states, rare.airborne, dashing, velocity.up, eventful);
    }
    aside.lane_bits = eventful;
    for (; eventful != 0; eventful &= eventful - 1) {
        __builtin_memcpy(aside.states[first_lane(eventful)], states + first_lane(eventful), sizeof(State));
    }

    prefetch<4>(states + ahead, 1);
    store_row(states, timer_row,
              {timers.a, (timers.b & ~0xFFU) | held_buttons(stick.d), count_down(timers.c, batch.time),
               count_down(timers.d, batch.time)});
    for (unsigned lane = 0; !Plain && lane < lanes; ++lane) {
        states[lane].effects.slow = count_down(states[lane].effects.slow, batch.time);
    }

    const Pack top = top_speed(config, from_bits(timers.a), rare.slow_share);
    const Grip<Pack> grip = Plain ? Grip<Pack>{} : grip_of<Pack>(config.air, rare.airborne);
    FlatGlide<Pack> ground = walk(config.walk, confine(axes, velocity.ground), wish, top, grip, batch.h);

    prefetch<4>(states + ahead, 2);
    const bool aims = config.facing.follow == Follow::aim || config.dash.direction == DashDirection::aim;
    const PackWord facing = mirror(axes, old.d);
    Gaze<Pack> gaze{yaw, aims ? mirror(axes, load_row(inputs, aim_row).b) : PackWord{}, facing};
    if (follows_travel(config.facing, axes)) {
        gaze.travel = select(wish.present, bearing_of(wish.vector), facing);
    }
    if (any(dashing)) {
        gaze.travel = select(dashing, dash_pack(batch, states, wish, gaze.aim, ground), gaze.travel);
    }

    const Xyz<Pack> moved = to_world(batch.basis, ground.displacement, vertical.displacement);
    add_to_doubles(states, offsetof(State, position), moved.x, moved.y, moved.z);
    prefetch<4>(states + ahead, 3);
    const Xyz<Pack> moving = to_world(batch.basis, ground.velocity, vertical.velocity);
    store_row(states, velocity_row,
              {bits_of(moving.x), bits_of(moving.y), bits_of(moving.z),
               mirror(axes, face(config.facing, axes, facing, gaze, batch.time))});
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
