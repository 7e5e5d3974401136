/* Each seat's clock. Where rules say whose runs, rules/clocks.h has the rest. */
#pragma once

#include "engine/play/play.h"

enum {
    MAX_MINUTES = 14 * 24 * 60 / 2,
    MAX_CLOCK = 60000 * MAX_MINUTES,
};

typedef enum ClockOrder {
    CLOCK_NEXT,
    CLOCK_START,
    CLOCK_PAUSE,
    CLOCK_STOP,
    CLOCK_RESET,
} ClockOrder;

extern const char *const clock_order_names[];

/* The milliseconds that a seat starts with, or 0. */
int clock_allowance(const Table *table);
/* With NO_SEAT, the timer. */
void set_clock(Play *play, Seat seat, int milliseconds);
void add_increment(Play *play, Seat seat);

/* The seats whose clocks the players run themselves. */
Audience seats_with_clocks(const Table *table);
/* Of those, or NO_SEAT. */
Seat ticking_seat(const Table *table);
/* How long that clock can still run. */
int time_to_stop(const Table *table, Seat seat);
void advance_clock(Play *play, int milliseconds);
/* Starts the first of `seats`; stops or resets them all. */
void order_clocks(Play *play, ClockOrder order, Audience seats);
