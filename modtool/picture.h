/* Pictures as pixels, through libvips. */
#pragma once

#include <vips/vips.h>

#include "engine/base/report.h"

enum {
    MAX_PIXELS = 400 * 1000 * 1000,
    MAX_BITMAP_PIXELS = 100 * 1000 * 1000, /* since a BMP is read whole */
    PHONE_SIDE = 4096,                     /* the most that every phone draws in one piece */
};

/* Reads the header of a PNG, JPEG, GIF, WebP, TIFF or SVG, and turns it upright. `content` must
 * outlive it, and it ends with g_object_unref. NULL, with a refusal, for anything else. */
VipsImage *picture_open(Bytes content, Refusal *refusal);
/* The same, whichever way its EXIF data says is up. It reads a BMP too. */
VipsImage *picture_open_as_stored(Bytes content, Refusal *refusal);
/* A page of a PDF, from 1. */
VipsImage *picture_open_page(Bytes content, int page, double dpi, Refusal *refusal);
/* Adds it as a PNG if it is partly clear or `is_exact`, and otherwise as a JPEG. Returns the ending
 * of its file name, or NULL with a refusal. */
const char *picture_save(VipsImage *picture, bool is_exact, Buffer *file, Refusal *refusal);
/* False, with what libvips has to say, unless `result` is 0. */
bool picture_step(int result, Refusal *refusal);
/* Whether the eye would take them for copies. */
bool pictures_are_alike(VipsImage *one, VipsImage *other);

/* A crossed box, which stands for a picture that is missing; and the same as a PNG. */
#define STAND_IN_SVG                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' width='252' height='176'><path d='M0 0H252V176H0z' "  \
    "fill='#d9d4c7'/>"                                                                             \
    "<path d='M0 0 252 176M252 0 0 176' stroke='#a39d8d' stroke-width='3'/></svg>"
void picture_add_stand_in(Buffer *file);
/* `width` is that of the picture, or 0 for an SVG. */
bool picture_is_stand_in(Bytes content, int width);
