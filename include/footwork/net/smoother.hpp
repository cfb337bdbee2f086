// CorrectionSmoother: the simulation takes a correction at once, and the picture follows over a few frames.
#pragma once

#include <footwork/character/state.hpp>
#include <footwork/core/detail/timer.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/detail/decay.hpp>
#include <footwork/loop/interpolate.hpp>

namespace footwork {

struct SmoothingConfig {
    /// How long half of an error takes to fade. Too short shows as a jerk; too long draws the character where
    /// it is not. At zero nothing is smoothed.
    Duration half_life = Duration::from_milliseconds(60);
    /// A larger error is shown at once, in units. Too small jerks after a knockback; too large glides through
    /// walls. Left at 3, it grows to half a second of the character's highest speed, and so suits centimetres
    /// too.
    float snap_distance = 3;
};

/// An offset for drawing only. It never feeds back into a State.
class CorrectionSmoother {
public:
    FOOTWORK_INLINE CorrectionSmoother() noexcept = default;
    FOOTWORK_INLINE explicit CorrectionSmoother(const SmoothingConfig& config) noexcept : config_{config} {}

    /// Takes the predicted state from just before and just after `reconcile`, and keeps the picture where it
    /// was. It snaps instead after a teleport, or if the whole offset would pass the snap distance.
    FOOTWORK_INLINE void absorb(const State& before, const State& after) noexcept {
        using namespace detail;
        const Real speed = Real{length(sanitise(after.velocity))} + length(after.knockback);
        if (same_bits(config_.snap_distance, SmoothingConfig{}.snap_distance)) {
            reach_ = greater(Real{reach_}, sanitise(speed * 0.5F)).value;
        }
        offset_ = offset_ + (before.position - after.position);
        turn_ += before.facing - after.facing;
        if (before.memory.teleports != after.memory.teleports || config_.half_life <= Duration{} ||
            !is_finite(offset_) || Real{length(offset_)} > non_negative(reach_)) {
            offset_ = Vec3{};
            turn_ = Angle{};
        }
    }

    /// Call once a frame. The fade is the same at any frame rate.
    FOOTWORK_INLINE void advance(Duration dt) noexcept {
        using namespace detail;
        const Real half_lives = safe_divide(seconds_of(dt), greater(seconds_of(config_.half_life), 1e-6F));
        const Real kept = 1.0F - decayed_share(half_lives * log_of_two);
        offset_ = sanitise(offset_ * kept.value);
        // The last few bits of an angle would round back to themselves for ever.
        const Angle turn = turn_ * widen(kept);
        turn_ = turn == turn_ && kept < 1.0F ? Angle{} : turn;
    }

    /// Where to draw a character whose simulated pose is `pose`.
    [[nodiscard]] FOOTWORK_INLINE Pose apply(const Pose& pose) const noexcept {
        return {pose.position + offset_, pose.facing + turn_};
    }

private:
    SmoothingConfig config_{};
    /// The snap distance, as it has grown.
    float reach_ = config_.snap_distance;
    Vec3 offset_{};
    Angle turn_{};
};

} // namespace footwork
