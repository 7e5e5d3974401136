#include "server/base/spares.h"

#include <jansson.h>
#include <malloc.h>
#include <stdbool.h>

enum {
    GRAIN = 16,
    LEAST_SIZE = 24, /* with GRAIN, the sizes that glibc hands out */
    SIZES = 12,
    MOST_OF_A_SIZE = 512,
};

typedef struct Spare {
    struct Spare *next;
} Spare;

static _Thread_local bool keeps_spares;
static Spare *spares[SIZES];
static int counts[SIZES];

static void *take(size_t size)
{
    size_t shelf = size <= LEAST_SIZE ? 0 : (size - LEAST_SIZE + GRAIN - 1) / GRAIN;
    if (!keeps_spares || shelf >= SIZES || !spares[shelf])
        return malloc(size);
    Spare *spare = spares[shelf];
    spares[shelf] = spare->next;
    counts[shelf]--;
    return spare;
}

static void give_back(void *block)
{
    size_t size = keeps_spares ? malloc_usable_size(block) : 0, shelf = (size - LEAST_SIZE) / GRAIN;
    if (size < LEAST_SIZE || shelf >= SIZES || counts[shelf] == MOST_OF_A_SIZE) {
        free(block);
        return;
    }
    *(Spare *)block = (Spare){spares[shelf]};
    spares[shelf] = block;
    counts[shelf]++;
}

void spares_keep(void)
{
#ifndef __SANITIZE_ADDRESS__ /* which must see every block freed */
    keeps_spares = true;
#endif
    json_set_alloc_funcs(take, give_back);
}
