// The table of every setting. Validation, scaling and checksums are made from it, and so can an editor be.
#pragma once

#include <footwork/character/config.hpp>

#include <cstdint>
#include <type_traits>

namespace footwork {

/// What a setting measures. The first three are lengths, which `scaled` converts.
enum class Unit : std::uint8_t {
    length,
    speed,
    acceleration,
    per_second,
    factor,
    count,
    time,
    angle,
    turn_rate,
    choice
};

struct Setting {
    /// As in code, such as "dash.speed".
    const char* name = "";
    Unit unit = Unit::factor;
    /// The valid range, in seconds for a time, in degrees for an angle, and as a number for an enum or a
    /// bool.
    float lowest = 0;
    float highest = 0;
};

inline namespace FOOTWORK_ISA {

/// Calls `visit(const Setting&, field&)` for every setting but the axes. `config` may be const. A field is a
/// float, int, bool, enum, Duration, Angle or TurnRate. Later releases may add settings of these types.
template <class AnyConfig, class Visit>
constexpr void for_each_setting(AnyConfig& config, Visit&& visit) {
    static_assert(std::is_same_v<std::remove_const_t<AnyConfig>, Config>, "footwork: pass a Config");
    // Within these, no product in a law overflows or turns denormal.
    constexpr float least = 1e-6F;
    constexpr float most = 1e7F;
    constexpr float hour = 3600;

    auto& walk = config.walk;
    visit(Setting{"walk.law", Unit::choice, 0, 5}, walk.law);
    visit(Setting{"walk.speed", Unit::speed, 0, most}, walk.speed);
    visit(Setting{"walk.acceleration", Unit::acceleration, least, most}, walk.acceleration);
    visit(Setting{"walk.deceleration", Unit::acceleration, 0, most}, walk.deceleration);
    visit(Setting{"walk.friction", Unit::choice, 0, 1}, walk.friction);
    visit(Setting{"walk.instant.analog", Unit::choice, 0, 1}, walk.instant.analog);
    visit(Setting{"walk.exponential.half_life", Unit::time, least, hour}, walk.exponential.half_life);
    visit(Setting{"walk.exponential.stop_half_life", Unit::time, least, hour},
          walk.exponential.stop_half_life);
    visit(Setting{"walk.exponential.snap_distance", Unit::length, 1e-8F, most},
          walk.exponential.snap_distance);
    visit(Setting{"walk.quake.acceleration", Unit::per_second, least, 1e4F}, walk.quake.acceleration);
    visit(Setting{"walk.quake.air_acceleration", Unit::per_second, 0, 1e4F}, walk.quake.air_acceleration);
    visit(Setting{"walk.quake.friction", Unit::per_second, 0, 1e4F}, walk.quake.friction);
    visit(Setting{"walk.quake.stop_speed", Unit::speed, 0, most}, walk.quake.stop_speed);
    visit(Setting{"walk.quake.air_cap", Unit::speed, 0, most}, walk.quake.air_cap);
    visit(Setting{"walk.quake.speed_limit_factor", Unit::factor, 1, 100}, walk.quake.speed_limit_factor);
    visit(Setting{"walk.unreal.acceleration", Unit::acceleration, least, most}, walk.unreal.acceleration);
    visit(Setting{"walk.unreal.friction", Unit::per_second, 0, 1e4F}, walk.unreal.friction);
    visit(Setting{"walk.unreal.braking_factor", Unit::factor, 0, 100}, walk.unreal.braking_factor);
    visit(Setting{"walk.unreal.deceleration", Unit::acceleration, 0, most}, walk.unreal.deceleration);
    visit(Setting{"walk.unreal.stop_speed", Unit::speed, 0, most}, walk.unreal.stop_speed);

    auto& dash = config.dash;
    visit(Setting{"dash.speed", Unit::speed, least, most}, dash.speed);
    visit(Setting{"dash.duration", Unit::time, least, hour}, dash.duration);
    visit(Setting{"dash.cooldown", Unit::time, 0, hour}, dash.cooldown);
    visit(Setting{"dash.charges", Unit::count, 0, 255}, dash.charges);
    visit(Setting{"dash.acceleration", Unit::acceleration, 0, most}, dash.acceleration);
    visit(Setting{"dash.end_speed_factor", Unit::factor, 0, 1}, dash.end_speed_factor);
    visit(Setting{"dash.turn_rate", Unit::turn_rate, 0, 1e6F}, dash.turn_rate);
    visit(Setting{"dash.direction", Unit::choice, 0, 1}, dash.direction);
    visit(Setting{"dash.hold", Unit::choice, 0, 1}, dash.hold);
    visit(Setting{"dash.gravity", Unit::choice, 0, 1}, dash.gravity);
    visit(Setting{"dash.ends_at_wall", Unit::choice, 0, 1}, dash.ends_at_wall);
    visit(Setting{"dash.buffer", Unit::time, 0, hour}, dash.buffer);
    visit(Setting{"dash.air_dashes", Unit::count, 0, 255}, dash.air_dashes);
    visit(Setting{"dash.invulnerable_from", Unit::time, 0, hour}, dash.invulnerable_from);
    visit(Setting{"dash.invulnerable_until", Unit::time, 0, hour}, dash.invulnerable_until);
    visit(Setting{"dash.still_speed", Unit::speed, 0, most}, dash.still_speed);

    visit(Setting{"jump.height", Unit::length, 0, most}, config.jump.height);
    visit(Setting{"jump.release_factor", Unit::factor, 0, 1}, config.jump.release_factor);
    visit(Setting{"jump.air_jumps", Unit::count, 0, 255}, config.jump.air_jumps);
    visit(Setting{"jump.coyote_time", Unit::time, 0, hour}, config.jump.coyote_time);
    visit(Setting{"jump.buffer", Unit::time, 0, hour}, config.jump.buffer);

    visit(Setting{"air.gravity", Unit::acceleration, 0, most}, config.air.gravity);
    visit(Setting{"air.fall_factor", Unit::factor, 0.01F, 100}, config.air.fall_factor);
    visit(Setting{"air.terminal_speed", Unit::speed, least, most}, config.air.terminal_speed);
    visit(Setting{"air.control", Unit::factor, 0, 1}, config.air.control);
    visit(Setting{"air.braking", Unit::factor, 0, 1}, config.air.braking);

    visit(Setting{"knockback.deceleration", Unit::acceleration, least, most}, config.knockback.deceleration);
    visit(Setting{"facing.follow", Unit::choice, 0, 2}, config.facing.follow);
    visit(Setting{"facing.turn_rate", Unit::turn_rate, 0, 1e6F}, config.facing.turn_rate);
    visit(Setting{"target.enabled", Unit::choice, 0, 1}, config.target.enabled);
    visit(Setting{"target.tolerance", Unit::length, least, most}, config.target.tolerance);

    auto& collision = config.collision;
    visit(Setting{"collision.skin", Unit::length, least, most}, collision.skin);
    visit(Setting{"collision.max_slope", Unit::angle, 0, 84}, collision.max_slope);
    visit(Setting{"collision.step_height", Unit::length, 0, most}, collision.step_height);
    visit(Setting{"collision.foot_radius", Unit::length, 0, most}, collision.foot_radius);
    visit(Setting{"collision.snap_distance", Unit::length, 0, most}, collision.snap_distance);
}

/// The same character in other units: 100 for centimetres, or the pixels in a metre. Every length is
/// multiplied, thresholds too. A factor that is not positive and finite gives a config that `validate`
/// refuses.
[[nodiscard]] inline Config scaled(Config config, float units_per_metre) noexcept {
    for_each_setting(config, [units_per_metre](const Setting& setting, auto& field) {
        if constexpr (std::is_same_v<decltype(field), float&>) {
            if (setting.unit <= Unit::acceleration) {
                field = (detail::Real{field} * units_per_metre).value;
            }
        }
    });
    return config;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
