// What a HUD, an animation or a damage check can ask about a character. More are in the features' own
// headers, such as `dash_time_left(state.dash)` and `stun_time_left(state.effects)`.
#pragma once

#include <footwork/character/character.hpp>
#include <footwork/character/config.hpp>
#include <footwork/character/state.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {

[[nodiscard]] inline bool is_grounded(const State& state) noexcept {
    return !state.jump.airborne;
}

[[nodiscard]] inline bool is_dashing(const State& state) noexcept {
    return is_dashing(state.dash);
}

/// Whether a dash would start now: a charge is in hand, none is running, the character is neither rooted nor
/// stunned, and in the air it has an air dash left.
[[nodiscard]] inline bool can_dash(const Config& config, const State& state) noexcept {
    return detail::may_dash(config, state);
}

/// How fast the character moves through the world: its own velocity, its knockback and its platform's.
[[nodiscard]] inline Vec3 total_velocity(const Config& config, const State& state) noexcept {
    using namespace detail;
    const Flat<Real> carried = to_flat(state.knockback) + to_flat(state.platform);
    return to_world(config.axes, to_local(config.axes, state.velocity) + lift(carried, 0.0F));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
