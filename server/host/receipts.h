/* The ids of the actions that a table has applied, as a set of 64-bit fingerprints. */
#pragma once

#include <sodium.h>
#include <stdint.h>

#include "engine/table/table.h"

typedef struct Receipts {
    uint64_t *ledger; /* the older ones, in order, which are read from the store as they are */
    size_t ledger_count;
    uint64_t *slots; /* the others; 0 is a free slot */
    size_t count, capacity;
    unsigned char key[crypto_shorthash_KEYBYTES]; /* so that no client can aim for a collision */
    Buffer recent; /* the stored form of those added since the owner last emptied it */
} Receipts;

/* An empty set for the table with this secret. */
Receipts receipts_begin(const Secret *secret);
bool receipts_have(const Receipts *receipts, int author, Bytes action_id);
void receipts_add(Receipts *receipts, int author, Bytes action_id);
/* Adds what was once `recent`. False when it is damaged. */
bool receipts_restore(Receipts *receipts, Bytes stored);
/* Moves all into the ledger if enough have come since, and then adds its stored form. */
bool receipts_settle(Receipts *receipts, Buffer *stored);
bool receipts_restore_ledger(Receipts *receipts, Bytes stored);
void receipts_free(Receipts *receipts);
