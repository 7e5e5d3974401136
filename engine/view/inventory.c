/* An inventory, as one viewer may know it. Nothing in it depends on the order of the pieces. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/expression/places.h"
#include "engine/view/view.h"

enum {
    EFFORT_OF_INVENTORY = 8000000
};

typedef struct Row {
    int piece, handle; /* which is 0 for one that the viewer cannot follow */
    const char *folders[MAX_FOLDER_DEPTH + 1]; /* ends with NULL */
    const char *text, *key;
} Row;

typedef struct Listing {
    const Inventory *inventory;
    Context context;
} Listing;

static int number_in(const char *text)
{
    return (int)strtol(text + strcspn(text, "-0123456789"), NULL, 10);
}

static int compare_texts(Sorting sorting, const char *a, const char *b)
{
    long left = sorting == SORT_BY_NUMBER ? number_in(a) : (long)strlen(a),
         right = sorting == SORT_BY_NUMBER ? number_in(b) : (long)strlen(b);
    return sorting == SORT_BY_TEXT || left == right ? strcmp(a, b) : left < right ? -1 : 1;
}

/* Folders come before the pieces beside them. */
static int compare_rows(const void *a, const void *b, void *inventory)
{
    const Row *left = a, *right = b;
    Sorting sorting = ((const Inventory *)inventory)->sorting;
    for (int i = 0; left->folders[i] || right->folders[i]; i++) {
        int order = !left->folders[i] ? 1
                    : !right->folders[i]
                        ? -1
                        : compare_texts(sorting, left->folders[i], right->folders[i]);
        if (order != 0)
            return order;
    }
    int order = compare_texts(sorting, left->key, right->key);
    return order != 0 ? order : left->handle - right->handle;
}

/* Of a piece whose face the viewer does not know, "?" at least. */
static const char *words_for(Context *context, const Expression *text)
{
    context->knowledge = COMMON_KNOWLEDGE;
    const char *words =
        text ? text_for(context, text) : built_in_value(context, AT_TITLE, false).text;
    bool is_known = audience_now(context) & context->viewer;
    context->knowledge = COMMON_KNOWLEDGE;
    if (is_known)
        return words;
    words = text && text->op == OP_JOIN ? text_for_viewer(context, text) : "";
    return *words ? words : "?";
}

static bool fill_row(Listing *listing, int index, Row *row)
{
    const Inventory *inventory = listing->inventory;
    Context *context = &listing->context;
    const Table *table = context->table;
    const Piece *piece = piece_at(table, index);
    bool is_known =
        (piece->cloak ? piece->follow : zone_counters(table, piece->zone)) & context->viewer;
    if (piece->zone == BOX || (!is_known && (piece->cloak || !inventory->counts_hands ||
                                             !plan_of(table, piece->zone)->is_secret)))
        return false;
    Location hand = location_at(table, piece->zone, (Point){0, 0});
    context->location = is_known ? NULL : &hand;
    context->focus = (Focus){index, index, NONE, index};
    bool is_listed = seems_true(context, inventory->where, false);
    *row = (Row){index, piece->follow & context->viewer ? piece->handle : 0, .key = ""};
    for (int i = 0, depth = 0; is_listed && i < inventory->folder_count; i++) {
        const char *name = words_for(context, inventory->folders[i]);
        if (*name)
            row->folders[depth++] = name;
    }
    if (is_listed && row->handle) {
        row->text = words_for(context, inventory->text);
        row->key = inventory->sort ? words_for(context, inventory->sort) : row->text;
    }
    context->location = NULL;
    return is_listed;
}

static const char *heading_of(Listing *listing, const Row *rows, int count, const char *name)
{
    Context *context = &listing->context;
    if (!listing->inventory->heading)
        return name;
    int *members = arena_allocate(&context->arena, (size_t)count, sizeof *members);
    for (int i = 0; i < count; i++)
        members[i] = rows[i].piece;
    context->focus = (Focus){NO_PIECE, NO_PIECE, NONE, NO_PIECE};
    context->members = members;
    context->amount = count;
    context->names = name;
    const char *heading = words_for(context, listing->inventory->heading);
    context->members = NULL;
    return *heading ? heading : name;
}

static json_t *folder_json(Listing *listing, const Row *rows, int count, int depth,
                           const char *title)
{
    json_t *json = json_pack("{ss si}", "title", title, "count", count);
    json_t *folders = json_array(), *pieces = json_array();
    int unseen = 0;
    for (int i = 0, size; i < count; i += size) {
        const char *name = rows[i].folders[depth];
        for (size = 1; name && i + size < count && same(rows[i + size].folders[depth], name);)
            size++;
        if (name)
            json_array_append_new(folders, folder_json(listing, rows + i, size, depth + 1,
                                                       heading_of(listing, rows + i, size, name)));
        else if (rows[i].handle && !listing->inventory->hides_pieces)
            json_array_append_new(
                pieces, json_pack("{si ss}", "piece", rows[i].handle, "text", rows[i].text));
        else if (!listing->inventory->hides_pieces)
            unseen++;
    }
    put_filled(json, "folders", folders);
    put_filled(json, "pieces", pieces);
    put_nonzero(json, "unseen", unseen);
    return json;
}

json_t *view_inventory(const Table *table, Seat viewer, const char *id)
{
    const Inventory *inventory = inventory_called(&table->game->atlas.tools, id);
    if (!inventory || (inventory->seats && !(inventory->seats & audience_of(viewer))))
        return NULL;
    Listing listing = {inventory, context_at(table, viewer, NO_PIECE)};
    listing.context.viewer = audience_of(viewer);
    listing.context.effort = EFFORT_OF_INVENTORY;
    int total = record_count(table, PIECE_RECORDS), count = 0;
    Row *rows = allocate((size_t)total + 1, sizeof *rows);
    for (int piece = 0; piece < total; piece++)
        count += fill_row(&listing, piece, &rows[count]);
    qsort_r(rows, (size_t)count, sizeof *rows, compare_rows, (void *)inventory);
    json_t *json = folder_json(&listing, rows, count, 0, inventory->title);
    if (listing.context.effort < 0) {
        json_decref(json);
        json = json_pack("{ss si sb}", "title", inventory->title, "count", 0, "too_long", true);
    }
    free(rows);
    context_free(&listing.context);
    return json;
}
