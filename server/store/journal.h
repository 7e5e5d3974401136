/* Group commit. Records of all tables gather in a batch while the batch before is being synced on
 * another thread, so one sync serves many actions. Used from the event loop only. */
#pragma once

#include <uv.h>

#include "server/base/waiter.h"
#include "server/store/store.h"

/* Names the batch that a record went into. Ticket 0 stands for nothing written. */
typedef uint64_t Ticket;

typedef struct Journal Journal;

/* The store is the journal's alone until it stops. */
Journal *journal_start(uv_loop_t *loop, Store *store);
/* For a journal whose loop has run dry. The loop's next turn frees it. */
void journal_stop(Journal *journal);

/* Copies the record. All that one callback of the loop writes is committed together. */
Ticket journal_write(Journal *journal, Record record);

/* Whether the ticket's batch has yet to end, well or badly. */
bool journal_is_pending(const Journal *journal, Ticket ticket);

/* Resumes the waiter when the ticket's batch has ended, after earlier waiters; at once and with
 * success when it is not pending. A failed batch takes the next one with it, which builds on it.
 * A waiter neither writes nor awaits. */
void journal_await(Journal *journal, Ticket ticket, Waiter *waiter);

/* Resumes the waiter with whether commits succeed now, within seconds even if the store hangs.
 * Unless one has just ended, it tries one. */
void journal_check(Journal *journal, Waiter *waiter);
/* How long the commit at hand has taken; 0 when there is none. */
uint64_t journal_waiting_ms(const Journal *journal);
