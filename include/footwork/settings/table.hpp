// Settings tables. Validation, scaling, checksums, access by name and tuning files are all made from them.
//
// Config has a table, and any other struct gets one by listing its fields:
//
//     struct GlideConfig {
//         float fall_speed = 2;
//
//         template <class Self, class Visit>
//         static constexpr void list_settings(Self& self, Visit&& visit) {
//             visit(Setting{"glide.fall_speed", Unit::speed, 0, 100, "The fastest fall."}, self.fall_speed);
//         }
//     };
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/settings/detail/config_table.hpp>
#include <footwork/settings/setting.hpp>

#include <type_traits>

namespace footwork {
inline namespace FOOTWORK_ISA {

/// Calls `visit(const Setting&, field&)` for every setting of a Config, except its axes, or of a struct with
/// a `list_settings`. `settings` may be const. A field of Config is a float, int, bool, enum, Duration, Angle
/// or TurnRate, and later releases may add settings of these types. Other structs may also list integers of
/// up to 32 bits.
template <class Settings, class Visit>
constexpr void for_each_setting(Settings& settings, Visit&& visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Settings>, Config>) {
        detail::settings::list_config(settings, visit);
    } else {
        Settings::list_settings(settings, visit);
    }
}

namespace detail::settings {

struct IgnoreSetting {
    template <class Field>
    constexpr void operator()(const Setting& /*setting*/, Field& /*field*/) const noexcept {}
};

/// Keeps an overload away from every type that has no `list_settings`.
template <class Settings>
using IfListed = decltype(Settings::list_settings(some<Settings>(), some<IgnoreSetting>()));

template <class Settings>
inline Settings scale_lengths(Settings settings, float factor) noexcept {
    footwork::for_each_setting(settings, [factor](const Setting& setting, auto& field) {
        if constexpr (std::is_same_v<decltype(field), float&>) {
            if (setting.unit <= Unit::acceleration) {
                field = (Real{field} * factor).value;
            }
        }
    });
    return settings;
}

} // namespace detail::settings

/// The same character in other units: 100 for centimetres, or the pixels in a metre. Every length is
/// multiplied, thresholds too. A factor that is not positive and finite gives a config that `validate`
/// refuses.
[[nodiscard]] inline Config scaled(Config config, float units_per_metre) noexcept {
    return detail::settings::scale_lengths(config, units_per_metre);
}

/// The same for a struct with a `list_settings`.
template <class Settings, class = detail::settings::IfListed<Settings>>
[[nodiscard]] inline Settings scaled(Settings settings, float units_per_metre) noexcept {
    return detail::settings::scale_lengths(settings, units_per_metre);
}

} // namespace FOOTWORK_ISA
} // namespace footwork
