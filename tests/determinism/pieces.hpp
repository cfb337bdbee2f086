// The parts of the scripted run that call the library's pieces on their own.
#pragma once

#include "determinism/trace.hpp"
#include "hostile/draws.hpp"

namespace determinism {

using support::Random;

/// Fused, a * a + c would be 2^-24. Reordered, the second sum would be 1.
inline void run_arithmetic(Trace& trace) {
    const volatile float unknown = 1 + 0x1p-12F;
    const detail::Real a = unknown;
    const detail::Real c = -(1 + 0x1p-11F);
    trace.expect(bits_of(a * a + c) == 0, "a * a + c is exactly 0");
    trace.expect(bits_of(a * 0.5F + 0x1p24F - 0x1p24F) == 0, "sums keep their order");
}

inline void add_conversions(Trace& trace, double x, Duration duration, Angle angle) {
    trace.add(Duration::from_seconds(x));
    trace.add(Duration::from_milliseconds(x));
    trace.add(Duration::from_hertz(x));
    trace.add(duration * x);
    trace.add(duration / x);
    trace.add_bits(Angle::from_degrees(x).bits());
    trace.add_bits(Angle::from_radians(x).bits());
    trace.add_bits((angle * x).bits());
    trace.add_bits((angle / x).bits());
    trace.add_bits(static_cast<std::uint64_t>(TurnRate::from_degrees_per_second(x).bits()));
    trace.add_bits(static_cast<std::uint64_t>(TurnRate::from_radians_per_second(x).bits()));
}

inline void run_factories(Trace& trace) {
    Random random(1);
    for (int i = 0; i < 4000; ++i) {
        const double x = hostile::any_double(random);
        const Duration duration = hostile::any_duration(random);
        add_conversions(trace, x, duration, random.angle());
    }
    // What the compiler works out must be what the processor does.
    constexpr Duration tick = Duration::from_hertz(165);
    constexpr Angle radian = Angle::from_radians(1);
    const volatile double rate = 165;
    const volatile double one = 1;
    trace.expect(Duration::from_hertz(rate) == tick && Angle::from_radians(one) == radian,
                 "factories agree at compile time and at run time");
}

inline void run_readings(Trace& trace) {
    Random random(2);
    for (int i = 0; i < 1000; ++i) {
        const Duration duration = hostile::any_duration(random);
        const Angle angle = random.angle();
        const TurnRate rate = TurnRate::from_bits(random.bits());
        for (const double reading :
             {duration.seconds(), duration.milliseconds(), duration / Duration::from_hertz(60),
              angle.degrees(), angle.radians(), rate.degrees_per_second(), rate.radians_per_second()}) {
            trace.add_number(reading);
        }
    }
}

inline void run_clock(Trace& trace) {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        FixedClock clock{hostile::any_double(random)};
        for (int frame = 0; frame < 20; ++frame) {
            const DueTicks due = random.chance(0.5F) ? clock.advance(hostile::any_double(random))
                                                     : clock.advance(random.duration(0, 0.05F));
            trace.add_bits(due.first);
            trace.add_number(due.blend);
            trace.add(clock.dt(due.first));
        }
    }
}

inline void run_blocks(Trace& trace) {
    Random random(4);
    for (int i = 0; i < 4000; ++i) {
        const Config config = support::random_config(random);
        const Axes& axes = config.axes;
        const bool wild = i % 2 == 0;
        const Vec3 v = wild ? hostile::any_vec3(random) : random.vec3(10);
        const Vec3 wish = wild ? hostile::any_vec3(random) : random.vec3(10);
        const float rate = wild ? hostile::any_float(random) : random.uniform(0, 50);
        const Duration dt = hostile::any_duration(random);
        const Angle yaw = random.angle();

        const Vec2 stick = apply_deadzone({wish.x, wish.y}, 0.2F);
        trace.add(input_to_velocity(stick, yaw, rate, axes));
        trace.add(instant_velocity(v, wish, rate, axes));
        trace.add(accelerate(v, wish, rate, dt, axes));
        trace.add(accelerate(config.walk.exponential, v, wish, dt, axes));
        trace.add(accelerate(config.walk.quake, v, wish, dt, axes));
        trace.add(accelerate(config.walk.unreal, v, wish, dt, axes));
        trace.add(brake(v, rate, config.walk.friction, dt, axes));
        trace.add(fall(config.air, v, dt, axes));
        trace.add(advance_knockback(config.knockback, v, dt, axes));
        trace.add(clip_velocity(v, wish));
        trace.add(dash_direction(wish, v, yaw, axes));
        trace.add(
            advance_dash(config.dash, start_dash(config.dash, {}, v, v, axes), v, wish, dt, axes).motion);
        trace.add_bits(direction_to_yaw(v, axes).bits());
        trace.add_number(jump_speed(v.x, rate));
        trace.add_number(gravity_for_jump(rate, dt));
    }
}

} // namespace determinism
