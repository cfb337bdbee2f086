// One pass of separation for one unit. It reads what the pass before left, so units may go in any order.
#pragma once

#include <footwork/crowd/detail/grid.hpp>
#include <footwork/detail/trig.hpp>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

/// From `other` to `unit`, before either was pushed.
inline GroundVec<Real> offset_between(const Unit& unit, const Unit& other) noexcept {
    return {difference(unit.forward, other.forward), difference(unit.right, other.right)};
}

inline bool are_neighbours(const Unit& unit, const Unit& other) noexcept {
    const GroundVec<Real> offset = offset_between(unit, other);
    const Real radii = Real{unit.radius} + other.radius;
    // Every search comes upon the unit itself. A reach of zero spares the processor a branch that it cannot
    // foresee.
    const Real reach = only_if(&other != &unit, radii * neighbourhood);
    return dot(offset, offset) < reach * reach &&
           magnitude(difference(unit.height, other.height)) <= radii * 2.0F;
}

/// Calls `visit` with the place of each neighbour that `unit` has in the group. A cell holds about eight that
/// do not overlap. Where there are far more, it takes a sample, so that a pile costs no more than a throng.
template <class Visit>
inline void search(const Grid& grid, const SizeGroup& group, const Unit& unit, const Visit& visit) noexcept {
    const auto search_run = [&](std::uint32_t bucket, std::uint32_t buckets, std::uint32_t most,
                                const auto& is_wanted) {
        std::uint32_t place = grid.starts[group.first_bucket + bucket];
        std::uint32_t end = grid.starts[group.first_bucket + bucket + buckets];
        if (end - place > most) {
            place += scrambled(unit.index) % (end - place - most + 1);
            end = place + most;
        }
        for (; place < end; ++place) {
            if (are_neighbours(unit, grid.units[place]) && is_wanted(grid.units[place])) {
                visit(place);
            }
        }
    };
    constexpr std::uint32_t most_in_cell = 16;
    const double reach = widen((Real{unit.radius} + group.largest_radius) * neighbourhood);
    const std::int64_t first_row = cell_of(group, sum(unit.forward, -reach));
    const std::int64_t rows = cell_of(group, sum(unit.forward, reach)) - first_row + 1;
    const std::int64_t column = cell_of(group, sum(unit.right, -reach));
    const std::int64_t columns = cell_of(group, sum(unit.right, reach)) - column + 1;
    // A giant spans so many of a small group's cells that reading the whole group is quicker.
    constexpr std::int64_t widest = 1024;
    if (rows > widest || columns > widest || rows * columns >= group.buckets) {
        return search_run(0, group.buckets, most_in_cell * widest * 4,
                          [](const Unit& /*other*/) { return true; });
    }
    for (std::int64_t row = first_row; row < first_row + rows; ++row) {
        const auto is_in_row = [row](const Unit& other) {
            return other.row == static_cast<std::uint32_t>(row);
        };
        // A row's buckets may wrap round.
        const std::uint32_t bucket = bucket_of(group, row, column);
        const auto cells = static_cast<std::uint32_t>(columns);
        const std::uint32_t before_end = sooner(cells, group.buckets - bucket);
        search_run(bucket, before_end, most_in_cell * cells, is_in_row);
        if (before_end < cells) {
            search_run(0, cells - before_end, most_in_cell * cells, is_in_row);
        }
    }
}

template <class Visit>
inline void search(const Grid& grid, const Unit& unit, const Visit& visit) noexcept {
    for (std::uint32_t i = 0; i < grid.groups_used; ++i) {
        if (grid.groups[i].count > 0) {
            search(grid, grid.groups[i], unit, visit);
        }
    }
}

/// The way that `unit` leaves `other`, when the two are on one spot. They go opposite ways, on a line that is
/// drawn from their indices.
inline GroundVec<Real> way_off_spot(const Axes& axes, const Unit& unit, const Unit& other) noexcept {
    const std::uint32_t drawn =
        scrambled(scrambled(sooner(unit.index, other.index)) + later(unit.index, other.index));
    return direction_of<Real>((axes.side_on ? quarter_turn : drawn) +
                              only_if(unit.index < other.index, half_turn));
}

FOOTWORK_FLATTEN inline void jostle(const Grid& grid, std::uint32_t place, unsigned pass) noexcept {
    const Unit& unit = grid.units[place];
    Jostle& own = grid.jostles[place];
    constexpr auto listed = static_cast<std::uint32_t>(sizeof own.neighbours / sizeof place);
    if (pass == 0) {
        own.count = 0;
        search(grid, unit, [&own](std::uint32_t other) { own.neighbours[own.count++ % listed] = other; });
    }
    if (own.count == 0) {
        return;
    }
    const auto shift_of = [&grid, pass](std::uint32_t whose) {
        const Vec2 shift = grid.jostles[whose].shifts[pass % 2];
        return GroundVec<Real>{shift.y, shift.x};
    };
    GroundVec<Real> push{};
    Real total{};
    Real hardest{};
    const auto give_way = [&](std::uint32_t to) {
        const Unit& other = grid.units[to];
        const GroundVec<Real> offset =
            sanitise(offset_between(unit, other) + (shift_of(place) - shift_of(to)));
        const Real radii = Real{unit.radius} + other.radius;
        if (dot(offset, offset) >= radii * radii) {
            return;
        }
        const Real distance = magnitude(offset);
        const Real weights = Real{unit.weight} + other.weight;
        const Real share = weights > 0.0F ? sanitise(other.weight / weights) : 0.5F;
        const Real depth = sanitise((radii - distance) * share);
        push = push +
               (distance > 0.0F ? offset * (depth / distance) : way_off_spot(grid.axes, unit, other) * depth);
        total = total + depth;
        hardest = greater(hardest, depth);
    };
    if (own.count > listed) {
        search(grid, unit, give_way);
    } else {
        for (std::uint32_t i = 0; i < own.count; ++i) {
            give_way(own.neighbours[i]);
        }
    }
    // Everyone moves at once, so the full sum of many pushes would overshoot, and a throng would shiver. Of n
    // equal ones, this takes 3 / (n + 2).
    push = push * safe_divide(hardest * 3.0F, total + hardest * 2.0F);
    // Two who meet head on each step a little to their right, and so get past.
    const GroundVec<Real> shift =
        sanitise(confine(grid.axes, shift_of(place) + push - right_of(push) * Real{0.125F}));
    own.shifts[(pass + 1) % 2] = {shift.right.value, shift.forward.value};
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
