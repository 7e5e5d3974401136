#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/action/rehearsal.h"
#include "engine/base/json.h"
#include "engine/expression/selection.h"
#include "engine/odds/trial.h"

enum {
    WORK_A_RUN = 10000, /* on average; games that take longer get fewer runs */
    MAX_SPECIALS = 100,
};

/* For each watched card, counted from the top, the weight with which it lies at each position. */
typedef struct Specials {
    struct {
        int kind, copy;
        double *at;
    } items[MAX_SPECIALS];
    int count, places;
} Specials;

static double *places_of(Specials *specials, int kind, int copy)
{
    int i = 0;
    while (i < specials->count &&
           (specials->items[i].kind != kind || specials->items[i].copy != copy))
        i++;
    if (i == MAX_SPECIALS)
        return NULL;
    if (i == specials->count) {
        specials->items[specials->count].kind = kind;
        specials->items[specials->count].copy = copy;
        specials->items[specials->count++].at =
            allocate((size_t)specials->places + 1, sizeof(double));
    }
    return specials->items[i].at;
}

static void note_real_places(Specials *specials, const Trial *trial)
{
    const Table *table = trial->table;
    int *copies = allocate((size_t)table->module->kind_count, sizeof *copies), place = 0;
    FOR_PIECES_IN (piece, table, trial->deck) {
        int kind = piece_at(table, piece)->kind;
        double *at = draw_handler_for(table, trial->deck, kind)
                         ? places_of(specials, kind, copies[kind]++)
                         : NULL;
        place++;
        if (at)
            at[place]++;
    }
    free(copies);
}

static void note_ranges(Specials *specials, const Trial *trial)
{
    const Table *table = trial->table;
    for (int i = 0; i < record_count(table, RANGE_RECORDS); i++) {
        const KnownRange *range = range_at(table, i);
        double *at = range->zone == trial->deck ? places_of(specials, range->kind, i) : NULL;
        for (int place = range->first; at && place <= range->last; place++)
            at[place] = 1.0 / (range->last - range->first + 1);
    }
}

static void specials_clear(Specials *specials)
{
    while (specials->count > 0)
        free(specials->items[--specials->count].at);
}

static void put_at(json_t *object, int key, double value)
{
    char text[16];
    (void)snprintf(text, sizeof text, "%d", key);
    put_real(object, text, value);
}

static json_t *describe_special(const Kind *kind, const double *at, int places, double total)
{
    json_t *json = json_pack("{ss ss}", "id", kind->id, "title", kind->title);
    json_t *positions = json_object();
    int first = 0, last = 0;
    for (int place = 1; place <= places; place++) {
        if (at[place] <= 0)
            continue;
        put_at(positions, place, at[place] / total);
        first = first ? first : place;
        last = place;
    }
    put_int(json, "first", first);
    put_int(json, "last", last);
    json_object_set_new(json, "positions", positions);
    return json;
}

static void put_specials(json_t *answer, const Module *module, const Specials *specials,
                         double total)
{
    json_t *list = put_array(answer, "specials");
    for (int i = 0; i < specials->count; i++) {
        json_t *special = describe_special(&module->kinds[specials->items[i].kind],
                                           specials->items[i].at, specials->places, total);
        json_int_t first = json_integer_value(json_object_get(special, "first"));
        size_t at = json_array_size(list);
        while (at > 0 &&
               json_integer_value(json_object_get(json_array_get(list, at - 1), "first")) > first)
            at--;
        json_array_insert_new(list, at, special);
    }
}

static void put_tally(json_t *answer, const Tally *tally, double total)
{
    json_t *turns = put_object(answer, "turns");
    double mean = 0;
    for (int t = 0; t <= MAX_TURNS; t++)
        if (tally->lasted[t] > 0) {
            put_at(turns, t, tally->lasted[t] / total);
            mean += t * tally->lasted[t] / total;
        }
    put_real(answer, "turns_mean", mean);
    put_real(answer, "unseen_mean", tally->unseen / total);
    json_t *prediction = put_array(answer, "prediction");
    for (int t = 1; t <= MAX_TURNS && tally->turns[t].played > 0; t++) {
        double played = tally->turns[t].played;
        json_array_append_new(prediction,
                              json_pack("{si sf sf sf sf}", "turn", t, "played", played / total,
                                        "unknown", tally->turns[t].unknown / played, "drawn",
                                        tally->turns[t].drawn / played, "hit",
                                        tally->turns[t].hit / played));
    }
}

