// These also run on emulated processors, which name the instruction set that they expect.
#include "support.hpp"

#include <support/random.hpp>

#include <cstdlib>

using namespace c_support;

namespace {

struct OwnedCrowd : FootworkCrowd {
    std::vector<char> memory;

    /// The memory is dirty, and oddly aligned.
    explicit OwnedCrowd(std::size_t room) : FootworkCrowd{}, memory(footwork_crowd_bytes(room) + 1, 'x') {
        ok(footwork_crowd_init(this, memory.data() + 1, memory.size() - 1));
        CHECK(capacity >= room);
    }

    FootworkState state_at(const FootworkConfig& config, std::size_t index) const {
        FootworkState state{};
        ok(footwork_crowd_get_state(&config, this, index, &state));
        return state;
    }
};

} // namespace

TEST_CASE("the widest instruction set is chosen") {
    const std::string chosen = footwork_instruction_set();
    if (const char* expected = std::getenv("EXPECTED_INSTRUCTION_SET")) {
        CHECK(chosen == expected);
    }
    CHECK(std::string{" sse2 avx2 avx512 neon none "}.find(" " + chosen + " ") != std::string::npos);
}

TEST_CASE("arrays and crowds give the bytes of single steps, whatever byte a button holds") {
    const FootworkConfig config = footwork_default_config();
    constexpr std::size_t count = 4096 + 64 + 5;
    std::vector<FootworkState> singly(count, footwork_default_state());
    std::vector<FootworkState> array = singly;
    OwnedCrowd crowd{count};
    crowd.count = count;
    std::vector<FootworkInput> inputs(count);
    std::vector<FootworkEvents> array_events(count);
    std::vector<FootworkEvents> crowd_events(count);
    support::Random random(3);
    const FootworkDuration dt = footwork_duration_from_hertz(15);
    for (std::size_t round = 0; round < 6; ++round) {
        for (std::size_t i = 0; i < count; ++i) {
            const footwork::Vec2 move = random.vec2(1);
            const FootworkBool down = round % 2 == 0 ? 1 : 6;
            inputs[i].move = {move.x, move.y};
            inputs[i].dash = (i + round) % 17 == 0 ? down : 0;
            inputs[i].jump = (i + round) % 29 == 0 ? down : 0;
        }
        ok(footwork_step_all(&config, array.data(), inputs.data(), count, dt, array_events.data()));
        for (std::size_t part = 0; part < 1 + round % 3; ++part) {
            FootworkCrowd view{};
            std::size_t first = 0;
            ok(footwork_crowd_part(&crowd, part, 1 + round % 3, &view, &first));
            ok(footwork_crowd_step(&config, &view, &inputs[first], dt, &crowd_events[first]));
        }
        std::size_t alike = 0;
        for (std::size_t i = 0; i < count; ++i) {
            FootworkStepResult result{};
            footwork_step(&config, &singly[i], &inputs[i], dt, nullptr, &result);
            alike += byte(
                same_bytes(array[i], singly[i]) && same_bytes(crowd.state_at(config, i), singly[i]) &&
                same_bytes(array_events[i], result.events) && same_bytes(crowd_events[i], result.events));
        }
        CHECK(alike == count);
    }
}

TEST_CASE("a crowd walks to its targets at its own paces") {
    const FootworkConfig config = footwork_default_config();
    OwnedCrowd crowd{70};
    crowd.count = 70;
    const FootworkPosition target{3, 4, 0};
    for (std::size_t i = 0; i < crowd.count; ++i) {
        ok(footwork_crowd_set_target(&config, &crowd, i, &target));
    }
    ok(footwork_crowd_set_pace(&config, &crowd, 1, 1, 0, 0));
    ok(footwork_crowd_set_target(&config, &crowd, 2, nullptr));
    ok(footwork_crowd_push(&config, &crowd, 2, {0, 7, 0}));
    for (int i = 0; i < 20; ++i) {
        ok(footwork_crowd_step(&config, &crowd, nullptr, footwork_duration_from_hertz(10), nullptr));
    }
    FootworkPosition positions[3]{};
    FootworkVec3 velocities[3]{};
    ok(footwork_crowd_read(&config, &crowd, 0, 3, positions, velocities, nullptr));
    CHECK(positions[0].y == doctest::Approx(4));
    CHECK(positions[1].y == doctest::Approx(2 * 0.8));
    CHECK(velocities[1].x == doctest::Approx(0.6));
    CHECK(positions[2].y == 7);
    ok(footwork_crowd_get_target(&config, &crowd, 69, positions));
    CHECK(same_bytes(positions[0], target));
}

