/* PostgreSQL's client library, loaded only by a server that uses it: with the libraries behind it,
 * it would add a third to the memory of an idle one. */
#pragma once

#include <libpq-fe.h>
#include <stdbool.h>

// clang-format off
#define LIBPQ_CALLS(DO) \
    DO(clear) DO(connectdbParams) DO(consumeInput) DO(errorMessage) DO(escapeLiteral) DO(finish) \
    DO(freemem) DO(getResult) DO(getlength) DO(getvalue) DO(isBusy) DO(ntuples) \
    DO(resultErrorField) DO(resultStatus) DO(sendQuery) DO(sendQueryParams) DO(setNoticeReceiver) \
    DO(socket) DO(status)
// clang-format on

#define AS_MEMBER(name) typeof(PQ##name) *name; /* NOLINT(*-macro-parentheses) */
typedef struct Libpq {
    LIBPQ_CALLS(AS_MEMBER)
} Libpq;

/* NULL where it is not installed. */
const Libpq *libpq_load(void);
