#include "support/frames.hpp"
#include "support/random.hpp"

#include <footwork/character/step.hpp>
#include <footwork/net/time_budget.hpp>

namespace time_budget_test {

using namespace footwork;
using namespace support;

TEST_CASE("an honest client is granted all its time, however it bunches within the margin") {
    Random random(8);
    TimeBudget budget{};
    const Duration tick = Duration::from_hertz(60);
    for (int bunch = 0; bunch < 200; ++bunch) {
        const int size = random.integer(1, 12);
        for (int i = 0; i < size; ++i) {
            budget.advance(tick);
        }
        for (int i = 0; i < size; ++i) {
            REQUIRE(budget.spend(tick) == tick);
        }
    }
}

TEST_CASE("a client that claims twice the time gains the margin and no more") {
    Config config{};
    config.walk.law = Law::instant;
    TimeBudget budget{seconds(0.25)};
    State state{};
    for (int tick = 0; tick < 600; ++tick) {
        budget.advance(Duration::from_hertz(60));
        state = step(config, state, {{0, 1}}, budget.spend(Duration::from_hertz(30))).state;
    }
    CHECK(state.position.x == within(1e-4, 6 * 10.25));
}

TEST_CASE("standing still saves up only the margin") {
    TimeBudget budget{seconds(0.25)};
    for (int second = 0; second < 100; ++second) {
        budget.advance(seconds(1));
    }
    CHECK(budget.spend(seconds(1e30)) == seconds(1.25));
    CHECK(budget.spend(seconds(1)) == Duration{});
}

TEST_CASE("negative time buys nothing") {
    TimeBudget budget{seconds(-1)};
    CHECK(budget.spend(seconds(-5)) == Duration{});
    budget.advance(seconds(-5));
    CHECK(budget.spend(seconds(5)) == Duration{});
    budget.advance(seconds(1));
    CHECK(budget.spend(seconds(5)) == seconds(1));
}

} // namespace time_budget_test
