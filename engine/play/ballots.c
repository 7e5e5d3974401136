/* Secret choices and votes. A card is kept as the seat's chosen piece, and any other answer in the
 * seat's text slot, as its id and its title on two lines. */
#include <string.h>

#include "engine/base/json.h"
#include "engine/play/handlers.h"
#include "engine/play/questions.h"

static TextSlot slot_of(Seat seat)
{
    return SLOT_SECRET_MOVE + seat;
}

static void choose_piece(Play *play, Seat seat, int piece)
{
    if (seat_state_at(play->table, seat)->chosen != piece)
        emit(play, (Event){.kind = EVENT_CHOOSE, .choose = {seat, piece}});
}

static bool has_cards(const Table *table, const Ballot *ballot, Seat seat)
{
    Context context = context_at(table, seat, NO_PIECE);
    int only = zone_meant(&context, ballot->question.from);
    context_free(&context);
    for (int zone = FIRST_HAND; zone < table->game->zone_count; zone++)
        if (plan_of(table, zone)->kind == ZONE_HAND && plan_of(table, zone)->seat == seat &&
            zone_at(table, zone)->count > 0 && (only == NONE || only == zone))
            return true;
    return false;
}

static bool can_answer(const Table *table, const Ballot *ballot, Seat seat)
{
    return ballot->question.type != ASKS_PIECE || has_cards(table, ballot, seat);
}

void step_choose(Context *context, const Step *step)
{
    Play *play = context->play;
    const Table *table = play->table;
    const Game *game = table->game;
    const char *id = text_for(context, step->choice);
    const Ballot *ballot = game->ballots;
    Audience asked;
    while (ballot < game->ballots + game->ballot_count && !same(ballot->id, id))
        ballot++;
    if (*id && ballot == game->ballots + game->ballot_count)
        step_fail_unknown(context, step, "choice", id);
    else if (is_refereed(game))
        step_fail(context, step, "has no use under rules; make their timing simultaneous");
    else if (open_ballot(table, &asked))
        play_fail(play, WHY_CHOICE_OPEN);
    if (play->failed || !*id)
        return;
    asked = step->seats ? seats_meant(context, step->seats) : all_seats(table);
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        choose_piece(play, seat, NO_PIECE);
        /* A rehearsal has nobody at the table. Otherwise a seat that nobody ever took is empty. */
        if (!can_answer(table, ballot, seat) ||
            (!table_seat_is_taken(table, seat) && table_tenancy(table, seat) == 0 &&
             play->actor != NO_SEAT))
            asked &= ~audience_of(seat);
    }
    store_text(play, SLOT_BALLOT, arena_format(&context->arena, "%d %s", asked, id));
    say(play, line_of(SAY_ASK, NO_SEAT), id);
}

bool has_answered(const Table *table, Seat seat)
{
    return seat_state_at(table, seat)->chosen != NO_PIECE ||
           (!is_refereed(table->game) && *text_in_slot(table, slot_of(seat)));
}

void answer_ballot(Play *play, Seat seat, const json_t *given)
{
    Audience asked;
    const Ballot *ballot = open_ballot(play->table, &asked);
    bool had_answered = has_answered(play->table, seat);
    Context context = begin_steps(play, seat, NO_PIECE);
    Answer answer = {.piece = NO_PIECE};
    if (!(asked & audience_of(seat)))
        play_fail(play, WHY_NOT_ASKED);
    else if (!given || read_answer(&context, &ballot->question, true, given, &answer)) {
        Value value = answer.value;
        choose_piece(play, seat, answer.piece);
        store_text(play, slot_of(seat),
                   !given || answer.piece != NO_PIECE
                       ? ""
                       : arena_format(&context.arena, "%s\n%s", value.text,
                                      value.title ? value.title : value.text));
        if (given || had_answered)
            say(play, line_of(given ? SAY_CHOOSE : SAY_UNCHOOSE, seat), NULL);
    }
    context_free(&context);
}

