// step in two calls, for hosts that move the body themselves, such as Godot's move_and_slide.
#pragma once

#include <footwork/character/detail/worlds/host_response.hpp>
#include <footwork/character/step.hpp>
#include <footwork/character/step_result.hpp>
#include <footwork/collision/clip.hpp>
#include <footwork/collision/hit.hpp>

#include <cstddef>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// Works out how far the character wants to move in `dt`, with no ground assumed. On the ground that includes
/// a small push down, so that the host finds the ground. Move the body, then call `finish_step`.
[[nodiscard]] inline PendingStep begin_step(const Config& config, const State& state, const Input& input,
                                            Duration dt) noexcept {
    detail::character::OpenSpace world;
    const StepResult unhindered = detail::character::run_segments(config, state, input, dt, world);
    return detail::character::pending_step(config, state, unhindered, dt, world);
}

/// How far down to look for the ground, if the move finds none. Lower the body only if there is ground within
/// that distance, and report it. It is zero unless the character is walking, so that no jump is pulled down.
/// It is `collision.snap_distance`, or what the steepest walkable slope drops over this move if that is more.
[[nodiscard]] inline float snap_distance(const Config& config, const PendingStep& pending) noexcept {
    using namespace detail;
    const State& state = pending.unhindered.state;
    if (state.jump.airborne || !character::stands_on_world(config) || pending.dt <= Duration{}) {
        return 0;
    }
    const GroundVec<Real> carried =
        character::to_ground_vec(state.carrier.velocity) * seconds_of(to_timer(pending.dt));
    const Real stride =
        magnitude(sanitise(ground_part(to_local(config.axes, pending.displacement))) - carried);
    const collision::SlopeLimit slope = collision::slope_limit(config.collision);
    return greater(non_negative(config.collision.snap_distance), stride * slope.sine / slope.cosine).value;
}

/// Ends the step, given where the body ended up and every surface that it touched, the ground included. Pass
/// the controller's contacts as they are: one that did not shorten the move is no wall. A hit's `fraction` is
/// not read. Do not copy the host's velocity into the state: it is the step's mean, and would double the
/// height of a jump. A position that is not finite counts as no move.
[[nodiscard]] inline StepResult finish_step(const Config& config, const PendingStep& pending,
                                            const Position& position, const Hit* hits,
                                            std::size_t count) noexcept {
    using namespace detail;
    StepResult result = pending.unhindered;
    if (pending.dt <= Duration{}) {
        return result;
    }
    const Position& end = is_finite(position) ? position : pending.start;
    result.state.position = {flush_tiny(end.x), flush_tiny(end.y), flush_tiny(end.z)};
    character::Character c = character::load_character(config, result.state, result.events);
    character::respond_to_host(c, pending, {config.axes, hits, hits != nullptr ? count : 0});
    character::land_if_held(c, pending.at_start.held, pending.unhindered.state.carrier.velocity);
    character::store_velocity(c);
    result.contact = character::contact_of(c, result.events.landed);
    result.displacement = sanitise(result.state.position - pending.start);
    return result;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
