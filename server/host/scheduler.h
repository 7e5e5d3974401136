/* A scheduler does what happens at a table while no player acts: it lets the clocks run, and moves
 * for the practice opponent. Both go the path of any action. It keeps its table in memory. */
#pragma once

#include "server/host/hosted_table.h"

/* To be called whenever a table has changed, or been loaded or lost. */
void scheduler_update(HostedTable *hosted);
/* Takes the time that has passed off a running clock, unless that is less than `least_ms`.
 * It is an action, so the table may be lent afterwards: see hosted_table_keep_turn. */
void scheduler_read_clock(HostedTable *hosted, int least_ms);
void schedulers_stop(Host *host);
