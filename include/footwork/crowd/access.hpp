// Reading and writing one character of a Crowd. An index that is out of range reads as a `State{}` with no
// target. A write to one returns false and changes nothing. Threads may use different characters at once.
// Pass the Config that the crowd is stepped with: how a block holds a character is free to depend on it.
#pragma once

#include <footwork/character/actions.hpp>
#include <footwork/character/detail/loop/path.hpp>
#include <footwork/crowd/crowd.hpp>
#include <footwork/motion/target.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {

/// What a character of a Crowd heads for.
enum class TargetKind : std::uint8_t {
    none,
    stop,     ///< From `set_target`.
    waypoint, ///< From `set_waypoint`.
};

inline namespace FOOTWORK_ISA {
namespace detail::crowd {

inline bool has_flag(Crowd crowd, std::size_t index, std::uint32_t flag) noexcept {
    return contains(crowd, index) && has_flag(lane_at(crowd, index), flag);
}

/// A member of the State if the character is parked, and else what `read` finds in the columns.
template <class Field, class Read>
FOOTWORK_INLINE Field read_field(Crowd crowd, std::size_t index, Field State::*field, Read read) noexcept {
    if (!contains(crowd, index)) {
        return {};
    }
    const Lane lane = lane_at(crowd, index);
    return has_flag(lane, flag::parked) ? lane.block.states[lane.i].*field : read(lane.block, lane.i);
}

/// Calls `write(block, i)` for the character, if there is one.
template <class Write>
FOOTWORK_INLINE bool write_to(Crowd crowd, std::size_t index, Write write) noexcept {
    if (contains(crowd, index)) {
        write(crowd.blocks[index / block_size], index % block_size);
    }
    return contains(crowd, index);
}

/// The same for a write to the columns. For a parked character, it goes to the State instead.
template <class Field, class Write>
FOOTWORK_INLINE bool write_field(Crowd crowd, std::size_t index, Field State::*field, const Field& value,
                                 Write write) noexcept {
    return write_to(crowd, index, [&](CrowdBlock& block, std::size_t i) {
        has_flag({block, i}, flag::parked) ? static_cast<void>(block.states[i].*field = value)
                                           : write(block, i);
    });
}

inline bool write_target(Crowd crowd, std::size_t index, const Position& target,
                         std::uint32_t flags) noexcept {
    return write_to(crowd, index, [&](CrowdBlock& block, std::size_t i) {
        if (!is_in_reach(target)) {
            park({block, i});
        }
        // A game may give the same waypoint on every tick.
        if (!has_flag({block, i}, flag::has_waypoint) || read_vector<Position>(block.target, i) != target) {
            write_approach({block, i}, {});
        }
        write_vector(block.target, i, target);
        write_flags(block.columns, i, flag::of_target, flags);
    });
}

} // namespace detail::crowd

/// The whole State, byte for byte, for the queries, the actions and the codec. For drawing, the three
/// functions below are quicker.
[[nodiscard]] inline State state_of(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    if (!contains(crowd, index)) {
        return {};
    }
    const Lane lane = lane_at(crowd, index);
    State state = lane.block.states[lane.i];
    complete(lane, state);
    return state;
}

[[nodiscard]] inline Position position_of(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    return read_field(crowd, index, &State::position, [](const CrowdBlock& block, std::size_t i) {
        return read_vector<Position>(block.position, i);
    });
}

[[nodiscard]] inline Vec3 velocity_of(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    return read_field(crowd, index, &State::velocity, [](const CrowdBlock& block, std::size_t i) {
        return read_vector<Vec3>(block.columns.velocity, i);
    });
}

[[nodiscard]] inline Angle facing_of(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    return detail::crowd::read_field(
        crowd, index, &State::facing,
        [](const CrowdBlock& block, std::size_t i) { return Angle::from_bits(block.columns.facing[i]); });
}

/// Replaces the State. The character keeps its target and its pace.
inline bool set_state(const Config& /*config*/, Crowd crowd, std::size_t index, const State& state) noexcept {
    using namespace detail::crowd;
    return write_to(crowd, index, [&](CrowdBlock& block, std::size_t i) {
        block.states[i] = state;
        write_flags(block.columns, i, flag::of_state, flag::parked);
        pack({block, i});
    });
}

/// The same as assigning to `State::position`. To keep interpolation from blending the move, use `teleport`.
inline bool set_position(const Config& /*config*/, Crowd crowd, std::size_t index,
                         const Position& position) noexcept {
    using namespace detail::crowd;
    return write_field(crowd, index, &State::position, position, [&](CrowdBlock& block, std::size_t i) {
        write_vector(block.position, i, position);
        if (!is_ordinary(position)) {
            park({block, i});
        }
    });
}

inline bool set_velocity(const Config& /*config*/, Crowd crowd, std::size_t index, Vec3 velocity) noexcept {
    using namespace detail::crowd;
    return write_field(crowd, index, &State::velocity, velocity, [&](CrowdBlock& block, std::size_t i) {
        write_vector(block.columns.velocity, i, velocity);
    });
}

inline bool set_facing(const Config& /*config*/, Crowd crowd, std::size_t index, Angle facing) noexcept {
    return detail::crowd::write_field(
        crowd, index, &State::facing, facing,
        [&](CrowdBlock& block, std::size_t i) { block.columns.facing[i] = facing.bits(); });
}

/// As `set_ground_height` on its State: a walker is put on the ground, and one in the air will land on it.
inline bool set_ground_height(const Config& config, Crowd crowd, std::size_t index, double height) noexcept {
    using namespace detail::crowd;
    if (!detail::is_in_reach({height, 0, 0})) {
        return false;
    }
    if (!has_flag(crowd, index, flag::parked)) {
        return set_position(config, crowd, index,
                            detail::at_height(config.axes, position_of(config, crowd, index), height));
    }
    State& state = park(lane_at(crowd, index));
    state = set_ground_height(config, state, height);
    return detail::is_in_reach(state.position);
}

/// Where the character goes when `step_all` is given no inputs. It is read as `move_to` reads it: heights are
/// ignored, and a target that is not finite counts as the character's own position.
inline bool set_target(const Config& /*config*/, Crowd crowd, std::size_t index,
                       const Position& target) noexcept {
    using namespace detail::crowd;
    return write_target(crowd, index, target, flag::has_target);
}

/// A target that is passed at speed. The step that ends within `target.waypoint_radius` of it, or goes past
/// it, reports `arrived` and clears it. Set the next one then, or the character slows to a stop. Once it has
/// been pushed on the way, passing on either side counts, so that a throng gets through.
inline bool set_waypoint(const Config& /*config*/, Crowd crowd, std::size_t index,
                         const Position& waypoint) noexcept {
    using namespace detail::crowd;
    return write_target(crowd, index, waypoint, flag::of_target);
}

/// The character lets go, slows to a stop, and stays wherever it is pushed.
inline bool clear_target(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    return detail::crowd::write_target(crowd, index, {}, 0);
}

[[nodiscard]] inline TargetKind target_kind_of(const Config& /*config*/, Crowd crowd,
                                               std::size_t index) noexcept {
    using namespace detail::crowd;
    if (has_flag(crowd, index, flag::has_waypoint)) {
        return TargetKind::waypoint;
    }
    return has_flag(crowd, index, flag::has_target) ? TargetKind::stop : TargetKind::none;
}

/// The character's target or waypoint, or its own position if it has neither.
[[nodiscard]] inline Position target_of(const Config& config, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    return has_flag(crowd, index, flag::has_target)
               ? read_vector<Position>(lane_at(crowd, index).block.target, index % block_size)
               : position_of(config, crowd, index);
}

/// Those who share a waypoint keep each other off it, and would ring it for ever. So one that is pushed on
/// the way notes where the waypoint then lay, with x to the right and y forward, and has passed once it is
/// beyond it in that direction. It is zero until then, and without a waypoint.
[[nodiscard]] inline Vec2 approach_of(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    return has_flag(crowd, index, flag::has_waypoint) ? read_approach(lane_at(crowd, index)) : Vec2{};
}

/// To restore a saved character, call it after `set_waypoint`. A part that is not finite counts as 0.
inline bool set_approach(const Config& /*config*/, Crowd crowd, std::size_t index, Vec2 approach) noexcept {
    using namespace detail;
    return crowd::write_to(crowd, index, [&](CrowdBlock& block, std::size_t i) {
        crowd::write_approach({block, i}, {sanitise(approach.x).value, sanitise(approach.y).value});
    });
}

/// Moves a character by `displacement`, to keep it apart from its neighbours. Its velocity stays, so it does
/// not slide on afterwards. A displacement that is not finite is refused.
inline bool push_character(const Config& config, Crowd crowd, std::size_t index, Vec3 displacement) noexcept {
    using namespace detail::crowd;
    if (!detail::is_finite(displacement)) {
        return false;
    }
    const Position from = position_of(config, crowd, index);
    const Vec3 push = detail::sanitise(displacement);
    if (has_flag(crowd, index, flag::has_waypoint) && push != Vec3{} &&
        approach_of(config, crowd, index) == Vec2{}) {
        const auto way = detail::character::ground_offset(config.axes, from, target_of(config, crowd, index));
        set_approach(config, crowd, index, {way.right.value, way.forward.value});
    }
    return set_position(config, crowd, index, from + push);
}

/// Gives a character its own `walk.speed`, `walk.acceleration` and `walk.deceleration`, in place of the
/// config's. A rate of 0 means at once, and stands for 1e7. Negative numbers and NaN count as 0.
inline bool set_pace(const Config& /*config*/, Crowd crowd, std::size_t index, const Pace& pace) noexcept {
    using namespace detail::crowd;
    const auto rate = [](float asked) {
        const detail::Real checked = detail::non_negative(asked);
        return checked > 0.0F ? checked.value : 1e7F;
    };
    return write_to(crowd, index, [&](CrowdBlock& block, std::size_t i) {
        block.columns.own_speed[i] = detail::non_negative(pace.speed).value;
        block.columns.own_acceleration[i] = rate(pace.acceleration);
        block.columns.own_deceleration[i] = rate(pace.deceleration);
        write_flags(block.columns, i, flag::has_own_pace, flag::has_own_pace);
    });
}

/// The character goes by the config's three numbers again.
inline bool clear_pace(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    return write_to(crowd, index, [](CrowdBlock& block, std::size_t i) {
        write_flags(block.columns, i, flag::has_own_pace, 0);
    });
}

[[nodiscard]] inline bool has_own_pace(const Config& /*config*/, Crowd crowd, std::size_t index) noexcept {
    return detail::crowd::has_flag(crowd, index, detail::crowd::flag::has_own_pace);
}

/// The character's own pace, or else the config's three numbers.
[[nodiscard]] inline Pace pace_of(const Config& config, Crowd crowd, std::size_t index) noexcept {
    if (!has_own_pace(config, crowd, index)) {
        return {config.walk.speed, config.walk.acceleration, config.walk.deceleration};
    }
    const auto [block, i] = detail::crowd::lane_at(crowd, index);
    return {block.columns.own_speed[i], block.columns.own_acceleration[i], block.columns.own_deceleration[i]};
}

/// Removes a character and lowers `crowd.count`. The last character takes over the index, with its target and
/// pace, so do the same in your own arrays. Returns false, and changes nothing, if there is no such
/// character.
inline bool remove_character(const Config& config, Crowd& crowd, std::size_t index) noexcept {
    using namespace detail::crowd;
    if (!contains(crowd, index)) {
        return false;
    }
    const std::size_t last = crowd.count - 1;
    const Lane from = lane_at(crowd, last);
    const std::uint32_t flags = from.block.columns.flags[from.i];
    write_target(crowd, index, read_vector<Position>(from.block.target, from.i), flags & flag::of_target);
    set_approach(config, crowd, index, approach_of(config, crowd, last));
    has_flag(from, flag::has_own_pace) ? set_pace(config, crowd, index, pace_of(config, crowd, last))
                                       : clear_pace(config, crowd, index);
    set_state(config, crowd, index, state_of(config, crowd, last));

    clear_target(config, crowd, last);
    clear_pace(config, crowd, last);
    set_state(config, crowd, last, {});
    crowd.count = last;
    return true;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
