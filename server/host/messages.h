/* What peers send. Every message but a signal gets exactly one answer, and answers keep the
 * messages' order. */
#pragma once

#include "server/host/peer.h"

void message_receive(Peer *peer, Bytes text);
void message_unreadable(Peer *peer, Unreadable why);

/* A JSON object that a peer sent. */
typedef struct Message {
    const json_t *fields;
    Bytes text;
    Bytes id; /* as JSON text; empty when it has no usable one */
} Message;

/* Each answers one type of message, at a table that is loaded. */
void answer_join(Peer *peer, const Message *message);
void answer_act(Peer *peer, const Message *message);

/* The one path of an action: decide, apply, write to the journal, and tell every peer but the
 * sender, who may be NULL. `*patch`, if asked for, is the sender's or NULL, and the caller owns it.
 * False, with a refusal and nothing changed, when the rules say no. */
bool play_action(HostedTable *hosted, const Peer *sender, Seat seat, const Message *action,
                 json_t **patch, Refusal *refusal);
/* The same for an action that the server puts together. It takes over `fields`. */
bool play_made_action(HostedTable *hosted, const Peer *sender, Seat seat, json_t *fields,
                      Refusal *refusal);
