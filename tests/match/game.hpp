// The rules that both sides run: heroes on a ferry that sways and heaves over a void.
#pragma once

#include "match/match.hpp"
#include "support/random.hpp"
#include "support/worlds.hpp"

#include <footwork/footwork.hpp>

#include <cmath>

namespace match {

inline constexpr float deck_reach = 20;
inline const FixedClock world_clock{60};

/// The middle of the deck. It moves at up to 5 m/s.
inline Position deck_at(Duration time) {
    return {10 * std::sin(time.seconds() / 2), 0, 1.5 * std::sin(time.seconds() / 3)};
}

/// The same when a tick begins.
inline Position deck_at(Tick tick) {
    return deck_at(world_clock.time_at(tick));
}

using Moves = modes::Combined<modes::SpeedModifiers, modes::PrecisionJump>;

struct Hero {
    State body{};
    Moves moves{};

    template <class Self, class Visit>
    static void list_state(Self& self, Visit&& visit) {
        visit(self.body, self.moves);
    }
};

struct HeroStep {
    Hero state{};
    Events events{};
};

class Ferry {
public:
    using GameState = Hero;
    using GameInput = Input;

    int ticks_in_mode = 0;
    int ticks_overboard = 0;

    static Hero start(Tick first, std::size_t /*id*/) {
        return {State{deck_at(first) + Vec3{0, 0, 0.01F}}};
    }

    Ferry() {
        world_.add_box({-deck_reach, -deck_reach, -1}, {deck_reach, deck_reach, 1});
    }

    HeroStep operator()(const Hero& hero, const Input& input, Tick tick, const Side& /*side*/) {
        const Duration dt = world_clock.dt(tick);
        const Position deck = deck_at(tick + 1);
        world_.solids[0].centre = deck - Vec3{0, 0, 1};
        world_.solids[0].velocity = (deck - deck_at(tick)) / static_cast<float>(dt.seconds());
        const auto result = step_with(config, hero.body, hero.moves, input, dt, world_);

        const Vec3 aboard = result.state.position - deck;
        ticks_overboard +=
            static_cast<int>(length(Vec2{aboard.x, aboard.y}) > deck_reach || aboard.z < -0.05F);
        ticks_in_mode += static_cast<int>(result.mode.get<modes::PrecisionJump>().sustain_left > Duration{});
        return {{result.state, result.mode}, result.events};
    }

private:
    worlds::World world_;
};

/// Runs, turns, jumps and dashes at random, and heads for the middle when it has strayed.
struct Player {
    support::Random random;
    Input input{};

    Input operator()(const Hero& hero, Tick tick) {
        Vec3 from_middle = hero.body.position - deck_at(tick);
        if (random.chance(0.08F)) {
            input.move = random.vec2(1);
            input.jump = random.chance(0.25F);
            input.dash = random.chance(0.15F);
        }
        input.yaw += Angle::from_degrees(static_cast<double>(random.uniform(0, 3)));
        from_middle.z = 0;
        if (length(from_middle) > 6) {
            return {{0, 1}, direction_to_yaw(-from_middle, config.axes), false, input.jump};
        }
        return input;
    }
};

/// A knockback that also slows the hero, until the middle of a tick.
inline void knock_back(Peer<Ferry>& peer, Vec3 impulse) {
    peer.seat.act([impulse](Hero hero) {
        hero.body = apply_impulse(config, hero.body, impulse);
        hero.moves.get<modes::SpeedModifiers>().add(1, 0.6F, Duration::from_milliseconds(710));
        return hero;
    });
    ++peer.happened.knockbacks;
}

/// Joins with a Player at the controls.
inline Peer<Ferry>& board(Match<Ferry>& game, Conditions conditions, double speed = 1,
                          double frame_rate = 60) {
    Peer<Ferry>& peer = game.join(conditions, speed, frame_rate);
    peer.controls = Player{support::Random{game.peers.size()}};
    return peer;
}

} // namespace match
