// How a step and a mode talk: before each segment the mode sees a Moment, and answers with a Drive.
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/character/input.hpp>
#include <footwork/character/state.hpp>
#include <footwork/collision/hit.hpp>
#include <footwork/core/angle.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/core/strict.hpp>
#include <footwork/core/vec.hpp>

namespace footwork {

/// `Drive{}` changes nothing. It is never stored: the mode is asked again before every segment. Velocities
/// are in the host's axes, and measured against what holds or carries the character, so a mode plays the same
/// in a moving cabin as in a still room. A float that is not finite, or a negative rate or factor, counts as
/// zero.
struct Drive {
    /// Replaces the walk, and the run to a target. A dash or a launch ends, and a dash press waits.
    bool ground = false;
    /// Replaces gravity. An upward `velocity` lifts the character off the ground. If the speed is set at
    /// once, a jump press waits. A game without gravity is flat, and ignores this.
    bool vertical = false;
    /// What those two parts go toward.
    Vec3 velocity{};
    /// How fast each of them gets there, in units/s^2. 0 is at once.
    float acceleration = 0;
    /// Multiplies the walk's push and brakes, under every law. Ice is about 0.1.
    float grip = 1;
    /// Ask again after this long. Zero is no limit.
    Duration lasts{};

    /// Multiplies the walk's top speed.
    float speed_factor = 1;
    /// Multiplies gravity, but neither a jump's takeoff speed nor the terminal speed.
    float gravity_factor = 1;
    /// Above zero, the vertical part has this acceleration of its own. Below zero it is set at once.
    float vertical_acceleration = 0;

    /// Added to the character's own velocity as the segment begins, so ask for it once. To set the velocity,
    /// give the difference from `Moment::velocity`.
    Vec3 impulse{};
    /// A level move that takes no time and leaves the velocity alone, as far as the world allows. Ask once.
    Vec3 sidestep{};
    /// Holds the facing at `facing`.
    bool turns = false;
    Angle facing{};

    /// The press starts nothing, and waits for as long as its buffer lasts.
    bool blocks_jump = false;
    bool blocks_dash = false;
    /// The mode has used the press up.
    bool takes_jump = false;
    bool takes_dash = false;
    /// The impulse is a jump: it is reported as `jumped`, and letting go of the button cuts it short.
    bool counts_as_jump = false;

    /// Without this, a root or a stun leaves only the three factors, `lasts` and the presses in force.
    bool through_stun = false;

    /// Gives back the air jumps and the air dashes, as a landing does.
    bool refills = false;
    /// Something holds the character, such as a ladder or the water, and goes through the world at
    /// `holder_velocity`. `velocity` is then measured against that. In the air it becomes the carrier, and
    /// the velocity through the world is kept. Being held refills.
    bool holds = false;
    Vec3 holder_velocity{};
    /// A move up, or down if negative, that takes no time, as far as the world allows. It leaves the ground,
    /// and comes before the sidestep. Ask once.
    float snap_up = 0;
};

/// A sweep that takes this as its last argument can be asked for a smaller shape, such as a hand's.
struct ProbeShape {
    /// Of the character's shape, about its position. At 0 the probe is a ray.
    float scale = 1;
};

inline namespace FOOTWORK_ISA {

/// Whether a drive is as good as `Drive{}`. Most are, most of the time.
[[nodiscard]] FOOTWORK_INLINE bool asks_nothing(const Drive& drive) noexcept {
    using detail::raw_bits;
    const auto bits = [](Vec3 v) { return raw_bits(v.x) | raw_bits(v.y) | raw_bits(v.z); };
    const auto scales = [](float factor) { return raw_bits(factor) ^ raw_bits(1.0F); };
    return !(drive.ground || drive.vertical || drive.turns || drive.blocks_jump || drive.blocks_dash ||
             drive.takes_jump || drive.takes_dash || drive.counts_as_jump || drive.refills || drive.holds) &&
           drive.lasts == Duration{} &&
           (bits(drive.impulse) | bits(drive.sidestep) | raw_bits(drive.snap_up) | scales(drive.grip) |
            scales(drive.speed_factor) | scales(drive.gravity_factor)) == 0;
}

namespace detail::character {

inline constexpr Config default_config{};
inline constexpr Input no_input{};

} // namespace detail::character
} // namespace FOOTWORK_ISA

/// It refers to the running step, so do not keep it. To test a mode alone, `Moment{state, wish}` will do.
struct Moment {
    /// At this instant, after any jump or dash that starts now.
    const State& state;
    /// The way the player wants to go along the ground, in the host's axes, at most 1 long. It is zero under
    /// a root or a stun.
    Vec3 wish{};
    const Config& config = detail::character::default_config;
    const Input& input = detail::character::no_input;
    /// The character's own velocity, against `carrier`.
    Vec3 velocity{};
    /// What is left of the step.
    Duration time_left{};
    /// A press is waiting in its buffer, and the character is free to act on it.
    bool jump_pressed = false;
    bool dash_pressed = false;
    /// A jump starts at this instant.
    bool jumped = false;
    /// When modes are combined: what those before this one have asked for.
    Drive earlier{};
    /// How the ground that was last stood on, or whatever last held the character, goes through the world.
    Vec3 carrier{};
    /// This is the first instant after a teleport or a respawn. Forget the old place.
    bool teleported = false;
    /// A mode has called `survey`, so this is a copy, and its answer is only looked at.
    bool is_survey = false;

