// step: one character, one tick.
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/character/detail/loop/just_walk.hpp>
#include <footwork/character/detail/loop/one_segment.hpp>
#include <footwork/character/input.hpp>
#include <footwork/character/step_result.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// Moves a character through `dt` on a level floor, at the height that it last stood on. The result depends
/// on the arguments alone, bit for bit. A dt that is not positive changes nothing, and one over 99 minutes
/// counts as that.
[[nodiscard]] FOOTWORK_INLINE StepResult step(const Config& config, const State& state, const Input& input,
                                              Duration dt) noexcept {
    using namespace detail;
    const LocalVec3 velocity = to_local(config.axes, state.velocity);
    const bool by_stick = input.mode <= MoveMode::world;
    if (character::only_goes_on_foot(config, state, input, velocity, dt) &&
        (by_stick || character::has_target(config, input.mode))) {
        const Counts time = to_timer(dt);
        bool arrived = false;
        const auto next = [&] {
            return by_stick ? character::walked(config, state, input, velocity.forward, velocity.right, time)
                            : character::sought(config, state, input, velocity.forward, velocity.right, time,
                                                arrived);
        };
        return character::walk_result(config, state, next, 0, arrived);
    }
    return character::fly_or_run_loop(config, state, input, dt);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
