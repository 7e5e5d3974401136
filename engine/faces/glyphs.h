/* A text as the letters and icons that a line is made of. */
#pragma once

#include "engine/model/model.h"

/* One icon, or what a reader takes for one letter, accents and all. */
typedef struct Glyph {
    const char *text; /* It ends where the next begins. */
    double width;     /* as a share of the font's size */
    const File *icon;
    bool may_begin_line;
    bool runs_leftward; /* as its paragraph does */
} Glyph;

#define ICON_WIDTH 1.1

/* The last glyph is the NUL that ends `text`. The caller frees them. */
Glyph *glyphs_of(const char *text, const Inset *icons);
