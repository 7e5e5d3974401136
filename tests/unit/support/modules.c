#include <dirent.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/read/open.h"
#include "tests/unit/support/tables.h"

enum {
    MAX_MODULES = 200,
    MAX_FILES = 10,
};

static Module *modules[MAX_MODULES];
static int module_count;

int start_tests(void **state)
{
    (void)state;
    return sodium_init() < 0;
}

int finish_tests(void **state)
{
    (void)state;
    while (module_count > 0)
        module_free(modules[--module_count]);
    return 0;
}

static const Module *keep(Module *module, Report *report)
{
    if (!module)
        fail_msg("%s", buffer_string(&report->text));
    assert_in_range(module_count, 0, MAX_MODULES - 1);
    return modules[module_count++] = module;
}

const Module *bundled(const char *id)
{
    for (int i = 0; i < module_count; i++)
        if (same(module_id(modules[i]), id))
            return modules[i];
    Buffer path = {0};
    Report report = {0};
    buffer_format(&path, "%s/modules/%s", SOURCE_ROOT, id);
    Module *module = module_open(path.bytes, &report);
    buffer_free(&path);
    return keep(module, &report);
}

Module *module_of_files(Report *report, ...)
{
    static const char picture[] = "<svg xmlns='http://www.w3.org/2000/svg'/>";
    ArchiveEntry entries[MAX_FILES] = {{"plain.svg", {picture, sizeof picture - 1}}};
    int count = 1;
    va_list arguments;
    va_start(arguments, report);
    for (const char *path; count < MAX_FILES && (path = va_arg(arguments, const char *));) {
        const char *content = va_arg(arguments, const char *);
        entries[count++] = (ArchiveEntry){path, {content, strlen(content)}};
    }
    va_end(arguments);
    Buffer archive = {0};
    archive_write(entries, count, &archive);
    Module *module = module_open_archive("m", buffer_bytes(&archive), report);
    buffer_free(&archive);
    return module;
}

static const Module *module_around(const char *content, const char *script)
{
    Buffer xml = {0};
    Report report = {0};
    buffer_format(&xml,
                  "<module xmlns='urn:fogtable:module:1' id='test' version='1'><system>"
                  "<cards id='c' count='20' face='plain.svg' back='plain.svg'/>"
                  "<dummy id='dummy' like='c'/><die id='die' copies='3'/>"
                  "<token id='coin' face='plain.svg' reverse='plain.svg'/>%s</system>"
                  "<game id='g'><seat id='a'/><seat id='b'/>%s%s</game></module>",
                  script ? "<token id='x' face='plain.svg' endless='true'/>" : "",
                  script ? "" : "<seat id='c'/>", content);
    Module *module = module_of_files(&report, "module.xml", xml.bytes, script ? "rules.lua" : NULL,
                                     script, NULL);
    buffer_free(&xml);
    return keep(module, &report);
}

const Module *module_with_game(const char *content)
{
    return module_around(content, NULL);
}

const Module *module_with_rules(const char *attributes, const char *script)
{
    Buffer content = {0};
    buffer_format(&content,
                  "<grid id='board' columns='3' cell='100'/><deck id='draw' of='c'/>"
                  "<rules script='rules.lua' %s/>",
                  attributes);
    const Module *module = module_around(content.bytes, script);
    buffer_free(&content);
    return module;
}

void visit_bundled_games(GameVisit *visit, void *context)
{
    struct dirent **entries;
    int count = scandir(SOURCE_ROOT "/modules", &entries, NULL, alphasort);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        const Module *module = entries[i]->d_type == DT_REG || entries[i]->d_name[0] == '.'
                                   ? NULL
                                   : bundled(entries[i]->d_name);
        for (int g = 0; module && g < module->game_count; g++) {
            Buffer options = {0};
            buffer_format(&options, "{'@game':'%s'}", module->games[g].id);
            visit(module, &module->games[g], options.bytes, context);
            buffer_free(&options);
        }
        free(entries[i]);
    }
    free(entries);
}

