/* What players see of traits: pictures, words, and menus. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/json.h"
#include "engine/module/assets.h"
#include "engine/traits/reckoning.h"

enum {
    LOOKS_AT_FULL_EFFORT = 40
};

static void add_part(Reckoning *reckoning, json_t *look, const Trait *trait)
{
    bool is_drawn =
        trait->kind == TRAIT_LAYER || trait->kind == TRAIT_LABEL || trait->kind == TRAIT_HOTSPOT;
    if (!is_drawn || !is_so(reckoning, trait->when))
        return;
    const char *text = words_for(reckoning, trait->text);
    if (trait->kind == TRAIT_LABEL && !*text)
        return;
    json_t *part =
        trait->kind == TRAIT_LABEL
            ? json_pack("{ss si ss ss* ss}", "text", text, "size", trait->size, "colour",
                        trait->colour, "background", trait->background, "align", trait->align)
            : json_pack("{ss si si}", trait->image ? "image" : "key",
                        trait->image ? trait->image : trait->key, "width", trait->width, "height",
                        trait->height);
    put_nonzero(part, "x", trait->x);
    put_nonzero(part, "y", trait->y);
    put_nonzero(part, "angle", trait->angle);
    json_array_insert_new(look, trait->is_under ? 0 : json_array_size(look), part);
}

static json_t *reckon_look(Reckoning *reckoning)
{
    const Kind *kind = kind_of(reckoning->table, reckoning->piece);
    if (!kind->traits || !kind->traits->has_looks)
        return NULL;
    json_t *look = json_array();
    if (kind->traits->has_face)
        json_array_append_new(look, json_pack("{ss si si}", "image",
                                              side_path(&reckoning->arena, kind, 0), "width",
                                              kind->width, "height", kind->height));
    for (int i = kind->traits->count - 1; i >= 0; i--)
        add_part(reckoning, look, kind->traits->all[i]);
    arena_free(&reckoning->arena);
    return look;
}

json_t *look_of_piece(const Table *table, int piece)
{
    Reckoning reckoning = reckoning_for(table, NULL, NO_SEAT, piece);
    return reckon_look(&reckoning);
}

json_t *looks_of_new_pieces(Table *table)
{
    json_t *looks = json_object();
    int spare = LOOKS_AT_FULL_EFFORT * reckoning_for(table, NULL, NO_SEAT, NO_PIECE).effort;
    int piece = shelf_extend(table, SHELF_PIECES);
    link_piece(table, piece, BOX, NO_PIECE);
    for (int kind = 0; kind < table->module->kind_count && spare > 0; kind++) {
        edit_piece(table, piece)->kind = kind;
        Reckoning reckoning = reckoning_for(table, NULL, NO_SEAT, piece);
        spare -= reckoning.effort;
        json_object_set_new(looks, table->module->kinds[kind].id, reckon_look(&reckoning));
        spare += reckoning.effort;
    }
    return looks;
}

void put_place_name(const Table *table, json_t *json, const Map *map, Point at)
{
    Reckoning reckoning = reckoning_for(table, NULL, NO_SEAT, NO_PIECE);
    put_string(json, "place", place_name(&reckoning, (Whereabouts){map->zone, map, at}));
    arena_free(&reckoning.arena);
}

/* A style is a hash of the look. It is odd where the look depends on more than the piece. */
void restyle(Play *play)
{
    const Table *table = play->table;
    Reckoning all = reckoning_for(table, play, NO_SEAT, NO_PIECE);
    for (int index = 0; index < shelf_count(table, SHELF_PIECES) && !play->failed; index++) {
        const Piece *piece = piece_at(table, index);
        if (!(piece->style & 1 || table->shelves[SHELF_PIECES].on_trail[index]) ||
            piece->sight == NOBODY)
            continue;
        Reckoning reckoning = reckoning_for(table, NULL, NO_SEAT, index);
        int effort = reckoning.effort;
        json_t *look = reckon_look(&reckoning);
        char *text = json_dumps(look, JSON_COMPACT);
        int style = text ? (int)(name_of_text(text) & 0x1FFFFFFE) | reckoning.has_read_others : 0;
        if (exert(&all, effort - reckoning.effort) && style != piece->style)
            emit(play, (Event){.kind = EVENT_STYLE, .style = {index, style}});
        free(text);
        json_decref(look);
    }
}

static void add_entry(Reckoning *reckoning, json_t *entries, const Traits *traits, int index)
{
    const Trait *trait = traits->all[index];
    int stop = restriction_of(reckoning, traits, trait->keys[0]);
    const char *title = words_for(reckoning, trait->text);
    if (!*title || (stop < index && traits->all[stop]->hides))
        return;
    json_t *entry = append_object(entries);
    json_object_set_new(entry, "key", json_string(trait->key));
    put_string(entry, "title", title);
    put_string(entry, "shortcut", trait->shortcut);
    put_string(entry, "menu", trait->menu);
    put_flag(entry, "disabled", stop < index || !is_so(reckoning, trait->when));
    put_string(entry, "ask", words_for(reckoning, trait->ask));
    put_string(entry, "answer", words_for(reckoning, trait->answer));
    json_t *choices = json_array();
    for (char *rest = trait->choices
                          ? arena_string(&reckoning->arena, words_for(reckoning, trait->choices))
                          : NULL;
         rest;)
        json_array_append_new(choices, json_string(strsep(&rest, "|")));
    put_filled(entry, "choices", choices);
}

json_t *menu_for(const Table *table, Seat seat, int piece, int zone)
{
    Reckoning reckoning = reckoning_for(table, NULL, seat, piece);
    const Traits *traits = traits_of(table, piece);
    json_t *entries = json_array();
    reckoning.effort *= 10;
    size_t after_line = 0;
    for (int i = 0; i < traits->count; i++) {
        const Trait *trait = traits->all[i];
        if (trait->kind == TRAIT_DIVIDER)
            after_line = json_array_size(entries);
        if (trait->kind == TRAIT_ON && trait->text && trait->zone == zone)
            add_entry(&reckoning, entries, traits, i);
        if (after_line > 0 && after_line < json_array_size(entries))
            put_flag(json_array_get(entries, after_line), "divided", true);
    }
    arena_free(&reckoning.arena);
    return entries;
}

bool is_held_fast(const Table *table, Seat seat, int piece)
{
    Reckoning reckoning = reckoning_for(table, NULL, seat, piece);
    const Traits *traits = traits_of(table, piece);
    bool is_held = restriction_of(&reckoning, traits, name_of_text("move")) < traits->count;
    arena_free(&reckoning.arena);
    return is_held;
}
