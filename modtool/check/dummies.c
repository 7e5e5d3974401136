#include "engine/base/words.h"
#include "modtool/check/scrutiny.h"

enum {
    MAX_NESTING = 8
};

typedef struct Suspect {
    const Module *module;
    const Game *game;
    const ZonePlan *deck;
    Report *report;
} Suspect;

static void check_dummy(const Suspect *suspect, const Step *step, const Kind *dummy)
{
    const Module *module = suspect->module;
    const Kind *unlike = NULL;
    bool has_its_like = false;
    for (int k = 0; k < module->kind_count; k++) {
        const Kind *card = &module->kinds[k];
        if (card->is_dummy || !selection_lists(suspect->deck->stock, k))
            continue;
        has_its_like |= card->back == dummy->back;
        unlike = unlike || card->back == dummy->back ? unlike : card;
    }
    if (!unlike)
        return;
    (has_its_like || !dummy->is_dummy ? report_warning : report_error)(
        suspect->report, suspect->game->document, step->line,
        "the inserted card \"%s\" can be told from \"%s\" in the deck \"%s\" by its back or size",
        dummy->id, unlike->id, suspect->deck->id);
    if (!has_its_like)
        report_advice(suspect->report, "did you mean <dummy like=\"%s\">?", unlike->set);
}

static void check_steps(const Suspect *suspect, Steps steps, int depth)
{
    for (const Step *step = steps.items; depth < MAX_NESTING && steps.count-- > 0; step++) {
        bool inserts =
            same(step->kind->name, "insert") && step->pieces && step->pieces->run_count > 0;
        for (int k = 0; inserts && k < suspect->module->kind_count; k++)
            if (selection_lists(step->pieces, k))
                check_dummy(suspect, step, &suspect->module->kinds[k]);
        check_steps(suspect, step->body, depth);
        check_steps(suspect, step->otherwise, depth);
        const Handler *callee = procedure_of(suspect->game, step);
        if (callee)
            check_steps(suspect, callee->steps, depth + MAX_NESTING / 2);
    }
}

void scrutinise_dummies(const Module *module, Report *report)
{
    for (const Game *game = module->games; game < module->games + module->game_count; game++)
        for (const ZonePlan *zone = game->zones; zone < game->zones + game->zone_count; zone++)
            FOR_HANDLERS (handler, zone->on[ON_PREPARE])
                if (zone->stock)
                    check_steps(&(Suspect){module, game, zone, report}, handler->steps, 0);
}
