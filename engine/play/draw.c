#include "engine/play/draw.h"

#include <stdlib.h>

#include "engine/play/chance.h"
#include "engine/play/forecast.h"
#include "engine/play/handlers.h"

int deck_passes(const Table *table, int deck)
{
    return number_at(table, plan_of(table, deck)->seat, plan_of(table, deck)->deck->passes, 0);
}

static int count_in(const Table *table, int zone)
{
    return zone == NONE ? 0 : zone_at(table, zone)->count;
}

static void gather_into(Play *play, int deck, int from)
{
    while (count_in(play->table, from) > 0 && !play->failed)
        move_piece(play, zone_at(play->table, from)->top, (Spot){.zone = deck}, 0, NULL);
}

/* A watched card that is not of the deck's stock is there only because a preparation put it in. */
static void take_out_inserted(Play *play, int deck)
{
    const Table *table = play->table;
    const ZonePlan *plan = plan_of(table, deck);
    if (plan->on[ON_DRAW].count == 0)
        return;
    int count = count_in(table, deck);
    int32_t *pieces = zone_list(table, deck);
    sort_by_kind(table, pieces, count);
    for (int i = 0; i < count; i++) {
        int kind = piece_at(table, pieces[i])->kind;
        if (draw_handler_for(table, deck, kind) &&
            (plan->stock ? !selects_at(table, plan->seat, plan->stock, kind)
                         : table->module->kinds[kind].is_dummy && !has_first_semantics(table)))
            move_piece(play, pieces[i], (Spot){.zone = BOX}, MOVE_TOLD | MOVE_SECRET_FROM, NULL);
    }
    free(pieces);
}

void prepare_deck(Play *play, int deck)
{
    const ZonePlan *plan = plan_of(play->table, deck);
    int outer = play->preparing;
    play->preparing = deck;
    gather_into(play, deck, plan->deck->discard);
    gather_into(play, deck, plan->deck->unseen);
    take_out_inserted(play, deck);
    run_preparations(play, deck);
    play->preparing = outer;
}

void run_preparations(Play *play, int deck)
{
    const ZonePlan *plan = plan_of(play->table, deck);
    if (!run_handlers(play, plan->on[ON_PREPARE], NULL, plan->seat, deck))
        shuffle_pieces(play, deck, 0, count_in(play->table, deck));
    if (play->is_prepared)
        play->is_prepared[deck] = true;
}

static void announce(Play *play, Verb verb, int deck, int count)
{
    Line line = line_of(verb, NO_SEAT);
    line.from = deck;
    line.count = count;
    line.alert = true;
    say(play, line, NULL);
}

/* Between turns, what happens belongs to the turn that is about to begin. */
static int turn_at_hand(const Play *play)
{
    return progress_of(play->table)->turn + play->between_turns;
}

void next_deck(Play *play, int deck)
{
    int pass = zone_at(play->table, deck)->pass, passes = deck_passes(play->table, deck);
    if (!play_spend(play, 1))
        return;
    if (passes > 0 && pass >= passes) {
        end_game(play, passes > 1 ? "The last deck has ended." : "The deck has ended.");
        return;
    }
    emit(play, (Event){.kind = EVENT_DECK, .deck = {deck, pass + 1, turn_at_hand(play), 0}});
    announce(play, SAY_NEXT_DECK, deck, pass + 1);
    prepare_deck(play, deck);
}

void end_deck_after(Play *play, int deck, int turns)
{
    const Zone *zone = zone_at(play->table, deck);
    int last = progress_of(play->table)->turn + clamp(turns, 0, MAX_PIECES);
    if (last < turn_at_hand(play))
        last = turn_at_hand(play);
    if (zone->last_turn && zone->last_turn <= last)
        return;
    emit(play, (Event){.kind = EVENT_DECK, .deck = {deck, zone->pass, zone->since, last}});
    if (has_first_semantics(play->table))
        announce(play, SAY_LAST_TURN, deck, last);
}

void announce_last_turn(Play *play, int deck)
{
    const Table *table = play->table;
    int last = zone_at(table, deck)->last_turn;
    if (!last || has_first_semantics(table) || play->ending)
        return;
    const Zone *before = record_before(table, ZONE_RECORDS, deck);
    if (before->last_turn != last && forecast_of(table, deck).last_turn)
        announce(play, SAY_LAST_TURN, deck, last);
}

void close_deck(Play *play, int deck)
{
    const ZonePlan *plan = plan_of(play->table, deck);
    int pass = zone_at(play->table, deck)->pass;
    if (!run_handlers(play, plan->on[ON_DECK_END], NULL, plan->seat, deck)) {
        next_deck(play, deck);
        return;
    }
    const Zone *zone = zone_at(play->table, deck);
    if (zone->pass == pass && !play->ending)
        emit(play, (Event){.kind = EVENT_DECK, .deck = {deck, pass, zone->since, 0}});
}

static void run_out(Play *play, int deck, Seat seat)
{
    const Table *table = play->table;
    const Deck *plan = plan_of(table, deck)->deck;
    if (plan && !run_handlers(play, plan_of(table, deck)->on[ON_EMPTY], NULL, seat, deck) &&
        (deck_passes(table, deck) > 0 ||
         count_in(table, plan->discard) + count_in(table, plan->unseen) > 0))
        next_deck(play, deck);
}

static bool has_ordinary_card(const Table *table, int deck)
{
    FOR_PIECES_IN (piece, table, deck)
        if (!draw_handler_for(table, deck, piece_at(table, piece)->kind))
            return true;
    return false;
}

