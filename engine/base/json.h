/* Building JSON objects, a field a line. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "engine/base/report.h"

void put_int(json_t *object, const char *key, json_int_t value);
void put_real(json_t *object, const char *key, double value);

/* These leave the field out when it is NULL, zero, false or empty. */
void put_string(json_t *object, const char *key, const char *value);
void put_nonzero(json_t *object, const char *key, json_int_t value);
void put_flag(json_t *object, const char *key, bool value);
/* Takes over `container`. */
void put_filled(json_t *object, const char *key, json_t *container);

/* A string, or null for NULL. */
json_t *string_or_null(const char *value);
/* Adds a new object to `array`, which owns it. */
json_t *append_object(json_t *array);
/* Sets `key` to a new array or object, which `object` owns. */
json_t *put_array(json_t *object, const char *key);
json_t *put_object(json_t *object, const char *key);

/* {"code", "arguments"}, or NULL for a refusal without a code. */
json_t *refusal_why(const Refusal *refusal);
