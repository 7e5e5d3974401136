/* The Lua machines of one module. A thread borrows one for as long as it consults the rules, so
 * there are as many as were ever needed at once. They keep nothing from one call to the next. */
#pragma once

#include "engine/model/model.h"

enum {
    MAX_SCRIPTS = 8
};

typedef struct Referees Referees;
typedef struct Referee Referee;

Referees *referees_new(void);
void referees_free(Referees *referees);

/* Reports what keeps the script from compiling. `name` is for the report. */
void check_script(const char *name, const Script *script, Report *report);
