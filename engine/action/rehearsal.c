#include "engine/action/rehearsal.h"

#include "engine/rules/course.h"

/* `line` becomes that of the step at fault, or 0. */
static bool rehearse_start(const Table *table, Refusal *refusal, long *line)
{
    /* With the table's own secret, a refusal could tell something of the real deal. */
    Table *rehearsal = table_like(table, &(Secret){{0}});
    Events events = {0};
    Play play = play_begin(rehearsal, NO_SEAT, &events, refusal);
    start_game(&play);
    settle_scores(&play);
    if (play.ending)
        play_fail(&play, WHY_OVER_AT_START, buffer_string(&play.outcome));
    *line = play.failed_line;
    bool started = play_take_back(&play);
    events_free(&events);
    table_free(rehearsal);
    return started;
}

bool table_can_start(const Table *table, Refusal *refusal)
{
    long line;
    return rehearse_start(table, refusal, &line);
}

void rehearse_game(const Module *module, const char *game, const json_t *options, Report *report)
{
    Refusal refusal;
    long line = 0;
    Table *table = table_new(module, game, options, &(Secret){{0}}, &refusal);
    if (!table)
        report_error(report, module->document, 0, "%s", refusal.reason);
    else if (!rehearse_start(table, &refusal, &line))
        report_error(report, table->game->document, line ? line : table->game->line,
                     "the game \"%s\" cannot begin: %s", table->game->id, refusal.reason);
    table_free(table);
}

void rehearse_games(const Module *module, Report *report)
{
    for (int i = 0; i < module->game_count; i++)
        rehearse_game(module, module->games[i].id, NULL, report);
}
