// The two-call form on Jolt: a CharacterVirtual moves the body.
#pragma once

#include <footwork/character/step_hosted.hpp>
#include <footwork/character/step_with.hpp>
#include <footwork/jolt/sweep.hpp>

#include <Jolt/Physics/Body/BodyLock.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>

#include <cfloat>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace jolt {

/// Owns a CharacterVirtual, and is its listener: derive from it for Jolt's contact callbacks. Give kinematic
/// bodies their velocities first, then call `begin_step` and this `finish_step`, and run
/// `PhysicsSystem::Update` last.
class Controller : public JPH::CharacterContactListener {
public:
    /// The slope limit and the skin are taken from the sweep's config now, and the rest in each step.
    Controller(const Sweep& sweep, const Position& position) {
        const CollisionConfig& config = sweep.config.collision;
        JPH::CharacterVirtualSettings settings;
        settings.mShape = &sweep.shape;
        settings.mSupportingVolume =
            JPH::Plane(JPH::Vec3::sAxisY(), -JPH::max(config.foot_radius, config.step_height));
        settings.mMaxSlopeAngle = static_cast<float>(config.max_slope.radians());
        settings.mCharacterPadding = config.skin;
        body_ =
            new JPH::CharacterVirtual(&settings, to_jolt(position), JPH::Quat::sIdentity(), &sweep.physics);
        body_->SetListener(this);
    }
    Controller(const Controller&) = delete; // The body points at it.
    Controller& operator=(const Controller&) = delete;
    ~Controller() override = default;

    [[nodiscard]] JPH::CharacterVirtual& body() const {
        return *body_;
    }

    /// Moves the body, in the sweep's shape and by its filters, and ends the step. The body starts from where
    /// the state was, so a teleport or a rewind needs nothing more.
    [[nodiscard]] StepResult finish_step(const Sweep& sweep, const PendingStep& pending,
                                         JPH::TempAllocator& memory) {
        const JPH::Array<Hit>& touched = move(sweep, pending, memory);
        return footwork::finish_step(sweep.config, pending, position(), touched.data(), touched.size());
    }

    template <class Mode>
    [[nodiscard]] ModeResult<Mode> finish_step(const Sweep& sweep, const PendingModeStep<Mode>& pending,
                                               JPH::TempAllocator& memory) {
        const JPH::Array<Hit>& touched = move(sweep, pending, memory);
        return footwork::finish_step(sweep.config, pending, position(), touched.data(), touched.size());
    }

    /// Jolt slides along ground as it does along a wall, which slows a climb and lets a character at rest
    /// creep downhill. With this, walkable ground only lifts the body.
    void OnContactSolve(const JPH::CharacterVirtual* solving, const JPH::BodyID& /*other*/,
                        const JPH::SubShapeID& /*part*/, JPH::RVec3Arg /*point*/, JPH::Vec3Arg normal,
                        JPH::Vec3Arg /*surface_velocity*/, const JPH::PhysicsMaterial* /*material*/,
                        JPH::Vec3Arg velocity, JPH::Vec3& solved) override {
        if (!solving->IsSlopeTooSteep(normal)) {
            solved =
                velocity + solving->GetUp() * (normal.Dot(solved - velocity) / normal.Dot(solving->GetUp()));
        }
    }

private:
    /// A CharacterVirtual holds its shape one padding above its own position.
    [[nodiscard]] Position position() const {
        return position_from_jolt(body_->GetPosition() + body_->GetUp() * body_->GetCharacterPadding());
    }

    void take_place(const Sweep& sweep, const Position& start, JPH::TempAllocator& memory) {
        const detail::jolt::Filters filters(sweep);
        const bool moved = !placed_ || start != position();
        body_->SetUp(to_jolt(sweep.config.axes.up));
        body_->SetRotation(sweep.rotation());
        body_->SetShapeOffset(JPH::Vec3::sAxisY() * JPH::Vec3(sweep.origin_at({})).Dot(body_->GetUp()));
        body_->SetShape(&sweep.shape, FLT_MAX, filters.trees(), filters.layers(), filters, {}, memory);
        if (moved) {
            body_->SetPosition(to_jolt(start) - body_->GetUp() * body_->GetCharacterPadding());
            body_->RefreshContacts(filters.trees(), filters.layers(), filters, {}, memory);
        }
        placed_ = true;
    }

