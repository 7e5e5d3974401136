#include "engine/view/history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/base/varint.h"
#include "engine/view/parts.h"
#include "engine/view/view.h"

enum {
    CHECKPOINT_VERSION = 1
};

struct History {
    Table *start;
    Seat viewer;
    bool shows_all;
    Buffer snapshot;           /* of where it begins, unless that is the start */
    int counts[MAX_SEATS + 1]; /* of the patches before that: the watchers', then each seat's */
    Buffer journal;            /* each entry after its size */
};

History *history_begin(const Table *table, Seat viewer, bool shows_all, Refusal *refusal)
{
    if (shows_all && table_status(table) != STATUS_OVER) {
        refusal_write(refusal, "Everything is shown only when the game is over.");
        return NULL;
    }
    History *history = allocate(1, sizeof *history);
    *history = (History){table_like(table, &table->secret), viewer, .shows_all = shows_all};
    return history;
}

History *history_from_here(const Table *table, Seat viewer)
{
    History *history = history_begin(table, viewer, false, NULL);
    table_snapshot(table, &history->snapshot);
    return history;
}

void history_add(History *history, Bytes encoded_events)
{
    varint_add(&history->journal, (int32_t)encoded_events.size);
    buffer_add(&history->journal, encoded_events.bytes, encoded_events.size);
}

void history_free(History *history)
{
    if (!history)
        return;
    table_free(history->start);
    buffer_free(&history->snapshot);
    buffer_free(&history->journal);
    free(history);
}

/* Hidden pieces have no handle, so here every piece goes by its own number. */
static json_t *every_piece(const Table *table)
{
    VisiblePiece *visibles = allocate((size_t)record_count(table, PIECE_RECORDS), sizeof *visibles);
    int count = 0;
    for (int zone = SURFACE; zone < record_count(table, ZONE_RECORDS); zone++) {
        int z = zone_at(table, zone)->count;
        FOR_PIECES_IN (index, table, zone) {
            Piece piece = *piece_at(table, index);
            piece.follow = piece.sight = EVERYONE;
            piece.handle = index + 1;
            piece.z = z--;
            visibles[count++] = visible_piece_of(table, index, &piece, NO_SEAT);
        }
    }
    json_t *pieces = json_object();
    put_visible_pieces(table, pieces, visibles, count, THE_HOST);
    free(visibles);
    return pieces;
}

/* Replaces the patch's pieces by the difference from `*shown`, which it brings up to date. */
static void show_all(const Table *table, json_t *patch, json_t **shown)
{
    json_t *now = every_piece(table), *changed = json_object(), *piece;
    const char *handle;
    json_object_foreach (*shown, handle, piece)
        if (!json_object_get(now, handle))
            json_object_set_new(changed, handle, json_null());
    json_object_foreach (now, handle, piece)
        if (!json_equal(piece, json_object_get(*shown, handle)))
            json_object_set(changed, handle, piece);
    json_object_del(patch, "pieces");
    put_filled(patch, "pieces", changed);
    json_decref(*shown);
    *shown = now;
}

static json_t *open_page(const History *history, const Table *table, json_t *page)
{
    json_t *view = view_build(table, history->viewer);
    if (history->shows_all)
        json_object_set_new(view, "pieces", every_piece(table));
    json_object_set_new(page, "view", view);
    return json_incref(json_object_get(view, "pieces"));
}

/* NULL when the snapshot is damaged. */
static Table *table_at_start(const History *history)
{
    Table *table = table_like(history->start, &history->start->secret);
    table->is_replica = true;
    if (history->snapshot.size == 0 || table_restore(table, buffer_bytes(&history->snapshot)))
        return table;
    table_free(table);
    return NULL;
}

/* Applies the first entry of `rest`, and takes it off. NULL when it is damaged. */
static Change *apply_next(Table *table, Bytes *rest)
{
    int32_t size;
    if (!varint_take(rest, &size))
        return NULL;
    Events events = {{(char *)rest->bytes, (size_t)size, 0}};
    *rest = (Bytes){rest->bytes + size, rest->size - (size_t)size};
    return change_apply(table, &events);
}

/* The table after all entries, or NULL. Adds to `counts` the patches of the viewers in that range.
 */
