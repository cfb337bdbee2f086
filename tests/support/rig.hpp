// A character on the plain `step`, driven in milliseconds, for tests whose answers are worked out by hand.
#pragma once

#include "support/buttons.hpp"
#include "support/frames.hpp"
#include "support/near.hpp"

#include <footwork/character/actions.hpp>
#include <footwork/character/navigate.hpp>
#include <footwork/character/queries.hpp>
#include <footwork/character/step.hpp>

#include <algorithm>
#include <vector>

namespace support {

inline footwork::Duration ms(double milliseconds) {
    return footwork::Duration::from_milliseconds(milliseconds);
}

inline footwork::TurnRate degrees_per_second(double rate) {
    return footwork::TurnRate::from_degrees_per_second(rate);
}

/// The shortest step there is, in milliseconds.
inline constexpr double one_count = 1.0 / 720;

// On the default axes with yaw 0, ahead is +x and rightward is +y.
inline constexpr footwork::Input ahead{{0, 1}};
inline constexpr footwork::Input backward{{0, -1}};
inline constexpr footwork::Input leftward{{-1, 0}};
inline constexpr footwork::Input rightward{{1, 0}};

inline constexpr footwork::Law all_laws[] = {footwork::Law::accelerate,    footwork::Law::instant,
                                             footwork::Law::instant_start, footwork::Law::exponential,
                                             footwork::Law::quake,         footwork::Law::unreal};

/// Round numbers, all different. Walking takes 0.3 s and 0.9 m to reach 6 m/s, and 0.6 s and 1.8 m to stop.
/// A dash goes 4 m straight and stops dead. A jump leaves at 10 m/s and peaks 2 m up after 0.4 s.
inline footwork::Config round_config(footwork::Law law = footwork::Law::accelerate) {
    footwork::Config config{};
    config.walk.law = law;
    config.walk.speed = 6;
    config.walk.acceleration = 20;
    config.walk.deceleration = 10;
    config.dash.speed = 20;
    config.dash.duration = ms(200);
    config.dash.cooldown = ms(1000);
    config.dash.end_speed_factor = 0;
    config.dash.turn_rate = {};
    config.dash.buffer = ms(100);
    config.jump = {2, 0.5F, 0, ms(80), ms(120)};
    config.air = {25, 1, 55, 0.5F, 0.25F};
    config.knockback.deceleration = 16;
    return config;
}

/// Events with just these set.
template <class... Members>
footwork::Events only(Members... members) {
    footwork::Events events{};
    ((events.*members = true), ...);
    return events;
}

struct Rig {
    footwork::Config config = round_config();
    footwork::Duration tick = ms(10);
    footwork::State state{};
    /// The events of every step so far.
    std::vector<footwork::Events> log{};

    /// Steps for this long with `input_for(dt)`, cutting the last tick short. Returns what happened.
    template <class InputFor>
    footwork::Events run_with(double milliseconds, InputFor input_for) {
        footwork::Events events{};
        for (footwork::Duration left = ms(milliseconds); left > footwork::Duration{}; left -= tick) {
            const footwork::Duration dt = std::min(left, tick);
            const footwork::StepResult result = step(config, state, input_for(dt), dt);
            state = result.state;
            log.push_back(result.events);
            events |= result.events;
        }
        return events;
    }

    footwork::Events run(double milliseconds, const footwork::Input& input = {}) {
        return run_with(milliseconds, [&input](footwork::Duration /*dt*/) { return input; });
    }

    footwork::Events run_to(double milliseconds, const footwork::Position& target,
                            const footwork::Input& input = {}) {
        return run_with(milliseconds,
                        [&](footwork::Duration /*dt*/) { return move_to(config, state, target, input); });
    }

    /// In how many steps so far the event happened.
    [[nodiscard]] int count(bool footwork::Events::*event) const {
        int steps = 0;
        for (const footwork::Events& events : log) {
            steps += events.*event ? 1 : 0;
        }
        return steps;
    }

    void push(footwork::Vec3 velocity_change) {
        state = apply_impulse(config, state, velocity_change);
    }
};

/// The same character in one long step for each `run`, in ticks that miss every timer, and in short ticks.
inline std::vector<Rig> at_every_rate(const footwork::Config& config = round_config()) {
    return {{config, ms(60000)}, {config, ms(37)}, {config, footwork::Duration::from_hertz(144)}};
}

/// Within a tenth of a millimetre of this place.
inline Near at(double x, double y = 0, double z = 0) {
    return within(1e-4, footwork::Position{x, y, z});
}

/// Within 0.2 mm/s of this velocity: gravity adds a fifth of that in one count.
inline Near moving(double x, double y = 0, double z = 0) {
    return within(2e-4, footwork::Position{x, y, z});
}

} // namespace support
