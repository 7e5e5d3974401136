/* The properties that have been set. Those of a piece are a chain, whose links are used again. */
#include <string.h>

#include "engine/table/event.h"

void forget_variables(Table *table, int piece)
{
    for (int next = piece_at(table, piece)->variables; next;
         next = variable_at(table, next - 1)->next)
        edit_variable(table, next - 1)->is_set = false;
}

static int free_variable(Table *table, int piece)
{
    for (int next = piece_at(table, piece)->variables; next;
         next = variable_at(table, next - 1)->next)
        if (!variable_at(table, next - 1)->is_set)
            return next - 1;
    int index = append_record(table, VARIABLE_RECORDS);
    edit_variable(table, index)->next = piece_at(table, piece)->variables;
    edit_piece(table, piece)->variables = index + 1;
    return index;
}

Event variable_event(int piece, int shared, Name name, const char *text)
{
    return (Event){.kind = EVENT_VARIABLE,
                   .variable = {piece, shared, (int32_t)(name >> NAME_HALF),
                                (int32_t)(name & ((1 << NAME_HALF) - 1))},
                   .text = text};
}

void apply_variable(Table *table, const Event *event)
{
    int piece = event->variable.piece, index = event->variable.shared;
    Variable variable = {.is_set = true, .high = event->variable.high, .low = event->variable.low};
    if (piece != NO_PIECE) {
        edit_piece(table, piece); /* so that its look is worked out again */
        index = find_variable(table, piece, name_of_variable(&variable));
        index = index == NONE ? free_variable(table, piece) : index;
    }
    variable.next = variable_at(table, index)->next;
    memcpy(variable.text, event->text, strnlen(event->text, VARIABLE_SIZE));
    *edit_variable(table, index) = variable;
}

void apply_style(Table *table, const Event *event)
{
    edit_piece(table, event->style.piece)->style = event->style.style;
}
