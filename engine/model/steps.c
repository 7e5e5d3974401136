#include "engine/model/steps.h"

#include <string.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"

const char *const end_names[] = {"top", "bottom", "random", NULL};
const char *const facing_names[] = {"", "up", "down", NULL};
const char *const target_names[] = {"table", "zone", "piece", NULL};
const char *const question_type_names[] = {"text",  "number", "choice", "piece", "region",
                                           "place", "zone",   "seat",   NULL};
const char *const trigger_names[] = {
    "prepare",     "draw",          "empty",      "end",      "gain",
    "lose",        "put",           "last",       "shuffle",  "scenario",
    "setup",       "between-turns", "turn-start", "turn-end", "typical-turn",
    "phase-start", "phase-end",     "chosen",     NULL,
};

static const char *const holder_names[] = {"", "piece", "shared", "track", NULL};
static const char *const preference_names[] = {"first", "nearest", "next", NULL};

// clang-format off
#define IN(field) .offset = offsetof(Step, field)
static const Attribute attributes[] = {
    {"when",        ATTRIBUTE_TEST,     IN(when)},
    {"that",        ATTRIBUTE_TEST,     IN(that)},
    {"until",       ATTRIBUTE_TEST,     IN(until)},
    {"while",       ATTRIBUTE_TEST,     IN(condition)},
    {"where",       ATTRIBUTE_TEST,     IN(where)},
    {"value",       ATTRIBUTE_VALUE,    IN(value)},
    {"after-turns", ATTRIBUTE_NUMBER,   IN(value)},
    {"turn",        ATTRIBUTE_NUMBER,   IN(value)},
    {"side",        ATTRIBUTE_NUMBER,   IN(value)},
    {"count",       ATTRIBUTE_NUMBER,   IN(count)},
    {"copies",      ATTRIBUTE_NUMBER,   IN(copies)},
    {"part",        ATTRIBUTE_NUMBER,   IN(part)},
    {"depth",       ATTRIBUTE_NUMBER,   IN(depth)},
    {"parts",       ATTRIBUTE_NUMBER,   IN(parts)},
    {"top",         ATTRIBUTE_NUMBER,   IN(top)},
    {"bottom",      ATTRIBUTE_NUMBER,   IN(bottom)},
    {"x",           ATTRIBUTE_NUMBER,   IN(x)},
    {"y",           ATTRIBUTE_NUMBER,   IN(y)},
    {"dx",          ATTRIBUTE_NUMBER,   IN(dx)},
    {"dy",          ATTRIBUTE_NUMBER,   IN(dy)},
    {"by",          ATTRIBUTE_NUMBER,   IN(by)},
    {"angle",       ATTRIBUTE_NUMBER,   IN(angle)},
    {"name",        ATTRIBUTE_ID,       IN(name),      .names = NAMES_VARIABLE},
    {"key",         ATTRIBUTE_ID,       IN(key),       .names = NAMES_KEY},
    {"in",          ATTRIBUTE_ID,       IN(in),        .names = NAMES_CONTAINER},
    {"map",         ATTRIBUTE_ID,       IN(map),       .names = NAMES_MAP},
    {"board",       ATTRIBUTE_ID,       IN(board),     .names = NAMES_REGION},
    {"region",      ATTRIBUTE_ID,       IN(region),    .names = NAMES_REGION},
    {"place",       ATTRIBUTE_ID,       IN(place),     .names = NAMES_PLACE},
    {"state",       ATTRIBUTE_ID,       IN(state),     .names = NAMES_STATE},
    {"shows",       ATTRIBUTE_ID,       IN(shows)},
    {"seats",       ATTRIBUTE_ID,       IN(seats),     .names = NAMES_SEATS},
    {"winner",      ATTRIBUTE_ID,       IN(seats),     .names = NAMES_SEATS},
    {"owner",       ATTRIBUTE_ID,       IN(owner),     .names = NAMES_SEATS},
    {"masked",      ATTRIBUTE_ID,       IN(masked),    .names = NAMES_SEATS},
    {"cloaked",     ATTRIBUTE_ID,       IN(cloaked),   .names = NAMES_SEATS},
    {"phase",       ATTRIBUTE_ID,       IN(phase),     .names = NAMES_PHASE},
    {"choice",      ATTRIBUTE_ID,       IN(choice),    .names = NAMES_CHOICE},
    {"procedure",   ATTRIBUTE_ID,       IN(procedure), .names = NAMES_PROCEDURE},
    {"as",          ATTRIBUTE_ID,       IN(link)},
    {"from",        ATTRIBUTE_ZONE,     IN(from)},
    {"deck",        ATTRIBUTE_ZONE,     IN(from)},
    {"zone",        ATTRIBUTE_ZONE,     IN(from)},
    {"else-from",   ATTRIBUTE_ZONE,     IN(from)},
    {"to",          ATTRIBUTE_ZONE,     IN(to)},
    {"pieces",      ATTRIBUTE_PIECES,   IN(pieces)},
    {"piece",       ATTRIBUTE_KIND,     IN(piece)},
    {"answer",      ATTRIBUTE_QUESTION, IN(question)},
    {"file",        ATTRIBUTE_SOUND,    IN(sound)},
    {"end",         ATTRIBUTE_WORD,     IN(end),       .words = end_names},
    {"at",          ATTRIBUTE_WORD,     IN(at),        .words = end_names},
    {"face",        ATTRIBUTE_WORD,     IN(facing),    .words = facing_names},
    {"of",          ATTRIBUTE_WORD,     IN(of),        .words = holder_names},
    {"pick",        ATTRIBUTE_WORD,     IN(pick),      .words = preference_names},
    {"alert",       ATTRIBUTE_FLAG,     IN(alert)},
    {"snap",        ATTRIBUTE_FLAG,     IN(snaps)},
    {"stack",       ATTRIBUTE_FLAG,     IN(stacks)},
    {"back",        ATTRIBUTE_FLAG,     IN(goes_back)},
    {"keep",        ATTRIBUTE_FLAG,     IN(keeps)},
    {"open",        ATTRIBUTE_FLAG,     IN(is_open)},
    {"quiet",       ATTRIBUTE_FLAG,     IN(is_quiet)},
    {"mute",        ATTRIBUTE_FLAG,     IN(is_mute)},
    {"always",      ATTRIBUTE_FLAG,     IN(is_always)},
    {"turned",      ATTRIBUTE_FLAG,     IN(is_turned)},
    {"all",         ATTRIBUTE_FLAG,     IN(is_for_all)},
    {"descending",  ATTRIBUTE_FLAG,     IN(descends)},
    {"own",         ATTRIBUTE_FLAG,     IN(is_own)},
};
// clang-format on

