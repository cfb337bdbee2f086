// step in two calls, for hosts that move the body themselves, such as Godot's move_and_slide.
#pragma once

#include <footwork/character/respond.hpp>
#include <footwork/character/step.hpp>
#include <footwork/collision/contact.hpp>
#include <footwork/collision/hit.hpp>

#include <cstddef>

namespace footwork {

/// A step that waits for the host to move the body.
struct PendingStep {
    /// How far to move the body. Divide it by dt if the host wants a velocity.
    Vec3 displacement{};

    // The rest is for `finish_step`.
    StepResult unhindered{};
    Position start{};
    Duration dt{};
};

inline namespace FOOTWORK_ISA {
namespace detail {

/// The step loop's World, with nothing in it: not even a floor.
struct OpenSpace {
    static Real drop_to_ground(const Character& /*c*/, Space /*delta*/) noexcept {
        return -1.0F;
    }

    static void move(Character& c, Space delta) noexcept {
        c.state.position = c.state.position + to_world(c.config.axes, delta);
    }
};

/// Sorts what the host touched into ground and obstacles. The most level ground counts.
inline Touches sort_touches(const Character& c, const Hit* hits, std::size_t count) noexcept {
    const Axes& axes = c.config.axes;
    const SlopeLimit slope = slope_limit(c.config.collision);
    Touches touches{};
    Real most_level{};
    for (std::size_t i = 0; i < count; ++i) {
        const Space normal = normal_of(axes, hits[i]);
        const Space velocity = surface_velocity_of(axes, hits[i]);
        const bool walkable = has_gravity(c.config) && normal.up >= slope.cosine;
        if (normal.up > most_level) {
            most_level = normal.up;
            touches.ground_velocity = velocity;
            touches.gradient = walkable ? ramp_of({normal}).gradient : Flat<Real>{};
        }
        if (!walkable) {
            add_obstacle(touches, normal, velocity);
        }
    }
    // Many hosts still report the floor in the tick of a takeoff.
    const bool rising = c.state.jump.airborne && c.rise > 0.0F;
    touches.grounded =
        !rising && (most_level >= slope.cosine || planes_hold(touches.obstacles, -1.0F, slope.sine));
    return touches;
}

} // namespace detail

/// Works out how far the character wants to move in `dt`, with no floor assumed. On the ground that includes
/// a small push down, so that the host finds the floor. Move the body, then call `finish_step`.
[[nodiscard]] inline PendingStep begin_step(const Config& config, const State& state, const Input& input,
                                            Duration dt) noexcept {
    using namespace detail;
    OpenSpace world;
    const StepResult result = run(config, state, input, dt, world);
    Real press{};
    if (!result.state.jump.airborne) {
        press = fly<Real>(config.air, 0.0F, 1.0F, seconds_of(to_timer(dt))).displacement;
    }
    return {result.displacement + to_world(config.axes, straight_up(press)), result, state.position, dt};
}

/// Ends the step, given where the body ended up and the surfaces that it touched, the floor included. Of each
/// hit, only `normal` and `surface_velocity` are read. Do not copy the host's velocity into the state: it is
/// the step's mean, and would double the height of a jump. A position that is not finite counts as no move.
[[nodiscard]] inline StepResult finish_step(const Config& config, const PendingStep& pending,
                                            const Position& position, const Hit* hits,
                                            std::size_t count) noexcept {
    using namespace detail;
    StepResult result = pending.unhindered;
    if (pending.dt <= Duration{}) {
        return result;
    }
    result.state.position = is_finite(position) ? position : pending.start;
    Character c = load(config, result.state, result.events);
    respond(c, sort_touches(c, hits, hits != nullptr ? count : 0));
    store(c);
    result.displacement = result.state.position - pending.start;
    return result;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
