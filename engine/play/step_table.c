/* The table of steps, and the loop that runs them. */
#include "engine/play/steps.h"

enum {
    MAX_NESTING = 640
};

#define SUBJECTS "from pieces count copies end"
#define LANDING "to at face x y region place"

// clang-format off
static const StepKind step_kinds[] = {
    {"shuffle",        "zone part",                       NEEDS_ZONE,              step_shuffle},
    {"cut",            "zone",                            NEEDS_ZONE,              step_cut},
    {"reverse",        "zone",                            NEEDS_ZONE,              step_reverse},
    {"sort",           "zone value descending",           NEEDS_ZONE,              step_sort},
    {"split",          "zone parts top bottom",           NEEDS_ZONE,              step_split},
    {"insert",         "zone pieces part count at depth", NEEDS_ZONE,              step_insert},
    {"stack",          "",                                0,                       step_stack},
    {"prepare",        "deck",                            NEEDS_ZONE | NEEDS_DECK, step_prepare},
    {"next-deck",      "deck",                            NEEDS_ZONE | NEEDS_DECK, step_next_deck},
    {"end-deck",       "deck after-turns",                NEEDS_ZONE | NEEDS_DECK, step_end_deck},
    {"draw",           "deck count end " LANDING,         NEEDS_ZONE,              step_draw},
    {"deal",           "deck count until to",             NEEDS_ZONE,              step_deal},
    {"set-aside",      "",                                NEEDS_DRAW,              step_set_aside},
    {"redraw",         "else-from",                       NEEDS_DRAW,              step_redraw},
    {"gather",         "from to where count while",       NEEDS_ZONE,              step_gather},
    {"flip-pile",      "zone state",                      NEEDS_ZONE,              step_flip_pile},

    {"move",           SUBJECTS " " LANDING,              NEEDS_PIECES,            step_move},
    {"flip",           SUBJECTS " face",                  NEEDS_PIECES,            step_flip},
    {"roll",           SUBJECTS,                          NEEDS_PIECES,            step_roll},
    {"reveal",         SUBJECTS " seats",                 NEEDS_PIECES,            step_reveal},
    {"own",            SUBJECTS " seats",                 NEEDS_PIECES,            step_own},
    {"place",          "piece count angle side stack owner masked cloaked " LANDING,
                       HOLDS_STEPS | GIVES_PIECE,                                  step_place},
    {"go",             "to map board region place x y dx dy where pick back snap turned",
                       NEEDS_PIECE,                                                step_go},
    {"make",           "piece dx dy key keep snap turned",
                       NEEDS_PIECE | HOLDS_STEPS | GIVES_PIECE,                    step_make},
    {"delete",         "",                                NEEDS_PIECE,             step_delete},
    {"turn",           "by angle",                        NEEDS_PIECE,             step_turn},
    {"mask",           "state seats",                     NEEDS_PIECE,             step_mask},
    {"cloak",          "state",                           NEEDS_PIECE,             step_cloak},
    {"mount",          "state",                           NEEDS_PIECE,             step_mount},
    {"link",           "as where back",                   NEEDS_PIECE,             step_link},
    {"unlink",         "as where back",                   NEEDS_PIECE,             step_unlink},
    {"clear-trail",    "",                                NEEDS_PIECE,             step_clear_trail},
    {"select",         "",                                NEEDS_PIECE | ONLY_STEERS, step_select},
    {"deselect",       "all",                             ONLY_STEERS,             step_deselect},
    {"clear",          "",                                0,                       step_clear},

    {"set",            "name value of in",                0,                       step_set},
    {"say",            "seats alert shows open always",   HOLDS_TEXT | ONLY_STEERS, step_say},
    {"sound",          "file own",                        ONLY_STEERS,             step_sound},
    {"require",        "that",                            HOLDS_TEXT | ONLY_STEERS, step_require},

    {"if",             "",                                HOLDS_STEPS | ONLY_STEERS, step_if},
    {"repeat",         "count while",                     HOLDS_STEPS | ONLY_STEERS, step_repeat},
    {"call",           "procedure",                       ONLY_STEERS,             step_call},
    {"for-each-seat",  "seats",                           HOLDS_STEPS | ONLY_STEERS, step_for_each_seat},
    {"for-each-piece", "from pieces count",
                       NEEDS_PIECES | HOLDS_STEPS | GIVES_PIECE | ONLY_STEERS,     step_for_each_piece},
    {"with",           "answer",
                       HOLDS_STEPS | GIVES_PIECE | ONLY_STEERS,                    step_with},
    {"send",           "key where in count quiet mute",
                       HOLDS_STEPS | GIVES_PIECE | ONLY_STEERS,                    step_send},
    {"press",          "key",                             ONLY_STEERS,             step_press},
    {"activate",       "seats",                           0,                       step_activate},
    {"resume",         "turn seats phase",                0,                       step_resume},
    {"next-phase",     "phase",                           0,                       step_next_phase},
    {"end-turn",       "",                                0,                       step_end_turn},
    {"choose",         "choice seats",                    0,                       step_choose},
    {"clock",          "state seats",                     0,                       step_clock},
    {"end-game",       "winner",                          HOLDS_TEXT,              step_end_game},
};
// clang-format on

