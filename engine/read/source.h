/* The files of a module, alike for a folder and a zip. Paths use "/" and are sorted. */
#pragma once

#include "engine/base/archive.h"
#include "engine/model/model.h"

#define MODULE_DOCUMENT "module.xml"

typedef struct Source Source;

/* Both return NULL after reporting why. `archive` must outlive the source. */
Source *source_open(const char *path, Report *report);
Source *source_open_archive(const char *name, Bytes archive, Report *report);
/* Made of files in memory, which must outlive it. */
Source *source_open_files(const char *name, const ArchiveEntry *files, int count, Report *report);
/* Gives a file of the source other content, which must outlive it. */
void source_replace(Source *source, const ArchiveEntry *file);
void source_free(Source *source);

/* The folder or archive, as messages should name it. */
const char *source_name(const Source *source);
bool source_is_folder(const Source *source);
int source_count(const Source *source);
const char *source_path(const Source *source, int index);
/* The index of a path, or -1. */
int source_find(const Source *source, const char *path);
bool source_read(Source *source, int index, Buffer *content, Refusal *refusal);
/* The module's record of a file. It has no path until the reader fills it in. */
File *source_file(Source *source, int index, Arena *arena);

/* Makes the files of the module `id` appear in `folder`, unless some are there. Indexes change. */
bool source_borrow(Source *source, const char *id, const char *folder, Refusal *refusal);
