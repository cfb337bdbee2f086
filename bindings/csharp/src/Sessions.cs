// Both ends of a player's connection. They open no socket, and a frame or a tick allocates nothing.
using System;

namespace Footwork
{
    /// <summary>The server's end: keep one for each player. Send its packets unreliably.</summary>
    public sealed unsafe class ServerSession
    {
        readonly Room room = new(Native.footwork_server_bytes());
        readonly Simulate simulate;

        public ServerSession(in SessionSetup setup, in SessionState player, Simulate simulate)
        {
            this.simulate = simulate ?? throw new ArgumentNullException(nameof(simulate));
            room.After(Native.footwork_server_init(Server, room.Size, setup, player)).Check();
        }

        /// <summary>A copy. Change the real one by Act.</summary>
        public SessionState Player => Query().Player;

        public SessionStatus Status => Query().Status;

        public Receipt Receive(ReadOnlySpan<byte> packet) => Receive(packet, out _);

        /// <summary>Takes a client's packet from the front of the bytes, so your own can follow it.</summary>
        public Receipt Receive(ReadOnlySpan<byte> bytes, out int bytesRead)
        {
            fixed (byte* first = &Native.First(bytes))
                return room.After(Native.footwork_server_receive(Server, first, (nuint)bytes.Length, out nuint used)).ToReceipt(used, out bytesRead);
        }

        /// <summary>Call it once a server tick. It runs the player's ticks that are due.</summary>
        public Events Tick(uint serverTick)
        {
            using var call = new GameCall(simulate);
            call.Rethrow(room.After(Native.footwork_server_tick(Server, serverTick, GameCall.Game, out Events events))).Check();
            return events;
        }

        /// <summary>The action's events are shown once on the client.</summary>
        public Events Act(SessionAction action)
        {
            using var call = new GameCall(action ?? throw new ArgumentNullException(nameof(action)));
            call.Rethrow(room.After(Native.footwork_server_act(Server, GameCall.Game, out Events events))).Check();
            return events;
        }

        /// <summary>Gives the size of the packet for the client. Send one after each tick, or as few as ten a second.</summary>
        public int Write(Span<byte> buffer)
        {
            fixed (byte* first = buffer)
                return Codec.Written(room.After(Native.footwork_server_write(Server, first, (nuint)buffer.Length, out nuint used)), used);
        }

        /// <summary>For a config that changes in play.</summary>
        public void SetConfigChecksum(uint checksum) => room.After(Native.footwork_server_set_checksum(Server, checksum)).Check();

        (SessionState Player, SessionStatus Status) Query()
        {
            (SessionState Player, SessionStatus Status) both;
            room.After(Native.footwork_server_query(Server, &both.Player, &both.Status)).Check();
            return both;
        }

        NativeServer* Server => (NativeServer*)room.Address;
    }

    /// <summary>A player's end: controls go in, and a pose to draw comes out at once.</summary>
    public sealed unsafe class ClientSession
    {
        readonly Room room = new(Native.footwork_client_bytes());
        readonly Simulate simulate;

        /// <summary>The player is drawn until the server is heard.</summary>
        public ClientSession(in SessionSetup setup, in SessionState player, Simulate simulate)
        {
            this.simulate = simulate ?? throw new ArgumentNullException(nameof(simulate));
            room.After(Native.footwork_client_init(Client, room.Size, setup, player)).Check();
        }

        /// <summary>A copy of the prediction.</summary>
        public SessionState Player => Query().Player;

        public SessionStatus Status => Query().Status;

        public Receipt Receive(ReadOnlySpan<byte> packet) => Receive(packet, out _);

        /// <summary>Takes the server's packet from the front of the bytes, and replays from it if the prediction was wrong.</summary>
        public Receipt Receive(ReadOnlySpan<byte> bytes, out int bytesRead)
        {
            using var call = new GameCall(simulate);
            fixed (byte* first = &Native.First(bytes))
            {
                Error error = room.After(Native.footwork_client_receive(Client, first, (nuint)bytes.Length, GameCall.Game, out nuint used));
                return call.Rethrow(error).ToReceipt(used, out bytesRead);
            }
        }

        /// <summary>For a tap that is shorter than a frame: call it after each input event.</summary>
        public void Sample(in SessionInput controls) => room.After(Native.footwork_client_sample(Client, controls)).Check();

        /// <summary>Call it once a frame, with the time since the last. It predicts the ticks that are due.</summary>
        public ClientFrame Frame(double seconds, in SessionInput controls)
        {
            using var call = new GameCall(simulate);
            call.Rethrow(room.After(Native.footwork_client_frame(Client, seconds, controls, GameCall.Game, out ClientFrame frame))).Check();
            return frame;
        }

        /// <summary>Call it after each frame. It gives the size of the packet for the server, or 0 if there is none.</summary>
        public int Write(Span<byte> buffer)
        {
            fixed (byte* first = buffer)
                return Codec.Written(room.After(Native.footwork_client_write(Client, first, (nuint)buffer.Length, out nuint used)), used);
        }

        /// <summary>For a config that changes in play.</summary>
        public void SetConfigChecksum(uint checksum) => room.After(Native.footwork_client_set_checksum(Client, checksum)).Check();

        (SessionState Player, SessionStatus Status) Query()
        {
            (SessionState Player, SessionStatus Status) both;
            room.After(Native.footwork_client_query(Client, &both.Player, &both.Status)).Check();
            return both;
        }

        NativeClient* Client => (NativeClient*)room.Address;
    }
}
