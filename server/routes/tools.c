/* GET /api/tables/ID/inventory and /measure: what a map's tools show. */
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/routes/table_request.h"

enum {
    MAX_REACH = 100000
};

typedef struct ToolRequest {
    TableRequest table_request;
    const char *id;
    int ends[4];
} ToolRequest;

static const char *field_of(const TableRequest *table_request, const char *name)
{
    const char *value = request_query(table_request->request, name, 0);
    return value ? value : "";
}

static json_t *read_inventory(const TableRequest *table_request, const LoadedTable *loaded)
{
    return view_inventory(loaded->table, table_request->seat,
                          ((const ToolRequest *)table_request)->id);
}

static void ask_inventory(TableRequest *table_request)
{
    const char *id = ((ToolRequest *)table_request)->id = field_of(table_request, "id");
    if (table_request_find_key(table_request, false, &table_request->seat))
        refusal_write(&table_request->refusal, "There is no inventory \"%.60s\" that you can open.",
                      id);
}

static json_t *read_measure(const TableRequest *table_request, const LoadedTable *loaded)
{
    const ToolRequest *tool = (const ToolRequest *)table_request;
    return view_measure(loaded->table, tool->id, tool->ends);
}

static void ask_measure(TableRequest *table_request)
{
    static const char *const names[] = {"x", "y", "x2", "y2"};
    ToolRequest *tool = (ToolRequest *)table_request;
    int *ends = tool->ends;
    if (!table_request_find_key(table_request, false, &table_request->seat))
        return;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!parse_int(field_of(table_request, names[i]), &ends[i]) || ends[i] < -MAX_REACH ||
            ends[i] > MAX_REACH) {
            table_request_refuse(table_request, 400, "\"%s\" must be a number from %d to %d.",
                                 names[i], -MAX_REACH, MAX_REACH);
            return;
        }
    tool->id = field_of(table_request, "thread");
    refusal_write(&table_request->refusal, "There is no thread \"%.60s\".", tool->id);
}

static void use_tool(const RouteContext *context, TableRequest table_request)
{
    ToolRequest *tool = allocate(1, sizeof *tool);
    tool->table_request = table_request;
    table_request_begin(&tool->table_request, context);
}

void answer_inventory(const RouteContext *context)
{
    use_tool(context, (TableRequest){.look = ask_inventory, .read = read_inventory});
}

void answer_measure(const RouteContext *context)
{
    use_tool(context, (TableRequest){.look = ask_measure, .read = read_measure});
}
