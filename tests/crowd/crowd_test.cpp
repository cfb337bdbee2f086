#include "support/crowds.hpp"

#include <footwork/crowd/access.hpp>
#include <footwork/crowd/crowd.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstring>
#include <limits>
#include <vector>

namespace crowd_test {

using namespace footwork;
using support::same_bytes;

static_assert(blocks_for(0) == 0 && blocks_for(1) == 1 && blocks_for(64) == 1 && blocks_for(65) == 2);
static_assert(blocks_for(std::numeric_limits<std::size_t>::max()) ==
              std::numeric_limits<std::size_t>::max() / 64 + 1);

constexpr Config config{};
constexpr Duration dt = Duration::from_hertz(50);

TEST_CASE("a new block, and one of zero bytes, holds default states") {
    CrowdBlock blocks[2];
    std::memset(static_cast<void*>(&blocks[1]), 0, sizeof(CrowdBlock));
    for (std::size_t i = 0; i < 128; ++i) {
        REQUIRE(same_bytes(state_of(config, {blocks, 128}, i), State{}));
    }
}

TEST_CASE("removing a character moves the last into its place, and leaves a fresh place at the end") {
    std::vector<CrowdBlock> blocks(2);
    Crowd crowd{blocks.data(), 70};
    const State last = apply_slow(State{{5, 0, 0}}, 0.5F, Duration::from_seconds(9));
    set_state(config, crowd, 69, last);
    set_waypoint(config, crowd, 69, {50, 0, 0});
    set_approach(config, crowd, 69, {1, 2});
    set_pace(config, crowd, 69, {2, 0, 0});

    CHECK(remove_character(config, crowd, 3));
    CHECK(crowd.count == 69);
    CHECK(same_bytes(state_of(config, crowd, 3), last));
    CHECK(target_of(config, crowd, 3) == Position{50, 0, 0});
    CHECK(approach_of(config, crowd, 3) == Vec2{1, 2});

    ++crowd.count;
    CHECK(same_bytes(state_of(config, crowd, 69), State{}));
    CHECK(target_of(config, crowd, 69) == Position{});
    set_target(config, crowd, 69, {50, 0, 0});
    step_all(config, crowd, nullptr, dt);
    CHECK(velocity_of(config, crowd, 3).x == doctest::Approx(2 * 0.5));
    CHECK(velocity_of(config, crowd, 69).x == doctest::Approx(50 * 0.02));
}

TEST_CASE("the last character can be removed, and one that is not there cannot") {
    CrowdBlock block;
    Crowd crowd{&block, 1};
    set_position(config, crowd, 0, {1, 2, 3});
    CHECK_FALSE(remove_character(config, crowd, 1));
    CHECK(crowd.count == 1);
    CHECK(remove_character(config, crowd, 0));
    CHECK_FALSE(remove_character(config, crowd, 0));
    CHECK(crowd.count == 0);
    CHECK(position_of(config, {&block, 1}, 0) == Position{});
}

TEST_CASE("the parts of a crowd cover it once, in whole blocks, and evenly") {
    std::vector<CrowdBlock> blocks(11);
    for (const std::size_t count : {0U, 1U, 64U, 65U, 640U, 700U}) {
        for (const std::size_t parts : {1U, 2U, 3U, 16U}) {
            CAPTURE(count);
            CAPTURE(parts);
            std::size_t next = 0;
            for (std::size_t n = 0; n < parts; ++n) {
                const CrowdPart part = part_of({blocks.data(), count}, n, parts);
                REQUIRE(part.first == next);
                REQUIRE(blocks_for(part.crowd.count) <= (blocks_for(count) + parts - 1) / parts);
                REQUIRE(
                    (part.crowd.count == 0 || (next % 64 == 0 && part.crowd.blocks == &blocks[next / 64])));
                next += part.crowd.count;
            }
            CHECK(next == count);
        }
    }
    CHECK(part_of({blocks.data(), 700}, 2, 2).crowd.count == 0);
    CHECK(part_of({blocks.data(), 700}, 0, 0).crowd.count == 0);
    CHECK(part_of({nullptr, 700}, 1, 2).crowd.count == 0);
}

} // namespace crowd_test
