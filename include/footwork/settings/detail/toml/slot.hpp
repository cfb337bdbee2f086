// Slot: one key that a tuning file may set, the field that it goes into, and the words for a wrong value.
#pragma once

#include <footwork/settings/detail/toml/format.hpp>
#include <footwork/settings/detail/toml/parse.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::toml {

/// The reader puts the value after it.
inline constexpr char wrong_value[] = "cannot be";

/// 7 is as good as 7.0.
inline std::optional<double> number_of(const ::toml::node& value) {
    if (const auto* whole = value.as_integer()) {
        return static_cast<double>(whole->get());
    }
    return value.value_exact<double>();
}

/// A value as the number that `set_setting` would take, if it is of that kind.
inline std::optional<double> number_of(const ::toml::node& value, const Setting& setting, Kind kind) {
    if (kind == Kind::flag) {
        return value.is_boolean() ? std::optional<double>{value.as_boolean()->get() ? 1 : 0} : std::nullopt;
    }
    const std::string name = value.value_exact<std::string>().value_or("");
    const auto spells = [&name](const char* word) {
        return name.find('\0') == std::string::npos && settings::same_name(name.c_str(), word, true);
    };
    if (kind == Kind::name) {
        for (int i = 0; i <= static_cast<int>(setting.highest); ++i) {
            if (spells(setting.choices[i])) {
                return i;
            }
        }
        return std::nullopt;
    }
    return kind == Kind::turn_rate && spells("instant") ? widen(setting.highest) : number_of(value);
}

struct Slot {
    Setting setting;
    Kind kind;
    /// Returns why the value is refused, or null.
    std::function<const char*(const ::toml::node&)> store;
    /// Where the file sets it, if it does.
    const Entry* source = nullptr;
};

template <class Field>
Slot slot_for(const Setting& setting, Field& field) {
    const Kind kind = kind_of<Field>(setting);
    return {setting, kind, [setting, kind, &field](const ::toml::node& value) -> const char* {
                if (const std::optional<double> number = number_of(value, setting, kind)) {
                    return settings::assign(setting, field, *number);
                }
                return wrong_value;
            }};
}

inline Slot slot_for_axis(const char* name, Vec3& axis) {
    return {{name}, Kind::vector, [&axis](const ::toml::node& value) -> const char* {
                const ::toml::array* list = value.as_array();
                if (list == nullptr || list->size() != 3) {
                    return wrong_value;
                }
                float* const parts[] = {&axis.x, &axis.y, &axis.z};
                for (std::size_t i = 0; i < 3; ++i) {
                    const std::optional<double> number = number_of((*list)[i]);
                    if (!number || size_bits(*number) > size_bits(2)) {
                        return number ? "must have length 1" : wrong_value;
                    }
                    *parts[i] = static_cast<float>(*number);
                }
                return nullptr;
            }};
}

/// Text from the file, made fit for a message of one line.
inline std::string excerpt(std::string text, std::size_t most) {
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text.size() > most ? text.substr(0, most) + "..." : text;
}

inline std::string describe(const ::toml::node& value) {
    if (const auto* text = value.as_string()) {
        return "the text " + in_quotes(excerpt(text->get(), 40));
    }
    if (const auto* flag = value.as_boolean()) {
        return flag->get() ? "true" : "false";
    }
    if (value.is_array() || value.is_table()) {
        return value.is_array() ? "this list" : "a table";
    }
    return value.is_number() ? "a number" : "a date";
}

inline std::string on_line(std::size_t line) {
    return line == 0 ? "" : "line " + std::to_string(line) + ": ";
}

inline std::string what_it_takes(const Slot& slot) {
    return ". It takes " + valid_values(slot.setting, slot.kind);
}

} // namespace detail::toml
} // namespace FOOTWORK_ISA
} // namespace footwork
