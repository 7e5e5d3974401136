/* Java's paths and polygons as the `points` of a shape or hotspot. */
#include <math.h>

#include "modtool/import/pieces.h"

enum {
    MAX_CORNERS = 600, /* after thinning */
    MAX_RUN = 200,     /* of corners that one edge may stand for */
    CURVE_PARTS = 8,
};

typedef struct Corner {
    double x, y;
    bool begins; /* a polygon */
} Corner;

static void add_corner(Buffer *corners, double x, double y, bool begins)
{
    Corner corner = {fmax(-MAX_EXTENT, fmin(MAX_EXTENT, x)), fmax(-MAX_EXTENT, fmin(MAX_EXTENT, y)),
                     begins || corners->size == 0};
    buffer_add(corners, &corner, sizeof corner);
}

/* Whether the corners between two lie close to the line that joins those. */
static bool is_straight(const Corner *from, const Corner *to, double leeway)
{
    double length = hypot(to->x - from->x, to->y - from->y);
    for (const Corner *c = from + 1; c < to; c++)
        if (fabs((c->x - from->x) * (to->y - from->y) - (c->y - from->y) * (to->x - from->x)) >
                leeway * length ||
            hypot(c->x - from->x, c->y - from->y) > length + leeway)
            return false;
    return true;
}

/* Adds nothing of a polygon that is thinned to a line. */
static int add_thinned(const Corner *first, const Corner *end, double leeway, Buffer *points)
{
    size_t start = points->size;
    int count = 0;
    for (const Corner *from = first, *to; from < end; from = to, count++) {
        buffer_format(points, "%s%ld,%ld",
                      count   ? " "
                      : start ? "; "
                              : "",
                      lround(from->x), lround(from->y));
        for (to = from + 1;
             to + 1 < end && to - from < MAX_RUN && is_straight(from, to + 1, leeway);)
            to++;
    }
    if (count < 3)
        buffer_truncate(points, start);
    return count < 3 ? 0 : count;
}

static const char *points_of(Import *import, Buffer *corners)
{
    const Corner *all = (const Corner *)buffer_string(corners),
                 *end = all + corners->size / sizeof *all;
    Buffer points = {0};
    for (int count = MAX_CORNERS + 1, leeway = 1; count > MAX_CORNERS; leeway *= 2) {
        buffer_truncate(&points, count = 0);
        for (const Corner *first = all, *next; first < end; first = next) {
            for (next = first + 1; next < end && !next->begins;)
                next++;
            count += add_thinned(first, next, end - all > 64 ? leeway : 0, &points);
        }
        if (leeway > MAX_EXTENT)
            buffer_truncate(&points, count = 0);
    }
    buffer_free(corners);
    return either(keep(import, &points), NULL);
}

const char *points_of_polygon(Import *import, List fields, int at)
{
    Buffer corners = {0};
    int count = within(number_of(field(fields, at), 0), 0, fields.count / 2);
    for (int i = 0; i < count; i++)
        add_corner(&corners, number_of(field(fields, at + 1 + 2 * i), 0),
                   number_of(field(fields, at + 2 + 2 * i), 0), false);
    return points_of(import, &corners);
}

/* `controls` has the x and y of each point after the present one. */
static void add_curve(Buffer *corners, const double *controls, int count)
{
    Corner from = ((const Corner *)(corners->bytes + corners->size))[-1];
    for (int part = 1; part <= CURVE_PARTS; part++) {
        double t = (double)part / CURVE_PARTS, at[8] = {from.x, from.y};
        memcpy(at + 2, controls, (size_t)count * sizeof *at);
        for (int left = count; left > 0; left -= 2)
            for (int i = 0; i < left; i++)
                at[i] += t * (at[i + 2] - at[i]);
        add_corner(corners, at[0], at[1], false);
    }
}

/* An old path is "m,X,Y,l,X,Y,c,nNAME", and a new one "dM X Y L X Y Q … C … Z N NAME". */
static const char *points_of_path(Import *import, const char *path, double scale)
{
    List words = *path == 'd' ? split(import, path + 1, ' ') : split(import, path, ',');
    Buffer corners = {0};
    for (int i = 0; i < words.count && !strchr("nN", *either(field(words, i), " "));) {
        const char *word = field(words, i++);
        int count = is_among(word, "m l M L") ? 2 : same(word, "Q") ? 4 : same(word, "C") ? 6 : 0;
        double numbers[6] = {0};
        for (int n = 0; n < count; n++)
            numbers[n] = scale * decimal_of(field(words, i++), 0);
        if (count > 2 && corners.size > 0)
            add_curve(&corners, numbers, count);
        else if (count == 2)
            add_corner(&corners, numbers[0], numbers[1], is_among(word, "m M"));
    }
    return points_of(import, &corners);
}

void translate_shape(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    bool is_old = same(trait->kind, "nonRect");
    const char *points =
        points_of_path(import, F(is_old ? 1 : 2), is_old ? 1 : decimal_of(F(1), 1));
    if (points)
        tag(import, "shape", "points", points);
}
