/* The modules in memory: those on offer, from the modules folder or the operator, and
 * those that older tables pin, which come from the store. Any thread may use the library. */
#pragma once

#include <jansson.h>

#include "engine/read/open.h"
#include "server/store/store.h"

typedef struct Library Library;

/* Reports and skips what is broken. NULL, with a refusal, when the folder cannot be read.
 * `folder` may be NULL. */
Library *library_open(const char *folder, Store *store, Refusal *refusal);
void library_free(Library *library);

/* The module on offer with this id, or NULL. Borrow it to keep it beyond this turn of the loop.
 * For the event loop only, as is all that changes the offers. */
const Module *library_offer(const Library *library, const char *id);
/* The JSON text of {"modules": [summary]}. */
Bytes library_listing(const Library *library);

/* Takes over a module, and offers it in place of any with its id. */
void library_adopt(Library *library, Module *module, bool is_stored);
/* How an id stands. False when there is no such module, on offer or retired. */
bool library_standing(const Library *library, const char *id, OfferRecord *standing);
void library_retire(Library *library, const char *id, bool is_retired);
/* Takes up how an id stands in the store. The caller has borrowed an uploaded module. */
void library_follow(Library *library, const OfferRecord *standing);
/* For the operator: each module with how it stands. The caller owns the list. */
json_t *library_inventory(const Library *library);

/* Sets `*module` to the one with this hash, or to NULL when there is none. With a `store`, one that
 * is not in memory is read from it; false, with a refusal, when that fails. */
bool library_borrow(Library *library, const char *hash, Store *store, const Module **module,
                    Refusal *refusal);
/* Takes back a borrowed module, or NULL. */
void library_return(Library *library, const Module *module);
/* Frees the modules that are neither on offer nor borrowed. */
void library_tidy(Library *library);

/* Whether the store is known to hold a module on offer. For the event loop only. */
bool library_is_stored(const Library *library, const Module *module);
void library_note_stored(Library *library, const Module *module);
