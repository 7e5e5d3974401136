#include "engine/play/looks.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/faces/assets.h"
#include "engine/model/lattice.h"
#include "engine/play/handlers.h"

enum {
    LOOKS_AT_FULL_EFFORT = 40,
    MAX_OUTLINED = 30, /* cells; a wider halo is a circle */
};

static json_t *picture_part(Context *context, const Trait *trait)
{
    (void)context;
    return json_pack("{ss si si ss*}", trait->image ? "image" : "key",
                     trait->image ? trait->image : trait->id, "width", trait->width, "height",
                     trait->height, "points", trait->outline ? trait->outline->text : NULL);
}

static json_t *label_part(Context *context, const Trait *trait)
{
    const char *text = text_for_viewer(context, trait->text);
    return !*text
               ? NULL
               : json_pack("{ss si ss ss* ss}", "text", text, "size", trait->size, "colour",
                           trait->colour, "background", trait->background, "align", trait->align);
}

static json_t *trail_part(Context *context, const Trait *trait)
{
    const char *points = own_variable(context->table, context->focus.piece, TRAIL_POINTS);
    return !points || !*points
               ? NULL
               : json_pack("{ss ss ss* si si si}", "trail", points, "colour", trait->colour,
                           "background", trait->background, "size", trait->size, "width",
                           trait->width, "opacity", trait->opacity);
}

static json_t *halo_part(Context *context, const Trait *trait)
{
    Location own = location_of(context->table, context->focus.piece);
    Knowledge before = context->knowledge;
    context->knowledge = COMMON_KNOWLEDGE;
    Value radius = evaluate(context, trait->radius);
    bool is_known = !context->viewer || audience_now(context) & context->viewer;
    context->knowledge = before;
    if (!is_known || !radius.is_number || radius.number < 0 ||
        plan_of(context->table, own.zone)->kind != ZONE_AREA)
        return NULL;
    const Lattice *lattice = lattice_between(context->table, own, own.at);
    int reach = clamp(radius.number, 0, MAX_COORDINATE);
    Buffer points = {0};
    if (lattice && reach <= MAX_OUTLINED)
        add_outline_of_cells(lattice,
                             (Point){own.at.x - own.map->corner.x, own.at.y - own.map->corner.y},
                             reach, &points);
    json_t *part = json_pack("{sI ss* ss si ss*}", "area",
                             (json_int_t)(lattice ? (reach + 0.5) * lattice->dy : reach), "points",
                             points.bytes, "colour", trait->colour, "opacity", trait->opacity,
                             "shade", trait->shade);
    buffer_free(&points);
    return part;
}

static json_t *part_of(Context *context, const Trait *trait)
{
    static json_t *(*const makers[TRAIT_CARGO + 1])(Context *, const Trait *) = {
        [TRAIT_LAYER] = picture_part,
        [TRAIT_HOTSPOT] = picture_part,
        [TRAIT_LABEL] = label_part,
        [TRAIT_TRAIL] = trail_part,
        [TRAIT_HALO] = halo_part};
    json_t *part = makers[trait->kind] && seems_true(context, trait->when, false)
                       ? makers[trait->kind](context, trait)
                       : NULL;
    if (part) {
        put_nonzero(part, "x", trait->x);
        put_nonzero(part, "y", trait->y);
        put_nonzero(part, "angle", trait->angle);
    }
    return part;
}

/* Only the page knows what is selected, so it gets both forms of a part that depends on that. */
static void add_part(Context *context, json_t *look, const Trait *trait)
{
    context->has_read_selection = false;
    json_t *forms[2] = {part_of(context, trait)};
    if (context->has_read_selection) {
        context->selected = context->focus.piece;
        forms[1] = part_of(context, trait);
        context->selected = NO_PIECE;
    }
    bool differs = context->has_read_selection && !json_equal(forms[0], forms[1]);
    for (int is_selected = 0; is_selected < 2; is_selected++) {
        if (differs && forms[is_selected])
            json_object_set_new(forms[is_selected], "selected", json_boolean(is_selected));
        if (forms[is_selected] && (differs || !is_selected))
            json_array_insert(look, trait->is_under ? 0 : json_array_size(look),
                              forms[is_selected]);
        json_decref(forms[is_selected]);
    }
}

