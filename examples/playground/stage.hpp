// Draws the arena, and the characters in it.
#pragma once

#include "game.hpp"
#include "pen.hpp"
#include "theme.hpp"

namespace playground {

inline ImU32 colour_of(Gait gait) {
    if (gait == Gait::dash) {
        return colour::dash;
    }
    return gait == Gait::air ? colour::air : colour::walk;
}

inline void draw_block(const Pen& pen, const Block& block) {
    const auto [x0, y0, z0] = block.low;
    const auto [x1, y1, z1] = block.high;
    if (y0 > 0) {
        pen.face({{x1, y0, z1}, {x0, y0, z1}, {x0, y0, z0}, {x1, y0, z0}}, colour::field);
    } else if (y1 < 0) {
        pen.face({{x0, y1, z1}, {x1, y1, z1}, {x1, y1, z0}, {x0, y1, z0}}, colour::field);
    }
    pen.face({{x0, y0, z1}, {x0, y1, z1}, {x0, y1, z0}, {x0, y0, z0}}, colour::lit);
    pen.face({{x1, y0, z1}, {x1, y1, z1}, {x0, y1, z1}, {x0, y0, z1}}, colour::block_top);
    pen.line(Position{} + Vec3{x0, y0, z1}, Position{} + Vec3{x0, y1, z1}, colour::edge);
}

inline void draw_arena(const Pen& pen) {
    constexpr float x = half_depth;
    constexpr float y = half_width;
    pen.face({{x, -y, 0}, {x, y, 0}, {-x, y, 0}, {-x, -y, 0}}, colour::floor);
    const auto rule = [&pen](Vec3 middle, Vec3 reach) {
        pen.line(Position{} + middle - reach, Position{} + middle + reach, faded(colour::edge, 0.13F));
    };
    for (int metre = 1; metre < static_cast<int>(2 * y); ++metre) {
        rule({0, static_cast<float>(metre) - y, 0}, {x, 0, 0});
    }
    for (int metre = 1; metre < static_cast<int>(2 * x); ++metre) {
        rule({static_cast<float>(metre) - x, 0, 0}, {0, y, 0});
    }
    for (const Block& block : blocks) {
        const auto [x0, y0, z0] = block.low;
        const auto [x1, y1, z1] = block.high;
        const float shade = x0 - z1 * 0.3F;
        pen.face({{x0, y0, z0}, {x0, y1, z0}, {shade, y1, z0}, {shade, y0, z0}}, faded(colour::shadow, 0.3F));
    }

    constexpr float thick = 0.3F;
    constexpr float tall = 0.4F;
    draw_block(pen, {{x, -y - thick, 0}, {x + thick, y + thick, tall}});
    draw_block(pen, {{-x, -y - thick, 0}, {x, -y, tall}});
    draw_block(pen, {{-x, y, 0}, {x, y + thick, tall}});
    draw_block(pen, {{-x - thick, -y - thick, 0}, {-x, y + thick, tall}});
    for (const Block& block : blocks) {
        draw_block(pen, block);
    }
}

/// What a block hides is drawn faintly.
inline float visibility(const Position& feet) {
    return Camera::sees(feet + Vec3{0, 0, 0.3F}) ? 1 : 0.35F;
}

/// The newest moment is left out: the body is drawn between the last two ticks, so it has not got there yet.
inline void draw_trail(const Pen& pen, const History& history, const Position& body) {
    const auto& moments = history.moments();
    for (std::size_t i = 1; i < moments.size(); ++i) {
        const Position& from = moments[i - 1].position;
        const Position& to = i + 1 < moments.size() ? moments[i].position : body;
        const float opacity = history.freshness(moments[i]) * visibility(to);
        if (from == to) {
            continue;
        }
        if (moments[i].gait == Gait::air && i % 2 == 0) {
            pen.line(to, ground_under(to), faded(colour::air, opacity * 0.25F));
        }
        const ImU32 ink = colour_of(moments[i].gait);
        pen.line(from, to, faded(ink, opacity * 0.12F), 9);
        pen.line(from, to, faded(ink, opacity), moments[i].gait == Gait::dash ? 4 : 2.5F);
    }
}

inline constexpr float body_radius = worlds::capsule.radius;
inline constexpr float body_height = 2 * (worlds::capsule.half_core.z + body_radius);

inline void draw_ghost(const Pen& pen, const Position& feet) {
    const float opacity = visibility(feet);
    pen.ring(ground_under(feet), body_radius, faded(colour::server, opacity * 0.4F), 1);
    pen.trace_capsule(feet, body_radius, body_height);
    pen.list.PathFillConvex(faded(colour::server, opacity * 0.2F));
    pen.trace_capsule(feet, body_radius, body_height);
    pen.list.PathStroke(faded(colour::server, opacity), ImDrawFlags_Closed, 1.5F);
}

/// The shadow stays on the ground and shrinks with height. The notch on its ring is the facing.
inline void draw_character(const Pen& pen, const Game& game) {
    const Position feet = game.pose().position;
    const Position ground = ground_under(feet);
    const float opacity = visibility(feet);
    const ImU32 ink = faded(colour_of(gait_of(game.state())), opacity);
    const Vec3 facing = footwork::yaw_to_direction(game.pose().facing, game.config().axes);

    pen.disc(ground, 0.55F / (1 + length(feet - ground) * 0.25F), faded(colour::shadow, opacity * 0.6F));
    pen.ring(ground, 0.7F, faded(ink, opacity * 0.5F), 1.5F);
    pen.arrow(ground + facing * 0.7F, facing * 0.3F, 0.3F, ink);

    // As far as the character would get in a third of a second.
    const Vec3 reach = ground_velocity(game.config(), game.state()) * (1 / 3.0F);
    if (length(reach) > 0.1F) {
        pen.arrow(feet + Vec3{0, 0, body_height / 2}, reach, 0.4F, faded(colour::text, opacity));
    }

    pen.trace_capsule(feet, body_radius, body_height);
    pen.list.PathFillConvex(ink);
    pen.trace_capsule(feet + Vec3{0, -0.14F, 0.7F}, 0.1F, 0.9F);
    pen.list.PathFillConvex(faded(colour::text, opacity * 0.55F));
    if (footwork::is_invulnerable(game.config().dash, game.state().dash)) {
        pen.trace_capsule(feet - Vec3{0, 0, 0.15F}, body_radius + 0.15F, body_height + 0.3F);
        pen.list.PathStroke(colour::text, ImDrawFlags_Closed, 2);
    }
}

inline void draw_stage(const Pen& pen, const Game& game) {
    draw_arena(pen);
    if (const auto& target = game.goals().walk) {
        pen.ring(*target, 0.4F, colour::text, 1.5F);
        pen.disc(*target, 0.08F, colour::text);
    }
    draw_trail(pen, game.history(), game.pose().position);
    if (game.line().lag_ms > 0 || game.line().loss_percent > 0) {
        draw_ghost(pen, game.server_pose().position);
    }
    draw_character(pen, game);
}

} // namespace playground
