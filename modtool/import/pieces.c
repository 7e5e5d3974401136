#include "modtool/import/table.h"

static const char *back_of(Import *import, const Definition *piece)
{
    const Trait *mask = trait_of_kind(piece->all, "obs");
    const Picture *back =
        mask ? picture_named(import, field(mask->fields, 2), piece->width, piece->height) : NULL;
    if (!back && (mask || piece->is_card))
        back = plain_picture(import, "#5b6b7f", piece->width, piece->height);
    return back ? back->path : NULL;
}

static const char *marked_as(Import *import, const Definition *piece, const char *name)
{
    EACH (Trait, trait, piece->all) {
        if (same(trait->kind, "PROP") && same(F(1), name))
            return trait->state;
        List names = same(trait->kind, "mark") ? split(import, F(1), ',') : (List){0};
        for (int i = 0; i < names.count; i++)
            if (same(field(names, i), name))
                return field(split(import, trait->state, ','), i);
    }
    return NULL;
}

/* Pieces of no layer lie above all others. */
static int level_of(Import *import, const Definition *piece, xmlNode *layers)
{
    List order = split(import, attribute(layers, "layerOrder"), ',');
    const char *layer = marked_as(import, piece, attribute(layers, "property"));
    for (int i = 0; i < order.count; i++)
        if (same(field(order, i), layer))
            return i - order.count;
    return 0;
}

static void write_piece(Import *import, const Definition *piece, xmlNode *layers)
{
    import->place = piece->place;
    const Trait *still = trait_of_kind(piece->all, "immob");
    open_tag(import, "piece", "id", piece->id, "title", piece->title, "face",
             piece->face ? piece->face->path : NULL, "icon", piece->icon ? piece->icon->path : NULL,
             "back", back_of(import, piece), "width", numeral(import, piece->width), "height",
             numeral(import, piece->height), "card", yes_if(piece->is_card), "stacks",
             (still && !same(field(still->fields, 3), "L")) || trait_of_kind(piece->all, "mat")
                 ? "false"
                 : NULL,
             "ignores-grid", yes_if(still && strchr(field(still->fields, 1), 'g')), "angle",
             unless_zero(import, angle_of(piece->all)), "level",
             unless_zero(import, level_of(import, piece, layers)));
    write_piece_name(import, piece);
    write_traits(import, piece);
    close_tag(import, "piece");
}

static void note_menus(Import *import, List definitions)
{
    EACH (Definition, definition, definitions) {
        EACH (Trait, trait, definition->traits) {
            List entries = same(trait->kind, "submenu") ? split(import, F(2), ',') : (List){0};
            EACH (char, entry, entries)
                remember(import, "menu", entry, title_of(import, F(1)));
        }
    }
}

void write_definitions(Import *import)
{
    note_menus(import, import->prototypes);
    note_menus(import, import->pieces);
    EACH (Definition, prototype, import->prototypes) {
        open_tag(import, "prototype", "id", prototype->id);
        write_traits(import, prototype);
        close_tag(import, "prototype");
    }
    List layers = find_all(import, import->root, "LayeredPieceCollection");
    EACH (PieceSet, set, import->sets) {
        if (set->pieces.count == 0)
            continue;
        open_tag(import, "pieces", "id", set->id, "title", set->title, "palette",
                 yes_if(set->is_palette));
        EACH (Definition, piece, set->pieces)
            write_piece(import, piece, layers.count ? layers.items[0] : NULL);
        close_tag(import, "pieces");
    }
}
