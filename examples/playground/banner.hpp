// The title, and the controls in brief.
#pragma once

#include "widgets.hpp"

namespace playground {

inline void draw_hint(const char* key, const char* action) {
    const ImVec2 padding{6, 3};
    ImGui::SameLine(0, 20);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(corner - padding, corner + ImGui::CalcTextSize(key) + padding,
                                              colour::field, 4);
    label(colour::text, key);
    ImGui::SameLine(0, 11);
    label(colour::muted, action);
}

inline void draw_banner(const Area& area, const footwork::Config& config) {
    begin_panel("banner", area, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
    ImGui::SetCursorPos({8, 5});
    label(colour::text, "footwork", Font::title);
    ImGui::SetCursorPos({ImGui::GetItemRectSize().x + 20, 13});
    ImGui::Dummy({});
    draw_hint("WASD", "move");
    draw_hint("Shift", "dash");
    draw_hint("Space", "jump");
    draw_hint("Click", config.target.enabled ? "go there" : "disabled");
    draw_hint("Right click", "dash there");
    draw_hint("R", "restart");
    ImGui::End();
}

} // namespace playground
