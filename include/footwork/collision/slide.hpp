// Moving a body through the world: sweep, add the plane that was hit, aim for the nearest point that all
// planes allow, and sweep again.
#pragma once

#include <footwork/collision/ground.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

enum class Gait : std::uint8_t {
    walking,  ///< Steps up ledges, and follows the ground down.
    rising,   ///< Never lands.
    falling,  ///< Lands on the ground that it runs into.
    landing,  ///< Falling, and due to end the move on the ground.
    top_down, ///< Everything is a wall.
};

/// A move under way.
struct Slide {
    Gait gait = Gait::walking;
    /// Where the body would end up with nothing in its way.
    Space wish{};
    /// The part of the move that is put off to the next stride.
    Flat<Real> rest{};
    Planes obstacles{};
    /// The walkable plane that was hit last, if any: it lifts the move and leaves its horizontal part alone.
    Plane floor{};
    bool met_ground = false;
};

/// Where to head for, given all that was hit so far.
inline Space aim(const Body& body, const Slide& slide) noexcept {
    // Horizontal motion sees every obstacle as an upright wall, so that a steep slope is never climbed.
    const bool on_floor = slide.floor.normal.up > 0.0F;
    const bool airborne = !on_floor && slide.gait != Gait::walking && slide.gait != Gait::top_down;
    const Ramp ramp = on_floor ? ramp_of(slide.floor) : Ramp{greater(slide.wish.up, body.offset.up)};
    Planes planes{};
    for (std::size_t i = 0; i < slide.obstacles.count; ++i) {
        if (!airborne || slide.obstacles[i].normal.up >= 0.0F) {
            planes.add(upright(slide.obstacles[i], ramp));
        }
    }
    const Flat<Real> across = flat(nearest_allowed(lift(flat(slide.wish), 0.0F), planes));
    const Real height = on_floor ? greater(height_at(ramp, across), slide.wish.up) : slide.wish.up;

    // Vertical motion sees them as they are: a fall slides down a steep slope, and a jump along a ceiling.
    planes = slide.obstacles;
    planes.add(slide.floor);
    const Space goal = nearest_allowed(lift(across, height), planes);

    // In a crack thinner than the skin, the nearest allowed point may be far along it. Stay put instead.
    const Real farthest = magnitude(slide.wish - body.offset) * 2.0F + body.skin * 8.0F;
    return magnitude(flat(goal - body.offset)) <= farthest ? goal : body.offset;
}

/// Puts off all but a stride of what is left of a lifted walk, or a pebble would launch a long move over
/// the wall behind it.
inline void shorten(const Body& body, Slide& slide) noexcept {
    const Real stride = greater(greater(body.foot_radius, body.step_height), body.skin * 32.0F);
    const Flat<Real> ahead = flat(slide.wish - body.offset);
    const Real length = magnitude(ahead);
    if (slide.gait == Gait::walking && length > stride) {
        const Flat<Real> excess = ahead * (1.0F - stride / length);
        slide.rest = slide.rest + excess;
        slide.wish = slide.wish - lift(excess, 0.0F);
    }
}

inline constexpr int max_bumps = 6;

inline void slide_along(Body& body, Slide& slide, Touches& touches) {
    for (int bump = 0; bump < max_bumps; ++bump) {
        const Space goal = bump == 0 ? slide.wish : aim(body, slide);
        if (bump > 0 && magnitude(goal - body.offset) < body.skin * 1e-3F) {
            return; // stopped, but for rounding
        }
        const Cast found = advance(body, goal);
        if (!found.blocked) {
            return;
        }
        slide.met_ground = slide.met_ground || found.normal.up > 0.0F;
        if (slide.gait != Gait::top_down && is_walkable(body, found.normal)) {
            slide.floor = limit_at(body, found);
            touches.gradient = ramp_of(slide.floor).gradient;
            shorten(body, slide);
        } else if (slide.gait == Gait::walking && step_up(body, found.normal)) {
            slide.floor = {};
            slide.wish.up = body.offset.up;
            touches.gradient = {};
            shorten(body, slide);
        } else {
            slide.obstacles.add(limit_at(body, found));
            add_obstacle(touches, found.normal, found.surface_velocity);
        }
    }
}

inline constexpr int sweeps_per_stride = max_bumps * (1 + sweeps_to_step_up) + sweeps_to_settle;

/// A stride is begun only if it can be finished. What is left of a move after that is dropped.
inline bool can_stride(const Body& body) noexcept {
    return body.sweeps_left >= sweeps_per_stride;
}

/// Moves the body by `delta`, or as near to that as the world allows.
inline Touches move_body(Body& body, Space delta, Gait gait) {
    const Real tolerance = body.skin * 2.0F;
    Touches touches{};
    Slide slide{gait, body.offset + delta};
    do {
        const Space from = lift(flat(body.offset), slide.wish.up);
        slide_along(body, slide, touches);

        if (slide.gait == Gait::walking) {
            settle(body, from, greater(body.snap_distance, tolerance), touches);
            slide.gait = touches.grounded ? Gait::walking : Gait::falling;
        } else if (slide.gait == Gait::landing || (slide.gait == Gait::falling && slide.met_ground)) {
            settle(body, lift(flat(body.offset), from.up), tolerance, touches);
        }
        if (dot(slide.rest, slide.rest) <= 0.0F) {
            break;
        }
        slide = {slide.gait, body.offset + lift(slide.rest, 0.0F)};
    } while (can_stride(body));
    return touches;
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
