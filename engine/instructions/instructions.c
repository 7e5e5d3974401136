#include "engine/instructions/instructions.h"

#include "engine/instructions/wording.h"

/* Frees the heading. */
static void add_section(Buffer *page, Buffer *heading, Context *context, Steps steps)
{
    buffer_add_string(page, "\n<b><big>");
    buffer_add_xml(page, heading->bytes);
    buffer_add_string(page, "</big></b>\n");
    word_steps(context, steps, page);
    buffer_free(heading);
}

static void add_sections(Buffer *page, const char *words, const char *title, Context *context,
                         Handlers handlers)
{
    FOR_HANDLERS (handler, handlers) {
        Buffer heading = {0};
        buffer_format(&heading, "%s \u201c%s\u201d", words, title);
        if ((handler->steps.count > 0 || handler->trigger == ON_PREPARE) &&
            word_condition(context, handler->when, &heading))
            add_section(page, &heading, context, handler->steps);
        buffer_free(&heading);
    }
}

static void describe_deck(const Table *table, int zone, Buffer *page)
{
    const ZonePlan *plan = plan_of(table, zone);
    Context context = context_at(table, plan->seat, NO_PIECE);
    context.here = zone;
    add_sections(page, "To prepare", plan->title, &context, plan->on[ON_PREPARE]);
    FOR_HANDLERS (handler, plan->on[ON_DRAW]) {
        Buffer heading = {0};
        if (!holds_at(table, NO_SEAT, handler->when))
            continue;
        buffer_add_string(&heading, "Whenever ");
        word_pieces(&context, handler->pieces, &heading);
        buffer_add_string(&heading, " is drawn, show it");
        add_section(page, &heading, &context, handler->steps);
    }
    add_sections(page, "When no card is left in", plan->title, &context, plan->on[ON_EMPTY]);
    add_sections(page, "After the last turn of", plan->title, &context, plan->on[ON_DECK_END]);
    context_free(&context);
}

static void add_title(const Table *table, Buffer *page)
{
    const Game *game = table->game;
    buffer_add_string(page, "<span size='xx-large' weight='bold'>");
    buffer_add_xml(page, table->module->title);
    buffer_add_string(page, ": the cards by hand</span>\n");
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        buffer_add_string(page, i ? " \u00b7 " : "");
        buffer_add_xml(page, option->title);
        buffer_add_string(page, ": ");
        if (option->choice_count)
            buffer_add_xml(page, option->choices[table->options[i]].title);
        else
            buffer_format(page, "%d", table->options[i]);
    }
    buffer_add_string(page, "\n");
}

void write_instructions(const Table *table, Buffer *page)
{
    Buffer decks = {0};
    for (int zone = 0; zone < table->game->zone_count; zone++)
        if (plan_of(table, zone)->deck && zone_exists(table, zone))
            describe_deck(table, zone, &decks);
    if (decks.size == 0)
        return;
    add_title(table, page);
    Context context = context_at(table, NO_SEAT, NO_PIECE);
    add_sections(page, "To set up", table->game->title, &context, table->game->on[ON_SETUP]);
    context_free(&context);
    buffer_add_string(page, decks.bytes);
    buffer_add_string(
        page,
        "\nWhen a deck ends or runs out, and nothing above says otherwise, gather it with its "
        "discards and prepare it again. After its last pass, the game ends.");
    buffer_free(&decks);
}
