// A small analytic world of half-spaces and boxes, with z up, that is its own sweep. It computes in the
// library's strict arithmetic, so a run through it gives the same bits everywhere.
//
//     worlds::World world = worlds::level_floor();
//     world.add_box({2, -5, 0}, {3, 5, 2});
//     state = footwork::step(config, state, input, dt, world).state;
#pragma once

#include <footwork/collision/hit.hpp>
#include <footwork/core/angle.hpp>
#include <footwork/core/vec.hpp>

#include <vector>

namespace worlds {

using footwork::Hit;
using footwork::Position;
using footwork::Vec3;
using footwork::detail::Real;

/// A box with its corners rounded off by `radius`. A character's position is its lowest point.
struct Shape {
    Vec3 half_core;
    float radius;
};

inline constexpr Shape capsule{{0, 0, 0.5F}, 0.4F};
inline constexpr Shape crate{{0.4F, 0.4F, 0.9F}, 0};

/// A half-space through `centre` if it has a normal, and a box around `centre` if not.
struct Solid {
    Position centre{};
    Vec3 normal{};
    Vec3 half_size{};
    Vec3 velocity{};
};

/// How far a shape is from a solid (negative inside it), and the direction in which that grows.
struct Separation {
    Real distance;
    Vec3 normal;
};

inline Vec3 absolute(Vec3 v) {
    return {magnitude(Real{v.x}).value, magnitude(Real{v.y}).value, magnitude(Real{v.z}).value};
}

inline Separation separation(const Solid& solid, const Shape& shape, Vec3 centre) {
    if (solid.normal != Vec3{}) {
        const Real extent = Real{dot(absolute(solid.normal), shape.half_core)} + shape.radius;
        return {Real{dot(solid.normal, centre)} - extent, solid.normal};
    }
    const Vec3 beyond = absolute(centre) - (solid.half_size + shape.half_core);
    const Real most = greater(greater(Real{beyond.x}, beyond.y), beyond.z);
    const bool outside = most > 1e-9F;
    // Outside, the way out leads from the nearest point. Inside, it leads through the nearest face.
    const auto part = [&](Real past, Real side) {
        const Real size = outside ? greater(past, 0.0F) : Real{past >= most ? 1.0F : 0.0F};
        return (side < 0.0F ? -size : size).value;
    };
    const Vec3 out{part(beyond.x, centre.x), part(beyond.y, centre.y), part(beyond.z, centre.z)};
    const Real size = length(out);
    return {(outside ? size : most) - shape.radius, out * (Real{1.0F} / size).value};
}

/// The unit normal of a surface that climbs toward +x at this angle.
inline Vec3 slope_normal(double degrees) {
    const auto direction =
        footwork::detail::direction_of<Real>(footwork::Angle::from_degrees(degrees).bits());
    return {-direction.right.value, 0, direction.forward.value};
}

struct World {
    Shape shape = capsule;
    std::vector<Solid> solids{};

    /// Everything behind the plane is solid. The normal must have length 1.
    void add_plane(Position point, Vec3 normal) {
        solids.push_back({point, normal});
    }

    void add_box(Vec3 low, Vec3 high, Vec3 velocity = {}) {
        solids.push_back({Position{} + (low + high) * 0.5F, {}, (high - low) * 0.5F, velocity});
    }

    /// Stairs that climb toward +x from (x, 0), to a landing ten units long.
    void add_stairs(float x, int count, float riser, float tread) {
        const float end = (Real{tread} * static_cast<float>(count) + x + 10.0F).value;
        for (int i = 0; i < count; ++i) {
            add_box({(Real{tread} * static_cast<float>(i) + x).value, -50, 0},
                    {end, 50, (Real{riser} * static_cast<float>(i + 1)).value});
        }
    }

    /// Moves every solid by its velocity. Call it before the step.
    void move(float seconds) {
        for (Solid& solid : solids) {
            solid.centre = solid.centre + solid.velocity * seconds;
        }
    }

    [[nodiscard]] Vec3 centre_of_shape(const Solid& solid, const Position& feet) const {
        return (feet + Vec3{0, 0, shape.half_core.z} + Vec3{0, 0, shape.radius}) - solid.centre;
    }

    /// The distance to the nearest solid, negative inside one.
    [[nodiscard]] float clearance(const Position& feet) const {
        Real nearest = 1e9F;
        for (const Solid& solid : solids) {
            nearest = lesser(nearest, separation(solid, shape, centre_of_shape(solid, feet)).distance);
        }
        return nearest.value;
    }

    /// Newton's method on the distance, which never overshoots because the solids are convex.
    [[nodiscard]] Hit sweep_one(const Solid& solid, const Position& from, Vec3 delta) const {
        const Vec3 start = centre_of_shape(solid, from);
        Real fraction = 0.0F;
        for (int i = 0;; ++i) {
            const Separation apart = separation(solid, shape, start + delta * fraction.value);
            if (i == 0 && apart.distance < 0.0F) {
                return {0, apart.normal, -apart.distance.value, solid.velocity};
            }
            const Real closing = -dot(apart.normal, delta);
            if (closing <= 0.0F || apart.distance >= closing * (1.0F - fraction)) {
                return {};
            }
            fraction = fraction + apart.distance / closing;
            if (apart.distance < 1e-5F || i == 16) {
                return {fraction.value, apart.normal, 0, solid.velocity};
            }
        }
    }

    /// The deepest overlap if there is any, or else the first hit.
    Hit operator()(Position from, Vec3 delta) const {
        Hit first{};
        for (const Solid& solid : solids) {
            const Hit hit = sweep_one(solid, from, delta);
            if (hit.depth > first.depth || hit.fraction < first.fraction) {
                first = hit;
            }
        }
        return first;
    }
};

inline World level_floor(Shape shape = capsule) {
    World world{shape};
    world.add_plane({}, {0, 0, 1});
    return world;
}

/// A walled yard, 24 units square around the origin, with one of everything for a random walk to meet.
inline World yard(Shape shape = capsule) {
    World world = level_floor(shape);
    world.add_plane({12, 0, 0}, {-1, 0, 0});
    world.add_plane({-12, 0, 0}, {1, 0, 0});
    world.add_plane({0, 12, 0}, {0, -1, 0});
    world.add_plane({0, -12, 0}, {0, 1, 0});
    world.add_plane({-12, -8, 0}, {0.28F, 0.96F, 0}); // cuts a corner off
    world.add_plane({-8, 0, 0}, slope_normal(-30));   // walkable
    world.add_plane({0, 9, 0}, {0, -0.8F, 0.6F});     // too steep
    world.add_plane({0, -12, 1}, {0, 0.6F, -0.8F});   // an overhang
    world.add_stairs(5, 5, 0.2F, 0.3F);
    world.add_box({-4, 2, 0}, {-3.98F, 6, 3});    // a thin wall
    world.add_box({-3, -6, 2.1F}, {1, -3, 2.5F}); // a low ceiling
    world.add_box({1, 2, 0}, {3, 4, 0.6F});       // too high to step onto
    return world;
}

} // namespace worlds
