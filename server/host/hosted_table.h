/* A hosted table is the place of one table id in memory: its peers, and the table once it is
 * loaded.
 *
 * The loaded table runs ahead of the disk, since an action is applied before its commit. So
 * whatever is told about it waits in hosted_table_await_commit, and a failed commit throws it away.
 */
#pragma once

#include "server/host/host.h"
#include "server/host/loaded_table.h"

typedef struct HostedTable {
    Token id; /* first, as the key of the host's tree */
    Host *host;
    int users;
    TAILQ_ENTRY(HostedTable) idle_link;
    uint64_t idle_since;

    LoadedTable *loaded; /* NULL until it is loaded, after a failed commit, and while it is lent */
    LoadedTable *lent;   /* to a worker, for a task */
    bool is_lent_stale;  /* It is thrown away when it comes back. */
    bool is_loading;
    bool is_unknown;      /* The last load found no such table. */
    int64_t fence;        /* of its claim on a shared store; or 0 */
    int64_t broken_fence; /* of a loss that was heard of during a load */
    bool is_lost;         /* Another server has taken it, and nobody has asked for it here since. */

    Waiters turns;                   /* those who wait for the loaded table */
    bool is_delayed;                 /* They go on in the loop's next iteration. */
    uint64_t span_began, span_spent; /* nanoseconds: how much of the loop it has had of late */

    Ticket ticket;               /* of its latest record */
    struct CommitWatch *watch;   /* of that ticket, while it is pending */
    int64_t told_length;         /* how much of the journal its peers have been told */
    LIST_HEAD(, Peer) joined;    /* the peers who have joined */
    struct Scheduler *scheduler; /* while a clock runs or the practice opponent is to move */
    int present[MAX_SEATS + 1]; /* those of `joined` that have a socket: watchers, then each seat */
    uv_timer_t *presence_timer; /* while a crowd is yet to hear its size */
    int64_t checkpoint_at;      /* the position of the latest that it is known to have */
    bool is_checkpointing;
} HostedTable;

/* hosted_table.c: which are in memory. */

/* The one for an id, whether or not there is such a table. It stays until the caller leaves. */
HostedTable *hosted_table_enter(Host *host, const char *id);
void hosted_table_leave(HostedTable *hosted);
/* The one of that id if it is in memory, or NULL. */
HostedTable *hosted_table_if_open(const Host *host, const char *id);
/* Its table, loaded or lent, of which only what never changes may be read; or NULL. */
const Table *hosted_table_plan(const HostedTable *hosted);
/* Throws its loaded table away. */
void hosted_table_forget(HostedTable *hosted);
/* Frees those that have had no user for that long. */
void hosted_tables_free_idle(Host *host, uint64_t for_ms);

/* table_turns.c: whoever needs the loaded table takes a turn, in order. */

/* Resumes the waiter when the loaded table is there and those before have had their turns, which is
 * mostly at once. After a failure `is_unknown` tells a wrong id from a table that could not be
 * read. */
void hosted_table_await_turn(HostedTable *hosted, Waiter *waiter);
/* For whoever has the turn and may have begun a task: resumes the waiter after that task. */
void hosted_table_keep_turn(HostedTable *hosted, Waiter *waiter);
/* Whether a turn would have to wait for another, a task or a load. */
bool hosted_table_is_busy(const HostedTable *hosted);
/* To be called when a load or a task has ended. */
void hosted_table_give_turns(HostedTable *hosted);

/* table_load.c */

/* For one that is neither loaded nor loading. */
void hosted_table_begin_load(HostedTable *hosted);
/* Sends the peers of a table away, if it is still held under the fence that another server has
 * broken. */
void hosted_table_give_up(Host *host, const char *id, int64_t fence);

/* table_write.c */

/* Adds to the journal an action that has been applied to the table. */
void hosted_table_write_entry(HostedTable *hosted, Seat seat, Bytes action_id, Bytes action,
                              const Events *events);
/* Records a seat's credentials as they now are. */
void hosted_table_write_credentials(HostedTable *hosted, Seat seat);
/* Whether the next entry is to be followed by a snapshot, and writing that. */
bool hosted_table_wants_snapshot(const HostedTable *hosted);
void hosted_table_write_snapshot(HostedTable *hosted, Bytes state);
void hosted_table_write_card(HostedTable *hosted);
/* Makes what is told next wait for proof that no other server has taken the table. */
void hosted_table_confirm_claim(HostedTable *hosted);
/* Resumes the waiter when all that the table has written is on disk, in the order of the calls. */
void hosted_table_await_commit(HostedTable *hosted, Waiter *waiter);

/* table_keys.c: a watching invitation is also the key of NO_SEAT. */
bool hosted_table_find_invite(const HostedTable *hosted, const char *invite, Seat *seat);
bool hosted_table_find_key(const HostedTable *hosted, const char *key, Seat *seat);

/* table_erase.c: erases a table last touched before `cutoff`. False where somebody is at it. */
bool hosted_table_erase(Host *host, const char *id, int64_t cutoff);
