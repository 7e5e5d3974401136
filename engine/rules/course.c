#include "engine/rules/course.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/play/handlers.h"

/* A seat's text slot is its secret move after MOVED, or IDLE while it has none to make. */
#define MOVED ":"
#define IDLE "-"

static const char *choice_of(const Table *table, Seat seat)
{
    return text_in_slot(table, SLOT_SECRET_MOVE + seat);
}

const char *secret_move(const Table *table, Seat seat)
{
    return *choice_of(table, seat) == *MOVED ? choice_of(table, seat) + 1 : NULL;
}

bool may_move(const Table *table, Seat seat)
{
    if (seat == NO_SEAT || table_status(table) != STATUS_PLAYING || !is_refereed(table->game) ||
        resigned_seats(table) & audience_of(seat))
        return false;
    return table->game->rules.timing == TIMING_ALTERNATING ? progress_of(table)->active == seat
                                                           : !*choice_of(table, seat);
}

Audience winners_of(const Table *table)
{
    Audience winners = NOBODY;
    for (char *next = (char *)text_in_slot(table, SLOT_RESULT); *next; next++) {
        long seat = strtol(next, &next, 10);
        if (seat >= 0 && seat < table->seat_count)
            winners |= audience_of((Seat)seat);
        if (*next != ',')
            break;
    }
    return winners;
}

Seat winner_of(const Table *table)
{
    return __builtin_ffs(winners_of(table)) - 1;
}

void forget_all(Referee *referee, const Table *table, Listing *listings)
{
    for (Seat seat = 0; seat < table->seat_count; seat++)
        referee_forget(referee, &listings[seat]);
}

static bool heed(Referee *referee, Play *play, bool answered)
{
    return answered || play_fail(play, WHY_RULES_FAILED, referee_trouble(referee));
}

bool survey(Referee *referee, Play *play, Listing *listings)
{
    const Table *table = play->table;
    bool stuck = true;
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        listings[seat] = (Listing){0};
        if (play_spend(play, 1) && may_move(table, seat))
            heed(referee, play, referee_list(referee, seat, &listings[seat]));
        stuck = stuck && listings[seat].count == 0;
    }
    if (play_spend(play, 1))
        referee_judge(referee, play, stuck);
    if (play->failed || play->ending)
        forget_all(referee, table, listings);
    return !play->failed;
}

/* A list that cannot be shown would leave the table stuck, so the move that leads to it fails. */
static void open_turn(Referee *referee, Play *play)
{
    const Table *table = play->table;
    Listing listings[MAX_SEATS];
    survey(referee, play, listings);
    for (Seat seat = 0; seat < table->seat_count && play_spend(play, 1); seat++) {
        json_t *moves = json_array();
        heed(referee, play, referee_describe(referee, seat, listings[seat], moves));
        json_decref(moves);
        if (table->game->rules.timing == TIMING_SIMULTANEOUS && listings[seat].count == 0)
            store_text(play, SLOT_SECRET_MOVE + seat, IDLE);
    }
    forget_all(referee, table, listings);
}

static void set_up_by_rules(Play *play)
{
    if (!play_spend(play, 1))
        return;
    Referee *referee = referee_call(play->table);
    if (referee_set_up(referee, play) && is_refereed(play->table->game)) {
        play->between_turns = false;
        wind_clocks(play);
        open_turn(referee, play);
    }
    referee_dismiss(referee);
}

void start_game(Play *play)
{
    set_up(play);
    if (play->table->game->rules.script_count > 0)
        set_up_by_rules(play);
    if (!is_refereed(play->table->game) && progress_of(play->table)->turn == 0)
        begin_turn(play);
}

static bool sees_more(const Table *table, Seat seat)
{
    for (int piece = 0; piece < record_count(table, PIECE_RECORDS); piece++) {
        Audience sight = piece_at(table, piece)->sight;
        if (sight != EVERYONE && sight & audience_of(seat))
            return true;
    }
    return false;
}

static void play_picks(Referee *referee, Play *play, const Pick *picks)
{
    const Table *table = play->table;
    Buffer clicks = {0}, words = {0};
    for (Seat seat = 0; seat < table->seat_count; seat++) {
        if (picks[seat].listing.count == 0)
            continue;
        Line line = line_of(SAY_PLAY, seat);
        line.count = progress_of(table)->turn;
        buffer_truncate(&words, 0);
        heed(referee, play,
             referee_report(referee, &picks[seat], sees_more(table, seat), &words, &clicks));
        say(play, line, buffer_string(&words));
    }
    store_text(play, SLOT_LAST_MOVE, buffer_string(&clicks));
    buffer_free(&clicks);
    buffer_free(&words);
    if (play->failed || !referee_play(referee, play, picks))
        return;
    if (!has_first_semantics(table)) /* The next moves follow from what the handlers leave. */
        run_consequences(play);
    open_turn(referee, play);
}

static void play_secret_moves(Referee *referee, Play *play)
{
    const Table *table = play->table;
    Pick picks[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < table->seat_count && !play->failed; seat++) {
        const char *name = secret_move(table, seat);
        if (name &&
            heed(referee, play,
                 referee_list(referee, seat, &picks[seat].listing) &&
                     referee_read(referee, seat, name, &picks[seat])) &&
            picks[seat].index == NONE)
            play_fail(play, WHY_MOVE_UNLISTED);
        store_text(play, SLOT_SECRET_MOVE + seat, "");
    }
    if (!play->failed)
        play_picks(referee, play, picks);
    for (Seat seat = 0; seat < table->seat_count; seat++)
        referee_forget(referee, &picks[seat].listing);
}

