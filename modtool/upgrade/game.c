/* A game: its zones, its turn and its commands. */
#include "modtool/upgrade/rewrite.h"

static const struct {
    const char *parent, *name, *event;
} events[] = {
    {"game", "scenario", "scenario"},    {"game", "setup", "setup"},
    {"turn", "on-end", "turn-end"},      {"turn", "between", "between-turns"},
    {"turn", "typical", "typical-turn"}, {"deck", "prepare", "prepare"},
    {"deck", "on-draw", "draw"},         {"deck", "on-empty", "empty"},
    {"deck", "on-end", "end"},
};

static const char *const zone_names[] = {"deck", "pile", "row", "area", "grid", "hand", "map"};

static void rewrite_settings(Rewrite *rewrite, Tag *tag)
{
    static const char *const tests[] = {"when", "where", "confirm-when"};
    static const char *const numbers[] = {"copies", "capacity", "passes",
                                          "start",  "minutes",  "increment"};
    for (size_t i = 0; i < COUNT_OF(tests); i++)
        rewrite_in(rewrite, tag, tests[i], STEP_TEST);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        rewrite_in(rewrite, tag, numbers[i], STEP_NUMBER);
    rewrite_in(rewrite, tag, "accepts", FORMULA_TEST);
}

static void rewrite_place(Rewrite *rewrite, Tag *tag)
{
    const char *name = value_in(rewrite, tag, "name");
    if (name && !same(title_from_id(&rewrite->reader, name), name))
        tag_set(&rewrite->markup, tag, "title", name, "name");
    tag_rename_pair(tag, "name", "id");
    rewrite_in(rewrite, tag, "place", FORMULA_ID);
    rewrite_in(rewrite, tag, "highlight", FORMULA_ID);
}

static void rewrite_pile_key(Rewrite *rewrite, Tag *pile, const char *name, const char *event)
{
    Markup *markup = &rewrite->markup;
    const char *key = value_in(rewrite, pile, name);
    if (!tag_unset(pile, name) || !*key)
        return;
    Tag *on = tag_add(markup, pile, pile->last, "on"), *press = tag_add(markup, on, NULL, "press");
    tag_set(markup, on, "event", event, NULL);
    tag_set(markup, press, "key", as_text(rewrite, key), NULL);
    if (!is_handled(rewrite->game_keys, key))
        excuse_unknown(rewrite, press, "key", key, "nothing handles the key");
    press->before = on->rest = "";
}

static void rewrite_arrival(Rewrite *rewrite, Tag *map)
{
    const char *key = value_in(rewrite, map, "on-move");
    if (!key || !*key || is_handled(rewrite->piece_keys, key))
        return;
    warn(rewrite, map, "no piece handles the key \"%.100s\", so on-move is gone", key);
    tag_unset(map, "on-move");
}

static void rewrite_command(Rewrite *rewrite, Tag *tag)
{
    tag_rename(&rewrite->markup, tag, "on");
    tag_rename_pair(tag, "id", "command");
    tag_rename_pair(tag, "on", "for");
    if (!tag_pair(tag, "for") || same(word_in(rewrite, tag, "on"), "table")) {
        tag_unset(tag, "zones");
        tag_unset(tag, "pieces");
        tag_unset(tag, "where");
    }
    rewrite_steps(rewrite, tag);
}

static bool rewrite_event(Rewrite *rewrite, Tag *tag)
{
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (!tag_was(tag, events[i].name) || !tag_was(tag->parent, events[i].parent))
            continue;
        (tag_was(tag, "scenario") ? rewrite_scenario : rewrite_steps)(rewrite, tag);
        tag_rename(&rewrite->markup, tag, "on");
        tag_set(&rewrite->markup, tag, "event", events[i].event, "");
        tag_rename_pair(tag, "card", "pieces");
        return true;
    }
    return false;
}

/* The handlers of a turn stand in the game. */
static void empty_turn(Rewrite *rewrite, Tag *turn)
{
    Tag *previous = turn;
    FOR_TAGS (tag, turn) {
        tag_move(&rewrite->markup, tag, previous);
        previous = tag;
    }
    tag_collapse(turn);
    if (previous != turn && turn->is_empty && !turn->pairs)
        tag_remove(&rewrite->markup, turn);
}

static void rewrite_part(Rewrite *rewrite, Tag *tag)
{
    if (tag_was(tag, "on") || tag_was(tag, "property")) {
        rewrite_trait(rewrite, tag);
        return;
    }
    if (is_tool(tag)) {
        rewrite_tool(rewrite, tag);
        return;
    }
    if (tag_was(tag, "require")) {
        rewrite_step(rewrite, tag);
        return;
    }
    rewrite_settings(rewrite, tag);
    if (tag_was(tag, "deck") && !tag_pair(tag, "seats") &&
        (tag_pair(tag, "seat") || flag_in(rewrite, tag, "each-seat")))
        tag_set(&rewrite->markup, tag, "seats", "all", NULL);
    if (tag_was(tag, "command"))
        rewrite_command(rewrite, tag);
    else if (tag_was(tag, "procedure"))
        rewrite_steps(rewrite, tag);
    else if (!rewrite_event(rewrite, tag))
        FOR_TAGS (child, tag)
            rewrite_part(rewrite, child);
    if (tag_was(tag, "region") || tag_was(tag, "spot"))
        rewrite_place(rewrite, tag);
    if (tag_was(tag, "turn"))
        empty_turn(rewrite, tag);
    rewrite_arrival(rewrite, tag);
    rewrite_pile_key(rewrite, tag, "on-put", "put");
    rewrite_pile_key(rewrite, tag, "on-last", "last");
}

/* Format 2 would give a deck that every seat has a discard pile for each. */
static void declare_common_discards(Rewrite *rewrite, Tag *game)
{
    Tag *last = NULL;
    bool is_needed = false, has_aside = false;
    FOR_TAGS (tag, game)
        for (size_t i = 0; i < COUNT_OF(zone_names); i++) {
            if (!tag_was(tag, zone_names[i]))
                continue;
            if (same(word_in(rewrite, tag, "id"), "discard"))
                return;
            has_aside |= same(word_in(rewrite, tag, "id"), "aside");
            is_needed |= flag_in(rewrite, tag, "each-seat") &&
                         same(word_in(rewrite, tag, "discard"), "discard");
            last = tag;
        }
    if (!is_needed)
        return;
    Reference aside = zone_reference(rewrite->game, "aside");
    Markup *markup = &rewrite->markup;
    if (!has_aside && aside.how == REFERS_TO_ONE &&
        aside.index < zone_reference(rewrite->game, "discard").index) {
        last = tag_add(markup, game, last, "pile");
        tag_set(markup, last, "id", "aside", NULL);
        tag_set(markup, last, "title", "Set aside", NULL);
        tag_set(markup, last, "forbid", "all", NULL);
    }
    last = tag_add(markup, game, last, "pile");
    tag_set(markup, last, "id", "discard", NULL);
    tag_set(markup, last, "title", "Discards", NULL);
}

void rewrite_game(Rewrite *rewrite, Tag *game)
{
    const char *id = word_in(rewrite, game, "id");
    for (rewrite->game = rewrite->module->games; !same(rewrite->game->id, id);)
        rewrite->game++;
    rewrite->scope = &rewrite->scopes[rewrite->game - rewrite->module->games];
    rewrite->games = rewrite->game;
    rewrite->game_count = 1;
    FOR_TAGS (tag, game)
        rewrite_part(rewrite, tag);
    declare_common_discards(rewrite, game);
}
