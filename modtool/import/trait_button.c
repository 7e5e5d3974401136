#include "modtool/import/table.h"

static void write_rectangle(Import *import, const char *key, int x, int y, int width, int height)
{
    width = within(width, 1, MAX_EXTENT);
    height = within(height, 1, MAX_EXTENT);
    tag(import, "hotspot", "key", key, "x", unless_zero(import, x + width / 2), "y",
        unless_zero(import, y + height / 2), "width", numeral(import, width), "height",
        numeral(import, height));
}

/* A click beside any hotspot opens the menu, so a button that only does that needs nothing. */
void translate_button(Import *import, const Trait *trait, const Definition *owner)
{
    const char *key = key_of(import, F(1));
    int width = number_of(F(4), 0), height = number_of(F(5), 0);
    bool is_polygon = number_of(F(9), 0) >= 1;
    if (!key)
        return;
    if (same(F(7), "true"))
        remark(import, APPROXIMATED, "An action button with a key does not also open the menu");
    const char *points = is_polygon ? points_of_polygon(import, trait->fields, 10) : NULL;
    if (same(F(8), "true") || (!is_polygon && (width <= 0 || height <= 0)))
        write_rectangle(import, key, -owner->width / 2, -owner->height / 2, owner->width,
                        owner->height);
    else if (points)
        tag(import, "hotspot", "key", key, "points", points);
    else if (!is_polygon)
        write_rectangle(import, key, number_of(F(2), 0), number_of(F(3), 0), width, height);
}
