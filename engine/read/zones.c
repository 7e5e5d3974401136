#include <string.h>

#include "engine/read/version1/version1.h"

enum {
    MAX_ZONES = 2000,
    MAX_TRACKS = 500,
    MARGIN = 30,
};

/* In format 2 a seat's deck is its own, unless `seats` says otherwise. */
static unsigned read_strangers(Reader *reader, const xmlNode *node, const ZonePlan *zone)
{
    int count;
    const char **seats = read_list(reader, node, "seats", &count),
               *list = read_string(reader, node, "seats", NULL);
    bool is_current = !is_first_format(node);
    if (is_current && !list && zone->kind == ZONE_DECK && zone->seat != NONE)
        return ~(1U << zone->seat);
    if (is_current && same(list, "all") && seat_called(reader->game, list) == NONE)
        return 0;
    unsigned strangers = list ? ~0U : 0;
    for (int i = 0, seat; i < count; i++)
        if ((seat = read_seat(reader, node, seats[i])) != NONE)
            strangers &= ~(1U << seat);
    return strangers;
}

static ZoneKind zone_kind_of(const xmlNode *node)
{
    if (is_element(node, "map"))
        return xmlHasProp(node, (const xmlChar *)"hand") ? ZONE_BOX : ZONE_AREA;
    for (ZoneKind kind = ZONE_DECK; zone_kind_names[kind]; kind++)
        if (is_element(node, zone_kind_names[kind]))
            return kind;
    return ZONE_BOX;
}

/* An element stands for one zone or track, or for one a seat. */
static int instances(Reader *reader, const xmlNode *node)
{
    bool shared_out = read_flag(reader, node, "each-seat") ||
                      (is_element(node, "hand") && !read_string(reader, node, "seat", NULL));
    return shared_out ? reader->game->seat_count : 0;
}

static int read_own_seat(Reader *reader, const xmlNode *node)
{
    const char *id = read_string(reader, node, "seat", NULL);
    if (same(id, "nobody") && seat_called(reader->game, id) == NONE)
        fault_unknown(reader, node, "seat", &(Guess){.word = id});
    return read_seat(reader, node, id);
}

/* "x" and "y" may list one number a seat; the last serves the remaining seats. */
static int read_coordinate(Reader *reader, const xmlNode *node, const char *name, int seat)
{
    int count, value = 0;
    const char **numbers = read_list(reader, node, name, &count);
    if (count > 0)
        parse_int(numbers[seat < count ? seat : count - 1], &value);
    return value;
}

static void check_seats_lie_apart(Reader *reader, const xmlNode *node)
{
    int xs, ys;
    read_list(reader, node, "x", &xs);
    read_list(reader, node, "y", &ys);
    if (xs == 1 && ys <= 1 && !read_flag(reader, node, "private"))
        report_warning(
            &reader->module->doubts, reader->module->document, xmlGetLineNo(node),
            "every seat's <%s> lies on the same spot; give x or y a number for each seat",
            name_of(node));
}

static Rectangle read_place(Reader *reader, const xmlNode *node, int seat, int width, int height)
{
    if (seat == 1)
        check_seats_lie_apart(reader, node);
    return (Rectangle){
        read_coordinate(reader, node, "x", seat), read_coordinate(reader, node, "y", seat),
        read_int(reader, node, "width", width), read_int(reader, node, "height", height)};
}

static const char *instance_id(Reader *reader, const char *id, int instance, int count)
{
    return count ? arena_format(reader->arena, "%s:%s", id, reader->game->seats[instance].id) : id;
}

unsigned read_forbidden(Reader *reader, const xmlNode *node)
{
    int count;
    const char **words = read_list(reader, node, "forbid", &count);
    unsigned forbidden = 0;
    for (int i = 0; i < count; i++)
        for (ZoneUse use = 0; use < USE_COUNT; use++)
            if (same(words[i], zone_use_names[use]) || same(words[i], "all"))
                forbidden |= 1U << use;
    return forbidden;
}

/* A zone without a place goes to the right of the one before. */
static void place_in_line(const Game *game, ZonePlan *zone)
{
    int left = 0;
    for (const ZonePlan *other = game->zones; other < zone; other++)
        if (other->place.x + other->place.width / 2 > left)
            left = other->place.x + other->place.width / 2;
    zone->place.x = left + MARGIN + zone->place.width / 2;
    zone->place.y = 2 * MARGIN + zone->place.height / 2;
}

