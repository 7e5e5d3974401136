#include <string.h>

#include "engine/read/reader.h"

int find_option(const Game *game, const char *id)
{
    for (int i = 0; i < game->option_count; i++)
        if (same(game->options[i].id, id))
            return i;
    return NONE;
}

static void guess_id(Reader *reader, Guess *guess, const char *full_id)
{
    guess_consider(guess, arena_copy(reader->arena, full_id, strcspn(full_id, ":")));
    guess_consider(guess, full_id);
}

Reference read_track(Reader *reader, const xmlNode *node, const char *name)
{
    Guess guess = {.word = read_string(reader, node, name, NULL)};
    if (!guess.word)
        return (Reference){0};
    Reference reference = track_reference(reader->game, guess.word);
    if (reference.how == REFERS_NOWHERE) {
        for (int i = 0; i < reader->game->track_count; i++)
            guess_id(reader, &guess, reader->game->tracks[i].id);
        fault_unknown(reader, node, "track", &guess);
    }
    return reference;
}

Reference resolve_zone(Reader *reader, const xmlNode *node, const char *id)
{
    const Game *game = reader->game;
    if (same(id, "here")) {
        if (!(reader->available & HAS_HERE))
            fault(
                reader, node,
                "only the handlers of a zone, and a command for a zone or piece, have a \"here\"");
        return (Reference){.how = REFERS_TO_HERE};
    }
    Reference reference = zone_reference(game, id);
    if (reference.how != REFERS_NOWHERE)
        return reference;
    Guess guess = {.word = id};
    for (int i = 0; i < game->zone_count; i++)
        guess_id(reader, &guess, game->zones[i].id);
    fault_unknown(reader, node, "zone", &guess);
    return (Reference){REFERS_TO_ONE, .index = NONE};
}

Reference read_zone(Reader *reader, const xmlNode *node, const char *name)
{
    const char *id = read_string(reader, node, name, NULL);
    return id ? resolve_zone(reader, node, id) : (Reference){0};
}

const Reference *read_zones(Reader *reader, const xmlNode *node, int *count)
{
    const char **ids = read_list(reader, node, "zones", count);
    Reference *zones = NEW(reader, Reference, *count);
    for (int i = 0; i < *count; i++)
        zones[i] = reader->game
                       ? resolve_zone(reader, node, ids[i])
                       : (Reference){REFERS_BY_ID, .id = note_id(reader, node, ids[i], NAMES_ZONE)};
    return zones;
}

int read_common_zone(Reader *reader, const xmlNode *node, const char *name)
{
    Reference reference = read_zone(reader, node, name);
    if (reference.how == REFERS_TO_OWN || reference.how == REFERS_TO_HERE)
        fault(reader, node, "\"%s\" must name one zone, the same for all seats", name);
    return reference.how == REFERS_TO_ONE ? reference.index : NONE;
}

static const Selection *find_group(const Reader *reader, const char *id)
{
    const json_t *index = json_object_get(reader->groups, id);
    return index ? reader->group_selections[json_integer_value(index)] : NULL;
}

/* Writes the runs of a set, kind or group, and returns how many there are. */
static int resolve_pieces(Reader *reader, const xmlNode *node, const char *id, Run *runs)
{
    const Selection *group = find_group(reader, id);
    if (group) {
        for (int i = 0; i < group->run_count; i++)
            runs[i] = (Run){group->runs[i].first, group->runs[i].count, group->where};
        return group->run_count;
    }
    const json_t *run = json_object_get(reader->pieces, id);
    if (!run) {
        Guess guess = {.word = id};
        guess_among_keys(&guess, reader->pieces);
        guess_among_keys(&guess, reader->groups);
        fault_unknown(reader, node, "card", &guess);
    }
    *runs = (Run){.first = (int)json_integer_value(json_array_get(run, 0)),
                  .count = (int)json_integer_value(json_array_get(run, 1))};
    return 1;
}

const Selection *read_selection(Reader *reader, const xmlNode *node, const char *name)
{
    int count, room = 0;
    const char **ids = read_list(reader, node, name, &count);
    const Expression *where = read_condition(reader, node, "where", reader->available | HAS_CARD);
    if (count == 0 && !where)
        return NULL;
    for (int i = 0; i < count && room <= MAX_PIECES; i++) {
        const Selection *group = find_group(reader, ids[i]);
        room += group ? group->run_count : 1;
    }
    Selection *selection = NEW(reader, Selection, 1);
    if (room > MAX_PIECES) {
        fault(reader, node, "\"%s\" lists more than %d pieces", name, MAX_PIECES);
        return selection;
    }
    Run *runs = NEW(reader, Run, room);
    for (int i = 0; i < count; i++)
        selection->run_count += resolve_pieces(reader, node, ids[i], runs + selection->run_count);
    selection->runs = runs;
    selection->where = where;
    return selection;
}
