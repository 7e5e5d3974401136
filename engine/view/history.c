#include "engine/view/history.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/base/json.h"
#include "engine/base/varint.h"
#include "engine/view/parts.h"
#include "engine/view/view.h"

enum {
    PAGE = 500
};

struct History {
    Table *start;
    Seat viewer;
    bool shows_all;
    Buffer snapshot; /* of where it begins, unless that is the start */
    Buffer journal;  /* each entry after its size */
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

/* Returns how many patches there are, or NONE. Fills `page`, unless that is NULL. */
static int replay(const History *history, int from, json_t *page)
{
    Table *table = table_like(history->start, &history->start->secret);
    if (history->snapshot.size > 0)
        table_restore(table, buffer_bytes(&history->snapshot));
    table->is_replica = true;
    json_t *patches = page ? put_array(page, "patches") : NULL, *shown = NULL;
    Bytes rest = buffer_bytes(&history->journal);
    int total = 0;
    for (int32_t size; total != NONE && !(page && total == from + PAGE);) {
        if (page && total == from && !shown)
            shown = open_page(history, table, page);
        if (!varint_take(&rest, &size))
            break;
        Events events = {{(char *)rest.bytes, (size_t)size, 0}};
        rest = (Bytes){rest.bytes + size, rest.size - (size_t)size};
        Change *change = change_apply(table, &events);
        json_t *patch = change ? change_patch(change, history->viewer) : NULL;
        total = change ? total + (patch != NULL) : NONE;
        if (change)
            change_free(change);
        if (patch && shown && history->shows_all)
            show_all(table, patch, &shown);
        if (patch && shown)
            json_array_append(patches, patch);
        json_decref(patch);
    }
    json_decref(shown);
    table_free(table);
    return total;
}

json_t *history_page(const History *history, int from)
{
    int total = replay(history, 0, NULL);
    if (total == NONE)
        return NULL;
    from = from < -total ? 0 : from < 0 ? total + from : from > total ? total : from;
    json_t *page = json_pack("{si si}", "total", total, "from", from);
    replay(history, from, page);
    return page;
}
