/* What the operator has asked for, by flags, environment and file. */
#pragma once

#include "engine/base/memory.h"
#include "server/base/log.h"
#include "server/call/relays.h"
#include "server/routes/routes.h"

typedef struct Settings {
    Arena arena; /* owns the strings */
    const char *address, *move_to, *restore;
    HostSettings host;
    Relays relays;
    const char *webhook; /* a URL, or NULL */
    bool serves_lan;
    Quotas quotas;
    const char *certificate_path, *key_path;
    Frontend frontend; /* without its certificate */
    Ranges monitors;
    LogFormat log;
    const char *config;
    bool has_usual_data_folder; /* which nobody named, and which is not in the current one */
    void (*print)(void);        /* what to do in place of serving, or NULL */
} Settings;

/* False when the call is wrong, with a line for each fault in `faults`. None quotes a secret. */
bool settings_read(Settings *settings, int count, char **words, Buffer *faults);
