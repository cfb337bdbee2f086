// The arena, in metres and on the default axes: x runs up the screen, y to the right, and z is height.
#pragma once

#include "support/worlds.hpp"

#include <footwork/footwork.hpp>

namespace playground {

using footwork::Position;
using footwork::Vec3;

struct Block {
    Vec3 low;
    Vec3 high;
};

inline constexpr float half_depth = 10;
inline constexpr float half_width = 13;

/// In the order that they are drawn: none hides a later one.
inline constexpr Block blocks[] = {
    {{6, -13, 0}, {10, -8, 1}},       // a deck
    {{6, -8, 0}, {10, -7.2F, 0.75F}}, // and its stairs
    {{6, -7.2F, 0}, {10, -6.4F, 0.5F}}, {{6, -6.4F, 0}, {10, -5.6F, 0.25F}},
    {{6.4F, 3, 0}, {7, 10, 1.8F}},                                    // a wall with a corner
    {{3, 9.4F, 0}, {6.4F, 10, 1.8F}},   {{-7, 8, 0}, {-5, 10, 0.7F}}, // a crate to jump onto
    {{-7, -10, 0}, {-6.4F, -5, 0.5F}},                                // and a hurdle
};

inline worlds::World build_arena(worlds::Shape shape) {
    worlds::World world = worlds::level_floor(shape);
    for (const Block& block : blocks) {
        world.add_box(block.low, block.high);
    }
    return world;
}

/// What the character collides with. The fence has no top, so no tuning can jump out.
inline const worlds::World arena = [] {
    worlds::World world = build_arena(worlds::capsule);
    for (const Vec3 edge : {Vec3{half_depth, 0, 0}, Vec3{0, half_width, 0}}) {
        const Vec3 outward = edge * (1 / length(edge));
        world.add_plane(Position{} + edge, -outward);
        world.add_plane(Position{} - edge, outward);
    }
    return world;
}();

/// What a ray meets, for the cursor, shadows and lines of sight.
inline const worlds::World scenery = build_arena({{}, 0});

inline Position cast_ray(const Position& from, Vec3 delta) {
    return from + delta * scenery(from, delta).fraction;
}

inline Position ground_under(const Position& point) {
    return cast_ray(point + Vec3{0, 0, 0.05F}, {0, 0, -static_cast<float>(point.z) - 1});
}

} // namespace playground
