#include <string.h>

#include "engine/read/reader.h"

void require_cards(Reader *reader, const xmlNode *node, const Selection *selection)
{
    const Module *module = reader->module;
    for (int k = 0; selection && selection->run_count > 0 && k < module->kind_count; k++)
        if (module->kinds[k].back == NONE && selection_lists(selection, k)) {
            fault(reader, node, "\"%s\" has no back, so it cannot lie in a deck",
                  module->kinds[k].id);
            return;
        }
}

bool deck_handles(Reader *reader, const xmlNode *deck, const char *event)
{
    FOR_CHILDREN (child, deck)
        if (same(read_string(reader, child, "event", NULL), event) ||
            (starts_with(name_of(child), "on-") && same(name_of(child) + strlen("on-"), event)))
            return true;
    return false;
}

/* A seat's deck may name a zone that every seat has, and then means that seat's. */
static int helper_zone(Reader *reader, const xmlNode *node, const char *name, Reference named,
                       int deck)
{
    const ZonePlan *zones = reader->game->zones;
    if (named.how == REFERS_NOWHERE || named.index == NONE)
        return NONE;
    if (named.how == REFERS_TO_HERE || (named.how == REFERS_TO_OWN && zones[deck].seat == NONE)) {
        fault(reader, node, "\"%s\" must name one zone, since the deck is no seat's own", name);
        return NONE;
    }
    int zone = named.index + (named.how == REFERS_TO_OWN ? zones[deck].seat : 0);
    if (zone == deck || zones[zone].kind == ZONE_HAND)
        fault(reader, node, "\"%s\" cannot be a hand or the deck itself", name);
    return zone;
}

static void read_fog_option(Reader *reader, const xmlNode *node, Deck *deck)
{
    deck->fog = find_option(reader->game, read_string(reader, node, FOG_OPTION, ""));
    const Option *option = deck->fog == NONE ? NULL : &reader->game->options[deck->fog];
    for (int i = 0; option && i < option->choice_count; i++) {
        const Variant *variant = fog_variant_named(option->choices[i].value.text);
        deck->watching |= variant && variant->card ? 1U << i : 0;
    }
}

void read_deck(Reader *reader, const xmlNode *node, int zone, int instances)
{
    require_cards(reader, node, reader->game->zones[zone].stock);
    const Expression *passes = read_number(reader, node, "passes", 0);
    bool is_watching = deck_handles(reader, node, "draw");
    const char *aside_id = read_string(reader, node, "aside", is_watching ? "aside" : NULL);
    Reference discard = read_zone(reader, node, "discard"),
              unseen = read_zone(reader, node, "unseen"),
              aside = aside_id ? resolve_zone(reader, node, aside_id) : (Reference){0};
    if (is_watching && reader->game->zones[zone].is_private)
        fault(reader, node, "a deck that shows everyone a card when it is drawn cannot be private");
    for (int errors = reader->report->errors; instances-- > 0 && reader->report->errors == errors;
         zone++) {
        ZonePlan *plan = &reader->game->zones[zone];
        Deck *deck = plan->deck;
        deck->bag = read_flag(reader, node, "bag");
        if (deck->bag)
            plan->forbidden |= 1U << USE_LOOK | 1U << USE_CUT;
        deck->passes = passes;
        read_fog_option(reader, node, deck);
        deck->discard = helper_zone(reader, node, "discard", discard, zone);
        deck->unseen = helper_zone(reader, node, "unseen", unseen, zone);
        deck->aside = helper_zone(reader, node, "aside", aside, zone);
    }
}
