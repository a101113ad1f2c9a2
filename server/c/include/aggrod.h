/* aggrod's C library: see docs/embedding.md. This file is generated from server/c/src by its tests. */

#ifndef AGGROD_H
#define AGGROD_H

#include <stddef.h>
#include <stdint.h>

// After any but `AGGROD_OK`, `aggrod_last_error` says what was wrong.
typedef enum AggrodStatus {
  AGGROD_OK = 0,
  // A pointer is null, or bytes are not the message that they should be. Nothing has changed.
  AGGROD_BAD_ARGUMENT = 1,
  // The content has errors. The text has one on each line.
  AGGROD_BAD_CONTENT = 2,
  // There is no such zone, difficulty or monster.
  AGGROD_NOT_FOUND = 3,
  // The zone's map differs in that content, so only a new zone can take it.
  AGGROD_MAP_CHANGED = 4,
  // The saved zone is damaged, or from a newer version.
  AGGROD_BAD_SAVE = 5,
  // A file cannot be written.
  AGGROD_IO_ERROR = 6,
  // A fault in aggrod. If the call was about a zone, free that and restore its last save.
  AGGROD_PANIC = 7,
} AggrodStatus;

// One version of the tables, maps and graphs. It never changes, so any threads and zones can share it.
typedef struct AggrodContent AggrodContent;

// One hosted zone. One thread at a time may use it, and that need not always be the same.
typedef struct AggrodZone AggrodZone;

// Bytes that belong to whoever has made them. The library reads yours only during the call. Its own stay valid until the
// next call about the same zone.
typedef struct AggrodBytes {
  const uint8_t *data;
  size_t size;
} AggrodBytes;

// All zeros will do.
typedef struct AggrodOptions {
  // The same content, seed and batches give the same decisions.
  uint64_t seed;
  // It goes into the ids of the zone's own monsters. Give each zone its own if those ids ever meet.
  uint64_t epoch;
  // From 10 to 100 ticks a second. 0 means 20.
  uint32_t tick_rate;
  // A row of `difficulties`, or null for that of the zone.
  const char *difficulty;
} AggrodOptions;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Such as "0.1.0".
const char *aggrod_version(void);

// Why this thread's last failed call failed, in UTF-8. It stays valid until another call fails on this thread.
const char *aggrod_last_error(void);

// Reads and checks a folder or a workbook, as `aggrod check` does. A large level can take seconds, so keep this off the game's
// main thread.
enum AggrodStatus aggrod_content_load(const char *path,
                                      struct AggrodContent **content);

// One on each line. The text lives as long as `content`.
const char *aggrod_content_warnings(const struct AggrodContent *content);

// Zones that use it go on, as each keeps what it needs. Null is ignored.
void aggrod_content_free(struct AggrodContent *content);

// Opens a zone. `hello` is an `aggrod.v1.Hello`, whose `run_id` and `host_clock` do not matter here. `welcome` gets an
// `AttachResponse` with the tables that it names. `options` and `welcome` may be null.
enum AggrodStatus aggrod_zone_open(const struct AggrodContent *content,
                                   struct AggrodBytes hello,
                                   const struct AggrodOptions *options,
                                   struct AggrodZone **zone,
                                   struct AggrodBytes *welcome);

// Opens a zone that `aggrod_zone_save` has saved, with its options of then. If `content` is another version, the zone takes it
// at its first tick. `welcome` may be null.
enum AggrodStatus aggrod_zone_restore(const struct AggrodContent *content,
                                      struct AggrodBytes hello,
                                      struct AggrodBytes saved,
                                      struct AggrodZone **zone,
                                      struct AggrodBytes *welcome);

// Runs one tick. `batch` is an `aggrod.v1.Batch`, which may be empty, and `response` gets an `AttachResponse`. Each call
// applies its batch, whatever its `sequence`.
enum AggrodStatus aggrod_zone_tick(struct AggrodZone *zone,
                                   struct AggrodBytes batch,
                                   struct AggrodBytes *response);

// Says why a monster does what it does. `explanation` gets an `aggrod.v1.Explanation`. All ids are the host's.
enum AggrodStatus aggrod_zone_explain(struct AggrodZone *zone, uint64_t monster_id, struct AggrodBytes *explanation);

// `saved` gets the whole zone with its content. That opens in this version of the library and in every later one.
enum AggrodStatus aggrod_zone_save(struct AggrodZone *zone, struct AggrodBytes *saved);

// The zone takes new content at its next tick, whose response has it. A monster in a fight keeps the old until that ends.
enum AggrodStatus aggrod_zone_take_content(struct AggrodZone *zone,
                                           const struct AggrodContent *content);

// Records each tick from now on into a new file, for `aggrod replay`. It first stops any other recording.
enum AggrodStatus aggrod_zone_start_recording(struct AggrodZone *zone, const char *path);

// A full disk ends a recording and fails no tick. This call then says so.
enum AggrodStatus aggrod_zone_stop_recording(struct AggrodZone *zone);

// It also ends any recording. Null is ignored.
void aggrod_zone_free(struct AggrodZone *zone);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* AGGROD_H */
