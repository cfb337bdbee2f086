// The last few seconds of movement, for the trail and the speed plot.
#pragma once

#include <footwork/footwork.hpp>

#include <deque>

namespace playground {

enum class Gait { walk, air, dash };

inline Gait gait_of(const footwork::State& state) {
    if (footwork::is_dashing(state)) {
        return Gait::dash;
    }
    return footwork::is_grounded(state) ? Gait::walk : Gait::air;
}

inline footwork::Vec3 ground_velocity(const footwork::Config& config, const footwork::State& state) {
    const footwork::Vec3 velocity = footwork::total_velocity(config, state);
    return {velocity.x, velocity.y, 0};
}

struct Moment {
    footwork::Duration time{};
    footwork::Position position{};
    float speed = 0;
    Gait gait = Gait::walk;
};

class History {
public:
    static constexpr auto span = footwork::Duration::from_seconds(6);

    void record(const footwork::Config& config, const footwork::State& state, footwork::Duration dt) {
        now_ += dt;
        if (moments_.empty() || now_ - moments_.back().time >= spacing) {
            moments_.push_back(
                {now_, state.position, length(ground_velocity(config, state)), gait_of(state)});
        }
        while (now_ - moments_.front().time > span) {
            moments_.pop_front();
        }
    }

    /// Oldest first.
    const std::deque<Moment>& moments() const {
        return moments_;
    }

    /// 1 for the present, and 0 for a moment that is about to be forgotten.
    float freshness(const Moment& moment) const {
        return static_cast<float>(1 - (now_ - moment.time) / span);
    }

private:
    static constexpr auto spacing = footwork::Duration::from_hertz(60);

    footwork::Duration now_{};
    std::deque<Moment> moments_{};
};

} // namespace playground
