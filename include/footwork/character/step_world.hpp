// step through the host's world, which footwork knows only by one sweep.
#pragma once

#include <footwork/character/respond.hpp>
#include <footwork/character/step.hpp>
#include <footwork/collision/hit.hpp>
#include <footwork/collision/move.hpp>

#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

/// The step loop's World, over a sweep.
struct SweptWorld {
    Body body;
    /// Whether the coming move was cut short to end on the ground.
    bool lands = false;
    /// Such a move can still miss, as on the rim of a ledge. Ever shorter ones would only use up the sweeps.
    int landings_left = 3;

    Real drop_to_ground(const Character& c, Space delta) {
        if (delta.up >= 0.0F || landings_left == 0 || !can_stride(body)) {
            return -1.0F;
        }
        place(body, c.state.position);
        const Cast found = cast(body, {}, delta);
        lands = found.blocked && is_walkable(body, found.normal);
        landings_left -= lands ? 1 : 0;
        return lands ? greater(-found.travel.up, 0.0F) : -1.0F;
    }

    void move(Character& c, Space delta) {
        if (!can_stride(body)) {
            return;
        }
        place(body, c.state.position);
        const Touches touches = move_body(body, tidy(delta), gait(c));
        lands = false;
        c.state.position = position_at(body, body.offset);
        respond(c, touches);
    }

    Gait gait(const Character& c) const noexcept {
        if (!has_gravity(c.config)) {
            return Gait::top_down;
        }
        if (!c.state.jump.airborne) {
            return Gait::walking;
        }
        if (c.rise > 0.0F) {
            return Gait::rising;
        }
        return lands ? Gait::landing : Gait::falling;
    }
};

inline StepResult step_swept(const Config& config, const State& state, const Input& input, Duration dt,
                             SweepRef sweep) {
    SweptWorld world{make_body(config.collision, config.axes, sweep)};
    return run(config, state, input, dt, world);
}

} // namespace detail

/// Moves a character through `dt` in the host's world. `sweep` is any callable of the form
/// `Hit sweep(Position from, Vec3 delta)`. It is not copied or kept, and is called at most
/// `max_sweeps_per_step` times. Whatever it answers, the state stays finite; whatever it throws passes
/// through. Move platforms before this call, not after it.
template <class Sweep>
[[nodiscard]] StepResult step(const Config& config, const State& state, const Input& input, Duration dt,
                              Sweep&& sweep) {
    static_assert(std::is_invocable_r_v<Hit, Sweep&, Position, Vec3>,
                  "footwork: a sweep has the form Hit sweep(Position from, Vec3 delta)");
    // The lambda gives a plain function or a const callable an address that fits a void pointer.
    auto call = [&sweep](Position from, Vec3 delta) -> Hit { return sweep(from, delta); };
    return detail::step_swept(config, state, input, dt, detail::refer_to(call));
}

} // namespace FOOTWORK_ISA
} // namespace footwork
