// Body: the character's shape in the host's world. It is the only caller of the sweep, and keeps the skin.
#pragma once

#include <footwork/collision/detail/touches.hpp>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail::collision {

/// The host's callable without its type, so that the code below is compiled once for all sweeps.
/// Nothing that calls it is noexcept: the host's sweep may throw.
struct SweepRef {
    Hit (*call)(void* context, const Position& from, Vec3 delta) = nullptr;
    void* context = nullptr;
};

template <class Callable>
inline Hit call_sweep(void* context, const Position& from, Vec3 delta) {
    return (*static_cast<Callable*>(context))(from, delta);
}

template <class Callable>
inline SweepRef refer_to(Callable& callable) noexcept {
    return {call_sweep<Callable>, &callable};
}

/// What holds a body that is caught.
struct Pinch {
    /// Empty unless all of them are known.
    Planes faces{};
    Real depth{};
    /// To where the body is least deep in them.
    LocalVec3 slack{};
    /// Whether its carrier has taken it into one that stands still.
    bool carried_in = false;
    /// Whether its carrier must go on without it.
    bool stops_ride = false;
};

/// How long a walker has been on ground that is too steep.
enum class Doubt : std::uint8_t { none, brief, too_long };

inline Real skin_of(const CollisionConfig& config) noexcept {
    return greater(non_negative(config.skin), 1e-6F);
}

/// Places are offsets from `origin`, so floats are precise however far out the character is.
struct Body {
    const Axes& axes;
    SweepRef sweep;
    Real skin;
    SlopeLimit slope;
    Real step_height;
    Real foot_radius;
    Real snap_distance;
    int sweeps_left = max_sweeps_per_step;
    Position origin{};
    LocalVec3 offset{};
    /// The velocity of what the character rides. Its own moves are measured against that.
    LocalVec3 carrier{};
    /// The length of the step, for which the host has already moved its world.
    Real seconds{};
    /// What the last move found: the gradient of the ground, and the normal of a wall, or zero.
    GroundVec<Real> known_slope{};
    GroundVec<Real> known_wall{};
    Doubt doubt = Doubt::none;
    /// Whether the world has ground, and so kerbs that the body can be shoved onto.
    bool climbs = false;
    /// Whether it ended the last step caught between surfaces.
    bool was_caught = false;
    Pinch pinch{};
    /// What it has met in this move.
    Touches touches{};

    Body(const CollisionConfig& config, const Axes& its_axes, SweepRef its_sweep) noexcept
        : axes(its_axes), sweep(its_sweep), skin(skin_of(config)), slope(slope_limit(config)),
          step_height(non_negative(config.step_height)), foot_radius(non_negative(config.foot_radius)),
          snap_distance(non_negative(config.snap_distance)) {}
};

inline void place(Body& body, const Position& position) noexcept {
    body.origin = position;
    body.offset = {};
}

/// Forgets what the body has touched.
inline void clear_touches(Body& body) noexcept {
    body.touches.obstacles.count = 0;
    body.touches.gradient = {};
    body.touches.grounded = false;
    body.touches.on_step = body.touches.on_steep = false;
}

/// A length that is no more than about half the shape's width, so that a move this short passes nothing
/// unseen.
inline Real half_width(const Body& body) noexcept {
    return greater(greater(body.foot_radius, body.step_height), body.skin * 32.0F);
}

/// Otherwise the foot is flat, as a box's is, though an engine may round its edges a little.
inline bool has_round_foot(const Body& body) noexcept {
    return body.foot_radius * 4.0F > body.step_height;
}

inline Position position_at(const Body& body, LocalVec3 offset) noexcept {
    return body.origin + to_world(body.axes, offset);
}

inline bool is_walkable(const Body& body, LocalVec3 normal) noexcept {
    return normal.up >= body.slope.cosine;
}

inline bool is_almost_walkable(const Body& body, LocalVec3 normal) noexcept {
    return normal.up > body.slope.cosine * almost_walkable;
}

/// The outcome of one sweep.
struct Cast {
    /// Whether a surface comes within a skin before the end of the way.
    bool blocked = false;
    /// Whether the shape touched or overlapped the surface from the start.
    bool inside = false;
    /// How much of the way is free.
    LocalVec3 travel{};
    /// How far from the surface that leaves the shape: a skin, unless it started closer.
    Real gap{};
    LocalVec3 normal{};
    Surface surface{};
    /// Without a normal from the host, the surface counts as met head on.
    bool has_normal = false;
    /// How far the shape could go before it touches.
    Real distance{};
};

