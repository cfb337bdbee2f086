// The collision harness on the analytic world.
#pragma once

#include "support/walker.hpp"
#include "support/worlds.hpp"

namespace scenario {

using namespace walker;
using worlds::capsule;
using worlds::crate;
using worlds::Shape;

using Scene = Walker<worlds::World>;

/// At rest on a level floor, with the instant law so that distances are easy to work out.
inline Scene on_floor(Shape shape = capsule) {
    Scene scene{worlds::level_floor(shape)};
    scene.config.walk.law = Law::instant;
    scene.config.collision.foot_radius = shape.radius;
    scene.run({});
    return scene;
}

/// A wall across the way, with the shape's face at `x` when it touches.
inline void add_wall(Scene& scene, double x) {
    scene.world.add_plane({x + 0.4, 0, 0}, {-1, 0, 0});
}

} // namespace scenario
