/* A mat is a carrier, and its cargo reads the mat's properties under names of its own. */
#include "modtool/import/table.h"

static const char *const of_cargo[][2] = {
    {"CurrentMat", "carrier(MatName)"},
    {"CurrentMatID", "carrier(MatID)"},
    {"CurrentMatPieceName", "carrier(PieceName)"},
    {"CurrentMatBasicName", "carrier(@title)"},
    {"CurrentMatLocationName", "carrier(@place)"},
    {"CurrentMatZone", "carrier(@region)"},
    {"CurrentMatBoard", "carrier(@board)"},
    {"CurrentMatMap", "carrier(@map)"},
    {"CurrentMatX", "carrier(@x)"},
    {"CurrentMatY", "carrier(@y)"},
    {"CurrentMatOffsetX", "carrier(@x - sender(@x))"},
    {"CurrentMatOffsetY", "carrier(@y - sender(@y))"},
};

/* These are set whenever the piece arrives somewhere. */
static const char *const of_last_move[][2] = {
    {"OldMat", "before(carrier(MatName))"},
    {"OldMatID", "before(carrier(MatID))"},
    {"OldMatPieceName", "before(carrier(PieceName))"},
    {"OldMatBasicName", "before(carrier(@title))"},
    {"OldMatOffsetX", "before(carrier(@x - sender(@old_x)))"},
    {"OldMatOffsetY", "before(carrier(@y - sender(@old_y)))"},
};

static void write_memory(Import *import)
{
    const char *keys = NULL;
    EACH (Window, window, import->windows)
        if (!keys ||
            !strstr(text(import, "|%s|", keys), text(import, "|%s|", move_key_of(import, window))))
            keys = joined(import, keys, "|", move_key_of(import, window));
    for (size_t i = 0; i < COUNT_OF(of_last_move); i++)
        write_variable(import, of_last_move[i][0], "");
    open_tag(import, "on", "key", either(keys, "arrived"));
    for (size_t i = 0; i < COUNT_OF(of_last_move); i++)
        tag(import, "set", "name", of_last_move[i][0], "value", of_last_move[i][1]);
    close_tag(import, "on");
}

void translate_mat(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    tag(import, "carrier");
    write_variable(import, "MatName", F(1));
    tag(import, "property", "name", "MatID", "formula", "join(MatName, '_', @serial)");
    tag(import, "property", "name", "MatNumCargo", "formula",
        "count(carrier(MatID) = sender(MatID))");
}

void translate_cargo(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    tag(import, "cargo", "x",
        unless_zero(import, within(number_of(F(3), 0), -MAX_EXTENT, MAX_EXTENT)), "y",
        unless_zero(import, within(number_of(F(4), 0), -MAX_EXTENT, MAX_EXTENT)), "turns",
        yes_if(!same(F(2), "false")));
    write_variable(import, "IsCargo", "true");
    for (size_t i = 0; i < COUNT_OF(of_cargo); i++)
        tag(import, "property", "name", of_cargo[i][0], "formula", of_cargo[i][1]);
    for (int i = 0; i < 10 && recall(import, "mentioned", "CurrentMatProp"); i++)
        tag(import, "property", "name", text(import, "CurrentMatProp%d", i), "formula",
            text(import, "carrier(CurrentMatProp%d)", i));
    if (recall(import, "mentioned", "OldMat"))
        write_memory(import);
    for (int is_off = 0; is_off < 2; is_off++)
        if (open_command(import, (Command){.stroke = F(5 + is_off)})) {
            tag(import, "mount", "state", is_off ? "off" : NULL);
            close_tag(import, "on");
        }
}
