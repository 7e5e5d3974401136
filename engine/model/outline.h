/* A shape on a piece or a map, made of one or more polygons. */
#pragma once

#include "engine/model/grid.h"

/* Where polygons overlap, they cut a hole. */
typedef struct Outline {
    const char *text; /* "X,Y X,Y…", with ";" between polygons */
    const Point *corners;
    const int *ends; /* for each polygon, where the next begins among the corners */
    int polygon_count;
    Point least, most;
} Outline;

bool polygon_holds(const Point *corners, int count, Point at);
bool outline_holds(const Outline *outline, Point at);
/* The offset, turned clockwise. */
Point turned_by(Point offset, int degrees);
