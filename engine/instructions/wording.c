#include "engine/instructions/wording.h"

#include <string.h>

#include "engine/base/words.h"

enum {
    MAX_NESTING = 4,
    MAX_TITLES = 4,
};

static void word_value(Context *context, const Expression *expression, Buffer *text);

static void word_zone(Context *context, Reference zone, Buffer *text)
{
    int index = zone.how == REFERS_TO_ONE || zone.how == REFERS_TO_OWN ? zone.index : context->here;
    if (zone.how == REFERS_BY_ID)
        word_value(context, zone.id, text);
    else if (zone.how == REFERS_TO_ALL)
        buffer_add_string(text, "play");
    else
        buffer_format(text, "\u201c%s\u201d",
                      index == NONE ? "" : plan_of(context->table, index)->title);
}

static void word_built_in(BuiltIn which, Buffer *text)
{
    static const char *const words[BUILT_IN_COUNT] = {[AT_SEAT] = "the player",
                                                      [AT_SEAT_NUMBER] = "the player's number",
                                                      [AT_BETWEEN_TURNS] = "it is between turns",
                                                      [AT_INDEX] = "the round",
                                                      [AT_ROLLED] = "the roll"};
    if (words[which])
        buffer_add_string(text, words[which]);
    else
        buffer_format(text, "%s %s", which < AT_SEAT ? "its" : "the", built_in_names[which]);
}

static void word_operator(Context *context, const Expression *expression, Buffer *text)
{
    static const char *const between[OP_ANSWERS + 1] = {[OP_MIN] = " or, if less, ",
                                                        [OP_MAX] = " or, if more, ",
                                                        [OP_AND] = " and ",
                                                        [OP_OR] = " or ",
                                                        [OP_EQUAL] = " is ",
                                                        [OP_UNEQUAL] = " is not ",
                                                        [OP_LESS] = " is less than ",
                                                        [OP_AT_MOST] = " is at most ",
                                                        [OP_MORE] = " is more than ",
                                                        [OP_AT_LEAST] = " is at least ",
                                                        [OP_ADD] = " + ",
                                                        [OP_SUBTRACT] = " \u2212 ",
                                                        [OP_MULTIPLY] = " \u00d7 ",
                                                        [OP_DIVIDE] = " \u00f7 ",
                                                        [OP_REMAINDER] = " modulo ",
                                                        [OP_JOIN] = ""};
    Operator op = expression->op;
    buffer_add_string(text, op == OP_NOT ? "not " : op == OP_RANDOM ? "a random number: " : "");
    for (const Expression *operand = expression->first; operand; operand = operand->next) {
        word_value(context, operand, text);
        buffer_add_string(text, !operand->next ? "" : between[op] ? between[op] : ", ");
    }
}

static void word_choice(Context *context, const Expression *test, Buffer *text)
{
    const Expression *yes = test->next, *no = yes->next;
    if (is_settled(test) || is_never(context, test)) {
        word_value(context, is_never(context, test) ? no : yes, text);
        return;
    }
    word_value(context, no, text);
    buffer_add_string(text, " (");
    word_value(context, yes, text);
    buffer_add_string(text, " if ");
    word_value(context, test, text);
    buffer_add_string(text, ")");
}

static void word_value(Context *context, const Expression *expression, Buffer *text)
{
    const Expression *first = expression->first;
    Operator op = expression->op;
    if (is_settled(expression)) {
        buffer_add_string(text, text_for(context, expression));
    } else if (op == OP_BUILT_IN) {
        word_built_in(expression->built_in, text);
    } else if (op == OP_TRACK) {
        buffer_format(text, "\u201c%s\u201d",
                      context->table->game->tracks[expression->reference.index].title);
    } else if (op < OP_OPTION) {
        buffer_format(text, op == OP_SHARED_NAME ? "\u201c%s\u201d" : "its %s",
                      expression->literal.text);
    } else if (op == OP_IF) {
        word_choice(context, first, text);
    } else if (op == OP_AND && (is_settled(first) || is_settled(first->next))) {
        word_value(context, is_settled(first) ? first->next : first, text);
    } else if (op == OP_COUNT || op == OP_PASS || op == OP_SUM) {
        buffer_add_string(text, op == OP_COUNT ? "the number in "
                                : op == OP_SUM ? "the total in "
                                               : "the pass through ");
        word_zone(context, expression->reference, text);
    } else {
        word_operator(context, expression, text);
    }
}

