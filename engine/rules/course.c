#include "engine/rules/course.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
    if (seat == NO_SEAT || table_status(table) != STATUS_PLAYING || !is_refereed(table->game))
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
    if (!is_refereed(play->table->game))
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

static void choose_in_secret(Referee *referee, Play *play, Seat seat, const Pick *pick)
{
    Buffer name = {0};
    buffer_add_string(&name, MOVED);
    heed(referee, play, referee_name(referee, pick, &name));
    store_text(play, SLOT_SECRET_MOVE + seat, name.bytes);
    buffer_free(&name);
    for (Seat other = 0; other < play->table->seat_count; other++)
        if (may_move(play->table, other)) {
            say(play, line_of(SAY_CHOOSE, seat), NULL);
            return;
        }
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

void forfeit(Referee *referee, Play *play, Seat loser, const char *text)
{
    int seats = play->table->seat_count;
    double scores[MAX_SEATS], best = -INFINITY;
    Seat winner = NO_SEAT;
    referee_score(referee, true, scores); /* rules that fail must not keep anyone from leaving */
    for (Seat seat = 0; seat < seats; seat++)
        if (seat != loser && scores[seat] >= best) {
            winner = scores[seat] > best ? seat : NO_SEAT;
            best = scores[seat];
        }
    if (seats == 2 && loser != NO_SEAT)
        winner = 1 - loser;
    declare_result(play, winner == NO_SEAT ? NOBODY : audience_of(winner), text, "");
}

void settle_scores(Play *play)
{
    const Table *table = play->table;
    if (play->failed || !is_refereed(table->game) || table_status(table) != STATUS_PLAYING)
        return;
    Referee *referee = referee_call(table);
    double scores[MAX_SEATS];
    if (referee_score(referee, play->ending, scores) || play->ending) {
        Buffer text = {0};
        for (Seat seat = 0; seat < table->seat_count; seat++)
            buffer_format(&text, isnan(scores[seat]) ? " nan" : " %.15g", scores[seat]);
        store_text(play, SLOT_SCORES, text.bytes);
        buffer_free(&text);
    } else {
        heed(referee, play, false);
    }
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
