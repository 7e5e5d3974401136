/* The files of a module, alike for a folder and a zip. Paths use "/" and are sorted. */
#pragma once

#include "engine/model/model.h"
#include "engine/read/open.h"

#define MODULE_DOCUMENT "module.xml"

enum {
    MAX_MODULE_SIZE = 256 << 20,                    /* of its files together */
    MAX_PACKED_SIZE = MAX_MODULE_SIZE + (16 << 20), /* with the headers of a zip */
};

/* Each returns NULL after reporting why. `archive` must outlive the source. */
Source *source_open(const char *path, Report *report);
Source *source_open_archive(const char *name, Blob archive, Report *report);
/* The files of a packed module, each of which has a place on disk. They must outlive it. */
Source *source_open_kept(const char *name, const ArchivePart *files, int count, Report *report);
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
/* Where a kept file lies; NULL in any other source. */
const char *source_place(const Source *source, int index);
/* The module's record of a file. It has no path until the reader fills it in. */
File *source_file(Source *source, int index, Arena *arena);

/* Makes the files of the module `id` appear in `folder`, unless some are there. Indexes change. */
bool source_borrow(Source *source, const char *id, const char *folder, Refusal *refusal);
