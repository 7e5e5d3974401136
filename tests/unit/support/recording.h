/* A finished game, kept compactly with a hash of everything that its viewers were sent.
 * This uses only the engine's public functions, so that it outlives any change inside. */
#pragma once

#include "engine/view/view.h"

/* In the varints of engine/base/varint.h. Start from {0}. */
typedef struct Recording {
    json_t *head;   /* {"game", "options", "seed"}; the seed gives the table's secret */
    Buffer journal; /* for each action its seat, its JSON, and the size and bytes of its events */
    Buffer hashes;  /* two bytes for each message of recording_replay */
} Recording;

void recording_add(Recording *recording, Seat seat, const json_t *action, const Events *events);
/* Adds the stored form to `file`. */
void recording_write(const Recording *recording, Buffer *file);
bool recording_read(Recording *recording, Bytes file);
void recording_free(Recording *recording);

/* The table before the first action. NULL, with a refusal. */
Table *recording_table(const Recording *recording, const Module *module, Refusal *refusal);
/* Adds the game as a .fogsave to `file`. */
bool recording_save(const Recording *recording, const Module *module, Buffer *file,
                    Refusal *refusal);

typedef struct Sent {
    int number; /* of the action, from 1 */
    const char *action, *viewer;
    const char *kind; /* "patch", "view" or "menus" */
    const char *json; /* with sorted keys */
    unsigned char hash[2];
} Sent;

/* False stops the replay. */
typedef bool SentVisit(void *context, const Sent *sent, Refusal *refusal);

/* Applies the stored events. Visits each viewer's patch after every action, and their whole view
 * and menus after every sixteenth and the last. */
bool recording_replay(const Recording *recording, const Module *module, SentVisit *visit,
                      void *context, Refusal *refusal);
