// One direction of a pretend network, inside the program.
#pragma once

#include <footwork/footwork.hpp>

#include <deque>
#include <optional>
#include <random>
#include <utility>

namespace playground {

struct Line {
    static constexpr int most_lag_ms = 400;
    static constexpr int most_loss_percent = 50;

    /// There and back.
    int lag_ms = 0;
    /// In each direction.
    int loss_percent = 0;
};

template <class Packet>
class Link {
public:
    explicit Link(unsigned seed) : random_(seed) {}

    /// Returns false if the packet is lost.
    bool send(Packet packet, const Line& line, footwork::Duration now) {
        if (std::uniform_int_distribution<int>{0, 99}(random_) < line.loss_percent) {
            return false;
        }
        flying_.emplace_back(now + footwork::Duration::from_milliseconds(line.lag_ms / 2.0),
                             std::move(packet));
        return true;
    }

    std::optional<Packet> receive(footwork::Duration now) {
        if (flying_.empty() || flying_.front().first > now) {
            return std::nullopt;
        }
        Packet packet = std::move(flying_.front().second);
        flying_.pop_front();
        return packet;
    }

private:
    std::mt19937 random_;
    std::deque<std::pair<footwork::Duration, Packet>> flying_{};
};

} // namespace playground
