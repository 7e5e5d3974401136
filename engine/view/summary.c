#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/faces/assets.h"
#include "engine/play/handlers.h"
#include "engine/view/view.h"

/* How many games one system carries: A one, B up to 5, and so on. Free play is no game. */
static const char *flexibility_of(const Module *module)
{
    static const struct {
        int most;
        const char *category;
    } categories[] = {{1, "A"}, {5, "B"}, {10, "C"}, {20, "D"}, {50, "E"}};
    int games = 0;
    for (int i = 0; i < module->game_count; i++)
        games += !module->games[i].free_play;
    for (size_t i = 0; i < COUNT_OF(categories); i++)
        if (games <= categories[i].most)
            return categories[i].category;
    return "F";
}

static json_t *describe_option(const Option *option)
{
    json_t *json =
        json_pack("{ss ss ss* so}", "id", option->id, "title", option->title, "help", option->help,
                  "default", value_json(option_value(option, option->initial)));
    put_string(json, "group", option->group);
    if (option->shown_by) {
        json_t *condition = put_object(json, "shown_if");
        put_string(condition, "option", option->shown_by);
        json_t *values = put_array(condition, "values");
        for (const char **value = option->shown_for; *value; value++)
            json_array_append_new(values, value_json(value_of_text(*value)));
    }
    json_t *values = json_array();
    for (const Choice *choice = option->choices; choice < option->choices + option->choice_count;
         choice++)
        json_array_append_new(values, json_pack("{so ss ss*}", "id", value_json(choice->value),
                                                "title", choice->title, "help", choice->help));
    put_filled(json, "values", values);
    if (option->choice_count == 0) {
        put_int(json, "min", option->min);
        put_int(json, "max", option->max);
    }
    return json;
}

/* Without the cards that a preparation adds. */
static void list_decks(Table *table, json_t *list)
{
    Refusal refusal;
    const Game *game = table->game;
    Play play = play_begin(table, NO_SEAT, NULL, &refusal);
    for (const ZonePlan *zone = game->zones; zone < game->zones + game->zone_count; zone++) {
        if (!zone->deck)
            continue;
        int count = 0;
        Context context = begin_steps(&play, zone->seat, NO_PIECE);
        if (zone->stock)
            free(pick_pieces(&context, BOX, zone->stock, zone->copies, &count));
        context_free(&context);
        json_array_append_new(
            list, json_pack("{ss ss si}", "id", zone->id, "title", zone->title, "cards", count));
    }
    play_take_back(&play);
}

static const char *kind_of_game(const Module *module, const Game *game)
{
    if (game->kind || game->free_play)
        return game->kind ? game->kind : "free";
    bool has_cards = false;
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++)
        has_cards |= kind->shape == SHAPE_CARD;
    for (const ZonePlan *zone = game->zones; zone < game->zones + game->zone_count; zone++)
        if (zone->kind == ZONE_AREA ? zone->map != NULL : zone->grid && !is_refereed(game))
            return "map";
    return has_cards && game->first_grid == NONE ? "cards" : "abstract";
}

static json_t *describe_game(const Module *module, const Game *game, const Table *model)
{
    json_t *json = json_pack("{ss ss ss* ss*}", "id", game->id, "title", game->title, "description",
                             game->description, "help", game->help);
    put_string(json, "cover", game->cover);
    put_flag(json, "free_play", game->free_play);
    put_string(json, "kind", kind_of_game(module, game));
    put_string(json, "timing", is_refereed(game) ? timing_names[game->rules.timing] : NULL);
    put_flag(json, "has_bot", has_turns(game));
    Refusal refusal;
    Table *table = model && model->game == game
                       ? table_like(model, &(Secret){{0}})
                       : table_new(module, game->id, NULL, &(Secret){{0}}, &refusal);
    json_t *seats = put_array(json, "seats"), *titles = put_object(json, "seat_titles");
    for (int i = 0; i < game->seat_count; i++) {
        if (!(table->absent & audience_of(i)))
            json_array_append_new(seats, json_string(game->seats[i].id));
        json_object_set_new(titles, game->seats[i].id, json_string(game->seats[i].title));
    }
    json_t *decks = put_array(json, "decks");
    list_decks(table, decks);
    table_free(table);
    json_object_set_new(json, "has_odds",
                        json_boolean(game->on[ON_TYPICAL_TURN].count && json_array_size(decks)));
    json_t *options = put_array(json, "options");
    for (int i = 0; i < game->option_count; i++)
        json_array_append_new(options, describe_option(&game->options[i]));
    return json;
}

static json_t *summarise(const Module *module, const Table *model)
{
    int dice = 0;
    for (int i = 0; i < module->kind_count; i++)
        dice += module->kinds[i].shape == SHAPE_DIE ? module->kinds[i].copies : 0;
    json_t *summary =
        json_pack("{ss ss ss ss ss* ss* ss si si}", "id", module->id, "hash", module->hash, "title",
                  module->title, "version", module->version, "description", module->description,
                  "cover", module->cover, "flexibility", flexibility_of(module), "pieces",
                  module->piece_count - module->offered_count - dice, "dice", dice);
    json_object_set_new(
        summary, "system",
        json_pack("{ss ss}", "id", module->system.id, "title", module->system.title));
    put_filled(summary, "languages", module_languages(module));
    json_object_set_new(summary, "open", json_boolean(module->system.open));
    json_t *boards = put_array(summary, "boards"), *games = put_array(summary, "games");
    for (int i = 0; i < module->board_count; i++)
        put_string(append_object(boards), "id", module->boards[i].id);
    for (int i = 0; i < module->game_count; i++)
        json_array_append_new(games, describe_game(module, &module->games[i], model));
    return summary;
}

json_t *module_summary(const Module *module)
{
    return summarise(module, NULL);
}

json_t *summary_for(const Table *table)
{
    return summarise(table->module, table);
}
