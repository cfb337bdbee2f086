// What the two ends of a session must agree on. Every packet states it, so there is no handshake to lose.
#pragma once

#include <footwork/core/version.hpp>
#include <footwork/loop/clock.hpp>
#include <footwork/wire/bytes.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork::detail_types {

struct Terms {
    /// How many inputs a packet can hold. It covers the widest margin.
    static constexpr std::size_t longest_run = 128;

    /// The length of a tick in counts, or 0 from a server that has yet to learn it.
    std::uint32_t tick_length = 0;
    std::uint32_t config = 0;

    FOOTWORK_INLINE static Terms of(double hertz, std::uint32_t config) noexcept {
        return {static_cast<std::uint32_t>(FixedClock{hertz}.dt(0).counts()), config};
    }

    FOOTWORK_INLINE void write(ByteWriter& writer) const noexcept {
        writer.put(static_cast<std::uint8_t>(simulation_version), tick_length, config);
    }

    /// Reads the peer's terms, and makes it an error if they differ. Returns the peer's tick length.
    FOOTWORK_INLINE std::uint32_t expect(ByteReader& reader) const noexcept {
        reader.require(reader.get<std::uint8_t>() == simulation_version, CodecError::other_simulation);
        const auto theirs = reader.get<std::uint32_t>();
        reader.require(theirs == tick_length || theirs == 0 || tick_length == 0, CodecError::other_tick_rate);
        reader.require(reader.get<std::uint32_t>() == config, CodecError::other_config);
        return theirs;
    }
};

} // namespace footwork::detail_types
