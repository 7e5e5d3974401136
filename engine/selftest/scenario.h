/* An author's scenarios. docs/testing-modules.md gives their language. */
#pragma once

#include "engine/model/module.h"

typedef void ScenarioResult(void *context, bool passed, const char *title);

/* Plays every scenario of a file, tells `result` of each, and reports where any goes wrong. */
void run_scenarios(const Module *module, const char *file, Bytes content, ScenarioResult *result,
                   void *context, Report *report);
