#include "modtool/upgrade/markup.h"

#include <string.h>

#include "engine/base/words.h"

static const char white_space[] = " \t\r\n";

static const char *take(Arena *arena, const char **at, size_t length)
{
    *at += length;
    return arena_copy(arena, *at - length, length);
}

static const char *keep(Arena *arena, Buffer *buffer)
{
    const char *text = arena_string(arena, buffer_string(buffer));
    buffer_free(buffer);
    return text;
}

/* The length of the comment, CDATA section or instruction that starts here, or 0. */
static size_t length_of_aside(const char *at)
{
    static const char *const marks[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (starts_with(at, marks[i][0]))
            return (size_t)(strstr(at + strlen(marks[i][0]), marks[i][1]) - at) +
                   strlen(marks[i][1]);
    return 0;
}

static const char *take_until_tag(Arena *arena, const char **at)
{
    const char *end = strchr(*at, '<');
    while (length_of_aside(end))
        end = strchr(end + length_of_aside(end), '<');
    return take(arena, at, (size_t)(end - *at));
}

static void read_pairs(Arena *arena, const char **at, Tag *tag)
{
    for (Pair **link = &tag->pairs;; link = &(*link)->next) {
        tag->space = take(arena, at, strspn(*at, white_space));
        if (**at == '>' || **at == '/')
            return;
        Pair *pair = *link = arena_allocate(arena, 1, sizeof *pair);
        pair->space = tag->space;
        pair->name = take(arena, at, strcspn(*at, "= \t\r\n"));
        pair->equals = take(arena, at, strcspn(*at, "'\""));
        pair->raw = take(arena, at, (size_t)(strchr(*at + 1, **at) + 1 - *at));
    }
}

static void link_tag(Tag *tag, Tag *parent, Tag *previous)
{
    tag->parent = parent;
    tag->previous = previous;
    tag->next = previous ? previous->next : parent->first;
    *(previous ? &previous->next : &parent->first) = tag;
    *(tag->next ? &tag->next->previous : &parent->last) = tag;
}

static void unlink_tag(Tag *tag)
{
    *(tag->previous ? &tag->previous->next : &tag->parent->first) = tag->next;
    *(tag->next ? &tag->next->previous : &tag->parent->last) = tag->previous;
}

static Tag *read_tag(Arena *arena, const char **at, const xmlNode *node)
{
    Tag *tag = arena_allocate(arena, 1, sizeof *tag);
    *tag = (Tag){node, take_until_tag(arena, at), .rest = "", .closing_space = ""};
    size_t length = strlen((const char *)node->name);
    ++*at;
    tag->prefix = take(arena, at, strcspn(*at, "/> \t\r\n") - length);
    tag->name = take(arena, at, length);
    read_pairs(arena, at, tag);
    tag->is_empty = **at == '/';
    *at += 1 + tag->is_empty;
    if (tag->is_empty)
        return tag;
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)node); child;
         child = xmlNextElementSibling(child))
        link_tag(read_tag(arena, at, child), tag, tag->last);
    tag->rest = take_until_tag(arena, at);
    *at += strcspn(*at, "> \t\r\n");
    tag->closing_space = take(arena, at, strspn(*at, white_space));
    ++*at;
    return tag;
}

/* The line break and indentation that end the text; "" if it ends otherwise. */
static const char *line_start(const char *text)
{
    const char *start = strrchr(text, '\n');
    if (!start || start[strspn(start, white_space)])
        return "";
    return start > text && start[-1] == '\r' ? start - 1 : start;
}

static const char *indentation(const Tag *tag)
{
    const char *start = line_start(tag->before);
    return start + strspn(start, "\r\n");
}

Markup markup_read(Arena *arena, const char *text, const xmlDoc *document)
{
    Tag *root = read_tag(arena, &text, xmlDocGetRootElement(document));
    return (Markup){arena, root, arena_string(arena, text),
                    root->first ? indentation(root->first) : ""};
}

typedef struct Position {
    size_t offset;
    long line;
} Position;

