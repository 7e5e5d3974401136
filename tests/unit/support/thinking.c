#include "tests/unit/support/thinking.h"

#include "engine/bot/bot.h"
#include "tests/unit/support/tables.h"

static bool count_down(void *left)
{
    return --*(int *)left > 0;
}

json_t *think(const Table *table, Seat seat, int seed, int effort)
{
    BotSearch *search = bot_search_new(table, seat, (uint64_t)seed);
    Buffer move = {0};
    Refusal refusal;
    if (!bot_search_run(search, count_down, &effort, &move, &refusal))
        fail_msg("%s: %s", table->game->id, refusal.reason);
    json_t *action = json_pack("{ss ss}", "action", "play", "move", move.bytes);
    buffer_free(&move);
    bot_search_free(search);
    return action;
}
