#include "engine/expression/selection.h"

#include <stdlib.h>
#include <string.h>

bool holds_at(const Table *table, Seat seat, const Expression *condition)
{
    if (!condition)
        return true;
    Context context = context_at(table, seat, NO_PIECE);
    bool holds = is_true(&context, condition);
    context_free(&context);
    return holds;
}

int number_at(const Table *table, Seat seat, const Expression *expression, int otherwise)
{
    if (!expression)
        return otherwise;
    Context context = context_at(table, seat, NO_PIECE);
    int number = number_or(&context, expression, otherwise);
    context_free(&context);
    return number;
}

bool selects_at(const Table *table, Seat seat, const Selection *selection, int kind)
{
    if (!selection || !selection_lists(selection, kind))
        return !selection;
    Context context = context_at(table, seat, NO_PIECE);
    bool selects = selects_kind(&context, selection, kind, NO_PIECE);
    context_free(&context);
    return selects;
}

static bool is_called_for(const Table *table, int seat, const Expression *when)
{
    return (seat == NONE || table_has_seat(table, seat)) && holds_at(table, seat, when);
}

bool zone_exists(const Table *table, int zone)
{
    if (zone_is_stack(table, zone))
        return zone_at(table, zone)->count > 0;
    if (plan_of(table, zone)->sharers & all_seats(table))
        return true;
    return is_called_for(table, plan_of(table, zone)->seat, plan_of(table, zone)->when);
}

bool track_exists(const Table *table, int track)
{
    return is_called_for(table, table->game->tracks[track].seat, table->game->tracks[track].when);
}

int find_zone(const Table *table, const char *id)
{
    int fixed = table->game->zone_count, zone = BOX, stack;
    if (starts_with(id, "stack:") && parse_int(id + 6, &stack) && stack > 0)
        zone = fixed + stack - 1;
    else
        while (zone < fixed && !same(table->game->zones[zone].id, id))
            zone++;
    bool found = zone < record_count(table, ZONE_RECORDS) && same(zone_id(table, zone).text, id);
    return found && zone_exists(table, zone) ? zone : NONE;
}

int zone_capacity(const Table *table, int zone)
{
    const ZonePlan *plan = plan_of(table, zone);
    return number_at(table, plan->seat, plan->capacity, MAX_PIECES);
}

Reference resolved(Context *context, Reference zone)
{
    if (zone.how != REFERS_BY_ID)
        return zone;
    const char *id = text_for(context, zone.id);
    if (!*id)
        return (Reference){0};
    Reference found = zone_reference(context->table->game, id);
    return found.how == REFERS_NOWHERE ? (Reference){.how = REFERS_BY_ID} : found;
}

static int index_meant(const Context *context, Reference reference)
{
    switch (reference.how) {
    case REFERS_TO_ONE:
        return reference.index;
    case REFERS_TO_OWN:
        return context->seat == NO_SEAT ? NONE : reference.index + context->seat;
    case REFERS_TO_HERE:
        return context->here;
    default:
        return NONE;
    }
}

int zone_meant(Context *context, Reference reference)
{
    int zone = index_meant(context, resolved(context, reference));
    bool emptied_stack = zone != NONE && zone_is_stack(context->table, zone);
    return zone != NONE && (emptied_stack || zone_exists(context->table, zone)) ? zone : NONE;
}

int track_meant(const Context *context, Reference reference)
{
    int track = index_meant(context, reference);
    return track != NONE && track_exists(context->table, track) ? track : NONE;
}

Value global_value(Context *context, bool is_track, Reference reference)
{
    const Table *table = context->table;
    if (!is_track)
        return option_value(&table->game->options[reference.index],
                            table->options[reference.index]);
    int track = track_meant(context, reference);
    context->has_read_others = true;
    return value_of_number(track == NONE ? 0 : *track_at(table, track));
}

