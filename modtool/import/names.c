/* VASSAL's PieceName is the basic name as each layer and label changes it, from the inside out. */
#include "modtool/import/pieces.h"

/* A level's name replaces the piece's, or with a + at one end is added to it. */
static const char *named_by_layer(Import *import, const Trait *trait, const char *inner)
{
    List names = level_names_of(import, trait);
    const char *cases = NULL, *level = NULL;
    for (int i = within(names.count, 0, 24) - 1; i >= 0; i--) {
        const char *name = field(names, i), *value = quoted(import, name);
        if (!*name)
            continue;
        if (*name == '+')
            value = text(import, "join(%s, %s)", inner, quoted(import, name + 1));
        else if (ends_with(name, "+"))
            value = text(import, "join(%s, %s)",
                         quoted(import, shortened(import, name, strlen(name) - 1)), inner);
        level = level ? level : variable(import, level_variable(import, trait));
        cases = text(import, "if(%s = %d, %s, %s)", level, i + 1, value, either(cases, inner));
    }
    return cases;
}

static const char *named_by_label(Import *import, const Trait *trait, const char *inner)
{
    const char *format = trait->fields.count > 12 ? F(12) : "$pieceName$ ($label$)";
    if (!*format || same(format, "$pieceName$") || strcasestr(trait->state, "PieceName"))
        return NULL;
    const char *label = either(label_variable(import, trait), formula_of(import, trait->state));
    import->locals = (const char *[]){
        "pieceName", inner, "PieceName", inner, "label", bracketed(import, label), NULL};
    const char *name = formula_of(import, format);
    import->locals = NULL;
    return same(F(18), "true")
               ? name
               : text(import, "if(%s = '', %s, %s)", bracketed(import, label), inner, name);
}

void write_piece_name(Import *import, const Definition *piece)
{
    const Trait *basic = trait_of_kind(piece->traits, "piece");
    bool is_nameless =
        basic && !*field(basic->fields, 4) && !trait_of_kind(piece->all, "basicName");
    const char *inner = is_nameless ? "''" : "@title";
    import->is_quiet = true;
    for (int i = piece->all.count - 1, steps = 0; i >= 0 && steps < 8; i--) {
        const Trait *trait = piece->all.items[i];
        const char *name = same(trait->kind, "emb2")    ? named_by_layer(import, trait, inner)
                           : same(trait->kind, "label") ? named_by_label(import, trait, inner)
                                                        : NULL;
        if (name && strlen(name) < MAX_EXTENT / 2)
            tag(import, "property", "name", inner = text(import, "name_%d", ++steps), "formula",
                name);
    }
    import->is_quiet = false;
    if (starts_with(inner, "name_"))
        tag(import, "property", "name", "PieceName", "formula", inner);
}

static const char *hint_in(const Trait *trait)
{
    if (same(trait->kind, "label"))
        return is_plain(trait->state) ? trait->state : "";
    if (same(trait->kind, "emb2"))
        return F(19);
    if (same(trait->kind, "button"))
        return F(6);
    return same(trait->kind, "macro") ? F(2) : F(1);
}

/* The brackets keep a match on another piece's name from finding this one. A prototype's commands
 * are shared by many, so its name says more than they do. */
const char *title_for_nameless(Import *import, const Definition *piece)
{
    const struct {
        const char *kinds;
        List traits;
    } sources[] = {
        {"label", piece->all},
        {"emb2", piece->all},
        {"button macro globalkey globalhotkey sendto", piece->traits},
        {"prototype", piece->traits},
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        EACH (Trait, trait, sources[i].traits) {
            const char *hint =
                is_among(trait->kind, sources[i].kinds) ? title_of(import, hint_in(trait)) : NULL;
            if (hint)
                return text(import, "(%s)", shortened(import, hint, 60));
        }
    return "Piece";
}
