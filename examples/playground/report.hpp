// `--report`: one line of name=value pairs for each frame, for a script that drives the window.
#pragma once

#include "game.hpp"
#include "rate_check.hpp"
#include "widgets.hpp"

#include <cstdio>

namespace playground {

inline void print_report(const Game& game, const RateCheck& check) {
    const footwork::State& state = game.state();
    const Tally& tally = game.tally();
    std::printf("frame=%d x=%f y=%f z=%f speed=%f charges=%d", ImGui::GetFrameCount(), state.position.x,
                state.position.y, state.position.z, static_cast<double>(length(state.velocity)),
                footwork::dash_charges(game.config().dash, state.dash));
    std::printf(" dashes=%d jumps=%d wall_hits=%d arrivals=%d corrections=%d lost=%d", tally.dashes,
                tally.jumps, tally.wall_hits, tally.arrivals, tally.corrections, tally.packets_lost);
    std::printf(" server_gap=%f lag=%d loss=%d rate=%d rate_gap=%f",
                static_cast<double>(length(state.position - game.server_state().position)),
                game.line().lag_ms, game.line().loss_percent, game.tick_rate(),
                static_cast<double>(check.gap));
    std::printf(" law=%d walk_speed=%f dash_speed=%f", static_cast<int>(game.config().walk.law),
                static_cast<double>(game.config().walk.speed), static_cast<double>(game.config().dash.speed));
    for (const auto& [name, place] : landmarks) {
        std::printf(" @%s=%.0f,%.0f", name.c_str(), static_cast<double>(place.x),
                    static_cast<double>(place.y));
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace playground
