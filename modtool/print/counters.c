/* Paints a counter, with its layers and labels as at the start. */
#include <math.h>
#include <stdlib.h>

#include "engine/base/words.h"
#include "engine/faces/assets.h"
#include "modtool/modtool.h"
#include "modtool/print/printout.h"

static const char *text_at(const json_t *part, const char *key)
{
    return json_string_value(json_object_get(part, key));
}

static double length_at(const Printout *printout, const json_t *part, const char *key)
{
    return number_in(part, key) / printout->units_a_mm;
}

static void set_colour(cairo_t *pen, const char *name)
{
    PangoColor colour = {0};
    guint16 alpha = G_MAXUINT16;
    if (name)
        pango_color_parse_with_alpha(&colour, &alpha, name);
    const double full = G_MAXUINT16;
    cairo_set_source_rgba(pen, colour.red / full, colour.green / full, colour.blue / full,
                          alpha / full);
}

/* A label that hangs over the edge is moved inside the cut, and shrunk if need be. */
static void paint_label(const Printout *printout, const json_t *label, Area area)
{
    const double size = 100;
    cairo_t *pen = printout->pen;
    PangoLayout *layout = layout_at(pen, size);
    pango_layout_set_text(layout, text_at(label, "text"), -1);
    note_letters(printout, pango_layout_get_text(layout));
    int across, down;
    pango_layout_get_pixel_size(layout, &across, &down);
    const char *align = text_at(label, "align");
    double scale = fmin(length_at(printout, label, "size") / size,
                        fmin(area.width / fmax(across, 1), area.height / fmax(down, 1))),
           width = across * scale, height = down * scale,
           lead = same(align, "start") ? 0
                  : same(align, "end") ? 1
                                       : 0.5,
           x = length_at(printout, label, "x") + (0.5 - lead) * width,
           y = length_at(printout, label, "y"), room_x = (area.width - width) / 2,
           room_y = (area.height - height) / 2;
    if (scale > 0) {
        cairo_translate(pen, fmax(-room_x, fmin(x, room_x)), fmax(-room_y, fmin(y, room_y)));
        cairo_rotate(pen, number_in(label, "angle") * G_PI / 180);
        cairo_scale(pen, scale, scale);
        if (text_at(label, "background")) {
            set_colour(pen, text_at(label, "background"));
            cairo_rectangle(pen, -across / 2.0, -down / 2.0, across, down);
            cairo_fill(pen);
        }
        set_colour(pen, text_at(label, "colour"));
        cairo_move_to(pen, -across / 2.0, -down / 2.0);
        pango_cairo_update_layout(pen, layout);
        pango_cairo_show_layout(pen, layout);
        cairo_new_path(pen);
    }
    g_object_unref(layout);
}

static void paint_picture(Printout *printout, const char *path, Area area, double bleed,
                          bool stretches)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    Art art = art_of(printout, path,
                     (Frame){(int)ceil(area.width * UNITS_A_MM),
                             (int)ceil(area.height * UNITS_A_MM), stretches});
    art_paint(printout, art, area, bleed);
    art_free(art);
}

static void paint_part(Printout *printout, const json_t *part, Area area)
{
    cairo_t *pen = printout->pen;
    double width = length_at(printout, part, "width"), height = length_at(printout, part, "height"),
           bleed = printout->bleed;
    cairo_save(pen);
    cairo_rectangle(pen, area.x - bleed, area.y - bleed, area.width + 2 * bleed,
                    area.height + 2 * bleed);
    cairo_clip(pen);
    cairo_translate(pen, area.x + area.width / 2, area.y + area.height / 2);
    if (text_at(part, "text")) {
        paint_label(printout, part, area);
    } else if (text_at(part, "image")) {
        cairo_translate(pen, length_at(printout, part, "x"), length_at(printout, part, "y"));
        paint_picture(printout, text_at(part, "image"),
                      (Area){-width / 2, -height / 2, width, height},
                      width >= area.width && height >= area.height ? bleed : 0, true);
    }
    cairo_restore(pen);
}

static void paint_look(Printout *printout, const Counter *counter, Side side, Area area)
{
    Arena arena = {0};
    json_t *look = look_of_side(printout->started, counter, side);
    if (json_array_size(look) == 0)
        paint_picture(printout, side_path(&arena, counter->kind, side.index), area, printout->bleed,
                      false);
    for (size_t i = 0; i < json_array_size(look); i++)
        if (!json_is_true(json_object_get(json_array_get(look, i), "selected")))
            paint_part(printout, json_array_get(look, i), area);
    json_decref(look);
    arena_free(&arena);
}

/* A back is drawn once for all that share it, so a Dummy's cannot differ. */
static void paint_back(Printout *printout, const Kind *kind, Area area, Art *backs)
{
    Art own = {0}, *art = backs ? &backs[kind->back] : &own;
    if (!art->surface)
        *art = art_of(printout, table_module(printout->table)->backs[kind->back].image,
                      (Frame){kind->width, kind->height, false});
    art_paint(printout, *art, area, printout->bleed);
    art_free(own);
}

void paint_counter(Printout *printout, const Counter *counter, bool is_back, Area area, Art *backs)
{
    Side side = counter->sides[is_back];
    if (side.what == SIDE_BACK)
        paint_back(printout, counter->kind, area, backs);
    else if (side.what != SIDE_NONE)
        paint_look(printout, counter, side, area);
}
