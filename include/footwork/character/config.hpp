// Config: every setting of a character. The default is a good-feeling one, in metres.
#pragma once

#include <footwork/collision/config.hpp>
#include <footwork/core/axes.hpp>
#include <footwork/motion/dash_state.hpp>
#include <footwork/motion/facing.hpp>
#include <footwork/motion/gravity.hpp>
#include <footwork/motion/jump.hpp>
#include <footwork/motion/knockback.hpp>
#include <footwork/motion/target.hpp>
#include <footwork/motion/walk.hpp>

namespace footwork {

/// Many characters can share one, and it may change between steps. Check it with `validate`: stepping an
/// invalid one is safe, but moves in no promised way.
struct Config {
    Axes axes = footwork::axes::unreal;
    WalkConfig walk{};
    DashConfig dash{};
    JumpConfig jump{};
    AirConfig air{};
    KnockbackConfig knockback{};
    FacingConfig facing{};
    TargetConfig target{};
    CollisionConfig collision{};
};

} // namespace footwork
