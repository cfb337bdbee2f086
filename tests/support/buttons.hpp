// An input with a button held.
#pragma once

#include <footwork/character/input.hpp>

namespace support {

inline footwork::Input with_dash(footwork::Input input = {}) {
    input.dash = true;
    return input;
}

inline footwork::Input with_jump(footwork::Input input = {}) {
    input.jump = true;
    return input;
}

} // namespace support