const Scenario scenarios[] = {
    {"labyrinth", "{'decks':3}"},
    {"labyrinth", "{'decks':3,'fog':'remove'}"},
    {"labyrinth", "{'decks':2,'fog':'none'}"},
    {"labyrinth", "{'@game':'full','scenario':'anaconda'}"},
    {"playing-cards", "{'players':3}"},
    {"italian-cards", "{'players':4}"},
    {"gears-of-war", "{'cards':7}"},
    {"gears-of-war", "{'cards':12,'stand-in':30,'players':1}"},
    {"pandemic", "{'players':3,'epidemics':6}"},
    {"alhambra", "{'players':2}"},
    {"alhambra", "{'players':5}"},
    {"coloretto", "{'players':2}"},
    {"coloretto", "{'players':5}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0,'fog':'reshuffle','deal':'full'}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0,'fog':'remove','remove':6}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0,'fog':'piles','players':3}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0,'fog':'scoring','deal':'once'}"},
    {"fog-deck", "{'cards':25,'hand':3,'decks':0,'fog':'last-n','last-n':5}"},
    {"checkerboard", "{'@game':'free'}"},
    {"colors", "{'@game':'free'}"},
    {"icehouse", "{'@game':'free'}"},
    {"orion", "{'@game':'free'}"},
    {"piecepack", "{'@game':'free'}"},
    {"trax", "{'@game':'free'}"},
    {"uprising", "{}"},
    {NULL, NULL},
};

const Module *module_with_traits(const char *prototype, const char *content)
{
    Buffer xml = {0};
    Report report = {0};
    buffer_format(&xml,
                  "<module xmlns='urn:fogtable:module:1' id='test' version='1'><system>"
                  "<prototype id='p'>%s</prototype><pieces id='units' palette='true'>"
                  "<piece id='unit' face='plain.svg' back='plain.svg' width='40' height='40'>"
                  "<property name='kind' value='unit'/><inherit from='p'/></piece>"
                  "<piece id='mark' face='plain.svg' width='40' height='40'><inherit from='p'/>"
                  "</piece></pieces><dummy id='dummy' like='c'/><pieces id='c'>",
                  prototype);
    for (int i = 1; i <= 20; i++)
        buffer_format(&xml,
                      "<piece id='c-%d' card='true' face='plain.svg' back='plain.svg' width='126' "
                      "height='176'><property name='n' value='%d'/><inherit from='p'/></piece>",
                      i, i);
    buffer_format(&xml,
                  "</pieces></system><game id='g'><seat id='a'/><seat id='b'/>"
                  "<map id='vault' x='1500' y='200' width='400' height='400' seats='a'/>"
                  "<map id='held' hand='a'/>%s</game></module>",
                  content);
    Module *module = module_of_files(&report, "module.xml", xml.bytes, NULL);
    buffer_free(&xml);
    return keep(module, &report);
}

Module *open_in_format_2(const char *system, const char *game, const char *script, Report *report)
{
    Buffer xml = {0}, list = {0};
    buffer_format(&xml,
                  "<module xmlns='urn:fogtable:module:2' id='test' version='1'><system>%s</system>"
                  "<game id='g'><seat id='a'/><seat id='b'/>%s</game></module>",
                  system, game);
    buffer_add_string(&list, "id,cubes,city,colour\n");
    for (int i = 1; i <= 6; i++)
        buffer_format(&list, "c-%d,%d,east,red\n", i, i);
    Module *module = module_of_files(report, "module.xml", xml.bytes, "cards.csv", list.bytes,
                                     script ? "rules.lua" : NULL, script, NULL);
    buffer_free(&xml);
    buffer_free(&list);
    return module;
}

const Module *module_in_format_2(const char *system, const char *game, const char *script)
{
    Report report = {0};
    return keep(open_in_format_2(system, game, script, &report), &report);
}

const Module *every_step_module(void)
{
    Report report = {0};
    return keep(module_open(SOURCE_ROOT "/tests/unit/every-step", &report), &report);
}
