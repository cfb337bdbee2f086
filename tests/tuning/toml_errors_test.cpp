// Tuning files with mistakes in them.
#include "support/glide_config.hpp"

#include <footwork/toml.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <random>
#include <string>

namespace toml_errors_test {

using namespace footwork;

/// Also checks that a refusal applies nothing.
std::string error_in(const std::string& text) {
    support::GlideConfig glide{};
    glide.fall_speed = 9;
    const std::uint32_t before = checksum(glide);
    const TomlResult file = from_toml(text, glide);
    if (file.ok()) {
        CHECK(validate(file.config).ok());
    } else {
        CHECK(checksum(file.config) == checksum(Config{}));
        CHECK(checksum(glide) == before);
    }
    return file.error;
}

/// What toml++ says in between differs from release to release.
bool says(const std::string& text, const std::string& start, const std::string& rest = "") {
    const std::string error = error_in(text);
    const bool found = error.rfind(start, 0) == 0 && error.find(rest, start.size()) != std::string::npos;
    CHECK_MESSAGE(found, error);
    return found;
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

TEST_CASE("toml: a bad value is named with its line, and with what would be valid") {
    CHECK(error_in("glide.drift = 1\r\nwalk.speed = 3\r\n[dash]\r\nduration = 0") ==
          "line 4: dash.duration must be above zero. It takes a number from 1e-06 to 3600 seconds");
    CHECK(error_in("collision.max_slope = 400") ==
          "line 1: collision.max_slope is too large. It takes a number from 0 to 84 degrees");
    CHECK(error_in("dash.charges = 1.5") ==
          "line 1: dash.charges must be a whole number. It takes a whole number from 0 to 255");
    CHECK(error_in("dash.hold = 1") == "line 1: dash.hold cannot be a number. It takes true or false");
    CHECK(error_in("walk.friction = 'round'") ==
          R"(line 1: walk.friction cannot be the text "round". It takes "radial" or "per_axis")");
    CHECK(error_in("version = 2\nwings = 2") ==
          "line 1: version is that of a newer footwork. It takes only 1");
    CHECK(says("walk.speed = '7'", R"(line 1: walk.speed cannot be the text "7")", "a number from 0"));
    CHECK(says("walk.speed = nan", "line 1: walk.speed must be finite"));
    CHECK(says("walk.speed = true", "line 1: walk.speed cannot be true"));
    CHECK(says("\n[walk.speed]", "line 2: walk.speed cannot be a table"));
    CHECK(says(R"(walk.law = "quake\u0000")", "line 1: walk.law cannot be the text"));
    CHECK(says("units_per_metre = 0", "line 1: units_per_metre must be above zero"));
    CHECK(says("axes.up = [0, 1]", "line 1: axes.up cannot be this list", "three numbers"));
    CHECK(says("axes.up = [0, 1e300, 0]", "line 1: axes.up must have length 1"));
    CHECK(says("walk.speed = 1\n'walk.speed' = 2", "line 2: walk.speed is already set on line 1"));
}

TEST_CASE("toml: an unknown key is named with the keys that could stand there") {
    CHECK(error_in("[target]\nenabld = true")
              .rfind("line 2: target.enabld is not a setting. [target] takes enabled, tolerance", 0) == 0);
    CHECK(
        says("[wlak]",
             "line 1: wlak is not a setting. The file takes version, preset, units_per_metre, axes, walk, "));
    CHECK(says("[jump]\npreset = 'moba'", "line 2: jump.preset is not a setting",
               "Move preset above the first table"));
    CHECK(says("zebra = 1\nape = 1", "line 1: zebra"));
    CHECK(says("swim.sped = 1", "line 1: swim.sped is not a setting. [swim] takes speed, "));
    CHECK(says("swim.speed = -1", "line 1: swim.speed must not be negative"));
    CHECK_FALSE(from_toml("glide.drift = 1").ok());
}

TEST_CASE("toml: a rule between two settings blames a line that is in the file") {
    CHECK(error_in("\ndash.invulnerable_from = 1") ==
          "line 2: dash.invulnerable_until must not be before dash.invulnerable_from");
    CHECK(error_in("\n\nglide.delay = 5") == "line 3: glide.limit must not be before glide.delay");
    CHECK(error_in("[axes]\nforward = [0, 0, 1]") ==
          "line 2: axes.up must be perpendicular to the other axes");
    CHECK(error_in("\nunits_per_metre = 10000") == "line 2: glide.fall_speed is too large");
}

TEST_CASE("toml: bad syntax is named with its line and key") {
    CHECK(says("[walk]\n\nlaw = quake\n", "line 3: walk.law: ", R"(It takes "accelerate", )"));
    CHECK(says("[walk]\nspeed = 7,5\n", "line 2: walk.speed: ", "It takes a number"));
    CHECK(says("[walk]\nspeed =\nlaw = 'quake'", "line 2: walk.speed: "));
    CHECK(says("[walk]\nspeed = 7\nspeed = 8\n", "line 3: walk.speed: "));
    CHECK(says("[walk]\nspeed: 7\n", "line 2: walk.speed: ", "key = value"));
    CHECK(says("dash.duration = 00:00:01", "line 1: dash.duration cannot be ", "hh:mm"));
    CHECK(says("[dash]\nhold = True\n", "line 2: dash.hold: ", "It takes true or false"));
    CHECK(says("walk.law = \xE2\x80\x9Cquake\xE2\x80\x9D", "line 1: walk.law: ", "curly quote"));
    CHECK(says(std::string("\xFF\xFE[\0w\0", 6), "line 1: ", "UTF-8"));
    for (const char* text :
         {"[walk", "[]", "[.walk]", "[[[walk]]]", "[#walk]", "walk = [}", "walk.speed = 1'\xC3\xA9'",
          "walk.law = '''quake", "[[]]", "[[walk]]", "[ [walk]]"}) {
        CHECK(says(text, "line 1: "));
    }
}

TEST_CASE("toml: a file past the size or the nesting is refused") {
    CHECK(error_in(std::string(max_toml_size, '#')) == "");
    CHECK(error_in(std::string(max_toml_size + 1, '#')) == "the file is longer than 65536 bytes");
    CHECK(says("a" + repeated(".a", 7) + " = 1", "line 1: ", "is not a setting"));
    CHECK(says("a" + repeated(".a", 8) + " = 1", "line 1: ", "more than 8 deep"));
    CHECK(says("a = " + repeated("[", 8) + repeated("]", 8), "line 1: ", "is not a setting"));
    CHECK(says("a = " + repeated("[\n", 30000), "line 9: ", "more than 8 deep"));
    CHECK(says("a = " + repeated("{a=", 20000), "line 1: ", "more than 8 deep"));
    CHECK(says("a = '''\n'''' b" + repeated(".a", 30000) + "'", "line 2: ", "more than 8 deep"));
    CHECK(says(R"(["\"#")" + repeated(".a", 30000) + "]", "line 1: ", "more than 8 deep"));
}

TEST_CASE("toml: an invalid config is written as it is, and so is refused") {
    Config config{};
    config.walk.speed = std::numeric_limits<float>::infinity();
    CHECK(says(to_toml(config), "line ", "walk.speed must be finite"));
    config.walk.law = static_cast<Law>(77);
    CHECK(says(to_toml(config), "line ", "walk.law cannot be a number"));
}

TEST_CASE("toml: a few slips of the finger give a valid config or an error of one line") {
    const std::string sound = "preset = 'mech'\n[axes]\nup = [0, 0, 1]\n[walk] # feel\nlaw = "
                              "\"quake\"\nquake = { air_cap = 0.5 }\n";
    const std::string letters = "[]{}.,=#'\"\\ \n\r\t-+:_e0x\xC3\xA9";
    std::mt19937 random{15};
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        std::string text = sound;
        for (int slip = 0; slip <= round % 3; ++slip) {
            const std::size_t at = random() % text.size();
            const std::size_t removed = random() % 2;
            text.replace(at, removed, 1, letters[random() % letters.size()]);
        }
        const std::string error = error_in(text);
        INFO(text, error);
        CHECK((error.empty() || (error.rfind("line ", 0) == 0 && error.find('\n') == std::string::npos)));
        refused += error.empty() ? 0 : 1;
    }
    CHECK(refused > 500);
    CHECK(refused < 1000);
}

} // namespace toml_errors_test
