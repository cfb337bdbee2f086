// A fixed camera above the near edge of the arena, fitted to a rectangle of the window.
#pragma once

#include "arena.hpp"

#include <imgui.h>

#include <algorithm>

namespace playground {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

inline ImVec2 operator*(ImVec2 a, float by) {
    return {a.x * by, a.y * by};
}

class Camera {
public:
    static constexpr Position eye{-42, 0, 56};

    Camera(ImVec2 corner, ImVec2 size)
        : centre_(corner + ImVec2{size.x / 2, size.y * 0.455F}),
          focal_length_(std::min(size.x * 2.3F, size.y * 3.8F)) {}

    ImVec2 to_screen(const Position& point) const {
        const Vec3 ray = point - eye;
        return centre_ + ImVec2{dot(ray, right), -dot(ray, up)} * pixels_per_metre(point);
    }

    float pixels_per_metre(const Position& point) const {
        return focal_length_ / std::max(dot(point - eye, forward), 1.0F);
    }

    /// The point of the scenery under a pixel.
    Position to_world(ImVec2 pixel) const {
        const ImVec2 offset = (pixel - centre_) * (1 / focal_length_);
        return cast_ray(eye, (forward + right * offset.x - up * offset.y) * 100);
    }

    static bool sees(const Position& point) {
        return scenery(eye, point - eye).fraction > 0.998F;
    }

private:
    static constexpr Vec3 forward{0.6F, 0, -0.8F};
    static constexpr Vec3 right{0, 1, 0};
    static constexpr Vec3 up{0.8F, 0, 0.6F};

    ImVec2 centre_;
    float focal_length_;
};

} // namespace playground
