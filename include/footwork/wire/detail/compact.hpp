// Snapshots rounded to a grid, each written as how it differs from the one before it in the packet.
// docs/wire-format.md gives the layout.
#pragma once

#include <footwork/wire/detail/bits.hpp>
#include <footwork/wire/mode_codec.hpp>
#include <footwork/wire/snapshot.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::wire {

/// A snapshot as whole numbers: steps of the grid, or the bits of what is not rounded. Sums of them wrap.
struct Compact {
    std::uint64_t id = ~std::uint64_t{0};
    std::uint64_t position[3]{};
    std::uint64_t velocity[3]{};
    std::uint64_t facing = 0;
    std::uint64_t teleports = 0;
    std::uint64_t airborne = 0;
    std::uint64_t gravity = 0;
    std::uint64_t altitude = 0;
    std::uint64_t time = 0;
    std::uint64_t up[3]{};
};

inline constexpr unsigned facing_bits = 9;
inline constexpr unsigned teleport_bits = 3;
/// A velocity's step is this many of a position's each second.
inline constexpr double velocity_step = 4;
// In steps. Within these, a number that has been rounded rounds to itself.
inline constexpr std::int64_t farthest = std::int64_t{1} << 48U;
inline constexpr std::int64_t fastest = std::int64_t{1} << 21U;

inline float usable_precision(float precision) noexcept {
    return clamp<Real>(non_negative(precision), 1e-6F, 1e4F).value;
}

/// The snapshot must be finite.
inline Compact to_compact(std::uint64_t id, const Snapshot& s, float precision) noexcept {
    const double step = widen(precision);
    const auto place = [step](double x, std::int64_t limit = farthest) {
        return static_cast<std::uint64_t>(held_within(nearest_count(x, quotient(1, step)), -limit, limit));
    };
    const auto speed = [&](float v) {
        return place(product(widen(sanitise(v)), 1 / velocity_step), fastest);
    };
    const Real altitude = sanitise(s.altitude);
    return {id,
            {place(s.position.x), place(s.position.y), place(s.position.z)},
            {speed(s.velocity.x), speed(s.velocity.y), speed(s.velocity.z)},
            (s.facing.bits() + (1U << (31 - facing_bits))) >> (32 - facing_bits),
            s.teleports % (1U << teleport_bits),
            to_wire(!s.grounded),
            to_wire(s.gravity),
            altitude < 0.0F ? ~std::uint64_t{0} : place(widen(altitude), fastest),
            to_wire(s.time),
            {to_wire(s.up.x), to_wire(s.up.y), to_wire(s.up.z)}};
}

/// Any numbers give a finite snapshot.
inline Snapshot from_compact(const Compact& c, float precision) noexcept {
    const auto place = [precision](std::uint64_t steps, std::int64_t limit = farthest) {
        return product(static_cast<double>(held_within(static_cast<std::int64_t>(steps), -limit, limit)),
                       widen(precision));
    };
    const auto speed = [&](std::uint64_t steps) {
        return static_cast<float>(product(place(steps, fastest), velocity_step));
    };
    const auto exact = [](std::uint64_t bits) { return sanitise(from_wire<float>(bits)).value; };
    Snapshot s{from_wire<Duration>(c.time),
               {place(c.position[0]), place(c.position[1]), place(c.position[2])},
               {speed(c.velocity[0]), speed(c.velocity[1]), speed(c.velocity[2])},
               from_wire<Angle>(c.facing << (32 - facing_bits)),
               static_cast<std::uint8_t>(c.teleports),
               c.airborne == 0,
               {exact(c.up[0]), exact(c.up[1]), exact(c.up[2])}};
    if (!s.grounded) {
        s.gravity = exact(c.gravity);
        s.altitude =
            static_cast<std::int64_t>(c.altitude) < 0 ? -1 : static_cast<float>(place(c.altitude, fastest));
    }
    return s;
}

/// A number is written as two bits for its form, and then nothing if it is as expected, or its difference in
/// one of these widths, or in a width that is given in six bits.
struct Widths {
    unsigned narrow;
    unsigned wide;
};