/// A sweep goes this many skins further than the move, or a slow push would creep into the skin unseen.
inline constexpr float look_ahead = 16;
/// Ground and ceilings are met squarely enough to need less, and a shorter sweep costs the host less.
inline constexpr float look_below = 1.5F;
/// A push out of an overlap leaves this part of the skin, so that a tight place still has room.
inline constexpr float least_gap = 0.25F;
/// A gap under this part of the skin is made up again. The rest is left alone, or rounding would cause
/// jitter.
inline constexpr float least_wall_gap = 0.76F;
inline constexpr float least_ground_gap = 0.875F;
/// Ways shorter than this part of the skin are rounding, when a surface is that close.
inline constexpr float least_travel = 1.0F / 64;

/// The sweep that is made for a move.
struct Ray {
    /// The length of the move. It is under `tiny` if no sweep is needed.
    Real way{};
    LocalVec3 direction{};
    Real reach{};
};

inline Ray vertical_ray(Real height, Real skin) noexcept {
    return {magnitude(height), straight_up(height < 0.0F ? -1.0F : 1.0F),
            magnitude(height) + skin * look_below};
}

inline Ray ray_along(LocalVec3 delta, Real skin) noexcept {
    if (dot(ground_part(delta), ground_part(delta)) <= 0.0F) {
        return vertical_ray(delta.up, skin);
    }
    const Real way = magnitude(delta);
    return {way, delta * (1.0F / way), way + skin * look_ahead};
}

/// The normal of what is met head on. Like a host's normal, it has no part whose square would be denormal.
inline LocalVec3 against(LocalVec3 direction) noexcept {
    return sanitise(direction) * -1.0F;
}

/// A fraction that is not finite counts as 0: standing still is safer than passing through.
inline Real free_fraction(const Hit& hit) noexcept {
    return non_negative(hit.depth) > 0.0F ? Real{} : greater(finite_or_zero(Real{hit.fraction}), 0.0F);
}

/// A hit that opposes the way by less than this sine is at a seam, or has a wrong normal.
inline constexpr float least_approach = 1e-3F;

/// Such a hit says only that something is there. The way is free almost up to it, and the shape is too close.
inline Cast stop_at_seam(const Body& body, const Ray& ray, Cast found) noexcept {
    const Real free_way = greater(found.distance - body.skin * 2.0F, 0.0F);
    const LocalVec3 beside = sanitise(found.normal - ray.direction * dot(found.normal, ray.direction));
    found.normal = magnitude(beside) > 0.1F ? beside * (1.0F / magnitude(beside)) : against(ray.direction);
    found.blocked = free_way < ray.way;
    found.travel = ray.direction * lesser(free_way, ray.way);
    found.gap = {};
    return found;
}

/// Sweeps along `delta` without moving the body. Once the sweeps are used up, every way is blocked.
inline Cast cast(Body& body, LocalVec3 from, LocalVec3 delta) {
    delta = sanitise(delta);
    const Ray ray = ray_along(delta, body.skin);
    const auto [way, direction, reach] = ray;
    if (way < tiny) {
        return {};
    }
    if (body.sweeps_left <= 0) {
        return {true, false, {}, body.skin, against(direction), {body.carrier}};
    }
    --body.sweeps_left;
    const Hit hit =
        body.sweep.call(body.sweep.context, position_at(body, from), to_world(body.axes, direction * reach));

    const Real fraction = free_fraction(hit);
    if (fraction >= 1.0F) {
        return {false, false, delta};
    }
    LocalVec3 normal = normal_of(body.axes, hit);
    const bool has_normal = dot(normal, normal) > 0.0F;
    if (!has_normal) {
        normal = against(direction);
    }

    // Stop a skin short, measured along the normal, but never back up.
    const Real approach = greater(-dot(direction, normal), 0.0F);
    const bool inside = fraction <= 0.0F;
    const Real distance = reach * fraction;
    const Real gap =
        has_normal || inside ? distance * approach - non_negative(hit.depth) : greater(distance, body.skin);
    const Real room = gap - body.skin;
    if (room >= way * approach && room > 0.0F) {
        return {false, false, delta};
    }
    const Real free_way = room > body.skin * least_travel ? room / approach : Real{};
    const Cast found{
        true,       inside,  direction * free_way, lesser(gap, body.skin), normal, surface_of(body.axes, hit),
        has_normal, distance};
    return inside || approach >= least_approach ? found : stop_at_seam(body, ray, found);
}

/// The plane that keeps a skin between the surface and a body that has advanced to it, and is now `at`.
inline Plane limit_at(const Body& body, const Cast& found, LocalVec3 at) noexcept {
    return {found.normal,
            dot(found.normal, at) + only_if(found.gap < body.skin * least_wall_gap, body.skin - found.gap)};
}

} // namespace detail::collision
} // namespace FOOTWORK_ISA
} // namespace footwork
