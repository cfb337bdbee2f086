// The other way: the game keeps its own components, and its systems call the building blocks.
#pragma once

#include <footwork/footwork.hpp>

#include <entt/entity/registry.hpp>

namespace own_components {

using footwork::Config;
using footwork::Duration;
using footwork::Input;
using footwork::Position;
using footwork::Vec3;

struct Velocity {
    Vec3 value{};
};

struct Dash {
    footwork::DashState state{};
    bool button_was_down = false;
};

inline void spawn(entt::registry& registry, entt::entity entity, const Position& position) {
    registry.emplace<Position>(entity, position);
    registry.emplace<Velocity>(entity);
    registry.emplace<Dash>(entity);
}

inline Vec3 wished_velocity(const Config& config, const Input& input) {
    return footwork::input_to_velocity(input.move, input.yaw, config.walk.speed, config.axes);
}

inline void start_dashes(entt::registry& registry, const Config& config) {
    for (auto [entity, dash, velocity, input] : registry.view<Dash, const Velocity, const Input>().each()) {
        if (input.dash && !dash.button_was_down) {
            const Vec3 direction = footwork::dash_direction(wished_velocity(config, input), velocity.value,
                                                            input.yaw, config.axes);
            dash.state =
                footwork::start_dash(config.dash, dash.state, direction, velocity.value, config.axes);
        }
        dash.button_was_down = input.dash;
    }
}

inline footwork::Motion walk(const Config& config, Vec3 velocity, Vec3 wish, Duration dt) {
    if (wish == Vec3{}) {
        return footwork::brake(velocity, config.walk.deceleration, config.walk.friction, dt, config.axes);
    }
    return footwork::accelerate(velocity, wish, config.walk.acceleration, dt, config.axes);
}

/// A dash can end inside a tick. Walking takes the time that it leaves over.
inline void move(entt::registry& registry, const Config& config, Duration dt) {
    for (auto [entity, position, velocity, dash, input] :
         registry.view<Position, Velocity, Dash, const Input>().each()) {
        const Vec3 wish = wished_velocity(config, input);
        const footwork::DashResult dashed =
            footwork::advance_dash(config.dash, dash.state, velocity.value, wish, dt, config.axes);
        const footwork::Motion walked = walk(config, dashed.motion.velocity, wish, dashed.leftover);
        dash.state = dashed.state;
        velocity.value = walked.velocity;
        position = position + dashed.motion.displacement + walked.displacement;
    }
}

} // namespace own_components
