/* The effects that move nothing from zone to zone. */
#include <stdlib.h>
#include <string.h>

#include "engine/traits/reckoning.h"

static void effect_set(Reckoning *reckoning, const Effect *effect)
{
    Name name = name_of_text(words_for(reckoning, effect->name));
    const char *value = words_for(reckoning, effect->value);
    if (effect->is_shared || effect->in || reckoning->piece == NO_PIECE)
        set_shared(reckoning, name, effect->in ? words_for(reckoning, effect->in) : NULL, value);
    else
        set_own(reckoning->play, reckoning->piece, name, value);
}

static void deliver(Reckoning *reckoning, const Effect *effect, int piece, Name key)
{
    hand_over(reckoning, piece, effect->body);
    send_key(reckoning, piece, key);
}

static void send_to_top(Reckoning *reckoning, const Effect *effect, Name key, int zone, int count)
{
    const Table *table = reckoning->table;
    Buffer done = {0};
    for (; count > 0 && exert(reckoning, 1); count--) {
        draw_watched_top(reckoning, zone, effect->where);
        int piece = zone_at(table, zone)->top;
        for (; piece != NO_PIECE; piece = piece_at(table, piece)->below) {
            bool was_sent = false;
            for (size_t i = 0; i < done.size / sizeof piece; i++)
                was_sent |= ((const int *)done.bytes)[i] == piece;
            exert(reckoning, (int)done.size / 64);
            if (!was_sent && meets(reckoning, piece, effect->where))
                break;
        }
        if (piece == NO_PIECE)
            break;
        buffer_add(&done, &piece, sizeof piece);
        deliver(reckoning, effect, piece, key);
    }
    buffer_free(&done);
}

/* The pieces are listed first, so that one that the key moves gets it only once. A Dummy
 * among them is drawn when the key has taken the cards above it. */
static void send_to_all(Reckoning *reckoning, const Effect *effect, Name key)
{
    const Table *table = reckoning->table;
    const char *in = effect->in ? words_for(reckoning, effect->in) : NULL;
    int pile = in ? pile_called(table, in) : NONE,
        most = number_for(reckoning, effect->count, NONE);
    const Map *map = in && pile == NONE ? map_called(table, in) : NULL;
    int *pieces = allocate((size_t)shelf_count(table, SHELF_PIECES), sizeof *pieces), count = 0;
    int zone_count = shelf_count(table, SHELF_ZONES),
        *piles = allocate((size_t)zone_count, sizeof *piles), pile_count = 0;
    exert(reckoning, zone_count);
    for (int zone = SURFACE; zone < zone_count; zone++) {
        const Map *own = map ? whereabouts(table, zone, (Point){-1, -1}).map : NULL;
        if (in && zone != pile && !(own && (own == map || own->hand == map)))
            continue;
        if (most >= 0 && zone_is_pile(table, zone)) {
            piles[pile_count++] = zone;
            continue;
        }
        bool is_pile = zone_is_pile(table, zone);
        for (int piece = is_pile ? zone_at(table, zone)->top : zone_at(table, zone)->bottom;
             piece != NO_PIECE;
             piece = is_pile ? piece_at(table, piece)->below : piece_at(table, piece)->above)
            if (meets(reckoning, piece, effect->where))
                pieces[count++] = piece;
    }
    for (int i = 0; i < pile_count; i++)
        send_to_top(reckoning, effect, key, piles[i], most);
    for (int i = 0, drawn_from = NONE; i < count && exert(reckoning, 1); i++) {
        int piece = pieces[i], zone = piece_at(table, piece)->zone;
        bool is_alone = zone == pile && zone_at(table, zone)->count == 1;
        if (is_watched(table, piece) && zone_at(table, zone)->top == piece &&
            (zone == drawn_from || is_alone))
            set_off_top(reckoning, zone);
        else if (zone != BOX)
            deliver(reckoning, effect, piece, key);
        if (piece_at(table, piece)->zone != zone)
            drawn_from = zone;
    }
    free(pieces);
    free(piles);
}

static void effect_send(Reckoning *reckoning, const Effect *effect)
{
    Name key = name_of_text(words_for(reckoning, effect->key));
    if (effect->kind == EFFECT_PRESS)
        send_key(reckoning, NO_PIECE, key);
    else if (effect->where || effect->in)
        send_to_all(reckoning, effect, key);
    else
        deliver(reckoning, effect, reckoning->piece, key);
}

static void effect_turn(Reckoning *reckoning, const Effect *effect)
{
    Piece piece = *piece_at(reckoning->table, reckoning->piece);
    int angle = number_for(reckoning, effect->to, piece.angle) % 360 +
                number_for(reckoning, effect->by, 0) % 360;
    if (zone_has_places(reckoning->table, piece.zone))
        pose_piece(reckoning->play, reckoning->piece, piece.down, piece.side, angle);
}

