// The six building blocks alone, on cglm's vectors: walk diagonally, dash, let go and slide to a stop.
#include <footwork/cglm.hpp>

#include <cglm/struct.h>

#include <cstdio>

int main() {
    using namespace footwork;
    const Axes world = axes::godot; // As in OpenGL: y is up.
    const Duration dt = Duration::from_hertz(60);
    const Angle yaw = Angle::from_degrees(90);
    const DashConfig config{};
    DashState dash{};
    vec3s position{};
    vec3s velocity{};

    for (int tick = 0; tick < 90; ++tick) {
        Keys keys{};
        keys.forward = keys.right = tick < 40;
        const auto wish = input_to_velocity<vec3s>(keys_to_move(keys), yaw, 6, world);
        velocity = keys.forward ? instant_velocity(velocity, wish, 6, world)
                                : apply_axis_friction(velocity, 20, dt, world);
        if (tick == 30) { // Dash the way the camera looks.
            dash = start_dash(config, dash, yaw_to_direction<vec3s>(yaw, world), velocity, world);
        }
        const DashResult result = advance_dash(config, dash, velocity, wish, dt, world);
        dash = result.state;
        position = glms_vec3_add(position, from_vec3<vec3s>(result.motion.displacement));
        position = integrate_position(position, velocity, result.leftover); // The time not spent dashing.
        velocity = from_vec3<vec3s>(result.motion.velocity);
    }
    const Position end = to_position(position);
    std::printf("Stopped at x = %.2f, z = %.2f\n", end.x, end.z);
    return glms_vec3_norm(velocity) > 0 ? 1 : 0;
}
