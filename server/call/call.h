/* A table's call: who is in it, and what their browsers say to connect to each other. Sound and
 * pictures never pass through the server. Nothing of this is stored, or told to a watcher. */
#pragma once

#include "server/call/relays.h"
#include "server/host/hooks.h"

/* They borrow `relays`. */
SignalHooks call_hooks(const Relays *relays);
