/* A .fogsave: a table with its module, its secret and every action.
 * docs/checking-shuffles.md gives the format. */
#pragma once

#include "engine/table/table.h"

typedef struct Save Save;

/* Begins the save of `table`, which it does not keep. It will show every card.
 * From here on any one thread may work on the save, as long as the module lives. */
Save *save_begin(const Table *table);
/* Adds the next entry of the journal. `action` is the JSON text that table_decide was given.
 * False when the entry is damaged. */
bool save_add(Save *save, Seat seat, Bytes action, Bytes encoded_events);
/* Adds the bytes of the file to `file`. */
void save_write(const Save *save, Buffer *file);
void save_free(Save *save);

/* Is given each entry of a journal, as save_add was. */
typedef void SavedEntry(void *context, Seat seat, Bytes action, Bytes encoded_events);

/* The table of an open save, after its whole journal. The caller frees it and then `*module`.
 * NULL, with errors in `report`. */
Table *save_load(const char *name, Bytes file, SavedEntry *take, void *context, Module **module,
                 Report *report);

/* What an audit went through. */
typedef struct Audit {
    int actions, shuffles, rolls, picks, contributions;
    int recovered_keys; /* `use` actions that were saved without their key */
    char commitment[65];
} Audit;

/* Decides every action of a save again from its secret. False, with the first thing that is wrong
 * in `report`, unless all happened as it must have. `name` is for the report. */
bool save_audit(const char *name, Bytes file, Audit *audit, Report *report);
