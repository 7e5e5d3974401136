/* How much of something each client address may have. */
#pragma once

#include <arpa/inet.h>
#include <jansson.h>
#include <stdbool.h>
#include <time.h>

#include "server/net/ranges.h"

/* An IPv4 address, or the first half of an IPv6 one, which a household has to itself. */
typedef struct Client {
    char text[INET6_ADDRSTRLEN];
    bool is_local;
    Address address; /* whole */
} Client;

Client client_at(Address address);

typedef struct Quota {
    int limit;          /* 0 for none */
    bool spares_local;  /* An unnamed proxy on this machine speaks for everybody. */
    int period_seconds; /* after which all that was taken is forgotten; 0 for never */
    json_t *counts;     /* NULL at first */
    time_t period_end;
} Quota;

/* The limit that holds for this client, or 0. */
int quota_limit(const Quota *quota, const Client *client);
bool quota_is_spent(const Quota *quota, const Client *client);
/* False when the client has had its share. */
bool quota_take(Quota *quota, const Client *client);
void quota_give_back(Quota *quota, const Client *client);
/* Forgets all that was taken, and frees it. */
void quota_reset(Quota *quota);
