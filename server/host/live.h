/* What is relayed between peers and never stored: cursors, and who is holding what. */
#pragma once

#include "server/host/messages.h"

/* For a peer whose socket has closed. */
void live_depart(Peer *peer);

/* A signal gets no answer, so one that is malformed or comes too fast is dropped. */
void live_relay(Peer *peer, const json_t *signal);
void answer_grab(Peer *peer, const Message *message);
/* False, with a refusal, when another peer holds a piece that the message names. */
bool live_may_touch(const Peer *peer, const json_t *fields, Refusal *refusal);
void live_let_go(Peer *peer);
