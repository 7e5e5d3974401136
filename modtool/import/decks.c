#include "modtool/import/table.h"

void read_decks(Import *import)
{
    List nodes = find_all(import, import->root, "DrawPile");
    EACH (xmlNode, node, nodes) {
        Pile *deck = NEW(import, Pile);
        *deck = (Pile){.node = node,
                       .id = new_id(import, "id", label_of(node), "deck"),
                       .title = either(title_of(import, label_of(node)), "Deck")};
        node->_private = owner_of(node, WINDOW_CLASSES) ? deck : NULL;
        if (!node->_private)
            continue;
        remember(import, "deck", label_of(node), deck);
        remember(import, "deck property", text(import, "%s_numPieces", label_of(node)),
                 text(import, "size(%s)", quoted(import, deck->title)));
        list_add(import, &import->decks, deck);
        deck->cards = NEW(import, PieceSet);
        *deck->cards =
            (PieceSet){.id = new_id(import, "id", text(import, "%s cards", deck->id), "cards"),
                       .title = deck->title};
        list_add(import, &import->sets, deck->cards);
        deck->is_face_down = !is_among(attribute(node, "faceDown"), "Never MenuDefaultUp");
        deck->always_shuffles = same(attribute(node, "shuffle"), "Always");
        tally(import, "decks", false);
    }
}

static void read_owners(Import *import, Pile *deck)
{
    bool is_restricted = is_set(deck->node, "deckRestrictAccess");
    List owners = split(import, attribute(deck->node, "deckOwners"), ',');
    if (!is_restricted && !deck->window->seats)
        return;
    deck->seats = "";
    EACH (Side, side, import->sides) {
        bool owns = !is_restricted;
        EACH (char, name, owners)
            owns = owns || same(name, side->name);
        if (!owns || (deck->window->seats && !is_among(side->id, deck->window->seats)))
            continue;
        deck->seats = joined(import, deck->seats, " ", side->id);
        deck->is_owner = joined(import, deck->is_owner, " or ",
                                text(import, "@seat = %s", quoted(import, side->name)));
    }
    deck->is_owner = either(deck->is_owner, "0");
}

/* It lies where the first layout with its board has it. */
static void find_layouts(Import *import, Pile *deck)
{
    int count = 0, x, y;
    EACH (Layout, layout, deck->window->layouts) {
        if (!locate(import, deck->node, layout, &x, &y))
            continue;
        if (count++ == 0) {
            deck->x = x;
            deck->y = y;
        } else if (x != deck->x || y != deck->y) {
            remark(import, APPROXIMATED, "A deck lies at one place, wherever its board is laid");
        }
        deck->when = joined(import, deck->when, " or ", layout->when);
    }
    if (count == deck->window->layouts.count)
        deck->when = NULL;
}

void place_decks(Import *import)
{
    EACH (Pile, deck, import->decks) {
        deck->window = window_of(deck->node);
        import->place = deck->title;
        find_layouts(import, deck);
        read_owners(import, deck);
        if (deck->window->seats && !deck->is_face_down)
            remark(import, APPROXIMATED,
                   "A face-up deck in a private window is face down, and its owner may search it");
        deck->is_face_down = deck->is_face_down || deck->window->seats;
    }
}

void write_reshuffle(Import *import, const Pile *deck)
{
    const char *when = NULL;
    EACH (Pile, other, import->decks)
        if (other->always_shuffles)
            when = joined(import, when, " or ",
                          text(import, "@pile = %s", quoted(import, other->title)));
    if (deck && deck->always_shuffles)
        tag(import, "shuffle", "pile", deck->id);
    else if (!deck && when)
        tag(import, "shuffle", "pile", "{@pile}", "when", when);
}

static void open_deck_command(Import *import, const Pile *deck, const char *title,
                              const char *stroke)
{
    const char *own_key = new_id(import, "button", text(import, "%s %s", deck->id, title), "");
    open_command(import, (Command){.title = title,
                                   .zone = deck->id,
                                   .stroke = text(import, "0,0,%s", own_key),
                                   .more_keys = key_of(import, stroke),
                                   .when = key_of(import, stroke) ? NULL : deck->is_owner});
}

static void close_deck_command(Import *import, const Pile *deck, const char *title,
                               const char *format)
{
    import->locals = (const char *[]){"deckName", quoted(import, deck->title), "commandName",
                                      quoted(import, title), NULL};
    write_report(import, format, NULL);
    import->locals = NULL;
    close_tag(import, "on");
}

