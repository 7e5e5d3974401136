/* Exact odds, by playing every way that a turn can go.
 *
 * Just before each draw, the watched cards that could lie there are known with their chances. The
 * turn is played once for each answer to "which, if any, is it?", with the deck bent to suit. Games
 * that then look the same to an onlooker go on as one, so the work grows with the turns and not
 * with the product of the positions. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/varint.h"
#include "engine/expression/selection.h"
#include "engine/odds/trial.h"

enum {
    MAX_FORKS = 4096, /* draws in one turn that could go several ways */
    MAX_WORK = 3000000,
};

typedef struct World {
    Buffer snapshot, looks;
    DeckProgress deck_progress;
    double weight;
} World;

typedef struct Worlds {
    World *items;
    int count, capacity;
} Worlds;

/* One way through a turn: at each fork, which answer is taken out of how many. */
typedef struct Path {
    struct {
        int taken, ways;
    } forks[MAX_FORKS];
    int length, at;
    double weight;
    bool inexact;
} Path;

static void bend(Table *table, int piece, int other)
{
    int kind = piece_at(table, piece)->kind;
    edit_piece(table, piece)->kind = piece_at(table, other)->kind;
    edit_piece(table, other)->kind = kind;
}

/* Makes the card at `depth` one of `kind`, or with NONE an ordinary one. */
static bool settle_card(Table *table, int deck, int depth, int kind)
{
    int there = piece_at_depth(table, deck, depth);
    if (kind == NONE && !draw_handler_for(table, deck, piece_at(table, there)->kind))
        return true;
    FOR_PIECES_IN (piece, table, deck) {
        int its = piece_at(table, piece)->kind;
        if (kind == NONE ? !draw_handler_for(table, deck, its) : its == kind) {
            bend(table, there, piece);
            return true;
        }
    }
    return false;
}

static void before_draw(Play *play, int deck, int depth)
{
    Path *path = play->onlooker;
    Table *table = play->table;
    int here[MAX_FORKS], count = 0;
    for (int i = 0; i < record_count(table, RANGE_RECORDS) && count < MAX_FORKS; i++) {
        const KnownRange *range = range_at(table, i);
        if (range->zone == deck && range->first <= depth + 1 && depth < range->last)
            here[count++] = i;
    }
    int kind = NONE;
    if (count > 0 && path->at < MAX_FORKS) {
        const KnownRange *first = range_at(table, here[0]);
        int places = first->last - first->first + 1;
        for (int i = 0; i < count; i++) { /* unequal ranges that overlap are not independent */
            const KnownRange *range = range_at(table, here[i]);
            path->inexact |=
                range->spread || range->first != first->first || range->last != first->last;
        }
        if (path->at == path->length)
            path->forks[path->length++].taken = 0;
        path->forks[path->at].ways = count + (places > count);
        int taken = path->forks[path->at++].taken;
        path->weight *= (taken < count ? 1.0 : places - count) / places;
        kind = taken < count ? range_at(table, here[taken])->kind : NONE;
    }
    path->inexact |= path->at == MAX_FORKS || !settle_card(table, deck, depth, kind);
}

static bool next_path(Path *path)
{
    while (path->length > 0 &&
           ++path->forks[path->length - 1].taken == path->forks[path->length - 1].ways)
        path->length--;
    return path->length > 0;
}

/* Whether each watched card in a deck is one that the known ranges account for. */
static bool ranges_are_whole(const Table *table)
{
    int balance = 0;
    for (int i = 0; i < record_count(table, RANGE_RECORDS); i++) {
        if (range_at(table, i)->zone != BOX && range_at(table, i)->spread)
            return false;
        balance += range_at(table, i)->zone != BOX;
    }
    for (int i = 0; i < record_count(table, PIECE_RECORDS); i++)
        balance -=
            draw_handler_for(table, piece_at(table, i)->zone, piece_at(table, i)->kind) != NULL;
    return balance == 0;
}

static Buffer looks_of(const Table *table)
{
    Buffer looks = {0};
    varint_add(&looks, progress_of(table)->active);
    for (int i = 0; i < record_count(table, ZONE_RECORDS); i++) {
        const Zone *zone = zone_at(table, i);
        const int32_t facts[] = {zone->count, zone->pass, zone->last_turn};
        buffer_add(&looks, facts, sizeof facts);
    }
    for (int i = 0; i < record_count(table, TRACK_RECORDS); i++)
        varint_add(&looks, *track_at(table, i));
    for (int i = 0; i < record_count(table, RANGE_RECORDS); i++)
        buffer_add(&looks, range_at(table, i), sizeof(KnownRange));
    return looks;
}

static void add_world(Worlds *worlds, const Table *table, DeckProgress deck_progress, double weight)
{
    Buffer looks = looks_of(table);
    for (int i = 0; i < worlds->count; i++) {
        World *world = &worlds->items[i];
        if (world->looks.size == looks.size &&
            memcmp(world->looks.bytes, looks.bytes, looks.size) == 0) {
            world->weight += weight;
            buffer_free(&looks);
            return;
        }
    }
    worlds->items = make_room(worlds->items, &worlds->capacity, worlds->count + 1, sizeof(World));
    World *world = &worlds->items[worlds->count++];
    *world = (World){.looks = looks, .deck_progress = deck_progress, .weight = weight};
    table_snapshot(table, &world->snapshot);
}

static void worlds_free(Worlds *worlds)
{
    for (int i = 0; i < worlds->count; i++) {
        buffer_free(&worlds->items[i].snapshot);
        buffer_free(&worlds->items[i].looks);
    }
    free(worlds->items);
}

static bool play_every_way(Trial *trial, Path *path, const World *world, Tally *tally, Worlds *next)
{
    path->length = 0;
    do {
        DeckProgress deck_progress = world->deck_progress;
        path->at = 0;
        path->weight = world->weight;
        trial->work += record_count(trial->table, PIECE_RECORDS) + next->count;
        if (!table_restore(trial->table, buffer_bytes(&world->snapshot)) ||
            !trial_play_turn(trial, &deck_progress) || path->inexact || trial->swayed_by_luck ||
            trial->work > MAX_WORK || !(deck_progress.ended || ranges_are_whole(trial->table)))
            return false;
        tally_turn(tally, path->weight, world->deck_progress, deck_progress);
        if (!deck_progress.ended)
            add_world(next, trial->table, deck_progress, path->weight);
    } while (next_path(path));
    return true;
}

bool tally_exactly(Trial *trial, Tally *tally)
{
    if (trial->swayed_by_luck || !ranges_are_whole(trial->table))
        return false;
    Path *path = allocate(1, sizeof *path);
    trial->before_draw = before_draw;
    trial->onlooker = path;
    Worlds worlds = {0};
    add_world(&worlds, trial->table, trial_progress_at_start(trial), 1);
    bool exact = true;
    while (exact && worlds.count > 0) {
        Worlds next = {0};
        for (int i = 0; exact && i < worlds.count; i++)
            exact = play_every_way(trial, path, &worlds.items[i], tally, &next);
        worlds_free(&worlds);
        worlds = next;
    }
    worlds_free(&worlds);
    trial->before_draw = NULL;
    free(path);
    return exact;
}
