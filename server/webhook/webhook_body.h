/* What the operator's webhook is told: that a turn has begun, or a game has ended. It is made from
 * a watcher's views alone. */
#pragma once

#include "server/host/room.h"

/* How the game stands before an action. NULL at a server without a webhook. */
json_t *webhook_body_before(const Room *room);
/* For an action that has been written: posts what it brought about, once that is on disk.
 * Takes over `before`. */
void webhook_body_after(Room *room, json_t *before);
