// One step for a pack of characters, through the same laws as `step`. One kernel serves those who only walk,
// and another those who dash, fly or are slowed. Each sets aside whoever it cannot serve.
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

/// What both kernels read.
struct Loaded {
    PackWord yaw;
    PackWord buttons;
    Wish<Pack> wish;
    Row timers;
    PackWord facing;
    Local<Pack> velocity;
};

inline Loaded load_pack(const Batch& batch, const State* states, const Input* inputs) noexcept {
    const Axes& axes = batch.config.axes;
    const Row stick = load_row(inputs, stick_row);
    const PackWord yaw = mirror(axes, stick.c);
    const PackWord frame = select(byte_of(stick.d, 3) == PackWord{}, yaw, PackWord{});
    const Wish<Pack> wish = read_wish(axes, from_bits(stick.a), from_bits(stick.b), frame);
    const Row timers = load_row(states, timer_row);
    const Row old = load_row(states, velocity_row);
    const Local<Pack> velocity = to_local(batch.basis, from_bits(old.a), from_bits(old.b), from_bits(old.c));
    return {yaw, stick.d, wish, timers, mirror(axes, old.d), {confine(axes, velocity.ground), velocity.up}};
}

inline void store_timers(const Batch& batch, State* states, const Loaded& in) noexcept {
    store_row(states, timer_row,
              {in.timers.a, (in.timers.b & ~0xFFU) | held_buttons(in.buttons),
               count_down(in.timers.c, batch.time), count_down(in.timers.d, batch.time)});
}

inline Gaze<Pack> gaze_of(const Config& config, const Input* inputs, const Loaded& in) noexcept {
    const bool aims = config.facing.follow == Follow::aim || config.dash.direction == DashDirection::aim;
    const PackWord aim = aims ? mirror(config.axes, load_row(inputs, aim_row).b) : PackWord{};
    const PackWord travel = follows_travel(config.facing, config.axes)
                                ? select(in.wish.present, bearing_of(in.wish.vector), in.facing)
                                : in.facing;
    return {in.yaw, aim, travel};
}

inline void store_motion(State* states, const Xyz<Pack>& displacement, const Xyz<Pack>& velocity,
                         PackWord facing) noexcept {
    add_to_doubles(states, offsetof(State, position), displacement.x, displacement.y, displacement.z);
    store_row(states, velocity_row, {bits_of(velocity.x), bits_of(velocity.y), bits_of(velocity.z), facing});
}

/// Steps those who only walk. `first` is the pack's place. The pack `ahead` places on is fetched meanwhile.
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void walk_pack(const Batch& batch, State* states, const Input* inputs,
                                                  std::size_t first, std::size_t ahead,
                                                  SetAside& aside) noexcept {
    const Config& config = batch.config;
    const unsigned busy = nonzero_lanes<busy_bytes>(states, busy_offset);
    // This unpredictable branch comes first, to be resolved while the last pack's arithmetic drains.
    set_aside(aside, states, inputs, first, busy);
    prefetch<1>(inputs + ahead, 0);
    const Loaded in = load_pack(batch, states, inputs);
    prefetch<4>(states + ahead, 0);
    const PackMask eventful =
        find_eventful(in.timers, in.buttons, batch.due) || magnitude(in.velocity.up) > Pack{};
    set_aside(aside, states, inputs, first, lane_bits(eventful) & ~busy);

    prefetch<4>(states + ahead, 1);
    store_timers(batch, states, in);
    const Pack top = top_speed<Pack>(config, from_bits(in.timers.a), 1.0F);
    const FlatGlide<Pack> ground = walk(config.walk, in.velocity.ground, in.wish, top, Grip<Pack>{}, batch.h);
    prefetch<4>(states + ahead, 2);
    const PackWord facing =
        face(config.facing, config.axes, in.facing, gaze_of(config, inputs, in), batch.time);
    prefetch<4>(states + ahead, 3);
    store_motion(states, to_world(batch.basis, ground.displacement), to_world(batch.basis, ground.velocity),
                 mirror(config.axes, facing));
}

/// The vertical motion. Those who reach an apex or the floor turn out to be eventful.
inline Glide<Pack> fly_pack(const Batch& batch, const State* states, PackMask airborne, PackMask dashing,
                            Pack rise, unsigned& eventful) noexcept {
    const Config& config = batch.config;
    const Pack weight = config.dash.gravity ? Pack{1.0F} : only_if(!dashing, Pack{1.0F});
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

/// Replaces the walk of those who dash, and the way that they travel.
inline void dash_pack(const Batch& batch, State* states, const Row& dash, const Wish<Pack>& wish,
                      Gaze<Pack>& gaze, FlatGlide<Pack>& ground) noexcept {
    const PackMask dashing = dash.c != 0U;
    const PackWord goal = select(dashing, dash_goal(batch.config, dash.a, wish, gaze.aim), dash.a);
    Drive<Pack> drive{dash.a, tidy(from_bits(dash.b))};
    ground = select(dashing, drive_dash(batch.config.dash, drive, goal, batch.time, batch.h), ground);
    gaze.travel = select(dashing, drive.bearing, gaze.travel);
    store_row(states, dash_row,
              {drive.bearing, select(dashing, bits_of(drive.speed), dash.b), count_down(dash.c, batch.time),
               select(dashing, count_up(dash.d, batch.time), dash.d)});
}

/// Steps all who make no transition in this step.
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void step_pack(const Batch& batch, State* states, const Input* inputs,
                                                  std::size_t first, SetAside& aside) noexcept {
    const Config& config = batch.config;
    const Loaded in = load_pack(batch, states, inputs);
    const Row dash = load_row(states, dash_row);
    const PackMask dashing = dash.c != 0U;
    const RareModes rare = load_rare_modes(states, held_buttons(in.buttons), batch.time);
    const PackMask takes_off = !rare.airborne && magnitude(in.velocity.up) > 0.0F;
    unsigned eventful = lane_bits(find_eventful(in.timers, in.buttons, batch.due) ||
                                  runs_out(dash.c, batch.time) || rare.eventful || takes_off);
    Glide<Pack> vertical{};
    if (any(rare.airborne)) {
        vertical = fly_pack(batch, states, rare.airborne, dashing, in.velocity.up, eventful);
    }
    set_aside(aside, states, inputs, first, eventful);

    store_timers(batch, states, in);
    for (unsigned lane = 0; lane < lanes; ++lane) {
        states[lane].effects.slow = count_down(states[lane].effects.slow, batch.time);
    }
    const Pack top = top_speed(config, from_bits(in.timers.a), rare.slow_share);
    FlatGlide<Pack> ground = walk(config.walk, in.velocity.ground, in.wish, top,
                                  grip_of<Pack>(config.air, rare.airborne), batch.h);
    Gaze<Pack> gaze = gaze_of(config, inputs, in);
    if (any(dashing)) {
        dash_pack(batch, states, dash, in.wish, gaze, ground);
    }
    const PackWord facing = face(config.facing, config.axes, in.facing, gaze, batch.time);
    store_motion(states, to_world(batch.basis, ground.displacement, vertical.displacement),
                 to_world(batch.basis, ground.velocity, vertical.velocity), mirror(config.axes, facing));
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
