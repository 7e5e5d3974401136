#include <stdlib.h>

#include "engine/play/clocks.h"
#include "engine/play/draw.h"
#include "engine/play/handlers.h"
#include "engine/play/notes.h"

#define FOR_DECKS(zone, table)                                                                     \
    for (int zone = 0; (zone) < (table)->game->zone_count; (zone)++)                               \
        if (plan_of(table, zone)->deck && zone_exists(table, zone))

static void stock_zone(Play *play, int zone)
{
    const ZonePlan *plan = plan_of(play->table, zone);
    Context context = begin_steps(play, plan->seat, NO_PIECE);
    int count;
    int32_t *pieces = pick_pieces(&context, BOX, plan->stock, plan->copies, &count);
    Spot spot = {.zone = zone, .at = zone_is_pile(play->table, zone) ? END_BOTTOM : END_TOP};
    for (int i = 0; i < count && !play->failed; i++)
        move_piece(play, pieces[i], spot, 0, NULL);
    free(pieces);
    context_free(&context);
}

static void run_game_handlers(Play *play, Trigger trigger, const char *id, Seat seat)
{
    run_handlers(play, play->table->game->on[trigger], id, seat, NONE);
}

/* What was asked of the phase or turn that has just ended. */
static void forget_endings(Play *play)
{
    const Table *table = play->table;
    play->ends_phase = play->ends_turn = false;
    play->next_phase = NULL;
    for (Seat seat = 0; seat < table->seat_count && !has_first_semantics(table); seat++) {
        int32_t votes = seat_state_at(table, seat)->votes;
        if (votes & 1 << VOTE_END_TURN)
            emit(play,
                 (Event){.kind = EVENT_VOTES, .votes = {seat, votes & ~(1 << VOTE_END_TURN)}});
    }
}

static bool may_prepare(Context *context, Steps steps, int deck)
{
    for (const Step *step = steps.items; steps.count-- > 0; step++) {
        bool prepares = same(step->kind->name, "prepare") && step->from.how == REFERS_TO_ONE &&
                        step->from.index == deck;
        if (may_prepare(context, step->otherwise, deck) ||
            ((prepares || may_prepare(context, step->body, deck)) &&
             !is_never(context, step->when)))
            return true;
    }
    return false;
}

/* A <prepare> in the set-up replaces the deck's first preparation, unless the options rule it out.
 */
static bool waits_for_step(const Table *table, int deck)
{
    if (!plan_of(table, deck)->deck->prepared_by_step || has_first_semantics(table))
        return plan_of(table, deck)->deck->prepared_by_step;
    Context context = context_at(table, NO_SEAT, NO_PIECE);
    bool waits = false;
    FOR_HANDLERS (handler, table->game->on[ON_SETUP])
        waits |= may_prepare(&context, handler->steps, deck) && !is_never(&context, handler->when);
    context_free(&context);
    return waits;
}

static void prepare_and_set_up(Play *play)
{
    const Table *table = play->table;
    bool is_under_way = play->has_cleared;
    play->is_prepared = allocate((size_t)table->game->zone_count, sizeof(bool));
    FOR_DECKS (zone, table) {
        emit(play, (Event){.kind = EVENT_DECK, .deck = {.zone = zone, .pass = 1, .since = 1}});
        if (!waits_for_step(table, zone))
            (is_under_way ? run_preparations : prepare_deck)(play, zone);
    }
    run_game_handlers(play, ON_SETUP, NULL, NO_SEAT);
    FOR_DECKS (zone, table)
        if (!play->is_prepared[zone] && !has_first_semantics(table)) /* Its step did not run. */
            run_preparations(play, zone);
    free(play->is_prepared);
    play->is_prepared = NULL;
}

void set_up(Play *play)
{
    const Table *table = play->table;
    run_game_handlers(play, ON_OPTIONS, NULL, NO_SEAT);
    if (table->starts_with != FIRST_SEMANTICS)
        emit(play, (Event){.kind = EVENT_SEMANTICS, .semantics = table->starts_with});
    emit(play, (Event){.kind = EVENT_STATUS, .status = STATUS_PLAYING});
    say(play, line_of(SAY_START, NO_SEAT), NULL);
    play->between_turns = true;
    for (int zone = 0; zone < table->game->zone_count; zone++) {
        if (plan_of(table, zone)->grid && zone_exists(table, zone))
            mount_rotors(play, zone);
        if (plan_of(table, zone)->stock && zone_exists(table, zone))
            stock_zone(play, zone);
    }
    order_clocks(play, CLOCK_RESET, EVERYONE);
    write_first_notes(play);
    run_game_handlers(play, ON_SCENARIO, NULL, NO_SEAT);
    prepare_and_set_up(play);
    for (int piece = 0; piece < record_count(table, PIECE_RECORDS); piece++)
        mount_where_it_lies(play, piece);
    buffer_free(&play->arrivals);
    buffer_free(&play->pending);
    if (progress_of(table)->turn > 0) /* It was resumed. */
        return;
    Context context = begin_keys(play, NO_SEAT, NO_PIECE);
    send_key(&context, NO_PIECE, name_of_text("start"));
    finish_keys(&context);
}

