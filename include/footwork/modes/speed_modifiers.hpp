// SpeedModifiers: slows and hastes that multiply, each with a timer of its own.
#pragma once

#include <footwork/modes/timing.hpp>
#include <footwork/settings/validate.hpp>
#include <footwork/wire/mode_codec.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::modes {

struct SpeedModifiersConfig {
    float slowest = 0;
    float fastest = 10;

    template <class Self, class Visit>
    static constexpr void list_settings(Self& self, Visit&& visit) {
        // clang-format off
        visit(Setting{"modifiers.slowest", Unit::factor, 0, 1, "The least share of top speed that all speed modifiers together leave."}, self.slowest);
        visit(Setting{"modifiers.fastest", Unit::factor, 1, 1000, "The most that all speed modifiers together multiply top speed by."}, self.fastest);
        // clang-format on
    }
};

struct SpeedModifier {
    /// The game's number for its cause, such as a spell.
    std::uint32_t id = 0;
    float factor = 1;
    /// Zero in a slot that is free.
    Duration left{};
};

struct SpeedModifiers {
    static constexpr std::size_t capacity = 8;

    SpeedModifiersConfig config{};
    SpeedModifier modifiers[capacity]{};

    /// Multiplies top speed by `factor` for `duration`, in place of any modifier with the same id. It is
    /// refused if all slots are in use, the duration is not positive, or the factor is negative or not
    /// finite.
    FOOTWORK_INLINE bool add(std::uint32_t id, float factor, Duration duration) noexcept {
        const bool valid = Vec2{Strict{factor}.value()} == Vec2{factor} && Strict{factor} >= 0;
        SpeedModifier* chosen = nullptr;
        for (SpeedModifier& slot : modifiers) {
            const bool used = slot.left > Duration{};
            chosen = (used ? slot.id == id : chosen == nullptr) ? &slot : chosen;
        }
        if (!valid || duration <= Duration{} || chosen == nullptr) {
            return false;
        }
        *chosen = {id, factor, duration};
        return true;
    }

    FOOTWORK_INLINE void remove(std::uint32_t id) noexcept {
        for (SpeedModifier& slot : modifiers) {
            slot = slot.id == id ? SpeedModifier{} : slot;
        }
    }

    /// What they come to together.
    [[nodiscard]] FOOTWORK_INLINE float factor() const noexcept {
        Strict product = 1;
        for (const SpeedModifier& slot : modifiers) {
            product =
                slot.left > Duration{} ? lesser(product * lesser(Strict{slot.factor}, 1e6F), 1e30F) : product;
        }
        return clamp(product, config.slowest, config.fastest).value();
    }

    [[nodiscard]] FOOTWORK_INLINE Drive plan(const Moment& /*moment*/) const noexcept {
        Drive drive{};
        for (const SpeedModifier& slot : modifiers) {
            drive.lasts = sooner_of(drive.lasts, slot.left);
        }
        drive.speed_factor = drive.lasts > Duration{} ? factor() : 1;
        return drive;
    }

    FOOTWORK_INLINE void advance(Duration time, const Contact& /*contact*/) noexcept {
        for (SpeedModifier& slot : modifiers) {
            if (slot.left > Duration{}) {
                count_down(slot.left, time);
                slot = slot.left > Duration{} ? slot : SpeedModifier{};
            }
        }
    }

    static constexpr std::uint8_t version = 1;
};

// Most slots are free most of the time, so these are written out: only the slots in use are sent.
inline namespace FOOTWORK_ISA {

[[nodiscard]] inline bool operator==(const SpeedModifiers& a, const SpeedModifiers& b) noexcept {
    bool equal = true;
    for (std::size_t i = 0; i < SpeedModifiers::capacity; ++i) {
        const SpeedModifier x = a.modifiers[i].left > Duration{} ? a.modifiers[i] : SpeedModifier{};
        const SpeedModifier y = b.modifiers[i].left > Duration{} ? b.modifiers[i] : SpeedModifier{};
        equal = equal && x.id == y.id && Vec2{x.factor} == Vec2{y.factor} && x.left == y.left;
    }
    return equal;
}

[[nodiscard]] inline bool operator!=(const SpeedModifiers& a, const SpeedModifiers& b) noexcept {
    return !(a == b);
}

/// The version, a bit for each slot in use, and then those slots.
[[nodiscard]] inline CodecResult encode(const SpeedModifiers& mode, void* buffer,
                                        std::size_t capacity) noexcept {
    unsigned used = 0;
    for (std::size_t i = 0; i < SpeedModifiers::capacity; ++i) {
        used |= mode.modifiers[i].left > Duration{} ? 1U << i : 0U;
    }
    std::uint8_t bytes[2 + sizeof mode.modifiers];
    ByteWriter writer{bytes, sizeof bytes};
    writer.put(SpeedModifiers::version, static_cast<std::uint8_t>(used));
    for (const SpeedModifier& slot : mode.modifiers) {
        if (slot.left > Duration{}) {
            writer.put(slot.id, slot.factor, slot.left);
        }
    }
    return writer.deliver(buffer, capacity);
}

[[nodiscard]] inline CodecResult decode(const void* bytes, std::size_t size,
                                        SpeedModifiers& output) noexcept {
    SpeedModifiers mode{output.config};
    ByteReader reader{bytes, size};
    reader.require(reader.get<std::uint8_t>() == SpeedModifiers::version, CodecError::unknown_version);
    const unsigned used = reader.get<std::uint8_t>();
    for (std::size_t i = 0; i < SpeedModifiers::capacity; ++i) {
        if (SpeedModifier& slot = mode.modifiers[i]; ((used >> i) & 1U) != 0) {
            reader.get(slot.id, slot.factor, slot.left);
            reader.require(slot.left > Duration{});
        }
    }
    return reader.deliver(mode, output);
}

} // namespace FOOTWORK_ISA
} // namespace footwork::modes
