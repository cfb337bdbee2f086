#include "crowd.hpp"

namespace footwork::binding {

FOOTWORK_API FootworkError footwork_crowd_read(const FootworkConfig* config, const FootworkCrowd* crowd,
                                               std::size_t first, std::size_t count,
                                               FootworkPosition* positions, FootworkVec3* velocities,
                                               FootworkAngle* facings) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, first, count));
    const ConfigView view{*config};
    const Crowd all = crowd_of(*crowd);
    for (std::size_t i = 0; positions != nullptr && i < count; ++i) {
        positions[i] = to_c(position_of(view, all, first + i));
    }
    for (std::size_t i = 0; velocities != nullptr && i < count; ++i) {
        velocities[i] = to_c(velocity_of(view, all, first + i));
    }
    for (std::size_t i = 0; facings != nullptr && i < count; ++i) {
        facings[i] = to_c(facing_of(view, all, first + i));
    }
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_write(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                std::size_t first, std::size_t count,
                                                const FootworkPosition* positions,
                                                const FootworkVec3* velocities,
                                                const FootworkAngle* facings) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, first, count));
    const ConfigView view{*config};
    const Crowd all = crowd_of(*crowd);
    for (std::size_t i = 0; positions != nullptr && i < count; ++i) {
        set_position(view, all, first + i, to_cpp(positions[i]));
    }
    for (std::size_t i = 0; velocities != nullptr && i < count; ++i) {
        set_velocity(view, all, first + i, to_cpp(velocities[i]));
    }
    for (std::size_t i = 0; facings != nullptr && i < count; ++i) {
        set_facing(view, all, first + i, to_cpp(facings[i]));
    }
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_get_state(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                    std::size_t index, FootworkState* state) {
    FOOTWORK_REQUIRE(config, crowd, state);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    *state = to_c(state_of(to_cpp(*config), crowd_of(*crowd), index));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_state(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                    std::size_t index, const FootworkState* state) {
    FOOTWORK_REQUIRE(config, crowd, state);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    set_state(to_cpp(*config), crowd_of(*crowd), index, to_cpp(*state));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_target(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     std::size_t index, const FootworkPosition* target) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    if (target != nullptr) {
        set_target(to_cpp(*config), crowd_of(*crowd), index, to_cpp(*target));
    } else {
        clear_target(to_cpp(*config), crowd_of(*crowd), index);
    }
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_get_target(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     std::size_t index, FootworkPosition* target) {
    FOOTWORK_REQUIRE(config, crowd, target);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    *target = to_c(target_of(to_cpp(*config), crowd_of(*crowd), index));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                   std::size_t index, float speed, float acceleration,
                                                   float deceleration) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    set_pace(to_cpp(*config), crowd_of(*crowd), index, {speed, acceleration, deceleration});
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_clear_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     std::size_t index) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    clear_pace(to_cpp(*config), crowd_of(*crowd), index);
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_get_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                   std::size_t index, float* speed, float* acceleration,
                                                   float* deceleration, FootworkBool* own) {
    FOOTWORK_REQUIRE(config, crowd, speed, acceleration, deceleration, own);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    const Pace pace = pace_of(to_cpp(*config), crowd_of(*crowd), index);
    *speed = pace.speed;
    *acceleration = pace.acceleration;
    *deceleration = pace.deceleration;
    *own = to_c(has_own_pace(to_cpp(*config), crowd_of(*crowd), index));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_waypoint(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, std::size_t index,
                                                       FootworkPosition waypoint) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    set_waypoint(to_cpp(*config), crowd_of(*crowd), index, to_cpp(waypoint));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_get_target_kind(const FootworkConfig* config,
                                                          const FootworkCrowd* crowd, std::size_t index,
                                                          std::uint8_t* kind) {
    FOOTWORK_REQUIRE(config, crowd, kind);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    *kind = static_cast<std::uint8_t>(target_kind_of(to_cpp(*config), crowd_of(*crowd), index));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_get_approach(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, std::size_t index,
                                                       FootworkVec2* approach) {
    FOOTWORK_REQUIRE(config, crowd, approach);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    *approach = to_c(approach_of(to_cpp(*config), crowd_of(*crowd), index));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_approach(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, std::size_t index,
                                                       FootworkVec2 approach) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    set_approach(to_cpp(*config), crowd_of(*crowd), index, to_cpp(approach));
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_set_ground_heights(const FootworkConfig* config,
                                                             const FootworkCrowd* crowd, std::size_t first,
                                                             std::size_t count, const double* heights) {
    FOOTWORK_REQUIRE(config, crowd, heights);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, first, count));
    for (std::size_t i = 0; i < count; ++i) {
        if (!detail::is_in_reach({heights[i], 0, 0})) {
            return fail(FOOTWORK_ERROR_REFUSED, __func__, "a height", "is not finite, or beyond 1e30");
        }
    }
    const ConfigView view{*config};
    for (std::size_t i = 0; i < count; ++i) {
        set_ground_height(view, crowd_of(*crowd), first + i, heights[i]);
    }
    return FOOTWORK_OK;
}

FOOTWORK_API FootworkError footwork_crowd_push(const FootworkConfig* config, const FootworkCrowd* crowd,
                                               std::size_t index, FootworkVec3 displacement) {
    FOOTWORK_REQUIRE(config, crowd);
    FOOTWORK_TRY(check_crowd(__func__, *crowd, index, 1));
    return push_character(to_cpp(*config), crowd_of(*crowd), index, to_cpp(displacement))
               ? FOOTWORK_OK
               : fail(FOOTWORK_ERROR_REFUSED, __func__, "displacement", "is not finite");
}

} // namespace footwork::binding
