/* The variants that fog.xml can add to a deck. */
#pragma once

#define FOG_DOCUMENT "fog.xml"
#define FOG_NAMESPACE_STEM "urn:fogtable:fog:"
#define FOG_NAMESPACE FOG_NAMESPACE_STEM "1"
#define FOG_GROUP "Fog for the decks"
/* An attribute that a deck gets if only the variants of this option can watch its cards. */
#define FOG_OPTION "fog-option"

enum {
    MAX_FOG_PILES = 12,
    MAX_FOG_COUNT = 999,
};

typedef struct Variant {
    const char *id, *title, *help;
    const char *count_title; /* of its number, if it has one */
    int count;
    const char *steps;
    const char *card; /* the title of what it inserts, or NULL */
    int copies;
    int last_turn; /* how many turns follow the one in which that card comes up; or -1 */
} Variant;

extern const Variant fog_variants[];

/* NULL where there is none. */
const Variant *fog_variant_named(const char *id);
