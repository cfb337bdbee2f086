// The Store of a Crowd. Its characters are already in columns, so the kernels work on them in place.
#pragma once

#include <footwork/character/navigate.hpp>
#include <footwork/crowd/crowd.hpp>
#include <footwork/crowd/detail/call.hpp>
#include <footwork/crowd/detail/intents.hpp>
#include <footwork/crowd/detail/ways.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

template <class = void>
struct BlockStore {
    Crowd crowd;

    /// Runs `step` on a character, and leaves the result in `to`.
    FOOTWORK_NOINLINE void step_one(const Call& call, std::size_t index, State& to) const noexcept {
        const Lane lane = lane_at(crowd, index);
        to = read_state(lane);
        Input input{};
        if (call.inputs != nullptr) {
            input = call.inputs[index];
        } else if (const Target target = read_target(lane); target.present) {
            input = move_to(call.config, to, target.point);
        }
        if (const OwnPace own = read_pace(lane); own.present) {
            Config config = call.config;
            config.walk.speed = own.pace.speed;
            config.walk.acceleration = own.pace.acceleration;
            config.walk.deceleration = own.pace.deceleration;
            step_in_place(call, index, config, to, input);
        } else {
            step_in_place(call, index, call.config, to, input);
        }
    }

    void set_state(std::size_t index, const State& state) const noexcept {
        write_state(lane_at(crowd, index), state);
    }

    void step_each(const Call& call, std::size_t first, std::size_t end) const noexcept {
        State state{};
        for (std::size_t index = first; index < end; ++index) {
            step_one(call, index, state);
            set_state(index, state);
        }
    }

#if defined(FOOTWORK_PACKS)
    /// Gathering a State out of the columns costs more than any lane that a pack wastes.
    static constexpr bool packs_pay(std::size_t /*by_step*/, std::size_t /*count*/) noexcept {
        return true;
    }

    static bool packs_may_pay(const Call& /*call*/, std::size_t /*first*/, std::size_t /*end*/) noexcept {
        return true;
    }

    /// Gives the block's columns, and fills in `work.input`.
    Columns& load_block(const Call& call, const Shared& shared, std::size_t first,
                        Work& work) const noexcept {
        CrowdBlock& block = lane_at(crowd, first).block;
        if (call.inputs != nullptr) {
            copy_inputs<Twin>(call.config, call.inputs + first, work);
        } else {
            aim_at_targets<Twin>(shared, block, work);
        }
        return block.columns;
    }

    /// What a step will read of the block at `first`.
    Lookahead look_ahead(const Call& call, const Shared& shared, std::size_t first) const noexcept {
        const CrowdBlock& block = lane_at(crowd, first).block;
        const GroundPlane<Twin>& plane = shared.plane;
        Lookahead ahead{};
        ahead.during_wishes = {call.inputs + first};
        ahead.during_walk = {&block.columns};
        ahead.during_finish[0] = {block.position[plane.first]};
        ahead.during_finish[1] = {block.position[plane.second]};
        return ahead;
    }

    void store_block(const Shared& shared, std::size_t first, const Work& work) const noexcept {
        const GroundPlane<Twin>& plane = shared.plane;
        CrowdBlock& block = lane_at(crowd, first).block;
        const auto move_along = [&](std::size_t axis) {
            for (std::size_t i = 0, count = work.count; i < count; i += pack_size) {
                add_to(block.position[axis], work.displacement[axis], i);
            }
        };
        move_along(plane.first);
        move_along(plane.second);
        for_each_pack(work.flying, [&](std::size_t i) {
            add_to(block.position[plane.up], work.displacement[plane.up], i);
        });
    }

    Real altitude(const Axes& axes, std::size_t index) const noexcept {
        const Lane lane = lane_at(crowd, index);
        return difference(height_of(axes, read_position(lane)), lane.block.footing[lane.i].floor_height);
    }

    // The rest serves the queue of dashers.

    void prefetch_dash(std::size_t first, std::size_t i) const noexcept {
        __builtin_prefetch(&lane_at(crowd, first).block.dash[i]);
    }

    CrowdBlock::Dash& dash(std::size_t index) const noexcept {
        const Lane lane = lane_at(crowd, index);
        return lane.block.dash[lane.i];
    }

    void set_dash(std::size_t index, const CrowdBlock::Dash& rest) const noexcept {
        write_running_dash(dash(index), rest);
    }

    void move(std::size_t index, std::size_t axis, float velocity, float displacement) const noexcept {
        const Lane lane = lane_at(crowd, index);
        lane.block.columns.velocity[axis][lane.i] = velocity;
        double& position = lane.block.position[axis][lane.i];
        position = sum(position, widen(displacement));
    }

    void set_facing(std::size_t index, std::uint32_t bits) const noexcept {
        write_facing(lane_at(crowd, index), Angle::from_bits(bits));
    }
#endif
};

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