struct CompactWriter : BitWriter {
    void fixed(std::uint64_t number, unsigned width) noexcept {
        for (unsigned done = 0; done < width; done += 16) {
            put(static_cast<unsigned>(number >> done), at_most(width - done, 16U));
        }
    }
    void change(std::uint64_t number, std::uint64_t expected, Widths widths) noexcept {
        // 0, -1, 1, -2 and so on become 0, 1, 2, 3.
        const std::uint64_t folded = ((number - expected) << 1U) ^ (0 - ((number - expected) >> 63U));
        unsigned needed = 0;
        while (needed < 64 && (folded >> needed) != 0) {
            ++needed;
        }
        const unsigned offered[] = {0, widths.narrow, widths.wide, needed};
        unsigned form = 0;
        while (offered[form] < needed) {
            ++form;
        }
        fixed(form, 2);
        fixed(needed - 1, form == 3 ? 6 : 0);
        fixed(folded, offered[form]);
    }
};

struct CompactReader : BitReader {
    void fixed(std::uint64_t& number, unsigned width) noexcept {
        number = 0;
        for (unsigned done = 0; done < width; done += 16) {
            number |= std::uint64_t{get(at_most(width - done, 16U))} << done;
        }
    }
    void change(std::uint64_t& number, std::uint64_t expected, Widths widths) noexcept {
        const unsigned offered[] = {0, widths.narrow, widths.wide};
        const unsigned form = get(2);
        std::uint64_t folded = 0;
        fixed(folded, form == 3 ? get(6) + 1 : offered[form]);
        number = expected + ((folded >> 1U) ^ (0 - (folded & 1U)));
    }
};

/// The layout, for both directions: it writes `c`, or reads into it. `last` then becomes `c`, but keeps its
/// own values for what was left out.
template <class Coder>
void code_compact(Coder& coder, Compact c, Compact& last) noexcept {
    const auto change = [&coder](std::uint64_t number, std::uint64_t& before, Widths widths) {
        coder.change(number, before, widths);
        before = number;
    };
    change(c.id, ++last.id, {4, 10});
    for (int axis = 0; axis < 3; ++axis) {
        change(c.position[axis], last.position[axis], {13, 18});
        change(c.velocity[axis], last.velocity[axis] = 0, {9, 12});
    }
    coder.fixed(last.facing = c.facing, facing_bits);
    coder.fixed(last.teleports = c.teleports, teleport_bits);
    coder.fixed(last.airborne = c.airborne, 1);
    if (last.airborne != 0) {
        change(c.gravity, last.gravity, {24, 32});
        change(c.altitude, last.altitude = 0, {1, 10});
    }
    std::uint64_t unusual = to_wire(c.time != last.time || c.up[0] != last.up[0] || c.up[1] != last.up[1] ||
                                    c.up[2] != last.up[2]);
    coder.fixed(unusual, 1);
    if (unusual != 0) {
        change(c.time, last.time, {16, 20});
        for (int axis = 0; axis < 3; ++axis) {
            change(c.up[axis], last.up[axis], {24, 32});
        }
    }
}

// What a game's own snapshot lists follows as a count of bytes, and those bytes.
inline constexpr std::size_t most_own_bytes = 64;
inline constexpr Widths own_size{4, 8};

template <class GameSnapshot>
void write_own(CompactWriter& coder, const GameSnapshot& snapshot) noexcept {
    if constexpr (character::lists_state<GameSnapshot>) {
        std::uint8_t bytes[most_own_bytes]{};
        ByteWriter own{bytes, sizeof bytes};
        write_listed(own, snapshot);
        coder.bytes.require(own.result().ok());
        coder.change(own.result().size, 0, own_size);
        for (std::size_t i = 0; i < own.result().size; ++i) {
            coder.fixed(bytes[i], 8);
        }
    }
}

template <class GameSnapshot>
void read_own(CompactReader& coder, GameSnapshot& snapshot) noexcept {
    if constexpr (character::lists_state<GameSnapshot>) {
        std::uint8_t bytes[most_own_bytes]{};
        std::uint64_t size = 0;
        coder.change(size, 0, own_size);
        std::size_t count = 0;
        for (; count < size && count < sizeof bytes; ++count) {
            bytes[count] = static_cast<std::uint8_t>(coder.get(8));
        }
        ByteReader own{bytes, count};
        read_listed(own, snapshot);
        coder.bytes.require(own.result().ok() && own.result().size == size);
    }
}

} // namespace detail::wire
} // namespace FOOTWORK_ISA
} // namespace footwork
