/* Writing a new table down. It comes into memory when its first peer does. */
#pragma once

#include "server/host/host.h"

typedef struct TableCreation {
    const char *id;
    const Table *table; /* whose module has been stored */
    bool is_listed;
} TableCreation;

Ticket create_table(Host *host, TableCreation creation);

/* A table's card, without its owner. It points into `text`. */
Record card_record(const Table *table, bool is_listed, Buffer *text);

/* {"invite", "url"} for a seat or for NO_SEAT. `base_url` is "http://HOST". */
json_t *invitation_json(const Host *host, const char *base_url, const char *id, const Table *table,
                        Seat seat);
/* The same for watchers and every free seat; with `also_taken`, every seat but the opponent's. */
json_t *invitations_json(const Host *host, const char *base_url, const char *id, const Table *table,
                         bool also_taken);
