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

static bool can_turn_over(const Pile *deck)
{
    const char *face = attribute(deck->node, "faceDown");
    return same(face, "Via right-click Menu") || same(face, "MenuDefaultUp");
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
    if (lacks_board(import, deck->node))
        deck->when = in_saves_with_deck(import, label_of(deck->node));
}

void place_decks(Import *import)
{
    EACH (Pile, deck, import->decks) {
        deck->window = window_of(deck->node);
        import->place = deck->title;
        find_layouts(import, deck);
        read_owners(import, deck);
        deck->turns_over = can_turn_over(deck) && !deck->window->seats;
    }
}

const char *name_of_deck(Import *import, const Pile *deck)
{
    return deck->when ? plain_text(import, deck->title) : deck->id;
}

void write_reshuffle(Import *import, const Pile *deck)
{
    const char *when = NULL;
    EACH (Pile, other, import->decks)
        if (other->always_shuffles)
            when = joined(import, when, " or ",
                          text(import, "@pile = %s", quoted(import, other->title)));
    if (deck && deck->always_shuffles)
        tag(import, "shuffle", "pile", name_of_deck(import, deck));
    else if (!deck && when)
        tag(import, "shuffle", "pile", "{@pile}", "when", when);
}

/* A piece without a mask has no back once it has left its deck. */
static bool draws_face_up(const Pile *deck)
{
    bool has_masks = deck->cards->pieces.count == 0;
    EACH (Definition, card, deck->cards->pieces)
        has_masks |= trait_of_kind(card->all, "obs") != NULL;
    return !has_masks || is_set(deck->node, "drawFaceUp");
}

/* VASSAL shows only the top of any deck. The rest is a secret only where it can be shuffled. */
static bool shows_only_top(const Pile *deck)
{
    return !deck->is_face_down && !deck->window->seats && !is_set(deck->node, "allowSelect") &&
           !same(attribute(deck->node, "shuffle"), "Never");
}

/* Whoever may save a deck to a file may read it. */
static bool has_lists(const Pile *deck)
{
    return is_set(deck->node, "canSave") ||
           child_of(deck->node, "DeckSaveKeyCommand DeckLoadKeyCommand");
}

static const char *forbidden_in(const Pile *deck)
{
    if (shows_only_top(deck))
        return "look search";
    bool may_search =
        is_set(deck->node, "allowSelect") || has_lists(deck) ||
        (!deck->turns_over && is_among(attribute(deck->node, "faceDown"), "Never MenuDefaultUp"));
    /* It has no discard pile of ours, so only the module's own commands can begin a new deck. */
    if (deck->is_face_down)
        return may_search ? "reshuffle" : "look search reshuffle";
    return deck->turns_over && !may_search ? "look search" : NULL;
}

static const char *back_name(const Definition *card)
{
    const Trait *mask = trait_of_kind(card->all, "obs");
    return mask ? field(mask->fields, 2) : "";
}

static bool has_several_backs(const Pile *deck)
{
    EACH (Definition, card, deck->cards->pieces) {
        const Definition *first = deck->cards->pieces.items[0];
        if (!same(back_name(card), back_name(first)) || card->width != first->width ||
            card->height != first->height)
            return true;
    }
    return false;
}

static void remark_on(Import *import, const Pile *deck)
{
    if (deck->always_shuffles && !deck->is_face_down)
        remark(import, APPROXIMATED,
               "A face-up deck that always shuffles gives the card that it shows");
    if (deck->is_face_down && has_several_backs(deck))
        remark(import, APPROXIMATED,
               "The cards of a deck differ in back or size, so a Dummy would look only like some");
    if (can_turn_over(deck) && !deck->turns_over)
        remark(import, APPROXIMATED, "A deck in a private window cannot be turned over");
}

/* Each is "name: match", and gives the property DECK_name. */
static void write_counts(Import *import, const Pile *deck)
{
    List counts = split(
        import,
        is_set(deck->node, "expressionCounting") ? attribute(deck->node, "countExpressions") : "",
        ',');
    EACH (char, count, counts) {
        const char *colon = strchr(count, ':'),
                   *match = colon ? condition_of(import, trimmed(import, colon + 1), false) : NULL;
        if (match)
            tag(import, "property", "name",
                text(import, "%s_%s", label_of(deck->node),
                     trimmed(import, arena_copy(&import->arena, count, (size_t)(colon - count)))),
                "formula",
                text(import, "count(@pile = %s and (%s))", quoted(import, deck->title), match));
    }
}

/* Authors put a deck beyond the edge to keep it out of sight. A stand-in's edge is only a guess. */
static bool is_off_map(const Pile *deck)
{
    const Window *window = deck->window;
    int width = number_of(attribute(deck->node, "width"), 40),
        height = number_of(attribute(deck->node, "height"), 40);
    EACH (Board, board, window->boards)
        if (board->picture->is_missing)
            return false;
    return window->boards.count > 0 &&
           (deck->x < -(width / 2) || deck->y < -(height / 2) ||
            deck->x - window->width > width / 2 || deck->y - window->height > height / 2);
}

void write_decks(Import *import)
{
    EACH (Pile, deck, import->decks) {
        import->place = deck->title;
        remark_on(import, deck);
        const char *kind = deck->is_face_down ? "deck" : "pile";
        const char *on_put = deck->always_shuffles
                                 ? new_id(import, "button", text(import, "%s added", deck->id), "")
                                 : NULL;
        open_tag(
            import, kind, "id", deck->id, "title", deck->title, "when", deck->when, "of",
            deck->cards->pieces.count ? deck->cards->id : NULL, "x",
            numeral(import, deck->window->x + within(deck->x, 0, deck->window->width - 1)), "y",
            numeral(import, deck->window->y + within(deck->y, 0, deck->window->height - 1)),
            "width",
            numeral(import, within(number_of(attribute(deck->node, "width"), 40), 1, MAX_EXTENT)),
            "height",
            numeral(import, within(number_of(attribute(deck->node, "height"), 40), 1, MAX_EXTENT)),
            "off-map", yes_if(is_off_map(deck)), "face", deck->is_face_down ? NULL : "up",
            "top-only", yes_if(shows_only_top(deck)), "forbid", forbidden_in(deck), "seats",
            deck->seats, "loads", yes_if(has_lists(deck)), "draws-face-up",
            yes_if(deck->is_face_down && draws_face_up(deck)), "shows-to-taker",
            yes_if(deck->is_face_down && !draws_face_up(deck)), "offers-fog",
            yes_if(deck->is_face_down), "on-put", on_put, "on-last",
            is_set(deck->node, "hotkeyOnEmpty")
                ? key_of(import, attribute(deck->node, "emptyHotkey"))
                : NULL,
            "accepts",
            both(import, access_to_deck(import, deck),
                 is_set(deck->node, "restrictOption")
                     ? condition_of(import, attribute(deck->node, "restrictExpression"), false)
                     : NULL));
        if (deck->is_face_down && same(attribute(deck->node, "shuffle"), "Never"))
            tag(import, "prepare");
        if (deck->is_face_down)
            tag(import, "on-empty");
        close_tag(import, kind);
        if (on_put) {
            open_tag(import, "on", "key",
                     joined(import, on_put, "|", deck->is_face_down ? NULL : "start"));
            tag(import, "shuffle", "pile", deck->id);
            close_tag(import, "on");
        }
        write_counts(import, deck);
        write_deck_commands(import, deck);
    }
}
