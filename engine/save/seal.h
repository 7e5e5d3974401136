/* A sealed save opens only with a code from every seat. docs/saves.md gives the format. */
#pragma once

#include "engine/table/table.h"

enum {
    CODE_LETTERS = 16, /* 80 bits */
    SALT_SIZE = 24,
    MAX_SEALED_SIZE = (256 << 20) + 1024,
};

/* In groups of four, as people read it. Empty for a seat that has none. */
typedef struct SeatCode {
    char text[CODE_LETTERS + CODE_LETTERS / 4];
} SeatCode;

/* The code that follows from a secret of the seat's. */
SeatCode seat_code(Bytes secret);

/* What is sealed. A heavy module lies beside the open save, which then leaves it out. */
typedef struct SealedParts {
    Bytes open_save;
    const char *module_hash; /* NULL where the open save holds the module */
    Blob module;             /* or empty */
} SealedParts;

/* Writes a sealed save. `card` is the table's, `codes` has one for each of its seats, and `salt` is
 * random. */
bool seal_save(SealedParts sealed, const json_t *card, const SeatCode *codes,
               const unsigned char salt[SALT_SIZE], Destination to, Refusal *refusal);

typedef struct Seal Seal;

/* NULL when the file is not sealed, and then with errors in `report` if it is meant to be. */
Seal *seal_read(const char *name, Blob file, Report *report);
/* The memory that it takes. */
size_t seal_size(const Seal *seal);
/* {"id", "hash"}; or NULL where the sealed part holds the module. */
const json_t *seal_module(const Seal *seal);
void seal_free(Seal *seal);
/* {"title", "seats": [{"id", "title", "name"?, "unlocked"}]}, for the seats that have codes. */
json_t *seal_describe(const Seal *seal);
/* Takes a code however it was typed, and returns the id of its seat; NULL when it is nobody's. */
const char *seal_turn_key(Seal *seal, const char *typed);
bool seal_is_unlocked(const Seal *seal);
/* Adds the open save of an unlocked seal. False when it has been tampered with. */
bool seal_break(const Seal *seal, Buffer *open_save);
