/* Player sides. One that plays or oversees all others is a way to play, which the lobby offers. */
#include "modtool/import/table.h"

#define WAY "way-to-play"

enum {
    USUAL_PLAYERS = 2,
    MOST_PLAYERS = 8,
};

static SideKind kind_of_side(Import *import, const char *name)
{
    static const struct {
        const char *word;
        SideKind kind;
    } words[] = {{"solitaire", SIDE_SOLO},
                 {"solo", SIDE_SOLO},
                 {"referee", SIDE_REFEREE},
                 {"moderator", SIDE_REFEREE},
                 {"umpire", SIDE_REFEREE}};
    const char *word = field(split(import, trimmed(import, name), ' '), 0);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(word, words[i].word) == 0)
            return words[i].kind;
    return SIDE_PLAYER;
}

static void add_side(Import *import, const char *name, SideKind kind)
{
    import->place = name;
    if (recall(import, "side", name))
        return;
    if (import->sides.count == MAX_SIDES) {
        remark(import, LEFT_OUT, "A side after the twelfth");
        return;
    }
    Side *side = NEW(import, Side);
    *side = (Side){new_id(import, "id", name, "side"), name, kind, false};
    remember(import, "side", name, side);
    list_add(import, &import->sides, side);
    tally(import, kind == SIDE_PLAYER ? "sides" : "other ways to play", false);
}

/* The players come first, so that their table has no gaps. A game for one has its first side. */
void read_sides(Import *import)
{
    static const char *const taken[] = {"table",  "box",  "hand",     "here",    "stacks",
                                        "nobody", "all",  "scenario", "players", "seat",
                                        "turn",   "card", "fog",      "dummy",   WAY};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        new_id(import, "id", taken[i], "");
    List entries = find_all(import, import->root, "entry"), names = {0};
    EACH (xmlNode, entry, entries)
        if (is_a(entry->parent, "PlayerRoster") && title_of(import, content_of(import, entry)))
            list_add(import, &names, content_of(import, entry));
    for (SideKind kind = SIDE_PLAYER; kind <= SIDE_SOLO; kind++) {
        EACH (char, name, names)
            if (kind_of_side(import, name) == kind)
                add_side(import, name, kind);
        if (import->sides.count == 0 && names.count > 0)
            add_side(import, field(names, 0), SIDE_PLAYER);
    }
}

Side *holder_among(Import *import, const char *seats)
{
    Side *holder = NULL;
    EACH (Side, side, import->sides) {
        if (!is_among(side->id, seats))
            continue;
        if (holder && side->kind == SIDE_PLAYER)
            return NULL;
        holder = holder ? holder : side;
    }
    return holder && !holder->has_hand ? holder : NULL;
}

const char *seers_for(Import *import, const Side *side, const char *sharers)
{
    const char *seats = side->id;
    EACH (Side, other, import->sides)
        if (other != side && (other->kind == SIDE_SOLO || is_among(other->id, sharers)))
            seats = joined(import, seats, " ", other->id);
    return seats;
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

/* NULL for a side that every table has. */
static const char *presence_of(Import *import, const Side *side)
{
    if (side->kind != SIDE_PLAYER)
        return text(import, WAY " = '%s'", side->id);
    const char *when = NULL;
    EACH (Side, other, import->sides)
        if (other->kind == SIDE_SOLO)
            when = joined(import, when, " and ", text(import, WAY " != '%s'", other->id));
    return when;
}

/* A side that is called after a colour gets it, and the others get the rest in order. */
static void write_sides(Import *import)
{
    const Side *wearers[COUNT_OF(colours)] = {0};
    EACH (Side, side, import->sides)
        for (size_t i = 0; i < COUNT_OF(colours); i++)
            if (same(same(side->id, "gray") ? "grey" : side->id, colours[i][0]))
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
            own == (size_t)seat ? NULL : colours[own][1], "when", presence_of(import, side));
    }
}

static void write_way(Import *import, const char *id, const char *title, const char *help)
{
    write_with_text(import, help, (const char *[]){"value", "id", id, "title", title, NULL});
}

static void write_ways(Import *import)
{
    static const char *const numbers[MAX_SIDES] = {"One",  "Two", "Three",  "Four",
                                                   "Five", "Six", "Seven",  "Eight",
                                                   "Nine", "Ten", "Eleven", "Twelve"};
    int players = 0;
    EACH (Side, side, import->sides)
        players += side->kind == SIDE_PLAYER;
    if (players == 0 || players == import->sides.count)
        return;
    open_tag(import, "option", "id", WAY, "title", "Way to play");
    tag(import, "value", "id", "players", "title",
        text(import, "%s player%s", numbers[players - 1], players > 1 ? "s" : ""));
    EACH (Side, side, import->sides) {
        const char *title = title_of(import, side->name);
        if (side->kind == SIDE_SOLO)
            write_way(import, side->id, strcasecmp(title, "solo") == 0 ? "Solitaire" : title,
                      "One person plays every side, and starts at once.");
        else if (side->kind == SIDE_REFEREE)
            write_way(
                import, side->id,
                strcasecmp(title, "referee") == 0 ? "With a referee"
                                                  : text(import, "With %s", title),
                "One more person sits at the table, and sees what the module shows to that side.");
    }
    close_tag(import, "option");
}

void write_seats(Import *import)
{
    write_sides(import);
    write_ways(import);
    if (import->sides.count > 0)
        return;
    tag(import, "seats", "count", numeral(import, MOST_PLAYERS));
    tag(import, "option", "id", "players", "min", "1", "max", numeral(import, MOST_PLAYERS),
        "default", numeral(import, USUAL_PLAYERS));
}
