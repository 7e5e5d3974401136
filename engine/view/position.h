/* Everything that lies on a table, in the terms of the steps that would lay it out again. */
#pragma once

#include <jansson.h>

#include "engine/table/table.h"

/* It shows every card, so it is NULL unless the table may be saved openly. The protocol's schema
 * gives the shape. The caller owns the result. */
json_t *view_position(const Table *table);
