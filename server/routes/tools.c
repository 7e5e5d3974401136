/* GET /api/tables/ID/inventory and /measure: what a map's tools show. */
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/routes/table_request.h"

enum {
    MAX_REACH = 100000
};

static const char *field_of(const TableRequest *table_request, const char *name)
{
    const char *value = request_query(table_request->request, name, 0);
    return value ? value : "";
}

static void tell_inventory(TableRequest *table_request)
{
    Seat seat;
    if (!table_request_find_key(table_request, false, &seat))
        return;
    const char *id = field_of(table_request, "id");
    table_request->answer = view_inventory(table_request->hosted->loaded->table, seat, id);
    if (!table_request->answer)
        table_request_refuse(table_request, 404,
                             "There is no inventory \"%.60s\" that you can open.", id);
}

static void tell_measure(TableRequest *table_request)
{
    static const char *const names[] = {"x", "y", "x2", "y2"};
    Seat seat;
    int ends[COUNT_OF(names)];
    if (!table_request_find_key(table_request, false, &seat))
        return;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!parse_int(field_of(table_request, names[i]), &ends[i]) || ends[i] < -MAX_REACH ||
            ends[i] > MAX_REACH) {
            table_request_refuse(table_request, 400, "\"%s\" must be a number from %d to %d.",
                                 names[i], -MAX_REACH, MAX_REACH);
            return;
        }
    const char *id = field_of(table_request, "thread");
    table_request->answer = view_measure(table_request->hosted->loaded->table, id, ends);
    if (!table_request->answer)
        table_request_refuse(table_request, 404, "There is no thread \"%.60s\".", id);
}

void answer_inventory(const RouteContext *context)
{
    table_request_simple(context, tell_inventory);
}

void answer_measure(const RouteContext *context)
{
    table_request_simple(context, tell_measure);
}
