#include <string.h>

#include "engine/base/words.h"
#include "engine/faces/assets.h"
#include "modtool/picture.h"
#include "modtool/print/printout.h"

enum {
    MAX_RASTER_SIDE = 16000 /* within what cairo takes */
};

static void copy_pixels(const unsigned char *pixels, int bands, cairo_surface_t *surface)
{
    int width = cairo_image_surface_get_width(surface),
        height = cairo_image_surface_get_height(surface);
    for (int y = 0; y < height; y++) {
        unsigned char *row = cairo_image_surface_get_data(surface) +
                             (size_t)y * (size_t)cairo_image_surface_get_stride(surface);
        for (int x = 0; x < width; x++, pixels += bands) {
            uint32_t alpha = bands > 3 ? pixels[3] : 255;
            uint32_t pixel = alpha << 24 | pixels[0] * alpha / 255 << 16 |
                             pixels[1] * alpha / 255 << 8 | pixels[2] * alpha / 255;
            memcpy(row + sizeof pixel * (size_t)x, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(surface);
}

static Art art_of_raster(Bytes content, Refusal *refusal)
{
    VipsImage *steps[3] = {picture_open(content, refusal), NULL, NULL};
    bool is_read =
        steps[0] &&
        picture_step(vips_thumbnail_image(steps[0], &steps[1], MAX_RASTER_SIDE, "size",
                                          VIPS_SIZE_DOWN, NULL),
                     refusal) &&
        picture_step(vips_colourspace(steps[1], &steps[2], VIPS_INTERPRETATION_sRGB, NULL),
                     refusal);
    unsigned char *pixels = is_read ? vips_image_write_to_memory(steps[2], &(size_t){0}) : NULL;
    Art art = {0};
    if (is_read && picture_step(!pixels, refusal)) {
        int width = vips_image_get_width(steps[2]), height = vips_image_get_height(steps[2]),
            bands = vips_image_get_bands(steps[2]);
        art = (Art){cairo_image_surface_create(bands > 3 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                               width, height),
                    width, height};
        if (cairo_surface_status(art.surface) == CAIRO_STATUS_SUCCESS)
            copy_pixels(pixels, bands, art.surface);
        Buffer small = {0};
        if (bands == 3 && starts_with(content.bytes, "\xFF\xD8") &&
            picture_save(steps[2], false, &small, refusal))
            cairo_surface_set_mime_data(art.surface, CAIRO_MIME_TYPE_JPEG,
                                        (unsigned char *)small.bytes, small.size, free,
                                        small.bytes);
    }
    g_free(pixels);
    for (int i = 0; i < 3; i++)
        if (steps[i])
            g_object_unref(steps[i]);
    return art;
}

Art art_of(Printout *printout, const char *path, Frame frame)
{
    Buffer content = {0};
    Refusal refusal = {.reason = "there is no such picture"};
    const char *media = module_asset(table_module(printout->table), path, &content);
    Art art = !media ? (Art){0}
              : ends_with(media, "xml")
                  ? art_of_svg(printout, path, buffer_bytes(&content), frame, &refusal)
                  : art_of_raster(buffer_bytes(&content), &refusal);
    if (!art.surface)
        report_error(printout->report, path, 0, "it cannot be printed: %s", refusal.reason);
    buffer_free(&content);
    return art;
}

static void paint_stretched(cairo_t *pen, Art art, Area area)
{
    cairo_save(pen);
    cairo_translate(pen, area.x, area.y);
    cairo_scale(pen, area.width / art.width, area.height / art.height);
    cairo_set_source_surface(pen, art.surface, 0, 0);
    cairo_paint(pen);
    cairo_restore(pen);
}

/* The bleed is the picture again, mirrored at each edge, so that it meets the cut without a seam.
 */
void art_paint(const Printout *printout, Art art, Area area, double bleed)
{
    cairo_t *pen = printout->pen;
    if (!art.surface)
        return;
    cairo_save(pen);
    cairo_rectangle(pen, area.x - bleed, area.y - bleed, area.width + 2 * bleed,
                    area.height + 2 * bleed);
    cairo_clip(pen);
    /* First, since cairo keeps only what the first use of a drawing has on the page. */
    paint_stretched(pen, art, area);
    const double lap = 0.1; /* so that no hairline of paper shows between them */
    for (int i = 0; bleed > 0 && i < 9; i++) {
        int across = i % 3 - 1, down = i / 3 - 1;
        Area mirror = {across ? area.x + (across + 1) * area.width - across * lap : area.x,
                       down ? area.y + (down + 1) * area.height - down * lap : area.y,
                       across ? -area.width : area.width, down ? -area.height : area.height};
        if (across || down)
            paint_stretched(pen, art, mirror);
    }
    cairo_restore(pen);
}

void art_free(Art art)
{
    if (art.surface)
        cairo_surface_destroy(art.surface);
}
