/* GET /api/tables/ID/position: what lies where, once the players have agreed to an open save. */
#include "engine/view/position.h"
#include "engine/base/memory.h"
#include "server/routes/table_request.h"

static json_t *read_position(const TableRequest *table_request, const LoadedTable *loaded)
{
    (void)table_request;
    return view_position(loaded->table);
}

static void ask_position(TableRequest *table_request)
{
    if (table_request_find_key(table_request, false, &table_request->seat) &&
        !table_may_be_saved_openly(table_request->hosted->loaded->table))
        table_request_refuse(table_request, 409,
                             "The position shows every card, so all players must first agree to "
                             "an open save.");
}

void answer_position(const RouteContext *context)
{
    TableRequest *table_request = allocate(1, sizeof *table_request);
    *table_request = (TableRequest){.look = ask_position, .read = read_position};
    table_request_begin(table_request, context);
}
