/* Erases the tables at which nobody has played for as long as the operator allows. */
#pragma once

#include "server/host/host.h"

/* Within so many seconds of a table's touch, further actions write no other. */
int touch_interval(const Host *host);
/* Begins a search for such tables, if one is due. */
void expire_tables(Host *host);
