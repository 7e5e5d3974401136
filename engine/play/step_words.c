/* Steps that speak: to the log, or in a refusal. Their words go to those who know all that they
 * were computed from. */
#include <string.h>

#include "engine/play/steps.h"

enum {
    MAX_SENTENCE = 1000,
    MAX_PICTURES = 100,
};

/* A line on its way to the log. */
typedef struct PendingLine {
    Line line; /* with the audience, as far as it is settled */
    const char *text;
    int32_t *kinds; /* that it pictures */
    int piece;      /* whose sight narrows the audience further, or NO_PIECE */
    Audience sight; /* of that piece when the words were made */
    size_t offset;  /* its place among the encoded events */
    Delivery delivery;
    Point spot;          /* that it is about */
    Audience spot_known; /* who may know that, or NOBODY */
} PendingLine;

static void emit_pending_line(Play *play, const PendingLine *pending)
{
    Line line = pending->line;
    if (pending->piece != NO_PIECE)
        line.audience &= pending->sight | piece_at(play->table, pending->piece)->sight |
                         piece_before_action(play->table, pending->piece)->sight;
    bool is_hushed = line.audience != EVERYONE && pending->delivery != DELIVER_WITH_STAND_IN;
    if (is_hushed && line.audience == NOBODY)
        return;
    int32_t list[MAX_PICTURES + 2] = {0};
    int count = 0;
    for (; count < line.card_count; count++)
        list[count] = pending->kinds[count];
    if (pending->spot_known != NOBODY &&
        !((is_hushed ? line.audience : EVERYONE) & ~pending->spot_known)) {
        list[count++] = pending->spot.x;
        list[count++] = pending->spot.y;
    }
    line.audience |= is_hushed ? HUSHED : 0;
    emit(play, (Event){.kind = EVENT_SAY,
                       .say = line,
                       .list = list,
                       .list_count = count,
                       .text = pending->text});
}

static void queue_line(Context *context, PendingLine pending)
{
    Play *play = context->play;
    pending.line.audience &= context->knowledge.audience;
    pending.piece = context->knowledge.piece;
    pending.sight =
        pending.piece == NO_PIECE ? EVERYONE : piece_at(play->table, pending.piece)->sight;
    context->has_spoken |=
        pending.line.verb == SAY_TEXT && (pending.line.audience & pending.sight) == EVERYONE;
    pending.offset =
        pending.delivery == DELIVER_LAST || !play->events ? SIZE_MAX : play->events->encoded.size;
    if (pending.piece == NO_PIECE && pending.delivery != DELIVER_LAST)
        emit_pending_line(play, &pending);
    else
        buffer_add(&context->held_lines, &pending, sizeof pending);
}

void say_as_known(Context *context, Line line, const char *text)
{
    queue_line(context, (PendingLine){line, .text = text});
}

void say_at(Context *context, Line line, const char *text, Point spot)
{
    queue_line(context, (PendingLine){line, .text = text, .spot = spot, .spot_known = EVERYONE});
}

/* A line changes nothing at the table, so it can be put back among the events where it was made. */
void release_lines(Context *context)
{
    Play *play = context->play;
    const PendingLine *held = (const PendingLine *)context->held_lines.bytes;
    size_t count = context->held_lines.size / sizeof *held;
    if (count == 0)
        return;
    Events nowhere = {0}, *events = play->events ? play->events : &nowhere;
    Buffer later = {0};
    size_t start = events_cut(events, held[0].offset, &later), done = 0;
    for (size_t i = 0; i < count && !play->failed; i++) {
        size_t due = held[i].offset < start ? 0 : held[i].offset - start;
        due = due < done ? done : due > later.size ? later.size : due;
        buffer_add(&events->encoded, buffer_string(&later) + done, due - done);
        done = due;
        emit_pending_line(play, &held[i]);
    }
    buffer_add(&events->encoded, buffer_string(&later) + done, later.size - done);
    buffer_free(&later);
    events_free(&nowhere);
    buffer_free(&context->held_lines);
}

static const char *sentence_of(Context *context, const Step *step)
{
    const char *text = text_for(context, step->text);
    return strlen(text) <= MAX_SENTENCE
               ? text
               : arena_copy(&context->arena, text, utf8_prefix(text, MAX_SENTENCE));
}

static void add_pictures(Context *context, PendingLine *pending, const char *ids)
{
    const Module *module = context->table->module;
    char *rest = arena_string(&context->arena, ids);
    int32_t *count = &pending->line.card_count;
    pending->kinds = arena_allocate(&context->arena, MAX_PICTURES, sizeof *pending->kinds);
    for (const char *id; (id = strsep(&rest, " ")) && *count < MAX_PICTURES &&
                         charge_effort(context, module->kind_count / 8);)
        if ((pending->kinds[*count] = kind_called(module, id)) != NONE)
            ++*count;
    pending->line.alert |= *count > 0;
}

