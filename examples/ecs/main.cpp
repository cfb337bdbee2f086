// A server's movement for 10,000 characters on EnTT, written two ways. Both get the same queued inputs, and
// the program fails unless they agree.
#include "own_components.hpp"
#include "whole_states.hpp"

#include <algorithm>
#include <cstdio>
#include <queue>
#include <random>

namespace {

using footwork::Input;

constexpr int character_count = 10000;
constexpr int tick_count = 48;
// At this rate a dash of 0.2 s ends inside a tick.
constexpr auto dt = footwork::Duration::from_hertz(32);

/// Inputs that have arrived and not been played. On a real network, see docs/networking.md.
using Inbox = std::queue<Input>;

/// Stands in for the network: each client sends a packet of four inputs every fourth tick, and some are lost.
void receive_packets(entt::registry& registry, int tick, std::mt19937& random) {
    const auto chance = [&random](unsigned percent) { return random() % 100 < percent; };
    for (auto [entity, inbox] : registry.view<Inbox>().each()) {
        if ((tick + static_cast<int>(entt::to_entity(entity))) % 4 != 0 || chance(5)) {
            continue;
        }
        Input input{};
        input.move = footwork::keys_to_move({chance(55), chance(20), chance(30), chance(30)});
        input.yaw = footwork::Angle::from_degrees(static_cast<double>(random() % 360));
        for (int i = 0; i < 4; ++i) {
            input.dash = chance(3);
            inbox.push(input);
        }
    }
}

/// One input a tick. With none waiting, the last one is held.
void take_inputs(entt::registry& registry) {
    for (auto [entity, inbox, input] : registry.view<Inbox, Input>().each()) {
        if (!inbox.empty()) {
            input = inbox.front();
            inbox.pop();
        }
    }
}

/// Runs a server whose characters are given their components by `spawn`, and moved by `systems`.
template <class Spawn, class Systems>
entt::registry serve(Spawn spawn, Systems systems) {
    entt::registry registry;
    for (int i = 0; i < character_count; ++i) {
        const entt::entity entity = registry.create();
        registry.emplace<Inbox>(entity);
        registry.emplace<Input>(entity);
        spawn(registry, entity, footwork::Position{2.0 * i, 0, 0});
    }
    std::mt19937 random{1};
    for (int tick = 0; tick < tick_count; ++tick) {
        receive_packets(registry, tick, random);
        take_inputs(registry);
        systems(registry);
    }
    return registry;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): running out of memory may end the program
    footwork::Config config{};
    config.dash.buffer = {}; // `step` buffers presses, and the systems in own_components.hpp do not

    int dashes = 0;
    entt::registry whole = serve(whole_states::spawn, [&](entt::registry& registry) {
        whole_states::move(registry, config, dt);
        for (auto [entity, events] : registry.view<footwork::Events>().each()) {
            dashes += events.dash_started ? 1 : 0;
        }
    });
    entt::registry own = serve(own_components::spawn, [&](entt::registry& registry) {
        own_components::start_dashes(registry, config);
        own_components::move(registry, config, dt);
    });

    // The blocks convert to the host's axes at every call, so the two round differently.
    constexpr float tolerance = 1e-4F;
    int agreeing = 0;
    float widest_gap = 0;
    for (auto [entity, state] : whole.view<footwork::State>().each()) {
        const float gap = length(state.position - own.get<footwork::Position>(entity));
        agreeing += gap <= tolerance ? 1 : 0;
        widest_gap = std::max(widest_gap, gap);
    }
    std::printf("%d characters, %d ticks, %d dashes\n", character_count, tick_count, dashes);
    std::printf("step_all and the blocks agree on %d of them; the widest gap is %.4f mm\n", agreeing,
                static_cast<double>(widest_gap) * 1000);
    return agreeing == character_count && dashes > 0 ? 0 : 1;
}