    /// For the functions below. A step with a sweep moves the body by `carried` for all of its time at once.
    Vec3 carried{};
    Hit (*ask_world)(void* step, const Position& from, Vec3 delta, ProbeShape shape) = nullptr;
    Drive (*ask_modes)(void* step) = nullptr;
    void* step = nullptr;

    /// The two parts of `velocity`.
    [[nodiscard]] FOOTWORK_INLINE Strict vertical_speed() const noexcept {
        return dot(velocity, config.axes.up);
    }
    [[nodiscard]] FOOTWORK_INLINE Vec3 ground_velocity() const noexcept {
        return level_part(velocity);
    }

    [[nodiscard]] FOOTWORK_INLINE Vec3 level_part(Vec3 v) const noexcept {
        return v - config.axes.up * Strict{dot(v, config.axes.up)};
    }

    /// The own velocity, as something that goes through the world at `other` sees it.
    [[nodiscard]] FOOTWORK_INLINE Vec3 velocity_against(Vec3 other) const noexcept {
        return velocity + (carrier - other);
    }

    /// From the character to a point, at this instant. A game moves its world before the step, so `point` is
    /// where that will be at the step's end.
    [[nodiscard]] FOOTWORK_INLINE Vec3 offset_to(const Position& point, Vec3 its_velocity) const noexcept {
        return (point - state.position) - (its_velocity - carried) * Strict{time_left};
    }

    /// Of the ground last stood on: the height gained over one unit in the level direction `along`.
    [[nodiscard]] FOOTWORK_INLINE Strict slope(Vec3 along) const noexcept {
        const Vec2 gradient = state.surroundings.slope;
        return Strict{gradient.x} * dot(along, config.axes.right) +
               Strict{gradient.y} * dot(along, config.axes.forward);
    }

    /// Neither rooted nor stunned.
    [[nodiscard]] FOOTWORK_INLINE bool is_free() const noexcept {
        return !detail::motion::is_immobilised(state.effects);
    }

    /// The share of its speed that a root, a stun, a slow and the earlier modes leave the character.
    [[nodiscard]] FOOTWORK_INLINE Strict speed_share() const noexcept {
        return Strict{speed_factor(state.effects)} * earlier.speed_factor;
    }

    /// Sweeps the character's shape along `delta`, from `offset` beside its position. A step with no sweep
    /// finds the way clear, and a sweep that takes no ProbeShape uses the whole shape. Probes share half of
    /// `max_sweeps_per_step`. Once that is spent, each reports a hit at once, with no normal.
    [[nodiscard]] FOOTWORK_INLINE Hit probe(Vec3 delta, Vec3 offset = {}, ProbeShape shape = {}) const {
        return ask_world != nullptr ? ask_world(step, state.position + offset, delta, shape) : Hit{};
    }

    /// What all the modes ask for, later ones too, found by trying a copy of them. A mode that calls it
    /// should answer `Drive{}` while `is_survey`, and so gets the factors of the others.
    [[nodiscard]] FOOTWORK_INLINE Drive survey() const {
        return ask_modes != nullptr ? ask_modes(step) : earlier;
    }
};

} // namespace footwork
