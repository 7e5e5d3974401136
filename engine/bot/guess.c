#include "engine/bot/guess.h"

#include <stdlib.h>

/* A place that holds an unseen piece, and the back that the seat knows to be there. */
typedef struct UnseenPlace {
    int piece, back;
    int side; /* of a coin whose back is that side; otherwise NONE */
} UnseenPlace;

typedef struct Dealing {
    const Kind *kinds;
    UnseenPlace *unseen_places;
    int *pool;            /* kinds */
    int *unseen_place_of; /* for each of the pool, or NONE */
    bool *tried;
    int count;
} Dealing;

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* In a hand or under the top of a pile, the order of the backs is a secret too. */
static void sort_backs(UnseenPlace *unseen_places, int count)
{
    int *backs = allocate((size_t)count, sizeof *backs);
    for (int i = 0; i < count; i++)
        backs[i] = unseen_places[i].back;
    qsort(backs, (size_t)count, sizeof *backs, compare_numbers);
    for (int i = 0; i < count; i++)
        unseen_places[i].back = backs[i];
    free(backs);
}

static void find_unseen_places(const Table *table, int zone, Seat seat, Dealing *dealing)
{
    int first = dealing->count;
    FOR_PIECES_IN (index, table, zone) {
        const Piece *piece = piece_at(table, index);
        const Kind *kind = kind_of(table, index);
        if (piece->sight & audience_of(seat))
            continue;
        bool shows_side = kind->shape == SHAPE_COIN && piece->follow & audience_of(seat);
        dealing->pool[dealing->count] = piece->kind;
        dealing->unseen_places[dealing->count++] =
            shows_side ? (UnseenPlace){index, kind->side_backs[piece->side], piece->side}
                       : (UnseenPlace){index, kind->back, NONE};
    }
    first += zone_is_pile(table, zone);
    if (first < dealing->count &&
        (zone_is_pile(table, zone) || plan_of(table, zone)->kind == ZONE_HAND))
        sort_backs(dealing->unseen_places + first, dealing->count - first);
}

static bool fits(const Dealing *dealing, int item, int unseen)
{
    const Kind *kind = &dealing->kinds[dealing->pool[item]];
    const UnseenPlace *place = &dealing->unseen_places[unseen];
    return place->side == NONE
               ? kind->back == place->back
               : kind->shape == SHAPE_COIN && kind->side_backs[place->side] == place->back;
}

/* Heads and tails ask for overlapping sets of coins, so an earlier choice may have to give way. */
static bool fill(Dealing *dealing, int unseen)
{
    for (int pass = 0; pass < 2; pass++)
        for (int item = 0; item < dealing->count; item++) {
            bool is_free = dealing->unseen_place_of[item] == NONE;
            if (is_free != (pass == 0) || dealing->tried[item] || !fits(dealing, item, unseen))
                continue;
            dealing->tried[item] = true;
            if (is_free || fill(dealing, dealing->unseen_place_of[item])) {
                dealing->unseen_place_of[item] = unseen;
                return true;
            }
        }
    return false;
}

bool guess_the_hidden(Table *table, Seat seat, Dice *dice)
{
    size_t most = (size_t)record_count(table, PIECE_RECORDS);
    Dealing dealing = {table->module->kinds,         allocate(most, sizeof(UnseenPlace)),
                       allocate(most, sizeof(int)),  allocate(most, sizeof(int)),
                       allocate(most, sizeof(bool)), 0};
    for (int zone = SURFACE; zone < record_count(table, ZONE_RECORDS); zone++)
        find_unseen_places(table, zone, seat, &dealing);
    int count = dealing.count;
    qsort(dealing.pool, (size_t)count, sizeof(int), compare_numbers);
    for (int i = 0; i < count; i++) {
        int other = roll_below(dice, i + 1), kind = dealing.pool[i];
        dealing.pool[i] = dealing.pool[other];
        dealing.pool[other] = kind;
        dealing.unseen_place_of[i] = NONE;
    }
    for (int unseen = 0; unseen < count; unseen++) {
        for (int item = 0; item < count; item++)
            dealing.tried[item] = false;
        fill(&dealing, unseen); /* the true deal shows that there is a way */
    }
    for (int item = 0; item < count; item++)
        edit_piece(table, dealing.unseen_places[dealing.unseen_place_of[item]].piece)->kind =
            dealing.pool[item];
    for (Seat other = 0; other < table->seat_count; other++)
        if (*text_in_slot(table, SLOT_SECRET_MOVE + other))
            set_text_slot(table, SLOT_SECRET_MOVE + other, NULL);
    for (int i = 0; i < SECRET_SIZE; i++)
        table->secret.bytes[i] = (unsigned char)roll_below(dice, 256);
    free(dealing.unseen_places);
    free(dealing.pool);
    free(dealing.unseen_place_of);
    free(dealing.tried);
    return count > 0;
}
