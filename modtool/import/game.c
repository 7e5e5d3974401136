#include "engine/read/schema.h"
#include "modtool/import/table.h"

enum {
    USUAL_PLAYERS = 2,
    MOST_PLAYERS = 8,
    MAX_DOCUMENT = 32 << 20
};

/* Such a side is one person who plays the others, which here any player may do. */
static bool is_solo_side(Import *import, const char *name)
{
    static const char *const words[] = {"solitaire", "solo", "referee", "moderator", "umpire"};
    const char *word = field(split(import, trimmed(import, name), ' '), 0);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(word, words[i]) == 0)
            return true;
    return false;
}

static void read_sides(Import *import)
{
    static const char *const taken[] = {"table",  "box",  "hand",     "here",    "stacks",
                                        "nobody", "all",  "scenario", "players", "seat",
                                        "turn",   "card", "fog",      "dummy"};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        new_id(import, "id", taken[i], "");
    List entries = find_all(import, import->root, "entry"), names = {0};
    bool has_players = false;
    EACH (xmlNode, entry, entries) {
        const char *name = content_of(import, entry);
        if (!is_a(entry->parent, "PlayerRoster") || !title_of(import, name))
            continue;
        list_add(import, &names, name);
        has_players |= !is_solo_side(import, name);
    }
    EACH (char, name, names) {
        import->place = name;
        if (recall(import, "side", name))
            continue;
        if (is_solo_side(import, name) && (has_players || import->sides.count > 0)) {
            remark(
                import, APPROXIMATED,
                "A side that plays all others is no seat; take every seat on one device instead");
            continue;
        }
        if (import->sides.count == MAX_SIDES) {
            remark(import, LEFT_OUT, "A side after the twelfth");
            continue;
        }
        Side *side = NEW(import, Side);
        *side = (Side){new_id(import, "id", name, "side"), name, false};
        remember(import, "side", name, side);
        list_add(import, &import->sides, side);
        tally(import, "sides", false);
    }
}

const char *seats_among(Import *import, List names)
{
    const char *seats = "";
    EACH (char, name, names) {
        const Side *side = recall(import, "side", name);
        if (side && !is_among(side->id, seats))
            seats = joined(import, seats, " ", side->id);
    }
    return seats;
}

static const char *const colours[][2] = {
    {"red", "#d9534f"},    {"blue", "#3f87d9"},   {"yellow", "#e0a52b"}, {"green", "#46a86b"},
    {"purple", "#9a6ad6"}, {"orange", "#e07b39"}, {"teal", "#2fb3b3"},   {"pink", "#d96aa7"},
    {"olive", "#8a9a3b"},  {"grey", "#7d8a99"},   {"brown", "#a8744a"},  {"indigo", "#5a63c9"},
};
_Static_assert(COUNT_OF(colours) >= MAX_SIDES, "every side needs a colour");

/* A side that is called after a colour gets it, and the others get the rest in order. */
static void write_sides(Import *import)
{
    const Side *wearers[COUNT_OF(colours)] = {0};
    EACH (Side, side, import->sides)
        for (size_t i = 0; i < COUNT_OF(colours); i++)
            if (same(side->id, colours[i][0]))
                wearers[i] = side;
    for (int seat = 0; seat < import->sides.count; seat++) {
        const Side *side = import->sides.items[seat];
        size_t own = 0;
        while (own < COUNT_OF(colours) && wearers[own] != side)
            own++;
        if (own == COUNT_OF(colours))
            for (own = 0; own + 1 < COUNT_OF(colours) && wearers[own];)
                own++;
        wearers[own] = side;
        tag(import, "seat", "id", side->id, "title", title_of(import, side->name), "colour",
            own == (size_t)seat ? NULL : colours[own][1]);
    }
}

static void write_seats(Import *import)
{
    write_sides(import);
    if (import->sides.count > 0)
        return;
    tag(import, "seats", "count", numeral(import, MOST_PLAYERS));
    tag(import, "option", "id", "players", "min", "1", "max", numeral(import, MOST_PLAYERS),
        "default", numeral(import, USUAL_PLAYERS));
}

static void note_mentions(Import *import)
{
    static const char *const endings[] = {"_Active", "_Name", "_Image", "matPiece;"};
    xmlChar *all = NULL;
    int size;
    xmlDocDumpMemory(import->root->doc, &all, &size);
    for (size_t i = 0; all && i < COUNT_OF(endings); i++)
        if (strstr((const char *)all, endings[i]))
            remember(import, "mentioned", endings[i], endings[i]);
    xmlFree(all);
}

static void write_game(Import *import, const char *title)
{
    const char *boards = NULL;
    EACH (Window, window, import->windows)
        EACH (Board, board, window->boards)
            boards = joined(import, boards, " ", board->id);
    open_tag(import, "game", "id", "standard", "title", title, "boards", boards, "width",
             unless_zero(import, import->width), "height", unless_zero(import, import->height));
    write_seats(import);
    import->place = NULL;
    write_shared_properties(import, import->root);
    write_built_in_properties(import);
    write_mat_properties(import);
    write_windows(import);
    write_decks(import);
    write_buttons(import);
    write_charts(import);
    write_setups(import);
    write_board_options(import);
    close_tag(import, "game");
}

static const char *cover_of(Import *import)
{
    List screens = find_all(import, import->root, "AboutScreen");
    const Picture *picture =
        screens.count ? recall(import, "picture", attribute(screens.items[0], "fileName")) : NULL;
    return picture && !picture->is_missing ? picture->path : NULL;
}

void write_module(Import *import, const char *title, const char *save)
{
    note_mentions(import);
    read_sides(import);
    read_decks(import);
    read_setups(import, save);
    read_windows(import);
    place_decks(import);
    read_definitions(import);
    if (import->report.errors > 0)
        return;

    /* The game comes first, because its saved games may define more pieces. */
    Buffer game = {0}, document = {0};
    import->out = &game;
    import->depth = 1;
    write_game(import, title);

    import->out = &document;
    import->depth = 0;
    open_tag(import, "module", "xmlns", FIRST_MODULE_NAMESPACE, "id",
             new_id(import, "module", title, "imported"), "title", title, "version",
             either(title_of(import, attribute(import->root, "version")), "0"), "cover",
             cover_of(import));
    const char *description = title_of(import, attribute(import->root, "description"));
    if (description)
        write_text_tag(import, "description", NULL, description);
    open_tag(import, "system");
    write_boards(import);
    write_definitions(import);
    close_tag(import, "system");
    buffer_add(&document, game.bytes, game.size);
    close_tag(import, "module");
    if (document.size > MAX_DOCUMENT)
        fail(import, "its module.xml would be larger than %d MB", MAX_DOCUMENT >> 20);
    add_file(import, "module.xml", buffer_bytes(&document));
    import->out = NULL;
    buffer_free(&game);
    buffer_free(&document);
}
