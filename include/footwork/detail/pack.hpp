// Pack: one Real for each of several characters, in one SIMD register. It has Real's vocabulary and Real's
// rounding, so a law gives the same bits on either. The width follows the host's compiler flags.
#pragma once

#include <footwork/detail/platform.hpp>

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

/// All ones in the lanes where it holds.
struct PackMask {
    Signed value{};
};

struct PackWord {
    Unsigned value{};

    FOOTWORK_INLINE PackWord() noexcept = default;
    FOOTWORK_INLINE PackWord(Unsigned words) noexcept : value{words} {}
    FOOTWORK_INLINE PackWord(std::uint32_t word) noexcept : value{Unsigned{} + word} {}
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
    FOOTWORK_INLINE Pack(float number) noexcept
        : Pack{__builtin_bit_cast(Floats, Unsigned{} + __builtin_bit_cast(std::uint32_t, number))} {}
};

// clang-format off
FOOTWORK_INLINE PackMask operator&&(PackMask a, PackMask b) noexcept { return {a.value & b.value}; }
FOOTWORK_INLINE PackMask operator||(PackMask a, PackMask b) noexcept { return {a.value | b.value}; }
FOOTWORK_INLINE PackMask operator!(PackMask a) noexcept { return {~a.value}; }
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

FOOTWORK_INLINE Pack only_if(PackMask mask, Pack a) noexcept {
    return from_bits(bits_of(a) & __builtin_bit_cast(Unsigned, mask.value));
}

// One instruction, as it is spelled for AVX, for SSE and for NEON.
#if defined(__AVX__)
#define FOOTWORK_INSTRUCTION(x86, arm, a, b)                                                                 \
    __asm__("v" x86 " {%2,%1,%0|%0,%1,%2}" : "=v"(a) : "v"(a), "v"(b))
#elif defined(FOOTWORK_X86)
#define FOOTWORK_INSTRUCTION(x86, arm, a, b) __asm__(x86 " {%1,%0|%0,%1}" : "+x"(a) : "x"(b))
#else
#define FOOTWORK_INSTRUCTION(x86, arm, a, b) __asm__(arm " %0.4s, %1.4s, %2.4s" : "=w"(a) : "w"(a), "w"(b))
#endif

FOOTWORK_INLINE Pack operator/(Pack a, Pack b) noexcept {
    Floats result = a.value;
    FOOTWORK_INSTRUCTION("divps", "fdiv", result, b.value);
    return result;
}

FOOTWORK_INLINE Pack lesser(Pack a, Pack b) noexcept {
    Floats result = a.value;
    FOOTWORK_INSTRUCTION("minps", "fmin", result, b.value);
    return result;
}

FOOTWORK_INLINE Pack greater(Pack a, Pack b) noexcept {
    Floats result = a.value;
    FOOTWORK_INSTRUCTION("maxps", "fmax", result, b.value);
    return result;
}

#undef FOOTWORK_INSTRUCTION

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

FOOTWORK_INLINE void set_lane(PackMask& mask, unsigned lane) noexcept {
    mask.value[lane] = -1;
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