    const JPH::Array<Hit>& move(const Sweep& sweep, const PendingStep& pending, JPH::TempAllocator& memory) {
        touched_.clear();
        take_place(sweep, pending.start, memory);
        const auto seconds = static_cast<float>(pending.dt.seconds());
        const float snap = snap_distance(sweep.config, pending);
        const detail::jolt::Filters filters(sweep);
        if (seconds <= 0) {
            return touched_;
        }
        body_->SetLinearVelocity(to_jolt(pending.displacement) / seconds);
        if (snap > 0) {
            go_with_ground(sweep, pending.unhindered.state, seconds);
            walk(sweep, filters, snap, seconds, memory);
        } else { // ExtendedUpdate would take the rounding in a ceiling's normal for a wall.
            body_->Update(seconds, sweep.physics.GetGravity(), filters.trees(), filters.layers(), filters, {},
                          memory);
        }
        list_contacts(sweep);
        return touched_;
    }

    /// The move has footwork's guess at the ride, and its amends for the last guess. Jolt knows what the
    /// ground will really do in this tick.
    void go_with_ground(const Sweep& sweep, const State& state, float seconds) {
        const JPH::BodyLockRead lock(sweep.physics.GetBodyLockInterface(), body_->GetGroundBodyID());
        if (lock.Succeeded()) {
            using namespace detail::character;
            const auto amends =
                detail::with_up(to_ground_vec(state.surroundings.shortfall), 0.0F) * (1 / seconds);
            const Vec3 guess = detail::to_world(sweep.config.axes, carrier_velocity(state) + amends);
            const Vec3 ride = detail::jolt::mean_velocity(lock.GetBody(), body_->GetPosition(), -seconds);
            body_->SetLinearVelocity(body_->GetLinearVelocity() + to_jolt(ride - guess));
        }
    }

    void walk(const Sweep& sweep, const detail::jolt::Filters& filters, float snap, float seconds,
              JPH::TempAllocator& memory) {
        body_->UpdateGroundVelocity();
        JPH::CharacterVirtual::ExtendedUpdateSettings settings;
        settings.mStickToFloorStepDown = body_->GetUp() * -snap;
        settings.mWalkStairsStepUp = body_->GetUp() * sweep.config.collision.step_height;
        const JPH::RVec3 start = body_->GetPosition();
        body_->ExtendedUpdate(seconds, sweep.physics.GetGravity(), settings, filters.trees(),
                              filters.layers(), filters, {}, memory);
        // ExtendedUpdate lets a body fly off a crest, and sets none down that brushes a wall.
        const float rise = JPH::Vec3(body_->GetPosition() - start).Dot(body_->GetUp());
        if (JPH::abs(rise) > sweep.config.collision.skin * 2 || !stands()) {
            body_->StickToFloor(settings.mStickToFloorStepDown, filters.trees(), filters.layers(), filters,
                                {}, memory);
        }
    }

    static bool was_met(const JPH::CharacterVirtual::Contact& contact) {
        return contact.mHadCollision && !contact.mWasDiscarded;
    }

    /// The upward part of the most level normal that the body has met.
    [[nodiscard]] float most_level() const {
        float most = 0;
        for (const auto& contact : body_->GetActiveContacts()) {
            most = JPH::max(most, was_met(contact) ? contact.mContactNormal.Dot(body_->GetUp()) : 0);
        }
        return most;
    }

    /// Jolt knows a steep contact for the edge of level ground, but also stands on one that it only grazes.
    [[nodiscard]] bool stands() const {
        return body_->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround && most_level() > 0.25F;
    }

    void list_contacts(const Sweep& sweep) {
        const auto add = [&](const JPH::BodyID& other, JPH::Vec3Arg normal, float depth) {
            const JPH::BodyLockRead lock(sweep.physics.GetBodyLockInterface(), other);
            Hit hit = lock.Succeeded()
                          ? detail::jolt::surface_of(sweep.config.axes, lock.GetBody(), body_->GetPosition())
                          : Hit{};
            hit.normal = from_jolt(normal);
            hit.depth = depth;
            touched_.push_back(hit);
        };
        for (const auto& contact : body_->GetActiveContacts()) {
            if (was_met(contact)) {
                add(contact.mBodyB, contact.mContactNormal,
                    -contact.mDistance - body_->GetCharacterPadding());
            }
        }
        if (stands() && most_level() < body_->GetCosMaxSlopeAngle()) {
            add(body_->GetGroundBodyID(), body_->GetUp(), 0);
        }
    }

    JPH::Ref<JPH::CharacterVirtual> body_;
    JPH::Array<Hit> touched_;
    bool placed_ = false;
};

} // namespace jolt
} // namespace FOOTWORK_ISA
} // namespace footwork
