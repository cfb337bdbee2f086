// Roster: the characters that a client does not predict. The server records them and sends them in compact
// packets, and the client draws them a little in the past.
#pragma once

#include <footwork/net/playout_clock.hpp>
#include <footwork/net/snapshots.hpp>
#include <footwork/wire/detail/compact.hpp>
#include <footwork/wire/detail/packet.hpp>

#include <cstddef>
#include <cstdint>

namespace footwork {

/// Each side has one, with a Track for each id. GameSnapshot is Snapshot, or a struct derived from it, whose
/// `list_state` names what else is sent, in up to 64 bytes. A track holds the last Capacity snapshots.
template <class GameSnapshot = Snapshot, std::size_t Capacity = 32>
class Roster {
    using Buffer = SnapshotBuffer<Capacity, GameSnapshot>;
    static constexpr Duration extrapolation = Duration::from_milliseconds(100);

public:
    class Track {
        friend Roster;
        Buffer buffer_{extrapolation};
        Duration drawn_at_{};
        /// Added to each count of teleports, so that a character is not blended with the last to have its id.
        std::uint8_t teleports_before_ = 0;
    };

    /// Clears `count` tracks, which must outlive it. The server rounds positions to a grid of `precision`
    /// units, held within 1e-6 and 1e4. `delay` is as for a PlayoutClock.
    FOOTWORK_INLINE Roster(Track* tracks, std::size_t count, float precision = 1.0F / 128,
                           Duration delay = Duration::from_milliseconds(100)) noexcept
        : tracks_{tracks}, count_{tracks == nullptr ? 0 : count},
          precision_{detail::wire::usable_precision(precision)}, delay_{delay} {
        start_afresh();
    }

    /// On the server, before each round of packets. Returns false, and changes nothing, for an id beyond the
    /// tracks, or a snapshot that is not finite or whose time is already held.
    FOOTWORK_INLINE bool record(std::size_t id, GameSnapshot snapshot) noexcept {
        using namespace detail::wire;
        if (id >= count_ || !detail::net::is_drawable(snapshot)) {
            return false;
        }
        snapshot.teleports = static_cast<std::uint8_t>(snapshot.teleports + tracks_[id].teleports_before_);
        static_cast<Snapshot&>(snapshot) = from_compact(to_compact(id, snapshot, precision_), precision_);
        return hold(id, snapshot);
    }

    /// Writes the latest snapshots from id `next` on, as many as fit in `capacity` and in 1,200 bytes, and
    /// moves `next` past them. Start it at 0, and call until the size is 0. `wanted(id)` picks whom to send.
    template <class Wanted>
    [[nodiscard]] FOOTWORK_INLINE CodecResult write(void* buffer, std::size_t capacity, std::size_t& next,
                                                    Wanted&& wanted) const {
        using namespace detail::wire;
        const auto first_from = [&](std::size_t id) {
            while (id < count_ && !(is_present(id) && wanted(id))) {
                ++id;
            }
            return id;
        };
        std::size_t id = first_from(next);
        if (id >= count_) {
            return {};
        }
        const std::size_t room = detail::at_most(capacity, safe_packet);
        const CodecResult written =
            write_packet(Layout::snapshot_packet, buffer, room, [&](ByteWriter& writer) {
                writer.put(precision_);
                CompactWriter coder{{writer}};
                Compact last{};
                for (bool is_first = true; id < count_; id = first_from(id + 1), is_first = false) {
                    const ByteWriter before = writer;
                    const BitWriter bits_before = coder;
                    const GameSnapshot& snapshot = tracks_[id].buffer_.newest();
                    coder.fixed(1, 1);
                    code_compact(coder, to_compact(id, snapshot, precision_), last);
                    write_own(coder, snapshot);
                    // A byte more ends the list.
                    writer.require(writer.result().size + 1 + packet_tail <= room, CodecError::no_room);
                    if (writer.result().error == CodecError::no_room && !is_first) {
                        writer = before;
                        coder.held = bits_before.held;
                        coder.held_count = bits_before.held_count;
                        break;
                    }
                }
                coder.fixed(0, 1);
                coder.finish();
            });
        next = written.ok() ? id : next;
        return written;
    }

    [[nodiscard]] FOOTWORK_INLINE CodecResult write(void* buffer, std::size_t capacity,
                                                    std::size_t& next) const {
        return write(buffer, capacity, next, [](std::size_t /*id*/) { return true; });
    }

    /// On a client. Takes a packet from the front of `size` bytes. One that is refused changes nothing.
    FOOTWORK_INLINE CodecResult receive(const void* bytes, std::size_t size) {
        const CodecResult read =
            read_all(bytes, size, [](std::size_t /*id*/, const GameSnapshot& /*snapshot*/) {});
        if (!read.ok()) {
            return read;
        }
        bool is_news = false;
        read_all(bytes, size,
                 [&](std::size_t id, const GameSnapshot& snapshot) { is_news |= hold(id, snapshot); });
        playout_.hear(newest_);
        return is_news ? read : CodecResult{0, CodecError::stale};
    }

