/* An author's loose files: `sort` proposes what each is, and `cut` makes components of them. A plan
 * lies between the two, as JSON; docs/modtool.md has its fields. */
#pragma once

#include "engine/base/words.h"
#include "modtool/new/draft.h"
#include "modtool/picture.h"

enum {
    PDF_DPI = 200,
    MAX_SHEET_LINES = 100,
};

/* How a sheet is divided along one axis, in pixels. */
typedef struct Division {
    double start, length, gap;
    int count;
} Division;

typedef struct Sheet {
    Division across, down;
    double ink; /* the share of the page that is not its background */
} Sheet;

static inline bool has_role(const json_t *item, const char *role)
{
    return same(text_in(item, "role"), role);
}

/* sheet.c */

/* Finds the rectangle that holds the pieces, and how they repeat in it. */
Sheet sheet_find(VipsImage *picture);
/* Cells count from the top left, row by row. NULL when it is off the picture. */
VipsImage *sheet_cut(VipsImage *picture, const Sheet *sheet, int cell);
/* Whether it is an unused place: all white, all black or clear. */
bool is_blank(VipsImage *cell);

/* pages.c */

bool is_pdf(Bytes content);
/* A picture, or a page of a PDF, from 1, of which there are `*pages`. It is in memory, in sRGB. */
VipsImage *page_open(Bytes content, int page, int *pages, Refusal *refusal);
