/* The steps of format 1, as decks, turns and commands have them. */
#include <stdlib.h>

#include "modtool/upgrade/rewrite.h"

static const char *const tests[] = {"when", "that", "until", "where"};
static const char *const numbers[] = {"after-turns", "count", "copies", "part", "depth",
                                      "parts",       "top",   "bottom", "x",    "y"};

static bool has_maps_off_corner(const Game *game)
{
    for (const Map *map = game->atlas.maps; map < game->atlas.maps + game->atlas.map_count; map++)
        if (game->zones[map->zone].kind == ZONE_AREA && (map->corner.x || map->corner.y))
            return true;
    return false;
}

static void shift(Rewrite *rewrite, Tag *tag, const char *name, int corner)
{
    const char *text = rewritten(rewrite, tag, name, STEP_NUMBER);
    int number;
    if (corner != 0)
        tag_set(&rewrite->markup, tag, name,
                parse_int(text, &number)
                    ? digits_of(number - corner).text
                    : FORMAT(rewrite, "%s %c %d", text, corner > 0 ? '-' : '+', abs(corner)),
                NULL);
}

/* On a map, x and y now count from its corner. */
static void move_origin(Rewrite *rewrite, Tag *tag)
{
    const char *to = word_in(rewrite, tag, "to");
    if (!to || !tag_pair(tag, "x") || !tag_pair(tag, "y"))
        return;
    Reference zone = zone_reference(rewrite->game, to);
    const Map *map = zone.how == REFERS_TO_ONE ? rewrite->game->zones[zone.index].map : NULL;
    if (map) {
        shift(rewrite, tag, "x", map->corner.x);
        shift(rewrite, tag, "y", map->corner.y);
    } else if (same(to, "here") && has_maps_off_corner(rewrite->game)) {
        warn(rewrite, tag, "where \"here\" is a map, x and y now count from its corner");
    }
}

void rewrite_step(Rewrite *rewrite, Tag *tag)
{
    for (size_t i = 0; i < COUNT_OF(tests); i++)
        rewrite_in(rewrite, tag, tests[i], STEP_TEST);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = word_in(rewrite, tag, numbers[i]);
        if (!same(word, same(numbers[i], "count")  ? "all"
                        : same(numbers[i], "part") ? "each"
                                                   : NULL))
            rewrite_in(rewrite, tag, numbers[i], STEP_NUMBER);
    }
    rewrite_in(rewrite, tag, "value", STEP_VALUE);
    if (tag_was(tag, "say") || tag_was(tag, "require") || tag_was(tag, "end-game"))
        rewrite_in(rewrite, tag, NULL, STEP_TEXT);
    if (tag_was(tag, "set") && is_in_pieces(rewrite, word_in(rewrite, tag, "track")))
        tag_set(&rewrite->markup, tag, "of", "track", "track");
    tag_rename_pair(tag, "track", "name");
    tag_rename_pair(tag, "card", "pieces");
    move_origin(rewrite, tag);
    rewrite_steps(rewrite, tag);
}

void rewrite_steps(Rewrite *rewrite, Tag *parent)
{
    FOR_TAGS (tag, parent)
        rewrite_step(rewrite, tag);
}
