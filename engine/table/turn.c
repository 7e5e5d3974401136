#include <stdlib.h>

#include "engine/deck/draw.h"
#include "engine/deck/steps.h"
#include "engine/rules/course.h"
#include "engine/traits/traits.h"

#define FOR_DECKS(zone, table)                                                                     \
    for (int zone = 0; (zone) < (table)->game->zone_count; (zone)++)                               \
        if (plan_of(table, zone)->deck && zone_exists(table, zone))

static void stock_zone(Play *play, int zone)
{
    const ZonePlan *plan = plan_of(play->table, zone);
    Scope scope = scope_of(play->table, plan->seat);
    int count;
    int32_t *pieces = pick_pieces(play, &scope, BOX, plan->stock, plan->copies, &count);
    Spot spot = {.zone = zone, .at = zone_is_pile(play->table, zone) ? END_BOTTOM : END_TOP};
    for (int i = 0; i < count && !play->failed; i++)
        move_piece(play, pieces[i], spot, 0, NULL);
    free(pieces);
}

void set_up(Play *play)
{
    const Table *table = play->table;
    run_procedure(play, table->game->requirements, scope_of(table, NO_SEAT));
    emit(play, (Event){.kind = EVENT_STATUS, .status = STATUS_PLAYING});
    say(play, line_of(SAY_START, NO_SEAT), NULL);
    play->between_turns = true;
    for (int zone = 0; zone < table->game->zone_count; zone++) {
        if (plan_of(table, zone)->grid && zone_exists(table, zone))
            mount_rotors(play, zone);
        if (plan_of(table, zone)->stock && zone_exists(table, zone))
            stock_zone(play, zone);
    }
    bool is_under_way = lay_out_openings(play);
    FOR_DECKS (zone, table) {
        emit(play, (Event){.kind = EVENT_DECK, .deck = {.zone = zone, .pass = 1, .since = 1}});
        if (!plan_of(table, zone)->deck->prepared_by_step)
            (is_under_way ? run_preparations : prepare_deck)(play, zone);
    }
    run_procedure(play, table->game->setup, scope_of(table, NO_SEAT));
    buffer_free(&play->arrivals);
    buffer_free(&play->signals);
    press_start(play);
}

/* Seats that nobody took are passed over. */
static Seat next_to_play(const Table *table)
{
    if (table->game->turn.order != TURNS_IN_ORDER)
        return NO_SEAT;
    Seat active = progress_of(table)->active;
    for (int step = 1; step <= table->seat_count; step++)
        if (chair_at(table, (active + step) % table->seat_count)->taken)
            return (active + step) % table->seat_count;
    return (active + 1) % table->seat_count;
}

void begin_turn(Play *play)
{
    play->between_turns = true;
    const Table *table = play->table;
    Seat next = next_to_play(table);
    run_procedure(play, table->game->turn.between, scope_of(table, next));
    if (!play_spend(play, 1))
        return;
    play->between_turns = false;
    Line line = line_of(SAY_TURN, next);
    line.count = progress_of(table)->turn + 1;
    emit(play, (Event){.kind = EVENT_TURN, .turn = {line.count, next}});
    if (table->game->turn.order != TURNS_NEVER)
        say(play, line, NULL);
}

void start_game(Play *play)
{
    set_up(play);
    if (play->table->game->rules.script_count > 0)
        set_up_by_rules(play);
    if (!is_refereed(play->table->game))
        begin_turn(play);
}

void end_turn(Play *play)
{
    const Table *table = play->table;
    run_procedure(play, table->game->turn.on_end, scope_of(table, progress_of(table)->active));
    play->between_turns = true;
    FOR_DECKS (zone, table) {
        int last_turn = zone_at(table, zone)->last_turn;
        if (last_turn && last_turn <= progress_of(table)->turn)
            close_deck(play, zone);
    }
    begin_turn(play);
}

void settle(Play *play)
{
    if (!play->ending)
        return;
    const char *outcome = buffer_string(&play->outcome);
    for (Seat seat = 0; seat < play->table->seat_count; seat++)
        if (chair_at(play->table, seat)->votes)
            emit(play, (Event){.kind = EVENT_VOTES, .votes = {seat, 0}});
    if (progress_of(play->table)->proposal.wish != WISH_NONE)
        emit(play, (Event){.kind = EVENT_PROPOSAL});
    emit(play, (Event){.kind = EVENT_STATUS, .status = STATUS_OVER, .text = outcome});
    say(play, line_of(SAY_OVER, NO_SEAT), outcome);
}
