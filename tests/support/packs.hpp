// Runs one of step_all's kernels on a single pack, to see whom it serves.
#pragma once

#include <footwork/character/batch.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace support {

/// Bit i is set if lane i was set aside.
template <class Aside>
unsigned lanes_in(const Aside& aside) {
    unsigned bits = 0;
    for (const auto& tray : aside.trays) {
        for (std::size_t i = 0; i < tray.count; ++i) {
            bits |= 1U << tray.places[i];
        }
    }
    return bits;
}

/// Steps a pack in place, and returns the lanes that it leaves to `step`.
inline unsigned left_to_step(const footwork::Config& config, footwork::State* states,
                             const footwork::Input* inputs, footwork::Duration dt) {
    using namespace footwork::detail;
    Eventful aside;
    step_pack(make_batch(config, to_timer(dt)), states, inputs, 0, aside);
    return lanes_in(aside);
}

/// The same for the kernel that only walks.
inline unsigned left_by_walkers(const footwork::Config& config, footwork::State* states,
                                const footwork::Input* inputs, footwork::Duration dt) {
    using namespace footwork::detail;
    Busy aside;
    Walking packs[1];
    walk_block(make_batch(config, to_timer(dt)), states, inputs, lanes, 0, 0, packs, aside);
    return lanes_in(aside);
}

} // namespace support

#endif
