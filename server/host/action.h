/* The one path of an action: decide, apply, write to the journal, and tell the peers. */
#pragma once

#include "server/host/peer.h"

/* It lasts until `done` returns. */
typedef struct ActionResult {
    bool is_played;
    bool is_lost;           /* The table was thrown away meanwhile. Otherwise it is loaded. */
    const Refusal *refusal; /* unless it was played */
    Bytes id;
    Bytes patch; /* the seat's, as JSON text; or empty */
} ActionResult;

typedef struct Action {
    Seat seat;
    json_t *fields;
    Bytes text;         /* the same as JSON text, or empty to have it written */
    Bytes id;           /* as JSON text, or empty */
    const Peer *sender; /* who is not told; or NULL */
    /* May be NULL. It is called in the caller's turn, and what it writes joins the same commit. */
    void (*done)(void *context, const ActionResult *result);
    void *context;
} Action;

/* Takes over `fields`, and copies the texts. It is a task: see table_task_run. */
void play_action(HostedTable *hosted, Action action);
