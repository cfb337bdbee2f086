// SyncedClock: a client's clock, which keeps just far enough ahead of the server for its inputs to be in
// time.
#pragma once

#include <footwork/loop/clock.hpp>
#include <footwork/net/detail/steering.hpp>
#include <footwork/wire/input_timing.hpp>

#include <cstdint>

namespace footwork {

/// It takes the place of a FixedClock. Drift and small changes of latency make it run up to 8% fast or slow.
/// For a large change it hurries, at under twice its speed, or stands still. It jumps only on joining and
/// after a stall.
class SyncedClock {
public:
    /// `hertz` is the server's. Inputs are timed to come `spare` ticks before they are needed, held within 0
    /// and 32. Too few make the character wait on the server; too many are input delay.
    FOOTWORK_INLINE explicit SyncedClock(double hertz = 60, int spare = 1) noexcept
        : frames_{hertz, longest_frame * 2}, tick_length_{frames_.dt(0)}, spare_{detail::held_within(
                                                                              spare, 0, most_spare)} {}

    /// Call with each timing from the server. Returns false, and changes nothing, unless it is the newest so
    /// far. Drop the rest of such a packet too.
    FOOTWORK_INLINE bool hear(const InputTiming& timing) noexcept {
        if (!started_) {
            end_ = timing.server_tick;
            wary_for_ = timing.measured ? longest_silence : Duration{};
        } else if (ticks_between(heard_.server_tick, timing.server_tick) <= 0) {
            return false;
        }
        const Sent& sent = sent_[timing.input_tick % remembered];
        const bool is_news = !heard_.measured || heard_.input_tick != timing.input_tick;
        // A clock starts behind, so an input that came in time this soon is that of the seat's last client.
        const bool is_ours = measured_ || timing.early < 0 || wary_for_ <= Duration{};
        if (timing.measured && is_news && is_ours && sent.on_schedule && sent.tick == timing.input_tick) {
            steering_.note(sent.shift + tick_length_ * (spare_ - timing.early));
            measured_ = true;
        }
        heard_ = timing;
        started_ = fresh_ = true;
        silence_ = {};
        return true;
    }

    /// Call once a frame, with `predictor.tick()` as `next`. The ticks that are due start there, so a jump of
    /// the clock shows as a few frames with more ticks, or with none. None are due before the server is first
    /// heard, or once it has been silent for 750 ms. A time that is negative or NaN counts as zero.
    [[nodiscard]] FOOTWORK_INLINE DueTicks advance(double seconds, Tick next) noexcept {
        Duration frame = detail::at_least(Duration::from_seconds(seconds));
        const Duration longest = detail::at_least(longest_frame, tick_length_);
        lost_time_ = lost_time_ || frame > longest;
        frame = detail::at_most(frame, longest);
        if (!in_touch()) {
            lost_time_ = true;
            on_time_ = false;
            return {next, 0, blend_};
        }
        silence_ += frame;
        wary_for_ = detail::at_least(wary_for_ - frame);

        const Duration extra = make_up(frame);
        const DueTicks passed = frames_.advance(frame + extra + steering_.ease(frame));
        end_ += static_cast<Tick>(passed.count);
        if (fresh_) {
            keep_up(next);
        }
        return hand_out(next, passed);
    }

    /// Whether the server has been heard.
    [[nodiscard]] FOOTWORK_INLINE bool started() const noexcept {
        return started_;
    }
    /// Whether it has been heard in the last 750 ms.
    [[nodiscard]] FOOTWORK_INLINE bool in_touch() const noexcept {
        return started_ && silence_ <= longest_silence;
    }
    /// Whether the inputs of the last frame's ticks should reach the server in time. They do not while the
    /// clock is finding its lead, or catching up after a stall.
    [[nodiscard]] FOOTWORK_INLINE bool on_time() const noexcept {
        return on_time_;
    }

private:
    /// The server is not expected to wait for longer than this.
    static constexpr Duration longest_frame = Duration::from_milliseconds(500);
    /// Going on for longer would overrun the predictor's history, and be paid for by a pause if it is the
    /// server that has stalled.
    static constexpr Duration longest_silence = Duration::from_milliseconds(750);
    static constexpr int most_spare = 32;
    /// How much a frame may run on top of its own time, to catch up after a jump.
    static constexpr Duration most_extra = Duration::from_milliseconds(125);
    /// As a share of the clock's speed. With drift and easing on top, the picture stays under twice its
    /// speed.
    static constexpr double hurry = 0.75;
    /// In ticks. It must cover the round trip.
    static constexpr Tick remembered = 256;

