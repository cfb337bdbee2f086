// footwork's sweep on Bullet: an upright capsule and convexSweepTest.
#pragma once

#include "capsule.hpp"
#include "first_hit.hpp"

#include <footwork/collision/hit.hpp>
#include <footwork/core/convert.hpp>

#include <btBulletDynamicsCommon.h>

namespace bullet_example {

class CapsuleSweep {
public:
    explicit CapsuleSweep(btCollisionWorld& world) : world_(&world) {}

    /// Call this after a spawn or a teleport, which may have put the character inside a wall.
    void suspect_overlap() {
        suspect_ = true;
    }

    footwork::Hit operator()(footwork::Position from, footwork::Vec3 delta) {
        const btTransform start = capsule_at(from);
        Way way{&shape_, capsule_half_core, start, capsule_at(from + delta)};
        if (delta.x == 0 && delta.y == 0 && delta.z < 0) {
            // Straight down, only the foot can hit anything, and a sphere is quicker to sweep.
            const btTransform lower(btMatrix3x3::getIdentity(), {0, 0, -capsule_half_core});
            way = {&foot_, 0, way.from * lower, way.to * lower};
        }
        FirstHit first(way);
        world_->convexSweepTest(way.shape, way.from, way.to, first);

        // convexSweepTest gives no depth, and misses an overlap that the sweep does not go deeper into.
        // Looking for overlaps costs as much as sweeping, so look only when there may be one.
        if (suspect_ || first.began_at_a_mover() || first.m_closestHitFraction <= 0) {
            const footwork::Hit inside = deepest_overlap(start);
            suspect_ = inside.depth > 0;
            if (suspect_) {
                return inside;
            }
        }
        if (!first.hasHit()) {
            return {};
        }
        return {first.m_closestHitFraction, footwork::to_vec3(first.m_hitNormalWorld), 0,
                velocity_at(first.m_hitCollisionObject, first.m_hitPointWorld)};
    }

    /// The deepest overlap of the capsule with anything.
    footwork::Hit deepest_overlap(const btTransform& where) {
        btCollisionObject capsule;
        capsule.setCollisionShape(&shape_);
        capsule.setWorldTransform(where);
        Deepest deepest;
        deepest.capsule = &capsule;
        world_->contactTest(&capsule, deepest);
        return deepest.hit;
    }

private:
    static footwork::Vec3 velocity_at(const btCollisionObject* object, const btVector3& point) {
        const btRigidBody* body = btRigidBody::upcast(object);
        if (body == nullptr) {
            return {};
        }
        return footwork::to_vec3(body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition()));
    }

    struct Deepest : btCollisionWorld::ContactResultCallback {
        const btCollisionObject* capsule = nullptr;
        footwork::Hit hit{};

        btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part*/,
                                 int /*index*/, const btCollisionObjectWrapper* b, int /*part*/,
                                 int /*index*/) override {
            if (-point.getDistance() > hit.depth) {
                // Bullet's normal points toward a, and the capsule may be either of the two.
                const bool is_a = a->getCollisionObject() == capsule;
                hit = {0, footwork::to_vec3(is_a ? point.m_normalWorldOnB : -point.m_normalWorldOnB),
                       -point.getDistance(),
                       velocity_at((is_a ? b : a)->getCollisionObject(), point.getPositionWorldOnB())};
            }
            return 0;
        }
    };

    btCollisionWorld* world_;
    btCapsuleShapeZ shape_{capsule_radius, 2 * capsule_half_core};
    btSphereShape foot_{capsule_radius};
    bool suspect_ = true;
};

} // namespace bullet_example
