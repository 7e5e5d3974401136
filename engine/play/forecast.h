/* What everyone can foresee of a deck's end, from its count and the deals between turns. */
#pragma once

#include "engine/state/state.h"

typedef struct Forecast {
    int last_turn; /* 0 unless its end is fixed, and it has the cards to get there */
    bool is_short; /* The next deal may not be completed. */
} Forecast;

Forecast forecast_of(const Table *table, int deck);
/* Changes whenever the forecast of any deck does. */
uint32_t digest_of_forecasts(const Table *table);