/* Whether the draw can go on. `pass` is the deck's when the draw began: a deck without a last pass
 * that comes back without one ordinary card would be prepared for ever. */
static bool find_cards(Play *play, Draw draw, int pass)
{
    const Table *table = play->table;
    const Zone *deck;
    for (int tried = NONE; deck = zone_at(table, draw.from), play_spend(play, 1);) {
        bool futile = deck->pass != pass && deck_passes(table, draw.from) <= 0 &&
                      !has_ordinary_card(table, draw.from);
        if (!futile && deck->count > 0)
            return true;
        if (futile || tried == deck->pass) {
            say_about_zone(play, SAY_EMPTY, NO_SEAT, draw.from);
            play->ran_dry = draw.from;
            break;
        }
        tried = deck->pass;
        run_out(play, draw.from, draw.seat);
    }
    return false;
}

/* The card that a draw takes, and what onlookers know of its place. */
static int card_at_end(Play *play, int from, End end, int *flags)
{
    const Table *table = play->table;
    const Deck *deck = plan_of(table, from)->deck;
    int count = count_in(table, from), depth = end == END_BOTTOM ? count - 1 : 0;
    if (end == END_RANDOM || (deck && deck->bag)) {
        *flags |= MOVE_SECRET_FROM;
        depth = chance_below(play, FOR_PICK, count);
        play->swayed_by_luck |= plan_of(table, from)->on[ON_DRAW].count > 0;
    } else if (play->before_draw) {
        play->before_draw(play, from, depth);
    }
    return piece_at_depth(table, from, depth);
}

static Redraw set_off(Play *play, const Handler *trigger, Draw draw, int piece)
{
    Line line = line_of(SAY_SPECIAL, draw.seat);
    line.from = draw.from;
    line.alert = true;
    LoggedPieces shown = NO_LOGGED_PIECES;
    add_logged_piece(&shown, piece, EVERYONE);
    say_pieces(play, line, &shown, NULL);

    Redraw redraw = {.else_from = NONE};
    Context context = begin_steps(play, draw.seat, piece);
    context.here = draw.from;
    context.focus.kind = piece_at(play->table, piece)->kind; /* everyone has just been told */
    context.redraw = &redraw;
    run_handler(&context, &(Handler){.steps = trigger->steps});
    finish_steps(&context);
    return redraw;
}

bool draw_card(Play *play, Draw draw, int picked, LoggedPieces *logged)
{
    const Table *table = play->table;
    int pass = zone_at(table, draw.from)->pass;
    for (int piece = picked;; piece = NO_PIECE) {
        int flags = plan_of(table, draw.from)->deck ? MOVE_TOLD : 0;
        if (piece != NO_PIECE)
            flags |= MOVE_PICKED | (zone_at(table, draw.from)->searching ? MOVE_SECRET_FROM : 0);
        else if (!find_cards(play, draw, pass))
            return false;
        else /* the bottom of a deck that was just prepared may hold nothing but its Dummy */
            piece =
                card_at_end(play, draw.from,
                            zone_at(table, draw.from)->pass == pass ? draw.end : END_TOP, &flags);

        const Handler *trigger = draw_handler_for(table, draw.from, piece_at(table, piece)->kind);
        if (!move_piece(play, piece, draw.to, flags, trigger ? NULL : logged))
            return false;
        if (!trigger)
            return true;
        Redraw redraw = set_off(play, trigger, draw, piece);
        if (logged && !redraw.wanted && piece_at(table, piece)->zone == draw.to.zone)
            add_logged_piece(logged, piece, piece_at(table, piece)->sight);
        if (!play_spend(play, 1) || !redraw.wanted)
            return !play->failed && !play->ending;
        if (count_in(table, draw.from) == 0 && count_in(table, redraw.else_from) > 0) {
            flags = 0;
            piece = card_at_end(play, redraw.else_from, END_RANDOM, &flags);
            return move_piece(play, piece, draw.to, flags, logged);
        }
    }
}

static bool is_full(const Table *table, int zone)
{
    return count_in(table, zone) >= zone_capacity(table, zone);
}

void draw_cards(Play *play, Draw draw, int count)
{
    LoggedPieces logged = NO_LOGGED_PIECES;
    while (count-- > 0 && !is_full(play->table, draw.to.zone) &&
           draw_card(play, draw, NO_PIECE, &logged))
        continue;
    Line line = line_of(SAY_DRAW, draw.seat);
    line.from = draw.from;
    line.to = draw.to.zone;
    say_pieces(play, line, &logged, draw.end == END_BOTTOM ? "bottom" : NULL);
}

void deal_cards(Play *play, int from, int to, WantsCard *wants, void *context)
{
    const Table *table = play->table;
    LoggedPieces logged[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        logged[seat] = NO_LOGGED_PIECES;
    bool wanted = true, has_cards = true;
    for (int round = 0; wanted && has_cards; round++) {
        wanted = false;
        for (Seat seat = 0; seat < table->seat_count && has_cards; seat++) {
            if (!(seats_in_play(table) & audience_of(seat)) || !zone_exists(table, to + seat) ||
                is_full(table, to + seat) || !wants(context, seat, round))
                continue;
            wanted = true;
            Draw draw = {seat, from, END_TOP, {.zone = to + seat, .facing = FACING_UP}};
            has_cards = draw_card(play, draw, NO_PIECE, &logged[seat]);
        }
    }
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        Line line = line_of(SAY_DEAL, seat);
        line.from = from;
        line.to = to + seat;
        say_pieces(play, line, &logged[seat], NULL);
    }
}
