// An Input as bytes. docs/wire-format.md gives the layout.
#pragma once

#include <footwork/character/input.hpp>
#include <footwork/wire/detail/layout.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {

/// Room for any input. A stick, a yaw and the buttons take 6 bytes, and an aim 2 more.
inline constexpr std::size_t max_input_bytes = 24;

inline namespace FOOTWORK_ISA {
namespace detail::wire {

/// Each axis of a stick runs from -127 to 127.
inline constexpr int stick_steps = 127;

/// Shrinks a move until neither part is over 1. Unlike clamping its length, this changes nothing the second
/// time.
inline Vec2 fit_square(Vec2 move) noexcept {
    if (!is_finite(move.x) || !is_finite(move.y)) {
        return {};
    }
    const Real largest = greater(greater(magnitude(move.x), magnitude(move.y)), 1.0F);
    return {sanitise(move.x / largest).value, sanitise(move.y / largest).value};
}

/// The nearest step to a part from -1 to 1.
inline int to_steps(Real part) noexcept {
    const auto steps = static_cast<int>(to_signed(magnitude(part) * float{stick_steps} + 0.5F));
    return part < 0.0F ? -steps : steps;
}

inline float from_steps(int steps) noexcept {
    return (Real{static_cast<float>(steps)} / float{stick_steps}).value;
}

inline Vec2 round_stick(Vec2 move) noexcept {
    int x = to_steps(move.x);
    int y = to_steps(move.y);
    // A stick that is pushed all the way rounds outward, or some directions would be half a percent slower.
    const bool full = Real{move.x} * move.x + Real{move.y} * move.y > 0.99999F;
    int& larger = x * x > y * y ? x : y;
    while (full && x * x + y * y < stick_steps * stick_steps) {
        larger += larger < 0 ? -1 : 1;
    }
    return {from_steps(x), from_steps(y)};
}

/// To the nearest 1/65,536 of a turn.
inline Angle round_angle(Angle angle) noexcept {
    return Angle::from_bits((angle.bits() + 0x8000U) & 0xFFFF0000U);
}

// The flags byte, from its lowest bit: dash, jump, cancel_dash, two bits of mode, and three of AimForm.
inline constexpr unsigned mode_shift = 3;
inline constexpr unsigned aim_shift = 5;

enum class AimForm : std::uint8_t { zero, rounded, with_dash_distance };

inline AimForm aim_form(const Input& input) noexcept {
    if (Real{input.dash_distance} > 0.0F) {
        return AimForm::with_dash_distance;
    }
    return input.aim == Angle{} ? AimForm::zero : AimForm::rounded;
}

inline float get_stick_part(ByteReader& reader) noexcept {
    const int byte = reader.get<std::uint8_t>();
    return from_steps(byte < 128 ? byte : byte - 256);
}

inline Angle get_rounded_angle(ByteReader& reader) noexcept {
    return from_wire<Angle>(reader.get_bytes(2) << 16U);
}

} // namespace detail::wire

/// The input as `decode` will give it to the server. A client must predict with this one, or the two drift
/// apart. A stick is rounded to steps of 1/127 and angles to 0.0055 degrees. A target, a path and a dash to a
/// point keep their precision, so they still arrive exactly. What `step` would ignore becomes zero, and
/// quantising again changes nothing.
[[nodiscard]] inline Input quantise(const Input& exact) noexcept {
    using namespace detail;
    // Not a parameter by value: GCC 12 with -flto then holds that `encode` never reads its input.
    Input input = exact;
    input.mode = input.mode > MoveMode::path ? MoveMode::world : input.mode;
    input.move = wire::fit_square(input.move);
    input.yaw = wire::round_angle(input.yaw);
    input.distance = character::is_stick(input.mode) ? 0 : greater(sanitise(input.distance), 0.0F).value;
    input.dash_distance = greater(sanitise(input.dash_distance), 0.0F).value;
    if (character::is_stick(input.mode)) {
        input.move = wire::round_stick(input.move);
    }
    if (Real{input.dash_distance} <= 0.0F) {
        input.aim = wire::round_angle(input.aim);
    }
    return input;
}

/// Writes `quantise(input)`. It fails only for want of room.
[[nodiscard]] inline CodecResult encode(const Input& input, void* buffer, std::size_t capacity) noexcept {
    using namespace detail;
    const Input sent = quantise(input);
    const wire::AimForm aim = wire::aim_form(sent);
    std::uint8_t bytes[max_input_bytes]{};
    ByteWriter writer{bytes, sizeof bytes};
    writer.put(detail::wire::Layout::input);
    writer.put_bytes(wire::to_wire(sent.dash) | wire::to_wire(sent.jump) << 1U |
                         wire::to_wire(sent.cancel_dash) << 2U |
                         wire::to_wire(sent.mode) << wire::mode_shift | wire::to_wire(aim) << wire::aim_shift,
                     1);
    writer.put_bytes(sent.yaw.bits() >> 16U, 2);
    if (character::is_stick(sent.mode)) {
        writer.put(static_cast<std::uint8_t>(wire::to_steps(sent.move.x)));
        writer.put(static_cast<std::uint8_t>(wire::to_steps(sent.move.y)));
    } else {
        writer.put(sent.move.x);
        writer.put(sent.move.y);
        writer.put(sent.distance);
    }
    if (aim == wire::AimForm::rounded) {
        writer.put_bytes(sent.aim.bits() >> 16U, 2);
    } else if (aim == wire::AimForm::with_dash_distance) {
        writer.put(sent.aim);
        writer.put(sent.dash_distance);
    }
    return writer.deliver(buffer, capacity);
}

/// Reads one input from the front of `size` bytes, which may come from anyone: it accepts only what
/// `quantise` can give.
[[nodiscard]] inline CodecResult decode(const void* bytes, std::size_t size, Input& output) noexcept {
    using namespace detail;
    ByteReader reader{bytes, size};
    wire::expect(reader, wire::Layout::input);
    const unsigned flags = reader.get<std::uint8_t>();
    const auto aim = static_cast<wire::AimForm>(flags >> wire::aim_shift);
    reader.require(aim <= wire::AimForm::with_dash_distance);

    Input input{};
    input.dash = (flags & 1U) != 0;
    input.jump = (flags & 2U) != 0;
    input.cancel_dash = (flags & 4U) != 0;
    input.mode = static_cast<MoveMode>((flags >> wire::mode_shift) & 3U);
    input.yaw = wire::get_rounded_angle(reader);
    if (character::is_stick(input.mode)) {
        input.move = {wire::get_stick_part(reader), wire::get_stick_part(reader)};
    } else {
        input.move = {reader.get<float>(), reader.get<float>()};
        input.distance = reader.get<float>();
    }
    if (aim == wire::AimForm::rounded) {
        input.aim = wire::get_rounded_angle(reader);
    } else if (aim == wire::AimForm::with_dash_distance) {
        input.aim = reader.get<Angle>();
        input.dash_distance = reader.get<float>();
    }
    reader.require(quantise(input) == input);
    return reader.deliver(input, output);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
