/* A request that is worked on by a clerk, may then write to the journal, and is answered once that
 * is on disk. */
#pragma once

#include "server/routes/answers.h"

/* The first member of whatever describes the errand. */
typedef struct Errand {
    union { /* first the one, then the other */
        Job job;
        Waiter waiter;
    };
    Request *request;
    Host *host;
    Store *store; /* the clerk's */
    char *site;

    /* Each may be NULL, and is skipped after a refusal. */
    void (*work)(struct Errand *errand);    /* on the clerk's thread */
    Ticket (*write)(struct Errand *errand); /* on the loop */
    void (*settle)(struct Errand *errand);  /* when that is on disk; it may still set the answer */
    /* Always called last, to free what the errand owns. */
    void (*end)(struct Errand *errand);

    int status;
    bool is_decree; /* It is the operator's. */
    json_t *answer; /* where it stays NULL, `settle` has answered */
    Buffer complaint;
} Errand;

/* Takes an allocated errand with its functions and status set. */
void errand_begin(Errand *errand, const Call *call, const Clerk *clerk);
void errand_refuse(Errand *errand, int status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