const Attribute *attribute_named(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        if (strncmp(attributes[i].name, name, length) == 0 && !attributes[i].name[length])
            return &attributes[i];
    return NULL;
}

const Attribute *next_attribute(const char **rest)
{
    size_t length = strcspn(*rest += strspn(*rest, " "), " ");
    *rest += length;
    return length ? attribute_named(*rest - length, length) : NULL;
}

const char *step_lacks(const Step *step)
{
    if (same(step->kind->name, "split") && !step->parts == !(step->top || step->bottom))
        return "takes either parts, or top, bottom or both";
    if (same(step->kind->name, "move") && step->to.how == REFERS_NOWHERE && !step->region &&
        !step->place)
        return "must say where to: give it to, region or place";
    return NULL;
}

bool selection_lists(const Selection *selection, int kind)
{
    for (int i = 0; i < selection->run_count; i++) {
        const Run *run = &selection->runs[i];
        if (kind >= run->first && kind < run->first + run->count)
            return true;
    }
    return selection->run_count == 0;
}

const Handler *handler_called(Handlers handlers, const char *id)
{
    FOR_HANDLERS (handler, handlers)
        if (same(handler->id, id))
            return handler;
    return NULL;
}

bool lists_key(const Name *keys, Name key)
{
    while (*keys && *keys != key)
        keys++;
    return *keys;
}
