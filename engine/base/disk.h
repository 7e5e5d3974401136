/* Whole files. */
#pragma once

#include "engine/base/report.h"

/* Adds a regular file of at most `limit` bytes to `content`. */
bool disk_read(const char *path, size_t limit, Buffer *content, Refusal *refusal);
/* Replaces the file whole, or leaves it as it was. */
bool disk_write(const char *path, Bytes content, Refusal *refusal);

/* Bytes that may be too many for memory: where `place` is set, they are those of that file. */
typedef struct Blob {
    Bytes bytes;
    const char *place;
} Blob;

/* Where bytes go: to the end of a buffer, or else into the file at `place`. */
typedef struct Destination {
    Buffer *buffer;
    const char *place;
} Destination;

/* 0 for a file that is not there. */
size_t blob_size(Blob blob);
/* Adds at most the first `size` bytes to `content`. */
bool disk_read_start(const char *path, size_t size, Buffer *content, Refusal *refusal);
