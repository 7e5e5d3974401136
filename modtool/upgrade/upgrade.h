/* Rewrites a module.xml from format 1 in format 2, so that it behaves as before. */
#pragma once

#include "engine/base/archive.h"
#include "engine/model/module.h"

/* Told of each public(…) that is written: its line, and the piece, prototype or game around it. */
typedef void PublicVisit(void *context, long line, const char *owner);

typedef struct UpgradeOptions {
    /* Makes public the counts and sums over hidden pieces, and where a piece that reports came
     * from. NULL keeps them secret. */
    PublicVisit *publish;
    void *context;
} UpgradeOptions;

/* Whether the module's own module.xml is of format 1. */
bool needs_upgrade(const Module *module);

/* Adds the new text of the module's own module.xml to `text`, in UTF-8. Warnings have the lines of
 * that text. False when `report` got errors. */
bool upgrade_document(const Module *module, UpgradeOptions options, Buffer *text, Report *report);

/* The files that an upgrade replaces: any scripts and help pages that are not UTF-8, and last
 * module.xml. Start from {0}. */
typedef struct Upgraded {
    Arena arena;
    ArchiveEntry *files;
    int count;
} Upgraded;

/* The caller frees the arena, also after an error. */
bool upgrade_files(const Module *module, Upgraded *upgraded, Report *report);
