// The game loop: frames and controls in, ticks through the connection, and poses to draw out.
#pragma once

#include "connection.hpp"
#include "controls.hpp"
#include "history.hpp"

namespace playground {

class Game {
public:
    /// The character keeps the last config that was valid.
    void tune(const footwork::Config& config) {
        if (footwork::validate(config).ok()) {
            config_ = config;
        }
    }

    /// The two ends have to agree on the rate, so they connect afresh.
    void set_tick_rate(int rate) {
        tick_rate_ = rate;
        clock_ = footwork::FixedClock{static_cast<double>(rate)};
        connection_ = Connection{state(), rate};
    }

    void set_line(const Line& line) {
        line_ = line;
    }

    void restart() {
        connection_ = Connection{{}, tick_rate_};
        history_ = {};
        controls_.forget_target();
    }

    /// A knockback from behind that the client cannot predict.
    void shove() {
        const Vec3 ahead = footwork::yaw_to_direction(connection_.server.facing, config_.axes);
        connection_.server = footwork::apply_impulse(config_, connection_.server, ahead * 9 + Vec3{0, 0, 4});
    }

    /// Sampling after every event keeps a tap that is shorter than a frame.
    void handle(const SDL_Event& event, const std::optional<Position>& cursor) {
        controls_.handle(event, cursor);
        latch_.sample(controls_.read(config_, state()));
    }

    void advance(double seconds) {
        latch_.sample(controls_.read(config_, state()));
        const footwork::DueTicks due = clock_.advance(seconds);
        for (int i = 0; i < due.count; ++i) {
            tick();
        }
        blend_ = due.blend;
        connection_.smoother.advance(footwork::Duration::from_seconds(seconds));
    }

    footwork::Pose pose() const {
        return connection_.smoother.apply(
            footwork::interpolate(connection_.client.previous(), state(), blend_));
    }

    footwork::Pose server_pose() const {
        return footwork::interpolate(connection_.server_before, connection_.server, blend_);
    }

    // clang-format off
    const footwork::State& state() const { return connection_.client.state(); }
    const footwork::State& server_state() const { return connection_.server; }
    const footwork::Config& config() const { return config_; }
    const Goals& goals() const { return controls_.goals(); }
    const History& history() const { return history_; }
    const Line& line() const { return line_; }
    const Tally& tally() const { return tally_; }
    int tick_rate() const { return tick_rate_; }
    // clang-format on

private:
    void tick() {
        footwork::Input input = latch_.take();
        if (goals().walk && config_.target.enabled) {
            input = footwork::move_to(config_, state(), *goals().walk, input);
        }
        if (goals().dash) {
            input = footwork::dash_to(config_, state(), *goals().dash, input);
        }
        const int arrivals = tally_.arrivals;
        connection_.tick(config_, input, line_, tally_);
        if (tally_.arrivals > arrivals || !config_.target.enabled) {
            controls_.forget_target();
        }
        history_.record(config_, state(), connection_.dt);
    }

    footwork::Config config_{};
    int tick_rate_ = 60;
    Line line_{};

    Controls controls_{};
    footwork::InputLatch latch_{};
    footwork::FixedClock clock_{static_cast<double>(tick_rate_)};
    Connection connection_{{}, tick_rate_};
    float blend_ = 0;

    History history_{};
    Tally tally_{};
};

} // namespace playground
