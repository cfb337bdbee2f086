// Both ends of a player's connection, with the packets of C++'s sessions. See docs/networking.md.
//
// A session lives in memory of yours, aligned as `malloc` gives it. It holds no pointer, so it may be moved
// or copied, and it needs no cleaning up. Send its packets unreliably.
#ifndef FOOTWORK_C_SESSION_H
#define FOOTWORK_C_SESSION_H
// NOLINTBEGIN(modernize-use-using): this is C

#include <footwork/c/codec.h>

typedef struct FootworkServer FootworkServer;
typedef struct FootworkClient FootworkClient;

/// What is predicted and sent. `modes.enabled` stays as it starts, and `modes.own` is neither sent nor
/// rewound.
typedef struct FootworkSessionState {
    FootworkState state;
    FootworkModes modes;
} FootworkSessionState;

/// What a player chose. A session with no modes sends only `input`, and refuses any more.
typedef struct FootworkSessionInput {
    FootworkInput input;
    /// These are put in the player's modes before each tick.
    float ascent;
    FootworkBool crouch, fast_fall;
    /// A bit for each of eight buttons of your own. Give them as held: a short tap still gets a tick.
    uint8_t buttons;
    uint8_t reserved[29];
} FootworkSessionInput;

typedef struct FootworkSessionTick {
    FootworkDuration dt;
    /// The world's time as the tick ends. Put platforms where they are then.
    FootworkDuration time;
    uint32_t number;
} FootworkSessionTick;

/// Your side of a session. These must not throw, and may not change the session that calls them.
typedef struct FootworkGame {
    /// Handed to each function.
    void* context;
    /// Runs one tick, by any form of step, and gives its events. It is the same on both ends. A correction
    /// calls it again for past ticks, so it must show nothing, and depend on its arguments alone.
    void (*simulate)(void* context, FootworkSessionState* player, const FootworkSessionInput* controls,
                     const FootworkSessionTick* tick, FootworkEvents* events);
    /// For `footwork_server_act`.
    void (*act)(void* context, FootworkSessionState* player);
    void* reserved[5];
} FootworkGame;

/// Start from zero.
typedef struct FootworkSessionSetup {
    /// The tick rate, from 1 to 100,000. Packets are refused unless both ends have the same.
    double hertz;
    /// A server waits this long for a late input. Zero is 500 ms.
    FootworkDuration margin;
    /// On a client, half of a correction fades from the picture in this long. Zero is 60 ms.
    FootworkDuration half_life;
    /// A larger correction is shown at once. Zero is 3 units, or half a second at the highest speed so far.
    float snap_distance;
    /// From `footwork_config_checksum`. Packets are refused unless both ends have the same.
    uint32_t config_checksum;
    /// The tick that a server runs next.
    uint32_t first_tick;
    uint32_t reserved[7];
} FootworkSessionSetup;

typedef struct FootworkSessionStatus {
    /// When the player's next tick begins. Stamp its snapshots with this.
    FootworkDuration time;
    uint32_t next_tick;
    /// On a server: how many ticks in a row have run without their input.
    int32_t silent_ticks;
    /// On a client: how often the server's state has replaced the prediction.
    int32_t corrections;
    /// On a client: whether the server has been heard, and whether the controls count.
    FootworkBool joined, playing;
    uint8_t reserved[42];
} FootworkSessionStatus;

/// What to show in one frame.
typedef struct FootworkClientFrame {
    FootworkPosition position;
    /// The world's time at that position. Draw platforms as they are then.
    FootworkDuration time;
    FootworkAngle facing;
    /// Each event is in one frame only.
    FootworkEvents events;
    uint8_t reserved[47];
} FootworkClientFrame;

FOOTWORK_API size_t footwork_server_bytes(void);
/// Keep one for each player. `size` is that of the memory at `server`.
FOOTWORK_API FootworkError footwork_server_init(FootworkServer* server, size_t size,
                                                const FootworkSessionSetup* setup,
                                                const FootworkSessionState* player);
/// Takes a client's packet from the front of `bytes`. FOOTWORK_ERROR_STALE is normal.
FOOTWORK_API FootworkError footwork_server_receive(FootworkServer* server, const void* bytes, size_t size,
                                                   size_t* used);
/// Call it once a server tick. It runs the player's ticks that are due. `events` may be null.
FOOTWORK_API FootworkError footwork_server_tick(FootworkServer* server, uint32_t server_tick,
                                                const FootworkGame* game, FootworkEvents* events);
/// Calls `game->act`, to do what the client cannot foresee, such as a knockback or a respawn. Its events are
/// shown there once. `events` may be null.
FOOTWORK_API FootworkError footwork_server_act(FootworkServer* server, const FootworkGame* game,
                                               FootworkEvents* events);
/// Writes the packet for the client. Send one after each tick, or as few as ten a second.
FOOTWORK_API FootworkError footwork_server_write(const FootworkServer* server, void* buffer, size_t capacity,
                                                 size_t* used);
/// For a config that changes in play.
FOOTWORK_API FootworkError footwork_server_set_checksum(FootworkServer* server, uint32_t config_checksum);
/// Either output may be null.
FOOTWORK_API FootworkError footwork_server_query(const FootworkServer* server, FootworkSessionState* player,
                                                 FootworkSessionStatus* status);

FOOTWORK_API size_t footwork_client_bytes(void);
/// `player` is drawn until the server is heard, and has the modes enabled that the server's has.
FOOTWORK_API FootworkError footwork_client_init(FootworkClient* client, size_t size,
                                                const FootworkSessionSetup* setup,
                                                const FootworkSessionState* player);
/// Takes the server's packet from the front of `bytes`, and replays from it if the prediction was wrong.
/// FOOTWORK_ERROR_STALE is normal.
FOOTWORK_API FootworkError footwork_client_receive(FootworkClient* client, const void* bytes, size_t size,
                                                   const FootworkGame* game, size_t* used);
/// For a tap that is shorter than a frame: call it after each input event.
FOOTWORK_API FootworkError footwork_client_sample(FootworkClient* client,
                                                  const FootworkSessionInput* controls);
/// Call it once a frame, with the time since the last. It predicts the ticks that are due.
FOOTWORK_API FootworkError footwork_client_frame(FootworkClient* client, double seconds,
                                                 const FootworkSessionInput* controls,
                                                 const FootworkGame* game, FootworkClientFrame* frame);
/// Call it after each frame. If `used` is 0, there is nothing to send.
FOOTWORK_API FootworkError footwork_client_write(FootworkClient* client, void* buffer, size_t capacity,
                                                 size_t* used);
FOOTWORK_API FootworkError footwork_client_set_checksum(FootworkClient* client, uint32_t config_checksum);
/// Either output may be null.
FOOTWORK_API FootworkError footwork_client_query(const FootworkClient* client, FootworkSessionState* player,
                                                 FootworkSessionStatus* status);

// NOLINTEND(modernize-use-using)
#endif
