// Names for what can be picked from a list, and every setting as one number.
#pragma once

#include <footwork/footwork.hpp>

#include <array>
#include <type_traits>
#include <vector>

namespace playground {

struct Preset {
    const char* name;
    footwork::Config config;
};

inline const std::array<Preset, 6> presets{{{"default", {}},
                                            {"moba", footwork::presets::moba()},
                                            {"mech", footwork::presets::mech()},
                                            {"arena_shooter", footwork::presets::arena_shooter()},
                                            {"platformer", footwork::presets::platformer()},
                                            {"top_down", footwork::presets::top_down()}}};

/// An enum as it is spelt in code.
struct Spelling {
    const char* type;
    std::vector<const char*> enumerators;
};

inline Spelling spelling_of(footwork::Law /*any*/) {
    return {"Law", {"accelerate", "instant", "instant_start", "exponential", "quake", "unreal"}};
}

inline Spelling spelling_of(footwork::Friction /*any*/) {
    return {"Friction", {"radial", "per_axis"}};
}

inline Spelling spelling_of(footwork::DashDirection /*any*/) {
    return {"DashDirection", {"wish", "aim"}};
}

inline Spelling spelling_of(footwork::Follow /*any*/) {
    return {"Follow", {"yaw", "travel", "aim"}};
}

template <class Enum>
const char* name_of(Enum value) {
    return spelling_of(value).enumerators.at(static_cast<std::size_t>(value));
}

/// A setting in the unit that people type: milliseconds for a time, and degrees for an angle or a turn rate.
template <class Field>
double to_number(Field field) {
    if constexpr (std::is_same_v<Field, footwork::Duration>) {
        return field.milliseconds();
    } else if constexpr (std::is_same_v<Field, footwork::Angle>) {
        return field.degrees();
    } else if constexpr (std::is_same_v<Field, footwork::TurnRate>) {
        return field.degrees_per_second();
    } else {
        return static_cast<double>(field);
    }
}

template <class Field>
Field from_number(double number) {
    if constexpr (std::is_same_v<Field, footwork::Duration>) {
        return Field::from_milliseconds(number);
    } else if constexpr (std::is_same_v<Field, footwork::Angle>) {
        return Field::from_degrees(number);
    } else if constexpr (std::is_same_v<Field, footwork::TurnRate>) {
        return Field::from_degrees_per_second(number);
    } else {
        return static_cast<Field>(number);
    }
}

/// Every setting, in the order of `for_each_setting`.
inline std::vector<double> numbers_in(const footwork::Config& config) {
    std::vector<double> numbers;
    footwork::for_each_setting(config, [&](const footwork::Setting& /*setting*/, auto field) {
        numbers.push_back(to_number(field));
    });
    return numbers;
}

} // namespace playground