TEST_CASE("a crowd is written, copied and thinned, and refuses what does not fit") {
    const FootworkConfig config = footwork_default_config();
    OwnedCrowd crowd{64};
    OwnedCrowd larger{128};
    crowd.count = 3;
    larger.count = 100;
    FootworkState marked = footwork_default_state();
    marked.position = {1, 2, 3};
    marked.velocity = {4, 5, 0};
    marked.facing = {6};
    ok(footwork_crowd_write(&config, &crowd, 2, 1, &marked.position, &marked.velocity, &marked.facing));
    ok(footwork_crowd_set_state(&config, &larger, 99, &marked));
    CHECK(footwork_crowd_copy(&crowd, &larger) == FOOTWORK_ERROR_NO_ROOM);
    ok(footwork_crowd_copy(&larger, &crowd));
    ok(footwork_crowd_remove(&config, &larger, 0));
    CHECK(larger.count == 2);
    CHECK(same_bytes(larger.state_at(config, 0), marked));
    larger.count = 100;
    CHECK(same_bytes(larger.state_at(config, 99), footwork_default_state()));

    CHECK(footwork_crowd_get_state(&config, &crowd, 3, &marked) == FOOTWORK_ERROR_OUT_OF_RANGE);
    CHECK(footwork_crowd_read(&config, &crowd, 2, SIZE_MAX, nullptr, nullptr, nullptr) ==
          FOOTWORK_ERROR_OUT_OF_RANGE);
    crowd.count = 65;
    CHECK(footwork_crowd_step(&config, &crowd, nullptr, tick, nullptr) == FOOTWORK_ERROR_NO_ROOM);
    CHECK(footwork_crowd_bytes(SIZE_MAX) == 0);
}

TEST_CASE("a crowd takes waypoints and ground heights, and tells its paces") {
    const FootworkConfig config = footwork_default_config();
    OwnedCrowd crowd{64};
    crowd.count = 2;
    std::uint8_t kind = 9;
    ok(footwork_crowd_set_waypoint(&config, &crowd, 1, {3, 0, 0}));
    ok(footwork_crowd_get_target_kind(&config, &crowd, 1, &kind));
    CHECK(kind == FOOTWORK_TARGET_WAYPOINT);
    FootworkVec2 approach{};
    ok(footwork_crowd_set_approach(&config, &crowd, 1, {0, 3}));
    ok(footwork_crowd_get_approach(&config, &crowd, 1, &approach));
    CHECK(approach.y == 3);

    const double heights[] = {4, -5, 1e31};
    CHECK(footwork_crowd_set_ground_heights(&config, &crowd, 0, 2, heights + 1) == FOOTWORK_ERROR_REFUSED);
    CHECK(crowd.state_at(config, 0).position.z == 0);
    ok(footwork_crowd_set_ground_heights(&config, &crowd, 0, 2, heights));
    FootworkState alone = footwork_default_state();
    CHECK(footwork_set_ground_height(&config, &alone, heights[2]) == FOOTWORK_ERROR_REFUSED);
    ok(footwork_set_ground_height(&config, &alone, -5));
    CHECK((alone.position.z == -5 && same_bytes(crowd.state_at(config, 1), alone)));

    float pace[3]{};
    FootworkBool own = 0;
    ok(footwork_crowd_set_pace(&config, &crowd, 1, 1, 2, 3));
    ok(footwork_crowd_get_pace(&config, &crowd, 1, &pace[0], &pace[1], &pace[2], &own));
    CHECK((own == 1 && pace[0] == 1 && pace[1] == 2 && pace[2] == 3));
    ok(footwork_crowd_clear_pace(&config, &crowd, 1));
    ok(footwork_crowd_get_pace(&config, &crowd, 1, &pace[0], &pace[1], &pace[2], &own));
    CHECK((own == 0 && pace[0] == 6));
}

TEST_CASE("separation gives the same in one call as in steps, and refuses too little scratch memory") {
    const FootworkConfig config = footwork_default_config();
    const FootworkPosition points[] = {{0, 0, 0}, {0.5, 0, 0}};
    const FootworkFootprint footprints[] = {{0.5F, 3}, {0.5F, 1}};
    std::vector<char> scratch(footwork_separation_bytes(2));
    OwnedCrowd crowd{64};
    crowd.count = 2;
    ok(footwork_crowd_write(&config, &crowd, 0, 2, points, nullptr, nullptr));
    CHECK(footwork_crowd_separate(&config, &crowd, footprints, scratch.data(), scratch.size() - 1) ==
          FOOTWORK_ERROR_NO_ROOM);
    ok(footwork_crowd_separate(&config, &crowd, footprints, scratch.data(), scratch.size()));
    CHECK(crowd.state_at(config, 1).position.x == 0.875);

    FootworkNeighbours neighbours{};
    CHECK(footwork_find_neighbours(&config, points, footprints, 2, scratch.data(), 9, &neighbours) ==
          FOOTWORK_ERROR_NO_ROOM);
    ok(footwork_find_neighbours(&config, points, footprints, 2, scratch.data(), scratch.size(), &neighbours));
    for (std::uint32_t job = 0; job < 2 * FOOTWORK_SEPARATION_PASSES; ++job) {
        ok(footwork_push_apart(&neighbours, job / 2, job % 2, 2));
    }
    CHECK(footwork_push_apart(&neighbours, FOOTWORK_SEPARATION_PASSES, 0, 1) == FOOTWORK_ERROR_OUT_OF_RANGE);
    CHECK(footwork_push_apart(&neighbours, 0, 1, 1) == FOOTWORK_ERROR_OUT_OF_RANGE);
    FootworkVec3 push{};
    CHECK(footwork_separation_of(&neighbours, 2, 1, &push) == FOOTWORK_ERROR_OUT_OF_RANGE);
    ok(footwork_separation_of(&neighbours, 1, 1, &push));
    CHECK(push.x == 0.375F);
}
