/* The modules of a server. Their files lie in the file store. Of those on offer it keeps a summary;
 * a model is read when it is first borrowed, and leaves when it has been idle.
 * A call that takes a Store or a Report blocks, and is for workers. */
#pragma once

#include "engine/model/module.h"
#include "server/store/file_store.h"
#include "server/store/store.h"

typedef struct Library Library;

/* Reports and skips what is broken. NULL, with a refusal, when the folder cannot be read.
 * `folder` may be NULL. */
Library *library_open(const char *folder, const FileStore *files, Store *store, Refusal *refusal);
void library_free(Library *library);

/* models.c, for any thread. */

/* Sets `*module` to the one with this hash, or to NULL when there is none. Without a `store`, only
 * one that is in memory is found. False, with a refusal, when reading it fails. */
bool library_borrow(Library *library, const char *hash, Store *store, const Module **module,
                    Refusal *refusal);
/* Keeps the files of `archive`, or without one of the module at the path `name`, and lends it. NULL
 * when `report` got errors; `trouble` then has a reason if the server is at fault. */
const Module *library_read(Library *library, const char *name, const Blob *archive, Report *report,
                           Refusal *trouble);
/* The same for {path: digest} of files that are durable, and on this machine; or NULL. */
const Module *library_read_list(Library *library, const char *name, json_t *list);
/* Lends the module of such a list under the `hash` by which the store has the list; or NULL. No
 * picture is read, but that hash is not the module's own: it serves for no table or offer. */
const Module *library_borrow_list(Library *library, const char *hash, json_t *list, Store *store);
/* Takes back a borrowed module, or NULL. */
void library_return(Library *library, const Module *module);
/* Says that a module has been superseded, so that its model leaves memory soon. */
void library_dismiss(Library *library, const char *hash);
/* Of all the files of a borrowed module, in bytes. It asks the disk. */
size_t library_size_of(const Module *module);
/* {path: digest}, which the caller owns. NULL when a path is not UTF-8. */
json_t *library_files_of(const Module *module);
/* Makes a borrowed module durable, so that a table or an offer may name it. */
bool library_store(Library *library, const Module *module, Store *store, Refusal *refusal);

/* assets.c: what anyone may download. */

typedef struct Asset {
    const char *type; /* NULL when there is none */
    Blob content;
    Bytes gzipped; /* or empty */
} Asset;

/* One that is ready, which lasts while the module is borrowed. */
Asset library_asset(Library *library, const Module *module, const char *path);
/* Makes it if need be, which blocks. One that is not kept with the model lies in `room`. */
Asset library_make_asset(Library *library, const Module *module, const char *path, Arena *room);
/* Many small pictures as one file in `room`, which blocks. Commas part their `paths`. */
Asset module_pictures(const Module *module, const char *paths, Arena *room);

/* offers.c. Only the event loop changes the offers, and only it may call those that return text. */

/* The hash of the module on offer with this id, or NULL. It lasts for this turn of the loop. */
const char *library_offer(const Library *library, const char *id);
/* Likewise its version, also if it is retired. */
const char *library_version(const Library *library, const char *id);
/* The JSON text of {"modules": [summary]}. */
Asset library_listing(const Library *library);
/* The cover of an offered module or game, which needs no model. */
Asset library_cover(const Library *library, const char *hash, const char *path, Arena *room);
/* For the operator: each module with how it stands. The caller owns the list. */
json_t *library_inventory(const Library *library);
/* How an id stands. False when there is no such module, on offer or retired. */
bool library_standing(const Library *library, const char *id, OfferRecord *standing);
bool library_offers_upload(Library *library, const char *hash);

/* Offers a module by its entry, in place of any with its id. Keep it borrowed until then. */
void library_adopt(Library *library, json_t *entry);
void library_retire(Library *library, const char *id, bool is_retired);

/* entries.c: all that is known of a module while it has no model. */

/* The entry of a borrowed module, which the caller owns. `name` is for messages. It blocks. */
json_t *library_entry(Library *library, const Module *module, const char *name);

/* sweep.c */

/* Frees the models that have been idle that long, and erases the modules and files that nothing
 * uses, if there may be any. */
void library_sweep(Library *library, Store *store, uint64_t idle_ms);
/* Says that there may be. */
void library_note_litter(Library *library);
/* No file is erased meanwhile. */
bool library_back_up(Library *library, Store *store, const char *folder, Refusal *refusal);
/* Between these two no file is erased, so one may be added that nothing names yet. They nest. */
void library_hold_files(Library *library);
void library_release_files(Library *library);
