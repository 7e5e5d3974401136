/* An XML document as it was typed, for edits that leave everything else as it is. libxml2 says what
 * a document means, but forgets how its tags were laid out. The arena owns all of it. */
#pragma once

#include <libxml/tree.h>
#include <stdbool.h>

#include "engine/base/buffer.h"
#include "engine/base/memory.h"

typedef struct Pair {
    const char *space, *name, *equals;
    const char *raw; /* the value with its quotes and entities */
    struct Pair *next;
} Pair;

typedef struct Tag {
    const xmlNode *node; /* as it was read; NULL for one that was added */
    const char *before;  /* the white space and comments since the tag before */
    const char *prefix, *name;
    Pair *pairs;
    const char *space, *closing_space; /* before the > of its two tags */
    const char *rest;                  /* its text, or what follows its last child */
    bool is_empty;                     /* written as <name/> */
    long line;                         /* on which it was last written; or 0 */
    struct Tag *parent, *first, *last, *previous, *next;
} Tag;

typedef struct Markup {
    Arena *arena;
    Tag *root;
    const char *after;
    const char *indent; /* one level of it */
} Markup;

/* The child may be moved or removed in the loop. */
#define FOR_TAGS(child, parent)                                                                    \
    for (Tag *child = (parent)->first, *child##_next;                                              \
         child && ((child##_next = child->next), true); child = child##_next)

/* `document` is what libxml2 made of `text`, which has no DOCTYPE. */
Markup markup_read(Arena *arena, const char *text, const xmlDoc *document);
void markup_write(const Markup *markup, Buffer *text);

/* Whether it was read under that name. */
bool tag_was(const Tag *tag, const char *name);
Pair *tag_pair(const Tag *tag, const char *name);

/* Attributes that were lined up under the first stay so. */
void tag_rename(Markup *markup, Tag *tag, const char *name);
/* A new attribute comes after `after`: first if that is "", and last if it is NULL. */
void tag_set(Markup *markup, Tag *tag, const char *name, const char *value, const char *after);
void tag_rename_pair(Tag *tag, const char *name, const char *new_name);
/* Returns the attribute, or NULL. */
Pair *tag_unset(Tag *tag, const char *name);
/* The lines break between the same words as before. */
void tag_set_text(Markup *markup, Tag *tag, const char *text);

/* A new child that follows `previous`, or comes first if that is NULL. */
Tag *tag_add(Markup *markup, Tag *parent, Tag *previous, const char *name);
/* Makes the tag, with the comments before it, the next sibling of `previous`. */
void tag_move(Markup *markup, Tag *tag, Tag *previous);
/* The comments before it stay. */
void tag_remove(Markup *markup, Tag *tag);
/* Writes <name/> if nothing is left inside. */
void tag_collapse(Tag *tag);
