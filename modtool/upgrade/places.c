/* Format 1 names seats, maps and piles by their titles, and format 2 by their ids. */
#include "modtool/upgrade/rewrite.h"

static bool is_pile(const ZonePlan *zone)
{
    return zone->kind == ZONE_DECK || zone->kind == ZONE_PILE;
}

static int count_of(const Game *game, BuiltIn which)
{
    return which == AT_SEAT  ? game->seat_count
           : which == AT_MAP ? game->atlas.map_count
                             : game->zone_count;
}

/* Its id and title; empty for a zone that is no pile. */
static Value value_at(const Game *game, BuiltIn which, int index)
{
    if (which == AT_SEAT)
        return value_of_id(game->seats[index].id, game->seats[index].title);
    if (which == AT_MAP)
        return value_of_id(game->atlas.maps[index].id, game->atlas.maps[index].title);
    const ZonePlan *zone = &game->zones[index];
    return is_pile(zone) ? value_of_id(zone->id, zone->title) : EMPTY_VALUE;
}

static const char *id_in_game(const Game *game, BuiltIn which, Value title)
{
    const char *id = NULL;
    int count = 0;
    for (int i = 0; i < count_of(game, which); i++) {
        Value value = value_at(game, which, i);
        if (value.title && values_equal(value_of_text(value.title), title) && ++count)
            id = value.is_number ? NULL : value.text;
    }
    return count == 1 ? id : NULL;
}

const char *id_with_title(const Rewrite *rewrite, BuiltIn which, Value title)
{
    const char *id = NULL;
    for (int i = 0; i < rewrite->game_count; i++) {
        const char *found = id_in_game(&rewrite->games[i], which, title);
        if (!found || (id && !same(id, found)))
            return NULL;
        id = found;
    }
    return id;
}

bool titles_are_distinct(const Rewrite *rewrite, BuiltIn which)
{
    for (const Game *game = rewrite->games; game < rewrite->games + rewrite->game_count; game++)
        for (int i = 0; i < count_of(game, which); i++) {
            const char *title = value_at(game, which, i).title;
            if (title && !id_in_game(game, which, value_of_text(title)))
                return false;
        }
    return rewrite->game_count > 0;
}

/* The first pile or map that answers to the text, and the zone that decides whether it is there. */
static const char *first_found(const Game *game, Operator op, const char *text, int *zone)
{
    for (*zone = 0; op != OP_FIND_MAP && *zone < game->zone_count; ++*zone) {
        const ZonePlan *pile = &game->zones[*zone];
        if (is_pile(pile) && (same(pile->id, text) || same(pile->title, text)))
            return pile->id;
    }
    for (int i = 0; op != OP_FIND_PILE && i < game->atlas.map_count; i++) {
        const Map *map = &game->atlas.maps[i];
        *zone = map->zone;
        if (same(map->id, text) || same(map->title, text))
            return map->id;
    }
    return NULL;
}

static int fewest_seats(const Game *game)
{
    if (game->players == NONE)
        return game->seat_count;
    const Option *players = &game->options[game->players];
    return players->choice_count ? 1 : players->min;
}

const char *id_found(const Rewrite *rewrite, Operator op, const char *text)
{
    const char *id = NULL;
    for (const Game *game = rewrite->games; game < rewrite->games + rewrite->game_count; game++) {
        int zone;
        const char *found = first_found(game, op, text, &zone);
        if (!found || (id && !same(id, found)) || game->zones[zone].when ||
            game->zones[zone].seat >= fewest_seats(game) ||
            (op == OP_FIND_ZONE && same(found, "here")))
            return NULL;
        id = found;
    }
    return id;
}

bool finds_by_title(const Rewrite *rewrite, Operator op, BuiltIn which)
{
    for (const Game *game = rewrite->games; game < rewrite->games + rewrite->game_count; game++)
        for (int i = 0, zone; i < count_of(game, which); i++) {
            Value value = value_at(game, which, i);
            if (value.title && !same(first_found(game, op, value.title, &zone), value.text))
                return false;
        }
    return rewrite->game_count > 0;
}

bool is_ever_found(const Rewrite *rewrite, Operator op, const char *text)
{
    for (int i = 0, zone; i < rewrite->game_count; i++)
        if (first_found(&rewrite->games[i], op, text, &zone))
            return true;
    return rewrite->game_count == 0;
}
