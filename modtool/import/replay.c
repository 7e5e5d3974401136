#include "modtool/import/replay.h"

bool is_deck(const Saved *saved)
{
    return saved->type && starts_with(saved->type, "deck;");
}

bool is_holder(const Saved *saved)
{
    return is_deck(saved) || same(saved->type, "stack");
}

static Saved *saved_with_id(Import *import, Replay *replay, const char *id)
{
    Saved *saved = recall(import, replay->kind, id);
    if (!saved)
        saved = NEW(import, Saved);
    if (!same(id, "null"))
        remember(import, replay->kind, id, saved);
    return saved;
}

static int index_in_holder(const Saved *saved)
{
    int index = saved->holder->content.count - 1;
    while (saved->holder->content.items[index] != saved)
        index--;
    return index;
}

static void take_out(Saved *saved)
{
    if (!saved->holder)
        return;
    List *content = &saved->holder->content;
    for (int i = index_in_holder(saved) + 1; i < content->count; i++)
        content->items[i - 1] = content->items[i];
    content->count--;
    saved->holder = NULL;
}

static void insert(Import *import, Saved *holder, int index, Saved *saved)
{
    list_add(import, &holder->content, saved);
    for (int i = holder->content.count - 1; i > index; i--)
        holder->content.items[i] = holder->content.items[i - 1];
    holder->content.items[index] = saved;
    saved->holder = holder;
}

static void bring_to_top(Import *import, Replay *replay, Saved *saved)
{
    saved->order = replay->all.count;
    list_add(import, &replay->all, saved);
}

/* What a stack or deck no longer lists is on no map until it is put somewhere. */
static void fill(Import *import, Replay *replay, Saved *holder)
{
    List nowhere = split(import, "null", ';');
    EACH (Saved, saved, holder->content) {
        saved->holder = NULL;
        saved->where = nowhere;
    }
    holder->content.count = 0;
    holder->where = split(import, holder->state, ';');
    List ids = is_deck(holder) ? split(import, field(holder->where, 4), ',') : holder->where;
    for (int i = is_deck(holder) ? 0 : 3; i < ids.count; i++) {
        Saved *saved = saved_with_id(import, replay, field(ids, i));
        if (is_holder(saved) || starts_with(field(ids, i), "@@"))
            continue;
        take_out(saved);
        insert(import, holder, holder->content.count, saved);
    }
}

static void add(Import *import, Replay *replay, Saved *saved, List parts)
{
    saved->type = field(parts, 2);
    saved->state = field(parts, 3);
    saved->where = (List){0};
    bring_to_top(import, replay, saved);
    if (!is_holder(saved))
        return;
    take_out(saved);
    list_add(import, &replay->holders, saved);
    fill(import, replay, saved);
}

/* The basic piece has the last part of a state, which begins with its map, x and y. */
static List own_place(Import *import, const Saved *saved)
{
    const char *tab = strrchr(saved->state, '\t');
    return split(import, tab ? tab + 1 : saved->state, ';');
}

static void change(Import *import, Replay *replay, Saved *saved, const char *state)
{
    saved->state = state;
    if (is_holder(saved)) {
        fill(import, replay, saved);
        return;
    }
    saved->where = (List){0};
    const Window *window = window_named(import, field(own_place(import, saved), 0));
    if (saved->holder && window && window != window_named(import, field(saved->holder->where, 0)))
        take_out(saved);
}

static bool is_at(Import *import, const Saved *holder, List where)
{
    return is_holder(holder) && same(field(holder->where, 1), field(where, 1)) &&
           same(field(holder->where, 2), field(where, 2)) &&
           window_named(import, field(holder->where, 0)) == window_named(import, field(where, 0));
}

/* The deck that lies there, or else the latest stack. */
static Saved *holder_at(Import *import, const Replay *replay, List where)
{
    Saved *found = NULL;
    EACH (Saved, holder, replay->holders)
        if ((!found || !is_deck(found)) && is_at(import, holder, where))
            found = holder;
    return found;
}

/* A move names the piece that will lie beneath this one, or "null" for the bottom. */
static void move(Import *import, Replay *replay, Saved *saved, List parts)
{
    List where = {0};
    for (int i = 2; i < 5; i++)
        list_add(import, &where, field(parts, i));
    take_out(saved);
    saved->where = where;
    bring_to_top(import, replay, saved);
    if (is_holder(saved) || !window_named(import, field(where, 0)))
        return;
    const Saved *under = recall(import, replay->kind, field(parts, 5));
    Saved *holder = under ? under->holder : NULL;
    if (holder && is_at(import, holder, where))
        insert(import, holder, index_in_holder(under) + 1, saved);
    else if ((holder = holder_at(import, replay, where)) && (!under || is_deck(holder)))
        insert(import, holder, under ? holder->content.count : 0, saved);
}

bool replay_command(Import *import, Replay *replay, const char *command)
{
    if (!*command || !strchr("+-DM", *command) || command[1] != '/')
        return false;
    List parts = split(import, command, '/');
    Saved *saved = saved_with_id(import, replay, field(parts, 1));
    if (*command == '+') {
        add(import, replay, saved, parts);
    } else if (*command == '-') {
        take_out(saved);
        saved->type = NULL;
    } else if (saved->type && *command == 'D') {
        change(import, replay, saved, field(parts, 2));
    } else if (saved->type) {
        move(import, replay, saved, parts);
    }
    return true;
}
