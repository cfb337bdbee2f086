// A Config as C++ that rebuilds it exactly.
#pragma once

#include "../format.hpp"
#include "choices.hpp"

#include <cstdlib>
#include <string>

namespace playground {

/// The fewest decimals that read back as the same value.
template <class Field>
std::string digits_of(Field field) {
    std::string text;
    for (int decimals = 0; decimals < 60; ++decimals) {
        text = format("%.*f", decimals, to_number(field));
        if (from_number<Field>(std::strtod(text.c_str(), nullptr)) == field) {
            break;
        }
    }
    return text;
}

template <class Field>
std::string literal_of(Field field) {
    if constexpr (std::is_enum_v<Field>) {
        return format("footwork::%s::%s", spelling_of(field).type, name_of(field));
    } else if constexpr (std::is_same_v<Field, bool>) {
        return field ? "true" : "false";
    } else if constexpr (std::is_same_v<Field, footwork::Duration>) {
        return "footwork::Duration::from_milliseconds(" + digits_of(field) + ")";
    } else if constexpr (std::is_same_v<Field, footwork::Angle>) {
        return "footwork::Angle::from_degrees(" + digits_of(field) + ")";
    } else if constexpr (std::is_same_v<Field, footwork::TurnRate>) {
        return field == Field::instant()
                   ? "footwork::TurnRate::instant()"
                   : "footwork::TurnRate::from_degrees_per_second(" + digits_of(field) + ")";
    } else {
        const std::string digits = digits_of(field);
        return digits.find('.') == std::string::npos ? digits : digits + "F";
    }
}

/// Statements that declare `config`, and set what differs from the default. The config must be valid.
inline std::string config_text(const footwork::Config& config) {
    const std::vector<double> defaults = numbers_in({});
    std::string text = "footwork::Config config{};\n";
    std::size_t index = 0;
    footwork::for_each_setting(config, [&](const footwork::Setting& setting, auto field) {
        if (to_number(field) != defaults[index++]) {
            text += format("config.%s = ", setting.name) + literal_of(field) + ";\n";
        }
    });
    return text;
}

} // namespace playground