static void effect_hide(Reckoning *reckoning, const Effect *effect)
{
    const Table *table = reckoning->table;
    int piece = reckoning->piece;
    const char *to = words_for(reckoning, effect->to);
    bool was_on =
        effect->kind == EFFECT_MASK ? is_masked(table, piece) : piece_at(table, piece)->cloak;
    bool is_on = same(to, "on") || (!same(to, "off") && !was_on);
    if (is_on == was_on)
        return;
    if (effect->kind == EFFECT_MASK)
        set_mask(reckoning->play, piece, is_on, reckoning->seat);
    else
        emit(reckoning->play,
             (Event){.kind = EVENT_CLOAK, .cloak = {piece, is_on, reckoning->seat}});
}

static void add_pictures(Reckoning *reckoning, Remark *remark, const char *ids)
{
    const Module *module = reckoning->table->module;
    char *rest = arena_string(&reckoning->arena, ids);
    remark->kinds = arena_allocate(&reckoning->arena, MAX_PICTURES, sizeof *remark->kinds);
    for (const char *id; (id = strsep(&rest, " ")) && remark->kind_count < MAX_PICTURES &&
                         exert(reckoning, module->kind_count / 8);)
        for (int kind = 0; kind < module->kind_count; kind++)
            if (same(module->kinds[kind].id, id))
                remark->kinds[remark->kind_count++] = kind;
}

static void add_remark(Reckoning *reckoning, Remark *remark)
{
    *(reckoning->last_remark ? &reckoning->last_remark->next : &reckoning->remarks) = remark;
    reckoning->last_remark = remark;
}

static void effect_report(Reckoning *reckoning, const Effect *effect)
{
    const Table *table = reckoning->table;
    int piece = reckoning->piece;
    reckoning->has_read_piece = false;
    Remark *remark = arena_allocate(&reckoning->arena, 1, sizeof *remark);
    *remark = (Remark){words_for(reckoning, effect->text), NO_PIECE, .audience = EVERYONE};
    if (effect->shows)
        add_pictures(reckoning, remark, words_for(reckoning, effect->shows));
    if (piece != NO_PIECE &&
        ((reckoning->has_read_piece && (!effect->is_open || is_masked(table, piece))) ||
         piece_at(table, piece)->cloak ||
         (!effect->is_open && is_veiled(table, piece_at(table, piece))))) {
        remark->piece = piece;
        remark->audience = piece_at(table, piece)->sight;
    }
    if (*remark->text)
        add_remark(reckoning, remark);
}

/* Which sound a hidden piece makes could give it away. */
static void effect_sound(Reckoning *reckoning, const Effect *effect)
{
    Remark *remark = arena_allocate(&reckoning->arena, 1, sizeof *remark);
    *remark = (Remark){effect->sound, NO_PIECE, .audience = EVERYONE, .is_sound = true};
    if (reckoning->piece != NO_PIECE)
        remark->audience = piece_at(reckoning->table, reckoning->piece)->sight;
    if (effect->is_own)
        remark->audience &= reckoning->seat == NO_SEAT ? NOBODY : audience_of(reckoning->seat);
    else
        remark->piece = reckoning->piece;
    add_remark(reckoning, remark);
}

static void effect_if(Reckoning *reckoning, const Effect *effect)
{
    run_effects(reckoning, effect->body);
}

static void effect_repeat(Reckoning *reckoning, const Effect *effect)
{
    for (int left = number_for(reckoning, effect->count,
                               effect->condition && !effect->count ? INT32_MAX : 0);
         left > 0 && play_spend(reckoning->play, 1) && is_so(reckoning, effect->condition); left--)
        run_effects(reckoning, effect->body);
}

static const struct {
    void (*run)(Reckoning *reckoning, const Effect *effect);
    bool needs_piece;
} kinds[EFFECT_KIND_COUNT] = {
    [EFFECT_SET] = {effect_set, false},         [EFFECT_SEND] = {effect_send, false},
    [EFFECT_PRESS] = {effect_send, false},      [EFFECT_GO] = {effect_go, true},
    [EFFECT_MAKE] = {effect_make, true},        [EFFECT_DELETE] = {effect_delete, true},
    [EFFECT_TURN] = {effect_turn, true},        [EFFECT_MASK] = {effect_hide, true},
    [EFFECT_CLOAK] = {effect_hide, true},       [EFFECT_REPORT] = {effect_report, false},
    [EFFECT_SHUFFLE] = {effect_shuffle, false}, [EFFECT_GATHER] = {effect_gather, false},
    [EFFECT_IF] = {effect_if, false},           [EFFECT_REPEAT] = {effect_repeat, false},
    [EFFECT_FLIP] = {effect_flip, false},       [EFFECT_REVERSE] = {effect_reverse, false},
    [EFFECT_SOUND] = {effect_sound, false},
};

void run_effects(Reckoning *reckoning, const Effect *effect)
{
    reckoning->depth++;
    for (; effect && play_spend(reckoning->play, 1); effect = effect->next) {
        bool is_in_play = reckoning->piece != NO_PIECE &&
                          piece_at(reckoning->table, reckoning->piece)->zone != BOX;
        if (reckoning->depth > 10 * MAX_CHAIN)
            play_fail(reckoning->play,
                      "These effects are nested too deeply, so they may never end.");
        else if (!is_so(reckoning, effect->when))
            run_effects(reckoning, effect->otherwise);
        else if (is_in_play || !kinds[effect->kind].needs_piece)
            kinds[effect->kind].run(reckoning, effect);
    }
    reckoning->depth--;
}
