// Twin: two Packs that take every operation in turn. A law is a long chain, in which each operation waits for
// the one before. With two chains side by side, the processor has other work meanwhile.
#pragma once

#include <footwork/detail/pack.hpp>

#include <cstdint>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {
namespace simd {

struct TwinMask {
    PackMask low, high;
};

struct TwinWord {
    PackWord low, high;

    FOOTWORK_INLINE TwinWord() noexcept = default;
    // NOLINTNEXTLINE(modernize-pass-by-value): a register has nothing to move
    FOOTWORK_INLINE TwinWord(PackWord first, PackWord second) noexcept : low{first}, high{second} {}
    FOOTWORK_INLINE TwinWord(std::uint32_t word) noexcept : low{word}, high{low} {}
};

struct Twin {
    using Mask = TwinMask;
    using Word = TwinWord;

    Pack low, high;

    FOOTWORK_INLINE Twin() noexcept = default;
    // NOLINTNEXTLINE(modernize-pass-by-value)
    FOOTWORK_INLINE Twin(Pack first, Pack second) noexcept : low{first}, high{second} {}
    FOOTWORK_INLINE Twin(float number) noexcept : low{number}, high{low} {}
};

// Each defines `name` as Pack's function of that name, on the low halves and then on the high ones.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define FOOTWORK_OF_ONE(Result, name, A)                                                                     \
    FOOTWORK_INLINE Result name(const A& a) noexcept {                                                       \
        return {name(a.low), name(a.high)};                                                                  \
    }
#define FOOTWORK_OF_TWO(Result, name, A, B)                                                                  \
    FOOTWORK_INLINE Result name(const A& a, const B& b) noexcept {                                           \
        return {name(a.low, b.low), name(a.high, b.high)};                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

FOOTWORK_OF_TWO(TwinMask, operator&&, TwinMask, TwinMask)
FOOTWORK_OF_TWO(TwinMask, operator||, TwinMask, TwinMask)
FOOTWORK_OF_ONE(TwinMask, operator!, TwinMask)

FOOTWORK_OF_TWO(TwinWord, operator+, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinWord, operator-, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinWord, operator&, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinWord, operator|, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinWord, operator^, TwinWord, TwinWord)
FOOTWORK_OF_ONE(TwinWord, operator~, TwinWord)
FOOTWORK_OF_TWO(TwinMask, operator<, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinMask, operator>, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinMask, operator==, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinMask, operator!=, TwinWord, TwinWord)
FOOTWORK_OF_TWO(TwinWord, only_if, TwinMask, TwinWord)
FOOTWORK_OF_TWO(TwinWord, subtract_to_zero, TwinWord, TwinWord)

FOOTWORK_OF_TWO(Twin, operator+, Twin, Twin)
FOOTWORK_OF_TWO(Twin, operator-, Twin, Twin)
FOOTWORK_OF_TWO(Twin, operator*, Twin, Twin)
FOOTWORK_OF_TWO(Twin, operator/, Twin, Twin)
FOOTWORK_OF_ONE(Twin, operator-, Twin)
FOOTWORK_OF_TWO(TwinMask, operator<, Twin, Twin)
FOOTWORK_OF_TWO(TwinMask, operator>, Twin, Twin)
FOOTWORK_OF_TWO(TwinMask, operator<=, Twin, Twin)
FOOTWORK_OF_TWO(TwinMask, operator>=, Twin, Twin)
FOOTWORK_OF_TWO(Twin, only_if, TwinMask, Twin)
FOOTWORK_OF_TWO(Twin, lesser, Twin, Twin)
FOOTWORK_OF_TWO(Twin, greater, Twin, Twin)
FOOTWORK_OF_ONE(Twin, magnitude, Twin)
FOOTWORK_OF_ONE(Twin, square_root, Twin)

FOOTWORK_OF_ONE(TwinWord, bits_of, Twin)
FOOTWORK_OF_ONE(Twin, from_bits, TwinWord)
FOOTWORK_OF_ONE(TwinWord, to_signed, Twin)
FOOTWORK_OF_ONE(Twin, from_signed, TwinWord)

#undef FOOTWORK_OF_ONE
#undef FOOTWORK_OF_TWO

FOOTWORK_INLINE TwinWord operator<<(const TwinWord& a, unsigned by) noexcept {
    return {a.low << by, a.high << by};
}

FOOTWORK_INLINE TwinWord operator>>(const TwinWord& a, unsigned by) noexcept {
    return {a.low >> by, a.high >> by};
}

FOOTWORK_INLINE TwinWord select(const TwinMask& mask, const TwinWord& yes, const TwinWord& no) noexcept {
    return {select(mask.low, yes.low, no.low), select(mask.high, yes.high, no.high)};
}

FOOTWORK_INLINE Twin select(const TwinMask& mask, const Twin& yes, const Twin& no) noexcept {
    return {select(mask.low, yes.low, no.low), select(mask.high, yes.high, no.high)};
}

FOOTWORK_INLINE TwinMask in_range(const TwinWord& word, std::uint32_t low, std::uint32_t high) noexcept {
    return {in_range(word.low, low, high), in_range(word.high, low, high)};
}

FOOTWORK_INLINE bool any(const TwinMask& mask) noexcept {
    return any(mask.low || mask.high);
}

FOOTWORK_INLINE bool holds_for_all(const TwinMask& /*mask*/) noexcept {
    return false;
}

FOOTWORK_INLINE unsigned lane_bits(const TwinMask& mask) noexcept {
    return lane_bits(mask.low) | lane_bits(mask.high) << lanes;
}

} // namespace simd

using simd::Twin;
using simd::TwinWord;

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