const StepKind *step_kind_at(int index)
{
    return (size_t)index < COUNT_OF(step_kinds) ? &step_kinds[index] : NULL;
}

const StepKind *step_kind_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(step_kinds); i++)
        if (same(step_kinds[i].name, name))
            return &step_kinds[i];
    return NULL;
}

void step_fail(Context *context, const Step *step, const char *what)
{
    if (!context->play->failed)
        context->play->failed_line = step->line;
    play_fail(context->play, WHY_STEP_FAILED, step->kind->name, step->line, what);
}

void step_fail_unknown(Context *context, const Step *step, const char *what, const char *id)
{
    bool is_known = is_known_to(context, context->play->actor);
    step_fail(context, step,
              arena_format(&context->arena,
                           "names the %s \"%.60s\", which this table does not have", what,
                           is_known ? id : "?"));
}

int step_zone(Context *context, const Step *step, Reference reference)
{
    bool named = reference.how != REFERS_NOWHERE;
    if (named && (reference = resolved(context, reference)).how == REFERS_NOWHERE)
        return NONE;
    int zone = named ? zone_meant(context, reference) : context->here;
    if (zone == NONE && reference.how == REFERS_TO_OWN && context->seat == NO_SEAT)
        step_fail(context, step, "names a seat's zone where no seat acts; use <for-each-seat>");
    else if (zone == NONE)
        step_fail(context, step, "needs a zone that this table does not have");
    else if ((step->kind->flags & NEEDS_DECK) && !plan_of(context->table, zone)->deck)
        step_fail(context, step, "needs a deck");
    return context->play->failed ? NONE : zone;
}

int step_piece(Context *context, const Step *step)
{
    const Module *module = context->table->module;
    const char *id = text_for(context, step->piece_id);
    if (!*id || !charge_effort(context, module->kind_count / 8))
        return step->piece;
    int kind = kind_called(module, id);
    if (kind == NONE)
        step_fail_unknown(context, step, "piece", id);
    return kind;
}

/* Whether others may see what it does, or what it sets off elsewhere. */
static bool acts_openly(const Context *context, const Step *step)
{
    const char *name = literal_text(step->name);
    if (step->kind->flags & ONLY_STEERS)
        return step->kind->run == step_press || step->where || step->in;
    return step->kind->run != step_set || step->in || step->of > HOLDER_PIECE ||
           (step->of == HOLDER_FOUND &&
            !(name && piece_has_name(context->table, context->focus.piece, name_of_text(name))));
}

/* With open steps, the twin-table test is told of each hidden piece that has acted as only it
 * would. */
static void run_step(Context *context, const Step *step)
{
    const Table *table = context->table;
    int piece = context->focus.piece;
    bool may_tell = table->published && table->game->has_open_steps && piece != NO_PIECE &&
                    acts_openly(context, step);
    bool was_secret = may_tell && audience_now(context) != EVERYONE;
    step->kind->run(context, step);
    if (was_secret || (may_tell && audience_now(context) != EVERYONE))
        note_published(table, piece);
}

/* What was read to get here stays with each step; what a step reads ends with it. */
void run_steps(Context *context, Steps steps)
{
    Play *play = context->play;
    Knowledge outer = context->knowledge;
    context->depth++;
    for (const Step *step = steps.items; steps.count-- > 0 && play_spend(play, !step->is_free);
         step++) {
        int piece = context->focus.piece;
        bool is_in_play = piece != NO_PIECE && piece_at(play->table, piece)->zone != BOX;
        context->knowledge = has_first_semantics(play->table) ? COMMON_KNOWLEDGE : outer;
        if (context->depth > MAX_NESTING)
            play_fail(play, WHY_ENDLESS_NESTING);
        else if (!is_true(context, step->when))
            run_steps(context, step->otherwise);
        else if (is_in_play || !(step->kind->flags & NEEDS_PIECE))
            run_step(context, step);
    }
    context->depth--;
    context->knowledge = outer;
}

void run_steps_for(Context *context, int piece, Steps steps)
{
    Focus own = context->focus;
    Knowledge outer = context->knowledge;
    const Location *location = context->location;
    context->focus = (Focus){piece, own.piece, NONE, piece};
    context->location = NULL;
    if (piece != NO_PIECE)
        depend_on_presence(context, piece);
    run_steps(context, steps);
    context->focus = own;
    context->location = location;
    context->knowledge = outer;
}
