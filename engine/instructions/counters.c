/* A counter for each piece in the box or on the table, and the sides that it needs. */
#include <stdlib.h>

#include "engine/base/words.h"
#include "engine/instructions/inventory.h"
#include "engine/play/looks.h"

enum {
    MAX_MARKERS = 20, /* of one picture */
    LEAST_MARKER = 30,
    MARKER_STEP = 10
};

typedef struct Listing {
    Table *table;
    Counters counters;
    json_t *markers; /* how many there are, by picture */
} Listing;

/* The layer and the labels that lie on it, about its own centre. Takes over the look. */
static json_t *cut_out(json_t *look, const Trait *layer)
{
    json_t *marker = json_pack("[{ss si si}]", "image", layer->image, "width", layer->width,
                               "height", layer->height);
    for (size_t i = 0; i < json_array_size(look); i++) {
        json_t *part = json_array_get(look, i);
        json_int_t x = json_integer_value(json_object_get(part, "x")) - layer->x,
                   y = json_integer_value(json_object_get(part, "y")) - layer->y;
        if (!json_object_get(part, "text") || 2 * llabs(x) > layer->width ||
            2 * llabs(y) > layer->height)
            continue;
        json_object_set_new(part, "x", json_integer(x));
        json_object_set_new(part, "y", json_integer(y));
        json_array_append(marker, part);
    }
    json_decref(look);
    return marker;
}

/* The last piece of the table stands for those of the box. */
json_t *look_of_side(Table *table, const Counter *counter, Side side)
{
    bool is_spare = counter->piece == NO_PIECE;
    int piece = is_spare ? record_count(table, PIECE_RECORDS) - 1 : counter->piece;
    trail_begin(table);
    edit_piece(table, piece)->kind = (int16_t)(counter->kind - table->module->kinds);
    edit_piece(table, piece)->side = (int16_t)side.index;
    if (side.layer)
        switch_layer_on(table, piece, side.layer);
    json_t *look = look_with_layer(table, piece, side.layer);
    trail_take_back(table);
    return side.what == SIDE_MARKER && side.layer ? cut_out(look, side.layer) : look;
}

static void add_counter(Listing *listing, Counter counter)
{
    Counters *list = &listing->counters;
    list->all = make_room(list->all, &list->capacity, list->count + 1, sizeof counter);
    list->all[list->count++] = counter;
}

/* A card, or a piece with one side, has its back behind it. Other pieces have their sides two to a
 * counter, and their back on one of its own, as a cover. The faces of a die are stickers. */
static void add_sides(Listing *listing, Counter blank, const Side *sides, int count)
{
    const Kind *kind = blank.kind;
    bool has_back = kind->back != NONE && !kind->tells[0],
         is_backed = has_back && (count == 1 || kind->shape == SHAPE_CARD);
    for (int i = 0; i < count; i++) {
        Counter counter = blank;
        counter.sides[0] = sides[i];
        if (is_backed)
            counter.sides[1].what = SIDE_BACK;
        else if (kind->shape != SHAPE_DIE && i + 1 < count)
            counter.sides[1] = sides[++i];
        add_counter(listing, counter);
    }
    blank.sides[0].what = SIDE_BACK;
    if (has_back && !is_backed)
        add_counter(listing, blank);
}

/* Markers come in few sizes, so that they share sheets. */
static int marker_side(int length)
{
    return clamp((length + MARKER_STEP - 1) / MARKER_STEP * MARKER_STEP, LEAST_MARKER,
                 MAX_COORDINATE);
}

static void add_marker(Listing *listing, const Kind *kind, int piece, const Trait *layer)
{
    json_int_t count = json_integer_value(json_object_get(listing->markers, layer->image));
    if (count < MAX_MARKERS)
        add_counter(listing, (Counter){kind,
                                       piece,
                                       {{SIDE_MARKER, .layer = layer}},
                                       marker_side(layer->width),
                                       marker_side(layer->height)});
    json_object_set_new(listing->markers, layer->image, json_integer(count + 1));
}

static void note_pictures(Listing *listing, const Counter *counter, Side side, json_t *printed)
{
    json_t *look = look_of_side(listing->table, counter, side);
    for (size_t i = 0; i < json_array_size(look); i++) {
        const char *image = json_string_value(json_object_get(json_array_get(look, i), "image"));
        if (image)
            json_object_set_new(printed, image, json_true());
    }
    json_decref(look);
}

static bool is_unprinted_layer(const Trait *trait, const json_t *printed)
{
    return trait->kind == TRAIT_LAYER && !trait->is_under &&
           !json_object_get(printed, trait->image);
}

/* A layer that does not show at the start is one more side if it covers the piece. */
static void add_piece(Listing *listing, const Kind *kind, int piece)
{
    Counter blank = {kind, piece, .width = kind->width, .height = kind->height};
    json_t *printed = json_object();
    int count = 0, trait_count = kind->traits ? kind->traits->count : 0;
    Side *sides = allocate((size_t)kind->side_count + (size_t)trait_count, sizeof *sides);
    for (int i = 0; i < kind->side_count; i++) {
        sides[count] = (Side){SIDE_FACE, i, NULL};
        note_pictures(listing, &blank, sides[count++], printed);
    }
    for (int i = 0; i < trait_count; i++) {
        const Trait *layer = kind->traits->all[i];
        if (is_unprinted_layer(layer, printed) && layer->width >= kind->width &&
            layer->height >= kind->height) {
            sides[count] = (Side){SIDE_FACE, 0, layer};
            note_pictures(listing, &blank, sides[count++], printed);
        }
    }
    add_sides(listing, blank, sides, count);
    free(sides);
    for (int i = 0; i < trait_count; i++) {
        const Trait *layer = kind->traits->all[i];
        if (is_unprinted_layer(layer, printed)) {
            add_marker(listing, kind, piece, layer);
            json_object_set_new(printed, layer->image, json_true());
        }
    }
    json_decref(printed);
}

Counters list_counters(Table *table)
{
    Listing listing = {table, .markers = json_object()};
    int spare = append_record(table, PIECE_RECORDS);
    link_piece(table, spare, BOX, NO_PIECE);
    for (int k = 0; k < table->module->kind_count; k++) {
        const Kind *kind = &table->module->kinds[k];
        int count = 0;
        if (!kind->sides)
            continue;
        for (int piece = 0; piece < spare; piece++)
            if (piece_at(table, piece)->kind == k && piece_at(table, piece)->zone != BOX) {
                add_piece(&listing, kind, piece);
                count++;
            }
        for (; count < kind->copies; count++)
            add_piece(&listing, kind, NO_PIECE);
    }
    json_decref(listing.markers);
    return listing.counters;
}
