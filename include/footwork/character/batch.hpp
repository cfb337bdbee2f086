// One step for a pack of characters, through the same laws as `step`. One kernel serves those who only walk,
// slowed or not, and another those who dash or fly. Each sets aside whoever it cannot serve.
#pragma once

#include <footwork/character/crowd.hpp>
#include <footwork/character/step.hpp>
#include <footwork/character/tray.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// What all the packs of one `step_all` share.
struct Batch {
    const Config& config;
    Counts time;
    /// What a press of dash sets its buffer to.
    Counts buffer;
    /// See `find_eventful`.
    Counts due;
    Pack h;
    Basis<Pack> basis;
};

inline Batch make_batch(const Config& config, Counts time) noexcept {
    return {config,
            time,
            buffered(config.dash.buffer),
            config.dash.hold ? longest_timer : count_up(dash_credit(config.dash), time),
            seconds_of(time).value,
            basis_of<Pack>(config.axes)};
}

/// What a pack's inputs ask for.
struct Asked {
    PackWord yaw;
    PackWord buttons;
    Wish<Pack> wish;
};

inline Asked load_inputs(const Axes& axes, const Input* inputs) noexcept {
    const Row stick = load_row(inputs, stick_row);
    const PackWord yaw = mirror(axes, stick.c);
    const PackWord frame = select(byte_of(stick.d, 3) == PackWord{}, yaw, PackWord{});
    return {yaw, stick.d, read_wish(axes, from_bits(stick.a), from_bits(stick.b), frame)};
}

/// A pack's velocity and facing, in the local frame.
struct Moving {
    Flat<Pack> ground;
    Pack rise;
    PackWord facing;
};

inline Moving load_motion(const Batch& batch, const State* states) noexcept {
    const Row row = load_row(states, velocity_row);
    const Local<Pack> velocity = to_local(batch.basis, from_bits(row.a), from_bits(row.b), from_bits(row.c));
    return {confine(batch.config.axes, velocity.ground), velocity.up, mirror(batch.config.axes, row.d)};
}

inline Gaze<Pack> gaze_of(const Config& config, const Input* inputs, const Asked& asked,
                          PackWord facing) noexcept {
    const bool aims = config.facing.follow == Follow::aim || config.dash.direction == DashDirection::aim;
    Gaze<Pack> gaze{asked.yaw, aims ? mirror(config.axes, load_row(inputs, aim_row).b) : PackWord{}, facing};
    if (follows_travel(config.facing, config.axes)) {
        gaze.travel = select(asked.wish.present, bearing_of(asked.wish.vector), facing);
    }
    return gaze;
}

inline void store_timers(State* states, const Row& timers, PackWord buttons, Counts time) noexcept {
    store_row(states, timer_row,
              {timers.a, (timers.b & ~0xFFU) | held_buttons(buttons), count_down(timers.c, time),
               count_down(timers.d, time)});
}

inline void store_motion(State* states, const Xyz<Pack>& displacement, const Xyz<Pack>& velocity,
                         PackWord facing) noexcept {
    add_to_doubles(states, offsetof(State, position), displacement.x, displacement.y, displacement.z);
    store_row(states, velocity_row, {bits_of(velocity.x), bits_of(velocity.y), bits_of(velocity.z), facing});
}

/// A pack's working values between the passes of `walk_block`.
struct Walking {
    Asked asked;
    Row timers;
    bool slowed = false;
    PackWord slow_left;
    FlatGlide<Pack> ground;
    PackWord facing;
};

