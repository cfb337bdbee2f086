// The functions of footwork.h. The tests hold each signature, and each struct, to that header.
using System.Runtime.InteropServices;

namespace Footwork
{
    static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Name = "__Internal"; // These link the static library into the player.
#else
        const string Name = "footwork_c";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        // base.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern sbyte* footwork_last_error();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern uint footwork_revision();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern uint footwork_simulation_version();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern byte footwork_self_check();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Angle footwork_angle_from_degrees(double degrees);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Angle footwork_angle_from_radians(double radians);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern double footwork_angle_to_degrees(Angle angle);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern double footwork_angle_to_radians(Angle angle);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Duration footwork_duration_from_seconds(double seconds);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Duration footwork_duration_from_hertz(double hertz);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern double footwork_duration_to_seconds(Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_load_axes(out Axes axes, [MarshalAs(Utf8)] string name);

        // config.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_load_preset(ref NativeConfig config, [MarshalAs(Utf8)] string name);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_scale_config(ref NativeConfig config, float unitsPerMetre);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_set_setting(ref NativeConfig config, [MarshalAs(Utf8)] string name,
            double value);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_get_setting(in NativeConfig config, [MarshalAs(Utf8)] string name,
            out double value);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_set_choice(ref NativeConfig config, [MarshalAs(Utf8)] string name,
            [MarshalAs(Utf8)] string choice);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_validate(in NativeConfig config);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern nuint footwork_setting_count();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_describe_setting(nuint index, out NativeSetting setting);

        // toml.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_from_toml(ref NativeConfig config, [MarshalAs(Utf8)] string text, nuint size,
            [MarshalAs(Utf8)] string? ownTables, out float unitsPerMetre);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_to_toml(in NativeConfig config, float unitsPerMetre, sbyte* buffer,
            nuint capacity, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_update_toml(in NativeConfig config, float unitsPerMetre,
            [MarshalAs(Utf8)] string text, nuint size, sbyte* buffer, nuint capacity, out nuint used);

        // state.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern State footwork_default_state();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_query(in NativeConfig config, in State state, out Status status);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_interpolate(in State from, in State to, float blend,
            out Position position, out Angle facing);

        // blocks.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec3 footwork_yaw_to_direction(Angle yaw, Axes axes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Angle footwork_direction_to_yaw(Vec3 direction, Axes axes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec3 footwork_input_to_velocity(Vec2 move, Angle yaw, float speed, Axes axes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec2 footwork_keys_to_move(byte forward, byte backward, byte left, byte right);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec2 footwork_apply_deadzone(Vec2 stick, float inner);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec3 footwork_apply_axis_friction(Vec3 velocity, float deceleration, Duration dt,
            Axes axes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Position footwork_integrate_position(Position position, Vec3 velocity, Duration dt);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Vec3 footwork_instant_velocity(Vec3 velocity, Vec3 wish, float maxSpeed, Axes axes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_dash_state_start(in NativeConfig config, ref DashState dash,
            Vec3 direction, Vec3 velocity);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_dash_state_advance(in NativeConfig config, ref DashState dash,
            Vec3 velocity, Vec3 wish, Duration dt, out DashResult result);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_dash_state_end(in NativeConfig config, ref DashState dash, Vec3 velocity,
            out DashResult result);

        // step.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_step(in NativeConfig config, ref State state, in StepInput input,
            Duration dt, NativeCallbacks* callbacks, out StepResult result);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_begin_step(in NativeConfig config, in State state, in StepInput input,
            Duration dt, out PendingStep pending);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_finish_step(in NativeConfig config, ref State state,
            in PendingStep pending, Position position, Hit* hits, nuint count, out StepResult result);

        // actions.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_apply_impulse(in NativeConfig config, ref State state,
            Vec3 velocityChange);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_launch(in NativeConfig config, ref State state, Vec3 velocity);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_clear_knockback(ref State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_apply_slow(ref State state, float factor, Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_apply_root(ref State state, Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_apply_stun(ref State state, Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_clear_effects(ref State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_teleport(in NativeConfig config, ref State state, Position to);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_set_ground_height(in NativeConfig config, ref State state, double height);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_respawn(in NativeConfig config, ref State state, Position position, Angle facing);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_start_dash(in NativeConfig config, ref State state, Vec3 wish,
            Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_end_dash(in NativeConfig config, ref State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_refill_dash(ref State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_nudge(in NativeConfig config, ref State state, Vec3 offset,
            NativeCallbacks* callbacks);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_reorient(ref NativeConfig config, ref State state, Vec3 up);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_move_to(in NativeConfig config, in State state, Position target,
            ref StepInput input);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_dash_to(in NativeConfig config, in State state, Position point,
            ref StepInput input);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_follow_path(in NativeConfig config, in State state, Position* points,
            nuint count, ref nuint next, Duration dt, ref StepInput input);

        // modes.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_step_with(in NativeConfig config, ref State state, ref Modes modes,
            in StepInput input, Duration dt, NativeCallbacks* callbacks, out StepResult result);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_begin_step_with(in NativeConfig config, in State state, ref Modes modes,
            in StepInput input, Duration dt, NativeCallbacks* callbacks, out PendingStep pending);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_finish_step_with(in NativeConfig config, ref State state,
            ref Modes modes, in PendingStep pending, Position position, Hit* hits, nuint count,
            NativeCallbacks* callbacks, out StepResult result);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_start_move(in NativeConfig config, ref Modes modes, Vec3 direction);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_move_by(in NativeConfig config, ref Modes modes, Vec3 offset,
            Duration time);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_pull_to(in NativeConfig config, ref Modes modes, in State state,
            Position point);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_pull_to_moving(in NativeConfig config, ref Modes modes, in State state,
            Position point, Vec3 velocity);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_cancel_move(ref Modes modes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_enter_ladder(ref Modes modes, Position top, Vec3 outward);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_enter_moving_ladder(ref Modes modes, Position top, Vec3 outward,
            Vec3 velocity);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_leave_ladder(ref Modes modes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_enter_water(ref Modes modes, Position level);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_enter_moving_water(ref Modes modes, Position level, Vec3 current);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_fly(ref Modes modes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_fly_in_wind(ref Modes modes, Vec3 wind);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_leave_water(ref Modes modes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_add_modifier(ref Modes modes, uint id, float factor, Duration duration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_remove_modifier(ref Modes modes, uint id);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_probe(Moment* moment, Vec3 delta, Vec3 offset, out Hit hit);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_probe_scaled(Moment* moment, Vec3 delta, Vec3 offset, float scale,
            out Hit hit);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_velocity_of_body(Moment* moment, Vec3 delta, out Vec3 velocity);

        // codec.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_quantise(ref StepInput input);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_encode_input(in StepInput input, void* buffer, nuint capacity,
            out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_decode_input(ref StepInput input, void* bytes, nuint size, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_encode_state(in State state, void* buffer, nuint capacity, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_decode_state(ref State state, void* bytes, nuint size, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_encode_modes(in Modes modes, void* buffer, nuint capacity, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_decode_modes(ref Modes modes, void* bytes, nuint size, out nuint used);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_state_checksum(in State state, out uint checksum);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_config_checksum(in NativeConfig config, ShippedModes enabledModes,
            out uint checksum);

        // crowd.h
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern sbyte* footwork_instruction_set();
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_step_all(in NativeConfig config, State* states, StepInput* inputs,
            nuint count, Duration dt, Events* events);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern nuint footwork_crowd_bytes(nuint capacity);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_init(out NativeCrowd crowd, void* memory, nuint size);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_copy(ref NativeCrowd to, in NativeCrowd from);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_part(in NativeCrowd crowd, nuint part, nuint parts,
            out NativeCrowd view, out nuint first);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_step(in NativeConfig config, in NativeCrowd crowd,
            StepInput* inputs, Duration dt, Events* events);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_read(in NativeConfig config, in NativeCrowd crowd, nuint first,
            nuint count, Position* positions, Vec3* velocities, Angle* facings);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_write(in NativeConfig config, in NativeCrowd crowd, nuint first,
            nuint count, Position* positions, Vec3* velocities, Angle* facings);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_get_state(in NativeConfig config, in NativeCrowd crowd,
            nuint index, out State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_state(in NativeConfig config, in NativeCrowd crowd,
            nuint index, in State state);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_target(in NativeConfig config, in NativeCrowd crowd,
            nuint index, Position* target);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_get_target(in NativeConfig config, in NativeCrowd crowd,
            nuint index, out Position target);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_pace(in NativeConfig config, in NativeCrowd crowd, nuint index,
            float speed, float acceleration, float deceleration);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_clear_pace(in NativeConfig config, in NativeCrowd crowd,
            nuint index);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_get_pace(in NativeConfig config, in NativeCrowd crowd,
            nuint index, out float speed, out float acceleration, out float deceleration, out byte own);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_waypoint(in NativeConfig config, in NativeCrowd crowd,
            nuint index, Position waypoint);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_get_approach(in NativeConfig config, in NativeCrowd crowd,
            nuint index, out Vec2 approach);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_approach(in NativeConfig config, in NativeCrowd crowd,
            nuint index, Vec2 approach);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_get_target_kind(in NativeConfig config, in NativeCrowd crowd,
            nuint index, out TargetKind kind);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_set_ground_heights(in NativeConfig config, in NativeCrowd crowd,
            nuint first, nuint count, double* heights);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_push(in NativeConfig config, in NativeCrowd crowd, nuint index,
            Vec3 displacement);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern Error footwork_crowd_remove(in NativeConfig config, ref NativeCrowd crowd, nuint index);
    }
}
