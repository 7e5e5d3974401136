/* GET /api/tables/ID/menu: what a seat may choose for a piece, a pile or the game. */
#include <stdlib.h>

#include "engine/view/view.h"
#include "server/routes/table_request.h"

static void tell_menu(TableRequest *table_request)
{
    Seat seat;
    const char *piece = request_query(table_request->request, "piece", 0);
    int64_t handle = piece ? strtoll(piece, NULL, 10) : 0;
    if (table_request_find_key(table_request, true, &seat))
        table_request->answer =
            view_menu(table_request->room->loaded->table, seat, piece && !handle ? -1 : handle,
                      request_query(table_request->request, "zone", 0));
}

void answer_menu(const Call *call)
{
    table_request_simple(call, tell_menu);
}
