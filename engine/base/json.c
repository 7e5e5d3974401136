#include "engine/base/json.h"

#include <stdlib.h>
#include <string.h>

void put_int(json_t *object, const char *key, json_int_t value)
{
    json_object_set_new_nocheck(object, key, json_integer(value));
}

void put_real(json_t *object, const char *key, double value)
{
    json_object_set_new_nocheck(object, key, json_real(value));
}

void put_string(json_t *object, const char *key, const char *value)
{
    if (value && *value)
        json_object_set_new_nocheck(object, key, json_string(value));
}

void put_nonzero(json_t *object, const char *key, json_int_t value)
{
    if (value)
        put_int(object, key, value);
}

void put_flag(json_t *object, const char *key, bool value)
{
    if (value)
        json_object_set_new_nocheck(object, key, json_true());
}

void put_filled(json_t *object, const char *key, json_t *container)
{
    if (json_array_size(container) || json_object_size(container))
        json_object_set_new_nocheck(object, key, container);
    else
        json_decref(container);
}

json_t *string_or_null(const char *value)
{
    return value ? json_string(value) : json_null();
}

json_t *append_object(json_t *array)
{
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

json_t *put_array(json_t *object, const char *key)
{
    json_t *array = json_array();
    json_object_set_new_nocheck(object, key, array);
    return array;
}

json_t *put_object(json_t *object, const char *key)
{
    json_t *inner = json_object();
    json_object_set_new_nocheck(object, key, inner);
    return inner;
}

json_t *refusal_why(const Refusal *refusal)
{
    if (!refusal->code)
        return NULL;
    json_t *arguments = json_array();
    for (const char *next = refusal->arguments; *next; next += strlen(next) + 1)
        json_array_append_new(arguments, *next == 's' ? json_string(next + 1)
                                                      : json_integer(strtol(next + 1, NULL, 10)));
    return json_pack("{ss so}", "code", refusal->code, "arguments", arguments);
}
