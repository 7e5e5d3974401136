#include "server/host/receipts.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/memory.h"

enum {
    FIRST_CAPACITY = 16, /* a power of two */
    /* A ledger is rewritten whole, so only when it would grow by this many and by an eighth. */
    LEAST_TO_SETTLE = 2000,
};

Receipts receipts_begin(const Secret *secret)
{
    Receipts receipts = {.slots = allocate(FIRST_CAPACITY, sizeof(uint64_t)),
                         .capacity = FIRST_CAPACITY};
    crypto_kdf_derive_from_key(receipts.key, sizeof receipts.key, 0, "receipts", secret->bytes);
    return receipts;
}

static uint64_t fingerprint(const Receipts *receipts, int author, Bytes action_id)
{
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)action_id.bytes, action_id.size,
                     receipts->key);
    hash = le64toh(hash) + (uint64_t)author;
    return hash ? hash : UINT64_MAX / 2;
}

/* The slot that holds the fingerprint, or the free one where it belongs. */
static uint64_t *slot_for(const Receipts *receipts, uint64_t print)
{
    size_t mask = receipts->capacity - 1, at = print & mask;
    while (receipts->slots[at] && receipts->slots[at] != print)
        at = (at + 1) & mask;
    return &receipts->slots[at];
}

/* Keeps a quarter of the slots free. */
static void make_room_for(Receipts *receipts, size_t more)
{
    uint64_t *old = receipts->slots;
    size_t old_capacity = receipts->capacity;
    while (4 * (receipts->count + more) > 3 * receipts->capacity)
        receipts->capacity *= 2;
    if (receipts->capacity == old_capacity)
        return;
    receipts->slots = allocate(receipts->capacity, sizeof *old);
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            *slot_for(receipts, old[i]) = old[i];
    free(old);
}

static void insert(Receipts *receipts, uint64_t print)
{
    uint64_t *slot = slot_for(receipts, print);
    receipts->count += *slot != print;
    *slot = print;
}

static int compare_prints(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

bool receipts_have(const Receipts *receipts, int author, Bytes action_id)
{
    uint64_t print = fingerprint(receipts, author, action_id);
    return *slot_for(receipts, print) != 0 ||
           (receipts->ledger && bsearch(&print, receipts->ledger, receipts->ledger_count,
                                        sizeof print, compare_prints));
}

void receipts_add(Receipts *receipts, int author, Bytes action_id)
{
    uint64_t print = fingerprint(receipts, author, action_id), stored = htole64(print);
    make_room_for(receipts, 1);
    insert(receipts, print);
    buffer_add(&receipts->recent, &stored, sizeof stored);
}

bool receipts_restore(Receipts *receipts, Bytes stored)
{
    uint64_t print;
    if (stored.size % sizeof print != 0)
        return false;
    make_room_for(receipts, stored.size / sizeof print);
    for (size_t at = 0; at < stored.size; at += sizeof print) {
        memcpy(&print, stored.bytes + at, sizeof print);
        insert(receipts, le64toh(print));
    }
    return true;
}

bool receipts_settle(Receipts *receipts, Buffer *stored)
{
    if (receipts->count < LEAST_TO_SETTLE || receipts->count < receipts->ledger_count / 8)
        return false;
    size_t newer = 0, older = receipts->ledger_count;
    for (size_t i = 0; i < receipts->capacity; i++)
        if (receipts->slots[i])
            receipts->slots[newer++] = receipts->slots[i];
    qsort(receipts->slots, newer, sizeof(uint64_t), compare_prints);
    receipts->ledger_count += newer;
    uint64_t *ledger = receipts->ledger =
        reallocate(receipts->ledger, receipts->ledger_count, sizeof *ledger);
    while (newer > 0) {
        uint64_t *last = &ledger[older + newer - 1];
        *last = older > 0 && ledger[older - 1] > receipts->slots[newer - 1]
                    ? ledger[--older]
                    : receipts->slots[--newer];
    }
    free(receipts->slots);
    receipts->slots = allocate(FIRST_CAPACITY, sizeof(uint64_t));
    receipts->capacity = FIRST_CAPACITY;
    receipts->count = 0;
    for (size_t i = 0; i < receipts->ledger_count; i++)
        buffer_add(stored, &(uint64_t){htole64(ledger[i])}, sizeof(uint64_t));
    return true;
}

bool receipts_restore_ledger(Receipts *receipts, Bytes stored)
{
    size_t count = receipts->ledger_count = stored.size / sizeof(uint64_t);
    uint64_t *ledger = receipts->ledger = reallocate(receipts->ledger, count, sizeof *ledger);
    memcpy(ledger, stored.bytes, count * sizeof *ledger);
    bool is_whole = stored.size % sizeof *ledger == 0;
    for (size_t i = 0; i < count; i++) {
        ledger[i] = le64toh(ledger[i]);
        is_whole &= i == 0 || ledger[i - 1] <= ledger[i];
    }
    return is_whole;
}

void receipts_free(Receipts *receipts)
{
    free(receipts->ledger);
    free(receipts->slots);
    buffer_free(&receipts->recent);
    *receipts = (Receipts){0};
}
