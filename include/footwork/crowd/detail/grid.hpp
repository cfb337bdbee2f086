// The grid behind separation: a copy of the units, sorted by the cell that each is in. Cells are hashed, so
// the world may have any size. Units are grouped by radius, each group with cells of its own width, so that
// one giant does not make the cells of all the others too wide.
#pragma once

#include <footwork/core/detail/local_frame.hpp>
#include <footwork/core/detail/timer.hpp>
#include <footwork/core/vec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::crowd {

struct Unit {
    double forward, right, height;
    float radius, weight;
    std::uint32_t index;
    /// Of its cell. Other rows may share its bucket.
    std::uint32_t row;
};

/// What the passes keep of a unit.
struct Jostle {
    /// How far it has been pushed. Each pass reads one and writes the other.
    Vec2 shifts[2];
    /// How many neighbours it has. If the list cannot hold them, each pass searches again.
    std::uint32_t count;
    std::uint32_t neighbours[9];
};

/// Two are neighbours within this many times the sum of their radii, since a push may bring them together.
inline constexpr float neighbourhood = 1.25F;

/// The units whose radii are within a factor of two.
struct SizeGroup {
    std::uint32_t count;
    float largest_radius;
    double cells_per_unit;
    /// Its part of `Grid::starts`. The number of buckets is a power of two.
    std::uint32_t first_bucket, buckets;
};

/// Radii run from 2^-30 to under 2^30.
inline constexpr std::uint32_t size_groups = 60;
inline constexpr std::uint32_t nowhere = 0xFFFFFFFFU;

/// It stands at the start of the scratch memory, and its arrays follow it.
struct Grid {
    Axes axes;
    /// From the largest down. Those from `groups_used` on are empty.
    SizeGroup groups[size_groups];
    std::uint32_t groups_used;
    /// Those who take part.
    std::uint32_t count;
    Unit* units;
    Jostle* jostles;
    /// Where each index is among `units`, or `nowhere`.
    std::uint32_t* places;
    /// Where each bucket starts among `units`. The next one's start is its end.
    std::uint32_t* starts;
};

/// A group has under four buckets for each unit, or one if it is empty.
inline constexpr std::size_t grid_bytes_each = sizeof(Unit) + sizeof(Jostle) + 5 * sizeof(std::uint32_t);
inline constexpr std::size_t grid_bytes =
    alignof(Grid) + sizeof(Grid) + (size_groups + 1) * sizeof(std::uint32_t);
inline constexpr std::size_t most_units = std::size_t{1} << 25U;

/// Scatters the bits of a number.
constexpr std::uint32_t scrambled(std::uint32_t bits) noexcept {
    bits *= 0x9E3779B1U;
    return (bits ^ bits >> 15U) * 0x2C1B3C6DU;
}

/// The cell that a coordinate is in. Cells end 2^40 away from the origin, and the last has all beyond.
inline std::int64_t cell_of(const SizeGroup& group, double coordinate) noexcept {
    const double cells = product(coordinate, group.cells_per_unit);
    const double held = size_bits(cells) < size_bits(0x1p40) ? cells : (cells < 0 ? -0x1p40 : 0x1p40);
    return static_cast<std::int64_t>(sum(held, 0x1p40));
}

/// The cells of a row have consecutive buckets, so a search reads a few runs of units.
inline std::uint32_t bucket_of(const SizeGroup& group, std::int64_t row, std::int64_t column) noexcept {
    return ((scrambled(static_cast<std::uint32_t>(row)) >> 4U) + static_cast<std::uint32_t>(column)) &
           (group.buckets - 1);
}

inline Real checked_radius(float radius) noexcept {
    return lesser(non_negative(radius), 1e9F);
}

/// Each halving of a float takes one from its exponent.
inline std::uint32_t group_of(Real radius, Real largest) noexcept {
    return (bits_of(largest) - bits_of(radius)) >> 23U;
}

/// `position_of(i)` and `footprints[i]` describe unit `i`. The scratch memory has room.
template <class PositionOf, class Footprint>
inline const Grid* build_grid(const Axes& axes, const PositionOf& position_of, const Footprint* footprints,
                              std::size_t count, void* scratch) noexcept {
    const std::size_t padding = (0 - reinterpret_cast<std::uintptr_t>(scratch)) % alignof(Grid);
    Grid& grid = *static_cast<Grid*>(static_cast<void*>(static_cast<char*>(scratch) + padding));
    auto* const units = static_cast<Unit*>(static_cast<void*>(&grid + 1));
    auto* const jostles = static_cast<Jostle*>(static_cast<void*>(units + count));
    auto* const places = static_cast<std::uint32_t*>(static_cast<void*>(jostles + count));
    grid = {axes, {}, 0, 0, units, jostles, places, places + count};

    Real largest{};
    for (std::size_t i = 0; i < count; ++i) {
        largest = greater(largest, checked_radius(footprints[i].radius));
    }
    // Until they are sorted, the units borrow the room of the jostles.
    auto* const unsorted = static_cast<Unit*>(static_cast<void*>(jostles));
    for (std::uint32_t i = 0; i < count; ++i) {
        const Real radius = checked_radius(footprints[i].radius);
        const Position position = position_of(i);
        const auto along = [&position](Vec3 axis) { return height_of({{}, {}, axis}, position); };
        places[i] = nowhere;
        if (radius > 0.0F && is_in_reach(position)) {
            const double forward = axes.side_on ? 0 : along(axes.forward);
            const float weight = non_negative(footprints[i].weight).value;
            unsorted[grid.count++] = {forward, along(axes.right), along(axes.up), radius.value, weight, i, 0};
            SizeGroup& group = grid.groups[group_of(radius, largest)];
            grid.groups_used = later(grid.groups_used, group_of(radius, largest) + 1);
            ++group.count;
            group.largest_radius = greater(group.largest_radius, radius).value;
        }
    }
    std::uint32_t buckets = 0;
    for (std::uint32_t i = 0; i < grid.groups_used; ++i) {
        SizeGroup& group = grid.groups[i];
        group.cells_per_unit = widen(safe_divide<Real>(0.5F / neighbourhood, group.largest_radius));
        group.first_bucket = buckets;
        for (group.buckets = 1; group.buckets < 2 * group.count;) {
            group.buckets *= 2;
        }
        buckets += group.buckets;
    }

    // A counting sort. `starts` has each bucket's size, then its end, and at last its start. `places` has
    // each unit's bucket, and then its place.
    for (std::uint32_t bucket = 0; bucket <= buckets; ++bucket) {
        grid.starts[bucket] = 0;
    }
    for (Unit* unit = unsorted; unit != unsorted + grid.count; ++unit) {
        const SizeGroup& group = grid.groups[group_of(unit->radius, largest)];
        const std::int64_t row = cell_of(group, unit->forward);
        unit->row = static_cast<std::uint32_t>(row);
        places[unit->index] = group.first_bucket + bucket_of(group, row, cell_of(group, unit->right));
        ++grid.starts[places[unit->index]];
    }
    for (std::uint32_t bucket = 0, end = 0; bucket <= buckets; ++bucket) {
        grid.starts[bucket] = end += grid.starts[bucket];
    }
    for (const Unit* unit = unsorted; unit != unsorted + grid.count; ++unit) {
        std::uint32_t& place = places[unit->index];
        place = --grid.starts[place];
        units[place] = *unit;
    }
    for (std::uint32_t place = 0; place < grid.count; ++place) {
        jostles[place] = {};
    }
    return &grid;
}

} // namespace detail::crowd
} // namespace FOOTWORK_ISA
} // namespace footwork
