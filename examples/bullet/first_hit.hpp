// A quicker ClosestConvexResultCallback for an upright capsule or sphere. It is optional: the plain one finds
// the same hits. Bullet runs its slow exact test on every body and every triangle whose world-aligned bounds
// lie on the way, and that is most of what a character costs. This first rules out what it cheaply can.
#pragma once

#include "capsule.hpp"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <cmath>

namespace bullet_example {

/// A sweep of a shape that is everything within the capsule's radius of an upright line.
struct Way {
    const btConvexShape* shape = nullptr;
    btScalar half_core = 0;
    btTransform from;
    btTransform to;
};

/// Bullet's own sweep against the triangles of a mesh, less those whose plane is not reached in time.
class MeshSweep : public btTriangleConvexcastCallback {
public:
    MeshSweep(const Way& way, btCollisionObject& body, btCollisionWorld::ConvexResultCallback& result)
        : btTriangleConvexcastCallback(way.shape, way.from, way.to, body.getWorldTransform(),
                                       body.getCollisionShape()->getMargin()),
          body_(&body), result_(&result), from_(m_triangleToWorld.invXform(way.from.getOrigin())),
          to_(m_triangleToWorld.invXform(way.to.getOrigin())),
          core_(m_triangleToWorld.getBasis().getRow(2) * way.half_core) {
        m_hitFraction = result.m_closestHitFraction;
    }

    void run(btBvhTriangleMeshShape& mesh) {
        const btVector3 extent = core_.absolute() + btVector3(1, 1, 1) * capsule_radius;
        mesh.performConvexcast(this, from_, to_, -extent, extent);
    }

    void processTriangle(btVector3* corners, int part, int index) override {
        const btVector3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).safeNormalize();
        const btScalar extent = std::abs(normal.dot(core_)) + capsule_radius + m_triangleCollisionMargin;
        const btScalar first = normal.dot(from_ - corners[0]);
        const btScalar last = normal.dot(from_.lerp(to_, result_->m_closestHitFraction) - corners[0]);
        const btScalar reached = extent - 1e-4F; // a neighbour in the same plane is a tie, and not needed
        if (std::min(first, last) < reached && std::max(first, last) > -reached) {
            btTriangleConvexcastCallback::processTriangle(corners, part, index);
        }
    }

    btScalar reportHit(const btVector3& normal, const btVector3& point, btScalar fraction, int /*part*/,
                       int /*index*/) override {
        btCollisionWorld::LocalConvexResult hit(body_, nullptr, normal, point, fraction);
        m_hitFraction = result_->addSingleResult(hit, true);
        return m_hitFraction;
    }

private:
    const btCollisionObject* body_;
    btCollisionWorld::ConvexResultCallback* result_;
    // These three are in the mesh's frame.
    btVector3 from_;
    btVector3 to_;
    btVector3 core_;
};

class FirstHit : public btCollisionWorld::ClosestConvexResultCallback {
public:
    explicit FirstHit(const Way& way)
        : ClosestConvexResultCallback(way.from.getOrigin(), way.to.getOrigin()), way_(&way) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        if (!ClosestConvexResultCallback::needsCollision(proxy)) {
            return false;
        }
        auto& body = *static_cast<btCollisionObject*>(proxy->m_clientObject);
        if (body.getCollisionShape()->getShapeType() == TRIANGLE_MESH_SHAPE_PROXYTYPE) {
            MeshSweep(*way_, body, *result_)
                .run(*static_cast<btBvhTriangleMeshShape*>(body.getCollisionShape()));
            return false;
        }
        return reaches_bounds(body);
    }

private:
    /// Whether the way meets the body's own, turned bounds before the best hit so far.
    bool reaches_bounds(const btCollisionObject& body) const {
        const btTransform& place = body.getWorldTransform();
        btVector3 low;
        btVector3 high;
        body.getCollisionShape()->getAabb(btTransform::getIdentity(), low, high);
        const btVector3 extent =
            place.getBasis().getRow(2).absolute() * way_->half_core + btVector3(1, 1, 1) * capsule_radius;
        btScalar fraction = m_closestHitFraction;
        btVector3 normal;
        return btRayAabb(place.invXform(m_convexFromWorld), place.invXform(m_convexToWorld), low - extent,
                         high + extent, fraction, normal);
    }

    const Way* way_;
    /// needsCollision is const, yet it is the only place where a mesh can be taken over.
    btCollisionWorld::ConvexResultCallback* result_ = this;
};

} // namespace bullet_example
