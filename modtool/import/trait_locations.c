/* A multi-location command has an entry for each place. Here one entry asks for the place. */
#include "modtool/import/table.h"

/* What it tells of the place, and then VASSAL's names for where the piece itself is. */
static const char *const names[] = {"LocationOfCommand",
                                    "@answer",
                                    "ZoneOfCommand",
                                    "@region",
                                    "BoardOfCommand",
                                    "@board",
                                    "MapOfCommand",
                                    "@map",
                                    "XOfCommand",
                                    "@x",
                                    "YOfCommand",
                                    "@y",
                                    "LocationName",
                                    "sender(@place)",
                                    "CurrentZone",
                                    "sender(@region)",
                                    "CurrentBoard",
                                    "sender(@board)",
                                    "CurrentMap",
                                    "sender(@map)",
                                    "CurrentX",
                                    "sender(@x)",
                                    "CurrentY",
                                    "sender(@y)",
                                    NULL};

enum {
    TOLD = 12
};

static const char *title_without_place(Import *import, const char *format)
{
    const char *blanks[TOLD + 1] = {0};
    for (int i = 0; i < TOLD; i++)
        blanks[i] = i % 2 ? "'\u2026'" : names[i];
    import->locals = blanks;
    const char *title = wording_of(import, format);
    import->locals = NULL;
    return title;
}

void translate_locations(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *key = key_of(import, F(5)), *title = title_without_place(import, F(4));
    for (int i = 0; i < TOLD; i += 2)
        write_variable(import, names[i], "");
    if (!key || !title)
        return;
    open_tag(import, "on", "key",
             hidden_name(import, "place", text(import, "%s%s%s", key, F(3), F(4))), "title", title,
             "menu", plain_text(import, recall(import, "menu", F(4))));
    import->locals = names;
    tag(import, "ask", "id", "chosen-place", "type", same(F(2), "locZones") ? "region" : "place",
        "map", same(F(6), "false") ? NULL : "{@map}", "where", condition_of(import, F(3), false));
    import->locals = NULL;
    open_tag(import, "with", "answer", "chosen-place");
    for (int i = 0; i < TOLD; i += 2)
        tag(import, "set", "name", names[i], "value", names[i + 1]);
    close_tag(import, "with");
    tag(import, "send", "key", key);
    close_tag(import, "on");
}
