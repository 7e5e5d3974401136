#include "engine/base/words.h"
#include "engine/expression/places.h"
#include "engine/expression/selection.h"
#include "engine/table/event.h"

json_t *value_json(Value value)
{
    return value.is_number ? json_integer(value.number) : json_string(value.text);
}

static bool value_from_json(const json_t *given, Value *value)
{
    double number = json_number_value(given);
    if (json_is_string(given))
        *value = value_of_text(json_string_value(given));
    else if (json_is_number(given) && number > -1e9 && number < 1e9 && number == (int)number)
        *value = value_of_number((int)number);
    else
        return false;
    return true;
}

static bool read_value(const Option *option, const json_t *given, int *stored, Refusal *refusal)
{
    Value value = {0};
    bool readable = value_from_json(given, &value);
    if (option->choice_count == 0) {
        *stored = value.number;
        return (value.is_number && value.number >= option->min && value.number <= option->max) ||
               refuse_as(refusal, WHY_OPTION_RANGE, option->id, option->min, option->max);
    }
    for (*stored = 0; readable && *stored < option->choice_count; ++*stored)
        if (values_equal(value, option->choices[*stored].value))
            return true;
    Buffer list = {0};
    for (int i = 0; i < option->choice_count; i++)
        buffer_format(&list, "%s%s", i ? ", " : "", option->choices[i].value.text);
    refusal_set(refusal, WHY_OPTION_CHOICE, option->id, buffer_string(&list));
    buffer_free(&list);
    return false;
}

static bool refuse_unknown(const Game *game, const char *key, Refusal *refusal)
{
    Buffer list = {0};
    for (int i = 0; i < game->option_count; i++)
        buffer_format(&list, "%s%s", i ? ", " : "", game->options[i].id);
    refusal_set(refusal, WHY_UNKNOWN_OPTION, key, list.size ? buffer_string(&list) : "none");
    buffer_free(&list);
    return false;
}

/* The first seat stays if the options leave no other, so that every table has one. */
static void count_seats(Table *table)
{
    const Game *game = table->game;
    table->seat_count =
        game->players == NONE
            ? game->seat_count
            : option_value(&game->options[game->players], table->options[game->players]).number;
    Audience absent = NOBODY;
    for (Seat seat = 0; seat < game->seat_count; seat++)
        if (!holds_at(table, NO_SEAT, game->seats[seat].when))
            absent |= audience_of(seat);
    while (table->seat_count > 1 && absent & audience_of(table->seat_count - 1))
        table->seat_count--;
    table->absent = table->seat_count == 1 ? absent & ~audience_of(0) : absent;
}

bool options_read(Table *table, const json_t *given, Refusal *refusal)
{
    const Game *game = table->game;
    if (given && !json_is_object(given) && !json_is_null(given))
        return refuse_as(refusal, WHY_OPTIONS_FIELD);
    for (int i = 0; i < game->option_count; i++)
        table->options[i] = game->options[i].initial;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)given, key, value) {
        int i = 0;
        while (i < game->option_count && !same(game->options[i].id, key))
            i++;
        if (i == game->option_count && !same(key, "players"))
            return refuse_unknown(game, key, refusal);
        if (i < game->option_count &&
            !read_value(&game->options[i], value, &table->options[i], refusal))
            return false;
    }
    for (int i = 0; i < game->option_count; i++)
        for (const Implication *implied = game->options[i].choice_count
                                              ? game->options[i].choices[table->options[i]].implies
                                              : NULL;
             implied; implied = implied->next)
            table->options[implied->option] = implied->choice;
    count_seats(table);
    /* A game with fixed seats still answers to the one number of players that it has. */
    int count = __builtin_popcount((unsigned)all_seats(table));
    const json_t *players = game->players == NONE ? json_object_get(given, "players") : NULL;
    return !players || read_value(&(Option){.id = "players", .min = count, .max = count}, players,
                                  &count, refusal);
}

json_t *table_options(const Table *table)
{
    json_t *options = json_object();
    for (int i = 0; i < table->game->option_count; i++) {
        const Option *option = &table->game->options[i];
        json_object_set_new(options, option->id,
                            value_json(option_value(option, table->options[i])));
    }
    return options;
}

bool table_has_board(const Table *table, const Board *board)
{
    return board_exists(table, board);
}
