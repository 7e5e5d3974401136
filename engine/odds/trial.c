#include "engine/odds/trial.h"

#include <sodium.h>

#include "engine/action/rehearsal.h"
#include "engine/base/words.h"
#include "engine/play/handlers.h"

static Secret secret_for(uint64_t seed, int run)
{
    unsigned char bytes[16];
    for (int i = 0; i < 8; i++) {
        bytes[i] = (unsigned char)(seed >> 8 * i);
        bytes[8 + i] = (unsigned char)((uint64_t)run >> 8 * i);
    }
    Secret secret;
    crypto_generichash(secret.bytes, sizeof secret.bytes, bytes, sizeof bytes, NULL, 0);
    return secret;
}

static bool find_deck(Trial *trial, const char *id)
{
    const Table *table = trial->table;
    Buffer list = {0};
    trial->deck = NONE;
    for (int zone = 0; zone < table->game->zone_count && trial->deck == NONE; zone++) {
        const ZonePlan *plan = plan_of(table, zone);
        if (!plan->deck || !zone_exists(table, zone))
            continue;
        buffer_format(&list, "%s%s", list.size ? ", " : "", plan->id);
        if (!id || same(plan->id, id))
            trial->deck = zone;
    }
    if (trial->deck == NONE && list.size)
        refusal_write(trial->refusal, "This game has no deck \"%.60s\". It has %s.", id,
                      list.bytes);
    else if (trial->deck == NONE)
        refusal_write(trial->refusal, "This game has no deck.");
    buffer_free(&list);
    return trial->deck != NONE;
}

static Play begin(Trial *trial)
{
    Play play = play_begin(trial->table, NO_SEAT, &trial->events, trial->refusal);
    trial->work += play.budget;
    play.before_draw = trial->before_draw;
    play.onlooker = trial->onlooker;
    return play;
}

static bool keep(Trial *trial, Play *play)
{
    settle(play);
    trial->work -= play->budget;
    trial->swayed_by_luck |= play->swayed_by_luck;
    return play_keep(play);
}

/* Set-up is played only one way, so a draw in it that might meet a watched card is luck. */
static void note_gamble(Play *play, int deck, int depth)
{
    for (int i = 0; i < record_count(play->table, RANGE_RECORDS); i++) {
        const KnownRange *range = range_at(play->table, i);
        play->swayed_by_luck |=
            range->zone == deck && range->first <= depth + 1 && depth < range->last;
    }
}

bool trial_set_up(Trial *trial, const Module *module, const OddsQuestion *question, int run)
{
    Secret secret = secret_for(question->seed, run);
    table_free(trial->table);
    trial->table = table_new(module, question->game, question->options, &secret, trial->refusal);
    if (!trial->table || !find_deck(trial, question->deck))
        return false;
    trial->work += module->piece_count / 4;
    Play play = begin(trial);
    play.before_draw = note_gamble;
    set_up(&play);
    return keep(trial, &play);
}

static int count_ordinary(const Trial *trial, int zone)
{
    int count = 0;
    if (zone != NONE)
        FOR_PIECES_IN (piece, trial->table, zone)
            count +=
                !draw_handler_for(trial->table, trial->deck, piece_at(trial->table, piece)->kind);
    return count;
}

static int count_unseen(const Trial *trial)
{
    return count_ordinary(trial, trial->deck) +
           count_ordinary(trial, plan_of(trial->table, trial->deck)->deck->unseen);
}

static bool deck_has_ended(const Trial *trial, const Play *play)
{
    return (play && play->ending) || table_status(trial->table) == STATUS_OVER ||
           zone_at(trial->table, trial->deck)->pass > 1;
}

DeckProgress trial_progress_at_start(const Trial *trial)
{
    return (DeckProgress){.ended = deck_has_ended(trial, NULL), .unseen = count_unseen(trial)};
}

bool trial_play_turn(Trial *trial, DeckProgress *deck_progress)
{
    const Table *table = trial->table;
    Play play = begin(trial);
    if (deck_progress->turns == 0)
        begin_turn(&play);
    else
        end_turn(&play);
    Seat active = progress_of(table)->active;
    if (!deck_has_ended(trial, &play))
        run_handlers(&play, table->game->on[ON_TYPICAL_TURN], NULL, active == NO_SEAT ? 0 : active,
                     NONE);
    deck_progress->ended = deck_has_ended(trial, &play) || play.ran_dry == trial->deck;
    if (!deck_progress->ended) {
        deck_progress->turns++;
        deck_progress->unseen = count_unseen(trial);
        trial->work += deck_progress->unseen / 16;
    }
    if (deck_progress->turns > MAX_TURNS)
        play_fail(&play, WHY_DECK_OUTLASTS, plan_of(table, trial->deck)->title, MAX_TURNS);
    return keep(trial, &play);
}

void trial_free(Trial *trial)
{
    table_free(trial->table);
    events_free(&trial->events);
}

void tally_turn(Tally *tally, double weight, DeckProgress before, DeckProgress after)
{
    if (after.ended) {
        tally->lasted[after.turns] += weight;
        tally->unseen += weight * after.unseen;
        return;
    }
    int drawn = before.unseen > after.unseen ? before.unseen - after.unseen : 0;
    tally->turns[after.turns].played += weight;
    tally->turns[after.turns].unknown += weight * before.unseen;
    tally->turns[after.turns].drawn += weight * drawn;
    tally->turns[after.turns].hit += drawn ? weight * drawn / before.unseen : 0;
}

bool odds_list_deck(const Module *module, const OddsQuestion *question, int run, Buffer *line,
                    Refusal *refusal)
{
    Trial trial = {.refusal = refusal};
    bool done = trial_set_up(&trial, module, question, run) &&
                (run > 0 || table_can_start(trial.table, refusal));
    if (done)
        FOR_PIECES_IN (piece, trial.table, trial.deck)
            buffer_format(line, "%s%s", piece == zone_at(trial.table, trial.deck)->top ? "" : " ",
                          kind_of(trial.table, piece)->id);
    trial_free(&trial);
    return done;
}