static bool has_a_mover(const Table *table)
{
    for (Seat seat = 0; seat < table->seat_count; seat++)
        if (may_move(table, seat))
            return true;
    return false;
}

static void choose_in_secret(Referee *referee, Play *play, Seat seat, const Pick *pick)
{
    Buffer name = {0};
    buffer_add_string(&name, MOVED);
    heed(referee, play, referee_name(referee, pick, &name));
    store_text(play, SLOT_SECRET_MOVE + seat, name.bytes);
    buffer_free(&name);
    if (has_a_mover(play->table))
        say(play, line_of(SAY_CHOOSE, seat), NULL);
    else
        play_secret_moves(referee, play);
}

void make_move(Referee *referee, Play *play, Seat seat, const Pick *pick)
{
    add_increment(play, seat);
    if (play->table->game->rules.timing == TIMING_SIMULTANEOUS) {
        choose_in_secret(referee, play, seat, pick);
        return;
    }
    Pick picks[MAX_SEATS] = {0};
    picks[seat] = *pick;
    play_picks(referee, play, picks);
}

/* It takes two seats, and a person in one of them. */
static bool can_play_on(const Table *table, Audience seats)
{
    bool has_person = false;
    for (Seat seat = 0; seat < table->seat_count; seat++)
        has_person |= seats & audience_of(seat) && !table_seat_is_bot(table, seat);
    return table->game->rules.plays_on && has_person && seats & (seats - 1);
}

bool play_on_without(Referee *referee, Play *play, Seat seat)
{
    const Table *table = play->table;
    Audience resigned = resigned_seats(table) | audience_of(seat);
    if (!can_play_on(table, all_seats(table) & ~resigned))
        return false;
    store_text(play, SLOT_RESIGNED, digits_of(resigned).text);
    if (progress_of(table)->proposal.what == PROPOSE_UNDO)
        emit(play, (Event){.kind = EVENT_PROPOSAL});
    for (Seat other = 0; other < table->seat_count; other++)
        if (seat_state_at(table, other)->votes)
            emit(play, (Event){.kind = EVENT_VOTES, .votes = {other, 0}});
    bool is_secret = table->game->rules.timing == TIMING_SIMULTANEOUS;
    if (is_secret)
        store_text(play, SLOT_SECRET_MOVE + seat, IDLE);
    if (referee_leave(referee, play, seat) && !play->ending) {
        if (!is_secret)
            open_turn(referee, play);
        else if (!has_a_mover(table))
            play_secret_moves(referee, play);
    }
    bool goes_on = !play->failed;
    play->failed = false; /* rules that fail must not keep anyone from leaving */
    return goes_on;
}

/* Those with the best score; nobody where there are no scores. */
static Audience leaders_among(Audience seats, const double *scores)
{
    double best = -INFINITY;
    Audience leaders = NOBODY;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seats & audience_of(seat) && scores[seat] >= best) {
            leaders = (scores[seat] > best ? NOBODY : leaders) | audience_of(seat);
            best = scores[seat];
        }
    return leaders;
}

void forfeit(Referee *referee, Play *play, Seat loser, const char *text)
{
    const Table *table = play->table;
    Audience all = (1 << table->seat_count) - 1,
             others = all & ~audience_of(loser) & ~resigned_seats(table);
    double scores[MAX_SEATS];
    referee_score(referee, true, scores, NULL); /* rules that fail must not keep anyone here */
    Audience winners = leaders_among(others, scores);
    bool shares_ties = semantics_of(table) >= THIRD_SEMANTICS;
    if (loser != NO_SEAT && (table->seat_count == 2 || (shares_ties && !winners)))
        winners = others;
    else if (!shares_ties && winners & (winners - 1))
        winners = NOBODY;
    declare_result(play, winners == all && all & (all - 1) ? NOBODY : winners, text, "");
}

void settle_scores(Play *play)
{
    const Table *table = play->table;
    if (play->failed || !is_refereed(table->game) || table_status(table) != STATUS_PLAYING)
        return;
    Referee *referee = referee_call(table);
    double scores[MAX_SEATS];
    Buffer badges = {0};
    if (referee_score(referee, play->ending, scores, &badges) || play->ending) {
        Buffer text = {0};
        for (Seat seat = 0; seat < table->seat_count; seat++)
            buffer_format(&text, isnan(scores[seat]) ? " nan" : " %.15g", scores[seat]);
        store_text(play, SLOT_SCORES, text.bytes);
        store_text(play, SLOT_BADGES, buffer_string(&badges));
        buffer_free(&text);
    } else {
        heed(referee, play, false);
    }
    buffer_free(&badges);
    referee_dismiss(referee);
}

double score_of(const Table *table, Seat seat)
{
    char *next = (char *)text_in_slot(table, SLOT_SCORES);
    double score = NAN;
    while (seat-- >= 0)
        score = *next ? strtod(next, &next) : NAN;
    return isfinite(score) ? score : NAN;
}
