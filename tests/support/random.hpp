// A seeded generator for property tests. The distributions of <random> differ between standard libraries;
// these numbers do not. Draw in separate statements or inside braces: the order of arguments is unspecified.
#pragma once

#include <footwork/core/angle.hpp>
#include <footwork/core/duration.hpp>
#include <footwork/core/vec.hpp>

#include <cstddef>
#include <cstdint>

namespace support {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// SplitMix64.
    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t z = state_;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    std::uint32_t bits() {
        return static_cast<std::uint32_t>(next() >> 32U);
    }

    /// From `low` to `high`, both included.
    int integer(int low, int high) {
        const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(next() % span));
    }

    /// From `low` to `high`. The strict arithmetic keeps a compiler from fusing it.
    float uniform(float low, float high) {
        using footwork::detail::Real;
        const Real share = Real{static_cast<float>(bits() >> 8U)} * 0x1p-24F;
        return ((Real{high} - low) * share + low).value;
    }

    bool chance(float probability) {
        return uniform(0, 1) < probability;
    }

    template <class T, std::size_t Count>
    const T& pick(const T (&choices)[Count]) {
        return choices[next() % Count];
    }

    footwork::Angle angle() {
        return footwork::Angle::from_bits(bits());
    }

    footwork::Duration duration(float low_seconds, float high_seconds) {
        return footwork::Duration::from_seconds(static_cast<double>(uniform(low_seconds, high_seconds)));
    }

    /// Each component from -reach to reach.
    footwork::Vec2 vec2(float reach) {
        return {uniform(-reach, reach), uniform(-reach, reach)};
    }

    footwork::Vec3 vec3(float reach) {
        return {uniform(-reach, reach), uniform(-reach, reach), uniform(-reach, reach)};
    }

private:
    std::uint64_t state_;
};

} // namespace support
