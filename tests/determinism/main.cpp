// The scripted run. It prints a hash for each part, to compare between builds, and fails unless the whole
// comes to the pinned hash. scripts/determinism builds it in many ways.
#include "determinism/characters.hpp"
#include "determinism/errands.hpp"
#include "determinism/modes.hpp"
#include "determinism/network.hpp"
#include "determinism/pieces.hpp"

#include <footwork/self_check.hpp>

#include <cinttypes>
#include <cstdio>

namespace {

using namespace determinism;

/// Once its `simulation_version` is released, the first changes only if the script does.
constexpr std::uint64_t pinned_hash = 0x9A27CE12E659552E;
constexpr std::uint64_t pinned_stored_hash = 0x160953A61AD4A5F8;
static_assert(simulation_version == 3, "pin the hashes of the new simulation_version");

struct Part {
    const char* name;
    void (*run)(Trace&);
};

constexpr Part parts[] = {{"arithmetic", run_arithmetic},
                          {"factories", run_factories},
                          {"readings", run_readings},
                          {"clock", run_clock},
                          {"blocks", run_blocks},
                          {"level floor", run_level_floor},
                          {"wire", run_wire},
                          {"snapshots", run_snapshots},
                          {"synced clocks", run_synced_clocks},
                          {"input runs", run_input_runs},
                          {"sessions", run_sessions},
                          {"world", run_world},
                          {"errands", run_errands},
                          {"hostile errands", run_hostile_errands},
                          {"strict", run_strict},
                          {"modes", run_modes},
                          {"hostile modes", run_hostile_modes},
                          {"crowds", run_crowds},
                          {"hostile crowds", run_hostile_crowds},
                          {"hostile worlds", run_hostile_worlds}};

#if defined(FOOTWORK_PACKS)
constexpr unsigned lanes = detail::lanes;
#else
constexpr unsigned lanes = 1;
#endif

bool flushes_denormals() {
    const volatile float least_normal = 0x1p-126F;
    const volatile float half = least_normal / 2;
    return __builtin_bit_cast(std::uint32_t, float{half}) == 0;
}

} // namespace

int main() {
    Trace whole{};
    for (const Part& part : parts) {
        Trace trace{};
        part.run(trace);
        std::printf("%016" PRIx64 " %016" PRIx64 " %s\n", trace.hash, trace.stored, part.name);
        whole.add_bits(trace.hash);
        whole.add_stored(trace.stored);
        whole.seen |= trace.seen;
        whole.failures += trace.failures;
    }
    for (bool Events::*event : detail::character::all_events) {
        whole.expect(whole.seen.*event, "every event happens");
    }

    if (whole.hash != pinned_hash || whole.stored != pinned_stored_hash) {
        std::printf("MISMATCH: the run gives 0x%016" PRIX64 " and 0x%016" PRIX64
                    ", not the hashes in tests/determinism/main.cpp\n",
                    whole.hash, whole.stored);
        ++whole.failures;
    }
    if (!self_check()) {
        std::printf("MISMATCH: self_check gives 0x%08" PRIX32 ", not the hash in self_check.hpp\n",
                    detail::self_check_hash());
        ++whole.failures;
    }
    std::printf("hash=%016" PRIx64 " lanes=%u denormals=%s\n", whole.hash, lanes,
                flushes_denormals() ? "flushed" : "kept");
    return whole.failures == 0 ? 0 : 1;
}
