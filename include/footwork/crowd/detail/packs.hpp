// The order in which the kernels run. Both forms of `step_all` come here, each with a Store that says where
// its characters are: see blocks.hpp and arrays.hpp.
//
// Kernels are templates, though R is always Twin, so that a file which never calls them never compiles them.
//
// Each kernel is one short pass over a block. In one long pass the processor would wait on its own chain of
// results; in short ones, it overlaps a pack with the next.
#pragma once

#include <footwork/crowd/detail/call.hpp>
#include <footwork/crowd/detail/dashers.hpp>
#include <footwork/crowd/detail/flyers.hpp>
#include <footwork/crowd/detail/intents.hpp>
#include <footwork/crowd/detail/seekers.hpp>
#include <footwork/crowd/detail/sorting.hpp>
#include <footwork/crowd/detail/walkers.hpp>
#include <footwork/crowd/detail/ways.hpp>

#include <cstddef>

#if defined(FOOTWORK_PACKS)

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// The memory that the kernels work in.
struct Scratch {
    Work work{};
    DashQueue queue{};
    // The union leaves them unset. Filling them would cost a small crowd more than its step.
    union {
        State stepped[block_size];
    };

    Scratch() noexcept {} // NOLINT(modernize-use-equals-default): with that union, a default one is deleted
};

template <class Store>
class Packs {
public:
    Packs(const Call& call, const Shared& shared, Store& store, Scratch& scratch) noexcept
        : call_{call}, shared_{shared}, store_{store}, scratch_{scratch}, work_{scratch.work} {}

    /// Steps the `count` characters from `first` on: one or more whole packs, and a block at most. Returns
    /// false, with nobody changed, if so many need `step` that packs would not pay.
    FOOTWORK_NOINLINE bool step_block(std::size_t first, std::size_t count) noexcept {
        first_ = first;
        work_.count = count;
        work_.seeking = 0;
        Columns& columns = store_.load_block(call_, shared_, first, work_);
        sort_block<Twin>(shared_, columns, work_);
        if (!Store::packs_pay(size_of(work_.by_step), count)) {
            return false;
        }
        if (call_.inputs != nullptr) {
            read_wishes<Twin>(shared_, work_);
            if (work_.has_targets) {
                read_ways<Twin>(shared_, columns, work_);
            }
        }
        start_dashes(columns);
        plan_motion(columns);
        queue_dashers(columns);
        report_events(columns);

        // The last kernels write every lane, so `step` goes first and its results wait.
        State* stepped = scratch_.stepped;
        for_each_lane(work_.by_step, [&](std::size_t i) { store_.step_one(call_, first + i, stepped[i]); });
        if (work_.affected != 0) {
            apply_effects<Twin>(shared_, columns, work_);
        }
        if (work_.flying != 0) {
            finish_flights<Twin>(shared_, columns, work_);
        }
        finish_motion<Twin>(shared_, columns, work_);
        finish_timers<Twin>(shared_, columns, work_);
        store_.store_block(shared_, first, work_);
        for_each_lane(work_.by_step, [&](std::size_t i) { store_.set_state(first + i, stepped[i]); });
        return true;
    }

    /// Steps those who are waiting in the queue of dashers.
    void drain_queue() noexcept {
        if (scratch_.queue.count > 0) {
            step_dashers(shared_, store_, scratch_.queue, call_.events);
        }
    }

private:
    void start_dashes(Columns& columns) noexcept {
        work_.starting_dash = 0;
        for_each_lane(work_.ready_to_dash & ~work_.by_step, [&](std::size_t i) {
            const LaneSet lane = LaneSet{1} << i;
            // A target's input has no yaw, aim or button, and the wish is already read.
            const Input input = call_.inputs != nullptr ? call_.inputs[first_ + i] : Input{};
            const bool started = start_dash_in_lane(shared_, store_, first_ + i, input, columns, work_, i);
            (started ? work_.starting_dash : work_.by_step) |= lane;
        });
        work_.dashing |= work_.starting_dash;
    }

    void plan_motion(const Columns& columns) noexcept {
        turn_facings<Twin>(shared_, columns, work_);
        work_.arriving = 0;
        if (work_.seeking != 0) {
            line_up_seekers<Twin>(shared_, columns, work_);
            cruise_seekers<Twin>(work_);
            brake_seekers<Twin>(shared_, columns, work_);
        }
        if (work_.flying != 0) {
            fall_all<Twin>(shared_, store_, first_, columns, work_);
        }
        const Config& config = shared_.config;
        if (work_.has_targets || work_.flying != 0 || work_.has_own_paces ||
            config.walk.law != Law::accelerate || !shared_.plane.aligned || config.axes.side_on) {
            walk_all<Twin>(shared_, columns, work_);
        } else if (config.walk.friction == Friction::per_axis) {
            walk_all_alike<Twin, Friction::per_axis>(shared_, columns, work_);
        } else {
            walk_all_alike<Twin, Friction::radial>(shared_, columns, work_);
        }
    }

    void queue_dashers(Columns& columns) noexcept {
        if (work_.dashing == 0) {
            return;
        }
        if (scratch_.queue.count + size_of(work_.dashing) > block_size) {
            drain_queue();
        }
        enqueue(scratch_.queue, store_, shared_.time, columns, work_, first_);
    }

    /// `step` overwrites the events of those that it serves.
    void report_events(const Columns& columns) const noexcept {
        if (call_.events == nullptr) {
            return;
        }
        Events* events = call_.events + first_;
        clear_events(events, work_.count);
        for (std::size_t i = 0; work_.has_pending_events && i < work_.count; ++i) {
            if (const auto memory = __builtin_bit_cast(StepMemory, columns.memory[i]); memory.pending != 0) {
                events[i] = character::from_pending(memory.pending);
            }
        }
        for_each_lane(work_.starting_dash, [=](std::size_t i) { events[i].dash_started = true; });
        for_each_lane(work_.arriving, [=](std::size_t i) { events[i].arrived = true; });
    }

    const Call& call_;
    const Shared& shared_;
    Store& store_;
    Scratch& scratch_;
    Work& work_;
    std::size_t first_ = 0;
};

/// How many of `count` characters packs can take: as many as fill whole ones, or none.
inline std::size_t count_for_packs(const Call& call, std::size_t count) noexcept {
    // Without `target.enabled`, `move_to` gives a stick, which `aim_at_targets` does not read.
    const bool readable = call.inputs != nullptr || call.config.target.enabled;
    return count >= pack_size && readable && suits_packs(call.config) ? count - count % pack_size : 0;
}

/// Where the `size` characters from `first` on end, among `count`.
inline std::size_t end_of_run(std::size_t first, std::size_t size, std::size_t count) noexcept {
    return count - first < size ? count : first + size;
}

/// Steps the characters from `first`, which starts a block, up to `count`, which ends a pack.
template <class Store>
FOOTWORK_NOINLINE void step_packs(const Call& call, Store& store, std::size_t first,
                                  std::size_t count) noexcept {
    const Shared shared = make_shared<Twin>(call);
    Scratch scratch;
    Packs<Store> packs{call, shared, store, scratch};
    // The caller has had a look at the first block. After that, only one that follows a failure gets one.
    bool paid = true;
    for (; first < count; first += block_size) {
        const std::size_t end = end_of_run(first, block_size, count);
        scratch.work.ahead = count - end >= block_size ? store.look_ahead(call, shared, end) : Lookahead{};
        paid = (paid || store.packs_may_pay(call, first, end)) && packs.step_block(first, end - first);
        if (!paid) {
            store.step_each(call, first, end);
        }
    }
    packs.drain_queue();
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork

#endif
