/* Global key commands and loops, which pieces and buttons share. */
#include "modtool/import/table.h"

#define IN_CLOSED_DECK "in_closed_deck"

static const char *of_sender(Import *import, const char *format)
{
    const char *formula = formula_of(import, format);
    bool is_literal = *formula == '\'' && strchr(formula + 1, '\'') == strrchr(formula, '\'') &&
                      ends_with(formula, "'");
    return is_plain(format) || is_literal ? formula : text(import, "sender(%s)", formula);
}

/* Each place is matched against a field of the target, or with -1 against the sender's own. */
static const struct {
    const char *kinds, *name;
    int field;
} places[] = {
    {"MAP ZONE LOCATION XY", "@map", 3},
    {"XY", "@board", 4},
    {"ZONE", "@region", 5},
    {"LOCATION", "@place", 6},
    {"XY", "@x", 7},
    {"XY", "@y", 8},
    {"DECK", "@pile", 9},
    {"CURMAP CURZONE CURLOC CURSTACK", "@map", -1},
    {"CURZONE", "@region", -1},
    {"CURLOC", "@place", -1},
    {"CURSTACK", "@x", -1},
    {"CURSTACK", "@y", -1},
};

/* `which` is empty, or the number or name of one piece. */
static const char *attached_test(Import *import, const char *name, const char *which)
{
    if (!is_plain(name))
        remark(import, APPROXIMATED, "An attachment whose name is put together during play is any");
    name = is_plain(name) ? name : "";
    int number;
    if (parse_int(which, &number))
        return attachment_numbered(import, name, numeral(import, number));
    return both(import, attachment_test(import, name),
                *which ? text(import, "@title = %s", of_sender(import, which)) : NULL);
}

static const char *place_test(Import *import, List target)
{
    const char *kind = field(target, 2), *test = NULL;
    if (same(kind, "CURMAT"))
        return SAME_MAT;
    if (same(kind, "CURATTACH"))
        return attached_test(import, field(target, 14), field(target, 15));
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *name = places[i].name, *wanted = field(target, places[i].field);
        if (is_among(kind, places[i].kinds) && (places[i].field < 0 || *wanted))
            test =
                both(import, test,
                     text(import, "%s = %s", name,
                          *wanted ? of_sender(import, wanted) : text(import, "sender(%s)", name)));
    }
    return test;
}

static const char *property_test(Import *import, List target)
{
    static const char *const signs[][2] = {{"NOT_EQUALS", "!="},
                                           {"GREATER", ">"},
                                           {"GREATER_EQUALS", ">="},
                                           {"LESS", "<"},
                                           {"LESS_EQUALS", "<="}};
    const char *name = field(target, 11), *kind = field(target, 13), *sign = "=";
    const char *left =
        is_plain(name) ? property(import, name) : text(import, "get(%s)", of_sender(import, name));
    const char *right = of_sender(import, field(target, 12));
    if (ends_with(kind, "MATCH"))
        return text(import, "%smatches(%s, %s)", same(kind, "MATCH") ? "" : "not ", left, right);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        sign = same(kind, signs[i][0]) ? signs[i][1] : sign;
    return text(import, "%s %s %s", left, sign, right);
}

void write_parameters(Import *import, const char *parameters)
{
    List all = split(import, either(parameters, ""), ',');
    EACH (char, parameter, all) {
        List parts = split(import, parameter, ':');
        const char *value = field(parts, 1);
        if (*field(parts, 0))
            tag(import, "set", "name", plain_text(import, field(parts, 0)), "value",
                *value == '{' ? either(condition_of(import, value, true), "''")
                              : formula_of_names(import, value, true, &(bool){false}));
    }
}

const char *range_test(Import *import, List fields, int at, int fixed_at)
{
    if (!same(field(fields, at), "true"))
        return NULL;
    return text(import, "@map = sender(@map) and range(sender(@x), sender(@y), @x, @y) <= %s",
                same(field(fields, fixed_at), "false")
                    ? text(import, "sender(%s)", property(import, field(fields, fixed_at + 1)))
                    : numeral(import, number_of(field(fields, at + 1), 1)));
}

const char *access_to_deck(Import *import, const Pile *deck)
{
    if (!is_set(deck->node, "deckRestrictAccess"))
        return NULL;
    List owners = split(import, attribute(deck->node, "deckOwners"), ',');
    const char *may = "@seat = ''"; /* as in the set-up */
    EACH (char, name, owners)
        if (recall(import, "side", name))
            may = text(import, "%s or @seat = %s", may, quoted(import, name));
    return may;
}

