// The playground: drive a character around an arena, and tune it while it moves. See docs/playground.md.
#define SDL_MAIN_HANDLED

#include "banner.hpp"
#include "cards.hpp"
#include "report.hpp"
#include "tuner.hpp"
#include "window.hpp"

#include <chrono>
#include <cstdio>
#include <string_view>

namespace playground {

struct Layout {
    Area banner, stage, speed, rate, network, tuner;
};

Layout lay_out(ImVec2 window) {
    constexpr float gap = 12;
    constexpr float tuner_width = 320;
    constexpr float banner_height = 44;
    constexpr float card_height = 184;
    const float width = window.x - tuner_width - 3 * gap;
    const float cards_top = window.y - gap - card_height;
    const float pitch = (width + gap) / 3;
    const auto card = [=](float column) {
        return Area{{gap + column * pitch, cards_top}, {pitch - gap, card_height}};
    };
    return {{{gap, gap}, {width, banner_height}},
            {{gap, gap + banner_height}, {width, cards_top - gap - banner_height}},
            card(0),
            card(1),
            card(2),
            {{width + 2 * gap, gap}, {tuner_width, window.y - 2 * gap}}};
}

/// The point of the arena under the mouse, unless a panel has the mouse.
std::optional<Position> cursor_of(const SDL_Event& event, const Area& stage) {
    const bool moved = event.type == SDL_MOUSEMOTION;
    if (!moved && event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) {
        return std::nullopt;
    }
    const ImVec2 pixel{static_cast<float>(moved ? event.motion.x : event.button.x),
                       static_cast<float>(moved ? event.motion.y : event.button.y)};
    const ImVec2 offset = pixel - stage.corner;
    const bool inside = offset.x >= 0 && offset.y >= 0 && offset.x < stage.size.x && offset.y < stage.size.y;
    if (!inside || ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return std::nullopt;
    }
    return Camera{stage.corner, stage.size}.to_world(pixel);
}

/// Returns false to quit.
bool handle_events(Game& game, const Area& stage) {
    for (SDL_Event event{}; Window::poll(event);) {
        const bool pressed = event.type == SDL_KEYDOWN;
        if (pressed && ImGui::GetIO().WantTextInput) {
            continue;
        }
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (pressed && event.key.keysym.sym == SDLK_r) {
            game.restart();
        }
        game.handle(event, cursor_of(event, stage));
    }
    return true;
}

void run(Window& window, bool reports) {
    Game game{};
    Tuner tuner{};
    Layout layout{};
    auto last_frame = std::chrono::steady_clock::now();
    while (handle_events(game, layout.stage)) {
        const auto now = std::chrono::steady_clock::now();
        game.tune(tuner.config());
        game.advance(std::chrono::duration<double>(now - last_frame).count());
        last_frame = now;
        const RateCheck check = check_rate(game.config(), game.tick_rate());

        Window::begin_frame();
        layout = lay_out(ImGui::GetIO().DisplaySize);
        const Camera camera{layout.stage.corner, layout.stage.size};
        landmarks = {{"origin", camera.to_screen({})}};
        draw_stage({*ImGui::GetBackgroundDrawList(), camera}, game);
        draw_banner(layout.banner, game.config());
        draw_speed_card(layout.speed, game);
        draw_rate_card(layout.rate, game, check);
        draw_network_card(layout.network, game);
        tuner.draw(layout.tuner);
        window.end_frame();
        if (reports) {
            print_report(game, check);
        }
    }
}

} // namespace playground

int main(int count, char** arguments) {
    const bool reports = count == 2 && std::string_view{arguments[1]} == "--report";
    if (count > 1 && !reports) {
        std::fprintf(stderr, "usage: playground [--report]\n");
        return 2;
    }
    SDL_SetMainReady();
    playground::Window window{};
    if (!window.is_open()) {
        std::fprintf(stderr, "playground: cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    playground::run(window, reports);
}
