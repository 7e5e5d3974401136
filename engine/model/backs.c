#include "engine/model/backs.h"

#include <stdlib.h>
#include <string.h>

#include "engine/model/model.h"

/* A fact is the hash of a back, a name or trait, and one of these or the hash of a value. */
enum {
    VARIES = 2,
    MAY_BE_ANYTHING = 4,
    IS_COMMON = 6,
    EVERY_BACK = -2,
};

/* Some reads pass over an implied property, such as a lone piece's number, and some over a column.
 */
typedef enum Holding {
    AS_IMPLIED,
    AS_COLUMN,
    AS_VARIABLE,
} Holding;

/* Above the bits of any name. */
#define VARIABLE_ALONE ((Name)1 << 60)

/* One property or trait of one kind. */
typedef struct Sample {
    int back, kind;
    uint64_t subject, value;
    bool is_trait, is_computed, is_number;
    Holding holding;
} Sample;

static uint64_t mix(uint64_t a, uint64_t b)
{
    a = (a ^ b) * 0x9E3779B97F4A7C15;
    return (a ^ a >> 29) * 0xBF58476D1CE4E5B9;
}

static uint64_t fact_of(int back, uint64_t subject, uint64_t what)
{
    return mix(mix(mix(1, (uint64_t)back), subject), what);
}

/* Odd, unlike the other things that a fact may say. */
static uint64_t hash_of(Value value)
{
    value = whole_if_exact(value);
    return value.is_number ? mix(2, (uint64_t)value.number) | 1
                           : (uint64_t)name_of_text(value.text);
}

/* That of a column is even, unlike any name. */
Name name_as_read(Operator op, Name name)
{
    return op == OP_PROPERTY ? name & ~(Name)1 : op == OP_VARIABLE ? name | VARIABLE_ALONE : name;
}

static bool is_column_alone(Name name)
{
    return (name & 1) == 0;
}

static void add_sample(Buffer *samples, Sample sample)
{
    buffer_add(samples, &sample, sizeof sample);
}

static void sample_kind(Buffer *samples, const Kind *kind, int index)
{
    Sample own = {kind->back, index, (uint64_t)name_of_text("@set"),
                  .value = hash_of(value_of_text(kind->set))};
    add_sample(samples, own);
    for (const Property *property = kind->properties;
         property < kind->properties + kind->property_count; property++) {
        own.subject = (uint64_t)property->hash;
        own.value = hash_of(property->value);
        own.is_number = property->value.is_number && !property->is_implied;
        own.holding = property->is_implied ? AS_IMPLIED : AS_COLUMN;
        add_sample(samples, own);
        own.holding = AS_COLUMN;
        own.subject = (uint64_t)name_as_read(OP_PROPERTY, property->hash);
        add_sample(samples, own);
    }
    for (int i = 0; kind->traits && i < kind->traits->property_count; i++) {
        const Trait *variable = kind->traits->properties[i];
        own.subject = (uint64_t)variable->name;
        own.holding = AS_VARIABLE;
        own.is_computed = variable->formula;
        own.is_number = variable->value.is_number;
        own.value = variable->formula ? (uintptr_t)variable : hash_of(variable->value);
        add_sample(samples, own);
    }
    for (int i = 0; kind->traits && i < kind->traits->count; i++)
        if (kind->traits->all[i]->kind == TRAIT_ON || kind->traits->all[i]->kind == TRAIT_RESTRICT)
            add_sample(samples, (Sample){kind->back, index, (uintptr_t)kind->traits->all[i],
                                         .is_trait = true});
}

static int compare_samples(const void *a, const void *b)
{
    const Sample *left = a, *right = b;
    return left->back != right->back         ? left->back - right->back
           : left->subject != right->subject ? (left->subject > right->subject ? 1 : -1)
                                             : left->kind - right->kind;
}