static ZonePlan *add_zone(Game *game, const char *id, const char *title, ZoneKind kind, int seat)
{
    ZonePlan *zone = &game->zones[game->zone_count++];
    *zone = (ZonePlan){.id = id, .title = title, .kind = kind, .seat = seat};
    return zone;
}

static bool has_zone(const Game *game, const char *id)
{
    for (int i = 0; i < game->zone_count; i++) {
        const char *other = game->zones[i].id;
        if (strcspn(other, ":") == strlen(id) && starts_with(other, id))
            return true;
    }
    return false;
}

static Rectangle usual_size(const Module *module, ZoneKind kind)
{
    Rectangle size = {.width = 126, .height = 176};
    if (module->back_count > 0)
        size = (Rectangle){.width = module->backs[0].width, .height = module->backs[0].height};
    if (kind == ZONE_ROW || kind == ZONE_AREA)
        size.width *= 3;
    return size;
}

static void declare_zone(Reader *reader, const xmlNode *node, ZoneKind kind)
{
    Game *game = reader->game;
    const char *id = read_string(reader, node, "id", "");
    if (has_zone(game, id) || same(id, "here") || same(id, "stack") || same(id, "stacks"))
        fault(reader, node, "the name \"%s\" is taken; give this zone another id", id);
    int count = instances(reader, node), owner = read_own_seat(reader, node);
    bool is_private = read_flag(reader, node, "private");
    if (is_private && !count && !read_string(reader, node, "seat", NULL))
        fault(reader, node, "a private zone needs a seat, or each-seat=\"true\"");
    Rectangle size = usual_size(reader->module, kind);
    for (int i = 0; i < count || i == 0; i++) {
        ZonePlan *zone = add_zone(game, instance_id(reader, id, i, count), read_title(reader, node),
                                  kind, count ? i : owner);
        zone->down = kind == ZONE_DECK || same(read_string(reader, node, "face", NULL), "down");
        zone->shows_only_top = !zone->down && read_flag(reader, node, "top-only");
        zone->grouped = read_flag(reader, node, "grouped");
        zone->is_trick = read_flag(reader, node, "trick");
        zone->draws_face_up = read_flag(reader, node, "draws-face-up");
        zone->shows_to_taker = read_flag(reader, node, "shows-to-taker");
        zone->loads = read_flag(reader, node, "loads");
        zone->is_off_map = read_flag(reader, node, "off-map");
        zone->strangers =
            kind == ZONE_DECK || kind == ZONE_PILE ? read_strangers(reader, node, zone) : 0;
        zone->forbidden = read_forbidden(reader, node);
        if (is_first_format(node))
            read_first_signals(reader, node, zone);
        if (is_private && zone->seat != NONE) {
            zone->is_private = true;
            zone->privy = 1 << zone->seat;
            zone->screen = (int)(zone - game->zones);
        }
        zone->deck = kind == ZONE_DECK ? NEW(reader, Deck, 1) : NULL;
        if (kind == ZONE_HAND)
            continue;
        zone->place = read_place(reader, node, i, size.width, size.height);
        if (kind == ZONE_GRID)
            read_grid(reader, node, zone);
        else if (!read_string(reader, node, "x", NULL))
            place_in_line(game, zone);
    }
}

static void imply_pile(Reader *reader, const char *id, const char *title, unsigned forbidden,
                       int count)
{
    Game *game = reader->game;
    for (int i = 0; i < count || i == 0; i++) {
        ZonePlan *pile = add_zone(game, instance_id(reader, id, i, count),
                                  for_players(reader, title), ZONE_PILE, count ? i : NONE);
        pile->forbidden = forbidden;
        pile->place = usual_size(reader->module, ZONE_PILE);
        place_in_line(game, pile);
    }
}

static void declare_track(Reader *reader, const xmlNode *node)
{
    Game *game = reader->game;
    const char *id = read_string(reader, node, "id", "");
    if (track_reference(game, id).how != REFERS_NOWHERE || find_option(game, id) != NONE)
        fault(reader, node, "there is already a track or option called \"%s\"", id);
    Track track = {
        .title = read_title(reader, node),
        .min = read_int(reader, node, "min", 0),
        .max = read_int(reader, node, "max", 999),
        .placed = read_string(reader, node, "x", NULL),
    };
    if (track.min > track.max)
        fault(reader, node, "min (%d) is above max (%d)", track.min, track.max);
    Space *spaces = NEW(reader, Space, count_children(node, NULL));
    track.spaces = spaces;
    FOR_CHILDREN (child, node) {
        Space space = {read_int(reader, child, "value", track.min),
                       read_words(reader, child, "label", ""),
                       read_words(reader, child, "note", NULL)};
        if (space.value < track.min || space.value > track.max)
            fault(reader, child, "the track runs from %d to %d", track.min, track.max);
        spaces[track.space_count++] = space;
    }
    int count = instances(reader, node), owner = read_own_seat(reader, node);
    for (int i = 0; i < count || i == 0; i++) {
        track.id = instance_id(reader, id, i, count);
        track.seat = count ? i : owner;
        track.place = read_place(reader, node, i, 400, 90);
        game->tracks[game->track_count++] = track;
    }
}

