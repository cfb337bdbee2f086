#include <footwork/character/settings.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdio>
#include <fstream>
#include <string>
#include <type_traits>
#include <vector>

namespace table_test {

using namespace footwork;
using Names = std::vector<std::string>;

// clang-format off
Names names_of(bool /*type*/) { return {"false", "true"}; }
Names names_of(Law /*type*/) { return {"accelerate", "instant", "instant_start", "exponential", "quake", "unreal"}; }
Names names_of(Friction /*type*/) { return {"radial", "per_axis"}; }
Names names_of(DashDirection /*type*/) { return {"wish", "aim"}; }
Names names_of(Follow /*type*/) { return {"yaw", "travel", "aim"}; }
// clang-format on

/// Six digits, and a short exponent: 1e7 and 1e-6.
std::string text_of(double number) {
    char digits[32] = {};
    std::snprintf(digits, sizeof digits, "%g", number);
    const std::string text = digits;
    const std::size_t e = text.find('e');
    return e == std::string::npos ? text
                                  : text.substr(0, e + 1) + std::to_string(std::stoi(text.substr(e + 1)));
}

template <class Field>
std::string default_of(Field field) {
    if constexpr (std::is_same_v<Field, Duration>) {
        return text_of(field.seconds());
    } else if constexpr (std::is_same_v<Field, Angle>) {
        return text_of(field.degrees());
    } else if constexpr (std::is_same_v<Field, TurnRate>) {
        return field == TurnRate::instant() ? "instant" : text_of(field.degrees_per_second());
    } else {
        return text_of(static_cast<double>(field));
    }
}

/// The first four cells of the setting's row.
template <class Field>
std::string row_of(const Setting& setting, Field field) {
    const Names units{"u", "u/s", "u/s²", "1/s", "factor", "count", "s", "°", "°/s", "choice"};
    std::string row = "| `" + std::string(setting.name) + "` | ";
    row += units.at(static_cast<std::size_t>(setting.unit)) + " | ";
    if constexpr (std::is_enum_v<Field> || std::is_same_v<Field, bool>) {
        const Names names = names_of(field);
        row += names.at(static_cast<std::size_t>(field)) + " | ";
        for (auto i = static_cast<std::size_t>(setting.lowest); static_cast<float>(i) < setting.highest;
             ++i) {
            row += names.at(i) + ", ";
        }
        return row + names.at(static_cast<std::size_t>(setting.highest)) + " |";
    } else {
        return row + default_of(field) + " | " + default_of(setting.lowest) + " to " +
               default_of(setting.highest) + " |";
    }
}

/// The rows under "Every setting", without their last cell.
Names rows_in_the_manual() {
    std::ifstream page(FOOTWORK_TUNING_PAGE);
    REQUIRE(page.is_open());
    Names rows;
    bool inside = false;
    for (std::string line; std::getline(page, line);) {
        if (line.rfind("## ", 0) == 0) {
            inside = line.rfind("## Every setting", 0) == 0;
        } else if (inside && line.rfind("| `", 0) == 0) {
            rows.push_back(line.substr(0, line.rfind('|', line.rfind('|') - 1) + 1));
        }
    }
    return rows;
}

TEST_CASE("tuning: the manual has every setting in order, with its unit, default and range") {
    const Names rows = rows_in_the_manual();
    const Config defaults{};
    std::size_t count = 0;
    for_each_setting(defaults, [&](const Setting& setting, const auto& field) {
        const std::string written = count < rows.size() ? rows[count] : "no row";
        CHECK(written == row_of(setting, field));
        ++count;
    });
    CHECK(rows.size() == count);
}

} // namespace table_test
