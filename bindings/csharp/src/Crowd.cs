// Crowd: many characters on a level floor, kept in columns.
using System;
using System.Runtime.InteropServices;

namespace Footwork
{
    /// <summary>What a character of a crowd heads for.</summary>
    public enum TargetKind : byte { None, Stop, Waypoint }

    /// <summary>Characters who share a config. It gives exactly the results of Step on each, and is faster than an array
    /// of states. It holds native memory, so dispose of it.</summary>
    public sealed unsafe class Crowd : IDisposable
    {
        readonly Config config;
        IntPtr memory;
        NativeCrowd view;
        byte[]? scratch;

        /// <summary>An empty crowd with room for at least <c>capacity</c> characters.</summary>
        public Crowd(Config config, int capacity)
        {
            this.config = config ?? throw new ArgumentNullException(nameof(config));
            nuint size = Native.footwork_crowd_bytes(Native.Size(capacity, nameof(capacity)));
            memory = Marshal.AllocHGlobal((nint)size);
            Native.footwork_crowd_init(out view, (void*)memory, size).Check();
        }

        ~Crowd() => Marshal.FreeHGlobal(memory);

        public void Dispose()
        {
            Marshal.FreeHGlobal(memory);
            memory = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        public int Count => (int)View.Count;
        public int Capacity => (int)View.Capacity;

        /// <summary>A copy of the whole state, for the queries, the actions and the codec. Assign it back to change it.</summary>
        public State this[int index]
        {
            get
            {
                Native.footwork_crowd_get_state(Settings, View, Index(index), out State state).Check();
                return state;
            }
            set => Native.footwork_crowd_set_state(Settings, View, Index(index), value).Check();
        }

        /// <summary>Gives the new character's index.</summary>
        public int Add(in State state)
        {
            if (Count == Capacity)
                throw new InvalidOperationException("The crowd is full. Copy it to a larger one.");
            int index = (int)View.Count++;
            this[index] = state;
            return index;
        }

        /// <summary>The last character takes over the index, so do the same in your own arrays.</summary>
        public void RemoveAt(int index) => Native.footwork_crowd_remove(Settings, ref View, Index(index)).Check();

        /// <summary>Makes another crowd hold these characters: to save them, to rewind them, or to make more room.</summary>
        public void CopyTo(Crowd other) =>
            Native.footwork_crowd_copy(ref (other ?? throw new ArgumentNullException(nameof(other))).View, View).Check();

        /// <summary>With no inputs, each goes to its target. Each span is empty, or has one for each character.</summary>
        public void Step(Duration dt, ReadOnlySpan<StepInput> inputs = default, Span<Events> events = default) =>
            StepPart(0, 1, dt, inputs, events);

        /// <summary>Steps one of several parts, each of which can have a thread of its own. The spans are those of the
        /// whole crowd.</summary>
        public void StepPart(int part, int parts, Duration dt, ReadOnlySpan<StepInput> inputs = default,
            Span<Events> events = default)
        {
            Native.RequireLengthOrNone(inputs.Length, Count, nameof(inputs));
            Native.RequireLengthOrNone(events.Length, Count, nameof(events));
            Native.footwork_crowd_part(View, Native.Size(part, nameof(part)), Native.Size(parts, nameof(parts)),
                out NativeCrowd some, out nuint first).Check();
            fixed (StepInput* firstInput = &Native.First(inputs.IsEmpty ? inputs : inputs.Slice((int)first)))
            fixed (Events* firstEvents = events.IsEmpty ? events : events.Slice((int)first))
                Native.footwork_crowd_step(Settings, some, firstInput, dt, firstEvents).Check();
            GC.KeepAlive(this);
        }

        /// <summary>Copies out what drawing needs, from character <c>first</c> on. Spans that are not empty have one length.</summary>
        public void Read(int first, Span<Position> positions, Span<Vec3> velocities = default, Span<Angle> facings = default)
        {
            nuint count = SharedLength(positions.Length, velocities.Length, facings.Length);
            fixed (Position* position = positions)
            fixed (Vec3* velocity = velocities)
            fixed (Angle* facing = facings)
                Native.footwork_crowd_read(Settings, View, Native.Size(first, nameof(first)), count, position, velocity, facing).Check();
        }

        /// <summary>The opposite of Read.</summary>
        public void Write(int first, ReadOnlySpan<Position> positions, ReadOnlySpan<Vec3> velocities = default,
            ReadOnlySpan<Angle> facings = default)
        {
            nuint count = SharedLength(positions.Length, velocities.Length, facings.Length);
            fixed (Position* position = &Native.First(positions))
            fixed (Vec3* velocity = &Native.First(velocities))
            fixed (Angle* facing = &Native.First(facings))
                Native.footwork_crowd_write(Settings, View, Native.Size(first, nameof(first)), count, position, velocity, facing).Check();
        }

        /// <summary>Where the character goes when there are no inputs. With null it lets go, and slows to a stop.</summary>
        public void SetTarget(int index, Position? target)
        {
            Position point = target.GetValueOrDefault();
            Native.footwork_crowd_set_target(Settings, View, Index(index), target.HasValue ? &point : null).Check();
        }

        /// <summary>A target that is passed at speed. Arrived is reported once, within "target.waypoint_radius" or on going
        /// past, and that clears it.</summary>
        public void SetWaypoint(int index, Position waypoint) =>
            Native.footwork_crowd_set_waypoint(Settings, View, Index(index), waypoint).Check();

        public TargetKind GetTargetKind(int index)
        {
            Native.footwork_crowd_get_target_kind(Settings, View, Index(index), out TargetKind kind).Check();
            return kind;
        }

        /// <summary>Its target or waypoint, or its own position if it has neither.</summary>
        public Position GetTarget(int index)
        {
            Native.footwork_crowd_get_target(Settings, View, Index(index), out Position target).Check();
            return target;
        }

        /// <summary>Where its waypoint lay when it was first pushed, to the right and forward, or zero. It passes the
        /// waypoint by going beyond it that way.</summary>
        public Vec2 GetApproach(int index)
        {
            Native.footwork_crowd_get_approach(Settings, View, Index(index), out Vec2 approach).Check();
            return approach;
        }

        /// <summary>To restore a saved character, call it after SetWaypoint.</summary>
        public void SetApproach(int index, Vec2 approach) =>
            Native.footwork_crowd_set_approach(Settings, View, Index(index), approach).Check();

        /// <summary>Gives one character its own top speed, acceleration and deceleration. A rate of 0 is at once.</summary>
        public void SetPace(int index, float speed, float acceleration, float deceleration) =>
            Native.footwork_crowd_set_pace(Settings, View, Index(index), speed, acceleration, deceleration).Check();

        /// <summary>It goes by the config's pace again.</summary>
        public void ClearPace(int index) => Native.footwork_crowd_clear_pace(Settings, View, Index(index)).Check();

        /// <summary>The pace that it goes by, and whether that is its own.</summary>
        public (float Speed, float Acceleration, float Deceleration, bool Own) GetPace(int index)
        {
            Native.footwork_crowd_get_pace(Settings, View, Index(index), out float speed, out float acceleration,
                out float deceleration, out byte own).Check();
            return (speed, acceleration, deceleration, own != 0);
        }

        /// <summary>Gives the characters from <c>first</c> on the height of the ground under them. A walker is put on it,
        /// and one in the air will land on it.</summary>
        public void SetGroundHeights(int first, ReadOnlySpan<double> heights)
        {
            if (heights.IsEmpty)
                return;
            fixed (double* height = heights)
                Native.footwork_crowd_set_ground_heights(Settings, View, Native.Size(first, nameof(first)), (nuint)heights.Length, height).Check();
        }

        /// <summary>Pushes apart those who overlap. Call it once a tick, with a footprint for each. Only the first call allocates.</summary>
        public void Separate(ReadOnlySpan<Footprint> footprints)
        {
            Native.RequireLength(footprints.Length, Count, nameof(footprints));
            if (footprints.IsEmpty)
                return;
            scratch ??= new byte[Native.footwork_separation_bytes(View.Capacity)];
            fixed (Footprint* footprint = footprints)
            fixed (byte* bytes = scratch)
                Native.footwork_crowd_separate(Settings, View, footprint, bytes, (nuint)scratch.Length).Check();
        }

        /// <summary>Moves one character, to keep it apart from its neighbours. Its velocity stays.</summary>
        public void Push(int index, Vec3 displacement) =>
            Native.footwork_crowd_push(Settings, View, Index(index), displacement).Check();

        ref NativeConfig Settings => ref Config.Data(config);

        // Passing this reference to the library also keeps the finaliser away until the call returns.
        ref NativeCrowd View
        {
            get
            {
                if (memory == IntPtr.Zero)
                    throw new ObjectDisposedException(nameof(Crowd));
                return ref view;
            }
        }

        static nuint Index(int index) => Native.Size(index, nameof(index));

        static nuint SharedLength(int positions, int velocities, int facings)
        {
            int count = Math.Max(positions, Math.Max(velocities, facings));
            Native.RequireLengthOrNone(positions, count, nameof(positions));
            Native.RequireLengthOrNone(velocities, count, nameof(velocities));
            Native.RequireLengthOrNone(facings, count, nameof(facings));
            return (nuint)count;
        }
    }

    unsafe struct NativeCrowd
    {
        readonly void* blocks;
        public readonly nuint Capacity;
        public nuint Count;
    }
}
