#include "support/frames.hpp"
#include "support/random.hpp"

#include <footwork/character/step.hpp>
#include <footwork/net/input_queue.hpp>

#include <algorithm>
#include <string>

namespace input_queue_test {

using namespace footwork;
using namespace support;

using Letters = InputQueue<char, 16>;

/// Runs server ticks, and returns the inputs of each with a dot after them.
std::string serve(Letters& queue, int ticks) {
    std::string run;
    for (int i = 0; i < ticks; ++i) {
        queue.advance();
        while (const DueInput<char> due = queue.take()) {
            run += due.input;
        }
        run += '.';
    }
    return run;
}

void send(Letters& queue, Tick first, const std::string& inputs) {
    for (const char input : inputs) {
        CHECK(queue.push(first++, input));
    }
}

TEST_CASE("inputs run once each and in order, across the wrap too") {
    for (const Tick first : {0U, 0xFFFFFFFEU}) {
        Letters queue{first, 3};
        CHECK(serve(queue, 9) == "........."); // Time starts with the first input.
        send(queue, first + 2, "c");
        send(queue, first, "ab");
        CHECK_FALSE(queue.push(first + 1, 'x'));
        CHECK(queue.backlog() == 3);
        CHECK(serve(queue, 3) == "a.b.c.");
        CHECK_FALSE(queue.push(first + 2, 'x'));
        CHECK(queue.tick() == first + 3);
    }
}

TEST_CASE("a late input is waited for, and the time is made up") {
    Letters queue{0, 3};
    send(queue, 0, "a");
    CHECK(serve(queue, 4) == "a....");
    send(queue, 1, "bcde");
    CHECK(serve(queue, 1) == "bcde.");
}

TEST_CASE("a lost input is replaced by the one before it") {
    Letters queue{0, 3};
    send(queue, 0, "a");
    send(queue, 2, "cd");
    CHECK(serve(queue, 5) == "a....acd.");
    CHECK(queue.tick() == 4);
}

TEST_CASE("a silent client keeps moving, and is heard again however late it is") {
    Letters queue{0, 3};
    send(queue, 0, "a");
    CHECK(serve(queue, 7) == "a....a.a.a.");
    queue.advance();
    CHECK(queue.take().repeats == 4);
    send(queue, 1, "b");
    queue.advance();
    const DueInput<char> due = queue.take();
    CHECK(due.input == 'b');
    CHECK(due.tick == 1);
    CHECK(due.repeats == 0);
}

TEST_CASE("taking once a tick keeps a wait as a buffer against the next") {
    Letters queue{0, 2};
    std::string run;
    Tick sent = 0;
    for (const std::string arriving : {"a", "", "", "bcd", "", "", "efg", "", ""}) {
        send(queue, sent, arriving);
        sent += static_cast<Tick>(arriving.size());
        queue.advance();
        const DueInput<char> due = queue.take();
        run += due ? due.input : '.';
    }
    CHECK(run == "a..bcdefg");
}

TEST_CASE("a pile of inputs, or a leap in their ticks, skips to the newest") {
    Letters queue{0, 3};
    send(queue, 0, "abcdefghijklmnopqrstuvwxyz");
    CHECK(serve(queue, 1) == "z.");
    send(queue, 1000000, "A");
    CHECK(serve(queue, 1) == "A.");
    CHECK(queue.tick() == 1000001);
}

TEST_CASE("a server that takes nothing for a while owes no more than the margin and the present tick") {
    Letters queue{0, 3};
    send(queue, 0, "a");
    for (int i = 0; i < 9; ++i) {
        queue.advance();
    }
    send(queue, 1, "bcdefg");
    CHECK(serve(queue, 1) == "abcd.");
}

TEST_CASE("the backlog is at most the capacity, and a dropped input does not block its slot") {
    Letters queue{0, 3};
    send(queue, 0, "a");
    send(queue, 17, "c");
    CHECK(queue.backlog() == 16);
    CHECK(queue.push(16, 'b'));
}

TEST_CASE("an input from a whole wrap ago, run or skipped, is not taken for the new one of its tick") {
    for (const bool run : {false, true}) {
        Letters queue{0, 3};
        send(queue, 0, "a");
        serve(queue, run ? 1 : 0);
        send(queue, 0x60000001, "x");
        send(queue, 0xC0000001, "y");
        send(queue, run ? 1 : 0xFFFFFFFF, "z");
        CHECK(queue.push(0, 'b'));
    }
}

TEST_CASE("a margin out of range is held within it") {
    Letters none{0, -5};
    send(none, 0, "a");
    CHECK(serve(none, 2) == "a.a.");
    Letters wide{0, 1000};
    send(wide, 0, "a");
    CHECK(serve(wide, 9) == "a........a.");
}

TEST_CASE("no loss invents or doubles a press") {
    Random random(6);
    for (int trial = 0; trial < 100; ++trial) {
        InputQueue<> queue{0, random.integer(0, 6)};
        const Tick release = 10 + random.bits() % 30;
        int presses = 0;
        bool down = false;
        for (Tick tick = 0; tick < 60; ++tick) {
            if (random.chance(0.5F)) {
                queue.push(tick, {{}, {}, tick >= 10 && tick <= release});
            }
            queue.advance();
            while (const DueInput<> due = queue.take()) {
                presses += static_cast<int>(due.input.dash && !down);
                down = due.input.dash;
            }
        }
        REQUIRE(presses <= 1);
    }
}

TEST_CASE("whatever a client sends, it keeps within the margin and the dash's limits") {
    constexpr int margin = 12;
    constexpr int ticks = 600;
    const Config config{};
    Random random(7);
    for (int trial = 0; trial < 10; ++trial) {
        InputQueue<> queue{0, margin};
        queue.push(0, {});
        State state{};
        int lead = 0;
        int dashes = 0;
        int dashing = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            const bool silent = tick / (5 + trial * 3) % 3 == 0;
            for (int burst = silent ? 0 : random.integer(0, 6); burst > 0; --burst) {
                const Tick stray = random.chance(0.01F) ? random.bits() : random.bits() % 8;
                queue.push(queue.tick() + stray, {{0, 100}, {}, random.chance(0.5F)});
            }
            queue.advance();
            for (--lead; const DueInput<> due = queue.take(); ++lead) {
                const StepResult result = step(config, state, due.input, Duration::from_hertz(60));
                state = result.state;
                dashes += static_cast<int>(result.events.dash_started);
                dashing += static_cast<int>(length(result.displacement) > 6.01F / 60);
            }
            REQUIRE(lead <= 0);
            REQUIRE(lead >= -margin);
        }
        // Ten seconds allow ten dashes of twelve ticks, which can lie across thirteen.
        CHECK(dashes >= 5);
        CHECK(dashes <= 10);
        CHECK(dashing <= dashes * 13);
    }
}

} // namespace input_queue_test
