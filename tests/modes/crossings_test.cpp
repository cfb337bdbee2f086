// What holds for every shipped mode and for all together, on any deck, with every action, in each form of
// step.
#include "support/deck.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

/// Multiplies the number of seeds, for a longer search.
#if !defined(FOOTWORK_SEED_FACTOR)
#define FOOTWORK_SEED_FACTOR 1
#endif

namespace mode_crossings_test {

using namespace footwork;
using namespace support;

struct Crossing {
    std::uint64_t seed;
    int which;
    Form form;

    /// Each call tells the same story, at any rate and on any deck.
    [[nodiscard]] Deck played(const DeckMotion& motion, double hertz, void (*build)(Deck&, Random&)) const {
        Random random(seed);
        Deck deck = deck_of(form, motion, hertz);
        deck.modes = random.chance(0.5F) ? varied_modes(random) : deck.modes;
        deck.config.jump.air_jumps = random.integer(0, 1);
        deck.current = {0, random.pick({0.0F, 2.0F}), 0};
        build(deck, random);
        play_at_random(random, which, deck, 20);
        return deck;
    }
};

template <class Check>
void for_each_crossing(int rounds, const Check& check) {
    std::uint64_t seed = 0;
    for (int round = 0; round < rounds * FOOTWORK_SEED_FACTOR; ++round) {
        for (int which = 0; which <= mode_count + 1; ++which) {
            for (const Form form : all_forms) {
                ++seed;
                INFO("seed ", seed, ", mode ", which, ", form ", form);
                check(Crossing{seed, which, form});
            }
        }
    }
}

void with_wall(Deck& deck, Random& /*random*/) {
    deck.add_wall(30);
}

void with_ladder_anywhere(Deck& deck, Random& /*random*/) {
    deck.ladder_from = -1000;
}

/// Nothing is hit, and no trigger is crossed: either is noticed up to a tick late.
void in_the_open(Deck& deck, Random& random) {
    with_ladder_anywhere(deck, random);
    deck.config.walk.law = random.pick({Law::accelerate, Law::accelerate, Law::instant});
    deck.config.air.fall_factor = random.uniform(1, 1.5F);
    if (deck.form == Form::two_calls) { // There a landing waits for the end of the tick.
        deck.solids.solids[0].centre.z = -1000;
        deck.state.jump.airborne = true;
    }
}

TEST_CASE("modes: steady motion of the whole scene changes nothing") {
    for_each_crossing(3, [](const Crossing& crossing) {
        const Position still = crossing.played({}, 50, with_wall).aboard();
        for (const DeckMotion& motion : {ferry, lift_up, lift_down}) {
            INFO(std::string{motion.name});
            CHECK(crossing.played(motion, 50, with_wall).aboard() == within(0.02, still));
        }
    });
}

// One tick's velocity cannot tell a turntable on a ferry from a ship that goes round. Their velocities part
// by the ferry's times half of a tick's turn.
TEST_CASE("modes: a turntable on a ferry or a lift plays as one at rest") {
    for_each_crossing(1, [](const Crossing& crossing) {
        Random random(crossing.seed);
        DeckMotion motion = random.pick({turntable, mean_turntable});
        const Position at_rest = crossing.played(motion, 500, with_ladder_anywhere).aboard();
        for (const DeckMotion& under : {ferry, lift_up, lift_down}) {
            INFO(std::string{motion.name}, " on a ", std::string{under.name});
            motion.velocity = under.velocity;
            const float drift =
                length(Vec2{under.velocity.x, under.velocity.y}) * std::abs(motion.spin) / 500 / 2;
            CHECK(crossing.played(motion, 500, with_ladder_anywhere).aboard() ==
                  within(0.02 + 2 * static_cast<double>(drift), at_rest));
        }
    });
}

TEST_CASE("modes: hands off, a character comes to rest against whatever holds it") {
    for_each_crossing(2, [](const Crossing& crossing) {
        for (const DeckMotion& motion : {DeckMotion{}, ferry, lift_up, turntable, mean_turntable}) {
            INFO(std::string{motion.name});
            Deck deck = crossing.played(motion, 50, with_wall);
            deck.get<modes::Swim>().config.buoyancy = deck.get<modes::Swim>().ascent = 0;
            if (motion.spin != 0) { // Its wall would stir the swimmer.
                deck.water.reset();
                deck.get<modes::Swim>().leave();
            }
            deck.run(5000);
            const Deck before = deck;
            deck.run(1000);
            if (deck.get<modes::Swim>().swimming && !deck.get<modes::Ladder>().climbing) {
                const Vec3 flow = deck.motion.velocity + deck.current;
                CHECK(deck.state.position == within(2e-3, before.state.position + flow));
            } else {
                CHECK(deck.aboard() == within(2e-3, before.aboard()));
            }
        }
    });
}

TEST_CASE("modes: the path is the same from 20 to 1000 Hz, also when a move ends with a tick and an action "
          "follows") {
    for_each_crossing(2, [](const Crossing& crossing) {
        const DeckMotion motion = Random(crossing.seed).pick({DeckMotion{}, ferry, lift_up});
        const Position fine = crossing.played(motion, 1000, in_the_open).aboard();
        for (const int hertz : {20, 144}) {
            INFO(std::string{motion.name}, " at ", hertz, " Hz");
            CHECK(crossing.played(motion, hertz, in_the_open).aboard() == within(1e-3, fine));
        }
    });
}

TEST_CASE("modes: a swimmer who has jumped off a ladder takes hold again at the same instant at any rate") {
    const Crossing crossing{3209, mode_count + 1, Form::sweep};
    CHECK(crossing.played({}, 20, in_the_open).aboard() ==
          within(1e-3, crossing.played({}, 1000, in_the_open).aboard()));
}

TEST_CASE("modes: on a turntable, the path differs by no more than the turn of one tick") {
    for_each_crossing(1, [](const Crossing& crossing) {
        const DeckMotion motion = Random(crossing.seed).pick({turntable, mean_turntable});
        const Deck fine = crossing.played(motion, 1000, in_the_open);
        for (const int hertz : {20, 144}) {
            INFO(std::string{motion.name}, " at ", hertz, " Hz");
            const double turn = std::abs(static_cast<double>(motion.spin)) / hertz;
            CHECK(crossing.played(motion, hertz, in_the_open).aboard() ==
                  within(1e-3 + turn * fine.travelled, fine.aboard()));
        }
    });
}

TEST_CASE("modes: after a teleport or a respawn, none remembers the old place") {
    for_each_crossing(4, [](const Crossing& crossing) {
        Random random(crossing.seed);
        Deck deck = crossing.played(random.pick({DeckMotion{}, ferry, lift_up, turntable}), 50, with_wall);
        const Position there{-70, 5, random.pick({0.01, 3.0})};
        deck.state = random.chance(0.5F) ? teleport(deck.config, deck.state, there)
                                         : respawn(deck.config, deck.state, there);
        deck = {deck.form, {}, deck.tick, deck.modes, deck.config, deck.state};
        deck.tag = 5;

        // The buttons, the modifiers and the shape go along, and so do the speeds of a jump and of a move's
        // end.
        Deck newcomer = deck;
        newcomer.get<modes::Ladder>() = {deck.get<modes::Ladder>().config};
        newcomer.get<modes::Swim>() = {deck.get<modes::Swim>().config};
        newcomer.get<modes::WallJump>() = {deck.get<modes::WallJump>().config};
        newcomer.get<modes::Surfaces>() = {deck.get<modes::Surfaces>().config};
        const modes::Crouch& crouch = deck.get<modes::Crouch>();
        newcomer.get<modes::Crouch>() = {crouch.config, crouch.held, crouch.crouched};
        const Input input{{0, 1}, {}, false, random.chance(0.5F)};
        deck.run(20, input);
        CHECK(!deck.get<modes::ScriptedMove>().is_running());
        deck.run(500, input);
        newcomer.run(520, input);
        CHECK(deck.state == newcomer.state);
    });
}

TEST_CASE("modes: the short cuts for a walk give the bits of the loop") {
    const worlds::World yard = worlds::yard();
    for_each_crossing(1, [&yard](const Crossing& crossing) {
        using namespace detail::character;
        Random random(crossing.seed);
        ModeResult<AllModes> now{{{0, 0, 0.01}}, {}, {}, {}, {}};
        now.mode.get<modes::Crouch>().config.stops_at_edges = true;
        now.mode.get<modes::Surfaces>().config.kinds[0] = {1, 0.5F, 0.5F};
        const Config config{};
        Input input{};
        for (int tick = 0; tick < 200; ++tick) {
            input = random.chance(0.1F) ? Input{random.vec2(1), {}, random.chance(0.1F), random.chance(0.1F)}
                                        : input;
            if (random.chance(0.03F)) {
                use_mode(random, crossing.which % mode_count, now.mode, now.state.position);
            }
            std::vector<Position> asked;
            const auto sweep = [&](Position from, Vec3 delta, const State& state, const AllModes& all) {
                asked.insert(asked.end(), {from + delta, state.position + state.velocity});
                Hit hit = yard(from, delta);
                hit.surface = all.get<modes::Crouch>().crouched || from.y > 2 ? 1 : 0;
                return hit;
            };
            const bool swept = crossing.form != Form::level_floor;
            const auto looped = swept ? run_mode_swept(config, now.state, now.mode, input, ms(20), sweep, {})
                                      : run_mode_on_level_floor(config, now.state, now.mode, input, ms(20));
            const std::vector<Position> by_loop = std::exchange(asked, {});
            now = swept ? step_with(config, now.state, now.mode, input, ms(20), sweep)
                        : step_with(config, now.state, now.mode, input, ms(20));
            REQUIRE((now.state == looped.state && now.mode == looped.mode && now.events == looped.events &&
                     now.displacement == looped.displacement && asked == by_loop &&
                     now.contact.velocity == looped.contact.velocity &&
                     now.contact.ground_surface == looped.contact.ground_surface));
        }
    });
}

} // namespace mode_crossings_test
