/* Steps that move, turn and show pieces. */
#include <stdlib.h>

#include "engine/play/chance.h"
#include "engine/play/draw.h"
#include "engine/play/steps.h"

Subjects subjects_of(Context *context, const Step *step, int otherwise)
{
    bool named = step->from.how != REFERS_NOWHERE;
    if (!named && !step->pieces && context->focus.piece != NO_PIECE) {
        Subjects one = {piece_at(context->table, context->focus.piece)->zone,
                        allocate(1, sizeof(int32_t)), 1};
        one.pieces[0] = context->focus.piece;
        return one;
    }
    Subjects subjects = {.zone = !named && step->pieces ? otherwise
                                                        : step_zone(context, step, step->from)};
    if (subjects.zone == NONE)
        return subjects;
    subjects.pieces =
        pick_pieces(context, subjects.zone, step->pieces, step->copies, &subjects.count);
    int wanted = clamp(number_or(context, step->count, subjects.count), 0, subjects.count);
    for (int i = 0; i < wanted && step->end != END_TOP; i++) {
        int chosen = step->end == END_BOTTOM
                         ? subjects.count - wanted + i
                         : i + chance_below(context->play, FOR_PICK, subjects.count - i);
        int32_t piece = subjects.pieces[chosen];
        subjects.pieces[chosen] = subjects.pieces[i];
        subjects.pieces[i] = piece;
    }
    subjects.count = wanted;
    return subjects;
}

/* A procedure lays cards face up unless it, or the zone, says otherwise. */
static Spot face_up(const Table *table, Spot spot)
{
    if (spot.facing == FACING_AS_IS && !plan_of(table, spot.zone)->down)
        spot.facing = FACING_UP;
    return spot;
}

static void move_from_one_zone(Context *context, const Step *step)
{
    Play *play = context->play;
    Spot spot;
    if (!find_landing(context, step, (Reference){0}, &spot, &(const char *){NULL}))
        return;
    int to = spot.zone;
    Subjects subjects = subjects_of(context, step, BOX);
    if (play->failed || subjects.zone == NONE) {
        free(subjects.pieces);
        return;
    }
    say_pieces_so_far(context);
    if (zone_is_hidden(play->table, subjects.zone))
        spot = face_up(play->table, spot);
    int flags = step->pieces || step->copies || step->end == END_RANDOM ? MOVE_SECRET_FROM : 0;
    /* A block of cards keeps its order when it goes from a pile onto a pile or from row to row. */
    bool reversed = subjects.zone != BOX && spot.at == END_TOP &&
                    (zone_is_pile(play->table, to) || !zone_is_pile(play->table, subjects.zone));
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int i = 0; i < subjects.count && !play->failed; i++)
        move_piece(play, subjects.pieces[reversed ? subjects.count - 1 - i : i], spot, flags,
                   subjects.zone == BOX ? NULL : &logged);
    say_moved(play, context->speaker, subjects.zone, spot, &logged);
    free(subjects.pieces);
}

void step_move(Context *context, const Step *step)
{
    const Table *table = context->table;
    if (!step->from_stacks) {
        move_from_one_zone(context, step);
        return;
    }
    Step each = *step;
    for (each.from.index = table->game->zone_count;
         each.from.index < record_count(table, ZONE_RECORDS); each.from.index++)
        move_from_one_zone(context, &each);
}

static const Reference own_hand = {REFERS_TO_OWN, .index = FIRST_HAND};

static bool can_draw_from(Context *context, const Step *step, int zone)
{
    if (zone != NONE && !zone_is_pile(context->table, zone))
        step_fail(context, step, "draws only from a deck or a pile; use <move>");
    say_pieces_so_far(context);
    return zone != NONE && !context->play->failed;
}

void step_draw(Context *context, const Step *step)
{
    int from = step_zone(context, step, step->from);
    Spot to;
    if (!find_landing(context, step, own_hand, &to, &(const char *){NULL}) ||
        !can_draw_from(context, step, from))
        return;
    Draw draw = {context->seat, from, step->end, face_up(context->table, to)};
    draw_cards(context->play, draw, number_or(context, step->count, 1));
}

