/* A module may name the pictures that come with VASSAL. These are our own, of the same sizes. */
#include "modtool/import/import.h"

#define LENS "M2 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0M11 11l4 4"
#define RING "M2 8a6 6 0 1 0 12 0a6 6 0 1 0-12 0"

/* Each is a line in a square of 16. */
static const struct {
    const char *names;
    int width, height;
    const char *line;
} icons[] = {
    {"unmoved.gif", 16, 16, "M2 8h9M8 4l4 4-4 4M2 14L14 2"},
    {"die.gif", 16, 16, "M2 2h12v12H2zM5 5h.1M8 8h.1M11 11h.1"},
    {"counter.gif", 16, 16, "M2 4h12v8H2zM2 4l12 8M14 4L2 12"},
    {"map.gif overview.gif", 16, 16, "M2 4l4-2 4 2 4-2v10l-4 2-4-2-4 2zM6 2v10M10 4v10"},
    {"chart.gif inventory.gif status.gif", 16, 16, "M2 2h12v12H2zM2 6h12M2 10h12M6 2v12"},
    {"notes.gif Edit16.gif", 16, 16, "M3 2h10v12H3zM6 6h4M6 10h4"},
    {"keyCommand.gif", 16, 16, "M9 1L3 9h5l-1 6 6-8H8z"},
    {"recenter.gif", 16, 16, RING "M8 1v4M8 11v4M1 8h4M11 8h4"},
    {"thread.gif", 16, 16, "M2 14L14 2M2 10v4h4M10 2h4v4"},
    {"camera.gif", 16, 16, "M2 5h3l1-2h4l1 2h3v8H2zM8 9h.1"},
    {"zoom.png", 20, 16, LENS},
    {"zoomIn.gif zoomIn.png", 16, 16, LENS "M5 7h4M7 5v4"},
    {"zoomOut.gif zoomOut.png", 16, 16, LENS "M5 7h4"},
    {"globe_selected.gif globe_unselected.gif", 20, 20, RING "M2 8h12M8 2q-5 6 0 12q5-6 0-12"},
    {"chess_clock.png", 32, 23, RING "M8 5v3h3"},
    {"Undo16.gif", 16, 16, "M6 2L2 6l4 4M2 6h8a4 4 0 0 1 0 8"},
    {"StepForward16.gif", 16, 16, "M3 3l7 5-7 5zM13 3v10"},
    {"Help16.gif", 16, 16, "M5 5a3 3 0 1 1 3 3v2M8 14h.1"},
    {"Save16.gif SaveAs16.gif", 16, 16, "M8 2v8M4 7l4 4 4-4M2 14h12"},
    {"getMessages.gif postMessage.gif", 16, 16, "M2 4h12v9H2zM2 4l6 5 6-5"},
    {"connect.gif disconnect.gif lockedRoom.gif playerAway.gif playerLooking.gif", 16, 16, RING},
};

static bool is_named(Import *import, const char *name, const char *names)
{
    return is_among(name, names) || is_among(text(import, "%s.gif", name), names);
}

const char *built_in_icon(Import *import, const char *name, int *width, int *height)
{
    name += starts_with(name, "/images/") ? strlen("/images/") : 0;
    if (strchr(name, ' '))
        return NULL;
    if (is_named(import, name, "moved.gif")) {
        *width = 9;
        *height = 48;
        return "<rect width=\"9\" height=\"48\" rx=\"2\" fill=\"#d9822b\"/><path d=\"M2 17l2.5-4 "
               "2.5 4M2 26l2.5-4 2.5 4M2 35l2.5-4 2.5 4\" fill=\"none\" stroke=\"#fff\"/>";
    }
    if (same(name, "black.jpg")) {
        *width = *height = 1;
        return "<rect width=\"1\" height=\"1\"/>";
    }
    for (size_t i = 0; i < COUNT_OF(icons); i++) {
        if (!is_named(import, name, icons[i].names))
            continue;
        *width = icons[i].width;
        *height = icons[i].height;
        return text(import,
                    "<svg viewBox=\"0 0 16 16\"><rect width=\"16\" height=\"16\" rx=\"3\" "
                    "fill=\"#f4f1e8\"/><path d=\"%s\" fill=\"none\" stroke=\"#3b3833\" "
                    "stroke-width=\"1.5\" stroke-linecap=\"round\" "
                    "stroke-linejoin=\"round\"/></svg>",
                    icons[i].line);
    }
    return NULL;
}
