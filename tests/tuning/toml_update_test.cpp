#include "support/scenarios.hpp"

#include <footwork/toml.hpp>
#include <footwork/wire/checksum.hpp>

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace toml_update_test {

using namespace footwork;

/// The text after it is opened, `change`d and saved.
template <class Change>
std::string saved(const std::string& text, const Change& change) {
    OtherTables others{};
    TomlResult file = from_toml(text, others);
    REQUIRE(file.error == "");
    change(file.config);
    const UpdatedToml updated = update_toml(text, file.config, file.units_per_metre);
    REQUIRE(updated.error == "");
    return updated.text;
}

void run_faster(Config& config) {
    config.walk.speed = 7.5F;
}

TEST_CASE("update_toml: a changed value is replaced where it stands") {
    CHECK(saved("# Hero\npreset = \"mech\"\n[walk]\n\tspeed =  6.0 # caf\xC3\xA9\ndeceleration = 3e1\n",
                run_faster) ==
          "# Hero\npreset = \"mech\"\n[walk]\n\tspeed =  7.5 # caf\xC3\xA9\ndeceleration = 3e1\n");
    CHECK(saved("\xEF\xBB\xBFwalk.speed=1_0", run_faster) == "\xEF\xBB\xBFwalk.speed=7.5");
    CHECK(saved("game = { name = \"\xC3\xA9\" }\rwalk = { speed = 2 }\r", run_faster) ==
          "game = { name = \"\xC3\xA9\" }\rwalk = { speed = 7.5 }\r");
}

TEST_CASE("update_toml: a new value joins its table, however that is written") {
    CHECK(saved("[walk]\r\nlaw = \"quake\" # fast\r\n\r\n[jump]\r\n", run_faster) ==
          "[walk]\r\nlaw = \"quake\" # fast\r\nspeed = 7.5\r\n\r\n[jump]\r\n");
    CHECK(saved("[walk]\n\t law = 'quake'\n", run_faster) == "[walk]\n\t law = 'quake'\n\t speed = 7.5\n");
    CHECK(saved("[walk] # none yet", run_faster) == "[walk] # none yet\nspeed = 7.5");
    CHECK(saved("walk.deceleration = 9\n", run_faster) == "walk.deceleration = 9\nwalk.speed = 7.5\n");
    CHECK(saved("walk.quake.friction = 9\n", run_faster) == "walk.quake.friction = 9\nwalk.speed = 7.5\n");
    CHECK(saved("walk = { deceleration = 9 }\n", run_faster) == "walk = { deceleration = 9, speed = 7.5 }\n");
    CHECK(saved("walk = {}\n", run_faster) == "walk = {speed = 7.5}\n");
    CHECK(saved("[gun]\nspeed = 1", run_faster) == "[gun]\nspeed = 1\n\n[walk]\nspeed = 7.5\n");
}

TEST_CASE("update_toml: a game's own lists of tables and long strings are kept, and never read as settings") {
    const std::string guns = "[[gun]] # first\nspeed = 1\n[gun.sight]\nzoom = 2\n\n[[gun]]\nspeed = 3\n";
    const std::string lore = "[lore]\ntext = \"\"\"Caf\xC3\xA9: \\\"\"\" # {\n[walk]\nspeed = 2 \"\"\"\"\n"
                             "path = '''\nC:\\''' # ours\n";
    const std::string times = "[-log]\nsaved = 2026-01-31 10:00:00.5+01:00\nat = { dawn = [06:30:00] }\n";
    for (const std::string& own : {guns, lore, times, guns + lore}) {
        CHECK(saved(own, run_faster) == own + "\n[walk]\nspeed = 7.5\n");
        CHECK(saved(own + "[walk]\nspeed = 3\n", run_faster) == own + "[walk]\nspeed = 7.5\n");
        CHECK(saved("walk.quake.friction = 9\n" + own, run_faster) ==
              "walk.quake.friction = 9\nwalk.speed = 7.5\n" + own);
    }
    OtherTables others{};
    CHECK(from_toml(guns + lore, others).ok());
    CHECK(others.names == std::vector<std::string>{"gun", "lore"});
}

TEST_CASE("update_toml: axes keep their form, and the comments among their numbers") {
    const auto to_unity = [](Config& config) { config.axes = axes::unity; };
    CHECK(saved("# Hero\n\n[walk]\n", to_unity) == "# Hero\naxes = \"unity\"\n\n[walk]\n");
    CHECK(saved("# Feet\n[walk]\n", to_unity) == "axes = \"unity\"\n# Feet\n[walk]\n");
    CHECK(saved("axes = 'godot' # ours\n", to_unity) == "axes = \"unity\" # ours\n");
    CHECK(saved("[axes]\nforward = [1, # x\n 0, 0]\n", to_unity) ==
          "[axes]\nforward = [0, # x\n 0, 1]\nright = [1, 0, 0]\nup = [0, 1, 0]\n");
}

TEST_CASE("update_toml: any file takes any settings, keeps its comments, and then needs no change") {
    const std::string files[] = {
        "", "# one\npreset = \"moba\" # two\naxes = \"quake\"\n[gun]\nrange = 9 # three",
        "walk = { quake = { friction = 2 }, unreal = {} }\r\ndash.charges = 2 # one\r\n",
        "units_per_metre = 100\n[walk.quake] # one\n[swim]\nspeed = 200\n[axes]\n",
        to_toml(presets::mech(), modes::SwimConfig{})};
    support::Random random(3);
    for (int round = 0; round < 20; ++round) {
        const std::string& text = files[round % 5];
        CAPTURE(text);
        const float units = random.pick({1.0F, 16.0F});
        const Config config = scaled(support::random_config(random), units);
        const modes::SwimConfig swim{random.uniform(1, 9)};
        const UpdatedToml updated = update_toml(text, config, units, swim);
        REQUIRE(updated.error == "");

        OtherTables others{};
        modes::SwimConfig read_swim{};
        const TomlResult file = from_toml(updated.text, others, read_swim);
        CHECK(checksum(file.config) == checksum(config));
        CHECK(checksum(read_swim) == checksum(swim));
        CHECK(file.units_per_metre == units);
        CHECK(others.names.size() == (round % 5 == 1 ? 1 : 0));
        for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at + 1)) {
            CHECK(updated.text.find(text.substr(at, text.find('\n', at) - at)) != std::string::npos);
        }
        CHECK(update_toml(updated.text, config, units, swim).text == updated.text);
    }
}

TEST_CASE("update_toml: after a mistake in the text or the settings, the text is as it was") {
    const UpdatedToml misspelt = update_toml("[walk]\nsped = 3\n", {}, 1);
    CHECK(misspelt.text == "[walk]\nsped = 3\n");
    CHECK(misspelt.error.find("line 2: walk.sped is not a setting") == 0);

    Config config{};
    config.walk.speed = -1;
    const UpdatedToml invalid = update_toml("walk.speed = 3", config, 1);
    CHECK(invalid.text == "walk.speed = 3");
    CHECK(invalid.error.find("walk.speed must not be negative") != std::string::npos);
}

} // namespace toml_update_test
