/* Sending keys through the traits of a piece, and the actions that begin with one. */
#include <string.h>

#include "engine/traits/reckoning.h"

bool has_key(const Trait *trait, Name key)
{
    for (const Name *own = trait->keys; *own; own++)
        if (*own == key)
            return true;
    return false;
}

int restriction_of(Reckoning *reckoning, const Traits *traits, Name key)
{
    Name every = key == name_of_text("move") ? key : name_of_text("*");
    exert(reckoning, traits->count / 16);
    for (int i = 0; i < traits->count; i++) {
        const Trait *trait = traits->all[i];
        if (trait->kind == TRAIT_RESTRICT && (has_key(trait, key) || has_key(trait, every)) &&
            is_so(reckoning, trait->when))
            return i;
    }
    return traits->count;
}

void send_key(Reckoning *reckoning, int piece, Name key)
{
    Play *play = reckoning->play;
    if (play->depth >= MAX_CHAIN)
        play_fail(play, "Keys set each other off more than %d deep, so this may never end.",
                  MAX_CHAIN);
    if (play->failed)
        return;
    int own = reckoning->piece, sender = reckoning->sender;
    Name outer = reckoning->key;
    reckoning->piece = reckoning->sender = piece;
    reckoning->key = key;
    play->depth++;
    const Traits *traits = traits_of(reckoning->table, piece);
    int count = restriction_of(reckoning, traits, key);
    for (int i = 0; i < 2 * count; i++) {
        const Trait *trait = traits->all[i < count ? i : 2 * count - 1 - i];
        if (trait->kind == TRAIT_ON && trait->is_late == (i >= count) && has_key(trait, key) &&
            is_so(reckoning, trait->when))
            run_effects(reckoning, trait->effects);
    }
    play->depth--;
    reckoning->piece = own;
    reckoning->sender = sender;
    reckoning->key = outer;
}

void hand_over(Reckoning *reckoning, int piece, const Effect *settings)
{
    int own = reckoning->piece, sender = reckoning->sender;
    reckoning->piece = piece;
    reckoning->sender = own;
    run_effects(reckoning, settings);
    reckoning->piece = own;
    reckoning->sender = sender;
}

const char *title_of_command(Reckoning *reckoning)
{
    const Traits *traits = traits_of(reckoning->table, reckoning->piece);
    exert(reckoning, traits->count / 16);
    reckoning->has_read_piece = true;
    for (int i = traits->count - 1; i >= 0; i--) {
        const Trait *trait = traits->all[i];
        if (trait->kind == TRAIT_ON && trait->text && trait->keys[0] == reckoning->key)
            return words_for(reckoning, trait->text);
    }
    return "";
}

static Reckoning begin(Play *play, Seat seat, int piece)
{
    play->in_effects = true;
    return reckoning_for(play->table, play, seat, piece);
}

static void finish(Reckoning *reckoning)
{
    const Table *table = reckoning->table;
    say_haul_so_far(reckoning);
    for (const Remark *remark = reckoning->remarks; remark && !reckoning->play->failed;
         remark = remark->next) {
        Line line = line_of(remark->is_sound ? SAY_SOUND : SAY_TEXT, NO_SEAT);
        line.audience = remark->audience;
        if (line.audience != EVERYONE && remark->piece != NO_PIECE)
            line.audience |= piece_at(table, remark->piece)->sight |
                             piece_before_action(table, remark->piece)->sight;
        if (line.audience == NOBODY)
            continue;
        line.audience |= line.audience == EVERYONE ? 0 : HUSHED;
        line.card_count = remark->kind_count;
        line.alert = remark->kind_count > 0;
        emit(reckoning->play, (Event){.kind = EVENT_SAY,
                                      .say = line,
                                      .list = remark->kinds,
                                      .list_count = remark->kind_count,
                                      .text = remark->text});
    }
    reckoning->play->in_effects = false;
    arena_free(&reckoning->arena);
}

