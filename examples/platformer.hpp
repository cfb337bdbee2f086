// The hero of a precision platformer, in pixels with y down, tuned to Celeste's published constants. Three of
// its modes are shipped, and three are the game's own.
#pragma once

#include "tile_map.hpp"

#include <footwork/character/step_with.hpp>
#include <footwork/modes/combine.hpp>
#include <footwork/modes/precision_jump.hpp>
#include <footwork/modes/scripted_move.hpp>
#include <footwork/modes/timing.hpp>
#include <footwork/modes/wall_jump.hpp>

#include <cstdint>

namespace platformer {

using namespace footwork;

constexpr Duration ms(double milliseconds) {
    return Duration::from_milliseconds(milliseconds);
}

inline Config hero_config() {
    Config config = scaled(Config{}, 8);
    config.axes = axes::side_view;
    config.walk.speed = 90;
    config.walk.acceleration = config.walk.deceleration = 1000;
    config.air.control = config.air.braking = 0.65F;
    config.air.gravity = 900;
    config.air.terminal_speed = 160;
    config.jump.height = 105.0F * 105 / (2 * 900); // A takeoff at 105 px/s. The sustain does the rest.
    config.jump.release_factor = 1;
    config.collision = {/*skin=*/0.02F, Angle::from_degrees(46), /*step_height=*/0, /*foot_radius=*/0,
                        /*snap_distance=*/1};
    return config;
}

/// The dash button starts a scripted move in one of eight directions, once for each touch of the ground.
struct EightWayDash {
    modes::ScriptedMove move{{/*speed=*/240, ms(150), {}, {}, /*exit_factor=*/160.0F / 240}};
    bool charged = true;

    Drive plan(const Moment& moment) {
        charged = charged || (is_grounded(moment.state) && !move.is_running());
        const bool starts = moment.dash_pressed && charged;
        if (starts) {
            const Vec3 keys{moment.input.move.x, -moment.input.move.y};
            move.start(normalise(keys, yaw_to_direction(moment.state.facing, moment.config.axes)));
            charged = false;
        }
        Drive drive = move.plan(moment);
        drive.takes_dash = starts;
        drive.blocks_dash = true; // The Config's own dash is never used.
        return drive;
    }

    void advance(Duration time, const Contact& contact) {
        move.advance(time, contact);
    }

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.move, self.charged);
    }
};

/// Down and jump drops through a one-way platform. The sweep leaves them out while `left` runs.
struct DropThrough {
    Duration left{};

    Drive plan(const Moment& moment) {
        Drive drive{};
        const bool grounded = is_grounded(moment.state);
        if (moment.jump_pressed && grounded && moment.input.move.y < 0 &&
            moment.probe({0, 1}).surface == '-') {
            left = ms(50);
            drive.takes_jump = true;
        }
        // A first instant finds the ground gone, so that the fall does not wait for the end of the tick.
        drive.lasts = drive.takes_jump ? Duration::from_counts(1) : left;
        return drive;
    }

    void advance(Duration time, const Contact& /*contact*/) {
        modes::count_down(left, time);
    }

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.left);
    }
};

/// Speed above the run's fades at 400 px/s^2 in place of 1000, while the stick points the same way.
struct Overspeed {
    static Drive plan(const Moment& moment) {
        const Config& config = moment.config;
        const Strict excess = Strict{moment.velocity.x} * moment.wish.x - config.walk.speed;
        Drive drive{};
        if (excess > 0 && !moment.earlier.ground) {
            drive.grip = 0.4F;
            const Strict control = is_grounded(moment.state) ? 1 : config.air.control;
            drive.lasts = (excess / (control * config.walk.acceleration * drive.grip)).duration();
        }
        return drive;
    }

    static void advance(Duration /*time*/, const Contact& /*contact*/) {}
};

using Moves = modes::Combined<EightWayDash, DropThrough, modes::WallJump, modes::PrecisionJump, Overspeed>;

inline Moves hero_moves() {
    Moves moves{};
    modes::WallJumpConfig& wall = moves.get<modes::WallJump>().config;
    wall = {/*slide_speed=*/20,    /*slide_acceleration=*/900,
            /*jump_speed=*/105,    /*push_speed=*/130,
            /*push_time=*/ms(160), /*push_deceleration=*/400 * 0.65F,
            /*grace=*/{},          /*reach=*/3};

    // Celeste sustains for 0.2 s, and then takes a whole frame's gravity off before it moves. On average that
    // is half a frame early, so the same jump in continuous time sustains for half a frame less.
    modes::PrecisionJumpConfig& jump = moves.get<modes::PrecisionJump>().config;
    jump = {/*sustain=*/ms(200) - Duration::from_hertz(120),
            /*run_boost=*/40,
            /*apex_speed=*/40,
            /*apex_gravity_factor=*/0.5F,
            /*fast_fall_factor=*/240.0F / 160,
            /*corner=*/4};
    return moves;
}

/// One tick. In the map '#' is solid and '-' a one-way platform. `input.move` is -1, 0 or 1 on each axis.
inline ModeResult<Moves> step_hero(const Config& config, const State& state, Moves moves, const Input& input,
                                   Duration dt, const TileMap& map) {
    moves.get<modes::PrecisionJump>().fast_fall = input.move.y < 0;
    return step_with(config, state, moves, input, dt,
                     [&map](Position from, Vec3 delta, const State& /*now*/, const Moves& mode) {
                         return map.sweep(from, delta, "#",
                                          mode.get<DropThrough>().left > Duration{} ? "" : "-");
                     });
}

} // namespace platformer
