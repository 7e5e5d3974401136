#include "engine/model/outline.h"

#include <math.h>

bool polygon_holds(const Point *corners, int count, Point at)
{
    bool is_inside = false;
    for (int i = 0, j = count - 1; i < count; j = i++) {
        Point a = corners[i], b = corners[j];
        is_inside ^= (a.y > at.y) != (b.y > at.y) &&
                     at.x < (double)(b.x - a.x) * (at.y - a.y) / (b.y - a.y) + a.x;
    }
    return is_inside;
}

bool outline_holds(const Outline *outline, Point at)
{
    bool is_inside = false;
    for (int i = 0, start = 0; i < outline->polygon_count; start = outline->ends[i++])
        is_inside ^= polygon_holds(outline->corners + start, outline->ends[i] - start, at);
    return is_inside;
}

Point turned_by(Point offset, int degrees)
{
    double angle = degrees * M_PI / 180;
    return (Point){(int)lround(offset.x * cos(angle) - offset.y * sin(angle)),
                   (int)lround(offset.x * sin(angle) + offset.y * cos(angle))};
}
