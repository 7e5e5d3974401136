/* Chess clocks, and their buttons and hotkeys. */
#include "modtool/import/table.h"

static void write_order(Import *import, xmlNode *node, const char *hotkey, const char *title,
                        const char *state, const char *seats)
{
    const char *stroke = attribute(node, hotkey),
               *key = new_id(import, "button", text(import, "clock %s", title), "clock");
    if (!key_of(import, stroke) && !same(state, "reset"))
        return;
    open_command(import,
                 (Command){.title = title,
                           .stroke = key_of(import, stroke) ? stroke : text(import, "0,0,%s", key),
                           .own_key = key,
                           .menu = "Chess clocks"});
    tag(import, "clock", "state", state, "seats", seats);
    close_tag(import, "on");
}

/* The table has its own ways to start, pass on and pause them, so only hotkeys get a button. */
void write_clocks(Import *import, xmlNode *control)
{
    if (recall(import, "component", "clocks")) {
        remark(import, LEFT_OUT, "A second set of chess clocks");
        return;
    }
    remember(import, "component", "clocks", control);
    const char *seats = NULL;
    List clocks = find_all(import, control, "ChessClock");
    EACH (xmlNode, clock, clocks) {
        const Side *side = recall(import, "side", attribute(clock, "side"));
        if (!side && import->sides.count > 0)
            remark(import, LEFT_OUT, "A chess clock that belongs to no side");
        if (!side)
            continue;
        seats = joined(import, seats, " ", side->id);
        write_order(import, clock, "startHotkey", text(import, "Start: %s", side->name), "start",
                    side->id);
        write_order(import, clock, "stopHotkey", text(import, "Stop: %s", side->name), "stop",
                    side->id);
    }
    tag(import, "clocks", "seats", seats);
    write_order(import, control, "nextHotkey", "Start the next clock", "next", NULL);
    write_order(import, control, "startOpponentHotkey", "Start the opponent's clock", "start",
                "others");
    write_order(import, control, "pauseHotkey", "Pause the clocks", "pause", NULL);
    if (is_set(control, "allowReset"))
        write_order(import, control, "", "Reset the clocks", "reset", NULL);
    tally(import, "chess clocks", false);
}
