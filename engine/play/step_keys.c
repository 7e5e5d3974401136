/* Steps that send keys. */
#include <stdlib.h>

#include "engine/play/handlers.h"

static void deliver(Context *context, const Step *step, int piece, Name key)
{
    run_steps_for(context, piece, step->body);
    if (step->key)
        send_key(context, piece, key);
}

/* What is read of the piece stays apart, since the key may turn it face up. */
static bool is_addressed(Context *context, const Step *step, int piece)
{
    int subject = context->focus.subject;
    context->focus.subject = piece;
    bool is_met = meets(context, piece, step->where);
    context->focus.subject = subject;
    return is_met;
}

static void send_to_top(Context *context, const Step *step, Name key, int zone, int count)
{
    const Table *table = context->table;
    Buffer done = {0};
    for (; count > 0 && charge_effort(context, 1); count--) {
        draw_watched_top(context, zone, step->where);
        int piece = zone_at(table, zone)->top;
        for (; piece != NO_PIECE; piece = piece_at(table, piece)->below) {
            bool was_sent = false;
            for (size_t i = 0; i < done.size / sizeof piece; i++)
                was_sent |= ((const int *)done.bytes)[i] == piece;
            charge_effort(context, (int)done.size / 64);
            if (!was_sent && is_addressed(context, step, piece))
                break;
        }
        if (piece == NO_PIECE)
            break;
        buffer_add(&done, &piece, sizeof piece);
        deliver(context, step, piece, key);
    }
    buffer_free(&done);
}

/* The pieces are listed first, so that one that the key moves gets it only once. A Dummy
 * among them is drawn when the key has taken the cards above it. */
static void send_to_all(Context *context, const Step *step, Name key)
{
    const Table *table = context->table;
    const char *in = step->in ? text_for(context, step->in) : NULL;
    int only = in ? zone_meant(context, zone_reference(table->game, in)) : NONE,
        most = number_or(context, step->count, NONE);
    const Map *map =
        only == NONE || zone_is_pile(table, only) ? NULL : map_called(table, in, false);
    Knowledge outer = context->knowledge,
              *needed = allocate((size_t)record_count(table, PIECE_RECORDS), sizeof *needed);
    int *pieces = allocate((size_t)record_count(table, PIECE_RECORDS), sizeof *pieces), count = 0;
    int zone_count = record_count(table, ZONE_RECORDS),
        *piles = allocate((size_t)zone_count, sizeof *piles), pile_count = 0;
    charge_effort(context, zone_count);
    for (int zone = SURFACE; zone < zone_count; zone++) {
        const Map *own = map ? location_at(table, zone, (Point){-1, -1}).map : NULL;
        if (in && (map || zone != only) && !(own && (own == map || own->hand == map)))
            continue;
        if (most >= 0 && zone_is_pile(table, zone)) {
            piles[pile_count++] = zone;
            continue;
        }
        bool is_pile = zone_is_pile(table, zone);
        for (int piece = is_pile ? zone_at(table, zone)->top : zone_at(table, zone)->bottom;
             piece != NO_PIECE;
             piece = is_pile ? piece_at(table, piece)->below : piece_at(table, piece)->above) {
            context->knowledge = outer;
            if (is_addressed(context, step, piece)) {
                needed[count] = context->knowledge;
                pieces[count++] = piece;
            }
        }
    }
    for (int i = 0; i < pile_count; i++) {
        context->knowledge = outer;
        send_to_top(context, step, key, piles[i], most);
    }
    for (int i = 0, drawn_from = NONE; i < count && charge_effort(context, 1); i++) {
        int piece = pieces[i], zone = piece_at(table, piece)->zone;
        bool is_alone = zone == only && !map && zone_at(table, zone)->count == 1;
        context->knowledge = needed[i];
        if (is_watched(table, piece) && zone_at(table, zone)->top == piece &&
            (zone == drawn_from || is_alone))
            set_off_top(context, zone);
        else if (zone != BOX)
            deliver(context, step, piece, key);
        if (piece_at(table, piece)->zone != zone)
            drawn_from = zone;
    }
    free(pieces);
    free(piles);
    free(needed);
}

void step_send(Context *context, const Step *step)
{
    Name key = name_of_text(text_for(context, step->key));
    Play *play = context->play;
    bool was_quiet = play->is_quiet, was_mute = play->is_mute;
    play->is_quiet |= step->is_quiet;
    play->is_mute |= step->is_mute;
    if (step->where || step->in)
        send_to_all(context, step, key);
    else
        deliver(context, step, context->focus.piece, key);
    play->is_quiet = was_quiet;
    play->is_mute = was_mute;
}

void step_press(Context *context, const Step *step)
{
    send_key(context, NO_PIECE, name_of_text(text_for(context, step->key)));
}
