// ==, encode and decode for a mode, all from one list of its state:
//
//     struct Glide {
//         GlideConfig config{};
//         Duration left{};
//         bool open = false;
//
//         static constexpr std::uint8_t version = 1; // The first byte. Raise it when the list changes.
//         template <class Self, class Visit>
//         static void list_state(Self& self, Visit&& visit) {
//             visit(self.left, self.open);
//         }
//     };
//
// List what ByteWriter takes, or other modes, in one call. Leave the settings out: like a Config, they are
// neither sent nor compared. To give a mode of your own these functions, put `using footwork::modes::encode;`
// beside it, and the same for `decode`, `operator==` and `operator!=`. Inside a Combined it needs none of
// that.
#pragma once

#include <footwork/character/contact.hpp>
#include <footwork/character/moment.hpp>
#include <footwork/character/validate.hpp>
#include <footwork/core/bytes.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::character {

/// Walks the lists for the functions below.
class StateList {
    struct Ignore {
        template <class... Fields>
        void operator()(Fields&... /*fields*/) const noexcept {}
    };
    template <class Mode>
    static auto has_list(Mode* mode) -> decltype(Mode::list_state(*mode, Ignore{}), std::true_type{});
    static std::false_type has_list(...);
    template <class Mode>
    static auto has_version(Mode* /*mode*/) -> decltype(void(Mode::version), std::true_type{});
    static std::false_type has_version(...);

    template <class Field>
    static constexpr bool versioned = decltype(has_version(static_cast<Field*>(nullptr)))::value;

public:
    template <class Field>
    static constexpr bool listed = decltype(has_list(static_cast<Field*>(nullptr)))::value;

    template <class Field>
    static bool same(const Field& a, const Field& b) noexcept {
        bool equal = true;
        if constexpr (listed<Field>) {
            Field::list_state(a, [&](const auto&... ours) {
                Field::list_state(b, [&](const auto&... theirs) { equal = (same(ours, theirs) && ...); });
            });
        } else if constexpr (std::is_same_v<Field, float>) {
            equal = Vec2{a} == Vec2{b}; // Exact, even under fast-math.
        } else if constexpr (std::is_same_v<Field, double>) {
            equal = Position{a} == Position{b};
        } else if constexpr (!std::is_empty_v<Field>) {
            equal = a == b;
        }
        return equal;
    }

    template <class Field>
    static void write(ByteWriter& writer, const Field& field) noexcept {
        if constexpr (listed<Field>) {
            if constexpr (versioned<Field>) {
                writer.put(std::uint8_t{Field::version});
            }
            Field::list_state(field, [&writer](const auto&... parts) { (write(writer, parts), ...); });
        } else if constexpr (!std::is_empty_v<Field>) {
            writer.put(field);
        }
    }

    template <class Field>
    static void read(ByteReader& reader, Field& field) noexcept {
        if constexpr (listed<Field>) {
            if constexpr (versioned<Field>) {
                reader.require(reader.get<std::uint8_t>() == Field::version, CodecError::unknown_version);
            }
            Field::list_state(field, [&reader](auto&... parts) { (read(reader, parts), ...); });
        } else if constexpr (!std::is_empty_v<Field>) {
            reader.get(field);
        }
    }
};

template <class Mode>
using IfStateListed = std::enable_if_t<StateList::listed<Mode>>;

} // namespace detail::character
} // namespace FOOTWORK_ISA
} // namespace footwork

namespace footwork::modes {

using footwork::scaled;
using footwork::validate;

inline namespace FOOTWORK_ISA {

/// Exact, in all that is listed.
template <class Mode, class = detail::character::IfStateListed<Mode>>
[[nodiscard]] bool operator==(const Mode& a, const Mode& b) noexcept {
    return detail::character::StateList::same(a, b);
}

template <class Mode, class = detail::character::IfStateListed<Mode>>
[[nodiscard]] bool operator!=(const Mode& a, const Mode& b) noexcept {
    return !detail::character::StateList::same(a, b);
}

/// Writes the version and then the list, or nothing if a number is not finite or there is no room.
template <class Mode, class = detail::character::IfStateListed<Mode>>
[[nodiscard]] CodecResult encode(const Mode& mode, void* buffer, std::size_t capacity) noexcept {
    std::uint8_t bytes[2 * sizeof(Mode) + 64]; // The fields, and ample room for their versions.
    ByteWriter writer{bytes, sizeof bytes};
    detail::character::StateList::write(writer, mode);
    return writer.deliver(buffer, capacity);
}

/// Replaces the state of `output`, and keeps its settings. So decode into a mode that has the right ones.
template <class Mode, class = detail::character::IfStateListed<Mode>>
[[nodiscard]] CodecResult decode(const void* bytes, std::size_t size, Mode& output) noexcept {
    Mode mode = output;
    ByteReader reader{bytes, size};
    detail::character::StateList::read(reader, mode);
    return reader.deliver(mode, output);
}

} // namespace FOOTWORK_ISA
} // namespace footwork::modes
