/* The entries of a .fogsave, which is a zip. */
#pragma once

#include "engine/save/save.h"

#define SAVE_FORMAT "fogsave"
#define SAVE_TABLE "table.json"
#define SAVE_MODULE "module.fogmod"
#define SEALED_FORMAT "fogsave-sealed"
#define SEALED_LABEL "sealed.json"
#define SEALED_SAVE "sealed.bin"

enum {
    /* A file has the first version that can hold it. */
    SAVE_VERSION = 2,   /* may leave its module out */
    SEALED_VERSION = 2, /* may have its module beside the sealed part, or leave it out */
    MAX_SAVED_ENTRY = 256 << 20,
    MAX_SAVED_ACTIONS = 2 * 1000 * 1000,
};

/* The ids for which the numbers in events stand: lists of seats, zones and pieces. */
json_t *save_legends(const Table *table);

/* unpack.c: what loading and auditing share. */

typedef struct SavedTable {
    const char *name;
    Report *report;
    Buffer text;    /* of SAVE_TABLE */
    json_t *head;   /* all of that but the entries of its journal */
    Buffer journal; /* the Bytes of each of those */
    json_int_t semantics;
    ModuleSupplier *supply; /* or NULL */
    void *context;
    const Module *module; /* Unless it is given or supplied, it is the file's. */
    Module *own_module;
    Table *table; /* as it was created */
} SavedTable;

#define complain_of(saved, ...)                                                                    \
    (report_error((saved)->report, (saved)->name, 0, __VA_ARGS__), false)

/* "" where there is no such string. */
const char *text_of(const json_t *object, const char *key);
/* Fills in a table that has its name and report. Free it in any case. */
bool unpack_save(SavedTable *saved, Blob file);
bool read_saved_entry(const SavedTable *saved, const json_t *entry, int number, Seat *seat,
                      Events *events);
void saved_table_free(SavedTable *saved);

/* journal.c: parsed JSON takes up to 80 times its size, so the entries are parsed one at a time. */

/* Fills in `head` and `journal` from `text`. */
bool parse_head(SavedTable *saved);
size_t journal_length(const SavedTable *saved);
/* The caller owns it. NULL after a complaint. */
json_t *journal_entry(const SavedTable *saved, size_t index);
