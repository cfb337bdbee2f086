// A mode, and the sweep that serves it, as the step loop and its short cuts hold them.
#pragma once

#include <footwork/character/detail/loop/just_walk.hpp>
#include <footwork/character/mode.hpp>
#include <footwork/character/step_result.hpp>
#include <footwork/collision/detail/move.hpp>

#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// What a sweep may see, besides the mode.
struct Shown {
    State state;
    ProbeShape shape{};
};

/// Calls a sweep in whichever form it has.
template <class Sweep, class Mode>
FOOTWORK_INLINE Hit call_sweep(Sweep& sweep, const Position& from, Vec3 delta, const State& state,
                               const Mode& mode, ProbeShape shape = {}) {
    if constexpr (std::is_invocable_r_v<Hit, Sweep&, Position, Vec3, const State&, const Mode&, ProbeShape>) {
        return sweep(from, delta, state, mode, shape);
    } else if constexpr (std::is_invocable_r_v<Hit, Sweep&, Position, Vec3, const State&, const Mode&>) {
        return sweep(from, delta, state, mode);
    } else if constexpr (std::is_invocable_r_v<Hit, Sweep&, Position, Vec3, ProbeShape>) {
        return sweep(from, delta, shape);
    } else {
        static_assert(std::is_invocable_r_v<Hit, Sweep&, Position, Vec3>,
                      "footwork: a sweep has the form Hit sweep(Position from, Vec3 delta). After those it "
                      "may take a const State& and the mode, and then a ProbeShape");
        return sweep(from, delta);
    }
}

/// The host's mode without its type, so that the loop is compiled once for all modes.
struct ModeRef {
    /// A trial is asked of a copy, and so leaves the mode as it was.
    Drive (*plan)(void* context, const Moment& moment, bool trial) = nullptr;
    void (*advance)(void* context, Duration time, const Contact& contact) = nullptr;
    void* context = nullptr;
    Shown* shown = nullptr;
};

/// A copy of the host's mode for one run of the loop.
template <class Mode>
struct ModeRun {
    Mode mode;
    Shown shown;
    /// During a trial, the copy.
    const Mode* asked = &mode;

    ModeRef refer() noexcept {
        return {[](void* context, const Moment& moment, bool trial) -> Drive {
                    ModeRun& run = *static_cast<ModeRun*>(context);
                    return trial ? run.try_out(moment) : run.mode.plan(moment);
                },
                [](void* context, Duration time, const Contact& contact) {
                    static_cast<ModeRun*>(context)->mode.advance(time, contact);
                },
                this, &shown};
    }

    Drive try_out(const Moment& moment) {
        const Mode* const original = asked;
        Mode copy = *original;
        asked = &copy;
        const Drive drive = copy.plan(moment);
        asked = original;
        return drive;
    }

    template <class Sweep>
    Hit sweep_with(Sweep& sweep, const Position& from, Vec3 delta) const {
        return character::call_sweep(sweep, from, delta, shown.state, *asked, shown.shape);
    }
};

/// Probes and a mode's segments leave this many sweeps, so that the rest of the step can still be moved.
inline constexpr int reserved_sweeps = collision::sweeps_per_stride + 16;

/// What a Moment's `probe` and `survey` reach.
struct Services {
    const ModeRef& mode;
    collision::Body* body;
    /// Where the host moves the body, its world is ahead of the body by what is left of the ride.
    Vec3 lead;
    const Moment* moment = nullptr;

    static Hit probe(void* self, const Position& from, Vec3 delta, ProbeShape shape) {
        const Services& services = *static_cast<Services*>(self);
        collision::Body& body = *services.body;
        const Position start = from + services.lead;
        if (body.sweeps_left <= reserved_sweeps || !is_finite(start)) {
            return {0};
        }
        --body.sweeps_left;
        services.mode.shown->shape = {lesser(non_negative(shape.scale), 1.0F).value};
        Hit hit = body.sweep.call(body.sweep.context, start, sanitise(delta));
        services.mode.shown->shape = {};
        hit.depth = non_negative(hit.depth).value;
        hit.fraction = lesser(collision::free_fraction(hit), 1.0F).value;
        hit.normal = normalise(hit.normal, Vec3{});
        hit.surface_velocity = sanitise(hit.surface_velocity);
        hit.surface_yaw_rate = sanitise(hit.surface_yaw_rate).value;
        return hit;
    }

    static Drive survey(void* self) {
        const Services& services = *static_cast<Services*>(self);
        Moment moment = *services.moment;
        moment.is_survey = true;
        moment.ask_modes = nullptr;
        return services.mode.plan(services.mode.context, moment, true);
    }
};

/// Asks a copy of the mode what the loop would ask it, and returns whether the character only walks. `seen`
/// is a copy of the state, and becomes what the mode saw. A mode that probes or surveys is left to the loop.
template <class Mode>
FOOTWORK_INLINE bool lets_walk(const Config& config, State& seen, Mode& mode, const Input& input,
                               LocalVec3 velocity, Duration dt, bool has_sweep) {
    seen.memory.held = held_buttons(input);
    seen.memory.arrived = false;
    seen.velocity = to_world(config.axes, with_up(confine(config.axes, ground_part(velocity)), 0.0F));
    const Vec3 wish = to_world(config.axes, with_up(wish_of(config.axes, input).vector, 0.0F));
    bool curious = false;
    Moment moment{seen, wish, config, input, seen.velocity, Duration::from_counts(to_timer(dt))};
    moment.step = &curious;
    moment.ask_modes = [](void* flag) {
        *static_cast<bool*>(flag) = true;
        return Drive{};
    };
    if (has_sweep) {
        moment.ask_world = [](void* flag, const Position& /*from*/, Vec3 /*delta*/, ProbeShape /*shape*/) {
            *static_cast<bool*>(flag) = true;
            return Hit{0}; // As when the probes are spent, which every mode must cope with.
        };
    }
    return asks_nothing(mode.plan(moment)) && !curious;
}

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork
