#include "engine/base/words.h"
#include "modtool/check/checks.h"

enum {
    MAX_NESTING = 8
};

typedef struct DeckCheck {
    const Module *module;
    const Game *game;
    const ZonePlan *deck;
    Report *report;
} DeckCheck;

static void check_dummy(const DeckCheck *check, const Step *step, const Kind *dummy)
{
    const Module *module = check->module;
    const Kind *unlike = NULL;
    bool has_its_like = false;
    for (int k = 0; k < module->kind_count; k++) {
        const Kind *card = &module->kinds[k];
        if (card->is_dummy || !selection_lists(check->deck->stock, k))
            continue;
        has_its_like |= card->back == dummy->back;
        unlike = unlike || card->back == dummy->back ? unlike : card;
    }
    if (!unlike)
        return;
    (has_its_like || !dummy->is_dummy ? report_warning : report_error)(
        check->report, check->game->document, step->line,
        "the inserted card \"%s\" can be told from \"%s\" in the deck \"%s\" by its back or size",
        dummy->id, unlike->id, check->deck->id);
    if (!has_its_like)
        report_advice(check->report, "did you mean <dummy like=\"%s\">?", unlike->set);
}

static void check_steps(const DeckCheck *check, Steps steps, int depth)
{
    for (const Step *step = steps.items; depth < MAX_NESTING && steps.count-- > 0; step++) {
        bool inserts =
            same(step->kind->name, "insert") && step->pieces && step->pieces->run_count > 0;
        for (int k = 0; inserts && k < check->module->kind_count; k++)
            if (selection_lists(step->pieces, k))
                check_dummy(check, step, &check->module->kinds[k]);
        check_steps(check, step->body, depth);
        check_steps(check, step->otherwise, depth);
        const Handler *callee = procedure_of(check->game, step);
        if (callee)
            check_steps(check, callee->steps, depth + MAX_NESTING / 2);
    }
}

/* Fog that is merely on offer is no statement about the deck. */
static bool has_fog_on_offer(const Game *game, const ZonePlan *zone)
{
    return zone->deck && zone->deck->watching && game->options[zone->deck->fog].group;
}

void check_dummies(const Module *module, Report *report)
{
    for (const Game *game = module->games; game < module->games + module->game_count; game++)
        for (const ZonePlan *zone = game->zones; zone < game->zones + game->zone_count; zone++)
            FOR_HANDLERS (handler, zone->on[ON_PREPARE])
                if (zone->stock && !has_fog_on_offer(game, zone))
                    check_steps(&(DeckCheck){module, game, zone, report}, handler->steps, 0);
}
