// A product of tiny values turns denormal, and flush-to-zero makes it zero. So no choice may rest on one.
#include "support/mode_rig.hpp"

#include <doctest/doctest.h>

namespace tiny_values_test {

using namespace footwork;
using namespace support;

struct WishSpy {
    Vec3 wish{};

    Drive plan(const Moment& moment) {
        wish = moment.wish;
        return {};
    }
    static void advance(Duration /*time*/, const Contact& /*contact*/) {}
};

TEST_CASE("tiny values: a part of a stick that is under 1e-9 counts as none") {
    const auto wish_for = [](float aside) {
        return ModeRig<WishSpy>{}.next(Input{{aside, 1}}, ms(10)).mode.wish;
    };
    CHECK(wish_for(9e-10F) == wish_for(0));
    CHECK(wish_for(1e-9F) != wish_for(0));
    // The product with a small speed is what would turn denormal.
    const State state = step({}, {}, Input{{9e-10F, 1}}, seconds(1)).state;
    CHECK(state == step({}, {}, Input{{0, 1}}, seconds(1)).state);
}

/// For one count it lifts by next to nothing. Then it stops that as hard as it can.
struct Twitch {
    bool lifted = false;

    [[nodiscard]] Drive plan(const Moment& /*moment*/) const {
        return lifted ? Drive{false, true, {}, 1e12F} : Drive{false, true, {0, 0, 1}, 1e-8F, 1, ms(0.001)};
    }
    void advance(Duration /*time*/, const Contact& /*contact*/) {
        lifted = true;
    }
};

TEST_CASE("tiny values: a driven vertical speed that is under 1e-9 keeps nobody off the floor") {
    CHECK(ModeRig<Twitch>{}.next({}, Duration::from_counts(2)).contact.grounded);
}

TEST_CASE("tiny values: a drift that is under 1e-9 does not put off an arrival, even with no tolerance") {
    Config config{};
    config.target.tolerance = 0;
    const State state{{}, {0, 1e-6F, 0}};
    CHECK(step(config, state, move_to(config, state, {0.001, 0, 0}), ms(100)).events.arrived);
}

TEST_CASE("tiny values: a speed that is under 1e-9 hits no wall") {
    // It starts a little inside the wall, which it therefore touches whatever its speed.
    const auto hits_wall = [](float acceleration) {
        ModeRig<Always> rig{{{true, false, {1, 0, 0}, acceleration}}, Form::sweep};
        rig.sweep = [floor = rig.sweep](Position from, Vec3 delta) {
            const auto depth = static_cast<float>(0.001 + from.x);
            return depth > 0 ? Hit{0, {-1, 0, 0}, depth} : floor(from, delta);
        };
        return rig.next({}, ms(10)).events.hit_wall;
    };
    CHECK(hits_wall(1));
    CHECK_FALSE(hits_wall(1e-8F));
}

} // namespace tiny_values_test