static json_t *compose_look(Context *context, const Trait *forced)
{
    const Kind *kind = kind_of(context->table, context->focus.piece);
    if (!kind->traits || !kind->traits->has_looks)
        return NULL;
    json_t *look = json_array();
    if (kind->traits->has_face)
        json_array_append_new(
            look, json_pack("{ss si si}", "image",
                            side_path(&context->arena, kind,
                                      piece_at(context->table, context->focus.piece)->side),
                            "width", kind->width, "height", kind->height));
    for (int i = kind->traits->count - 1; i >= 0; i--) {
        const Trait *trait = kind->traits->all[i];
        if (trait == forced) {
            Trait always = *trait;
            always.when = NULL;
            add_part(context, look, &always);
        } else {
            add_part(context, look, trait);
        }
    }
    context_free(context);
    return look;
}

json_t *look_of_piece(const Table *table, int piece, Seat viewer)
{
    Context context = viewer == THE_HOST ? context_at(table, NO_SEAT, piece)
                                         : context_for(table, NO_SEAT, piece, viewer);
    return compose_look(&context, NULL);
}

json_t *look_with_layer(const Table *table, int piece, const Trait *layer)
{
    Context context = context_at(table, NO_SEAT, piece);
    return compose_look(&context, layer);
}

json_t *looks_of_new_pieces(Table *table)
{
    json_t *looks = json_object();
    int spare = LOOKS_AT_FULL_EFFORT * context_at(table, NO_SEAT, NO_PIECE).effort;
    int piece = append_record(table, PIECE_RECORDS);
    link_piece(table, piece, BOX, NO_PIECE);
    for (int kind = 0; kind < table->module->kind_count && spare > 0; kind++) {
        edit_piece(table, piece)->kind = kind;
        Context context = context_at(table, NO_SEAT, piece);
        spare -= context.effort;
        json_object_set_new(looks, table->module->kinds[kind].id, compose_look(&context, NULL));
        spare += context.effort;
    }
    return looks;
}

void put_place_name(const Table *table, json_t *json, const Map *map, Point at)
{
    Context context = context_for(table, NO_SEAT, NO_PIECE, NO_SEAT);
    Value place = place_at(&context, (Location){map->zone, map, at});
    if (!context.viewer || is_known_to(&context, NO_SEAT))
        put_string(json, "place", place.title ? place.title : place.text);
    context_free(&context);
}

/* Takes over the look. */
static int hash_of_look(json_t *look)
{
    char *text = json_dumps(look, JSON_COMPACT);
    int hash = text ? (int)(name_of_text(text) & STYLE_HASH) : 0;
    free(text);
    json_decref(look);
    return hash;
}

int style_for(const Table *table, int piece, Seat viewer)
{
    return hash_of_look(look_of_piece(table, piece, viewer));
}

/* It changes whenever the look does for any viewer. */
static int personal_style(const Table *table, int piece)
{
    uint32_t hash = 0;
    for (Seat viewer = NO_SEAT; viewer < table->seat_count; viewer++)
        if (piece_at(table, piece)->sight & audience_of(viewer))
            hash = hash * 0x01000193 + (uint32_t)style_for(table, piece, viewer);
    return (int)(hash & STYLE_HASH) | STYLE_IS_PERSONAL | STYLE_READS_OTHERS;
}

/* For the piece of a context that has read nothing yet. */
static int style_of(Context *context)
{
    json_t *look = compose_look(context, NULL);
    int style = look && context->has_read_others ? STYLE_READS_OTHERS : 0;
    style |= hash_of_look(look);
    return context->is_personal && !has_first_semantics(context->table)
               ? personal_style(context->table, context->focus.piece)
               : style;
}

void refresh_styles(Table *table)
{
    for (int index = 0; index < record_count(table, PIECE_RECORDS); index++) {
        Context context = context_at(table, NO_SEAT, index);
        if (piece_at(table, index)->sight != NOBODY)
            edit_piece(table, index)->style = style_of(&context);
    }
}

void restyle(Play *play)
{
    const Table *table = play->table;
    Context all = begin_steps(play, NO_SEAT, NO_PIECE);
    for (int index = 0; index < record_count(table, PIECE_RECORDS) && !play->failed; index++) {
        const Piece *piece = piece_at(table, index);
        if (!(piece->style & STYLE_READS_OTHERS || table->records[PIECE_RECORDS].on_trail[index]) ||
            piece->sight == NOBODY)
            continue;
        Context context = context_at(table, NO_SEAT, index);
        int effort = context.effort;
        int style = style_of(&context);
        if (charge_effort(&all, effort - context.effort) && style != piece->style)
            emit(play, (Event){.kind = EVENT_STYLE, .style = {index, style}});
    }
}
