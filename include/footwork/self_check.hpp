// self_check: whether this build gives the same bits as the tested ones. It compiles every kind of step, so
// footwork.hpp leaves it out: include it in one file.
#pragma once

#include <footwork/character/actions.hpp>
#include <footwork/character/step_world.hpp>
#include <footwork/core/version.hpp>
#include <footwork/crowd/step_all.hpp>
#include <footwork/wire/checksum.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {
inline namespace FOOTWORK_ISA {
namespace detail {

inline constexpr std::uint32_t expected_self_check_hash = 0x3C528B97;
static_assert(simulation_version == 3, "pin expected_self_check_hash for the new version");

/// Marsaglia's xorshift.
inline std::uint32_t next_draw(std::uint32_t& seed) noexcept {
    seed ^= seed << 13U;
    seed ^= seed >> 17U;
    seed ^= seed << 5U;
    return seed;
}

/// From -1 to 1.
inline float draw_part(std::uint32_t& seed) noexcept {
    return (from_signed(next_draw(seed)) * 0x1p-31F).value;
}

/// Draws a new input, and now and then a push. One stick in sixteen is NaN.
inline void stir(const Config& config, State& state, Input& input, std::uint32_t& seed) noexcept {
    const std::uint32_t choice = next_draw(seed);
    input.move = {draw_part(seed), (choice & 15U) == 0 ? from_bits(~0U).value : draw_part(seed)};
    input.yaw = Angle::from_bits(next_draw(seed));
    input.dash = (choice & 0x30U) == 0;
    input.jump = (choice & 0xC0U) == 0;
    input.mode = (choice & 0x700U) == 0 ? MoveMode::target : MoveMode::view;
    input.distance = 0.5F;
    if ((choice & 0x7000U) == 0) {
        state = apply_impulse(config, state, Vec3{draw_part(seed), draw_part(seed), draw_part(seed)} * 8.0F);
    }
}

/// A world that is one slope through the origin.
inline Hit sweep_slope(Position from, Vec3 delta) noexcept {
    const Vec3 normal{-0.28F, 0, 0.96F};
    const Real gap = dot(normal, from - Position{});
    const Real closing = -Real{dot(normal, delta)};
    if (gap < 0.0F) {
        return {0, normal, (-gap).value};
    }
    return gap < closing ? Hit{(gap / closing).value, normal} : Hit{};
}

/// Plays a second under each law, with a pack of characters on the level floor and one more on a slope.
inline std::uint32_t self_check_hash() noexcept {
    // Volatile, so that the processor does the work and not the compiler.
    const volatile std::uint32_t first_seed = 2463534242U;
    std::uint32_t seed = first_seed;
    constexpr std::size_t crowd = 16;
    const Duration dt = Duration::from_hertz(30);
    constexpr Law laws[] = {Law::accelerate,  Law::instant, Law::instant_start,
                            Law::exponential, Law::quake,   Law::unreal};

    wire::Hash hash{};
    for (const Law law : laws) {
        Config config{};
        config.walk.law = law;
        config.dash.acceleration = 90;
        config.facing = {Follow::travel, TurnRate::from_degrees_per_second(500)};
        State states[crowd + 1]{};
        Input inputs[crowd + 1]{};
        for (std::size_t tick = 0; tick < 30; ++tick) {
            for (std::size_t i = tick % 4; i <= crowd; i += 4) {
                stir(config, states[i], inputs[i], seed);
            }
            step_all(config, states, inputs, crowd, dt);
            states[crowd] = step(config, states[crowd], inputs[crowd], dt, sweep_slope).state;
            for (const State& state : states) {
                hash(checksum(state));
            }
        }
    }
    return hash.value;
}

} // namespace detail

/// Plays about 3,000 fixed steps, and tells whether they gave the bits of this `simulation_version`. If not,
/// this build will drift from its peers. Call it at start-up, on the thread that steps, from a file that is
/// compiled with the flags of your simulation. It is always false under x87 arithmetic.
[[nodiscard]] inline bool self_check() noexcept {
#if defined(FOOTWORK_X87)
    return false; // x87 rounds differently too rarely for a sample to show it
#else
    return detail::self_check_hash() == detail::expected_self_check_hash;
#endif
}

} // namespace FOOTWORK_ISA
} // namespace footwork