static void write_tag(Tag *tag, Buffer *text, Position *counted)
{
    buffer_format(text, "%s<%s%s", tag->before, tag->prefix, tag->name);
    while (counted->offset < text->size)
        counted->line += text->bytes[counted->offset++] == '\n';
    tag->line = counted->line;
    for (const Pair *pair = tag->pairs; pair; pair = pair->next)
        buffer_format(text, "%s%s%s%s", pair->space, pair->name, pair->equals, pair->raw);
    buffer_format(text, "%s%s", tag->space, tag->is_empty ? "/>" : ">");
    FOR_TAGS (child, tag)
        write_tag(child, text, counted);
    if (!tag->is_empty)
        buffer_format(text, "%s</%s%s%s>", tag->rest, tag->prefix, tag->name, tag->closing_space);
}

void markup_write(const Markup *markup, Buffer *text)
{
    write_tag(markup->root, text, &(Position){0, 1});
    buffer_add_string(text, markup->after);
}

bool tag_was(const Tag *tag, const char *name)
{
    return tag && tag->node && same((const char *)tag->node->name, name);
}

Pair *tag_pair(const Tag *tag, const char *name)
{
    Pair *pair = tag->pairs;
    while (pair && !same(pair->name, name))
        pair = pair->next;
    return pair;
}

/* `old` shows whether the author escapes >. `quote` is 0 in the text of an element. */
static void add_escaped(Buffer *raw, const char *at, char quote, const char *old)
{
    if (*at == '<' || *at == '&')
        buffer_add_string(raw, *at == '<' ? "&lt;" : "&amp;");
    else if (*at == '>' && (strstr(old, "&gt;") || ends_with(buffer_string(raw), "]]")))
        buffer_add_string(raw, "&gt;");
    else if (*at == quote)
        buffer_add_string(raw, quote == '"' ? "&quot;" : "&apos;");
    else if ((unsigned char)*at < ' ')
        buffer_format(raw, "&#%d;", *at);
    else
        buffer_add(raw, at, 1);
}

void tag_set(Markup *markup, Tag *tag, const char *name, const char *value, const char *after)
{
    Pair *pair = tag_pair(tag, name), **link = &tag->pairs;
    if (!pair) {
        for (bool is_past = same(after, ""); *link && !is_past; link = &(*link)->next)
            is_past = same((*link)->name, after);
        pair = arena_allocate(markup->arena, 1, sizeof *pair);
        *pair = (Pair){" ", name, "=", tag->pairs ? tag->pairs->raw : "\"", *link};
        *link = pair;
    }
    char quote = strchr(value, '\'') ? '"' : *pair->raw;
    Buffer raw = {0};
    buffer_add(&raw, &quote, 1);
    for (; *value; value++)
        add_escaped(&raw, value, quote, pair->raw);
    buffer_add(&raw, &quote, 1);
    pair->raw = keep(markup->arena, &raw);
}

void tag_rename(Markup *markup, Tag *tag, const char *name)
{
    int margin = (int)(strlen(line_start(tag->before)) + strlen(tag->prefix) + strlen("< "));
    for (Pair *pair = tag->pairs; pair; pair = pair->next)
        if (*line_start(pair->space) && strlen(pair->space) == (size_t)margin + strlen(tag->name))
            pair->space =
                arena_format(markup->arena, "%.*s%*s", margin, pair->space, (int)strlen(name), "");
    tag->name = name;
}

void tag_rename_pair(Tag *tag, const char *name, const char *new_name)
{
    Pair *pair = tag_pair(tag, name);
    if (pair)
        pair->name = new_name;
}

Pair *tag_unset(Tag *tag, const char *name)
{
    Pair *pair = tag_pair(tag, name);
    for (Pair **link = &tag->pairs; pair && *link; link = &(*link)->next)
        if (*link == pair) {
            *link = pair->next;
            break;
        }
    return pair;
}

/* Up to the next white space that is not in a {gap}. */
static size_t length_of_word(const char *text)
{
    const char *end = text;
    for (bool is_in_gap = false; *end && (is_in_gap || !strchr(white_space, *end)); end++)
        is_in_gap = *end == '{' || (is_in_gap && *end != '}');
    return (size_t)(end - text);
}

