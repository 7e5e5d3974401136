/* A room is the place of one table id in memory: its guests, and its loaded table once that is
 * loaded.
 *
 * The loaded table runs ahead of the disk, since an action is applied before its commit. So
 * whatever is told about it waits in room_await_commit, and a failed commit throws the loaded table
 * away. */
#pragma once

#include "server/host/host.h"
#include "server/host/loaded_table.h"

typedef struct Room {
    Token id; /* first, as the key of the host's tree */
    Host *host;
    int users;
    TAILQ_ENTRY(Room) idle_link;
    uint64_t idle_since;

    LoadedTable *loaded; /* NULL until it is loaded, and after a failed commit */
    bool is_loading;
    bool is_unknown; /* The last load found no such table. */
    Waiters load_waiters;
    int64_t fence;        /* of its claim on a shared store; or 0 */
    int64_t broken_fence; /* of a loss that was heard of during a load */
    bool is_lost;         /* Another server has taken it, and nobody has asked for it here since. */

    Ticket ticket;               /* of its latest record */
    struct Watch *watch;         /* of that ticket, while it is pending */
    int64_t told_length;         /* how much of the journal its guests have been told */
    LIST_HEAD(, Guest) audience; /* the guests who have joined */
    struct Scheduler *scheduler; /* while a clock runs or the practice opponent is to move */
} Room;

/* The room for an id, whether or not there is such a table. It stays until the caller leaves. */
Room *room_enter(Host *host, const char *id);
void room_leave(Room *room);
/* Frees the rooms that have had no user for that long. */
void rooms_free_idle(Host *host, uint64_t for_ms);

/* Sends the guests of a table away, if it is still held under the fence that another server has
 * broken. */
void room_give_up(Host *host, const char *id, int64_t fence);
/* Erases a table that was last touched before `cutoff`. False where somebody is at it. */
bool room_erase(Host *host, const char *id, int64_t cutoff);

/* Resumes the waiter when the loaded table is there, at once if it is. After a failure `is_unknown`
 * tells a wrong id from a table that could not be read. */
void room_await_load(Room *room, Waiter *waiter);

/* Adds to the loaded table's journal an action that has been applied to its table. */
void room_write_entry(Room *room, Seat seat, Bytes action_id, Bytes action, const Events *events);
/* Records a seat's credentials as they now are. */
void room_write_credentials(Room *room, Seat seat);
void room_write_card(Room *room);

/* Whose invitation or key this is. A watching invitation is also the key of NO_SEAT. */
bool room_find_invite(const Room *room, const char *invite, Seat *seat);
bool room_find_key(const Room *room, const char *key, Seat *seat);
/* The room of that id if it is in memory, or NULL. */
Room *room_if_open(const Host *host, const char *id);

/* Resumes the waiter when all that the room has written is on disk, in the order of the calls. */
void room_await_commit(Room *room, Waiter *waiter);
