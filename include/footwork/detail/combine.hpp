// One character's change of axes, each way, with all three coordinates in one SIMD register. It gives the
// bits of the scalar form in half the instructions or fewer.
#pragma once

#include <footwork/detail/guard.hpp>
#include <footwork/detail/vector.hpp>

#include <cstddef>
#include <cstdint>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

using Quad = float __attribute__((vector_size(16)));

inline Quad strict(Quad numbers) noexcept {
    FOOTWORK_HIDE(numbers);
    return numbers;
}

/// The bytes of four values of 32 bits.
template <class... Values>
inline Quad quad_of(Values... values) noexcept {
    using Bits = std::uint32_t __attribute__((vector_size(16)));
    return __builtin_bit_cast(Quad, Bits{__builtin_bit_cast(std::uint32_t, values)...});
}

/// Writes it in one piece, `offset` bytes into `item`.
FOOTWORK_INLINE void store_quad(void* item, std::size_t offset, Quad quad) noexcept {
    FOOTWORK_HIDE(quad);
    __builtin_memcpy(static_cast<char*>(item) + offset, &quad, sizeof quad);
}

/// The bytes of three doubles.
struct QuadPosition {
    Quad xy, z;
};

/// The three doubles at `position`, plus the first three of `change`.
inline QuadPosition add_widened(const void* position, Quad change) noexcept {
    using Pair = double __attribute__((vector_size(16)));
    Pair xy;
    double z = 0;
    __builtin_memcpy(&xy, position, sizeof xy);
    __builtin_memcpy(&z, static_cast<const char*>(position) + sizeof xy, sizeof z);
    change = strict(change);
    Pair wide = __builtin_convertvector(__builtin_shufflevector(change, change, 0, 1), Pair);
    FOOTWORK_HIDE_BOTH(xy, wide);
    z = strict(strict(z) + strict(static_cast<double>(change[2])));
    return {__builtin_bit_cast(Quad, xy + wide), __builtin_bit_cast(Quad, Pair{z, z})};
}

/// Three vectors, from nine floats. The fourth lane of each is to be ignored.
struct QuadRows {
    Quad a, b, c;
};

inline QuadRows load_rows(const void* vectors) noexcept {
    QuadRows rows;
    __builtin_memcpy(&rows.a, vectors, sizeof(Quad));
    __builtin_memcpy(&rows.b, static_cast<const char*>(vectors) + 12, sizeof(Quad));
    __builtin_memcpy(&rows.c, static_cast<const char*>(vectors) + 20, sizeof(Quad));
    rows.c = __builtin_shufflevector(rows.c, rows.c, 1, 2, 3, 3);
    return rows;
}

/// As `zero_outside`, from `least_bits` up.
inline Quad keep_below(Quad numbers, std::uint32_t high_bits) noexcept {
    using Bits = std::uint32_t __attribute__((vector_size(16)));
    using SignedBits = std::int32_t __attribute__((vector_size(16)));
    const auto bits = __builtin_bit_cast(Bits, strict(numbers));
    // Moved so that one signed comparison tests both ends of the range.
    const auto size = __builtin_bit_cast(SignedBits, (bits & ~sign_bit) + (sign_bit - least_bits));
    const SignedBits keep = size < static_cast<std::int32_t>(sign_bit - least_bits + high_bits);
    return __builtin_bit_cast(Quad, bits & __builtin_bit_cast(Bits, keep));
}

/// The weighted sum of the three. Like `finite_or_zero`, it flushes what is tiny or not finite.
inline Quad combine(const void* vectors, LocalVec3 weights) noexcept {
    const auto [a, b, c] = load_rows(vectors);
    const Quad two = strict(strict(a * weights.forward.value) + strict(b * weights.right.value));
    return keep_below(two + strict(c * weights.up.value), infinity_bits);
}

/// The same with no share of the third, which must be finite.
inline Quad combine(const void* vectors, GroundVec<Real> weights) noexcept {
    const QuadRows rows = load_rows(vectors);
    return keep_below(strict(rows.a * weights.forward.value) + strict(rows.b * weights.right.value),
                      infinity_bits);
}

/// The dot product of each of the three with `v`, which is sanitised first.
inline LocalVec3 project(const void* vectors, Quad v) noexcept {
    const QuadRows rows = load_rows(vectors);
    v = strict(keep_below(v, largest_bits));
    const Quad a = strict(v * rows.a);
    const Quad b = strict(v * rows.b);
    const Quad c = strict(v * rows.c);
    const Quad ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Quad xs = __builtin_shufflevector(ab, c, 0, 1, 4, 4);
    const Quad ys = __builtin_shufflevector(ab, c, 2, 3, 5, 5);
    const Quad zs = __builtin_shufflevector(__builtin_shufflevector(a, b, 2, 6, 3, 7), c, 0, 1, 6, 6);
    const Quad sums = strict(strict(xs + ys) + zs);
    return {sums[0], sums[1], sums[2]};
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