static void write_sending(Import *import, const Pile *deck, const char *title, const char *stroke,
                          const char *to, const char *format)
{
    const Pile *target = recall(import, "deck", to);
    if (!target) {
        remark(import, LEFT_OUT,
               "A deck's command sends its cards to one that is missing or chosen during play");
        return;
    }
    open_deck_command(import, deck, title, stroke);
    tag(import, "gather", "from", deck->id, "to", target->id);
    write_reshuffle(import, target);
    close_deck_command(import, deck, title, format);
}

static void write_deck_commands(Import *import, const Pile *deck)
{
    xmlNode *node = deck->node;
    if (key_of(import, attribute(node, "shuffleHotkey")) &&
        !same(attribute(node, "shuffle"), "Never")) {
        open_deck_command(import, deck, "", attribute(node, "shuffleHotkey"));
        tag(import, "shuffle", "pile", deck->id);
        close_deck_command(import, deck, attribute(node, "shuffleCommand"),
                           attribute(node, "shuffleFormat"));
    }
    if (is_set(node, "reshufflable"))
        write_sending(import, deck, attribute(node, "reshuffleCommand"),
                      attribute(node, "reshuffleHotkey"), attribute(node, "reshuffleTarget"),
                      attribute(node, "reshuffleMessage"));
    List commands = find_all(import, node, "DeckGlobalKeyCommand DeckSendKeyCommand");
    EACH (xmlNode, command, commands) {
        if (is_a(command, "DeckSendKeyCommand")) {
            remark(import, APPROXIMATED, "A deck's command to send cards sends them all");
            write_sending(import, deck, attribute(command, "menuText"),
                          attribute(command, "hotkey"), attribute(command, "targetDeck"),
                          attribute(command, "reportFormat"));
            continue;
        }
        open_deck_command(import, deck, label_of(command), attribute(command, "buttonHotkey"));
        write_broadcast(import, (Broadcast){.stroke = attribute(command, "hotkey"),
                                            .match = attribute(command, "filter"),
                                            .target = attribute(command, "target"),
                                            .deck_count = attribute(command, "deckCount"),
                                            .in = deck->id});
        close_deck_command(import, deck, label_of(command), attribute(command, "reportFormat"));
    }
}

static const char *forbidden_in(const Pile *deck)
{
    bool may_search = is_set(deck->node, "allowSelect") ||
                      is_among(attribute(deck->node, "faceDown"), "Never MenuDefaultUp");
    return deck->is_face_down && !may_search ? "look search" : NULL;
}

static void remark_on(Import *import, const Pile *deck)
{
    if (is_set(deck->node, "hotkeyOnEmpty"))
        remark(import, LEFT_OUT, "A deck's hotkey for running out");
    if (is_set(deck->node, "restrictOption"))
        remark(import, LEFT_OUT, "A deck's test of what may be added to it");
    if (is_set(deck->node, "expressionCounting"))
        remark(import, LEFT_OUT, "A deck's counts of kinds of cards");
    if (deck->seats && !deck->is_face_down)
        remark(import, APPROXIMATED, "A face-up deck that belongs to some sides is open to all");
    if (!is_among(attribute(deck->node, "faceDown"), "Always Never"))
        remark(import, APPROXIMATED, "A deck that can be turned over stays as it starts");
}

void write_decks(Import *import)
{
    EACH (Pile, deck, import->decks) {
        import->place = deck->title;
        remark_on(import, deck);
        const char *kind = deck->is_face_down ? "deck" : "pile";
        open_tag(
            import, kind, "id", deck->id, "title", deck->title, "when", deck->when, "of",
            deck->cards->pieces.count ? deck->cards->id : NULL, "x",
            numeral(import, deck->window->x + within(deck->x, 0, deck->window->width - 1)), "y",
            numeral(import, deck->window->y + within(deck->y, 0, deck->window->height - 1)),
            "width",
            numeral(import, within(number_of(attribute(deck->node, "width"), 40), 1, MAX_EXTENT)),
            "height",
            numeral(import, within(number_of(attribute(deck->node, "height"), 40), 1, MAX_EXTENT)),
            "face", deck->is_face_down ? NULL : "up", "forbid", forbidden_in(deck), "seats",
            deck->is_face_down ? deck->seats : NULL, "draws-face-up",
            yes_if(deck->is_face_down && is_set(deck->node, "drawFaceUp")));
        if (deck->is_face_down && same(attribute(deck->node, "shuffle"), "Never"))
            tag(import, "prepare");
        if (deck->is_face_down)
            tag(import, "on-empty");
        close_tag(import, kind);
        write_deck_commands(import, deck);
    }
}
