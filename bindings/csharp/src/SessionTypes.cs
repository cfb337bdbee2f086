// What goes into a session, and what comes out.
using System.Runtime.InteropServices;

namespace Footwork
{
    /// <summary>What is predicted and sent. Both ends start with the same modes enabled.</summary>
    public struct SessionState
    {
        public State State;
        public Modes Modes;

        public SessionState(State state, ShippedModes modes = ShippedModes.None) => (State, Modes) = (state, new Modes(modes));
    }

    /// <summary>What a player chose. A session with no modes sends only the Input, and refuses any more.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 64)]
    public struct SessionInput
    {
        public StepInput Input;
        /// <summary>This, Crouch and FastFall are put in the player's modes before each tick.</summary>
        public float Ascent;
        byte crouch, fastFall;
        /// <summary>A bit for each of eight buttons of your own. Give them as held: a short tap still gets a tick.</summary>
        public byte Buttons;

        public bool Crouch { readonly get => crouch != 0; set => crouch = Native.Flag(value); }
        public bool FastFall { readonly get => fastFall != 0; set => fastFall = Native.Flag(value); }
    }

    public readonly struct SessionTick
    {
        public readonly Duration Dt;
        /// <summary>The world's time as the tick ends. Put platforms where they are then.</summary>
        public readonly Duration Time;
        public readonly uint Number;
    }

    /// <summary>Runs one tick, by any form of step. It is the same on both ends. A correction calls it again for past
    /// ticks, so it must show nothing, and depend on its arguments alone.</summary>
    public delegate Events Simulate(ref SessionState player, in SessionInput controls, in SessionTick tick);

    /// <summary>Something that the client cannot foresee, such as a knockback or a respawn.</summary>
    public delegate void SessionAction(ref SessionState player);

    /// <summary>What is left at zero has its default.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 64)]
    public struct SessionSetup
    {
        /// <summary>The tick rate, which must be set. Packets are refused unless both ends have the same.</summary>
        public double Hertz;
        /// <summary>A server waits this long for a late input: 500 ms.</summary>
        public Duration Margin;
        /// <summary>On a client, half of a correction fades from the picture in this long: 60 ms.</summary>
        public Duration HalfLife;
        /// <summary>A larger correction is shown at once: 3 units, or half a second at the highest speed so far.</summary>
        public float SnapDistance;
        /// <summary>From Config.Checksum. Packets are refused unless both ends have the same.</summary>
        public uint ConfigChecksum;
        /// <summary>The tick that a server runs next.</summary>
        public uint FirstTick;

        public SessionSetup(double hertz, uint configChecksum) : this() => (Hertz, ConfigChecksum) = (hertz, configChecksum);
    }

    [StructLayout(LayoutKind.Sequential, Size = 64)]
    public readonly struct SessionStatus
    {
        /// <summary>When the player's next tick begins. Stamp its snapshots with this.</summary>
        public readonly Duration Time;
        public readonly uint NextTick;
        /// <summary>On a server: how many ticks in a row have run without their input.</summary>
        public readonly int SilentTicks;
        /// <summary>On a client: how often the server's state has replaced the prediction.</summary>
        public readonly int Corrections;
        readonly byte joined, playing;

        /// <summary>On a client: whether the server has been heard.</summary>
        public bool Joined => joined != 0;
        /// <summary>On a client: whether the controls count.</summary>
        public bool Playing => playing != 0;
    }

    /// <summary>What to show in one frame.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 96)]
    public readonly struct ClientFrame
    {
        public readonly Position Position;
        /// <summary>The world's time at that position. Draw platforms as they are then.</summary>
        public readonly Duration Time;
        public readonly Angle Facing;
        /// <summary>Each event is in one frame only.</summary>
        public readonly Events Events;
    }

    /// <summary>What became of a packet. One that is not accepted changes nothing, and Library.LastError says why.</summary>
    public enum Receipt
    {
        Accepted,
        /// <summary>It came twice, or a newer one has overtaken it. That is normal.</summary>
        Stale,
        /// <summary>It is a packet of another kind, such as the roster's, or from a newer library.</summary>
        OtherKind,
        /// <summary>The peer has another config, tick rate or simulation version.</summary>
        Mismatch,
        Damaged,
    }
}
