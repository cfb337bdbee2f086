#include "kernels.hpp"

#include <cstring>

#ifndef KERNELS
#define KERNELS optimised
#endif

namespace {

using namespace footwork;

void baseline_loop(baseline::Character* characters, const baseline::Input* inputs, std::size_t count,
                   float dt) {
    for (std::size_t i = 0; i < count; ++i) {
        baseline::step(characters[i], inputs[i], dt);
    }
}

void step_loop(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt) {
    for (std::size_t i = 0; i < count; ++i) {
        states[i] = step(config, states[i], inputs[i], dt).state;
    }
}

void step_all_loop(const Config& config, State* states, const Input* inputs, std::size_t count, Duration dt) {
    step_all(config, states, inputs, count, dt);
}

void floor_loop(const Config& /*config*/, State* states, const Input* inputs, std::size_t count,
                Duration /*dt*/) {
    for (std::size_t i = 0; i < count; ++i) {
        states[i].position.x += static_cast<double>(inputs[i].move.x + states[i].platform.x);
        states[i].dash.elapsed ^= states[i].jump.buffer;
    }
}

} // namespace

const Kernels KERNELS{baseline_loop, step_loop, step_all_loop, floor_loop};
