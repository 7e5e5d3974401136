/* Masks and invisibility: who may hide a piece, who then sees it, and who may uncover it. */
#include "modtool/import/table.h"

#define NOT_ANOTHERS "(@hider = '' or @hider = @seat)"

/* Empty unless the trait's access is a list of sides. */
static List sides_of(Import *import, const char *access)
{
    return starts_with(access, "sides:") ? split(import, access + 6, ':') : (List){0};
}

/* A formula for whether the seat that acts may use the trait. */
static const char *access_of(Import *import, const char *access, bool anyone_uncovers)
{
    List sides = sides_of(import, access);
    const char *may = NULL;
    if (!starts_with(access, "sides:"))
        return anyone_uncovers ? NULL : NOT_ANOTHERS;
    EACH (char, side, sides)
        if (recall(import, "side", side))
            may = joined(import, may, " or ", text(import, "@seat = %s", quoted(import, side)));
    /* Set-up acts for no seat. */
    return joined(import, "@seat = ''", " or ",
                  joined(import, may, " or ", anyone_uncovers ? "@masked" : NULL));
}

/* The seats that share what one of them hides, or NULL if there are not several. */
static const char *sharers_of(Import *import, const char *access)
{
    const char *seats = seats_among(import, sides_of(import, access));
    return strchr(seats, ' ') ? seats : NULL;
}

/* The piece goes to the side that an expression names; with any other name it turns face up. */
static void write_dealing(Import *import, const Trait *trait)
{
    if (!open_command(import, (Command){.stroke = F(10), .when = NOT_ANOTHERS}))
        return;
    const char *whom = formula_of(import, F(11)), *shared = sharers_of(import, F(6)), *seats = "''";
    EACH (Side, side, import->sides)
        seats = text(import, "if((%s) = %s, '%s', %s)", whom, quoted(import, side->name),
                     shared && is_among(side->id, shared) ? shared : side->id, seats);
    tag(import, "mask", "to", text(import, "{if(%s = '', 'off', 'on')}", seats), "seats",
        text(import, "{%s}", seats));
    close_tag(import, "on");
}

void translate_mask(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const xmlNode *options = child_of(import->root, "GlobalOptions");
    const char *may =
        access_of(import, F(6), same(attribute(options, "nonOwnerUnmaskable"), "Always"));
    if (open_command(import, (Command){.title = F(3), .stroke = F(1), .when = may})) {
        tag(import, "mask", "seats", sharers_of(import, F(6)));
        close_tag(import, "on");
    }
    write_dealing(import, trait);
    const char *is_anothers = "@masked and @seat != '' and not " NOT_ANOTHERS;
    tag(import, "restrict", "keys", "*", "when", is_anothers);
}

void translate_invisible(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (sharers_of(import, F(4)))
        remark(import, APPROXIMATED,
               "What several sides may make invisible is seen only by the one that did");
    if (!open_command(
            import,
            (Command){.title = F(2), .stroke = F(1), .when = access_of(import, F(4), false)}))
        return;
    tag(import, "cloak");
    close_tag(import, "on");
}