static int compare_facts(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void add_fact(Buffer *facts, int back, uint64_t subject, uint64_t what)
{
    uint64_t fact = fact_of(back, subject, what);
    buffer_add(facts, &fact, sizeof fact);
}

/* How many kinds hold the subject in that way or a later one. */
static int count_holders(const Sample *first, const Sample *end, Holding least)
{
    int count = 0, last = NONE;
    for (const Sample *sample = first; sample < end; sample++)
        if (sample->holding >= least && sample->kind != last) {
            count++;
            last = sample->kind;
        }
    return count;
}

/* The samples have one back and one subject. `kinds` is how many kinds have that back. */
static void conclude(Buffer *facts, const Sample *first, const Sample *end, int kinds,
                     Mutability mutability)
{
    /* Players need not know that a back belongs to one kind alone, but they see what it is not. */
    bool differs = false, is_computed = false, is_alone = kinds == 1;
    for (const Sample *sample = first; sample < end; sample++) {
        differs |= sample->value != first->value;
        is_computed |= sample->is_computed;
    }
    int holders = count_holders(first, end, AS_COLUMN),
        with_variable = count_holders(first, end, AS_VARIABLE);
    kinds -= holders > 0 ? holders : count_holders(first, end, AS_IMPLIED);
    if (with_variable > 0 && with_variable < holders) {
        add_fact(facts, first->back, first->subject | VARIABLE_ALONE, VARIES);
        add_fact(facts, first->back, first->subject | VARIABLE_ALONE, MAY_BE_ANYTHING);
    }
    if (first->is_trait) {
        if (kinds == 0)
            add_fact(facts, first->back, first->subject, IS_COMMON);
        return;
    }
    if (!is_alone && !differs && kinds == 0 && (mutability != SET_WHERE_DECLARED || is_computed))
        return;
    add_fact(facts, first->back, first->subject, VARIES);
    if ((is_alone && first->is_number) || is_computed || mutability == SET_WHERE_DECLARED ||
        (kinds > 0 && mutability == NEVER_SET_BUT_SHARED)) {
        add_fact(facts, first->back, first->subject, MAY_BE_ANYTHING);
        return;
    }
    if (kinds > 0)
        add_fact(facts, first->back, first->subject, hash_of(EMPTY_VALUE));
    for (const Sample *sample = first; sample < end; sample++)
        if (sample == first || sample->value != sample[-1].value)
            add_fact(facts, first->back, first->subject, sample->value);
}

/* A Dummy is left out: it lies only in decks, and everyone is told when it comes up. */
BackFacts study_backs(Module *module, MutabilityOf *mutability, void *context,
                      const Name *undeclared)
{
    Buffer list = {0}, facts = {0};
    int *kinds = allocate((size_t)module->back_count + 1, sizeof *kinds);
    for (int k = 0; k < module->kind_count; k++)
        if (!module->kinds[k].is_dummy) {
            kinds[module->kinds[k].back + 1]++;
            sample_kind(&list, &module->kinds[k], k);
        }
    Sample *samples = (Sample *)buffer_string(&list), *end = samples + list.size / sizeof *end;
    qsort(samples, (size_t)(end - samples), sizeof *samples, compare_samples);
    for (const Sample *first = samples, *next = first; first < end; first = next) {
        while (next < end && next->back == first->back && next->subject == first->subject)
            next++;
        bool is_fixed = first->is_trait || is_column_alone((Name)first->subject);
        conclude(&facts, first, next, kinds[first->back + 1],
                 is_fixed ? NEVER_SET : mutability((Name)first->subject, context));
    }
    for (; *undeclared; undeclared++)
        add_fact(&facts, EVERY_BACK, (uint64_t)*undeclared, MAY_BE_ANYTHING);

    size_t count = facts.size / sizeof(uint64_t);
    uint64_t *sorted = arena_allocate(&module->arena, count, sizeof *sorted);
    qsort(memcpy(sorted, buffer_string(&facts), facts.size), count, sizeof *sorted, compare_facts);
    buffer_free(&list);
    buffer_free(&facts);
    free(kinds);
    return (BackFacts){sorted, (int)count};
}

/* What holds of a name holds of its variable too. */
static bool holds(const BackFacts *facts, int back, uint64_t subject, uint64_t what)
{
    uint64_t fact = fact_of(back, subject, what);
    return bsearch(&fact, facts->facts, (size_t)facts->count, sizeof fact, compare_facts) ||
           (subject & VARIABLE_ALONE && holds(facts, back, subject ^ VARIABLE_ALONE, what));
}

static bool may_be_added(const BackFacts *facts, Name name)
{
    if (is_column_alone(name))
        return false;
    return holds(facts, EVERY_BACK, (uint64_t)name, MAY_BE_ANYTHING) ||
           (holds(facts, EVERY_BACK, ANY_NAME, MAY_BE_ANYTHING) &&
            !is_identity(name & ~VARIABLE_ALONE));
}

bool is_identity(Name name)
{
    return name == name_of_text("id") || name == name_of_text("title") ||
           name == name_of_text("@set");
}

bool back_hides(const BackFacts *facts, int back, Name name)
{
    return holds(facts, back, (uint64_t)name, VARIES) || may_be_added(facts, name);
}

bool back_allows(const BackFacts *facts, int back, Name name, Value value)
{
    return holds(facts, back, (uint64_t)name, hash_of(value)) ||
           holds(facts, back, (uint64_t)name, MAY_BE_ANYTHING) || may_be_added(facts, name);
}

bool back_tells_trait(const BackFacts *facts, int back, const void *trait)
{
    return holds(facts, back, (uintptr_t)trait, IS_COMMON);
}
