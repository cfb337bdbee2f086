// A character with every shipped mode, on a deck that may travel and turn, and a seeded player for it. z is
// up.
#pragma once

#include "support/all_modes.hpp"
#include "support/mode_rig.hpp"

#include <cmath>
#include <optional>

namespace support {

using footwork::Position;
using footwork::Vec3;

struct DeckMotion {
    const char* name = "still ground";
    Vec3 velocity{};
    /// In radians a second.
    float spin = 0;
    /// Whether a hit gives the mean velocity over the tick, in place of the present one.
    bool gives_mean = false;
};

inline constexpr DeckMotion ferry{"ferry", {-6, 4, 0}};
inline constexpr DeckMotion lift_up{"rising lift", {0, 0, 3}};
inline constexpr DeckMotion lift_down{"sinking lift", {1, 0, -3}};
inline constexpr DeckMotion turntable{"turntable", {}, 0.5F};
inline constexpr DeckMotion mean_turntable{"turntable, by its mean velocity", {}, -0.5F, true};

/// Its solids, its ladder and the stick are all given in the deck's own frame. Its water travels with it, but
/// does not turn.
struct Deck {
    Form form = Form::sweep;
    DeckMotion motion{};
    footwork::Duration tick = footwork::Duration::from_hertz(50);
    AllModes modes{};
    footwork::Config config{};
    footwork::State state{{0, 0, 0.01}};
    worlds::World solids = worlds::level_floor();
    /// Of every surface.
    std::uint32_t tag = 0;
    /// The floating level, and the current.
    std::optional<float> water{};
    Vec3 current{};
    /// The top of a ladder that faces -x, and is in reach wherever x is over `ladder_from`.
    std::optional<float> ladder{};
    float ladder_from = 2.2F;
    Position origin{};
    double yaw = 0;
    footwork::Contact contact{};
    /// The length of the character's path over the deck.
    double travelled = 0;

    template <class Mode>
    Mode& get() {
        return modes.get<Mode>();
    }

    [[nodiscard]] static Vec3 turned(Vec3 v, double by) {
        const auto c = static_cast<float>(std::cos(by));
        const auto s = static_cast<float>(std::sin(by));
        return {v.x * c - v.y * s, v.x * s + v.y * c, v.z};
    }

    [[nodiscard]] Position aboard(const Position& place) const {
        const double x = place.x - origin.x;
        const double y = place.y - origin.y;
        return {x * std::cos(yaw) + y * std::sin(yaw), y * std::cos(yaw) - x * std::sin(yaw),
                place.z - origin.z};
    }

    [[nodiscard]] Position aboard() const {
        return aboard(state.position);
    }

    /// A wall that faces -x, which a character touches at x = 2.6.
    void add_wall(float height) {
        solids.add_box({3, -500, -1}, {500, 500, height});
    }

    /// Steps for this long, cutting the last tick short. Returns what happened.
    footwork::Events run(double milliseconds, footwork::Input input = {}) {
        footwork::Events events{};
        for (footwork::Duration left = ms(milliseconds); left > footwork::Duration{}; left -= tick) {
            const footwork::Duration dt = std::min(left, tick);
            const Position before = aboard();
            origin = integrate_position(origin, motion.velocity, dt);
            yaw += static_cast<double>(motion.spin) * dt.seconds();
            tell_modes(before);
            input.yaw = footwork::Angle::from_radians(yaw);
            const footwork::ModeResult<AllModes> result = stepped(input, dt, before);
            state = result.state;
            modes = result.mode;
            contact = result.contact;
            events |= result.events;
            travelled += static_cast<double>(length(aboard() - before));
        }
        return events;
    }

private:
    void tell_modes(const Position& place) {
        if (water) {
            get<modes::Swim>().enter(origin + Vec3{0, 0, *water}, motion.velocity + current);
        }
        if (ladder && form == Form::level_floor && place.x > static_cast<double>(ladder_from)) {
            get<modes::Ladder>().enter({0, 0, static_cast<double>(*ladder)}, {-1, 0, 0},
                                       {}); // It has no body to ask.
        } else if (ladder && place.x > static_cast<double>(ladder_from)) {
            get<modes::Ladder>().enter(origin + Vec3{0, 0, *ladder}, turned({-1, 0, 0}, yaw));
        } else if (ladder) {
            get<modes::Ladder>().leave();
        }
    }

    /// `margin` makes the shape that much larger all round.
    [[nodiscard]] footwork::Hit cast(const Position& from, Vec3 delta, const AllModes& now,
                                     float margin = 0) {
        const worlds::Shape standing = solids.shape;
        solids.shape.half_core.z -= now.get<modes::Crouch>().crouched ? 0.3F : 0;
        solids.shape.radius += margin;
        footwork::Hit hit = solids(aboard(from) - Vec3{0, 0, margin}, turned(delta, -yaw));
        solids.shape = standing;

        const Vec3 arm = from - origin;
        const double seconds = tick.seconds();
        const Vec3 mean =
            (arm - turned(arm, -static_cast<double>(motion.spin) * seconds)) / static_cast<float>(seconds);
        hit.normal = turned(hit.normal, yaw);
        hit.surface_velocity =
            motion.velocity + (motion.gives_mean ? mean : Vec3{-arm.y, arm.x, 0} * motion.spin);
        hit.surface_yaw_rate = motion.spin;
        hit.surface = tag;
        return hit.fraction < 1 ? hit : footwork::Hit{};
    }

