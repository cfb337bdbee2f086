// An obstacle course in a Bullet world, in metres with z up. It is a walled yard of lanes: each starts at
// x = 0 and meets its obstacle on the way toward +x. Behind the start, the floor is a triangle mesh.
#pragma once

#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

namespace bullet_example {

/// The y of each lane.
namespace lane {
inline constexpr float gentle_slope = -15; ///< 44 degrees up to a height of 2, and down again
inline constexpr float steep_slope = -11;  ///< 48 degrees, and behind it a gully between two such slopes
inline constexpr float stairs = -7;        ///< eight stairs up to a landing, and eight down
inline constexpr float low_ceiling = -3;   ///< 2.1 high
inline constexpr float thin_wall = 1;      ///< 2 cm thick, at x = 5
inline constexpr float wide_wedge = 5;     ///< 60 degrees, with its tip at x = 6
inline constexpr float narrow_wedge = 9;   ///< 20 degrees, with its tip at x = 10
inline constexpr float platform = 13;      ///< a block that slides to and fro, and up and down
} // namespace lane

inline constexpr float yard_half_width = 17;
inline constexpr float riser = 0.18F;
inline constexpr float tread = 0.28F;

class Course {
public:
    Course() {
        add_yard();
        add_mesh_floor();
        add_hill(lane::gentle_slope, 2, 44, 2);
        add_hill(lane::steep_slope, 2, 48, 1);
        add_hill(lane::steep_slope, 6.4F, 48, 1);
        for (int i = 0; i < 8; ++i) {
            const auto below = static_cast<float>(i);
            add_box({2 + tread * below, lane::stairs - 1.5F, riser * below},
                    {9 - tread * below, lane::stairs + 1.5F, riser * (below + 1)});
        }
        add_box({2, lane::low_ceiling - 1.5F, 2.1F}, {8, lane::low_ceiling + 1.5F, 2.4F});
        add_box({4.99F, lane::thin_wall - 1.5F, 0}, {5.01F, lane::thin_wall + 1.5F, 4});
        add_wedge({6, lane::wide_wedge, 0}, 60, 3);
        add_wedge({10, lane::narrow_wedge, 0}, 20, 7);

        // It reaches below the floor and stays clear of the walls, so that it never crushes anybody.
        platform_ = &add(std::make_unique<btBoxShape>(btVector3(1.5F, 1.25F, 1)),
                         btTransform(level(), platform_at(0)), btBroadphaseProxy::KinematicFilter);
        platform_->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    }

    btCollisionWorld& world() {
        return world_;
    }

    /// The middle of the platform's top.
    [[nodiscard]] btVector3 platform_top() const {
        return platform_->getWorldTransform().getOrigin() + btVector3(0, 0, 1);
    }

    /// Moves the platform. Call it before stepping the characters.
    void advance(float seconds) {
        time_ += static_cast<double>(seconds);
        const btVector3 place = platform_at(time_);
        platform_->setLinearVelocity((place - platform_->getWorldTransform().getOrigin()) / seconds);
        platform_->setWorldTransform(btTransform(level(), place));
        world_.updateSingleAabb(platform_);
    }

private:
    static btQuaternion level() {
        return btQuaternion::getIdentity();
    }

    static btVector3 platform_at(double time) {
        return {static_cast<float>(8 - 4 * std::cos(time * 0.7)), lane::platform,
                static_cast<float>(-0.2 - 0.6 * std::cos(time * 1.3))};
    }

    btRigidBody& add(std::unique_ptr<btCollisionShape> shape, const btTransform& where,
                     int group = btBroadphaseProxy::StaticFilter) {
        if (shape->isConvex()) {
            shape->setMargin(0.005F); // the default of 4 cm would round off the stairs and fatten the hills
        }
        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(0.0F, nullptr, shape.get()));
        shapes_.push_back(std::move(shape));
        body.setWorldTransform(where);
        world_.addCollisionObject(&body, group,
                                  btBroadphaseProxy::DefaultFilter | btBroadphaseProxy::CharacterFilter);
        return body;
    }

    void add_box(const btVector3& low, const btVector3& high) {
        add(std::make_unique<btBoxShape>((high - low) / 2), btTransform(level(), (low + high) / 2));
    }

    void add_yard() {
        const float in = yard_half_width;
        const float out = in + 1;
        add_box({-2, -in, -1}, {in, in, 0});
        for (const float side : {-out, in}) {
            add_box({side, -out, -1}, {side + 1, out, 12});
            add_box({-out, side, -1}, {out, side + 1, 12});
        }
    }

    /// Metre squares of two triangles each: level where y < 0, and rolling beyond.
    void add_mesh_floor() {
        const auto corner = [](int column, int row) {
            const auto x = static_cast<float>(column);
            const auto y = static_cast<float>(row);
            return btVector3(x, y, row > 0 && column < -2 ? 0.4F * std::sin(x + 2) * std::sin(y * 0.8F) : 0);
        };
        const auto half = static_cast<int>(yard_half_width);
        for (int x = -half; x < -2; ++x) {
            for (int y = -half; y < half; ++y) {
                mesh_.addTriangle(corner(x, y), corner(x + 1, y), corner(x + 1, y + 1));
                mesh_.addTriangle(corner(x, y), corner(x + 1, y + 1), corner(x, y + 1));
            }
        }
        add(std::make_unique<btBvhTriangleMeshShape>(&mesh_, true), btTransform::getIdentity());
    }

    /// Up from x to a height of 2, level for a while, and down again.
    void add_hill(float y, float x, float degrees, float level_length) {
        const float run = 2 / std::tan(btRadians(degrees));
        auto hull = std::make_unique<btConvexHullShape>();
        for (const float side : {-1.5F, 1.5F}) {
            hull->addPoint({0, side, 0});
            hull->addPoint({run, side, 2});
            hull->addPoint({run + level_length, side, 2});
            hull->addPoint({2 * run + level_length, side, 0});
        }
        add(std::move(hull), btTransform(level(), {x, y, 0}));
    }

    void add_wedge(const btVector3& tip, float degrees, float length) {
        const btVector3 half_size(length / 2, 0.1F, 1.5F);
        for (const float side : {-1.0F, 1.0F}) {
            const btTransform hinge(btQuaternion({0, 0, 1}, btRadians(side * degrees / 2)), tip);
            add(std::make_unique<btBoxShape>(half_size),
                hinge * btTransform(level(), half_size * btVector3(-1, -side, 1)));
        }
    }

    // The world comes last, so that it is destroyed before the things that it points to.
    btTriangleMesh mesh_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
    btRigidBody* platform_ = nullptr;
    double time_ = 0;
};

} // namespace bullet_example
