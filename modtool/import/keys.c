#include <ctype.h>

#include "modtool/import/formulas.h"

/* By Java's key codes. */
static const struct {
    int code;
    const char *name;
} key_names[] = {
    {8, "BACKSPACE"},  {9, "TAB"},       {10, "ENTER"},   {27, "ESCAPE"},    {32, "SPACE"},
    {33, "PAGEUP"},    {34, "PAGEDOWN"}, {35, "END"},     {36, "HOME"},      {37, "LEFT"},
    {38, "UP"},        {39, "RIGHT"},    {40, "DOWN"},    {106, "MULTIPLY"}, {107, "ADD"},
    {109, "SUBTRACT"}, {110, "DECIMAL"}, {111, "DIVIDE"}, {127, "DELETE"},   {155, "INSERT"},
    {192, "`"},        {222, "'"},       {521, "PLUS"},
};

static const char *key_name(Import *import, int code)
{
    for (size_t i = 0; i < COUNT_OF(key_names); i++)
        if (key_names[i].code == code)
            return key_names[i].name;
    if (code >= ',' && code <= ']')
        return text(import, "%c", code);
    if (code >= 96 && code <= 105)
        return text(import, "NUMPAD%d", code - 96);
    return code >= 112 && code <= 123 ? text(import, "F%d", code - 111)
                                      : text(import, "KEY%d", code);
}

const char *stroke_of_letter(Import *import, const char *letter, int modifiers)
{
    return *letter ? text(import, "%d,%d", toupper((unsigned char)*letter), modifiers) : "";
}

static const char *given_name(const char *stroke)
{
    const char *comma = strchr(stroke, ',');
    comma = comma ? strchr(comma + 1, ',') : NULL;
    return comma ? either(comma + 1, NULL) : NULL;
}

const char *key_of(Import *import, const char *stroke)
{
    if (strlen(stroke) == 1)
        stroke = stroke_of_letter(import, stroke, 2);
    if (given_name(stroke)) {
        char *name = text(import, "%s", shortened(import, given_name(stroke), 100));
        for (char *c = name; (c = strpbrk(c, "|{} \t\n"));)
            *c = '_';
        return is_among(name, "* move moved start") ? text(import, "%s_", name) : name;
    }
    const char *comma = strchr(stroke, ',');
    int code = number_of(stroke, 0), held = comma ? number_of(comma + 1, 0) : 0;
    if (!comma || code <= 0)
        return NULL;
    return text(import, "%s%s%s%s%s", held & (2 | 128) ? "ctrl+" : "",
                held & (8 | 512) ? "alt+" : "", held & (1 | 64) ? "shift+" : "",
                held & (4 | 256) ? "meta+" : "", key_name(import, code));
}

const char *keys_of(Import *import, const char *strokes)
{
    List all = split(import, strokes, ',');
    Buffer keys = {0};
    EACH (char, stroke, all) {
        const char *key = strchr(stroke, ',') ? key_of(import, stroke) : NULL;
        for (const char *c = stroke; !strchr(stroke, ',') && isalpha((unsigned char)*c); c++)
            key = joined(import, key, "|", key_of(import, stroke_of_letter(import, c, 2)));
        if (key)
            buffer_format(&keys, "%s%s", keys.size ? "|" : "", key);
    }
    return either(keep(import, &keys), NULL);
}

bool open_command(Import *import, Command command)
{
    const char *key = key_of(import, either(command.stroke, ""));
    if (!key && !command.more_keys)
        return false;
    const char *title = key && command.title ? title_of(import, command.title) : NULL;
    const char *menu = title ? either(command.menu, recall(import, "menu", command.title)) : NULL;
    const char *keys = joined(import, same(key, command.own_key) ? NULL : command.own_key, "|",
                              joined(import, key, "|", command.more_keys));
    bool is_guarded = title && command.owners;
    const char *when =
        is_guarded ? text(import, "(%s) and (%s)", command.owners, either(command.when, "true"))
                   : command.when;
    open_tag(import, "on", "key", is_guarded ? command.own_key : keys, "title",
             plain_text(import, title), "shortcut", key && !given_name(command.stroke) ? key : NULL,
             "menu", plain_text(import, menu), "zone", title ? command.zone : NULL, "ask",
             command.ask, "answer", command.answer, "choices", command.choices, "when", when,
             "late", yes_if(command.is_late), "form", unless_zero(import, command.form_columns));
    if (is_guarded) { /* Any seat's piece may still press its hotkey. */
        close_tag(import, "on");
        open_tag(import, "on", "key", keys, "when", command.when);
    }
    return true;
}

void write_key(Import *import, const char *effect, const char *stroke)
{
    const char *key = key_of(import, stroke);
    if (key)
        tag(import, effect, "key", key);
}
