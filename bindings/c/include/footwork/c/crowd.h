// Many characters at once on a level floor, with exactly the results of `footwork_step` on each.
#ifndef FOOTWORK_C_CROWD_H
#define FOOTWORK_C_CROWD_H
// NOLINTBEGIN(modernize-use-using): this is C

#include <footwork/c/state.h>

/// The vector instructions that were chosen for this processor: "sse2", "avx2", "avx512", "neon" or "none".
FOOTWORK_API const char* footwork_instruction_set(void);

/// Steps `count` characters in place. `events` is null, or has room for `count`.
FOOTWORK_API FootworkError footwork_step_all(const FootworkConfig* config, FootworkState* states,
                                             const FootworkInput* inputs, size_t count, FootworkDuration dt,
                                             FootworkEvents* events);

/// A view of characters who share a config, kept in columns in your memory. It is faster than an array of
/// states. To add a character, raise `count`: it starts as a default state with no target.
typedef struct FootworkCrowd {
    void* blocks;
    size_t capacity;
    size_t count;
} FootworkCrowd;

/// How much memory holds `capacity` characters, or 0 if no memory can. A later library may ask for more.
FOOTWORK_API size_t footwork_crowd_bytes(size_t capacity);

/// Makes an empty crowd in `size` bytes of yours, at any alignment. Keep the memory in place, and free it
/// yourself.
FOOTWORK_API FootworkError footwork_crowd_init(FootworkCrowd* crowd, void* memory, size_t size);

/// Makes `to` hold the characters of `from`: to save a crowd, to rewind it, or to move it to more memory.
FOOTWORK_API FootworkError footwork_crowd_copy(FootworkCrowd* to, const FootworkCrowd* from);

/// Part number `part` of a crowd cut into `parts`, to step on a thread of its own. `first` gets the index of
/// its first character: add that to your inputs and events.
FOOTWORK_API FootworkError footwork_crowd_part(const FootworkCrowd* crowd, size_t part, size_t parts,
                                               FootworkCrowd* view, size_t* first);

/// `inputs` has one for each character, or is null: then each goes to its target. `events` is null, or has
/// room for all.
FOOTWORK_API FootworkError footwork_crowd_step(const FootworkConfig* config, const FootworkCrowd* crowd,
                                               const FootworkInput* inputs, FootworkDuration dt,
                                               FootworkEvents* events);

/// Copies out, or in, what `count` characters from `first` on need for drawing. Any of the arrays may be
/// null.
FOOTWORK_API FootworkError footwork_crowd_read(const FootworkConfig* config, const FootworkCrowd* crowd,
                                               size_t first, size_t count, FootworkPosition* positions,
                                               FootworkVec3* velocities, FootworkAngle* facings);
FOOTWORK_API FootworkError footwork_crowd_write(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                size_t first, size_t count, const FootworkPosition* positions,
                                                const FootworkVec3* velocities, const FootworkAngle* facings);

/// The whole state, for the queries, the actions and the codec.
FOOTWORK_API FootworkError footwork_crowd_get_state(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                    size_t index, FootworkState* state);
FOOTWORK_API FootworkError footwork_crowd_set_state(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                    size_t index, const FootworkState* state);

/// Where the character goes when there are no inputs. With a null `target` it lets go, and slows to a stop.
FOOTWORK_API FootworkError footwork_crowd_set_target(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     size_t index, const FootworkPosition* target);
/// A target that is passed at speed. `arrived` is reported once, within "target.waypoint_radius" or on going
/// past, and that clears it.
FOOTWORK_API FootworkError footwork_crowd_set_waypoint(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, size_t index,
                                                       FootworkPosition waypoint);
/// Its target or waypoint, or its own position if it has neither.
FOOTWORK_API FootworkError footwork_crowd_get_target(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     size_t index, FootworkPosition* target);

enum { FOOTWORK_TARGET_NONE = 0, FOOTWORK_TARGET_STOP = 1, FOOTWORK_TARGET_WAYPOINT = 2 };

/// Which of those three it has.
FOOTWORK_API FootworkError footwork_crowd_get_target_kind(const FootworkConfig* config,
                                                          const FootworkCrowd* crowd, size_t index,
                                                          uint8_t* kind);

/// Where its waypoint lay when it was first pushed, to the right and forward, or zero. It passes the waypoint
/// by going beyond it that way. To restore a saved character, set this after the waypoint.
FOOTWORK_API FootworkError footwork_crowd_get_approach(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, size_t index,
                                                       FootworkVec2* approach);
FOOTWORK_API FootworkError footwork_crowd_set_approach(const FootworkConfig* config,
                                                       const FootworkCrowd* crowd, size_t index,
                                                       FootworkVec2 approach);

/// As `footwork_set_ground_height`, on `count` characters from `first` on.
FOOTWORK_API FootworkError footwork_crowd_set_ground_heights(const FootworkConfig* config,
                                                             const FootworkCrowd* crowd, size_t first,
                                                             size_t count, const double* heights);

/// Gives it its own "walk.speed", "walk.acceleration" and "walk.deceleration". A rate of 0 is at once.
FOOTWORK_API FootworkError footwork_crowd_set_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                   size_t index, float speed, float acceleration,
                                                   float deceleration);
/// It goes by the config's again.
FOOTWORK_API FootworkError footwork_crowd_clear_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                     size_t index);
/// The three that it goes by, and whether they are its own.
FOOTWORK_API FootworkError footwork_crowd_get_pace(const FootworkConfig* config, const FootworkCrowd* crowd,
                                                   size_t index, float* speed, float* acceleration,
                                                   float* deceleration, FootworkBool* own);

/// Moves it by `displacement`, to keep it apart from its neighbours. Its velocity stays.
FOOTWORK_API FootworkError footwork_crowd_push(const FootworkConfig* config, const FootworkCrowd* crowd,
                                               size_t index, FootworkVec3 displacement);

/// Lowers `count`. The last character takes over the index, so do the same in your own arrays.
FOOTWORK_API FootworkError footwork_crowd_remove(const FootworkConfig* config, FootworkCrowd* crowd,
                                                 size_t index);

// NOLINTEND(modernize-use-using)
#endif
