/* A .fogsave: a table with its module, its secret and every action.
 * docs/checking-shuffles.md gives the format. */
#pragma once

#include "engine/table/table.h"

enum {
    MAX_SAVE_SIZE = 544 << 20 /* a module and a journal, each at its limit */
};

typedef struct Save Save;

/* Begins the save of `table`, which it does not keep. It will show every card.
 * From here on any one thread may work on the save, as long as the module lives. */
Save *save_begin(const Table *table);
/* Adds the next entry of the journal. `action` is the JSON text that table_decide was given.
 * False when the entry is damaged. */
bool save_add(Save *save, Seat seat, Bytes action, Bytes encoded_events);
/* Writes the file with `module`, which is the .fogmod; or without, where that is empty. */
bool save_write(const Save *save, Blob module, Destination to, Refusal *refusal);
void save_free(Save *save);

/* Is given each entry of a journal, as save_add was. */
typedef void SavedEntry(void *context, Seat seat, Bytes action, Bytes encoded_events);

/* Gives the module that a save names, and keeps it. NULL, with errors, when it cannot. */
typedef const Module *ModuleSupplier(void *context, const char *id, const char *hash,
                                     Report *report);

/* The table of an open save, after its whole journal. NULL, with errors in `report`. */
Table *save_load(const char *name, Blob file, ModuleSupplier *supply, SavedEntry *take,
                 void *context, Report *report);
/* Copies the .fogmod of an open or sealed save to `place`. No file is made where it has none in the
 * clear. False, with errors, when that fails. */
bool save_extract_module(const char *name, Blob file, const char *place, Report *report);

/* What an audit went through. */
typedef struct Audit {
    int actions, shuffles, rolls, picks, contributions;
    int recovered_keys; /* `use` actions that were saved without their key */
    char commitment[65];
} Audit;

/* Decides every action of a save again from its secret. False, with the first thing that is wrong
 * in `report`, unless all happened as it must have. `name` is for the report.
 * `module` is NULL for the one in the save. */
bool save_audit(const char *name, Bytes file, const Module *module, Audit *audit, Report *report);
