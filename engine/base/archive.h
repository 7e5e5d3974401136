/* Zip archives, in memory or on disk. */
#pragma once

#include <zip.h>

#include "engine/base/disk.h"

typedef struct ArchiveEntry {
    const char *path;
    Bytes content;
} ArchiveEntry;

/* What lies on disk is streamed, and stored as it is: it is a picture, a sound or another zip. */
typedef struct ArchivePart {
    const char *path;
    Blob content;
} ArchivePart;

/* Writes a zip of the parts. It holds no date, so equal parts give equal bytes. */
bool archive_put(const ArchivePart *parts, int count, Destination to, Refusal *refusal);
/* The same from memory to memory, which cannot fail. */
void archive_write(const ArchiveEntry *entries, int count, Buffer *archive);

/* `archive` must outlive the result, which ends with zip_discard. */
zip_t *archive_open(Bytes archive, Refusal *refusal);
zip_t *archive_open_blob(Blob archive, Refusal *refusal);
/* Adds an entry to `content`. Refuses one that is damaged or unpacks to more than `limit` bytes. */
bool archive_read(zip_t *zip, zip_uint64_t index, size_t limit, Buffer *content, Refusal *refusal);
/* The same into the file at `place`, a little at a time. */
bool archive_extract(zip_t *zip, zip_uint64_t index, size_t limit, const char *place,
                     Refusal *refusal);