static Value answer_of(const Table *table, Seat seat, Arena *arena)
{
    int piece = seat_state_at(table, seat)->chosen;
    if (piece != NO_PIECE)
        return value_of_id(kind_of(table, piece)->id, kind_of(table, piece)->title);
    char *title = arena_string(arena, text_in_slot(table, slot_of(seat)));
    const char *id = strsep(&title, "\n");
    return value_of_id(id, title);
}

json_t *ballot_question(const Table *table, Seat seat)
{
    Audience asked;
    const Ballot *ballot = open_ballot(table, &asked);
    if (!ballot || !(asked & audience_of(seat)) || table_status(table) != STATUS_PLAYING)
        return json_null();
    Context context = context_for(table, seat, NO_PIECE, seat);
    json_t *question = describe_question(&context, &ballot->question, true);
    Value answer = answer_of(table, seat, &context.arena);
    int piece = seat_state_at(table, seat)->chosen;
    if (piece != NO_PIECE || (has_answered(table, seat) && ballot->question.type == ASKS_NUMBER))
        put_int(question, "answer",
                piece == NO_PIECE ? answer.number : piece_at(table, piece)->handle);
    else
        put_string(question, "answer", answer.text);
    context_free(&context);
    return question;
}

/* False if some viewers may not know what it was. */
static bool lay_card(Context *context, const Ballot *ballot, int piece)
{
    Play *play = context->play;
    int zone = ballot->to.how == REFERS_NOWHERE ? SURFACE : zone_meant(context, ballot->to);
    Line line = line_of(SAY_CHOSEN, context->seat);
    line.from = piece_at(play->table, piece)->zone;
    line.to = zone;
    LoggedPieces logged = NO_LOGGED_PIECES;
    if (zone == NONE)
        return play_fail(play, WHY_CHOICE_WITHOUT_ZONE, ballot->id);
    choose_piece(play, context->seat, NO_PIECE);
    move_piece(play, piece, (Spot){.zone = zone, .facing = ballot->facing}, 0, &logged);
    bool is_public = logged.audience == EVERYONE;
    line.alert = is_public;
    line.verb = is_public ? SAY_CHOSEN : SAY_MOVE;
    say_pieces(play, line, &logged, NULL);
    return is_public;
}

bool settle_ballot(Play *play)
{
    const Table *table = play->table;
    Audience asked;
    const Ballot *ballot = table->game->ballot_count ? open_ballot(table, &asked) : NULL;
    for (Seat seat = 0; ballot && seat < table->seat_count; seat++)
        if (asked & audience_of(seat) && !has_answered(table, seat) &&
            can_answer(table, ballot, seat))
            return false;
    if (!ballot)
        return false;
    Context context = begin_steps(play, NO_SEAT, NO_PIECE);
    Answer votes[MAX_SEATS];
    context.votes = votes;
    context.votes_are_secret = ballot->is_anonymous;
    play->has_published = true;
    store_text(play, SLOT_BALLOT, "");
    for (context.seat = 0; context.seat < table->seat_count; context.seat++) {
        Seat seat = context.seat;
        int piece = seat_state_at(table, seat)->chosen;
        votes[seat] =
            (Answer){ballot->question.name, answer_of(table, seat, &context.arena), piece, NULL};
        store_text(play, slot_of(seat), "");
        if (piece != NO_PIECE)
            context.votes_are_secret |= !lay_card(&context, ballot, piece);
        else if (votes[seat].value.title && !ballot->is_anonymous)
            say(play, line_of(SAY_ANSWER, seat), votes[seat].value.title);
    }
    context.seat = progress_of(table)->active;
    FOR_HANDLERS (handler, table->game->on[ON_CHOSEN])
        if (same(handler->id, ballot->id))
            run_handler(&context, handler);
    finish_steps(&context);
    return true;
}
