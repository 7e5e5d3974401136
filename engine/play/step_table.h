/* The rows of the table of steps. */
#pragma once

#include "engine/model/steps.h"

/* NULL for an element that is no step, and past the last row. */
const StepKind *step_kind_named(const char *name);
const StepKind *step_kind_at(int index);
