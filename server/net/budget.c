#include "server/net/budget.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/out_of_memory.h"

enum {
    SHARES = 4
};

struct Account {
    Client client; /* first, as the key of the tree */
    Budget *budget;
    size_t share, spent;
    int users;
};

static int compare_clients(const void *a, const void *b)
{
    return strcmp(((const Client *)a)->text, ((const Client *)b)->text);
}

Account *account_open(Budget *budget, const Client *client)
{
    Account **found = (Account **)tfind(client, &budget->accounts, compare_clients);
    Account *account = found ? *found : allocate(1, sizeof *account);
    if (!found) {
        bool is_spared = budget->spares_local && client->is_local;
        *account = (Account){*client, budget, .share = budget->limit / (is_spared ? 1 : SHARES)};
        if (!tsearch(account, &budget->accounts, compare_clients))
            out_of_memory();
    }
    account->users++;
    return account;
}

void account_close(Account *account)
{
    if (--account->users > 0)
        return;
    tdelete(account, &account->budget->accounts, compare_clients);
    free(account);
}

static size_t within_share(const Account *account, size_t spent)
{
    return spent < account->share ? spent : account->share;
}

static size_t within_shares_if(const Account *account, size_t spent)
{
    return account->budget->within_shares - within_share(account, account->spent) +
           within_share(account, spent);
}

static void set_spent(Account *account, size_t spent)
{
    account->budget->within_shares = within_shares_if(account, spent);
    account->budget->spent = account->budget->spent - account->spent + spent;
    account->spent = spent;
}

void account_charge(Account *account, size_t size)
{
    set_spent(account, account->spent + size);
}

void account_refund(Account *account, size_t size)
{
    set_spent(account, account->spent - size);
}

bool account_is_short(const Account *account, size_t own)
{
    size_t limit = account->budget->limit, others = account->spent - own;
    return limit > 0 && (others >= account->share || within_shares_if(account, others) >= limit);
}
