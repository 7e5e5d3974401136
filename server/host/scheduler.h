/* A scheduler does what happens at a table while no player acts: it lets the clocks run, and moves
 * for the practice opponent. Both go the path of any action. It keeps its room in memory. */
#pragma once

#include "server/host/room.h"

/* To be called whenever a room's table has changed, or been loaded or lost. */
void scheduler_update(Room *room);
/* Takes the time that has passed off a running clock, unless that is less than `least_ms`. */
void scheduler_read_clock(Room *room, int least_ms);
void schedulers_stop(Host *host);
