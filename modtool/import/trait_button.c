/* An action button is a polygon, and hotspots are rectangles. So it is cut into bands. */
#include <math.h>

#include "modtool/import/table.h"

enum {
    MAX_CORNERS = 256,
    MAX_ROWS = 400, /* at which the polygon is measured */
    FINENESS = 12   /* an edge strays by at most this part of the polygon's size */
};

typedef struct Polygon {
    int count, x[MAX_CORNERS], y[MAX_CORNERS];
    int left, top, right, bottom;
} Polygon;

/* Where a row of pixels enters and leaves the polygon, from the left. */
typedef struct Crossings {
    int count, x[MAX_CORNERS];
} Crossings;

static void write_hotspot(Import *import, const char *key, int x, int y, int width, int height)
{
    width = within(width, 1, MAX_EXTENT);
    height = within(height, 1, MAX_EXTENT);
    tag(import, "hotspot", "key", key, "x", unless_zero(import, x + width / 2), "y",
        unless_zero(import, y + height / 2), "width", numeral(import, width), "height",
        numeral(import, height));
}

static Polygon polygon_of(const Trait *trait)
{
    int corners = within(number_of(F(10), 0), 0, trait->fields.count / 2);
    Polygon polygon = {within(corners, 0, MAX_CORNERS),
                       {0},
                       {0},
                       MAX_EXTENT,
                       MAX_EXTENT,
                       -MAX_EXTENT,
                       -MAX_EXTENT};
    for (int i = 0; i < polygon.count; i++) {
        int at = 11 + 2 * (i * corners / polygon.count),
            x = polygon.x[i] = within(number_of(F(at), 0), -MAX_EXTENT, MAX_EXTENT),
            y = polygon.y[i] = within(number_of(F(at + 1), 0), -MAX_EXTENT, MAX_EXTENT);
        polygon.left = x < polygon.left ? x : polygon.left;
        polygon.right = x > polygon.right ? x : polygon.right;
        polygon.top = y < polygon.top ? y : polygon.top;
        polygon.bottom = y > polygon.bottom ? y : polygon.bottom;
    }
    return polygon;
}

static Crossings crossings_at(const Polygon *polygon, int row)
{
    Crossings found = {0};
    for (int a = 0, b = polygon->count - 1; a < polygon->count; b = a++) {
        if ((polygon->y[a] > row) == (polygon->y[b] > row))
            continue;
        double part = (row + 0.5 - polygon->y[a]) / (polygon->y[b] - polygon->y[a]);
        int x = polygon->x[a] + (int)lround(part * (polygon->x[b] - polygon->x[a])),
            at = found.count++;
        for (; at > 0 && found.x[at - 1] > x; at--)
            found.x[at] = found.x[at - 1];
        found.x[at] = x;
    }
    return found;
}

/* How far the edges of two rows lie apart. */
static int drift(const Crossings *a, Crossings b)
{
    int most = a->count == b.count ? 0 : MAX_EXTENT;
    for (int i = 0; i < a->count && i < b.count; i++)
        most = within(abs(a->x[i] - b.x[i]), most, MAX_EXTENT);
    return most;
}

static void write_polygon(Import *import, const char *key, const Polygon *polygon)
{
    int step = 1 + (polygon->bottom - polygon->top) / MAX_ROWS,
        leeway = within((polygon->right - polygon->left) / FINENESS, 2, MAX_EXTENT - 1);
    bool is_exact = step == 1;
    for (int top = polygon->top, covered = top, bottom; top < polygon->bottom; top = bottom) {
        Crossings first = crossings_at(polygon, top);
        for (bottom = top + step; bottom < polygon->bottom; bottom += step) {
            int apart = drift(&first, crossings_at(polygon, bottom));
            if (apart > leeway)
                break;
            is_exact = is_exact && apart == 0;
        }
        bottom = within(bottom, top, polygon->bottom);
        Crossings middle = crossings_at(polygon, top + (bottom - top - 1) / 2);
        /* A hotspot is centred on a whole pixel, so one of odd height would overlap the next, and
         * a click there would press both. */
        int height = bottom - covered;
        if (top > polygon->top || bottom < polygon->bottom)
            height -= height % 2;
        for (int i = 0; height > 0 && i + 1 < middle.count; i += 2)
            if (middle.x[i + 1] > middle.x[i])
                write_hotspot(import, key, middle.x[i], covered, middle.x[i + 1] - middle.x[i],
                              height);
        covered += height;
    }
    if (!is_exact)
        remark(import, APPROXIMATED, "The slanted edges of an action button are steps");
}

void translate_button(Import *import, const Trait *trait, const Definition *owner)
{
    const char *key = key_of(import, F(1));
    int width = number_of(F(4), 0), height = number_of(F(5), 0);
    bool is_polygon = number_of(F(9), 0) >= 1;
    if (same(F(7), "true"))
        remark(import, APPROXIMATED, "An action button does not open the menu");
    if (!key)
        return;
    if (same(F(8), "true") || (!is_polygon && (width <= 0 || height <= 0))) {
        write_hotspot(import, key, -owner->width / 2, -owner->height / 2, owner->width,
                      owner->height);
    } else if (is_polygon) {
        Polygon polygon = polygon_of(trait);
        write_polygon(import, key, &polygon);
    } else {
        write_hotspot(import, key, number_of(F(2), 0), number_of(F(3), 0), width, height);
    }
}
