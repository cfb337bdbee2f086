// Pack: one Real for each of several characters, in one SIMD register. It has Real's vocabulary and Real's
// rounding, so a law gives the same bits on either. The width follows the host's compiler flags.
#pragma once

#include <footwork/detail/real.hpp>

#include <cstdint>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

#if defined(__AVX512F__)
inline constexpr unsigned lanes = 16;
#elif defined(__AVX2__)
inline constexpr unsigned lanes = 8;
#else
inline constexpr unsigned lanes = 4;
#endif

using Floats = float __attribute__((vector_size(4 * lanes)));
using Signed = std::int32_t __attribute__((vector_size(4 * lanes)));
using Unsigned = std::uint32_t __attribute__((vector_size(4 * lanes)));

// A float converts to both Real and Pack. In a namespace of their own, these overloads are found only for
// packs.
namespace simd {

/// The word in every lane. As hidden floats, GCC loads a constant in one instruction instead of three.
FOOTWORK_INLINE Floats spread(std::uint32_t word) noexcept {
    auto numbers = __builtin_bit_cast(Floats, Unsigned{} + word);
    FOOTWORK_HIDE(numbers);
    return numbers;
}

/// All ones in the lanes where it holds.
struct PackMask {
    Signed value{};
};

struct PackWord {
    Unsigned value{};

    FOOTWORK_INLINE PackWord() noexcept = default;
    FOOTWORK_INLINE PackWord(Unsigned words) noexcept : value{words} {}
    FOOTWORK_INLINE PackWord(std::uint32_t word) noexcept
        : value{__builtin_bit_cast(Unsigned, spread(word))} {}
};

struct Pack {
    using Mask = PackMask;
    using Word = PackWord;

    Floats value{};

