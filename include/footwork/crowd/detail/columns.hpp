// Moving numbers between columns and registers.
#pragma once

#include <footwork/core/detail/ground_plane.hpp>
#include <footwork/crowd/detail/flags.hpp>
#include <footwork/detail/twin.hpp>
#include <footwork/motion/detail/ramp.hpp>
#include <footwork/motion/detail/stick.hpp>

#include <cstddef>
#include <cstdint>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// How many characters the kernels take at a time.
inline constexpr std::size_t pack_size = std::size_t{2} * lanes;

/// A set of a block's characters, a bit for each.
using LaneSet = std::uint64_t;

inline std::size_t size_of(LaneSet set) noexcept {
    return static_cast<std::size_t>(__builtin_popcountll(set));
}

/// Those of the pack at `i` for whom the mask holds.
FOOTWORK_INLINE LaneSet lanes_where(const Mask<Twin>& mask, std::size_t i) noexcept {
    return LaneSet{lane_bits(mask)} << i;
}

/// The first `count` of a block, which is at least one.
inline LaneSet first_lanes(std::size_t count) noexcept {
    return ~LaneSet{0} >> (block_size - count);
}

/// Whether any of the pack at `i` is in the set.
FOOTWORK_INLINE bool any_in_pack(LaneSet set, std::size_t i) noexcept {
    return (set >> i & first_lanes(pack_size)) != 0;
}

/// The inverse of `lanes_where`.
FOOTWORK_INLINE Mask<Twin> mask_of(LaneSet set, std::size_t i) noexcept {
    Unsigned bit_of_lane{};
    FOOTWORK_UNROLL
    for (unsigned lane = 0; lane < lanes; ++lane) {
        bit_of_lane[lane] = 1U << lane;
    }
    const TwinWord bits{bit_of_lane, bit_of_lane << lanes};
    return (bits & static_cast<std::uint32_t>(set >> i)) == bits;
}

template <class Visit>
FOOTWORK_INLINE void for_each_lane(LaneSet set, const Visit& visit) noexcept {
    for (; set != 0; set &= set - 1) {
        visit(std::size_t{first_lane(set)});
    }
}

/// Calls `visit` with the first lane of each pack that has someone of the set.
template <class Visit>
inline void for_each_pack(LaneSet set, const Visit& visit) noexcept {
    while (set != 0) {
        const std::size_t i = first_lane(set) / pack_size * pack_size;
        visit(i);
        set &= ~(first_lanes(pack_size) << i);
    }
}

/// Every column starts on a multiple of 64 bytes, and `from` is a whole number of vectors into one.
template <class Vector>
FOOTWORK_INLINE Vector load_aligned(const void* from) noexcept {
    return *static_cast<const Vector*>(from);
}

template <class Vector>
FOOTWORK_INLINE void store_aligned(void* to, Vector vector) noexcept {
    *static_cast<Vector*>(to) = vector;
}

FOOTWORK_INLINE Twin load(const float* column, std::size_t i) noexcept {
    return {load_aligned<Floats>(column + i), load_aligned<Floats>(column + i + lanes)};
}

FOOTWORK_INLINE TwinWord load(const std::uint32_t* column, std::size_t i) noexcept {
    return {load_aligned<Unsigned>(column + i), load_aligned<Unsigned>(column + i + lanes)};
}

FOOTWORK_INLINE void store(float* column, std::size_t i, const Twin& numbers) noexcept {
    store_aligned(column + i, numbers.low.value);
    store_aligned(column + i + lanes, numbers.high.value);
}

FOOTWORK_INLINE void store(std::uint32_t* column, std::size_t i, const TwinWord& words) noexcept {
    store_aligned(column + i, words.low.value);
    store_aligned(column + i + lanes, words.high.value);
}

struct GroundColumns {
    Column<float> forward, right;
};

FOOTWORK_INLINE GroundVec<Twin> load(const GroundColumns& columns, std::size_t i) noexcept {
    return {load(columns.forward, i), load(columns.right, i)};
}

FOOTWORK_INLINE void store(GroundColumns& columns, std::size_t i, const GroundVec<Twin>& v) noexcept {
    store(columns.forward, i, v.forward);
    store(columns.right, i, v.right);
}

/// The host's two coordinates along the ground.
struct PlaneColumns {
    Column<float> first, second;
};

FOOTWORK_INLINE void store(float* first, float* second, std::size_t i, const PlaneVec<Twin>& v) noexcept {
    store(first, i, v.first);
    store(second, i, v.second);
}

struct MotionColumns {
    GroundColumns velocity, displacement;
};

FOOTWORK_INLINE motion::GroundMotion<Twin> load(const MotionColumns& columns, std::size_t i) noexcept {
    return {load(columns.velocity, i), load(columns.displacement, i)};
}

FOOTWORK_INLINE void store(MotionColumns& columns, std::size_t i,
                           const motion::GroundMotion<Twin>& moved) noexcept {
    store(columns.velocity, i, moved.velocity);
    store(columns.displacement, i, moved.displacement);
}

/// A wish is kept as its vector alone, which is zero unless it is present.
template <class R>
inline motion::Wish<R> as_wish(GroundVec<R> vector) noexcept {
    return {vector, dot(vector, vector) > 0.0F};
}

// A register holds half as many doubles as floats. The conversions are assembly on x86, where GCC would take
// the register apart.
using Doubles = double __attribute__((vector_size(4 * lanes)));
using HalfFloats = float __attribute__((vector_size(2 * lanes)));

FOOTWORK_INLINE Doubles load_widened(const float* from) noexcept {
    const HalfFloats& floats = *static_cast<const HalfFloats*>(static_cast<const void*>(from));
    Doubles wide;
#if defined(FOOTWORK_X86)
    __asm__(FOOTWORK_VEX "cvtps2pd {%1,%0|%0,%1}" : "=v"(wide) : "m"(floats));
#else
    wide = __builtin_convertvector(floats, Doubles);
    FOOTWORK_HIDE(wide);
#endif
    return wide;
}

FOOTWORK_INLINE void store_narrowed(float* to, Doubles wide) noexcept {
    FOOTWORK_HIDE(wide);
#if defined(FOOTWORK_X86) && !defined(__AVX2__)
    Floats narrow;
    __asm__(FOOTWORK_VEX "cvtpd2ps {%1,%0|%0,%1}" : "=x"(narrow) : "x"(wide));
    __builtin_memcpy(to, &narrow, sizeof(HalfFloats));
#else
    store_aligned(to, __builtin_convertvector(wide, HalfFloats));
#endif
}

/// For the pack at `i`: `position + displacement`, in place.
FOOTWORK_INLINE void add_to(double* positions, const float* displacements, std::size_t i) noexcept {
    FOOTWORK_UNROLL
    for (std::size_t half = 0; half < pack_size; half += lanes / 2) {
        double* position = positions + i + half;
        store_aligned(position, load_aligned<Doubles>(position) + load_widened(displacements + i + half));
    }
}

/// For the pack at `i`: `to - from`, as floats.
FOOTWORK_INLINE void subtract(float* offsets, const double* to, const double* from, std::size_t i) noexcept {
    FOOTWORK_UNROLL
    for (std::size_t half = 0; half < pack_size; half += lanes / 2) {
        store_narrowed(offsets + i + half,
                       load_aligned<Doubles>(to + i + half) - load_aligned<Doubles>(from + i + half));
    }
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
