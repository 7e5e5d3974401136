/* Reading a module. Call sodium_init() before the first is opened. */
#pragma once

#include "engine/base/archive.h"
#include "engine/model/module.h"

typedef struct Source Source;

/* Keeps a module's files on disk, so that its pictures need no memory. */
typedef struct Keeper {
    /* Adds to `place` where it has put that content. */
    bool (*keep)(void *self, Bytes content, Buffer *place, Refusal *refusal);
    void *self;
} Keeper;

/* A text of the XML that players read, as it is written. */
typedef struct ModuleText {
    const char *text;
    const struct Expression *sentence; /* where it may have gaps; or NULL */
} ModuleText;

/* Opens a source folder or a .fogmod. NULL when `report` got errors. */
Module *module_open(const char *path, Report *report);
/* The same with an empty hash, which spares reading a large one twice. */
Module *module_open_unhashed(const char *path, Report *report);
/* As module_open, adding a ModuleText to `texts` for each. They live as long as the module. */
Module *module_open_with_texts(const char *path, Buffer *texts, Report *report);
/* Opens the bytes of a .fogmod, which it does not keep. `name` is for the report. */
Module *module_open_archive(const char *name, Bytes archive, Report *report);
/* Opens a module that is made of these files, which it does not keep. */
Module *module_open_files(const char *name, const ArchiveEntry *files, int count, Report *report);
/* Opens the module at `path` as it would be if those of its files had that content. */
Module *module_open_changed(const char *path, const ArchiveEntry *files, int count, Report *report);
/* The same without the schema, for a draft in format 1 that has attributes and steps of format 2.
 */
Module *module_open_draft(const char *name, const ArchiveEntry *files, int count, Report *report);
/* Takes over a source, or NULL, and gives the keeper each file that the module uses. */
Module *module_open_keeping(Source *source, const Keeper *keeper, Report *report);
/* Opens a module from the places where its files were kept. Without a `hash` it works that out. */
Module *module_open_kept(const char *name, const char *hash, const ArchivePart *files, int count,
                         Report *report);
void module_free(Module *module);
