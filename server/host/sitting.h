/* A sitting is all that the store holds of one table, brought into memory: the engine's table, who
 * may sit or watch, and which actions have been applied. */
#pragma once

#include "engine/table/table.h"
#include "server/host/library.h"
#include "server/host/receipts.h"
#include "server/host/token.h"

typedef struct Chair {
    TokenHash invite; /* the one that it was created with, until it is freed */
    TokenHash key;    /* zero until someone has claimed the seat */
} Chair;

typedef struct Sitting {
    const Module *module;
    Table *table;
    TokenHash watch;
    Chair *chairs; /* one for each seat */
    bool is_listed, has_card;
    Receipts receipts;
    int64_t length;      /* how many entries its journal has */
    int64_t snapshot_at; /* the position of its latest snapshot */
    int64_t touched;     /* as the store has it */
} Sitting;

/* Sets `*sitting` to the table with this id, or to NULL when there is none. It blocks.
 * False, with a refusal for the operator, when the table is damaged or cannot be read. */
bool sitting_load(Store *store, Library *library, const char *id, Sitting **sitting,
                  Refusal *refusal);
void sitting_free(Sitting *sitting, Library *library);

/* Whether somebody holds a key to the seat, or the practice opponent sits there. */
bool sitting_is_claimed(const Sitting *sitting, Seat seat);
/* Under which number the seat's action ids are kept. Whoever follows in the seat starts afresh. */
int sitting_author(const Sitting *sitting, Seat seat);
