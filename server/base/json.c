#include "server/base/json.h"

#include <stdlib.h>
#include <string.h>

#include "engine/base/out_of_memory.h"
#include "engine/base/words.h"

json_t *parse_object(Bytes text, Refusal *refusal)
{
    json_error_t error;
    json_t *value = json_loadb(text.bytes, text.size, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(value))
        return value;
    if (value)
        refusal_write(refusal, "That is not a JSON object.");
    else
        refusal_write(refusal, "That is not a JSON object: %s.", error.text);
    json_decref(value);
    return NULL;
}

static int add_piece(const char *piece, size_t size, void *buffer)
{
    buffer_add(buffer, piece, size);
    return 0;
}

static void add_by_library(Buffer *buffer, const json_t *value)
{
    /* Fifteen digits print 0.1 as 0.1. */
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    if (json_dump_callback(value, add_piece, buffer, flags) != 0)
        out_of_memory(); /* Only a value that could not be allocated fails. */
}

static bool needs_escapes(const char *text, size_t size)
{
    bool needs = false;
    for (size_t i = 0; i < size; i++)
        needs |= ((unsigned char)text[i] < ' ') | (text[i] == '"') | (text[i] == '\\');
    return needs;
}

static void quote(char *room, const char *text, size_t size)
{
    room[0] = room[size + 1] = '"';
    memcpy(room + 1, text, size);
}

static void add_sign(Buffer *buffer, char sign)
{
    *buffer_extend(buffer, 1) = sign;
}

static void add_key(Buffer *buffer, char before, const char *key, size_t size)
{
    if (needs_escapes(key, size)) {
        json_t *name = json_stringn_nocheck(key, size);
        add_sign(buffer, before);
        add_by_library(buffer, name);
        add_sign(buffer, ':');
        json_decref(name);
        return;
    }
    char *room = buffer_extend(buffer, size + 4);
    room[0] = before;
    quote(room + 1, key, size);
    room[size + 3] = ':';
}

static void add_members(Buffer *buffer, json_t *object)
{
    char between = '{';
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member)) {
        add_key(buffer, between, json_object_iter_key(member), json_object_iter_key_len(member));
        between = ',';
        buffer_add_json(buffer, json_object_iter_value(member));
    }
    add_sign(buffer, '}');
}

/* Jansson's printer keeps a hash table against cycles and formats each number, which was a tenth
 * of an action's time. So it gets only what is rare. */
void buffer_add_json(Buffer *buffer, const json_t *value)
{
    const char *text = json_is_string(value) ? json_string_value(value) : NULL;
    size_t size = text ? json_string_length(value) : 0;
    if (text && !needs_escapes(text, size)) {
        quote(buffer_extend(buffer, size + 2), text, size);
    } else if (json_is_object(value) && json_object_size(value) > 0) {
        add_members(buffer, (json_t *)value);
    } else if (json_is_array(value) && json_array_size(value) > 0) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            add_sign(buffer, i == 0 ? '[' : ',');
            buffer_add_json(buffer, json_array_get(value, i));
        }
        add_sign(buffer, ']');
    } else if (json_is_integer(value)) {
        buffer_add_string(buffer, digits_of(json_integer_value(value)).text);
    } else if (json_is_null(value) || json_is_boolean(value)) {
        buffer_add_string(buffer, json_is_null(value)   ? "null"
                                  : json_is_true(value) ? "true"
                                                        : "false");
    } else {
        add_by_library(buffer, value);
    }
}

const char *string_field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

json_t *optional_field(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}
