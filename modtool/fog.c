/* Adds a line to fog.xml, and takes it out again if the module is then unsound. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/action/rehearsal.h"
#include "engine/base/disk.h"
#include "engine/base/words.h"
#include "engine/model/model.h"
#include "engine/read/fog.h"
#include "modtool/modtool.h"

static const char empty_document[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- Each line adds a variant to a deck of module.xml, as an option in the lobby. -->\n"
    "<fog xmlns=\"" FOG_NAMESPACE "\">\n</fog>\n";

/* The deck that the call means: the one it names, or else the only one. */
static const ZonePlan *find_deck(const Call *call, const Module *module, Buffer *decks)
{
    const ZonePlan *found = NULL;
    int count = 0;
    for (const Game *game = module->games; game < module->games + module->game_count; game++)
        for (const ZonePlan *zone = game->zones; zone < game->zones + game->zone_count; zone++) {
            if (!zone->deck || zone->seat != NONE || (call->game && !same(call->game, game->id)))
                continue;
            if (same(zone->id, call->deck) || same(zone->title, call->deck))
                return zone;
            count += !found || !same(found->id, zone->id);
            found = zone;
            buffer_format(decks, "%s%s", decks->size ? ", " : "", zone->id);
        }
    return count == 1 && !call->deck ? found : NULL;
}

static int amend(const char *folder, const char *path, const char *line, const char *key)
{
    Buffer before = {0}, after = {0};
    Refusal refusal;
    struct stat facts;
    bool existed = stat(path, &facts) == 0;
    int status = existed && !disk_read(path, 1 << 20, &before, &refusal)
                     ? complain(path, refusal.reason)
                     : EXIT_DONE;
    const char *text = existed ? buffer_string(&before) : empty_document,
               *end = strstr(text, "</fog>"), *old = strstr(text, key);
    if (status == EXIT_DONE && (!end || (old && !strchr(old, '\n'))))
        status = complain(path, "it must end with </fog> on a line of its own");
    if (status == EXIT_DONE) {
        buffer_format(&after, "%.*s%s%s", (int)((old ? old : end) - text), text, line,
                      old ? strchr(old, '\n') + 1 : end);
        status = write_output(path, buffer_bytes(&after));
    }
    if (status == EXIT_DONE) {
        Report report = {0};
        Module *module = module_open(folder, &report);
        if (module)
            rehearse_games(module, &report);
        module_free(module);
        if ((status = finish_report(&report)) != EXIT_DONE)
            (void)(existed ? write_output(path, buffer_bytes(&before)) : remove(path));
    }
    buffer_free(&before);
    buffer_free(&after);
    return status;
}

int run_fog(const Call *call)
{
    const Variant *variant = fog_variant_named(call->given['V'] ? call->given['V'] : "dummy");
    int count = 0;
    struct stat facts;
    if (!(variant || wrong_call("the variants are dummy, remove, piles and last-n; there is no \"",
                                call->given['V'])) ||
        !read_number_flag(call, 'k', 1, variant->copies > 1 ? variant->copies : MAX_FOG_COUNT,
                          &count))
        return EXIT_WRONG_CALL;
    if (stat(call->subject, &facts) == 0 && !S_ISDIR(facts.st_mode))
        return complain(call->subject, "this is no folder; \"modtool unpack\" makes one");
    Module *module = open_subject(call);
    if (!module)
        return EXIT_BAD_INPUT;
    Arena arena = {0};
    Buffer decks = {0};
    const ZonePlan *plan = find_deck(call, module, &decks);
    const char *deck = plan ? plan->id : NULL;
    int status;
    if (deck) {
        const char *key =
            arena_format(&arena, "  <variant deck=\"%s\" kind=\"%s\"", deck, variant->id);
        const char *line =
            arena_format(&arena, "%s%s%s%s/>\n", key,
                         call->game ? arena_format(&arena, " game=\"%s\"", call->game) : "",
                         count ? arena_format(&arena, " count=\"%d\"", count) : "",
                         /* Without discards of its own, the module or its players refill it. */
                         plan->deck->discard == NONE ? " follows-shuffles=\"true\"" : "");
        status = amend(call->subject, arena_format(&arena, "%s/" FOG_DOCUMENT, call->subject), line,
                       key);
        if (status == EXIT_DONE)
            (void)fprintf(stderr, "The lobby now offers \"%s\" as the option fog-%.44s.\n",
                          variant->title, deck);
    } else {
        status =
            complain(call->subject,
                     decks.size ? arena_format(&arena, "choose one of its decks with --deck: %s",
                                               decks.bytes)
                                : "it has no such deck");
    }
    buffer_free(&decks);
    arena_free(&arena);
    module_free(module);
    return status;
}