typedef struct Dealing {
    Context *context;
    const Step *step;
} Dealing;

static bool wants_card(void *deal, Seat seat, int dealt)
{
    const Step *step = ((const Dealing *)deal)->step;
    Context *context = ((const Dealing *)deal)->context;
    Seat own = context->seat;
    context->seat = seat;
    bool wants = dealt < number_or(context, step->count, step->until ? MAX_PIECES : 1) &&
                 !(step->until && is_true(context, step->until));
    context->seat = own;
    return wants;
}

void step_deal(Context *context, const Step *step)
{
    int from = step_zone(context, step, step->from);
    Reference to = step->to.how == REFERS_NOWHERE ? own_hand : resolved(context, step->to);
    if (to.how != REFERS_TO_OWN)
        step_fail(context, step, "deals only to a zone that every seat has");
    if (can_draw_from(context, step, from))
        deal_cards(context->play, from, to.index, wants_card, &(Dealing){context, step});
}

static bool is_in_draw(Context *context, const Step *step)
{
    if (!context->redraw)
        step_fail(context, step, "works only in the handler of a draw");
    return context->redraw != NULL;
}

void step_set_aside(Context *context, const Step *step)
{
    if (!is_in_draw(context, step))
        return;
    Spot aside = {.zone = plan_of(context->table, context->here)->deck->aside, .facing = FACING_UP};
    move_piece(context->play, context->focus.piece, aside, MOVE_TOLD, NULL);
}

void step_redraw(Context *context, const Step *step)
{
    if (is_in_draw(context, step))
        *context->redraw = (Redraw){true, zone_meant(context, step->from)};
}

void step_flip(Context *context, const Step *step)
{
    static const char *const ways[] = {"over", "up", "down"};
    Subjects subjects = subjects_of(context, step, SURFACE);
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int i = 0; i < subjects.count; i++) {
        ZoneKind kind = plan_of(context->table, subjects.zone)->kind;
        bool is_laid_out = kind == ZONE_ROW || kind == ZONE_AREA || kind == ZONE_GRID;
        /* A player may have taken the piece at hand anywhere. */
        if (!is_laid_out && step->from.how == REFERS_NOWHERE && context->focus.piece != NO_PIECE)
            play_fail(context->play, WHY_NOT_ON_TABLE);
        else if (!is_laid_out)
            step_fail(context, step, "turns only pieces in a row or an area");
        turn_piece(context->play, subjects.pieces[i], step->facing, &logged);
    }
    say_pieces(context->play, line_of(SAY_FLIP, context->speaker), &logged, ways[step->facing]);
    free(subjects.pieces);
}

/* Who is shown something may be a secret, so the others get no line. */
void step_reveal(Context *context, const Step *step)
{
    Audience seats = step->seats ? seats_meant(context, step->seats) : EVERYONE;
    Subjects subjects = subjects_of(context, step, SURFACE);
    LoggedPieces logged = NO_LOGGED_PIECES;
    for (int i = 0; seats && i < subjects.count; i++)
        add_logged_piece(&logged, subjects.pieces[i], seats);
    Line line = line_of(step->seats ? SAY_SHOW : SAY_REVEAL, context->seat);
    line.alert = true;
    line.audience = step->seats ? HUSHED : EVERYONE;
    say_pieces(context->play, line, &logged, NULL);
    free(subjects.pieces);
}

void step_roll(Context *context, const Step *step)
{
    Subjects subjects = subjects_of(context, step, SURFACE);
    for (int i = 0, j = subjects.count - 1; i < j; i++, j--) { /* left to right */
        int32_t piece = subjects.pieces[i];
        subjects.pieces[i] = subjects.pieces[j];
        subjects.pieces[j] = piece;
    }
    roll_dice(context->play, context->seat, subjects.pieces, subjects.count);
    free(subjects.pieces);
}