typedef struct Study {
    const Module *module;
    const OddsQuestion *question;
    Trial trial;
    Tally tally;
    Specials specials;
    int runs, most_cards;
    double unseen_squares;
} Study;

static bool sample_once(Study *study)
{
    Trial *trial = &study->trial;
    if (!trial_set_up(trial, study->module, study->question, study->runs++))
        return false;
    note_real_places(&study->specials, trial);
    int cards = zone_at(trial->table, trial->deck)->count;
    study->most_cards = cards > study->most_cards ? cards : study->most_cards;
    DeckProgress deck_progress = trial_progress_at_start(trial);
    do {
        DeckProgress before = deck_progress;
        if (!trial_play_turn(trial, &deck_progress))
            return false;
        tally_turn(&study->tally, 1, before, deck_progress);
    } while (!deck_progress.ended && trial->work < 2L * WORK_A_RUN * (study->question->runs + 100));
    study->unseen_squares += (double)deck_progress.unseen * deck_progress.unseen;
    return deck_progress.ended ||
           refuse(trial->refusal, "These typical turns take too long to play.");
}

static bool sample(Study *study)
{
    specials_clear(&study->specials);
    study->tally = (Tally){0};
    study->trial.work = 0;
    do
        if (!sample_once(study))
            return false;
    while (study->runs < study->question->runs &&
           study->trial.work < (long)WORK_A_RUN * study->question->runs);
    return true;
}

static json_t *answer_of(const Study *study)
{
    const Table *table = study->trial.table;
    const ZonePlan *deck = plan_of(table, study->trial.deck);
    double total = study->runs ? study->runs : 1;
    json_t *answer =
        json_pack("{ss ss ss ss so si ss}", "module", study->module->id, "game", table->game->id,
                  "deck", deck->id, "deck_title", deck->title, "options", table_options(table),
                  "cards", study->most_cards, "method", study->runs ? "sampled" : "exact");
    if (study->runs) {
        double mean = study->tally.unseen / total;
        put_int(answer, "runs", study->runs);
        /* Hoeffding's bound for one probability, and the normal one for the mean, both at 95%. */
        put_real(answer, "error", sqrt(log(2 / 0.05) / (2 * total)));
        put_real(answer, "unseen_error",
                 1.96 * sqrt(fmax(study->unseen_squares / total - mean * mean, 0) / total));
    }
    put_string(answer, "turn_title", table->game->turn.title);
    put_tally(answer, &study->tally, total);
    put_specials(answer, study->module, &study->specials, total);
    return answer;
}

static bool carry_out(Study *study)
{
    Trial *trial = &study->trial;
    if (!trial_set_up(trial, study->module, study->question, 0) ||
        !table_can_start(trial->table, trial->refusal))
        return false;
    if (trial->table->game->on[ON_TYPICAL_TURN].count == 0)
        return refuse(trial->refusal, "The module does not say how a turn uses the cards. "
                                      "Give it an <on event=\"typical-turn\">.");
    study->most_cards = zone_at(trial->table, trial->deck)->count;
    note_ranges(&study->specials, trial);
    return (!study->question->sample && tally_exactly(trial, &study->tally)) || sample(study);
}

json_t *odds_find(const Module *module, const OddsQuestion *question, Refusal *refusal)
{
    Study *study = allocate(1, sizeof *study);
    study->module = module;
    study->question = question;
    study->trial.refusal = refusal;
    study->specials.places = module->piece_count;
    json_t *answer = carry_out(study) ? answer_of(study) : NULL;
    specials_clear(&study->specials);
    trial_free(&study->trial);
    free(study);
    return answer;
}
