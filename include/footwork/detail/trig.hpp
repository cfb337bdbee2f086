// Sine, cosine and arctangent from additions and multiplications, because every libm rounds differently.
// An angle here is a bearing: a 32-bit fraction of a turn, from forward toward right.
#pragma once

#include <footwork/detail/guard.hpp>
#include <footwork/detail/vector.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

inline constexpr std::uint32_t eighth_turn = 1U << 29U;
inline constexpr std::uint32_t quarter_turn = 1U << 30U;
inline constexpr std::uint32_t half_turn = 1U << 31U;
inline constexpr double units_per_turn = 4294967296.0;
inline constexpr double radians_per_turn = 6.283185307179586;
inline constexpr auto radians_per_unit = static_cast<float>(radians_per_turn / units_per_turn);
inline constexpr auto units_per_radian = static_cast<float>(units_per_turn / radians_per_turn);

/// c0 + c1 x + c2 x^2 + c3 x^3, in two halves that the processor works on at once.
template <class R>
inline R cubic(R x, float c0, float c1, float c2, float c3) noexcept {
    return (x * c1 + c0) + (x * x) * (x * c3 + c2);
}

/// A bearing in two parts: whole quarter turns, and the unit vector of the rest.
template <class R>
struct Rotation {
    Word<R> axis{};
    GroundVec<R> rest{1.0F, 0.0F};
};

/// Sine and cosine by Taylor series, within an eighth of a turn from the nearest axis. Both are within 2e-7,
/// and exact at quarter turns, where the series gets x = 0.
template <class R>
inline Rotation<R> rotation_by(Word<R> bearing) noexcept {
    const Word<R> axis = (bearing + eighth_turn) & ~(quarter_turn - 1U);
    const R x = from_signed(bearing - axis) * radians_per_unit;
    const R xx = x * x;
    const R sine = x + x * xx * cubic(xx, -1.0F / 6, 1.0F / 120, -1.0F / 5040, 1.0F / 362880);
    const R cosine = xx * cubic(xx, -1.0F / 2, 1.0F / 24, -1.0F / 720, 1.0F / 40320) + 1.0F;
    return {axis, {cosine, sine}};
}

/// Each quarter turn swaps the two parts and negates one. On the bits, that takes no branch.
template <class R>
inline GroundVec<R> turn_by_quarters(GroundVec<R> v, Word<R> axis) noexcept {
    const Word<R> forward = bits_of(v.forward);
    const Word<R> right = bits_of(v.right);
    const Word<R> swap = (forward ^ right) & (Word<R>{} - ((axis >> 30U) & 1U));
    return {from_bits(forward ^ swap ^ ((axis + quarter_turn) & sign_bit)),
            from_bits(right ^ swap ^ (axis & sign_bit))};
}

/// The unit vector along a bearing.
template <class R>
inline GroundVec<R> direction_of(Word<R> bearing) noexcept {
    const Rotation<R> rotation = rotation_by<R>(bearing);
    return turn_by_quarters(rotation.rest, rotation.axis);
}

/// The quarter turns come first, so that they need not wait for the series.
template <class R>
inline GroundVec<R> apply_rotation(GroundVec<R> v, const Rotation<R>& by) noexcept {
    return rotate(turn_by_quarters(v, by.axis), by.rest);
}

/// `about` minus `bearing` where the mask holds, with no branch to mispredict.
template <class R>
inline Word<R> reflect(Mask<R> mask, Word<R> bearing, std::uint32_t about) noexcept {
    return bearing + only_if(mask, about - bearing - bearing);
}

/// The bearing of a sanitised vector, exact at eighths of a turn. Zero gives 0.
template <class R>
inline Word<R> bearing_of(GroundVec<R> v) noexcept {
    const R ahead = magnitude(v.forward);
    const R aside = magnitude(v.right);
    const R low = lesser(ahead, aside);
    const R high = greater(ahead, aside);

    // Past 22.5 degrees, measure from the diagonal, so that the Taylor series needs only nine terms.
    const Mask<R> diagonal = low > high * 0.41421356F;
    const R t = safe_divide(low - only_if(diagonal, high), high + only_if(diagonal, low));
    const R tt = t * t;
    const R series = cubic(tt, -1.0F / 3, 1.0F / 5, -1.0F / 7, 1.0F / 9) +
                     (tt * tt) * (tt * tt) * cubic(tt, -1.0F / 11, 1.0F / 13, -1.0F / 15, 1.0F / 17);
    const R radians = t + t * tt * series;

    // Only an invalid config can bring a NaN this far, and it must not reach the conversion.
    Word<R> bearing =
        to_signed(sanitise(radians) * units_per_radian) + only_if(diagonal, Word<R>{eighth_turn});
    bearing = reflect<R>(aside > ahead, bearing, quarter_turn);
    bearing = reflect<R>(v.forward < 0.0F, bearing, half_turn);
    return reflect<R>(v.right < 0.0F, bearing, 0);
}

} // namespace detail
} // namespace FOOTWORK_ISA
} // namespace footwork
