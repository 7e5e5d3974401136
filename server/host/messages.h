/* What peers send. Every message but a signal gets exactly one answer, and answers keep the
 * messages' order. */
#pragma once

#include "server/host/peer.h"

void message_receive(Peer *peer, Bytes text);
void message_unreadable(Peer *peer, Unreadable why);

/* A JSON object that a peer sent. */
typedef struct Message {
    json_t *fields;
    Bytes text;
    Bytes id; /* as JSON text; empty when it has no usable one */
} Message;

/* Each answers one type of message, at a table that is loaded: now, or when its task has ended. */
void answer_join(Peer *peer, const Message *message);
void answer_act(Peer *peer, const Message *message);
/* Reads the clock, if the action may press it. */
void prepare_act(Peer *peer, const Message *message);
