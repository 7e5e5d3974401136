/* gettext's .po format, without its plurals and contexts. */
#pragma once

#include "engine/base/memory.h"
#include "engine/base/report.h"

typedef struct Phrase {
    const char *source, *translation;
    long line;
    bool is_fuzzy;
} Phrase;

/* Adds each entry to `phrases`, but for the header. `name` is the file's, for the report. */
void po_read(const char *name, Bytes content, Arena *arena, Buffer *phrases, Report *report);

void po_add_header(Buffer *file, const char *language);
/* `origin` says where the source stands, or is NULL. */
void po_add(Buffer *file, const Phrase *phrase, const char *origin);
