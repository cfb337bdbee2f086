// A twin-stick mech on Godot's axes: strafe with the torso on an enemy, boost round a bend, take a shell.
#include <footwork/footwork.hpp>

#include <cstdio>
#include <cstdlib>

using namespace footwork;

int main() {
    Config config = presets::mech();
    config.axes = axes::godot;
    const Duration dt = Duration::from_hertz(60);
    const Position enemy{0, 0, -30};
    State mech{};

    const auto drive = [&](const char* what, int ticks, Vec2 stick, bool boost) {
        for (int tick = 0; tick < ticks; ++tick) {
            Input input{};
            input.move = apply_deadzone(stick, 0.2F);
            input.aim = direction_to_yaw(enemy - mech.position, config.axes);
            input.dash = boost;
            mech = step(config, mech, input, dt).state;
        }
        const auto speed = static_cast<double>(length(total_velocity(config, mech)));
        std::printf("%-14s at (%4.1f, %5.1f), %4.1f m/s, torso %3.0f degrees, boosts left: %d\n", what,
                    mech.position.x, mech.position.z, speed, mech.facing.degrees(),
                    dash_charges(config.dash, mech.dash));
        return speed;
    };

    const double walking = drive("strafe right", 60, {1, 0}, false);
    drive("hold boost", 12, {1, 0}, true);
    const double boosting = drive("steer forward", 18, {0, 1}, true);
    const bool steered = mech.velocity.x > 0 && mech.velocity.z < 0;
    drive("let go", 60, {0, 0}, false);

    // A push of 10 m/s that fades at 20 m/s^2 carries 2.5 m. The stun makes the stick count for nothing.
    const Position struck_at = mech.position;
    mech = apply_impulse(config, mech, {0, 0, 10});
    mech = apply_stun(mech, Duration::from_milliseconds(500));
    drive("hit by a shell", 30, {0, 1}, false);
    const bool pushed = length(mech.position - (struck_at + Vec3{0, 0, 2.5F})) < 0.001F;

    drive("recover", 30, {0, 0}, false);
    const bool on_target = mech.facing == direction_to_yaw(enemy - mech.position, config.axes);

    return walking > 6.99 && boosting > 19.99 && steered && pushed && on_target ? EXIT_SUCCESS : EXIT_FAILURE;
}
