/* A table's call: who is in it, and what their browsers say to connect to each other. Sound and
 * pictures never pass through the server. Nothing of this is stored, or told to a watcher. */
#pragma once

#include "server/host/guest.h"

/* Takes a seat's signal. One of another kind, or that comes too fast, is dropped. */
void call_hear(Guest *guest, const json_t *signal);
/* Tells a guest who has just joined the table who is in its call, if anybody is. */
void call_greet(Guest *guest);
void call_hang_up(Guest *guest);
/* For a guest whose socket has closed. */
void call_depart(Guest *guest);
