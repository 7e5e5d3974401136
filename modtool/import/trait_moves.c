#include <math.h>

#include "modtool/import/table.h"

static void write_simple(Import *import, const char *effect, const char *title, const char *stroke)
{
    if (!open_command(import, (Command){.title = title, .stroke = stroke}))
        return;
    tag(import, effect);
    close_tag(import, "on");
}

void translate_basic(Import *import, const Trait *trait, const Definition *owner)
{
    if (owner->all.count == 0)
        return;
    write_simple(import, "make", "Clone", F(1));
    write_simple(import, "delete", "Delete", F(2));
}

void translate_clone(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_simple(import, "make", F(1), F(2));
}

void translate_delete(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    write_simple(import, "delete", F(1), F(2));
}

/* BASE + INDEX * STEP, or NULL for nothing. */
static const char *distance(Import *import, const char *base, const char *index, const char *step,
                            bool is_negated)
{
    const char *sum = amount_of(import, base, "0"), *times = amount_of(import, index, "0"),
               *size = amount_of(import, step, "0");
    sum = same(sum, "0") ? NULL : bracketed(import, sum);
    if (!same(times, "0") && !same(size, "0"))
        sum = joined(import, sum, " + ",
                     text(import, "%s * %s", bracketed(import, times), bracketed(import, size)));
    int number;
    if (!sum || !is_negated)
        return sum;
    return parse_int(sum, &number) ? numeral(import, -number)
                                   : text(import, "0 - %s", bracketed(import, sum));
}

void translate_place(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const Definition *marker = marker_of(import, trait);
    if (!marker) {
        remark_on_missing(import, "A command makes a piece that the module lacks",
                          either(strrchr(F(3), ':'), ":") + 1);
        return;
    }
    if (!open_command(import, (Command){.title = F(1), .stroke = F(2)}))
        return;
    bool replaces = same(trait->kind, "replace");
    const char *dx = distance(import, F(5), "", "", false),
               *dy = distance(import, F(6), "", "", true);
    open_tag(import, "make", "piece", marker->id, "dx", dx, "dy", dy, "key", key_of(import, F(8)),
             "keep", yes_if((replaces && same(F(7), "true")) || same(F(13), "true")), "turned",
             yes_if(!replaces && same(F(7), "true") && trait_of_kind(marker->all, "rotate")),
             "snap", yes_if(dx || dy));
    write_first_mat(import, marker);
    write_parameters(import, F(14));
    close_tag(import, "make");
    if (replaces)
        tag(import, "delete");
    close_tag(import, "on");
}

void translate_return(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    bool is_new = number_of(F(6), 0) >= 2;
    const char *name = is_new ? F(8) : F(3);
    Command command = {.title = F(1), .stroke = F(2)};
    if (is_new ? same(F(7), "true") : !*name) {
        command.ask = either(plain_text(import, F(4)), "To which deck?");
        EACH (Pile, deck, import->decks)
            command.choices = joined(import, command.choices, "|", plain_text(import, deck->title));
        name = "$@answer$";
    }
    const Pile *deck = recall(import, "deck", name);
    if (!deck && is_plain(name)) {
        remark_on_missing(import, "A deck that does not exist", name);
        return;
    }
    if (!open_command(import, command))
        return;
    const char *pile = deck          ? plain_text(import, deck->title)
                       : command.ask ? "{@answer}"
                                     : wording_of(import, name);
    const char *is_closed =
        deck || !pile
            ? NULL
            : is_closed_deck(import,
                             command.ask ? "@answer" : bracketed(import, formula_of(import, name)));
    /* A key that is sent to a whole deck would otherwise shuffle it once for each card. */
    bool is_guarded = pile && deck && deck->always_shuffles;
    if (is_guarded)
        open_tag(import, "if", "when", text(import, "@pile != %s", quoted(import, deck->title)));
    if (pile) {
        tag(import, "go", "pile", pile, "when",
            deck        ? access_to_deck(import, deck)
            : is_closed ? text(import, "not (%s)", is_closed)
                        : NULL);
        write_reshuffle(import, deck);
    }
    if (is_guarded)
        close_tag(import, "if");
    close_tag(import, "on");
}