/// Steps those who only walk, among `count` characters: whole packs, and a block at most. `first` is the
/// block's place, and the block `ahead` places on is fetched meanwhile. One long pass would wait on its own
/// chain of results; in short ones, the processor overlaps a pack with the next.
FOOTWORK_FLATTEN FOOTWORK_NOINLINE void walk_block(const Batch& batch, State* states, const Input* inputs,
                                                   std::size_t count, std::size_t first, std::size_t ahead,
                                                   Walking* packs, Busy& aside) noexcept {
    const Config& config = batch.config;
    const State* later = states + ahead;
    std::uint64_t others = 0;
    for (std::size_t i = 0; i < count; i += lanes) {
        prefetch<1>(inputs + ahead + i, 0);
        packs[i / lanes].asked = load_inputs(config.axes, inputs + i);
    }
    for (std::size_t i = 0; i < count; i += lanes) {
        Walking& pack = packs[i / lanes];
        prefetch<8>(later + i, 0);
        const Row timers = load_timers(states + i, pack.asked.buttons, batch.buffer);
        prefetch<8>(later + i, 1);
        const Moving old = load_motion(batch, states + i);
        prefetch<8>(later + i, 2);
        pack.slowed = any_slowed(states + i);
        Pack share = 1.0F;
        if (pack.slowed) {
            const Slows slows = load_slows(states + i, batch.time);
            share = slows.share;
            pack.slow_left = slows.left;
            others |= std::uint64_t{lane_bits(slows.ends)} << i;
        }
        const Pack top = top_speed(config, from_bits(timers.a), share);
        pack.timers = timers;
        pack.ground = walk(config.walk, old.ground, pack.asked.wish, top, Grip<Pack>{}, batch.h);
        prefetch<8>(later + i, 3);
        pack.facing = face(config.facing, config.axes, old.facing,
                           gaze_of(config, inputs + i, pack.asked, old.facing), batch.time);
        const PackMask eventful =
            find_eventful(timers, pack.asked.buttons, batch.due) || magnitude(old.rise) > Pack{};
        prefetch<8>(later + i, 4);
        others |= std::uint64_t{lane_bits(eventful) | busy_lanes(states + i)} << i;
    }
    set_aside(aside, states, inputs, first, others);
    for (std::size_t i = 0; i < count; i += lanes) {
        const Walking& pack = packs[i / lanes];
        prefetch<8>(later + i, 5);
        store_timers(states + i, pack.timers, pack.asked.buttons, batch.time);
        if (pack.slowed) {
            store_slows(states + i, pack.slow_left);
        }
        prefetch<8>(later + i, 6);
        store_motion(states + i, to_world(batch.basis, pack.ground.displacement),
                     to_world(batch.basis, pack.ground.velocity), mirror(config.axes, pack.facing));
        prefetch<8>(later + i, 7);
    }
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
                                                  std::size_t first, Eventful& aside) noexcept {
    const Config& config = batch.config;
    const Asked asked = load_inputs(config.axes, inputs);
    const Row timers = load_timers(states, asked.buttons, batch.buffer);
    const Moving old = load_motion(batch, states);
    const Row dash = load_row(states, dash_row);
    const PackMask dashing = dash.c != 0U;
    const Slows slows = load_slows(states, batch.time);
    const RareModes rare = load_rare_modes(states, held_buttons(asked.buttons));
    const PackMask takes_off = !rare.airborne && magnitude(old.rise) > 0.0F;
    unsigned eventful = lane_bits(find_eventful(timers, asked.buttons, batch.due) ||
                                  runs_out(dash.c, batch.time) || slows.ends || rare.eventful || takes_off);
    Glide<Pack> vertical{};
    if (any(rare.airborne)) {
        vertical = fly_pack(batch, states, rare.airborne, dashing, old.rise, eventful);
    }
    set_aside(aside, states, inputs, first, eventful);

    store_timers(states, timers, asked.buttons, batch.time);
    store_slows(states, slows.left);
    const Pack top = top_speed(config, from_bits(timers.a), slows.share);
    FlatGlide<Pack> ground =
        walk(config.walk, old.ground, asked.wish, top, grip_of<Pack>(config.air, rare.airborne), batch.h);
    Gaze<Pack> gaze = gaze_of(config, inputs, asked, old.facing);
    if (any(dashing)) {
        dash_pack(batch, states, dash, asked.wish, gaze, ground);
    }
    const PackWord facing = face(config.facing, config.axes, old.facing, gaze, batch.time);
    store_motion(states, to_world(batch.basis, ground.displacement, vertical.displacement),
                 to_world(batch.basis, ground.velocity, vertical.velocity), mirror(config.axes, facing));
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
