// A character's shape in a Jolt world, as the sweep that `step` takes.
#pragma once

#include <footwork/character/config.hpp>
#include <footwork/collision/hit.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/ConvexShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace jolt {

[[nodiscard]] inline Vec3 from_jolt(JPH::Vec3Arg v) noexcept {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

[[nodiscard]] inline Position position_from_jolt(JPH::RVec3Arg p) noexcept {
    return {static_cast<double>(p.GetX()), static_cast<double>(p.GetY()), static_cast<double>(p.GetZ())};
}

[[nodiscard]] inline JPH::Vec3 to_jolt(Vec3 v) noexcept {
    return {v.x, v.y, v.z};
}

[[nodiscard]] inline JPH::RVec3 to_jolt(const Position& p) noexcept {
    return {static_cast<JPH::Real>(p.x), static_cast<JPH::Real>(p.y), static_cast<JPH::Real>(p.z)};
}

/// Make one for each step: it only refers to what it is given. Sensors are left out, triangles have two
/// sides, and `Hit::surface` is the low half of a body's user data.
struct Sweep {
    JPH::PhysicsSystem& physics;
    const Config& config;
    /// A convex shape that stands along its own y, as Jolt's capsule and cylinder do. It is stood up along
    /// the config's up, with its lowest point at the character's position.
    const JPH::Shape& shape;
    /// Of the `PhysicsSystem::Update` that has just run.
    Duration dt;

    /// The body that stands in for this character, if it has one.
    JPH::BodyID self{};
    /// The layer of other characters' bodies. They never push it: `ease_apart` parts those that overlap.
    JPH::ObjectLayer characters = JPH::cObjectLayerInvalid;
    /// Turn it off to let characters overlap, always or for a dash.
    bool characters_block = true;

    /// Your own filters, or null.
    const JPH::BroadPhaseLayerFilter* trees = nullptr;
    const JPH::ObjectLayerFilter* layers = nullptr;
    const JPH::BodyFilter* bodies = nullptr;

    [[nodiscard]] Hit operator()(Position from, Vec3 delta) const;

    /// Turns the shape's y to the config's up.
    [[nodiscard]] JPH::Quat rotation() const {
        return JPH::Quat::sFromTo(JPH::Vec3::sAxisY(), to_jolt(config.axes.up));
    }

    /// Where the shape's origin is, for a character at `position`. Put the character's body there.
    [[nodiscard]] JPH::RVec3 origin_at(const Position& position) const {
        const float lowest = shape.GetLocalBounds().mMin.GetY() + shape.GetCenterOfMass().GetY();
        return to_jolt(position - config.axes.up * lowest);
    }
};

} // namespace jolt

namespace detail::jolt {

using footwork::jolt::from_jolt;
using footwork::jolt::Sweep;
using footwork::jolt::to_jolt;

/// The three filters that each of Jolt's queries takes, for one Sweep.
class Filters : public JPH::BodyFilter {
public:
    explicit Filters(const Sweep& sweep) : sweep_(sweep) {}

    [[nodiscard]] const JPH::BroadPhaseLayerFilter& trees() const {
        return sweep_.trees != nullptr ? *sweep_.trees : any_tree_;
    }
    [[nodiscard]] const JPH::ObjectLayerFilter& layers() const {
        return sweep_.layers != nullptr ? *sweep_.layers : any_layer_;
    }
    bool ShouldCollide(const JPH::BodyID& id) const override {
        return id != sweep_.self && (sweep_.bodies == nullptr || sweep_.bodies->ShouldCollide(id));
    }
    bool ShouldCollideLocked(const JPH::Body& body) const override {
        return !body.IsSensor() && (sweep_.characters_block || body.GetObjectLayer() != sweep_.characters) &&
               (sweep_.bodies == nullptr || sweep_.bodies->ShouldCollideLocked(body));
    }

private:
    const Sweep& sweep_;
    JPH::BroadPhaseLayerFilter any_tree_;
    JPH::ObjectLayerFilter any_layer_;
};

inline JPH::RMat44 centre_of_mass_at(const Sweep& sweep, const Position& position) {
    return JPH::RMat44::sRotationTranslation(sweep.rotation(), sweep.origin_at(position))
        .PreTranslated(sweep.shape.GetCenterOfMass());
}

/// What a body is made of, and how it moves at `at` in this instant.
inline Hit surface_of(const Axes& axes, const JPH::Body& body, JPH::RVec3Arg at) {
    const float rightward = body.GetAngularVelocity().Cross(to_jolt(axes.forward)).Dot(to_jolt(axes.right));
    Hit hit{};
    hit.surface_velocity = from_jolt(body.GetPointVelocity(at));
    hit.surface = static_cast<std::uint32_t>(body.GetUserData());
    hit.surface_yaw_rate = axes.yaw_turns == YawTurns::right ? rightward : -rightward;
    return hit;
}

/// The mean velocity, over the tick just taken, of the body's point that is now `at`. On a ship that turns as
/// it travels, only this keeps a rider on their spot. Negative `seconds` give the tick to come.
inline Vec3 mean_velocity(const JPH::Body& body, JPH::RVec3Arg at, float seconds) {
    const JPH::Vec3 turn = body.GetAngularVelocity() * seconds;
    if (turn.IsNearZero()) {
        return from_jolt(body.GetPointVelocity(at));
    }
    const JPH::Vec3 arm(at - body.GetCenterOfMassPosition());
    const JPH::Vec3 old_arm = JPH::Quat::sRotation(turn.Normalized(), -turn.Length()) * arm;
    return from_jolt(body.GetLinearVelocity() + (arm - old_arm) / seconds);
}

/// Casts the shape, and keeps the first hit or the deepest overlap.
class FirstHit : public JPH::CastShapeCollector {
public:
    Hit hit{};
    JPH::BodyID body{};
    JPH::RVec3 point = JPH::RVec3::sZero();

