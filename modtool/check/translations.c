#include "engine/base/gaps.h"
#include "modtool/check/checks.h"
#include "modtool/translate/messages.h"

enum {
    MOST_WARNINGS = 20 /* for one file */
};

#define ADVICE "mend it by hand, or let modtool translate bring the file up to date"

/* Of several forms, one may spell out its number. */
static Bytes gap_left_out(const Phrase *phrase)
{
    FOR_GAPS (gap, phrase->plural ? phrase->plural : phrase->source) {
        int lacking = 0;
        for (int i = 0; i < phrase->form_count; i++)
            lacking += !has_gap(phrase->forms[i], gap);
        if (lacking == phrase->form_count)
            return gap;
    }
    return (Bytes){0};
}

static void check_phrase(Messages *messages, const Catalogue *catalogue, const Phrase *phrase,
                         Report *report)
{
    const char *name = catalogue->name;
    const Phrase *first = phrase_for(messages, catalogue, phrase->source);
    Bytes gap = gap_left_out(phrase);
    if (first != phrase) {
        report_warning(report, name, phrase->line, "line %ld has this text too", first->line);
    } else if (!is_in_use(messages, phrase)) {
        report_warning(report, name, phrase->line, "the module has no text \"%.60s\"",
                       phrase->source);
        report_advice(report, ADVICE "; a line \"# keep\" above an entry keeps it");
    } else if (phrase->is_fuzzy) {
        report_warning(report, name, phrase->line, "this translation is fuzzy, and so not used");
        report_advice(report, "look it over, and remove the line \"#, fuzzy\"");
    } else if (phrase->plural && phrase->form_count != catalogue->form_count) {
        report_warning(report, name, phrase->line,
                       "this has %d plural forms, and the header's nplurals says %d",
                       phrase->form_count, catalogue->form_count);
    } else if (gap.bytes && is_translated(phrase)) {
        report_warning(report, name, phrase->line, "the translation leaves out %.*s", (int)gap.size,
                       gap.bytes);
    }
}

static void check_missing(Messages *messages, const Catalogue *catalogue, Report *report)
{
    const Message *first = NULL;
    const Phrase *entry = NULL;
    int count = 0;
    for (const Message *each = messages->items; each < messages->items + messages->count; each++) {
        const Phrase *phrase = phrase_for(messages, catalogue, each->text);
        bool is_done = phrase && is_translated(phrase) && (phrase->plural || !each->plural);
        if (is_done || json_object_get(catalogue->borrowed, shape_of(messages, each->text)))
            continue;
        if (count++ == 0) {
            first = each;
            entry = phrase;
        }
    }
    if (!first)
        return;
    report_warning(report, catalogue->name, entry ? entry->line : 0,
                   "%d of %d texts %s no translation; the first is \"%.60s\", in %s", count,
                   messages->count, count == 1 ? "has" : "have", first->text, first->origin);
    if (!entry)
        report_advice(report, ADVICE);
}

static void check_catalogue(Messages *messages, const char *path, const char *language,
                            Report *report)
{
    Catalogue catalogue = catalogue_open(messages, path, language);
    int limit = report->warnings + MOST_WARNINGS;
    for (int i = 0; i < catalogue.count && report->warnings < limit; i++)
        if (*catalogue.phrases[i].source && !catalogue.phrases[i].is_obsolete)
            check_phrase(messages, &catalogue, &catalogue.phrases[i], report);
    check_missing(messages, &catalogue, report);
    catalogue_free(&catalogue);
}

void check_translations(const Module *module, const char *path, Report *report)
{
    if (!module->translations)
        return;
    Messages messages;
    int count = messages_gather(&messages, path, report) ? module->file_count : 0, checked = 0;
    for (int i = 0; i < count; i++) {
        const char *language = language_of_file(&messages, &module->files[i]);
        if (language)
            check_catalogue(&messages, path, language, report);
        checked += language != NULL;
    }
    if (checked > 0) {
        buffer_add_string(&report->text, buffer_string(&messages.doubts.text));
        report->warnings += messages.doubts.warnings;
    }
    messages_free(&messages);
}
