// The command line of both programs.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

struct Options {
    /// The server picks a free one if it is 0, and prints it.
    int port = 0;
    /// How long the client plays.
    int seconds = 5;
    /// Added to what this side sends, in milliseconds.
    int lag = 0;
    /// The percentage of what this side sends that is dropped.
    int loss = 0;
};

[[noreturn]] inline void fail(const char* why) {
    std::fprintf(stderr, "%s\n", why);
    std::exit(1);
}

inline Options read_options(int argc, char** argv) {
    Options options{};
    for (int i = 1; i < argc; i += 2) {
        const auto read = [&](std::string_view name, int& value, long highest) {
            if (name != argv[i] || i + 1 == argc) {
                return false;
            }
            char* end = nullptr;
            const long number = std::strtol(argv[i + 1], &end, 10);
            value = static_cast<int>(number);
            return end != argv[i + 1] && *end == '\0' && number >= 0 && number <= highest;
        };
        if (!read("--port", options.port, 65535) && !read("--seconds", options.seconds, 3600) &&
            !read("--lag", options.lag, 500) && !read("--loss", options.loss, 90)) {
            std::fprintf(stderr, "bad option or value: %s\n", argv[i]);
            fail("options: --port 0..65535  --seconds 0..3600  --lag 0..500 (ms)  --loss 0..90 (percent)");
        }
    }
    return options;
}
