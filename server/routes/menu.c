/* GET /api/tables/ID/menu: what a seat may choose for a piece, a pile or the game. */
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/view/view.h"
#include "server/routes/table_request.h"

typedef struct MenuRequest {
    TableRequest table_request;
    const char *piece, *command, *zone;
} MenuRequest;

static json_t *read_menu(const TableRequest *table_request, const LoadedTable *loaded)
{
    const MenuRequest *menu = (const MenuRequest *)table_request;
    int64_t handle = menu->piece ? strtoll(menu->piece, NULL, 10) : 0;
    Seat seat = table_request->seat;
    return menu->command
               ? view_command(loaded->table, seat, menu->command, handle, menu->zone)
               : view_menu(loaded->table, seat, menu->piece && !handle ? -1 : handle, menu->zone);
}

static void find_seat(TableRequest *table_request)
{
    table_request_find_key(table_request, true, &table_request->seat);
}

void answer_menu(const RouteContext *context)
{
    MenuRequest *menu = allocate(1, sizeof *menu);
    *menu = (MenuRequest){{.look = find_seat, .read = read_menu},
                          request_query(context->request, "piece", 0),
                          request_query(context->request, "command", 0),
                          request_query(context->request, "zone", 0)};
    table_request_begin(&menu->table_request, context);
}