    footwork::ModeResult<AllModes> stepped(const footwork::Input& input, footwork::Duration dt,
                                           const Position& before) {
        const auto sweep = [this](Position from, Vec3 delta, const footwork::State& /*state*/,
                                  const AllModes& now) { return cast(from, delta, now); };
        if (form != Form::two_calls) {
            return form == Form::sweep ? step_with(config, state, modes, input, dt, sweep)
                                       : step_with(config, state, modes, input, dt);
        }
        // The host slides the body over the deck, from where that has taken it, and keeps a skin.
        const auto pending = begin_step_with(config, state, modes, input, dt, sweep);
        Position end{origin.x + before.x * std::cos(yaw) - before.y * std::sin(yaw),
                     origin.y + before.x * std::sin(yaw) + before.y * std::cos(yaw), origin.z + before.z};
        const auto body = [&](Position from, Vec3 delta) { return cast(from, delta, pending.mode, 0.01F); };
        const Vec3 move = (state.position - end) + pending.displacement;
        const Vec3 snap{0, 0, -snap_distance(config, pending)};
        std::vector<footwork::Hit> hits = slide_body(body, end, {move.x, move.y, snap.z < 0 ? 0 : move.z});
        // It looks down with a slightly smaller shape, which the walls that it touches do not stop.
        if (const footwork::Hit ground = cast(end, snap, pending.mode, 0.009F);
            snap.z < 0 && ground.fraction < 1) {
            end += snap * ground.fraction + Vec3{0, 0, 0.001F / std::max(ground.normal.z, 0.5F)};
            hits.push_back(ground);
        }
        return finish_step(config, pending, end, hits.data(), hits.size());
    }
};

/// A deck whose rider has stood on it for a moment. The level floor cannot move.
inline Deck deck_of(Form form, const DeckMotion& motion = {}, double hertz = 50) {
    Deck deck{form, form == Form::level_floor ? DeckMotion{} : motion, footwork::Duration::from_hertz(hertz)};
    deck.motion.gives_mean = motion.gives_mean && form == Form::sweep; // Two calls need the present velocity.
    deck.state.carrier = {{deck.motion.velocity.y, deck.motion.velocity.x}, deck.motion.velocity.z};
    deck.run(100);
    return deck;
}

/// One of the game's actions, but a teleport.
inline void act(Random& random, Deck& deck) {
    const Vec3 push{random.uniform(-6, 6), random.uniform(-6, 6), random.pick({-2.0F, 0.0F, 3.1F, 8.7F})};
    const footwork::Duration time = random.duration(0.05F, 0.4F);
    const footwork::Config& config = deck.config;
    const footwork::State& state = deck.state;
    const footwork::State outcomes[] = {apply_impulse(config, state, push),
                                        launch(config, state, push),
                                        apply_slow(state, 0.5F, time),
                                        apply_root(state, time),
                                        apply_stun(state, time),
                                        start_dash(config, state, push, time),
                                        end_dash(config, state),
                                        refill_dash(clear_knockback(clear_effects(state)))};
    deck.state = random.pick(outcomes);
}

/// Gives the mode numbered `which` an order. A scripted move lasts for whole tenths of a second.
inline void order(Random& random, int which, Deck& deck) {
    const Vec3 vector = random.vec3(2);
    const int choice = random.integer(0, 2);
    auto& move = deck.get<modes::ScriptedMove>();
    if (which == 0) {
        move.config.duration = ms(100) * random.integer(1, 3);
        choice == 0   ? move.start(vector)
        : choice == 1 ? move.move_by(vector, move.config.duration)
                      : move.pull_to(deck.state, deck.state.position + vector, deck.motion.velocity);
    } else if (which == 1) {
        deck.ladder = 4 + vector.z;
    } else if (which == 2) {
        deck.get<modes::Swim>().ascent = static_cast<float>(choice - 1);
        deck.water = deck.water.value_or(1.5F + vector.z / 2);
    } else {
        use_mode(random, which, deck.modes, deck.state.position);
        if (which == 3) {
            deck.get<modes::WallJump>().wall_velocity = deck.motion.velocity;
        }
    }
}

/// Plays for tenths of a second, with every action and with the mode numbered `which`. One past the last
/// number uses them all. It takes the same draws whatever happens.
inline void play_at_random(Random& random, int which, Deck& deck, int beats) {
    footwork::Input input{};
    for (int beat = 0; beat < beats; ++beat) {
        if (random.chance(0.5F)) {
            input = {random.chance(0.6F) ? footwork::Vec2{0, 1} : random.vec2(1),
                     {},
                     random.chance(0.1F),
                     random.chance(0.4F)};
        }
        if (random.chance(0.15F)) {
            act(random, deck);
        }
        if (beat == 0 || random.chance(0.4F)) {
            order(random, which < mode_count ? which : random.integer(0, mode_count - 1), deck);
        }
        deck.run(100, input);
    }
}

} // namespace support