void word_pieces(Context *context, const Selection *selection, Buffer *text)
{
    const Module *module = context->table->module;
    const char *titles[MAX_TITLES];
    int count = 0, kinds = 0;
    for (int k = 0; k < module->kind_count; k++) {
        if (!selects_kind(context, selection, k, NO_PIECE))
            continue;
        if (count < MAX_TITLES && (count == 0 || !same(titles[count - 1], module->kinds[k].title)))
            titles[count++] = module->kinds[k].title;
        kinds++;
    }
    for (int i = 0; i < count; i++)
        buffer_format(text, "%s\u201c%s\u201d", i ? ", " : "", titles[i]);
    if (count == MAX_TITLES && kinds > count)
        buffer_add_string(text, " and the like");
}

/* In a sentence, %z is the step's zone, %t where to, %c its pieces, %p its part, %w its words, and
 * %n, %v, %s, %u and %d its count, value, parts, until and depth. The first that fits is used. */
static const struct {
    const char *step, *sentence;
} sentences[] = {
    {"shuffle", "Shuffle %p."},
    {"shuffle", "Shuffle %z."},
    {"cut", "Cut %z."},
    {"reverse", "Reverse the order of %z."},
    {"sort", "Sort %z."},
    {"clock", "Press the clock."},
    {"gather", "Gather the pieces%f in %t."},
    {"split", "Divide %z into %s piles, as equal as possible, with any larger ones first."},
    {"split", "Take %a cards off the top of %z as pile 1, and %b off the bottom as pile 3. The "
              "rest are pile 2."},
    {"split", "Take %a cards off the top of %z as pile 1. The rest are pile 2."},
    {"split", "Count %b cards off the bottom of %z as pile 2. The rest are pile 1."},
    {"insert", "Put %c face down into %p, under %d cards."},
    {"insert", "Put %c face down %e of %p."},
    {"insert", "Put %c face down into %z, under %d cards."},
    {"insert", "Put %c face down %e of %z."},
    {"stack", "Stack the piles, with pile 1 on top."},
    {"prepare", "Prepare %z as below."},
    {"next-deck",
     "Prepare %z again, with its discards. If this was its last pass, the game ends instead."},
    {"end-deck", "Finish this turn and play %v more. Then this deck has ended."},
    {"move", "Move %n cards%f to %t, without looking at any that are face down."},
    {"move", "Move %c%f to %t."},
    {"move", "Move the cards%f to %t."},
    {"draw", "Draw %n from %z to %t."},
    {"draw", "Draw %n from %z."},
    {"draw", "Draw a card from %z to %t."},
    {"draw", "Draw a card from %z."},
    {"deal", "Deal from %z to each player until %u."},
    {"deal", "Deal %n to each player from %z."},
    {"deal", "Deal each player a card from %z."},
    {"set-aside", "Set it aside, face up."},
    {"redraw", "Draw another card in its place. If the deck is empty, take one at random%f."},
    {"redraw", "Draw another card in its place."},
    {"flip", "Turn over the pieces%f."},
    {"flip", "Turn it over."},
    {"reveal", "Show everyone the cards%f."},
    {"reveal", "Show it to everyone."},
    {"roll", "Roll the dice."},
    {"set", "Set %k to %v."},
    {"say", "%w"},
    {"require", "%w"},
    {"end-game", "The game ends. %w"},
    {"end-game", "The game ends."},
    {"repeat", "Do this %n times:"},
    {"for-each-seat", "For each player:"},
    {"for-each-piece", "For each piece%f:"},
    {"resume", "Begin in the middle of turn %v."},
    {"next-phase", "Go on to the next phase."},
    {"end-turn", "End the turn."},
};

