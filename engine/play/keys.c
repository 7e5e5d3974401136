/* Sending keys through the traits of a piece. */
#include "engine/play/handlers.h"

static bool restricts(const Trait *trait, Name key)
{
    return trait->kind == TRAIT_RESTRICT &&
           (lists_key(trait->keys, key) ||
            (key != name_of_text("move") && lists_key(trait->keys, name_of_text("*"))));
}

int restriction_of(Context *context, const Traits *traits, Name key)
{
    charge_effort(context, traits->count / 16);
    for (int i = 0; i < traits->count; i++) {
        const Trait *trait = traits->all[i];
        if (restricts(trait, key) && (context->viewer ? seems_true(context, trait->when, false)
                                                      : is_true(context, trait->when)))
            return i;
    }
    return traits->count;
}

void send_key(Context *context, int piece, Name key)
{
    Play *play = context->play;
    if (play->depth >= MAX_CHAIN)
        play_fail(play, WHY_ENDLESS_KEYS, MAX_CHAIN);
    if (play->failed)
        return;
    Focus own = context->focus;
    Name outer_key = context->key;
    Knowledge outer = context->knowledge;
    context->focus = (Focus){piece, piece, NONE, piece};
    context->key = key;
    const Location *location = context->location;
    context->location = NULL;
    if (piece != NO_PIECE)
        depend_on_presence(context, piece);
    const Traits *traits = traits_of(context->table, piece);
    int count = restriction_of(context, traits, key);
    Knowledge unrestricted = context->knowledge;
    for (int i = 0; i < 2 * count; i++) {
        const Trait *trait = traits->all[i < count ? i : 2 * count - 1 - i];
        if (trait->kind != TRAIT_ON || trait->handler->is_late != (i >= count) ||
            !lists_key(trait->keys, key))
            continue;
        context->knowledge = unrestricted;
        depend_on_trait(context, piece, trait);
        run_handler(context, trait->handler);
    }
    context->focus = own;
    context->key = outer_key;
    context->location = location;
    context->knowledge = outer;
}

Context begin_keys(Play *play, Seat seat, int piece)
{
    play->in_keys = true;
    Context context = begin_steps(play, seat, piece);
    context.speaker = seat;
    return context;
}

void finish_keys(Context *context)
{
    finish_steps(context);
    context->play->in_keys = false;
}

void greet_arrivals(Play *play)
{
    const Table *table = play->table;
    Context context = begin_keys(play, play->actor, NO_PIECE);
    const int *pieces = (const int *)play->arrivals.bytes;
    for (size_t i = 0; i < play->arrivals.size / sizeof *pieces && play_spend(play, 1); i++) {
        Piece piece = *piece_at(table, pieces[i]);
        const Map *map = location_of(table, pieces[i]).map;
        if (plan_of(table, piece.zone)->kind == ZONE_HAND && piece.old_zone != piece.zone &&
            traits_of(table, pieces[i])->keeps_mask)
            set_mask(play, pieces[i],
                     zone_is_face_down(table, piece.old_zone) &&
                         !plan_of(table, piece.old_zone)->draws_face_up,
                     play->actor);
        bool has_moved = has_first_semantics(table) ? plan_of(table, piece.zone)->kind == ZONE_AREA
                                                    : zone_has_places(table, piece.zone);
        if (has_moved && piece.old_zone != BOX)
            send_key(&context, pieces[i], name_of_text("moved"));
        if (map && map->on_move)
            send_key(&context, pieces[i], map->on_move);
    }
    buffer_free(&play->arrivals);
    finish_keys(&context);
}

/* A restriction that the seat cannot judge holds a piece that it does not see, and no other. */
static bool holds_fast(Context *context, const Traits *traits, bool is_seen)
{
    for (int i = 0; traits && i < traits->count; i++)
        if (restricts(traits->all[i], name_of_text("move")) &&
            seems_true(context, traits->all[i]->when, !is_seen))
            return true;
    return false;
}

/* The answer must not tell which piece it is, so an unseen one counts as any with its back. */
bool is_held_fast(const Table *table, Seat seat, int piece)
{
    const Module *module = table->module;
    const Kind *own = kind_of(table, piece);
    bool is_seen = piece_at(table, piece)->sight & audience_of(seat);
    if (!module->has_traits || (!is_seen && has_first_semantics(table)))
        return false;
    Context context = context_for(table, seat, piece, seat);
    bool is_held = is_seen && holds_fast(&context, own->traits, true);
    for (int k = 0; !is_seen && !is_held && k < module->kind_count; k++)
        is_held = module->kinds[k].back == own->back &&
                  holds_fast(&context, module->kinds[k].traits, false);
    context_free(&context);
    return is_held;
}
