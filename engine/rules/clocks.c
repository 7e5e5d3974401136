/* Clocks hold what is left. The engine has no time of its own: its host says how much has passed.
 */
#include "engine/expression/selection.h"
#include "engine/rules/course.h"

enum {
    MAX_MINUTES = 14 * 24 * 60 / 2,
    MAX_CLOCK = 60000 * MAX_MINUTES,
};

static int setting(const Table *table, const Expression *expression, int most)
{
    return clamp(number_at(table, NO_SEAT, expression, 0), 0, most);
}

static int allowance(const Table *table)
{
    return 60000 * setting(table, table->game->rules.minutes, MAX_MINUTES);
}

bool has_clocks(const Table *table)
{
    return has_turns(table->game) && allowance(table) > 0;
}

bool has_timer(const Table *table)
{
    return table->game->rules.timing == TIMING_REAL_TIME && allowance(table) > 0;
}

static void set_clock(Play *play, Seat seat, int left)
{
    emit(play, (Event){.kind = EVENT_CLOCK, .clock = {seat, clamp(left, 0, MAX_CLOCK)}});
}

void wind_clocks(Play *play)
{
    if (has_timer(play->table))
        set_clock(play, NO_SEAT, allowance(play->table));
    for (Seat seat = 0; has_clocks(play->table) && seat < play->table->seat_count; seat++)
        set_clock(play, seat, allowance(play->table));
}

void add_increment(Play *play, Seat seat)
{
    const Table *table = play->table;
    int increment = 1000 * setting(table, table->game->rules.increment, 24 * 3600);
    if (has_clocks(table) && increment > 0)
        set_clock(play, seat, seat_state_at(table, seat)->clock + increment);
}

/* The milliseconds on the clock of `seat`, or on the timer; NONE while it does not run. */
static int running(const Table *table, Seat seat)
{
    if (table_status(table) != STATUS_PLAYING)
        return NONE;
    if (seat == NO_SEAT)
        return has_timer(table) ? progress_of(table)->timer : NONE;
    return has_clocks(table) && may_move(table, seat) ? seat_state_at(table, seat)->clock : NONE;
}

int table_time_left(const Table *table)
{
    int least = NONE;
    for (Seat seat = NO_SEAT; is_refereed(table->game) && seat < table->seat_count; seat++) {
        int left = running(table, seat);
        least = left != NONE && (least == NONE || left < least) ? left : least;
    }
    return least;
}

static void run_out(Play *play, Seat seat)
{
    say(play, line_of(SAY_TIMEOUT, seat), NULL);
    Referee *referee = referee_call(play->table);
    if (!referee_time_out(referee, play, seat))
        play->failed = false; /* time is up whatever the script makes of it */
    forfeit(referee, play, seat, "Time has run out.");
    referee_dismiss(referee);
}

void pass_time(Play *play, int milliseconds)
{
    const Table *table = play->table;
    int passed = clamp(milliseconds, 0, table_time_left(table)), out = 0;
    Seat late = NO_SEAT;
    for (Seat seat = NO_SEAT; seat < table->seat_count; seat++) {
        int left = running(table, seat);
        if (left == NONE)
            continue;
        set_clock(play, seat, left - passed);
        if (left == passed)
            late = out++ ? NO_SEAT : seat;
    }
    if (out > 0)
        run_out(play, late);
}
