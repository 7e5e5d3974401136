/* The files of the page, which embed.mjs writes into the program. */
#pragma once

#include <stddef.h>

#include "engine/base/buffer.h"

typedef struct PageFile {
    const char *name, *type;
    const char *tag; /* an entity tag, with its quotes */
    Bytes content, gzipped;
} PageFile;

/* Ends with one that has no name. */
extern const PageFile page_files[];
