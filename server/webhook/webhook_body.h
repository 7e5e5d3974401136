/* What the operator's webhook is told: that a turn has begun, or a game has ended. It is made from
 * a watcher's views alone. */
#pragma once

#include "server/host/hooks.h"
#include "server/webhook/sender.h"

/* They post what an action has brought about, once that is on disk. */
ActionHooks webhook_hooks(WebhookSender *sender);
