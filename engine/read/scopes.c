#include "engine/read/scopes.h"

#include <stdlib.h>
#include <string.h>

static void add(json_t *set, const char *name)
{
    json_object_set_new(set, name, json_true());
}

/* "hand:north" is also "hand". */
static void add_instance(json_t *set, const char *id)
{
    add(set, id);
    json_object_setn_new(set, id, strcspn(id, ":"), json_true());
}

static void add_map(Scope *scope, const Map *map)
{
    json_t *const sets[] = {scope->ids[NAMES_MAP], scope->ids[NAMES_ZONE], scope->map_titles};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        add(sets[i], map->id);
    add(scope->map_titles, map->title);
    for (const Region *region = map->regions; region < map->regions + map->region_count; region++) {
        add(scope->ids[NAMES_REGION], region->id);
        scope->has_cells |= region->place || region->lattice;
        for (int i = 0; i < region->spot_count; i++)
            add(scope->ids[NAMES_PLACE], region->spots[i].id);
    }
}

static void add_option(Scope *scope, const Option *option)
{
    if (!json_object_get(scope->options, option->id))
        json_object_set_new(scope->options, option->id, json_object());
    for (int i = 0; i < option->choice_count; i++)
        add(json_object_get(scope->options, option->id), option->choices[i].value.text);
}

static void add_game(Scope *scope, const Game *game)
{
    json_t *const *ids = scope->ids;
    for (const ZonePlan *zone = game->zones; zone && zone < game->zones + game->zone_count;
         zone++) {
        add_instance(ids[NAMES_ZONE], zone->id);
        if (zone->kind == ZONE_DECK || zone->kind == ZONE_PILE) {
            add(scope->pile_titles, zone->id);
            add(scope->pile_titles, zone->title);
        }
    }
    for (int i = 0; i < game->atlas.map_count; i++)
        add_map(scope, &game->atlas.maps[i]);
    for (int i = 0; i < game->atlas.shared_count; i++)
        add(scope->shared, game->atlas.shared[i].property->id);
    for (int i = 0; i < game->track_count; i++)
        add_instance(scope->tracks, game->tracks[i].id);
    for (int i = 0; i < game->option_count; i++)
        add_option(scope, &game->options[i]);
    for (int i = 0; i < game->seat_count; i++)
        add(ids[NAMES_SEATS], game->seats[i].id);
    for (int i = 0; i < game->turn.phase_count; i++)
        add(ids[NAMES_PHASE], game->turn.phases[i].id);
    for (int i = 0; i < game->ballot_count; i++)
        add(ids[NAMES_CHOICE], game->ballots[i].id);
    FOR_HANDLERS (procedure, game->on[ON_CALL])
        add(ids[NAMES_PROCEDURE], procedure->id);
}

static void fill(Scope *scope, const Game *games, int count)
{
    for (int i = 0; i < NAMESPACE_COUNT; i++)
        scope->ids[i] = json_object();
    scope->shared = json_object();
    scope->tracks = json_object();
    scope->options = json_object();
    scope->pile_titles = json_object();
    scope->map_titles = json_object();
    for (int i = 0; i < count; i++)
        add_game(scope, &games[i]);
    json_object_update(scope->ids[NAMES_CONTAINER], scope->ids[NAMES_ZONE]);
    json_object_update(scope->ids[NAMES_CONTAINER], scope->ids[NAMES_REGION]);
    json_object_update(scope->ids[NAMES_CONTAINER], scope->map_titles);
}

Scope *scopes_new(Reader *reader)
{
    const Module *module = reader->module;
    Scope *scopes = allocate((size_t)module->game_count + 1, sizeof *scopes);
    for (int i = 0; i < module->game_count; i++)
        fill(&scopes[i], scopes[i].game = &module->games[i], 1);
    fill(&scopes[module->game_count], module->games, module->game_count);
    return scopes;
}

void scopes_free(Scope *scopes, int game_count)
{
    for (Scope *scope = scopes; scope <= scopes + game_count; scope++) {
        for (int i = 0; i < NAMESPACE_COUNT; i++)
            json_decref(scope->ids[i]);
        json_decref(scope->shared);
        json_decref(scope->tracks);
        json_decref(scope->options);
        json_decref(scope->pile_titles);
        json_decref(scope->map_titles);
    }
    free(scopes);
}