    /// Call once a frame. Returns the time that is drawn. A character whose snapshots have run out falls
    /// behind that, and then catches up at under twice its speed.
    FOOTWORK_INLINE Duration frame(double seconds) noexcept {
        const Duration passed = Duration::from_seconds(seconds);
        now_ = playout_.advance(passed);
        const Duration stride = detail::at_least(passed) * hurry;
        for (std::size_t id = 0; id < count_; ++id) {
            Track& track = tracks_[id];
            const Duration end = track.buffer_.newest().time + extrapolation;
            const Duration reach = now_ - track.drawn_at_ > patience ? now_ : track.drawn_at_ + stride;
            track.drawn_at_ = detail::at_most(reach, detail::at_most(now_, end));
        }
        return now_;
    }

    /// Whether there is a snapshot of `id` from within a second of the newest of all, and of the time that is
    /// drawn. Draw only those.
    [[nodiscard]] FOOTWORK_INLINE bool is_present(std::size_t id) const noexcept {
        return id < count_ && !tracks_[id].buffer_.empty() &&
               detail::at_least(newest_, now_) - tracks_[id].buffer_.newest().time <= patience;
    }
    /// The character as it is drawn in this frame, or `GameSnapshot{}` if there is none.
    [[nodiscard]] FOOTWORK_INLINE GameSnapshot sample(std::size_t id) const noexcept {
        return id < count_ ? sample(id, tracks_[id].drawn_at_) : GameSnapshot{};
    }
    /// The same at any time, on either side.
    [[nodiscard]] FOOTWORK_INLINE GameSnapshot sample(std::size_t id, Duration time) const noexcept {
        return id < count_ ? tracks_[id].buffer_.sample(time) : GameSnapshot{};
    }
    /// What `sample(id)` goes by. Send it with a shot.
    [[nodiscard]] FOOTWORK_INLINE Sighting sighting(std::size_t id) const noexcept {
        return id < count_ ? tracks_[id].buffer_.sighting(tracks_[id].drawn_at_) : Sighting{};
    }

    /// On the server. Gives `seen` the very bits that the client drew. Returns false, and leaves it alone, if
    /// the sighting is false, or from over `longest` before the newest snapshot of all.
    [[nodiscard]] FOOTWORK_INLINE bool rewind(std::size_t id, const Sighting& sighting, GameSnapshot& seen,
                                              Duration longest = Duration::from_seconds(1)) const noexcept {
        return id < count_ && tracks_[id].buffer_.rewind(sighting, newest_ - longest, seen);
    }

    /// For a character that has gone, before its id is used again. Clients then draw the change as a
    /// teleport.
    FOOTWORK_INLINE void forget(std::size_t id) noexcept {
        if (id < count_ && !tracks_[id].buffer_.empty()) {
            tracks_[id].teleports_before_ =
                static_cast<std::uint8_t>(tracks_[id].buffer_.newest().teleports + 1);
            tracks_[id].buffer_ = Buffer{extrapolation};
        }
    }

private:
    static constexpr Duration patience = Duration::from_seconds(1);
    static constexpr double hurry = 1.75;
    static constexpr Duration never = Duration::from_seconds(-1e30);

    FOOTWORK_INLINE void start_afresh() noexcept {
        for (std::size_t id = 0; id < count_; ++id) {
            tracks_[id] = {};
        }
        playout_ = PlayoutClock{delay_};
        newest_ = now_ = never;
    }

    /// Whether the server has restarted, or its ticks have wrapped. A packet that is merely late comes among
    /// newer ones, and never by an hour.
    [[nodiscard]] FOOTWORK_INLINE bool has_gone_back(std::size_t id, Duration time) const noexcept {
        return (now_ - newest_ > patience && newest_ - time > patience) ||
               (is_present(id) && tracks_[id].buffer_.newest().time - time > Duration::from_seconds(3600));
    }

    FOOTWORK_INLINE bool hold(std::size_t id, const GameSnapshot& snapshot) noexcept {
        if (has_gone_back(id, snapshot.time)) {
            start_afresh();
        }
        const bool is_new = !is_present(id);
        // Nobody saw how it came from where it was a second ago.
        if (snapshot.time - tracks_[id].buffer_.newest().time > patience) {
            tracks_[id].buffer_ = Buffer{extrapolation};
        }
        if (!tracks_[id].buffer_.push(snapshot)) {
            return false;
        }
        tracks_[id].drawn_at_ = is_new ? snapshot.time : tracks_[id].drawn_at_;
        newest_ = detail::at_least(newest_, snapshot.time);
        return true;
    }

    template <class Visit>
    FOOTWORK_INLINE CodecResult read_all(const void* bytes, std::size_t size, Visit&& visit) const {
        using namespace detail::wire;
        return read_packet(Layout::snapshot_packet, bytes, size, [&](ByteReader& reader) {
            const auto precision = reader.get<float>();
            reader.require(detail::same_bits(precision, usable_precision(precision)));
            CompactReader coder{{reader}};
            Compact last{};
            while (coder.get(1) != 0 && reader.result().ok()) {
                code_compact(coder, last, last);
                reader.require(last.id < count_);
                GameSnapshot snapshot{};
                static_cast<Snapshot&>(snapshot) = from_compact(last, usable_precision(precision));
                read_own(coder, snapshot);
                visit(static_cast<std::size_t>(last.id), snapshot);
            }
            coder.finish();
        });
    }

    Track* tracks_;
    std::size_t count_;
    float precision_;
    Duration delay_;
    PlayoutClock playout_{};
    /// The time that is drawn.
    Duration now_ = never;
    /// The time of the latest snapshot of any character.
    Duration newest_ = never;
};

} // namespace footwork
