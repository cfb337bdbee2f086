// The transport: one ENet peer on 127.0.0.1, with lag and loss added to what it sends. footwork has no part
// in it.
#pragma once

#include "game.hpp"
#include "options.hpp"

#include <enet/enet.h>

#include <chrono>
#include <cstdint>
#include <deque>
#include <random>
#include <utility>
#include <vector>

inline double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Link {
public:
    Link(const Options& options, int own_port) : options_{options} {
        const ENetAddress address = loopback(own_port);
        host_ = enet_initialize() == 0 ? enet_host_create(&address, 1, 1, 0, 0) : nullptr;
        if (host_ == nullptr) {
            fail("cannot open a UDP port on 127.0.0.1");
        }
    }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link() {
        if (peer_ != nullptr) {
            enet_peer_disconnect_now(peer_, 0);
        }
        enet_host_destroy(host_);
        enet_deinitialize();
    }

    int port() const {
        return host_->address.port;
    }

    /// Waits up to five seconds for a peer, and returns the number that it greeted with.
    std::uint32_t accept() {
        ENetEvent event{};
        if (enet_host_service(host_, &event, 5000) <= 0 || event.type != ENET_EVENT_TYPE_CONNECT) {
            fail("nobody answered within five seconds");
        }
        peer_ = event.peer;
        // ENet would drop packets of its own accord when the round trip varies.
        enet_peer_throttle_configure(peer_, ENET_PEER_PACKET_THROTTLE_INTERVAL, 1, 0);
        enet_peer_timeout(peer_, 0, 5000, 5000);
        opened_ = seconds_now();
        return event.data;
    }

    void connect(int server_port, std::uint32_t greeting) {
        const ENetAddress address = loopback(server_port);
        enet_host_connect(host_, &address, 1, greeting);
        accept();
    }

    bool is_open() const {
        return peer_ != nullptr;
    }

    /// Unreliable and unordered: a newer packet does a lost one's job sooner than a resend could.
    void send(const Packet& packet) {
        payload_ += packet.bytes.size();
        if (static_cast<int>(random_() % 100) >= options_.loss) {
            delayed_.emplace_back(seconds_now() + options_.lag / 1000.0, packet);
        }
    }

    /// Sends what is due, and returns what has come. Waits a millisecond if nothing has.
    std::vector<Packet> exchange() {
        for (; is_open() && !delayed_.empty() && delayed_.front().first <= seconds_now();
             delayed_.pop_front()) {
            const std::vector<std::uint8_t>& bytes = delayed_.front().second.bytes;
            ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
            if (enet_peer_send(peer_, 0, packet) != 0) {
                enet_packet_destroy(packet);
            }
        }
        std::vector<Packet> packets;
        ENetEvent event{};
        while (enet_host_service(host_, &event, packets.empty() ? 1 : 0) > 0) {
            if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                packets.push_back({{event.packet->data, event.packet->data + event.packet->dataLength}});
                enet_packet_destroy(event.packet);
            } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
                peer_ = nullptr;
            }
        }
        return packets;
    }

    /// Before the added loss, and without the headers of ENet, UDP and IP.
    double bytes_per_second() const {
        return static_cast<double>(payload_) / (seconds_now() - opened_);
    }

private:
    static ENetAddress loopback(int port) {
        ENetAddress address{0, static_cast<enet_uint16>(port)};
        enet_address_set_host_ip(&address, "127.0.0.1");
        return address;
    }

    Options options_;
    ENetHost* host_ = nullptr;
    ENetPeer* peer_ = nullptr;
    std::deque<std::pair<double, Packet>> delayed_;
    std::minstd_rand random_;
    std::size_t payload_ = 0;
    double opened_ = 0;
};

/// The time between calls.
class Stopwatch {
public:
    double lap() {
        const double last = std::exchange(last_, seconds_now());
        return last_ - last;
    }

private:
    double last_ = seconds_now();
};
