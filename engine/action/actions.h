/* What may be asked of a table, for the view and the tests. */
#pragma once

#include "engine/state/state.h"

/* NULL past the last. */
const char *action_name(int index);

typedef enum Undo {
    UNDO_NONE,
    UNDO_FREE,
    UNDO_BY_CONSENT,
} Undo;

Undo undo_for(const Table *table, Seat seat);
