#include "engine/selftest/option_trials.h"

#include <stdlib.h>
#include <string.h>

#include "engine/action/decide.h"
#include "engine/action/rehearsal.h"
#include "engine/base/dice.h"
#include "engine/play/handlers.h"
#include "engine/selftest/playout.h"
#include "engine/selftest/test_table.h"

enum {
    MOST_GROUPED = 4,
    COMBINATIONS = 60,
    MOST_VALUES = 12,
    TURNS = 12,
};

typedef struct Trial {
    const Module *module;
    const Game *game;
    Report *report;
    json_t *tried, *blamed; /* the options, and the lines, that have been had */
} Trial;

static int value_count(const Option *option)
{
    return option->max - option->min < MOST_VALUES ? option->max - option->min + 1 : 4;
}

static int value_at(const Option *option, int index)
{
    int edges[] = {option->min, option->min + 1, option->initial, option->max};
    return option->max - option->min < MOST_VALUES ? option->min + index : edges[index];
}

static bool is_allowed(Table *table)
{
    Refusal refusal;
    Play play = play_begin(table, NO_SEAT, NULL, &refusal);
    run_handlers(&play, table->game->on[ON_OPTIONS], NULL, NO_SEAT, NONE);
    return play_take_back(&play);
}

/* Takes over the action. */
static bool survives(Table *table, Seat seat, json_t *action, Refusal *refusal)
{
    Events events = {0};
    bool sound = table_decide(table, seat, action, &events, refusal)
                     ? table_replay(table, buffer_bytes(&events.encoded))
                     : !is_modules_fault(refusal->reason);
    events_free(&events);
    json_decref(action);
    return sound;
}

/* Each turn, every seat presses the buttons once, draws from every deck, and ends the turn. */
static bool survives_some_turns(Table *table, Refusal *refusal)
{
    const Game *game = table->game;
    bool sound = true;
    for (Seat seat = 0; sound && seat < table->seat_count; seat++)
        sound = survives(table, seat, json_pack("{ss}", "action", "join"), refusal);
    for (int i = 0; sound && i < TURNS * table->seat_count && table_status(table) == STATUS_PLAYING;
         i++) {
        Seat seat = i % table->seat_count;
        FOR_HANDLERS (command, game->on[ON_COMMAND])
            if (sound && i < table->seat_count)
                sound = survives(table, seat,
                                 json_pack("{ss ss}", "action", "command", "command", command->id),
                                 refusal);
        for (int z = 0; sound && z < game->zone_count; z++)
            if (game->zones[z].deck && zone_exists(table, z))
                sound =
                    survives(table, seat,
                             json_pack("{ss ss si}", "action", "draw", "deck", game->zones[z].id,
                                       "count", clamp(zone_at(table, z)->count / 3, 1, 40)),
                             refusal);
        sound = sound && survives(table, seat, json_pack("{ss}", "action", "end-turn"), refusal);
    }
    return sound;
}

static void blame(Trial *trial, const char *options, const Refusal *refusal)
{
    const char *place = strstr(refusal->reason, " in line ");
    long line = place ? strtol(place + strlen(" in line "), NULL, 10) : trial->game->line;
    const char *key = place ? place : "";
    if (json_object_get(trial->blamed, key))
        return;
    json_object_set_new(trial->blamed, key, json_true());
    /* Without a step to blame, the table is merely refused when someone tries to create it. */
    (is_modules_fault(refusal->reason) ? report_error : report_warning)(
        trial->report, trial->game->document, line, "the game \"%s\" fails with %s: %s",
        trial->game->id, *options ? options + 1 : "its default options", refusal->reason);
    if (*options)
        report_advice(
            trial->report,
            "mend the steps, narrow the option, or refuse it with <require that=\"...\">");
}

/* `values` has one for each option, as a table keeps it. */
static void try_options(Trial *trial, const int *values)
{
    json_t *options = json_object();
    Buffer words = {0};
    for (int i = 0; i < trial->game->option_count; i++) {
        const Option *option = &trial->game->options[i];
        Value value = option_value(option, values[i]);
        json_object_set_new(options, option->id, value_json(value));
        if (values[i] != option->initial && value.text)
            buffer_format(&words, " %s=%s", option->id, value.text);
        else if (values[i] != option->initial)
            buffer_format(&words, " %s=%d", option->id, value.number);
    }
    Refusal refusal;
    Table *table =
        json_object_get(trial->tried, buffer_string(&words))
            ? NULL
            : table_new(trial->module, trial->game->id, options, &(Secret){{0}}, &refusal);
    json_object_set_new(trial->tried, buffer_string(&words), json_true());
    if (table && is_allowed(table) &&
        !(table_can_start(table, &refusal) && survives_some_turns(table, &refusal)))
        blame(trial, buffer_string(&words), &refusal);
    table_free(table);
    buffer_free(&words);
    json_decref(options);
}

void try_all_options(const Module *module, const Game *game, ShowProgress *show_progress,
                     Report *report)
{
    Trial trial = {module, game, report, json_object(), json_object()};
    int *values = allocate((size_t)game->option_count, sizeof *values);
    for (int i = 0; i < game->option_count; i++)
        values[i] = game->options[i].initial;
    try_options(&trial, values);
    for (int i = 0, grouped = 0; i < game->option_count; i++) {
        if (game->options[i].group && grouped++ >= MOST_GROUPED)
            continue; /* There may be hundreds, which the combinations try. */
        for (int v = 0; v < value_count(&game->options[i]); v++) {
            values[i] = value_at(&game->options[i], v);
            try_options(&trial, values);
        }
        values[i] = game->options[i].initial;
    }
    Dice dice = {1};
    for (int n = 0; n < COMBINATIONS; n++) {
        for (int i = 0; i < game->option_count; i++)
            values[i] =
                value_at(&game->options[i], roll_below(&dice, value_count(&game->options[i])));
        try_options(&trial, values);
        show_progress("Trying options", n + 1, COMBINATIONS);
    }
    free(values);
    json_decref(trial.tried);
    json_decref(trial.blamed);
}
