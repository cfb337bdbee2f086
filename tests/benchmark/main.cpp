// Times footwork beside a hand-written loop, and prints the ratios. Google Benchmark's options all apply.
#include "crowd.hpp"
#include "kernels.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace {

/// A line of the summary: how a benchmark compares with another in the same run.
struct Comparison {
    std::string name;
    std::string against;
};

std::vector<Comparison> comparisons;

/// Remembers each benchmark's best time. On a shared machine, noise only ever adds.
class BestTimes : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override { // NOLINT(readability-identifier-naming)
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override { // NOLINT(readability-identifier-naming)
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double time = 1e9 / run.counters.at("items_per_second").value;
                double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
                best = time < best ? time : best;
            }
        }
    }

    void print() const {
        std::printf("%-36s %9s %9s  %s\n", "", "ns each", "speed-up", "over");
        for (const auto& [name, against] : comparisons) {
            if (best_.count(name) != 0 && best_.count(against) != 0) {
                std::printf("%-36s %9.1f %8.2fx  %s\n", name.c_str(), best_.at(name),
                            best_.at(against) / best_.at(name), against.c_str());
            }
        }
    }

private:
    std::map<std::string, double> best_;
};

/// Crowds are built once, and run until dashes and cooldowns are spread out.
Crowd& crowd_for(std::size_t count, Workload workload) {
    static std::map<std::pair<std::size_t, Workload>, std::unique_ptr<Crowd>> crowds;
    std::unique_ptr<Crowd>& crowd = crowds[{count, workload}];
    if (!crowd) {
        crowd = std::make_unique<Crowd>(count, workload);
        for (int tick = 0; tick < 120; ++tick) {
            crowd->tick_baseline(optimised);
            crowd->tick(optimised.step_all);
        }
    }
    return *crowd;
}

template <class Body>
void add(const std::string& name, const std::string& against, std::size_t items, Body body) {
    comparisons.push_back({name, against});
    const auto timed = [items, body](benchmark::State& state) {
        body(state);
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
    };
    benchmark::RegisterBenchmark(name.c_str(), timed)->UseRealTime();
}

/// One workload, and the loops to time on it against the baseline.
class Group {
public:
    Group(std::string name, std::size_t count, Workload workload, const Kernels& kernels)
        : name_(std::move(name)), count_(count), workload_(workload) {
        time("baseline", [&kernels](Crowd& crowd) { crowd.tick_baseline(kernels); });
        time_loop("step", kernels.step);
    }

    template <class Tick>
    void time(const std::string& name, Tick tick) const {
        add(name_ + "/" + name, name_ + "/baseline", count_,
            [tick, count = count_, workload = workload_](benchmark::State& state) {
                Crowd& crowd = crowd_for(count, workload);
                while (state.KeepRunning()) {
                    tick(crowd);
                }
            });
    }

    void time_loop(const std::string& name, Kernels::Loop loop) const {
        time(name, [loop](Crowd& crowd) { crowd.tick(loop); });
    }

private:
    std::string name_;
    std::size_t count_;
    Workload workload_;
};

struct Width {
    const char* name;
    Kernels::Loop step_all;
};

/// The instruction sets that this processor can run, widest last.
std::vector<Width> find_widths() {
#if defined(__x86_64__)
    std::vector<Width> widths{{"step_all SSE2", optimised.step_all}};
    if (static_cast<bool>(__builtin_cpu_supports("avx2"))) {
        widths.push_back({"step_all AVX2", avx2.step_all});
    }
    if (static_cast<bool>(__builtin_cpu_supports("avx512vl"))) {
        widths.push_back({"step_all AVX-512", avx512.step_all});
    }
    if (widths.size() < 3) {
        std::printf("This processor has nothing wider than in \"%s\".\n", widths.back().name);
    }
    return widths;
#else
    return {{"step_all", optimised.step_all}};
#endif
}

void add_crowds() {
    const std::vector<Width> widths = find_widths();
    const auto add_group = [&widths](const char* name, std::size_t count, Workload workload) {
        Group group(name, count, workload, optimised);
        for (const Width& width : widths) {
            group.time_loop(width.name, width.step_all);
        }
        group.time_loop("floor", optimised.floor);
        return group;
    };
    constexpr std::size_t count = 100000;
    add_group("100k", count, Workload::fresh)
        .time("two threads", [widest = widths.back().step_all](Crowd& crowd) {
            const std::size_t drawn = crowd.draw();
            std::thread other([&] { crowd.tick_part(widest, drawn, 0, count / 2); });
            crowd.tick_part(widest, drawn, count / 2, count / 2);
            other.join();
        });
    add_group("1k", 1000, Workload::fresh);
    add_group("1M", 1000000, Workload::fresh);
    add_group("straight", count, Workload::straight);
    add_group("held", count, Workload::held);
    add_group("mixed", count, Workload::mixed);
    const Group debug("-O0", count, Workload::fresh, unoptimised);
}

/// A correction that replays 64 ticks, against the same 64 steps with no predictor.
void add_replay() {
    using namespace footwork;
    constexpr std::size_t ticks = 64;
    static const Config config{};
    static std::vector<Input> inputs;
    support::Random random(2);
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        inputs.push_back({random.vec2(0.7F), random.angle(), tick == 20, tick >= 50});
    }
    static const auto simulate = [](const State& state, const Input& input, Tick /*tick*/) {
        return step(config, state, input, Crowd::dt);
    };

    add("replay/plain steps", "replay/plain steps", ticks, [](benchmark::State& timer) {
        while (timer.KeepRunning()) {
            State state{};
            for (const Input& input : inputs) {
                state = simulate(state, input, {}).state;
            }
            benchmark::DoNotOptimize(state);
        }
    });
    add("replay/reconcile", "replay/plain steps", ticks, [](benchmark::State& timer) {
        Predictor<State, Input, ticks> predictor;
        for (const Input& input : inputs) {
            benchmark::DoNotOptimize(predictor.predict(input, simulate));
        }
        State corrected{};
        while (timer.KeepRunning()) {
            corrected.position.x += 1;
            if (predictor.reconcile(0, corrected, simulate).replayed != ticks) {
                std::abort();
            }
        }
    });
}

} // namespace

int main(int argc, char** argv) {
    // Many short runs in random order, so that a busy spell hits every benchmark alike.
    std::string defaults[] = {"--benchmark_min_time=0.03", "--benchmark_repetitions=15",
                              "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments{argv[0]};
    for (std::string& option : defaults) {
        arguments.push_back(option.data());
    }
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 1;
    }

    add_crowds();
    add_replay();
    BestTimes times;
    const std::size_t matched = benchmark::RunSpecifiedBenchmarks(&times);
    times.print();
    return matched > 0 ? 0 : 1;
}
