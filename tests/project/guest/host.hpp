// What every guest test does with footwork. These programs use no test framework, whose own includes and
// macros would change what is being tested.
#pragma once

#include <footwork/footwork.hpp>

#include <cstdio>

namespace host {

inline bool expect(bool holds, const char* claim) {
    if (!holds) {
        std::printf("not true: %s\n", claim);
    }
    return holds;
}

inline bool walks() {
    const footwork::Vec3 velocity = footwork::input_to_velocity({0, 1}, {}, 4, footwork::axes::unreal);
    return expect(velocity == footwork::Vec3{4, 0, 0}, "forward at no yaw is +X");
}

/// Every including file instantiates the templates behind this. Generating their code is slow, so only one
/// calls it.
inline bool steps() {
    footwork::Config config{};
    config.walk.law = footwork::Law::instant;
    config.walk.speed = 4;
    footwork::Input input{};
    input.move = {0, 1};
    const auto dt = footwork::Duration::from_seconds(0.5);

    const footwork::State alone = footwork::step(config, footwork::State{}, input, dt).state;
    footwork::State in_batch{};
    footwork::step_all(config, &in_batch, &input, 1, dt);
    return expect(alone.position == footwork::Position{2, 0, 0}, "half a second at 4 m/s covers 2 m") &&
           expect(in_batch == alone, "step_all agrees with step");
}

/// `v` must hold 1, -2, 3.5. Reading is checked against those numbers, and then writing against reading.
template <class Vector>
bool converts(const Vector& v) {
    const footwork::Vec3 ours{1, -2, 3.5F};
    const footwork::Position place{1, -2, 3.5};
    return expect(footwork::to_vec3(v) == ours, "to_vec3 reads x, y, z") &&
           expect(footwork::to_position(v) == place, "to_position reads x, y, z") &&
           expect(footwork::to_vec3(footwork::from_vec3<Vector>(ours)) == ours, "from_vec3 writes x, y, z") &&
           expect(footwork::to_position(footwork::from_position<Vector>(place)) == place,
                  "from_position writes x, y, z");
}

/// A vector of doubles must keep what a float would round away.
template <class Vector>
bool keeps_doubles() {
    const footwork::Position distant{1e7 + 0.125, 0.1, -1e9 - 1};
    return expect(footwork::to_position(footwork::from_position<Vector>(distant)) == distant,
                  "a position keeps its doubles");
}

} // namespace host