static void write_journey(Import *import, const Trait *trait)
{
    const char *kind = either(F(14), "L");
    const char *dx = distance(import, "", F(9), F(11), false),
               *dy = distance(import, "", F(10), F(12), false);
    const Window *window = window_named(import, F(3));
    const char *map = window           ? plain_text(import, window->title)
                      : is_plain(F(3)) ? NULL
                                       : wording_of(import, F(3));
    if (*kind == 'L') {
        const Board *board = window ? board_named(window, F(4)) : NULL;
        bool is_needed = board ? board->x || board->y : !window || !is_plain(F(4));
        tag(import, "go", "map", map, "board", is_needed ? wording_of(import, F(4)) : NULL, "x",
            amount_of(import, F(5), "0"), "y", amount_of(import, F(6), "0"), "dx", dx, "dy", dy,
            "snap", "true");
    } else if (strchr("ZRG", *kind)) {
        const char *name = wording_of(import, F(*kind == 'Z' ? 15 : *kind == 'R' ? 16 : 18));
        if (name)
            tag(import, "go", "map", map, *kind == 'Z' ? "region" : "place", name, "dx", dx, "dy",
                dy, "snap", yes_if(*kind == 'Z' || dx || dy));
    } else {
        tag(import, "go", "where", either(condition_of(import, F(17), true), "0"), "pick",
            *kind == 'N'   ? "nearest"
            : *kind == 'C' ? "next"
                           : NULL,
            "dx", dx, "dy", dy, "snap", "true");
    }
}

void translate_send(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (open_command(import, (Command){.title = F(1), .stroke = F(2)})) {
        write_journey(import, trait);
        close_tag(import, "on");
    }
    if (open_command(import, (Command){.title = F(7), .stroke = F(8)})) {
        tag(import, "go", "back", "true");
        close_tag(import, "on");
    }
}

void translate_shift(Import *import, const Trait *trait, const Definition *owner)
{
    /* Only a rotation outside it turns a move. A prototype cannot know what lies outside. */
    bool is_turned = owner->all.count == 0;
    EACH (Trait, outer, owner->all) {
        if (outer == trait)
            break;
        is_turned |= same(outer->kind, "rotate");
    }
    if (!open_command(import, (Command){.title = F(1), .stroke = F(2)}))
        return;
    tag(import, "go", "dx", either(distance(import, F(3), F(6), F(8), false), "0"), "dy",
        distance(import, F(4), F(7), F(9), true), "turned", yes_if(is_turned));
    if (same(F(5), "true") && !trait_of_kind(owner->all, "mat")) {
        const char *left_behind =
            "@x = sender(@old_x) and @y = sender(@old_y) and @map = sender(@map) and "
            "@pile = '' and not NoStack and not @selected and MatName = ''";
        open_tag(import, "send", "when", "not NoStack and @map = @old_map", "where", left_behind);
        tag(import, "go", "x", "sender(@x)", "y", "sender(@y)");
        close_tag(import, "send");
    }
    close_tag(import, "on");
}

/* After the piece has turned about its centre, this brings the pivot back to where it was. */
static void write_swing(Import *import, const Trait *trait, int degrees, const char *when)
{
    double x = within(number_of(F(3), 0), -MAX_EXTENT, MAX_EXTENT),
           y = within(number_of(F(4), 0), -MAX_EXTENT, MAX_EXTENT), angle = degrees * M_PI / 180;
    tag(import, "go", "dx", numeral(import, (int)lround(x * cos(angle) + y * sin(angle) - x)), "dy",
        numeral(import, (int)lround(y * cos(angle) - x * sin(angle) - y)), "turned", "true", "when",
        when);
}

static void write_free_pivot(Import *import, const Trait *trait)
{
    const int step = 15;
    const char *choices = NULL;
    for (int degrees = step - 180; degrees <= 180; degrees += step)
        choices = joined(import, choices, "|", degrees ? numeral(import, degrees) : NULL);
    remark(import, APPROXIMATED, "A free pivot is chosen from a list, in steps of 15 degrees");
    if (!open_command(import, (Command){.title = F(1),
                                        .stroke = F(2),
                                        .ask = "Degrees clockwise",
                                        .choices = choices}))
        return;
    tag(import, "turn", "by", "@answer");
    for (int degrees = step - 180; degrees <= 180; degrees += step)
        if (degrees)
            write_swing(import, trait, degrees, text(import, "@answer = %d", degrees));
    close_tag(import, "on");
}

void translate_pivot(Import *import, const Trait *trait, const Definition *owner)
{
    if (owner->all.count > 0 && !trait_of_kind(owner->all, "rotate"))
        return; /* VASSAL disables it */
    if (same(F(5), "false")) {
        write_free_pivot(import, trait);
        return;
    }
    for (int i = 0; i < 2; i++) {
        int degrees = (int)lround(fmod(decimal_of(F(i ? 10 : 6), i ? 270 : 90), 360));
        if (!open_command(import, (Command){.title = F(i ? 8 : 1), .stroke = F(i ? 9 : 2)}))
            continue;
        tag(import, "turn", "by", numeral(import, degrees));
        write_swing(import, trait, degrees, NULL);
        close_tag(import, "on");
    }
}

void translate_immobile(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!same(F(3), "L"))
        write_variable(import, "NoStack", "true");
    if (same(F(2), "V") || strchr(F(1), 'n'))
        tag(import, "restrict", "keys", "move");
}
