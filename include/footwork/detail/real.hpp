// Real: a float whose every operation is rounded on its own, in the order written, under any compiler flags.
// Laws are templates over a number type R, which is Real or the SIMD Pack with the same vocabulary.
#pragma once

#include <footwork/detail/platform.hpp>

#include <cstdint>

#if !defined(FOOTWORK_GNU)
#include <cmath>
#endif

// MSVC has no asm to spell a division or a root in. The pop at the end gives the host its own setting back.
#if defined(_MSC_VER) && !defined(__clang__)
#pragma float_control(precise, on, push)
#endif

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

struct Real {
    using Mask = bool;
    using Word = std::uint32_t;

    float value = 0;

    FOOTWORK_INLINE Real() noexcept = default;
    /// Implicit, so that laws read as plain math. Every operand is hidden here, and every result below.
    FOOTWORK_INLINE Real(float number) noexcept {
        FOOTWORK_HIDE(number);
        value = number;
    }
};

/// What comparing two R gives: one truth for each character.
template <class R>
using Mask = typename R::Mask;

/// A 32-bit unsigned integer for each character: an angle, a timer, or the bits of an R.
template <class R>
using Word = typename R::Word;

// clang-format off
FOOTWORK_INLINE Real operator+(Real a, Real b) noexcept { a.value += b.value; FOOTWORK_HIDE(a.value); return a; }
FOOTWORK_INLINE Real operator-(Real a, Real b) noexcept { a.value -= b.value; FOOTWORK_HIDE(a.value); return a; }
FOOTWORK_INLINE Real operator*(Real a, Real b) noexcept { a.value *= b.value; FOOTWORK_HIDE(a.value); return a; }
FOOTWORK_INLINE Real operator-(Real a) noexcept { a.value = -a.value; FOOTWORK_HIDE(a.value); return a; }
FOOTWORK_INLINE bool operator<(Real a, Real b) noexcept { return a.value < b.value; }
FOOTWORK_INLINE bool operator>(Real a, Real b) noexcept { return a.value > b.value; }
FOOTWORK_INLINE bool operator<=(Real a, Real b) noexcept { return a.value <= b.value; }
FOOTWORK_INLINE bool operator>=(Real a, Real b) noexcept { return a.value >= b.value; }

// `any` is true if the mask holds in some lane, and `holds_for_all` if it holds in every lane. Packs always answer
// false to the second, because the test costs more than the work that it would skip.
FOOTWORK_INLINE bool any(bool mask) noexcept { return mask; }
FOOTWORK_INLINE bool holds_for_all(bool mask) noexcept { return mask; }
FOOTWORK_INLINE Real select(bool mask, Real yes, Real no) noexcept { return mask ? yes : no; }

FOOTWORK_INLINE std::uint32_t bits_of(Real a) noexcept { auto bits = __builtin_bit_cast(std::uint32_t, a.value); FOOTWORK_HIDE_BITS(bits); return bits; }
FOOTWORK_INLINE Real from_bits(std::uint32_t bits) noexcept { return __builtin_bit_cast(float, bits); }
// clang-format on

FOOTWORK_INLINE std::uint32_t select(bool mask, std::uint32_t yes, std::uint32_t no) noexcept {
    return mask ? yes : no;
}

/// a - b, or zero if b is the greater.
FOOTWORK_INLINE std::uint32_t subtract_to_zero(std::uint32_t a, std::uint32_t b) noexcept {
    return a > b ? a - b : 0;
}

/// Whether low <= word < high, in one comparison.
FOOTWORK_INLINE bool in_range(std::uint32_t word, std::uint32_t low, std::uint32_t high) noexcept {
    return word - low < high - low;
}

/// `a` where the mask holds, else zero. It never branches, so an unpredictable mask costs nothing extra.
FOOTWORK_INLINE std::uint32_t only_if(bool mask, std::uint32_t a) noexcept {
    return a & (0U - static_cast<std::uint32_t>(mask));
}