    /// How the clock stood when a tick was handed out.
    struct Sent {
        Duration shift{};
        Tick tick = 0;
        /// A tick that was run to catch up says nothing about the line.
        bool on_schedule = false;
    };

    /// How much of a large error this frame makes up. It jumps instead if nobody is playing yet, or if the
    /// server cannot be waiting any more.
    FOOTWORK_INLINE Duration make_up(Duration frame) noexcept {
        debt_ += steering_.jump();
        if (debt_ > (has_lead_ ? longest_frame : Duration{})) {
            const std::int64_t ticks = debt_.counts() / tick_length_.counts();
            end_ += static_cast<Tick>(ticks);
            debt_ -= Duration::from_counts(ticks * tick_length_.counts());
        }
        has_lead_ = measured_;
        const Duration paid = detail::held_within(debt_, -frame, frame * hurry);
        debt_ -= paid;
        return paid;
    }

    /// A clock that has lost time, or that the server has overtaken, takes up its old lead without waiting to
    /// be told.
    FOOTWORK_INLINE void keep_up(Tick next) noexcept {
        const std::int32_t lead = ticks_between(heard_.server_tick, end_);
        const bool overtaken = lead < 0 && ticks_between(next, end_) < 0;
        if (lead >= lead_ || !(lost_time_ || overtaken)) {
            lead_ = lead >= 0 ? lead : lead_;
        } else {
            end_ = heard_.server_tick + static_cast<Tick>(lead_);
            debt_ = {};
            steering_.forget();
            for (Sent& sent : sent_) {
                sent.on_schedule = false;
            }
        }
        fresh_ = lost_time_ = false;
    }

    FOOTWORK_INLINE DueTicks hand_out(Tick next, const DueTicks& passed) noexcept {
        const std::int32_t owed = ticks_between(next, end_);
        const bool on_schedule = owed <= passed.count && !lost_time_;
        on_time_ = on_schedule && has_lead_;
        if (owed < 0) {
            return {next, 0, blend_};
        }
        const int most = passed.count + 1 + static_cast<int>(most_extra.counts() / tick_length_.counts());
        const int count = detail::at_most<int>(owed, most);
        for (int i = 0; i < count; ++i) {
            const Tick tick = next + static_cast<Tick>(i);
            sent_[tick % remembered] = {steering_.shift() - debt_, tick, on_schedule};
        }
        blend_ = passed.blend;
        return {next, count, blend_};
    }

    FixedClock frames_;
    Duration tick_length_;
    int spare_;
    detail_types::Steering steering_{};
    Sent sent_[remembered]{};
    InputTiming heard_{};
    Duration silence_{};
    /// How long the server may go on timing the inputs of an earlier client.
    Duration wary_for_{};
    /// What the steering has asked for, and the clock has yet to make up.
    Duration debt_{};
    float blend_ = 1;
    /// The ticks before this one are due.
    Tick end_ = 0;
    /// How far that was ahead of the last tick heard from the server.
    std::int32_t lead_ = 0;
    bool started_ = false;
    /// The server has timed an input, and the clock has then moved ahead by that.
    bool measured_ = false;
    bool has_lead_ = false;
    bool on_time_ = false;
    /// The server has been heard since the last frame.
    bool fresh_ = false;
    bool lost_time_ = false;
};

} // namespace footwork
