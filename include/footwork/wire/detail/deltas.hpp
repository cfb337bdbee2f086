// A series of short byte strings, each written as how it differs from the one before. docs/wire-format.md
// gives the layout.
#pragma once

#include <footwork/wire/detail/bits.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::wire {

inline constexpr std::size_t longest_string = 128;

/// A change is written in the first of these widths that holds it, after as many 1 bits as its place here.
inline constexpr unsigned change_widths[] = {0, 6, 10, 16};
inline constexpr unsigned widest_change = 3;

/// No string takes more than this: its size and each of its words, at the widest.
inline constexpr std::size_t most_delta_bytes = ((1 + longest_string / 2) * (widest_change + 16) + 7) / 8;

/// A 16-bit word of the strings. One that changes is expected to change as it did last, as the yaw of a
/// turning camera does.
struct Word16 {
    std::uint16_t value = 0;
    std::uint16_t trend = 0;

    [[nodiscard]] std::uint16_t expected() const noexcept {
        return static_cast<std::uint16_t>(value + trend);
    }
    void become(std::uint16_t next, bool is_first) noexcept {
        trend = is_first ? std::uint16_t{0} : static_cast<std::uint16_t>(next - value);
        value = next;
    }
};

/// The 16-bit number that the lowest `width` bits stand for, in two's complement.
inline std::uint16_t sign_extended(unsigned bits, unsigned width) noexcept {
    const unsigned sign = 1U << (width - 1);
    return static_cast<std::uint16_t>(((bits & (2 * sign - 1)) ^ sign) - sign);
}

struct DeltaWriter : BitWriter {
    Word16 last_size{};
    Word16 last_words[longest_string / 2]{};
    bool is_first = true;

    void put_string(const std::uint8_t* string, std::size_t size) noexcept {
        put_word(last_size, static_cast<std::uint16_t>(size));
        for (std::size_t at = 0; at < size; at += 2) {
            const unsigned high = at + 1 < size ? string[at + 1] : 0U;
            put_word(last_words[at / 2], static_cast<std::uint16_t>(string[at] | high << 8U));
        }
        is_first = false;
    }

    void put_word(Word16& word, std::uint16_t value) noexcept {
        const auto surprise = static_cast<std::uint16_t>(value - word.expected());
        unsigned form = value == word.value ? 0 : 1;
        while (form > 0 && sign_extended(surprise, change_widths[form]) != surprise) {
            ++form;
        }
        put((1U << form) - 1, form < widest_change ? form + 1 : form);
        put(surprise, change_widths[form]);
        word.become(value, is_first);
    }
};

struct DeltaReader : BitReader {
    Word16 last_size{};
    Word16 last_words[longest_string / 2]{};
    bool is_first = true;

    /// Returns the string's size.
    std::size_t get_string(std::uint8_t (&string)[longest_string]) noexcept {
        const std::size_t size = get_word(last_size);
        bytes.require(size <= longest_string);
        if (size > longest_string) {
            return 0;
        }
        for (std::size_t at = 0; at < size; at += 2) {
            const std::uint16_t value = get_word(last_words[at / 2]);
            string[at] = static_cast<std::uint8_t>(value);
            string[at + 1] = static_cast<std::uint8_t>(value >> 8U);
            bytes.require(at + 1 < size || string[at + 1] == 0);
        }
        is_first = false;
        return size;
    }

    std::uint16_t get_word(Word16& word) noexcept {
        unsigned form = 0;
        while (form < widest_change && get(1) != 0) {
            ++form;
        }
        const unsigned width = change_widths[form];
        const int value = form == 0 ? word.value : word.expected() + sign_extended(get(width), width);
        word.become(static_cast<std::uint16_t>(value), is_first);
        return word.value;
    }
};

} // namespace detail::wire
} // namespace FOOTWORK_ISA
} // namespace footwork
