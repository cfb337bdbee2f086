// The workload: a crowd at 60 Hz, and the keys that it presses.
#pragma once

#include "kernels.hpp"
#include "support/random.hpp"

#include <vector>

enum class Workload {
    fresh,    ///< New random keys and yaw on every tick.
    straight, ///< As `fresh`, with a dash that cannot steer, like the baseline's.
    held,     ///< Everyone holds forward, so every branch is predicted.
    mixed,    ///< As `fresh`, with 15% kept in the air and 15% slowed.
};

class Crowd {
public:
    static constexpr footwork::Duration dt = footwork::Duration::from_hertz(60);

    Crowd(std::size_t count, Workload workload) : characters_(count), states_(count) {
        config_.walk.friction = footwork::Friction::per_axis;
        config_.dash.duration = footwork::Duration::from_milliseconds(200);
        config_.dash.cooldown = footwork::Duration::from_seconds(1);
        if (workload == Workload::straight) {
            config_.dash.turn_rate = {};
        }
        for (std::size_t i = 0; i < count + spare_inputs; ++i) {
            add_input(workload);
        }
        if (workload == Workload::mixed) {
            for (footwork::State& state : states_) {
                disturb(state);
            }
        }
    }

    void tick_baseline(const Kernels& kernels) {
        kernels.baseline(characters_.data(), &keys_[draw()], characters_.size(),
                         static_cast<float>(dt.seconds()));
    }

    void tick(Kernels::Loop loop) {
        tick_part(loop, draw(), 0, states_.size());
    }

    /// Where this tick's inputs start in the pool.
    std::size_t draw() {
        return random_.next() % spare_inputs;
    }

    void tick_part(Kernels::Loop loop, std::size_t drawn, std::size_t first, std::size_t count) {
        loop(config_, &states_[first], &inputs_[drawn + first], count, dt);
    }

private:
    // Each tick reads the pool from a random place, so inputs are fresh without being drawn on the clock.
    static constexpr std::size_t spare_inputs = 65536;

    void add_input(Workload workload) {
        baseline::Input keys{random_.chance(0.55F), random_.chance(0.2F),
                             random_.chance(0.3F),  random_.chance(0.3F),
                             random_.chance(0.01F), random_.uniform(-GLM_PIf, GLM_PIf)};
        if (workload == Workload::held) {
            keys = {true, false, false, false, false, 1};
        }
        keys_.push_back(keys);
        inputs_.push_back({footwork::keys_to_move({keys.forward, keys.backward, keys.left, keys.right}),
                           footwork::Angle::from_radians(static_cast<double>(keys.yaw)), keys.dash});
    }

    /// The flights and the slows outlast the run.
    void disturb(footwork::State& state) {
        const float share = random_.uniform(0, 1);
        if (share < 0.15F) {
            state = apply_impulse(config_, state, {0, 0, random_.pick({1e5F, 1.0F})});
            state = step(config_, state, {}, dt).state;
            state.position.z = 1e6;
        } else if (share < 0.3F) {
            state = apply_slow(state, 0.5F, footwork::Duration::from_seconds(3600));
        }
    }

    support::Random random_{1};
    footwork::Config config_{};
    std::vector<baseline::Character> characters_;
    std::vector<baseline::Input> keys_;
    std::vector<footwork::State> states_;
    std::vector<footwork::Input> inputs_;
};