static Table *count_patches(const History *history, Seat first, Seat last, int *counts)
{
    Table *table = table_at_start(history);
    for (Bytes rest = buffer_bytes(&history->journal); table && rest.size > 0;) {
        Change *change = apply_next(table, &rest);
        if (!change) {
            table_free(table);
            return NULL;
        }
        for (Seat viewer = first; viewer <= last; viewer++)
            counts[viewer + 1] += change_shows(change, viewer);
        change_free(change);
    }
    return table;
}

int history_total(const History *history)
{
    int counts[MAX_SEATS + 1] = {0}, own = history->viewer + 1;
    Table *table = count_patches(history, history->viewer, history->viewer, counts);
    int total = table ? history->counts[own] + counts[own] : NONE;
    table_free(table);
    return total;
}

int history_clamp(int from, int total)
{
    return from < -total ? 0 : from < 0 ? total + from : from > total ? total : from;
}

/* False when an entry is damaged. */
static bool skip_patches(const History *history, Table *table, Bytes *rest, int count)
{
    while (count > 0) {
        Change *change = apply_next(table, rest);
        if (!change)
            return false;
        count -= change_shows(change, history->viewer);
        change_free(change);
    }
    return true;
}

static bool fill_page(const History *history, Table *table, Bytes rest, json_t *page)
{
    json_t *patches = put_array(page, "patches"), *shown = open_page(history, table, page);
    bool is_sound = true;
    while (is_sound && rest.size > 0 && json_array_size(patches) < HISTORY_PAGE) {
        Change *change = apply_next(table, &rest);
        json_t *patch = change ? change_patch(change, history->viewer) : NULL;
        is_sound = change != NULL;
        if (change)
            change_free(change);
        if (patch && history->shows_all)
            show_all(table, patch, &shown);
        if (patch)
            json_array_append_new(patches, patch);
    }
    json_decref(shown);
    return is_sound;
}

json_t *history_page_of(const History *history, int from, int total)
{
    Table *table = table_at_start(history);
    Bytes rest = buffer_bytes(&history->journal);
    json_t *page = json_pack("{si si}", "total", total, "from", from);
    bool is_sound =
        table && skip_patches(history, table, &rest, from - history->counts[history->viewer + 1]) &&
        fill_page(history, table, rest, page);
    table_free(table);
    if (is_sound)
        return page;
    json_decref(page);
    return NULL;
}

json_t *history_page(const History *history, int from)
{
    int total = history_total(history);
    return total == NONE ? NULL : history_page_of(history, history_clamp(from, total), total);
}

/* Stored form: the version, the counts, and a snapshot. */
bool history_checkpoint(const History *history, Buffer *checkpoint)
{
    int counts[MAX_SEATS + 1] = {0};
    Table *table = count_patches(history, NO_SEAT, history->start->seat_count - 1, counts);
    if (!table)
        return false;
    varint_add(checkpoint, CHECKPOINT_VERSION);
    for (int i = 0; i <= MAX_SEATS; i++)
        varint_add(checkpoint, history->counts[i] + counts[i]);
    table_snapshot(table, checkpoint);
    table_free(table);
    return true;
}

static bool take_counts(Bytes *checkpoint, int *counts)
{
    int32_t version;
    bool is_sound = varint_take(checkpoint, &version) && version == CHECKPOINT_VERSION;
    for (int i = 0; is_sound && i <= MAX_SEATS; i++)
        is_sound =
            varint_take(checkpoint, &counts[i]) && counts[i] >= 0 && counts[i] < INT32_MAX / 2;
    return is_sound;
}

int history_total_at(const History *history, Bytes checkpoint)
{
    int counts[MAX_SEATS + 1];
    return take_counts(&checkpoint, counts) ? counts[history->viewer + 1] : NONE;
}

static void empty(History *history)
{
    memset(history->counts, 0, sizeof history->counts);
    buffer_free(&history->snapshot);
    buffer_free(&history->journal);
}

bool history_start_at(History *history, Bytes checkpoint)
{
    empty(history);
    bool has_counts = take_counts(&checkpoint, history->counts) && checkpoint.size > 0;
    if (has_counts)
        buffer_add(&history->snapshot, checkpoint.bytes, checkpoint.size);
    Table *table = has_counts ? table_at_start(history) : NULL;
    bool is_sound = table != NULL;
    table_free(table);
    if (!is_sound)
        empty(history);
    return is_sound;
}
