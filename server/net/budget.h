/* The room for what is on its way in or out. Each client address has a share of it. What one holds
 * beyond that stops only its own next transfer, so no one client fills the budget. */
#pragma once

#include <stddef.h>

#include "server/net/quota.h"

typedef struct Budget {
    size_t limit;      /* 0 for none */
    bool spares_local; /* This machine's share is all of it. */
    size_t spent;
    size_t within_shares; /* the part of `spent` that counts against the limit */
    void *accounts;       /* a tsearch tree */
} Budget;

typedef struct Account Account;

/* The client's account. Close it as often as it was opened, when it holds nothing. */
Account *account_open(Budget *budget, const Client *client);
void account_close(Account *account);

void account_charge(Account *account, size_t size);
void account_refund(Account *account, size_t size);
/* Whether the client's share or the budget is used up, apart from `own` bytes of the client's. */
bool account_is_short(const Account *account, size_t own);
