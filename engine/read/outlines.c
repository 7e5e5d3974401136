/* The attribute `points`. */
#include <string.h>

#include "engine/read/reader.h"

static Point read_corner(Reader *reader, const xmlNode *node, const char *pair)
{
    char *y = arena_string(&reader->scratch, pair), *x = strsep(&y, ",");
    Point at = {0, 0};
    if (!y || !parse_int(x, &at.x) || !parse_int(y, &at.y))
        fault(reader, node, "a point is written as X,Y in whole numbers, not \"%.30s\"", pair);
    return (Point){clamp(at.x, -MAX_COORDINATE, MAX_COORDINATE),
                   clamp(at.y, -MAX_COORDINATE, MAX_COORDINATE)};
}

const Outline *read_outline(Reader *reader, const xmlNode *node)
{
    const char *written = read_string(reader, node, "points", "");
    size_t most = strlen(written) / 2 + 1;
    Point *corners = NEW(reader, Point, *written ? most : 0);
    Buffer text = {0}, ends = {0};
    Outline outline = {.corners = corners};
    int count = 0;
    for (char *rest = arena_string(&reader->scratch, written), *polygon;
         (polygon = strsep(&rest, ";"));) {
        int start = count;
        for (const char *pair; (pair = strsep(&polygon, " "));) {
            if (!*pair)
                continue;
            Point at = corners[count] = read_corner(reader, node, pair);
            buffer_format(&text, "%s%d,%d",
                          count == 0       ? ""
                          : count == start ? ";"
                                           : " ",
                          at.x, at.y);
            if (count++ == 0)
                outline.least = outline.most = at;
            outline.least = (Point){at.x < outline.least.x ? at.x : outline.least.x,
                                    at.y < outline.least.y ? at.y : outline.least.y};
            outline.most = (Point){at.x > outline.most.x ? at.x : outline.most.x,
                                   at.y > outline.most.y ? at.y : outline.most.y};
        }
        if (count > start)
            buffer_add(&ends, &count, sizeof count);
    }
    outline.polygon_count = (int)(ends.size / sizeof count);
    outline.ends = memcpy(NEW(reader, int, outline.polygon_count), buffer_string(&ends), ends.size);
    outline.text = arena_string(reader->arena, buffer_string(&text));
    buffer_free(&text);
    buffer_free(&ends);
    return count > 0 ? memcpy(NEW(reader, Outline, 1), &outline, sizeof outline) : NULL;
}
