/* GET /api/tables/ID/menu: what a seat may choose for a piece, a pile or the game. */
#include <stdlib.h>

#include "engine/view/view.h"
#include "server/routes/table_request.h"

static void tell_menu(TableRequest *table_request)
{
    Seat seat;
    const char *piece = request_query(table_request->request, "piece", 0);
    int64_t handle = piece ? strtoll(piece, NULL, 10) : 0;
    if (!table_request_find_key(table_request, true, &seat))
        return;
    const Table *table = table_request->hosted->loaded->table;
    const char *command = request_query(table_request->request, "command", 0),
               *zone = request_query(table_request->request, "zone", 0);
    table_request->answer = command ? view_command(table, seat, command, handle, zone)
                                    : view_menu(table, seat, piece && !handle ? -1 : handle, zone);
}

void answer_menu(const RouteContext *context)
{
    table_request_simple(context, tell_menu);
}
