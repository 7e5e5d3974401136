/* Reading a module. Call sodium_init() before the first is opened. */
#pragma once

#include "engine/model/module.h"

/* Opens a source folder or a .fogmod. NULL when `report` got errors. */
Module *module_open(const char *path, Report *report);
/* Opens the bytes of a .fogmod, which it does not keep. `name` is for the report. */
Module *module_open_archive(const char *name, Bytes archive, Report *report);
void module_free(Module *module);