    FOOTWORK_INLINE Pack() noexcept = default;
    FOOTWORK_INLINE Pack(Floats numbers) noexcept {
        FOOTWORK_HIDE(numbers);
        value = numbers;
    }
    FOOTWORK_INLINE Pack(float number) noexcept : value{spread(__builtin_bit_cast(std::uint32_t, number))} {}
};

// clang-format off
FOOTWORK_INLINE PackMask operator&&(PackMask a, PackMask b) noexcept { return {a.value & b.value}; }
FOOTWORK_INLINE PackMask operator||(PackMask a, PackMask b) noexcept { return {a.value | b.value}; }
FOOTWORK_INLINE PackMask operator!(PackMask a) noexcept { return {~a.value}; }
FOOTWORK_INLINE bool surely(PackMask /*mask*/) noexcept { return false; }
FOOTWORK_INLINE PackMask both(PackMask a, PackMask b) noexcept { return a && b; }

FOOTWORK_INLINE PackWord operator+(PackWord a, PackWord b) noexcept { return a.value + b.value; }
FOOTWORK_INLINE PackWord operator-(PackWord a, PackWord b) noexcept { return a.value - b.value; }
FOOTWORK_INLINE PackWord operator&(PackWord a, PackWord b) noexcept { return a.value & b.value; }
FOOTWORK_INLINE PackWord operator|(PackWord a, PackWord b) noexcept { return a.value | b.value; }
FOOTWORK_INLINE PackWord operator^(PackWord a, PackWord b) noexcept { return a.value ^ b.value; }
FOOTWORK_INLINE PackWord operator~(PackWord a) noexcept { return ~a.value; }
FOOTWORK_INLINE PackWord operator<<(PackWord a, unsigned by) noexcept { return a.value << by; }
FOOTWORK_INLINE PackWord operator>>(PackWord a, unsigned by) noexcept { return a.value >> by; }
FOOTWORK_INLINE PackMask operator<(PackWord a, PackWord b) noexcept { return {a.value < b.value}; }
FOOTWORK_INLINE PackMask operator>(PackWord a, PackWord b) noexcept { return {a.value > b.value}; }
FOOTWORK_INLINE PackMask operator==(PackWord a, PackWord b) noexcept { return {a.value == b.value}; }
FOOTWORK_INLINE PackMask operator!=(PackWord a, PackWord b) noexcept { return {a.value != b.value}; }

FOOTWORK_INLINE Pack operator+(Pack a, Pack b) noexcept { return a.value + b.value; }
FOOTWORK_INLINE Pack operator-(Pack a, Pack b) noexcept { return a.value - b.value; }
FOOTWORK_INLINE Pack operator*(Pack a, Pack b) noexcept { return a.value * b.value; }
FOOTWORK_INLINE Pack operator-(Pack a) noexcept { return -a.value; }
FOOTWORK_INLINE PackMask operator<(Pack a, Pack b) noexcept { return {a.value < b.value}; }
FOOTWORK_INLINE PackMask operator>(Pack a, Pack b) noexcept { return {a.value > b.value}; }
FOOTWORK_INLINE PackMask operator<=(Pack a, Pack b) noexcept { return {a.value <= b.value}; }
FOOTWORK_INLINE PackMask operator>=(Pack a, Pack b) noexcept { return {a.value >= b.value}; }

FOOTWORK_INLINE PackWord bits_of(Pack a) noexcept { return __builtin_bit_cast(Unsigned, a.value); }
FOOTWORK_INLINE Pack from_bits(PackWord bits) noexcept { return __builtin_bit_cast(Floats, bits.value); }
FOOTWORK_INLINE Pack from_signed(PackWord word) noexcept { return __builtin_convertvector(__builtin_bit_cast(Signed, word.value), Floats); }
FOOTWORK_INLINE PackWord to_signed(Pack a) noexcept { return __builtin_bit_cast(Unsigned, __builtin_convertvector(a.value, Signed)); }
FOOTWORK_INLINE Pack magnitude(Pack a) noexcept { return from_bits(bits_of(a) & 0x7FFFFFFFU); }
// clang-format on

FOOTWORK_INLINE PackWord select(PackMask mask, PackWord yes, PackWord no) noexcept {
    const auto bits = __builtin_bit_cast(Unsigned, mask.value);
    return (yes.value & bits) | (no.value & ~bits);
}

FOOTWORK_INLINE Pack select(PackMask mask, Pack yes, Pack no) noexcept {
    return from_bits(select(mask, bits_of(yes), bits_of(no)));
}

/// SSE2 compares only signed integers, so the range is moved to start at the lowest of those.
FOOTWORK_INLINE PackMask in_range(PackWord word, std::uint32_t low, std::uint32_t high) noexcept {
    const PackWord moved = word + (0x80000000U - low);
    return {__builtin_bit_cast(Signed, moved.value) <
            __builtin_bit_cast(Signed, spread(0x80000000U - low + high))};
}

FOOTWORK_INLINE Pack only_if(PackMask mask, Pack a) noexcept {
    return from_bits(bits_of(a) & __builtin_bit_cast(Unsigned, mask.value));
}

FOOTWORK_INLINE Pack operator/(Pack a, Pack b) noexcept {
    FOOTWORK_APPLY("divps", "fdiv %0.4s, %1.4s, %2.4s", a.value, b.value);
    return a;
}

FOOTWORK_INLINE Pack lesser(Pack a, Pack b) noexcept {
    FOOTWORK_APPLY("minps", "fmin %0.4s, %1.4s, %2.4s", a.value, b.value);
    return a;
}

FOOTWORK_INLINE Pack greater(Pack a, Pack b) noexcept {
    FOOTWORK_APPLY("maxps", "fmax %0.4s, %1.4s, %2.4s", a.value, b.value);
    return a;
}

FOOTWORK_INLINE Pack square_root(Pack a) noexcept {
    Floats root = a.value;
#if defined(__AVX__)
    __asm__("vsqrtps %0,%0" : "+v"(root));
#elif defined(FOOTWORK_X86)
    __asm__("sqrtps %0,%0" : "+x"(root));
#else
    __asm__("fsqrt %0.4s, %0.4s" : "+w"(root));
#endif
    return root;
}

/// Bit i is set where the mask holds in lane i.
FOOTWORK_INLINE unsigned lane_bits(PackMask mask) noexcept {
#if defined(__AVX512F__)
    return __builtin_ia32_cmpd512_mask(mask.value, Signed{}, 4 /* not equal */, 0xFFFF);
#elif defined(__AVX2__)
    return static_cast<unsigned>(__builtin_ia32_movmskps256(__builtin_bit_cast(Floats, mask.value)));
#elif defined(FOOTWORK_X86)
    return static_cast<unsigned>(__builtin_ia32_movmskps(__builtin_bit_cast(Floats, mask.value)));
#else
    const Signed bits = mask.value & Signed{1, 2, 4, 8};
    return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

FOOTWORK_INLINE bool any(PackMask mask) noexcept {
    return lane_bits(mask) != 0;
}

FOOTWORK_INLINE float lane_of(const Pack& pack, unsigned lane) noexcept {
    return pack.value[lane];
}

} // namespace simd

using simd::Pack;
using simd::PackMask;
using simd::PackWord;

/// The lowest lane in a set of `lane_bits` that is not empty.
FOOTWORK_INLINE unsigned first_lane(unsigned bits) noexcept {
    return static_cast<unsigned>(__builtin_ctz(bits));
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