static bool is_among(const char *answer, const char *choices)
{
    for (size_t length;; choices += length + 1) {
        length = strcspn(choices, "|");
        if (length == strlen(answer) && starts_with(choices, answer))
            return true;
        if (!choices[length])
            return false;
    }
}

/* Keys that no menu or hotspot offers are the module's own business. */
static const Trait *find_offer(Reckoning *reckoning, const char *key)
{
    const Traits *traits = traits_of(reckoning->table, reckoning->piece);
    for (int i = 0, count = restriction_of(reckoning, traits, name_of_text(key)); i < count; i++) {
        const Trait *trait = traits->all[i];
        if ((trait->kind == TRAIT_HOTSPOT || (trait->kind == TRAIT_ON && trait->text)) &&
            same(trait->key, key) && is_so(reckoning, trait->when) &&
            audience_for_zone(reckoning->table, trait->zone) & audience_of(reckoning->seat) &&
            (!trait->choices || is_among(reckoning->answer, words_for(reckoning, trait->choices))))
            return trait;
    }
    return NULL;
}

static bool has_public_remark(const Reckoning *reckoning)
{
    const Remark *remark = reckoning->remarks;
    while (remark && (remark->audience != EVERYONE || remark->is_sound))
        remark = remark->next;
    return remark;
}

void use_key(Play *play, Seat seat, int piece, const char *key, const char *answer)
{
    Reckoning reckoning = begin(play, seat, piece);
    reckoning.answer = answer;
    const Trait *offer = find_offer(&reckoning, key);
    if (!offer) {
        play_fail(play, "That cannot be done now.");
    } else {
        const char *title = words_for(&reckoning, offer->text);
        bool is_public = piece == NO_PIECE || piece_at(play->table, piece)->sight == EVERYONE;
        Line line = line_of(SAY_COMMAND, seat);
        line.audience = audience_for_zone(play->table, offer->zone);
        send_key(&reckoning, piece, name_of_text(key));
        if (is_public && *title && !has_public_remark(&reckoning) &&
            (piece == NO_PIECE || !piece_at(play->table, piece)->cloak))
            say(play, line, title);
    }
    finish(&reckoning);
}

void greet_arrivals(Play *play, Seat seat)
{
    const Table *table = play->table;
    Reckoning reckoning = begin(play, seat, NO_PIECE);
    const int *pieces = (const int *)play->arrivals.bytes;
    for (size_t i = 0; i < play->arrivals.size / sizeof *pieces && play_spend(play, 1); i++) {
        Piece piece = *piece_at(table, pieces[i]);
        const Map *map = whereabouts_of(table, pieces[i]).map;
        if (plan_of(table, piece.zone)->kind == ZONE_HAND && piece.old_zone != piece.zone)
            set_mask(play, pieces[i],
                     zone_is_face_down(table, piece.old_zone) &&
                         !plan_of(table, piece.old_zone)->draws_face_up,
                     seat);
        if (plan_of(table, piece.zone)->kind == ZONE_AREA && piece.old_zone != BOX)
            send_key(&reckoning, pieces[i], name_of_text("moved"));
        if (map && map->on_move)
            send_key(&reckoning, pieces[i], map->on_move);
    }
    finish(&reckoning);
}

void press_signals(Play *play, Seat seat)
{
    Reckoning reckoning = begin(play, seat, NO_PIECE);
    while (play->signals.size > 0 && play_spend(play, 1)) {
        Buffer keys = play->signals;
        play->signals = (Buffer){0};
        for (size_t i = 0; i < keys.size / sizeof(Name); i++)
            send_key(&reckoning, NO_PIECE, ((const Name *)keys.bytes)[i]);
        buffer_free(&keys);
    }
    finish(&reckoning);
}

void press_start(Play *play)
{
    Reckoning reckoning = begin(play, NO_SEAT, NO_PIECE);
    send_key(&reckoning, NO_PIECE, name_of_text("start"));
    finish(&reckoning);
}
