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

/* Each with its value when the piece arrives somewhere, and when it is made on a mat. */
static const char *const of_last_move[][3] = {
    {"OldMat", "before(carrier(MatName))", "CurrentMat"},
    {"OldMatID", "before(carrier(MatID))", "CurrentMatID"},
    {"OldMatPieceName", "before(carrier(PieceName))", "CurrentMatPieceName"},
    {"OldMatBasicName", "before(carrier(@title))", "CurrentMatBasicName"},
    {"OldMatOffsetX", "before(carrier(@x - sender(@old_x)))", "CurrentMatOffsetX"},
    {"OldMatOffsetY", "before(carrier(@y - sender(@old_y)))", "CurrentMatOffsetY"},
};

/* Set from a piece's making until its first move, which may be part of the same action. */
static const char *newness(Import *import)
{
    return hidden_name(import, "new", "cargo");
}

static void write_memory(Import *import)
{
    const char *keys = NULL;
    EACH (Window, window, import->windows)
        if (!keys ||
            !strstr(text(import, "|%s|", keys), text(import, "|%s|", move_key_of(import, window))))
            keys = joined(import, keys, "|", move_key_of(import, window));
    for (size_t i = 0; i < COUNT_OF(of_last_move); i++)
        write_variable(import, of_last_move[i][0], "");
    write_variable(import, newness(import), "false");
    open_tag(import, "on", "key", either(keys, "arrived"));
    for (size_t i = 0; i < COUNT_OF(of_last_move); i++)
        tag(import, "set", "name", of_last_move[i][0], "value", of_last_move[i][1], "when",
            text(import, "not %s", newness(import)));
    tag(import, "set", "name", newness(import), "value", "false", "when", newness(import));
    close_tag(import, "on");
}

void write_first_mat(Import *import, const Definition *made)
{
    if (!recall(import, "mentioned", "OldMat") || !trait_of_kind(made->all, "matPiece"))
        return;
    open_tag(import, "if", "when", "CurrentMatID != ''");
    for (size_t i = 0; i < COUNT_OF(of_last_move); i++)
        tag(import, "set", "name", of_last_move[i][0], "value", of_last_move[i][2]);
    tag(import, "set", "name", newness(import), "value", "true");
    close_tag(import, "if");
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
            if (recall(import, "mentioned", "OldMat"))
                tag(import, "set", "name", newness(import), "value", "false");
            close_tag(import, "on");
        }
}