const char *is_closed_deck(Import *import, const char *title)
{
    const char *is_closed = NULL;
    EACH (Pile, deck, import->decks)
        if (access_to_deck(import, deck))
            is_closed = joined(import, is_closed, " or ",
                               text(import, "%s = %s and not (%s)", title,
                                    quoted(import, deck->title), access_to_deck(import, deck)));
    return is_closed;
}

void write_closed_decks(Import *import)
{
    const char *is_closed = is_closed_deck(import, "@pile");
    if (is_closed)
        tag(import, "property", "name", IN_CLOSED_DECK, "formula",
            text(import, "@pile != '' and (%s)", is_closed));
}

static bool has_restricted_decks(Import *import)
{
    EACH (Pile, deck, import->decks)
        if (is_set(deck->node, "deckRestrictAccess"))
            return true;
    return false;
}

const char *where_of(Import *import, Broadcast broadcast)
{
    const char *where = NULL;
    List target = split(import, broadcast.target, '|');
    if (same(field(target, 10), "true") && *field(target, 11))
        where = property_test(import, target);
    if (same(field(target, 1), "true"))
        where = both(import, where, place_test(import, target));
    where = both(import, both(import, where, condition_of(import, broadcast.match, true)),
                 broadcast.where);
    if (same(trimmed(import, broadcast.deck_count), "0"))
        where = both(import, where, "@pile = ''");
    else if (has_restricted_decks(import))
        where = both(import, where, "not " IN_CLOSED_DECK);
    return either(where, "1");
}

void open_broadcast(Import *import, const char *key, Broadcast broadcast)
{
    const char *count = amount_of(import, broadcast.deck_count, "-1");
    broadcast.deck_count = count;
    if (!parse_int(count, &(int){0})) /* Only a fixed count below 0 means all. */
        count = text(import, "max(0, %s)", count);
    open_tag(import, "send", "key", key, "in", broadcast.in, "count",
             is_among(count, "0 -1") ? NULL : count, "where", where_of(import, broadcast), "quiet",
             yes_if(broadcast.is_quiet), "mute", yes_if(broadcast.is_mute));
}

void write_broadcast(Import *import, Broadcast broadcast)
{
    const char *key = key_of(import, broadcast.stroke);
    if (!key)
        return;
    open_broadcast(import, key, broadcast);
    write_parameters(import, broadcast.parameters);
    close_tag(import, "send");
}

static void set_index(Import *import, const Loop *loop, const char *value)
{
    tag(import, "set", "name", plain_text(import, loop->index), "value", value, "shared",
        yes_if(loop->is_shared));
}

/* An "until" is tested after each round, so its result is kept for the next. */
static const char *flag_of(Import *import, const Loop *loop)
{
    return same(loop->kind, "until") ? hidden_name(import, "done", loop->until_match) : NULL;
}

void open_loop(Import *import, const Loop *loop)
{
    if (!loop->repeats)
        return;
    if (loop->index)
        set_index(import, loop, amount_of(import, loop->start, "1"));
    write_key(import, loop->is_shared ? "press" : "send", loop->before);
    const char *flag = flag_of(import, loop);
    if (flag) {
        tag(import, "set", "name", flag, "value", "0", "shared", yes_if(loop->is_shared));
        open_tag(import, "repeat", "while", text(import, "not %s", flag));
    } else if (same(loop->kind, "while")) {
        open_tag(import, "repeat", "while",
                 either(condition_of(import, loop->while_match, false), "0"));
    } else {
        open_tag(import, "repeat", "count", amount_of(import, loop->count, "1"));
    }
}

void close_loop(Import *import, const Loop *loop)
{
    if (!loop->repeats)
        return;
    const char *flag = flag_of(import, loop);
    if (flag) {
        const char *test = condition_of(import, loop->until_match, false);
        tag(import, "set", "name", flag, "value", !test || same(test, "0") ? "1" : test, "shared",
            yes_if(loop->is_shared));
    }
    if (loop->index)
        set_index(import, loop,
                  text(import, "%s + %s", variable(import, loop->index),
                       bracketed(import, amount_of(import, loop->step, "1"))));
    close_tag(import, "repeat");
    write_key(import, loop->is_shared ? "press" : "send", loop->after);
}
