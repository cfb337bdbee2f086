// What touching the world does to a character. It is the same whether footwork or the host moved the body.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/collision/contact.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// A dash that loses less than this share of its velocity to a wall only grazes it: about a degree.
inline constexpr float grazing_share = 0.02F;

/// The obstacles as upright walls, for a ground velocity that is measured against `carrier`. A wall takes
/// speed away and never gives any: one that moves pushes the body, but does not throw it.
inline Planes walls_of(const Character& c, const Touches& touches, Flat<Real> carrier) noexcept {
    const bool airborne = c.state.jump.airborne;
    const Ramp ramp{airborne ? greater(c.rise, 0.0F) : c.rise, touches.gradient};
    Planes walls{};
    for (std::size_t i = 0; i < touches.obstacles.count; ++i) {
        const Plane obstacle = touches.obstacles[i];
        const Plane wall =
            upright({obstacle.normal, obstacle.least - dot(flat(obstacle.normal), carrier)}, ramp);
        const bool overhead = airborne && obstacle.normal.up < -ceiling_sine;
        if (!overhead && dot(wall.normal, wall.normal) > 0.0F) {
            walls.add({wall.normal, lesser(wall.least, 0.0F)});
        }
    }
    return walls;
}

inline Flat<Real> along_walls(Flat<Real> velocity, const Planes& walls) noexcept {
    return flat(nearest_allowed(lift(velocity, 0.0F), walls));
}

/// Walls change only the ground velocities, and ceilings only the vertical one. So a jump along a wall keeps
/// its height, and no slope turns a run into a climb.
inline void meet_obstacles(Character& c, const Touches& touches) noexcept {
    State& state = c.state;
    const Planes walls = walls_of(c, touches, to_flat(state.platform));
    if (walls.count > 0) {
        const Flat<Real> before = c.ground;
        c.ground = along_walls(before, walls);
        state.knockback = to_vec2(along_walls(to_flat(state.knockback), walls));
        if (state.jump.airborne) {
            state.platform = to_vec2(along_walls(to_flat(state.platform), walls_of(c, touches, {})));
        }
        if (c.config.dash.ends_at_wall && is_dashing(state.dash) &&
            magnitude(before - c.ground) > magnitude(before) * grazing_share) {
            finish_dash(c);
        }
        // The law thought the way to the target was clear. If it was, the next step arrives.
        if (c.events.arrived) {
            c.events.arrived = false;
            state.memory.arrived = false;
        }
        c.events.hit_wall = true;
    }
    if (state.jump.airborne && planes_hold(touches.obstacles, 1.0F, ceiling_sine)) {
        c.rise = lesser(c.rise, 0.0F);
        state.jump.rising = false;
        c.events.hit_ceiling = true;
    }
}

/// Call it once the position is where the move ended.
inline void respond(Character& c, const Touches& touches) noexcept {
    if (touches.obstacles.count > 0) {
        meet_obstacles(c, touches);
    }
    if (!has_gravity(c.config)) {
        stand(c, {});
    } else if (touches.grounded) {
        stand(c, touches.ground_velocity);
    } else if (!c.state.jump.airborne) {
        leave_ground(c, c.config.jump.coyote_time);
    }
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
