// What the server and the client share: the rules of the game, and the shape of a packet.
#pragma once

#include <footwork/footwork.hpp>

#include <cstdint>
#include <vector>

inline constexpr double tick_rate = 60;
inline constexpr footwork::Config config{};

inline footwork::StepResult simulate(const footwork::State& state, const footwork::Input& input,
                                     footwork::Tick tick) {
    return step(config, state, input, footwork::FixedClock{tick_rate}.dt(tick));
}

/// A tick in four bytes, and then values. The server sends its state at that tick. The client sends the
/// inputs that led up to it, newest first.
struct Packet {
    static constexpr std::size_t tick_bytes = 4;

    std::vector<std::uint8_t> bytes;
    std::size_t read_at = tick_bytes;

    static Packet at(footwork::Tick tick) {
        Packet packet{};
        for (std::size_t i = 0; i < tick_bytes; ++i) {
            packet.bytes.push_back(static_cast<std::uint8_t>(tick >> (8 * i)));
        }
        return packet;
    }

    footwork::Tick tick() const {
        footwork::Tick tick = 0;
        for (std::size_t i = 0; i < tick_bytes && i < bytes.size(); ++i) {
            tick |= footwork::Tick{bytes[i]} << (8 * i);
        }
        return tick;
    }

    template <class Value>
    void write(const Value& value) {
        std::uint8_t buffer[footwork::max_state_bytes];
        bytes.insert(bytes.end(), buffer, buffer + encode(value, buffer, sizeof buffer).size);
    }

    /// False at the end of the packet, or at the first value that is refused.
    template <class Value>
    bool read(Value& value) {
        if (read_at >= bytes.size()) {
            return false;
        }
        const footwork::CodecResult result = decode(&bytes[read_at], bytes.size() - read_at, value);
        read_at += result.size;
        return result.ok();
    }
};
