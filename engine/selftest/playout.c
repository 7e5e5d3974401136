#include "engine/selftest/playout.h"

#include <string.h>

#include <stdlib.h>

#include "engine/action/decide.h"
#include "engine/rules/course.h"
#include "engine/selftest/random_player.h"

enum {
    MAX_MOVES = 3000,
    FREE_ACTIONS = 300,
    THOROUGH_EVERY = 40, /* moves */
};

typedef struct Playout {
    TestTable *test;
    Table *replica;
    Dice dice;
    json_t *layout;
    json_t *earlier; /* moves that were listed a while ago */
    Refusal *fault;
} Playout;

bool is_modules_fault(const char *reason)
{
    return starts_with(reason, RULES_FAILED) || starts_with(reason, "The module's ") ||
           strstr(reason, "may never end");
}

static bool is_accepted(Table *table, Seat seat, const char *name, Refusal *refusal)
{
    Events events = {0};
    json_t *action = json_pack("{ss ss}", "action", "play", "move", name);
    bool accepted = table_decide(table, seat, action, &events, refusal);
    json_decref(action);
    events_free(&events);
    return accepted;
}

static const char *name_of_move(const json_t *moves, size_t index)
{
    return json_string_value(at_path(json_array_get(moves, index), "name"));
}

/* A name that was listed earlier may also be another notation for a move that is listed now. */
static bool means_a_listed_move(Table *table, Seat seat, const char *name)
{
    Referee *referee = referee_call(table);
    Pick pick = {.index = NONE};
    if (may_move(table, seat) && referee_list(referee, seat, &pick.listing) &&
        pick.listing.count > 0)
        referee_read(referee, seat, name, &pick);
    referee_forget(referee, &pick.listing);
    referee_dismiss(referee);
    return pick.index != NONE;
}

static bool keeps_to_its_list(Playout *playout, Seat seat)
{
    Table *table = playout->test->table;
    const json_t *view = playout->test->views[seat], *moves = at_path(view, "moves");
    const char *prompt = json_string_value(at_path(view, "prompt"));
    Refusal refusal;
    if (prompt && is_modules_fault(prompt))
        return refuse(playout->fault, "%s", prompt);
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (!is_accepted(table, seat, name_of_move(moves, i), &refusal))
            return refuse(playout->fault, "the move %s is listed, but refused: %s",
                          name_of_move(moves, i), refusal.reason);
    for (size_t i = 0; i <= json_array_size(playout->earlier); i += 4) {
        const char *name = i == 0 ? "?!" : name_of_move(playout->earlier, i - 1);
        if (means_a_listed_move(table, seat, name))
            continue;
        if (is_accepted(table, seat, name, &refusal))
            return refuse(playout->fault, "the move %s is accepted, but not listed", name);
        if (is_modules_fault(refusal.reason))
            return refuse(playout->fault, "%s", refusal.reason);
    }
    return true;
}

static bool is_consistent(Playout *playout)
{
    const TestTable *test = playout->test;
    for (Seat seat = 0; seat < test->table->seat_count; seat++) {
        json_t *fresh = view_build(test->table, seat);
        bool is_current = json_equal(fresh, test->views[seat]);
        json_decref(fresh);
        if (!is_current)
            return refuse(playout->fault, "the view of %s has fallen behind the table",
                          table_seat_id(test->table, seat));
        if (is_refereed(test->table->game) && !keeps_to_its_list(playout, seat))
            return false;
    }
    return tables_are_equal(test->table, playout->replica) ||
           refuse(playout->fault, "its journal replays to another table");
}

/* Takes over the action. */
static bool attempt(Playout *playout, Seat seat, json_t *action, bool must_succeed)
{
    TestTable *test = playout->test;
    bool accepted = try_action(test, seat, action), sound = true;
    char *text = json_dumps(action, JSON_COMPACT);
    if (!accepted && (must_succeed || is_modules_fault(test->refusal.reason)))
        sound = refuse(playout->fault, "%s (on %.100s)", test->refusal.reason, text);
    else if (accepted && !(table_replay(playout->replica, buffer_bytes(&test->events.encoded)) &&
                           pieces_are_conserved(test->table)))
        sound = refuse(playout->fault, "a piece is lost or doubled by %.100s", text);
    free(text);
    json_decref(action);
    return sound;
}

static bool take_a_turn(Playout *playout, bool is_thorough)
{
    const TestTable *test = playout->test;
    int seats = test->table->seat_count, seat = roll_below(&playout->dice, seats);
    if (is_thorough && !is_consistent(playout))
        return false;
    if (!is_refereed(test->table->game))
        return attempt(playout, seat, random_turn(&playout->dice, playout->layout, test, seat),
                       false);
    for (int i = 1; i < seats && json_array_size(at_path(test->views[seat], "moves")) == 0; i++)
        seat = (seat + 1) % seats;
    if (is_thorough) {
        json_decref(playout->earlier);
        playout->earlier = json_deep_copy(at_path(test->views[seat], "moves"));
    }
    return attempt(playout, seat, random_move(&playout->dice, test->views[seat]), true);
}

bool play_out(const Table *model, int seed, Refusal *fault)
{
    Secret secret = secret_of_seed(seed);
    Playout playout = {test_table_new(table_like(model, &secret)),
                       table_like(model, &secret),
                       {(uint64_t)seed},
                       view_layout(model),
                       json_array(),
                       fault};
    const Table *table = playout.test->table;
    bool sound = true, is_ruled = is_refereed(table->game);
    for (Seat seat = 0; sound && seat < table->seat_count; seat++)
        if (table_has_seat(table, seat))
            sound = attempt(&playout, seat, json_pack("{ss}", "action", "join"), true);
    for (int i = 0; sound && i < (is_ruled ? MAX_MOVES : FREE_ACTIONS) &&
                    table_status(table) == STATUS_PLAYING;
         i++)
        sound = take_a_turn(&playout, i % THOROUGH_EVERY == seed % 7);
    if (sound && is_ruled && table_status(table) != STATUS_OVER)
        sound = refuse(fault, "it has not ended after %d moves", MAX_MOVES);
    sound = sound && is_consistent(&playout);
    json_decref(playout.layout);
    json_decref(playout.earlier);
    table_free(playout.replica);
    test_table_free(playout.test);
    return sound;
}
