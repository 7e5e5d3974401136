/* One connection to PostgreSQL, which is made when it is needed and never waits for ever. */
#pragma once

#include "engine/base/report.h"
#include "server/store/libpq.h"

/* Start with `pq` and `address`. */
typedef struct PostgresConnection {
    const Libpq *pq;
    char *address;
    PGconn *connection; /* or NULL */
    bool is_overdue;    /* It still owes the answer to something that was given up. */
    Refusal warning;    /* about the statement at hand, or empty */
} PostgresConnection;

/* Call it before each statement. It fails at once while an answer is overdue. */
bool postgres_connect(PostgresConnection *link, Refusal *refusal);
void postgres_disconnect(PostgresConnection *link);

/* These give up after that many seconds of silence, or never with 0. The database may then still
 * carry the statement out. */

/* Runs several statements as one transaction. */
bool postgres_execute(PostgresConnection *link, const char *sql, int seconds, Refusal *refusal);
/* The rows of one statement in binary form, which the caller clears; or NULL. */
PGresult *postgres_select(PostgresConnection *link, const char *sql, int seconds, Refusal *refusal);
