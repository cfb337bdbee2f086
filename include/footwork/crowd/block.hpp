// CrowdBlock: the memory of a crowd. What most steps touch is kept in columns, so that one instruction can
// load a field of several characters.
#pragma once

#include <footwork/character/state.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {

/// Room for 64 characters. Each starts as a `State{}` with no target, and so does a block of zero bytes. It
/// is plain data: copy it to save it, and assign it to rewind. Its members may change in any release, so
/// reach them through crowd/access.hpp.
struct alignas(64) CrowdBlock {
    static constexpr std::size_t capacity = 64;

    template <class Field>
    using Column = Field[capacity];

    /// What packs work on. `step_all` over arrays copies its States into one of these.
    struct Columns {
        Column<std::uint32_t> flags;
        Column<float> velocity[3];
        Column<std::uint32_t> facing;
        /// The bits in which it differs from 1.
        Column<std::uint32_t> speed_scale;
        Column<std::uint32_t> memory;
        Column<std::uint32_t> dash_recharge;
        Column<std::uint32_t> dash_buffer;
        /// A copy of the State's `charge_word`.
        Column<std::uint32_t> dash_charges;

        // These are read only where someone's flags ask for them.
        Column<float> own_speed;
        Column<float> own_acceleration;
        Column<float> own_deceleration;
        Column<std::uint32_t> slow;
        Column<float> slow_factor;
        Column<std::uint32_t> root;
        Column<std::uint32_t> stun;
        Column<float> knockback_x;
        Column<float> knockback_y;
    };

    Column<double> target[3]{};
    Column<double> position[3]{};
    Columns columns{};
    /// The x and y of `approach_of`.
    Column<float> approach[2]{};
    /// The whole of a parked character. Of a packed one, whatever has no column.
    Column<State> states{};
};

static_assert(std::is_trivially_copyable_v<CrowdBlock>);

} // namespace footwork
