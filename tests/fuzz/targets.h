/* The targets that have files of their own. Each input has a NUL after it. */
#pragma once

#include "engine/base/buffer.h"

void fuzz_sealed(Bytes input);
void fuzz_vassal(Bytes input);
void fuzz_vassal_expression(Bytes input);
