// The configs whose copied text is compiled and compared.
#pragma once

#include "../choices.hpp"

#include <vector>

namespace playground {

/// The presets, then configs in which every setting has an awkward value and every enumerator has a turn.
inline std::vector<footwork::Config> sample_configs() {
    std::vector<footwork::Config> configs;
    configs.reserve(presets.size());
    for (const Preset& preset : presets) {
        configs.push_back(preset.config);
    }
    for (int round = 0; round < 6; ++round) {
        footwork::for_each_setting(
            configs.emplace_back(), [round](const footwork::Setting& setting, auto& field) {
                using Field = std::decay_t<decltype(field)>;
                const auto highest = static_cast<double>(setting.highest);
                if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
                    field = static_cast<Field>(round % (static_cast<int>(highest) + 1));
                } else {
                    constexpr double shares[] = {1, 1 / 3.0, 0.1, 1 / 7e3, 1e-7, 1 / 9e12};
                    field = from_number<Field>(highest * shares[round]);
                }
            });
    }
    return configs;
}

/// Defined in the file that paste.cpp writes.
std::vector<footwork::Config> pasted_configs();

} // namespace playground