    FirstHit(const Sweep& sweep, const Position& from, Vec3 delta)
        : sweep_(sweep), start_(to_jolt(from)), pose_(centre_of_mass_at(sweep, from)), delta_(delta) {
        JPH::ShapeCastSettings settings;
        // Without back faces, a cast that starts inside something and points out of it reports nothing.
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        // The skin keeps the shape off a mesh's seams, so every edge can have its true normal.
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        settings.mReturnDeepestPoint = true;
        settings.mUseShrunkenShapeAndConvexRadius = true; // quicker, and gives a capsule exact normals
        settings.mCollisionTolerance = sweep.config.collision.skin / 10;

        const JPH::RShapeCast cast(&sweep.shape, JPH::Vec3::sOne(), pose_, to_jolt(delta));
        const Filters filters(sweep);
        sweep.physics.GetNarrowPhaseQuery().CastShape(cast, settings, start_, *this, filters.trees(),
                                                      filters.layers(), filters);
    }

private:
    void OnBody(const JPH::Body& next) override {
        locked_ = &next;
    }

    void AddHit(const JPH::ShapeCastResult& found) override {
        Hit next = surface_of(sweep_.config.axes, *locked_, start_);
        next.surface_velocity = mean_velocity(*locked_, start_, static_cast<float>(sweep_.dt.seconds()));
        next.fraction = found.mFraction;
        next.normal = from_jolt(-found.mPenetrationAxis);
        next.depth = found.mFraction > 0 ? 0 : found.mPenetrationDepth;
        if (next.normal != Vec3{} && sweep_.shape.GetType() == JPH::EShapeType::Convex) {
            measure_again(next, found.mContactPointOn2);
        }
        if (next.fraction <= 0 && locked_->GetObjectLayer() == sweep_.characters) {
            next = in_character(next);
        }
        const float order = next.fraction - next.depth;
        if (next.fraction < 1 && order < GetEarlyOutFraction()) {
            hit = next;
            body = found.mBodyID2;
            point = start_ + found.mContactPointOn2;
            UpdateEarlyOutFraction(order);
        }
    }

    /// On a face that is 100 units across, Jolt finds hits several skins too soon. Its contact point is still
    /// on the face, so the distance is taken from the plane through that.
    void measure_again(Hit& next, JPH::Vec3Arg contact) const {
        JPH::ConvexShape::SupportBuffer buffer;
        const JPH::ConvexShape::Support& core =
            *static_cast<const JPH::ConvexShape&>(sweep_.shape)
                 .GetSupportFunction(JPH::ConvexShape::ESupportMode::Default, buffer, JPH::Vec3::sOne());
        const JPH::Vec3 normal = to_jolt(next.normal).Normalized();
        const JPH::RVec3 nearest = pose_ * core.GetSupport(pose_.Multiply3x3Transposed(-normal));
        const float gap = normal.Dot(JPH::Vec3(nearest - start_) - contact) - core.GetConvexRadius();
        const float closing = -normal.Dot(to_jolt(delta_));
        if (gap > next.fraction * closing - next.depth) {
            next.depth = JPH::max(-gap, 0.0F);
            next.fraction = gap <= 0 ? 0 : gap / JPH::max(closing, gap);
        }
    }

    /// A character that the shape overlaps is an upright wall, a skin away. So it stops a move further in,
    /// and neither pushes nor hides anything.
    [[nodiscard]] Hit in_character(const Hit& overlap) const {
        const Vec3 up = sweep_.config.axes.up;
        const Vec3 apart = from_jolt(JPH::Vec3(start_ - locked_->GetCenterOfMassPosition()));
        const Vec3 normal = normalise(apart - up * dot(apart, up), {});
        const float closing = -dot(normal, delta_);
        const float skin = sweep_.config.collision.skin;
        return closing > skin ? Hit{skin / closing, normal, 0, {}, overlap.surface} : Hit{};
    }

    const Sweep& sweep_;
    JPH::RVec3 start_;
    JPH::RMat44 pose_;
    Vec3 delta_;
    const JPH::Body* locked_ = nullptr;
};

} // namespace detail::jolt

inline Hit jolt::Sweep::operator()(Position from, Vec3 delta) const {
    return detail::jolt::FirstHit(*this, from, delta).hit;
}

} // namespace FOOTWORK_ISA
} // namespace footwork