/* False when the step has no such thing. */
static bool word_gap(Context *context, const Step *step, char gap, Buffer *text)
{
    static const char numbers[] = "nvsudab";
    const Expression *values[] = {step->count, step->value, step->parts, step->until,
                                  step->depth, step->top,   step->bottom};
    const Expression *value = strchr(numbers, gap) ? values[strchr(numbers, gap) - numbers]
                              : gap == 'p'         ? step->part
                                                   : NULL;
    size_t before = text->size;
    if (gap == 'p' && (step->part || step->each_part))
        buffer_add_string(text, step->each_part ? "each pile" : "pile ");
    if (value)
        word_value(context, value, text);
    if (gap == 'c' && step->pieces && step->each_part)
        buffer_add_string(text, "one ");
    if (gap == 'c' && step->pieces)
        word_pieces(context, step->pieces, text);
    if (gap == 'z' || (gap == 't' && step->to.how != REFERS_NOWHERE))
        word_zone(context, gap == 't' ? step->to : step->from, text);
    if (gap == 'f' && (step->from.how != REFERS_NOWHERE || same(step->kind->name, "move"))) {
        buffer_add_string(text, step->end == END_BOTTOM ? " from the bottom of " : " from ");
        word_zone(context, step->from, text);
    }
    if (gap == 'z' && step->end == END_BOTTOM)
        buffer_add_string(text, ", off the bottom,");
    if (gap == 'e')
        buffer_add_string(text, step->at == END_BOTTOM ? "at the bottom" : "on top");
    if (gap == 'k' && step->track.how == REFERS_NOWHERE)
        buffer_format(text, "\u201c%s\u201d", text_for(context, step->name));
    else if (gap == 'k')
        buffer_format(text, "\u201c%s\u201d",
                      context->table->game->tracks[step->track.index].title);
    if (gap == 'w' && step->text)
        word_value(context, step->text, text);
    return text->size > before;
}

static void word_step(Context *context, const Step *step, Buffer *text)
{
    size_t start = text->size;
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        const char *c = sentences[i].sentence;
        if (!same(sentences[i].step, step->kind->name))
            continue;
        for (; *c && (*c != '%' || word_gap(context, step, c[1], text)); c += *c == '%' ? 2 : 1)
            if (*c != '%')
                buffer_add(text, c, 1);
        if (!*c)
            return;
        buffer_truncate(text, start);
    }
}

static void add_line(Buffer *markup, int depth, int *number, const char *text)
{
    buffer_format(markup, "%*s<b>%d.</b> ", 6 * depth, "", ++*number);
    buffer_add_xml(markup, text);
    buffer_add_string(markup, "\n");
}

static void word_list(Context *context, Steps steps, int depth, int calls, int *number,
                      Buffer *markup)
{
    for (const Step *step = steps.items;
         depth + calls <= MAX_NESTING && markup->size < 1 << 16 && steps.count-- > 0; step++) {
        if (is_never(context, step->when)) {
            word_list(context, step->otherwise, depth, calls, number, markup);
            continue;
        }
        Buffer text = {0};
        if (!is_settled(step->when)) {
            buffer_add_string(&text, "Only if ");
            word_value(context, step->when, &text);
            buffer_add_string(&text, ": ");
        }
        word_step(context, step, &text);
        bool has_line = text.size > 0;
        if (has_line)
            add_line(markup, depth, number, text.bytes);
        buffer_free(&text);
        const Handler *callee = procedure_of(context->table->game, step);
        word_list(context, callee ? callee->steps : step->body, depth + has_line, calls + !!callee,
                  has_line ? &(int){0} : number, markup);
        if (!is_settled(step->when) && step->otherwise.count > 0) {
            add_line(markup, depth, number, "Otherwise:");
            word_list(context, step->otherwise, depth + 1, calls, &(int){0}, markup);
        }
    }
}

void word_steps(Context *context, Steps steps, Buffer *markup)
{
    word_list(context, steps, 0, 0, &(int){0}, markup);
}

bool word_condition(Context *context, const Expression *condition, Buffer *text)
{
    if (!is_settled(condition)) {
        buffer_add_string(text, ", when ");
        word_value(context, condition, text);
    }
    return !is_never(context, condition);
}
