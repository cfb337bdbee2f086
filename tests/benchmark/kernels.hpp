// The loops that the benchmark times. kernels.cpp is compiled once for each set of flags.
#pragma once

#include "baseline.hpp"

#include <footwork/footwork.hpp>

#include <cstddef>

struct Kernels {
    using Loop = void (*)(const footwork::Config&, footwork::State*, const footwork::Input*, std::size_t,
                          footwork::Duration);

    void (*baseline)(baseline::Character*, const baseline::Input*, std::size_t, float);
    Loop step;
    Loop step_all;
    /// Touches the bytes that `step_all` does, and computes nothing.
    Loop floor;
};

extern const Kernels optimised;
extern const Kernels unoptimised;
extern const Kernels avx2;
extern const Kernels avx512;
