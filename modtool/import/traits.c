#include "modtool/import/pieces.h"

static void translate_prototype(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const Definition *prototype = recall(import, "prototype", F(1));
    if (prototype)
        tag(import, "inherit", "from", prototype->id);
    else
        remark_on_missing(import, "A prototype that does not exist", F(1));
    if (*F(2))
        remark(import, APPROXIMATED, "A prototype's parameters are not filled in");
}

static void translate_separator(Import *import, const Trait *trait, const Definition *owner)
{
    (void)trait, (void)owner;
    tag(import, "divider");
}

/* For traits that the piece's own attributes or other traits carry. */
static void translate_nothing(Import *import, const Trait *trait, const Definition *owner)
{
    (void)import, (void)trait, (void)owner;
}

static const struct {
    const char *kinds, *title;
    Translation *translate;
} kinds[] = {
    {"prototype", "Prototype", translate_prototype},
    {"piece", "Basic piece", translate_basic},
    {"basicName", "Basic name", translate_nothing},
    {"emb2", "Layer", translate_layer},
    {"label", "Text label", translate_label},
    {"obs", "Mask", translate_mask},
    {"hide", "Invisible", translate_invisible},
    {"rotate", "Can rotate", translate_rotate},
    {"markmoved", "Mark when moved", translate_moved},
    {"button", "Action button", translate_button},
    {"mark", "Marker", translate_marker},
    {"locmsg", "Translatable message", translate_message},
    {"calcProp", "Calculated property", translate_calculated},
    {"PROP", "Dynamic property", translate_dynamic},
    {"setprop", "Set global property", translate_set_global},
    {"propertysheet", "Property sheet", translate_sheet},
    {"macro", "Trigger action", translate_trigger},
    {"report", "Report action", translate_report},
    {"globalkey", "Global key command", translate_global_key},
    {"globalhotkey", "Global hotkey", translate_hotkey},
    {"hideCmd", "Restrict commands", translate_restrict_commands},
    {"restrict", "Restricted access", translate_restricted},
    {"clone", "Clone", translate_clone},
    {"delete", "Delete", translate_delete},
    {"placemark", "Place marker", translate_place},
    {"replace", "Replace with other", translate_place},
    {"return", "Return to deck", translate_return},
    {"sendto", "Send to location", translate_send},
    {"translate", "Move fixed distance", translate_shift},
    {"immob", "Does not stack", translate_immobile},
    {"mat", "Mat", translate_mat},
    {"matPiece", "Mat cargo", translate_cargo},
    {"submenu", "Sub-menu", translate_nothing},
    {"cmt", "Comment", translate_nothing},
    {"menuSeparator", "Menu separator", translate_separator},
    {"nonRect nonRect2", "Non-rectangular", translate_shape},
    {"playSound", "Play sound", translate_sound},
    {"footprint", "Movement trail", translate_trail},
    {"border", "Border outline", translate_border},
    {"deselect", "Deselect", translate_deselect},
    {"AreaOfEffect", "Area of effect", translate_area},
    {"pivot", "Can pivot", translate_pivot},
    {"attach", "Attachment", translate_attachment},
    {"setpieceprop", "Set piece property", translate_set_piece},
    {"locCommand", "Multi-location command", translate_locations},
    {"table", "Spreadsheet", translate_spreadsheet},
};

void write_traits(Import *import, const Definition *definition)
{
    EACH (Trait, trait, definition->traits) {
        size_t i = 0;
        while (i < COUNT_OF(kinds) && !is_among(trait->kind, kinds[i].kinds))
            i++;
        import->place = definition->place;
        import->verdict = IMPORTED;
        if (i == COUNT_OF(kinds))
            remark(import, LEFT_OUT, text(import, "Custom Java trait `%.60s`", trait->kind));
        else
            kinds[i].translate(import, trait, definition);
        if (!definition->is_from_save)
            tally(import, i < COUNT_OF(kinds) ? kinds[i].title : "Unknown", true);
    }
}

static void add_pair(Import *import, List *pairs, const char *name, const char *value)
{
    list_add(import, pairs, name);
    list_add(import, pairs, value);
}

List state_of(Import *import, const Trait *trait)
{
    List pairs = {0};
    if (same(trait->kind, "PROP"))
        add_pair(import, &pairs, F(1), trait->state);
    else if (same(trait->kind, "emb2") && layer_variable(import, trait))
        add_pair(import, &pairs, layer_variable(import, trait),
                 numeral(import, number_of(trait->state, 1)));
    else if (same(trait->kind, "label") && label_variable(import, trait))
        add_pair(import, &pairs, label_variable(import, trait), trait->state);
    else if (same(trait->kind, "markmoved"))
        add_pair(import, &pairs, "Moved", same(trait->state, "true") ? "true" : "false");
    else if (same(trait->kind, "footprint"))
        add_pair(import, &pairs, "TrailShown", shows_trail(import, trait) ? "true" : "false");
    else if (same(trait->kind, "AreaOfEffect") && area_variable(import, trait))
        add_pair(import, &pairs, area_variable(import, trait),
                 same(trait->state, "true") ? "true" : "false");
    else if (same(trait->kind, "propertysheet"))
        pairs = state_of_sheet(import, trait);
    else if (same(trait->kind, "table"))
        pairs = state_of_spreadsheet(import, trait);
    return pairs;
}