/* Seats that nobody took are passed over. */
static Seat next_to_play(const Table *table)
{
    if (table->game->turn.order != TURNS_IN_ORDER)
        return NO_SEAT;
    Seat active = progress_of(table)->active;
    for (int step = 1; step <= table->seat_count; step++)
        if (seat_state_at(table, (active + step) % table->seat_count)->taken)
            return (active + step) % table->seat_count;
    return table_next_seat(table, active);
}

/* Begins the first phase from `phase` on whose condition holds. False where there is none. */
static bool begin_phase(Play *play, const Phase *phase)
{
    const Table *table = play->table;
    const Phase *end = table->game->turn.phases + table->game->turn.phase_count;
    Seat active = progress_of(table)->active;
    while (phase < end && !holds_at(table, active, phase->when))
        phase++;
    store_text(play, SLOT_PHASE, phase < end ? phase->id : "");
    if (phase == end)
        return false;
    if (phase->active) {
        Context context = begin_steps(play, active, NO_PIECE);
        active = seat_meant(&context, phase->active);
        finish_steps(&context);
    }
    if (active != progress_of(table)->active)
        emit(play, (Event){.kind = EVENT_TURN, .turn = {progress_of(table)->turn, active}});
    say(play, line_of(SAY_PHASE, active), phase->id);
    run_game_handlers(play, ON_PHASE_START, phase->id, active);
    return true;
}

void begin_turn(Play *play)
{
    play->between_turns = true;
    const Table *table = play->table;
    const Turn *turn = &table->game->turn;
    Seat next = play->has_activated ? progress_of(table)->active : next_to_play(table);
    run_game_handlers(play, ON_BETWEEN_TURNS, NULL, next);
    if (!play_spend(play, 1))
        return;
    next = play->has_activated ? progress_of(table)->active : next;
    play->between_turns = false;
    forget_endings(play);
    Line line = line_of(SAY_TURN, next);
    line.count = progress_of(table)->turn + 1;
    emit(play, (Event){.kind = EVENT_TURN, .turn = {line.count, next}});
    if (turn->order != TURNS_NEVER || turn->phase_count > 0)
        say(play, line, NULL);
    run_game_handlers(play, ON_TURN_START, NULL, next);
    if (turn->phase_count > 0 && play_spend(play, 1))
        begin_phase(play, turn->phases);
}

void resume_turn(Play *play, int number, Seat active, const Phase *phase)
{
    const Turn *turn = &play->table->game->turn;
    phase = phase || turn->phase_count == 0 ? phase : turn->phases;
    Line line = line_of(SAY_TURN, active == NO_SEAT ? next_to_play(play->table) : active);
    line.count = number;
    play->between_turns = false;
    emit(play, (Event){.kind = EVENT_TURN, .turn = {number, line.seat}});
    say(play, line_of(SAY_START, NO_SEAT), NULL);
    if (turn->order != TURNS_NEVER || phase)
        say(play, line, NULL);
    if (phase) {
        store_text(play, SLOT_PHASE, phase->id);
        say(play, line_of(SAY_PHASE, line.seat), phase->id);
    }
}

static void leave_phase(Play *play)
{
    const Phase *phase = phase_of(play->table);
    if (phase)
        run_game_handlers(play, ON_PHASE_END, phase->id, progress_of(play->table)->active);
}

static void leave_turn(Play *play)
{
    const Table *table = play->table;
    store_text(play, SLOT_PHASE, "");
    play->has_activated = false;
    run_game_handlers(play, ON_TURN_END, NULL, progress_of(table)->active);
    play->between_turns = true;
    FOR_DECKS (zone, table) {
        int last_turn = zone_at(table, zone)->last_turn;
        if (last_turn && last_turn <= progress_of(table)->turn)
            close_deck(play, zone);
    }
    begin_turn(play);
}

void end_turn(Play *play)
{
    leave_phase(play);
    leave_turn(play);
}

void end_phase(Play *play)
{
    const Phase *phase = phase_of(play->table);
    leave_phase(play);
    const Phase *next = play->ends_turn    ? NULL
                        : play->next_phase ? play->next_phase
                        : phase            ? phase + 1
                                           : NULL;
    forget_endings(play);
    if (play_spend(play, 0) && !(next && begin_phase(play, next)))
        leave_turn(play);
}

TurnOrder order_now(const Table *table)
{
    const Phase *phase = phase_of(table);
    TurnOrder order = phase ? phase->order : table->game->turn.order;
    return order == TURNS_IN_ORDER && progress_of(table)->active == NO_SEAT ? TURNS_TOGETHER
                                                                            : order;
}

void settle(Play *play)
{
    for (int zone = 0; zone < play->table->game->zone_count; zone++)
        announce_last_turn(play, zone);
    if (!play->ending)
        return;
    const char *outcome = buffer_string(&play->outcome);
    for (Seat seat = 0; seat < play->table->seat_count; seat++)
        if (seat_state_at(play->table, seat)->votes)
            emit(play, (Event){.kind = EVENT_VOTES, .votes = {seat, 0}});
    if (progress_of(play->table)->proposal.what != PROPOSE_NONE)
        emit(play, (Event){.kind = EVENT_PROPOSAL});
    emit(play, (Event){.kind = EVENT_STATUS, .status = STATUS_OVER, .text = outcome});
    say(play, line_of(SAY_OVER, NO_SEAT), outcome);
}
