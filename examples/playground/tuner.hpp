// The panel that edits a Config. Its rows come from `for_each_setting`, so a new setting appears by itself.
#pragma once

#include "config_text.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <string>

namespace playground {

/// How a unit is shown, and the least that its slider spans.
struct Scale {
    const char* pattern;
    double span;
};

inline Scale scale_of(footwork::Unit unit) {
    using footwork::Unit;
    switch (unit) {
    case Unit::length:
        return {"%.3g m", 0.01};
    case Unit::speed:
        return {"%.3g m/s", 1};
    case Unit::acceleration:
        return {"%.1f m/s\u00B2", 100};
    case Unit::per_second:
        return {"%.1f /s", 10};
    case Unit::time:
        return {"%.0f ms", 500};
    case Unit::angle:
        return {"%.0f\u00B0", 90};
    case Unit::turn_rate:
        return {"%.0f\u00B0/s", 720};
    case Unit::count:
        return {"%.0f", 5};
    default:
        return {"%.2f", 1};
    }
}

/// A setting's valid range is too wide to drag through, so its slider ends at twice the most that a preset
/// uses.
inline double slider_end(const footwork::Setting& setting, std::size_t index) {
    const double valid =
        static_cast<double>(setting.highest) * (setting.unit == footwork::Unit::time ? 1000 : 1);
    double end = scale_of(setting.unit).span;
    for (const Preset& preset : presets) {
        const double used = numbers_in(preset.config)[index];
        end = used < valid ? std::max(end, 2 * used) : end;
    }
    return std::min(end, valid);
}

template <class Field>
void edit_number(const footwork::Setting& setting, std::size_t index, Field& field) {
    const double start = 0;
    const double end = slider_end(setting, index);
    constexpr bool is_rate = std::is_same_v<Field, footwork::TurnRate>;
    double number = to_number(field);
    const char* pattern = is_rate && number > end ? "instant" : scale_of(setting.unit).pattern;
    if (filled_slider(number / end, colour::walk, [&] {
            return ImGui::SliderScalar("##value", ImGuiDataType_Double, &number, &start, &end, pattern);
        })) {
        // A typed number may be anything. The right end of a turn rate is the instant one.
        constexpr double huge = 1e9;
        field = from_number<Field>(is_rate && number >= end ? huge : std::clamp(number, -huge, huge));
    }
}

/// Returns whether a name was picked.
inline bool pick(const char* id, const char* shown, const std::vector<const char*>& names,
                 std::size_t& picked) {
    bool changed = false;
    if (ImGui::BeginCombo(id, shown)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (ImGui::Selectable(names[i])) {
                picked = i;
                changed = true;
            }
            mark_last_item(std::string{"pick."} + names[i]);
        }
        ImGui::EndCombo();
    }
    return changed;
}

template <class Field>
void edit(const footwork::Setting& setting, std::size_t index, Field& field) {
    if constexpr (std::is_same_v<Field, bool>) {
        ImGui::Checkbox("##value", &field);
    } else if constexpr (std::is_enum_v<Field>) {
        if (std::size_t picked = 0; pick("##value", name_of(field), spelling_of(field).enumerators, picked)) {
            field = static_cast<Field>(picked);
        }
    } else {
        edit_number(setting, index, field);
    }
}

class Tuner {
public:
    /// What the sliders say, which may not be valid.
    const footwork::Config& config() const {
        return config_;
    }

    void draw(const Area& area) {
        begin_panel("tuner", area);
        draw_presets();
        ImGui::Separator();
        ImGui::BeginChild("settings", {0, -footer_height});
        draw_settings();
        ImGui::EndChild();
        ImGui::Separator();
        draw_footer();
        ImGui::End();
    }

private:
    void draw_presets() {
        std::vector<const char*> names;
        const char* shown = "custom";
        for (const Preset& preset : presets) {
            names.push_back(preset.name);
            shown = numbers_in(preset.config) == numbers_in(config_) ? preset.name : shown;
        }
        name_next_item("preset", name_width);
        if (std::size_t picked = 0; pick("##preset", shown, names, picked)) {
            config_ = presets.at(picked).config;
        }
        mark_last_item("preset");
    }

    /// A group such as "walk.quake" belongs to one law, and shows only with it.
    bool open_group(const std::string& group) const {
        const bool walks = group.rfind("walk", 0) == 0;
        const std::string law_group = std::string{"walk."} + name_of(config_.walk.law);
        if (walks && law_group.rfind(group, 0) != 0) {
            return false;
        }
        ImGui::PushFont(font(Font::heading));
        const bool open = ImGui::CollapsingHeader(
            group.c_str(), walks || group == "dash" ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        ImGui::PopFont();
        return open;
    }

    void draw_settings() {
        std::string group;
        bool open = false;
        std::size_t index = 0;
        footwork::for_each_setting(config_, [&](const footwork::Setting& setting, auto& field) {
            const std::string name = setting.name;
            const std::size_t dot = name.rfind('.');
            if (name.substr(0, dot) != group) {
                group = name.substr(0, dot);
                open = open_group(group);
            }
            if (open) {
                ImGui::PushID(setting.name);
                name_next_item(name.substr(dot + 1), name_width);
                edit(setting, index, field);
                mark_last_item(name);
                ImGui::PopID();
            }
            ++index;
        });
    }

    void draw_footer() {
        const footwork::Validation validation = footwork::validate(config_);
        if (!validation.ok()) {
            ImGui::PushTextWrapPos();
            label(colour::fault, format("%s %s", validation.field, validation.reason));
            ImGui::PopTextWrapPos();
            mark_last_item(std::string{"fault."} + validation.field);
            return;
        }
        const std::string text = config_text(config_);
        ImGui::PushStyleColor(ImGuiCol_Button, colour::lit);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colour::block_top);
        if (ImGui::Button(text == copied_ ? "Copied###copy" : "Copy Config as C++###copy", {-1, -1})) {
            ImGui::SetClipboardText(text.c_str());
            copied_ = text;
        }
        ImGui::PopStyleColor(2);
        mark_last_item("copy");
        if (ImGui::IsItemHovered()) {
            ImGui::SetTooltip("%s", text.c_str());
        }
    }

    static constexpr float name_width = 140;
    static constexpr float footer_height = 42;

    footwork::Config config_{};
    std::string copied_{};
};

} // namespace playground