void tag_set_text(Markup *markup, Tag *tag, const char *text)
{
    Buffer raw = {0}, words = {0};
    for (const char *at = tag->rest; *at;) {
        size_t length = length_of_aside(at);
        if (!starts_with(at, "<![CDATA["))
            buffer_add(length ? &raw : &words, at, length ? length : 1);
        at += length ? length : 1;
    }
    const char *old = buffer_string(&words);
    for (bool is_first = true;; is_first = false) {
        size_t space = strspn(old, white_space);
        buffer_add(&raw, old, space);
        if (!*text)
            break;
        if (space == 0 && !is_first)
            buffer_add_string(&raw, " ");
        old += space + length_of_word(old + space);
        for (size_t left = length_of_word(text); left > 0; left--)
            add_escaped(&raw, text++, '\0', tag->rest);
        text += strspn(text, white_space);
    }
    buffer_free(&words);
    tag->rest = keep(markup->arena, &raw);
    tag->is_empty = false;
}

Tag *tag_add(Markup *markup, Tag *parent, Tag *previous, const char *name)
{
    const Tag *sibling = previous ? previous : parent->first;
    const char *outer = line_start(parent->before);
    Tag *tag = arena_allocate(markup->arena, 1, sizeof *tag);
    *tag = (Tag){NULL, "", parent->prefix, name, NULL, "", "", "", .is_empty = true};
    if (sibling)
        tag->before = line_start(sibling->before);
    else if (*outer)
        tag->before = arena_format(markup->arena, "%s%s", outer, markup->indent);
    if (previous &&
        *tag->before) { /* A comment that ends the line of the previous tag stays there. */
        const char **following = previous->next ? &previous->next->before : &parent->rest;
        size_t length = strspn(*following, " \t");
        length = starts_with(*following + length, "<!--")
                     ? length + length_of_aside(*following + length)
                     : 0;
        tag->before = arena_format(markup->arena, "%.*s%s", (int)length, *following, tag->before);
        *following += length;
    }
    if (!*parent->rest && !sibling)
        parent->rest = outer;
    if (parent->is_empty)
        parent->space = "";
    parent->is_empty = false;
    link_tag(tag, parent, previous);
    return tag;
}

static void replace_indentation(Arena *arena, const char **text, const char *from, const char *to)
{
    Buffer result = {0};
    for (const char *at = *text; *at;) {
        buffer_add(&result, at++, 1);
        if (at[-1] == '\n' && starts_with(at, from) && *at != '\n' && *at != '\r') {
            buffer_add_string(&result, to);
            at += strlen(from);
        }
    }
    *text = keep(arena, &result);
}

static void indent_anew(Arena *arena, Tag *tag, const char *from, const char *to)
{
    replace_indentation(arena, &tag->before, from, to);
    replace_indentation(arena, &tag->rest, from, to);
    for (Pair *pair = tag->pairs; pair; pair = pair->next)
        replace_indentation(arena, &pair->space, from, to);
    FOR_TAGS (child, tag)
        indent_anew(arena, child, from, to);
}

void tag_move(Markup *markup, Tag *tag, Tag *previous)
{
    if (previous == tag || previous->next == tag)
        return;
    if (*line_start(tag->before))
        indent_anew(markup->arena, tag, indentation(tag), indentation(previous));
    else
        tag->before =
            arena_format(markup->arena, "%s%s", tag->before, line_start(previous->before));
    unlink_tag(tag);
    link_tag(tag, previous->parent, previous);
}

void tag_remove(Markup *markup, Tag *tag)
{
    const char **following = tag->next ? &tag->next->before : &tag->parent->rest;
    size_t kept = strlen(tag->before) - strlen(line_start(tag->before));
    *following = arena_format(markup->arena, "%.*s%s", (int)kept, tag->before, *following);
    unlink_tag(tag);
}

void tag_collapse(Tag *tag)
{
    tag->is_empty = !tag->first && !tag->rest[strspn(tag->rest, white_space)];
    if (tag->is_empty)
        tag->rest = "";
}