static bool within_limits(Reader *reader, const xmlNode *node, int *zones, int *tracks)
{
    *zones = FIRST_HAND + reader->game->seat_count;
    *tracks = 0;
    FOR_CHILDREN (child, node) {
        int count = instances(reader, child) ? reader->game->seat_count : 1;
        *zones += zone_kind_of(child) != ZONE_BOX ? count : 0;
        *tracks += is_element(child, "track") ? count : 0;
    }
    return *zones <= MAX_ZONES && *tracks <= MAX_TRACKS;
}

bool declare_zones(Reader *reader, const xmlNode *node)
{
    Game *game = reader->game;
    int zones, tracks;
    if (!within_limits(reader, node, &zones, &tracks)) {
        fault(reader, node, "a game has at most %d zones and %d tracks", MAX_ZONES, MAX_TRACKS);
        return false;
    }
    game->zones = NEW(reader, ZonePlan, zones + MAX_SEATS + 1);
    game->tracks = NEW(reader, Track, tracks);
    add_zone(game, "box", "Box", ZONE_BOX, NONE);
    add_zone(game, "table", "Table", ZONE_AREA, NONE);
    for (int i = 0; i < game->seat_count; i++)
        add_zone(game, instance_id(reader, "hand", i, 1), for_players(reader, "Hand"), ZONE_HAND,
                 i);
    FOR_CHILDREN (child, node)
        if (is_element(child, "track"))
            declare_track(reader, child);
        else if (zone_kind_of(child) != ZONE_BOX)
            declare_zone(reader, child, zone_kind_of(child));

    /* The two piles that most decks need come by themselves. */
    FOR_CHILDREN (child, node) {
        if (!is_element(child, "deck"))
            continue;
        if (same(read_string(reader, child, "discard", NULL), "discard") &&
            !has_zone(game, "discard"))
            imply_pile(reader, "discard", "Discards", 0,
                       is_first_format(child) ? 0 : instances(reader, child));
        if (deck_handles(reader, child, "draw") && !read_string(reader, child, "aside", NULL) &&
            !has_zone(game, "aside"))
            imply_pile(reader, "aside", "Set aside", (1U << USE_COUNT) - 1, 0);
    }
    return true;
}

void define_zones(Reader *reader, const xmlNode *node)
{
    Game *game = reader->game;
    ZonePlan *zone = &game->zones[FIRST_HAND + game->seat_count];
    Track *track = game->tracks;
    FOR_CHILDREN (child, node) {
        int count = instances(reader, child) ? game->seat_count : 1;
        reader->available = 0;
        if (is_element(child, "track")) {
            const Expression *when = read_condition(reader, child, "when", 0);
            const Expression *initial = read_number(reader, child, "start", 0);
            for (; count > 0; count--, track++) {
                track->when = when;
                track->initial = initial;
            }
        } else if (zone_kind_of(child) != ZONE_BOX) {
            const ZonePlan *first = zone;
            zone->when = read_condition(reader, child, "when", 0);
            zone->copies = read_number(reader, child, "copies", HAS_CARD);
            zone->capacity = read_number(reader, child, "capacity", 0);
            zone->stock = read_selection(reader, child, "of");
            reader->in_effects = true;
            zone->accepts = read_condition(reader, child, "accepts", HAS_PLAY | HAS_CARD);
            reader->in_effects = false;
            if (zone->deck)
                read_deck(reader, child, (int)(zone - game->zones), count);
            read_handlers(reader, child, (int)(zone - game->zones), count);
            for (zone++; count > 1; count--, zone++) {
                zone->when = first->when;
                zone->copies = first->copies;
                zone->capacity = first->capacity;
                zone->stock = first->stock;
                zone->accepts = first->accepts;
            }
        }
    }
}
