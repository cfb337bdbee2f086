// An arena shooter on Quake's axes: run up, gain speed by air strafing through six hops, and rocket-jump.
#include <footwork/footwork.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace footwork;

int main() {
    Config config = presets::arena_shooter();
    config.axes = axes::quake;
    const Duration dt = Duration::from_hertz(125); // This law depends on the tick rate, so fix it.
    State player{};
    const auto ground_speed = [&player] {
        return static_cast<double>(std::hypot(player.velocity.x, player.velocity.y));
    };

    Keys keys{};
    keys.forward = true;
    for (int tick = 0; tick < 125; ++tick) {
        player = step(config, player, {keys_to_move(keys)}, dt).state;
    }
    const double running = ground_speed();
    std::printf("running  %5.2f m/s\n", running);

    // Hold one strafe key and keep looking along the velocity. A press just before the floor is buffered,
    // so the next hop starts at the instant of landing and friction never bites.
    int hops = 0;
    for (int tick = 0; tick < 1000 && hops < 6; ++tick) {
        Input input{};
        input.move = {hops % 2 == 0 ? 1.0F : -1.0F, 0};
        input.yaw = direction_to_yaw(player.velocity, config.axes);
        input.jump = hops < 5 && player.position.z < 0.2 && player.velocity.z <= 0;
        const StepResult result = step(config, player, input, dt);
        player = result.state;
        if (result.events.landed) {
            std::printf("hop %d    %5.2f m/s\n", ++hops, ground_speed());
        }
    }
    const bool gained = hops == 6 && ground_speed() > running * 1.5;

    // A blast underfoot: 15 m/s against 22.5 m/s^2 rises 5 m.
    player = apply_impulse(config, player, {0, 0, 15});
    double peak = 0;
    for (int tick = 0; tick < 250; ++tick) {
        player = step(config, player, {}, dt).state;
        peak = std::max(peak, player.position.z);
    }
    std::printf("rocket jump to %.2f m\n", peak);

    return running > 8.99 && gained && peak > 4.99 && peak < 5.01 && is_grounded(player) ? EXIT_SUCCESS
                                                                                         : EXIT_FAILURE;
}
