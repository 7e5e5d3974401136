#include "engine/base/words.h"
#include "modtool/likeness.h"
#include "modtool/modtool.h"

static void add_to(json_t *entry, const char *key, int amount)
{
    json_object_set_new(entry, key, json_integer((json_int_t)number_in(entry, key) + amount));
}

static json_t *entry_for(json_t *inventory, const char *what, const char *id, int width, int height)
{
    Buffer name = {0};
    buffer_format(&name, "the %s \"%s\"", what, id);
    json_t *entry = json_object_get(inventory, name.bytes);
    if (!entry) {
        entry = json_pack("{so s[]}", "size", json_sprintf("%d by %d", width, height), "pieces");
        json_object_set_new(inventory, name.bytes, entry);
    }
    buffer_free(&name);
    return entry;
}

/* What is in the box, by kind of component. Pictures and titles do not make a system. */
static json_t *inventory_of(const Module *module)
{
    static const char *const shapes[] = {"cards", "tokens", "dice", "coins"};
    json_t *inventory = json_object();
    for (const Board *board = module->boards; board < module->boards + module->board_count; board++)
        entry_for(inventory, "board", board->id, board->place.width, board->place.height);
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++) {
        json_t *entry =
            entry_for(inventory, shapes[kind->shape], kind->set, kind->width, kind->height);
        json_t *facts = json_pack("{si si}", " copies", kind->copies, " sides", kind->side_count);
        for (int i = kind->property_count; i-- > 0;)
            if (!same(kind->properties[i].name, "title"))
                json_object_set_new(facts, kind->properties[i].name,
                                    value_json(kind->properties[i].value));
        json_array_append_new(json_object_get(entry, "pieces"), facts);
        add_to(entry, "count", kind->copies);
    }
    return inventory;
}

static void compare_entries(Comparison *comparison, const char *name, const json_t *a,
                            const json_t *b)
{
    if (number_in(a, "count") != number_in(b, "count"))
        differ(comparison, AKIN, "of %s, A has %.0f and B %.0f", name, number_in(a, "count"),
               number_in(b, "count"));
    else if (!json_equal(json_object_get(a, "pieces"), json_object_get(b, "pieces")))
        differ(comparison, AKIN, "%s are as many, but not the same ones", name);
    if (!same(text_in(a, "size"), text_in(b, "size")))
        differ(comparison, AKIN, "the size of %s is %s in A and %s in B", name, text_in(a, "size"),
               text_in(b, "size"));
}

/* Within one module, a game's grid is only how it uses the box. */
static void compare_grids(Comparison *comparison, Table *const tables[2])
{
    const Game *a = table_plan(tables[0]), *b = table_plan(tables[1]);
    if (!same(a->id, b->id) || a->first_grid == NONE || b->first_grid == NONE)
        return;
    const Grid *one = a->zones[a->first_grid].grid, *other = b->zones[b->first_grid].grid;
    if (one->columns != other->columns || one->rows != other->rows)
        differ(comparison, AKIN, "the grid has %d by %d cells in A and %d by %d in B", one->columns,
               one->rows, other->columns, other->rows);
}

Comparison compare_systems(Table *const tables[2])
{
    Comparison comparison = {ALIKE, json_array()};
    json_t *boxes[] = {inventory_of(table_module(tables[0])),
                       inventory_of(table_module(tables[1]))},
           *entry;
    bool has_more[2] = {false, false}, shares = false;
    const char *name;
    for (int side = 0; side < 2; side++)
        json_object_foreach (boxes[side], name, entry) {
            const json_t *other = json_object_get(boxes[!side], name);
            has_more[side] |= !other;
            shares |= other != NULL;
            if (!other)
                differ(&comparison, AKIN, "only %c has %s", 'A' + side, name);
            else if (side == 0)
                compare_entries(&comparison, name, entry, other);
        }
    compare_grids(&comparison, tables);
    if (shares ? has_more[0] && has_more[1] : has_more[0] || has_more[1])
        comparison.verdict = UNLIKE;
    if (comparison.verdict == ALIKE)
        differ(&comparison, ALIKE, "both have the same %d pieces",
               table_module(tables[0])->piece_count);
    json_decref(boxes[0]);
    json_decref(boxes[1]);
    return comparison;
}