FOOTWORK_INLINE Real only_if(bool mask, Real a) noexcept {
    return from_bits(only_if(mask, bits_of(a)));
}

/// The word, read as a signed integer.
FOOTWORK_INLINE Real from_signed(std::uint32_t word) noexcept {
    return static_cast<float>(static_cast<std::int32_t>(word));
}

/// Truncates to a signed integer. The caller keeps `a` in range: processors disagree outside it.
FOOTWORK_INLINE std::uint32_t to_signed(Real a) noexcept {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(a.value));
}

// Division and square root are spelled in assembly, because fast-math would swap in reciprocals and
// estimates, and the lesser and the greater because compilers would branch. This applies one instruction to
// a and b, into a. The braces give the operand order for AT&T and for Intel syntax.
#if defined(FOOTWORK_X86) && defined(__AVX__)
#define FOOTWORK_APPLY(x86, arm, a, b) __asm__("v" x86 " {%2,%1,%0|%0,%1,%2}" : "=v"(a) : "v"(a), "v"(b))
#elif defined(FOOTWORK_X86)
#define FOOTWORK_APPLY(x86, arm, a, b) __asm__(x86 " {%1,%0|%0,%1}" : "+x"(a) : "x"(b))
#elif defined(FOOTWORK_ARM64)
#define FOOTWORK_APPLY(x86, arm, a, b) __asm__(arm : "=w"(a) : "w"(a), "w"(b))
#endif

FOOTWORK_INLINE Real operator/(Real a, Real b) noexcept {
#if defined(FOOTWORK_APPLY)
    FOOTWORK_APPLY("divss", "fdiv %s0, %s1, %s2", a.value, b.value);
    return a;
#else
    FOOTWORK_HIDE_BOTH(a.value, b.value);
    return a.value / b.value;
#endif
}

FOOTWORK_INLINE Real lesser(Real a, Real b) noexcept {
#if defined(FOOTWORK_APPLY)
    FOOTWORK_APPLY("minss", "fmin %s0, %s1, %s2", a.value, b.value);
    return a;
#else
    return a < b ? a : b;
#endif
}

FOOTWORK_INLINE Real greater(Real a, Real b) noexcept {
#if defined(FOOTWORK_APPLY)
    FOOTWORK_APPLY("maxss", "fmax %s0, %s1, %s2", a.value, b.value);
    return a;
#else
    return a > b ? a : b;
#endif
}

FOOTWORK_INLINE Real square_root(Real a) noexcept {
    float root = a.value;
#if defined(FOOTWORK_X86) && defined(__AVX__)
    __asm__("vsqrtss %0,%0,%0" : "+v"(root));
#elif defined(FOOTWORK_X86)
    __asm__("sqrtss %0,%0" : "+x"(root));
#elif defined(FOOTWORK_ARM64)
    __asm__("fsqrt %s0, %s0" : "+w"(root));
#elif defined(FOOTWORK_GNU)
    root = __builtin_sqrtf(root);
#else
    root = std::sqrt(root);
#endif
    return root;
}

FOOTWORK_INLINE Real magnitude(Real a) noexcept {
#if defined(FOOTWORK_GNU)
    return __builtin_fabsf(a.value);
#else
    return std::fabs(a.value);
#endif
}

/// The same barrier for a double. Positions wrap every operand and result in it.
FOOTWORK_INLINE double strict(double number) noexcept {
    FOOTWORK_HIDE(number);
    return number;
}

FOOTWORK_INLINE double strict_quotient(double a, double b) noexcept {
    FOOTWORK_HIDE_BOTH(a, b);
    return strict(a / b);
}

FOOTWORK_INLINE std::uint64_t strict_bits(double number) noexcept {
    auto bits = __builtin_bit_cast(std::uint64_t, strict(number));
    FOOTWORK_HIDE_BITS(bits);
    return bits;
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#if defined(_MSC_VER) && !defined(__clang__)
#pragma float_control(pop)
#endif