/* Under the first semantics a report is as secret as its own piece, if it has read that. */
static Knowledge first_secrecy_of(const Context *context, const Step *step)
{
    const Table *table = context->table;
    int piece = context->focus.piece;
    if (step->delivery != DELIVER_LAST)
        return (Knowledge){audience_now(context), NO_PIECE};
    bool is_secret = piece != NO_PIECE &&
                     ((context->has_read_piece && (!step->is_open || is_masked(table, piece))) ||
                      piece_at(table, piece)->cloak ||
                      (!step->is_open && is_veiled(table, piece_at(table, piece))));
    return (Knowledge){EVERYONE, is_secret ? piece : NO_PIECE};
}

/* No open line names a piece that is masked or cloaked, or that was only just drawn unseen. */
static bool stays_closed(const Table *table, int piece)
{
    return is_masked(table, piece) || piece_at(table, piece)->cloak ||
           (piece_at(table, piece)->sight != EVERYONE &&
            zone_is_face_down(table, piece_before_action(table, piece)->zone));
}

/* An open line may tell that it was reached, but for what it owes to a hidden piece at hand. */
static void forget_the_way_here(Context *context)
{
    const Table *table = context->table;
    int piece = context->focus.piece;
    if (audience_now(context) == EVERYONE)
        return;
    bool is_hidden = piece != NO_PIECE && stays_closed(table, piece);
    context->play->has_published = true;
    context->knowledge = (Knowledge){EVERYONE, is_hidden ? piece : NO_PIECE};
    if (piece != NO_PIECE && !is_hidden)
        note_published(table, piece);
}

static void point_at_piece(const Context *context, PendingLine *pending)
{
    const Table *table = context->table;
    Location where = location_of(table, context->focus.piece);
    if (!where.map || plan_of(table, where.zone)->kind == ZONE_HAND || has_first_semantics(table))
        return;
    pending->spot = where.at;
    pending->spot_known = piece_at(table, context->focus.piece)->sight;
}

void step_say(Context *context, const Step *step)
{
    const Table *table = context->table;
    if (context->play->is_quiet && context->focus.piece != NO_PIECE && !step->is_always)
        return;
    PendingLine pending = {line_of(SAY_TEXT, NO_SEAT), .delivery = step->delivery};
    bool has_stand_in = step->delivery == DELIVER_WITH_STAND_IN;
    if (has_stand_in && audience_now(context) != EVERYONE && !has_first_semantics(table))
        pending.delivery = DELIVER_IN_ORDER; /* That anything is said is a secret too. */
    if (step->is_open && !has_first_semantics(table))
        forget_the_way_here(context);
    context->has_read_piece = false;
    bool was_swayed = context->play->swayed_by_luck; /* Words change no odds. */
    pending.text = has_stand_in ? sentence_of(context, step) : text_for(context, step->text);
    pending.line.alert = step->alert;
    if (step->shows)
        add_pictures(context, &pending, text_for(context, step->shows));
    if (step->seats)
        pending.line.audience = seats_meant(context, step->seats);
    context->play->swayed_by_luck = was_swayed;
    int *piece = &context->knowledge.piece;
    if (has_first_semantics(table))
        context->knowledge = first_secrecy_of(context, step);
    else if (step->is_open && *piece != NO_PIECE && !stays_closed(table, *piece)) {
        note_published(table, *piece);
        *piece = NO_PIECE;
    }
    if (step->delivery == DELIVER_LAST) /* even where its back tells all that was read */
        add_knowledge(context, first_secrecy_of(context, step));
    point_at_piece(context, &pending);
    if (*pending.text || has_stand_in)
        queue_line(context, pending);
}

/* Which sound a hidden piece makes could give it away. */
void step_sound(Context *context, const Step *step)
{
    if (context->play->is_mute)
        return;
    Line line = line_of(SAY_SOUND, NO_SEAT);
    if (has_first_semantics(context->table))
        context->knowledge = COMMON_KNOWLEDGE;
    if (context->focus.piece != NO_PIECE)
        depend_on_face(context, context->focus.piece);
    if (step->is_own) {
        line.audience = context->seat == NO_SEAT ? NOBODY : audience_of(context->seat);
        context->knowledge = (Knowledge){audience_now(context), NO_PIECE};
    }
    queue_line(context, (PendingLine){line, step->sound, .delivery = step->delivery});
}

/* A refusal that hung on a secret would be a free look at it. */
void step_require(Context *context, const Step *step)
{
    Play *play = context->play;
    if (!is_known_to(context, play->actor) && !has_first_semantics(play->table))
        return;
    bool met = is_true(context, step->that);
    const char *words = sentence_of(context, step);
    if (!is_known_to(context, play->actor))
        play_fail(play, WHY_DEPENDS_ON_SECRET);
    else if (!met && *words)
        play_fail(play, WHY_MODULE_SAYS, words);
    else if (!met)
        play_fail(play, WHY_NOT_NOW);
}

void step_end_game(Context *context, const Step *step)
{
    const char *outcome = sentence_of(context, step);
    if (step->seats)
        declare_result(context->play,
                       seats_meant(context, step->seats) & seats_in_play(context->table), outcome,
                       "");
    else
        end_game(context->play, outcome);
}