Audience seats_meant(Context *context, const Expression *list)
{
    const Table *table = context->table;
    Audience seats = NOBODY, all = all_seats(table);
    char *rest = arena_string(&context->arena, text_for(context, list));
    for (const char *id; (id = strsep(&rest, " "));) {
        Seat seat = table_seat_named(table, id);
        seats |= seat != NO_SEAT      ? audience_of(seat)
                 : same(id, "all")    ? all
                 : same(id, "others") ? all & ~audience_of(context->seat)
                                      : NOBODY;
    }
    return seats;
}

Seat seat_meant(Context *context, const Expression *list)
{
    return ffs(seats_meant(context, list)) - 1;
}

static bool selects(Context *context, const Selection *selection, int kind)
{
    bool listed = selection->run_count == 0;
    for (const Run *run = selection->runs; !listed && run < selection->runs + selection->run_count;
         run++)
        listed =
            kind >= run->first && kind < run->first + run->count && is_true(context, run->where);
    return listed && is_true(context, selection->where);
}

bool selects_kind(Context *context, const Selection *selection, int kind, int piece)
{
    Focus own = context->focus;
    context->focus = (Focus){piece, own.piece, kind, own.subject};
    bool is_selected = !selection || selects(context, selection, kind);
    context->focus = own;
    return is_selected;
}

/* Whether some kinds with the piece's back are listed, and others are not. */
static bool divides_back(Context *context, const Selection *selection, int piece)
{
    const Module *module = context->table->module;
    const Kind *own = kind_of(context->table, piece);
    bool is_listed = selection_lists(selection, (int)(own - module->kinds));
    charge_effort(context, module->kind_count / 16);
    for (int k = 0; selection->run_count > 0 && k < module->kind_count; k++)
        if (module->kinds[k].back == own->back && !module->kinds[k].is_dummy &&
            selection_lists(selection, k) != is_listed)
            return true;
    return false;
}

bool selects_piece(Context *context, const Selection *selection, int piece)
{
    if (!selection)
        return true;
    if (piece_at(context->table, piece)->sight != EVERYONE &&
        divides_back(context, selection, piece))
        depend_on_face(context, piece);
    Focus own = context->focus;
    context->focus = (Focus){piece, own.piece, NONE, own.subject};
    bool is_selected = selects(context, selection, piece_at(context->table, piece)->kind);
    context->focus = own;
    return is_selected;
}

static int copies_of(Context *context, const Expression *copies, int piece)
{
    Focus own = context->focus;
    context->focus = (Focus){piece, own.piece, piece_at(context->table, piece)->kind, own.subject};
    int count = number_or(context, copies, 0);
    context->focus = own;
    return count;
}

int32_t *pick_pieces(Context *context, int zone, const Selection *selection,
                     const Expression *copies, int *count)
{
    const Table *table = context->table;
    int total = zone_at(table, zone)->count;
    int32_t *pieces = zone_list(table, zone);
    int *taken = allocate(copies ? (size_t)table->module->kind_count : 0, sizeof *taken);
    play_spend(context->play, total / 4);
    if (zone == BOX)
        sort_by_kind(table, pieces, total);
    else if ((selection || copies) && total > 0)
        note_luck(context);
    *count = 0;
    for (int i = 0; i < total; i++) {
        int kind = piece_at(table, pieces[i])->kind;
        if ((selection || copies) && zone != BOX)
            note_reading(context, piece_at(table, pieces[i])->sight);
        /* A piece in the box has nothing left of what was set on it. */
        if (selects_kind(context, selection, kind, zone == BOX ? NO_PIECE : pieces[i]) &&
            (!copies || taken[kind]++ < copies_of(context, copies, pieces[i])))
            pieces[(*count)++] = pieces[i];
    }
    free(taken);
    return pieces;
}

const Handler *draw_handler_for(const Table *table, int zone, int kind)
{
    FOR_HANDLERS (handler, plan_of(table, zone)->on[ON_DRAW])
        if (selects_at(table, NO_SEAT, handler->pieces, kind) &&
            holds_at(table, NO_SEAT, handler->when))
            return handler;
    return NULL;
}

bool is_watched(const Table *table, int piece)
{
    return piece != NO_PIECE &&
           draw_handler_for(table, piece_at(table, piece)->zone, piece_at(table, piece)->kind);
}
