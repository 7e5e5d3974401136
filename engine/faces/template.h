/* Templates: text with {{gaps}} that a piece's properties fill. */
#pragma once

#include "engine/model/model.h"

bool is_template(const File *picture);

/* What fills that gap: a property, or what a variable is at the start. NULL for neither. */
const Value *gap_value(const Kind *kind, const char *name);

/* Adds `template` to `filled`, as XML text if `xml`. A gap that the kind has no property for stays
 * empty. `template` ends with a NUL. */
void template_fill(const char *template, const Kind *kind, bool xml, Buffer *filled);

/* Finds the next gap from `at` on. Writes its name and returns where it begins, or NULL. */
typedef struct Gap {
    char name[64];
    const char *after;
} Gap;

const char *template_gap(const char *at, Gap *gap);
