#include "engine/play/clocks.h"

#include <strings.h>

#include "engine/play/steps.h"

const char *const clock_order_names[] = {"next", "start", "pause", "stop", "reset", NULL};

static int setting(const Table *table, const Expression *expression, int most)
{
    return clamp(number_at(table, NO_SEAT, expression, 0), 0, most);
}

int clock_allowance(const Table *table)
{
    return 60000 * setting(table, table->game->clocks.minutes, MAX_MINUTES);
}

void set_clock(Play *play, Seat seat, int milliseconds)
{
    emit(play, (Event){.kind = EVENT_CLOCK, .clock = {seat, clamp(milliseconds, 0, MAX_CLOCK)}});
}

void add_increment(Play *play, Seat seat)
{
    const Table *table = play->table;
    int increment = 1000 * setting(table, table->game->clocks.increment, 24 * 3600);
    if (table->game->rules.timing != TIMING_REAL_TIME && clock_allowance(table) > 0 &&
        increment > 0)
        set_clock(play, seat, seat_state_at(table, seat)->clock + increment);
}

Audience seats_with_clocks(const Table *table)
{
    const Clocks *clocks = &table->game->clocks;
    return clocks->seats && holds_at(table, NO_SEAT, clocks->when)
               ? clocks->seats & all_seats(table)
               : NOBODY;
}

Seat ticking_seat(const Table *table)
{
    for (Seat seat = 0; table_status(table) == STATUS_PLAYING && seat < table->seat_count; seat++)
        if (seat_state_at(table, seat)->is_ticking)
            return seat;
    return NO_SEAT;
}

int time_to_stop(const Table *table, Seat seat)
{
    int shown = seat_state_at(table, seat)->clock;
    return clock_allowance(table) > 0 ? shown : MAX_CLOCK - shown;
}

static void set_ticking(Play *play, Seat seat)
{
    if (seat != NO_SEAT && time_to_stop(play->table, seat) == 0)
        seat = NO_SEAT;
    if (seat != ticking_seat(play->table))
        emit(play, (Event){.kind = EVENT_TICKING, .ticking = {seat}});
}

/* What it means to be out of time is up to the players. */
void advance_clock(Play *play, int milliseconds)
{
    const Table *table = play->table;
    Seat seat = ticking_seat(table);
    int left = time_to_stop(table, seat), passed = clamp(milliseconds, 0, left);
    set_clock(play, seat,
              seat_state_at(table, seat)->clock + (clock_allowance(table) > 0 ? -passed : passed));
    if (passed < left)
        return;
    set_ticking(play, NO_SEAT);
    Line line = line_of(SAY_TIMEOUT, seat);
    line.alert = true;
    say(play, line, NULL);
}

/* A lone clock is switched on and off. */
static void start_next(Play *play, Audience all)
{
    Seat now = ticking_seat(play->table);
    Audience later = all & ~((1 << (now + 1)) - 1);
    Seat next = ffs(later ? later : all) - 1;
    if (now != NO_SEAT)
        add_increment(play, now);
    set_ticking(play, next == now ? NO_SEAT : next);
}

void order_clocks(Play *play, ClockOrder order, Audience seats)
{
    const Table *table = play->table;
    Audience all = seats_with_clocks(table);
    Seat now = ticking_seat(table);
    seats = order == CLOCK_PAUSE ? all : seats & all;
    if (order == CLOCK_NEXT)
        start_next(play, all);
    else if (order == CLOCK_START && seats)
        set_ticking(play, ffs(seats) - 1);
    else if (now != NO_SEAT && seats & audience_of(now))
        set_ticking(play, NO_SEAT);
    for (Seat seat = 0; order == CLOCK_RESET && seat < table->seat_count; seat++)
        if (seats & audience_of(seat))
            set_clock(play, seat, clock_allowance(table));
}

void step_clock(Context *context, const Step *step)
{
    const char *state = text_for(context, step->state);
    Audience seats = step->seats            ? seats_meant(context, step->seats)
                     : same(state, "start") ? audience_of(context->seat)
                                            : EVERYONE;
    for (ClockOrder order = 0; clock_order_names[order]; order++)
        if (same(clock_order_names[order], state))
            order_clocks(context->play, order, seats);
}
