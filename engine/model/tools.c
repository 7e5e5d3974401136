#include "engine/model/tools.h"

#include "engine/base/words.h"

const char *const button_kind_names[BUTTON_MENU + 1] = {
    "key", "map", "chart", "palette", "inventory", "thread", "shade", "layers", "picture", "menu"};
const char *const highlighted_names[] = {"region", "selection", "last-moved", NULL};

const Thread *thread_called(const Tools *tools, const char *id)
{
    for (int i = 0; i < tools->thread_count; i++)
        if (same(tools->threads[i].id, id))
            return &tools->threads[i];
    return NULL;
}

const Inventory *inventory_called(const Tools *tools, const char *id)
{
    for (int i = 0; i < tools->inventory_count; i++)
        if (same(tools->inventories[i].id, id))
            return &tools->inventories[i];
    return NULL;
}
