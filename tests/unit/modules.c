/* Reading modules: what is wrong with them, and files as people save them. */
#include <string.h>

#include "tests/unit/support/tables.h"

#include "engine/faces/assets.h"
#include "engine/read/open.h"

#define HEAD "<module xmlns='urn:fogtable:module:1' id='m' version='1'>\n"
#define LISTED                                                                                     \
    HEAD "<system><cards id='c' list='cards.csv' face='face.svg' back='plain.svg'/></system>"      \
         "<game id='g'><seat id='a'/></game></module>"
#define FACE "<svg xmlns='http://www.w3.org/2000/svg'><text>{{title}}: {{cost}}</text></svg>"

static void assert_errors(const char *xml, int count, const char *const *expected)
{
    Report report = {0};
    assert_null(module_of_files(&report, "module.xml", xml, NULL));
    for (int i = 0; expected[i]; i++)
        assert_contains(buffer_string(&report.text), expected[i]);
    if (report.errors != count)
        fail_msg("not %d errors:\n%s", count, buffer_string(&report.text));
    report_free(&report);
}

TEST(every_error_is_reported_with_its_line_and_a_guess)
{
    assert_errors(HEAD "<system><cards id='c' count='5' face='plain.svg' back='Plain.svg'/>\n"
                       "<dummy id='dummy' like='c' colour='red'/>\n"
                       "<die id='c-2'/></system>\n"
                       "<game id='g'><seat id='a'/><option id='fog' values='on off'/>\n"
                       "<deck id='d' of='c' discard='dscard'>\n"
                       "<prepare when='fog=of'>\n"
                       "<insert card='dumy'/></prepare></deck>\n"
                       "<pile id='discard'/><command id='x' when='count(d) +'>\n"
                       "<redraw/>\n"
                       "<set track='score' value='1'/></command></game></module>",
                  9,
                  (const char *const[]){
                      "m/module.xml:2: error: the file \"Plain.svg\" is not in the module\n  did "
                      "you mean \"plain.svg\"?",
                      "m/module.xml:3: error: Element 'dummy', attribute 'colour'",
                      "m/module.xml:4: error: the id \"c-2\" is used twice",
                      "m/module.xml:6: error: <deck> names the zone \"dscard\", which does not "
                      "exist\n  did you mean \"discard\"?",
                      "m/module.xml:7: error: in \"fog=of\": the left side is never \"of\"",
                      "m/module.xml:8: error: <insert> names the card \"dumy\", which does not "
                      "exist\n  did you mean \"dummy\"?",
                      "m/module.xml:9: error: in \"count(d) +\": it ends too soon",
                      "m/module.xml:10: error: <redraw> works only in <on-draw>",
                      "m/module.xml:11: error: <set> names the track \"score\"",
                      NULL,
                  });
}

TEST(slips_of_the_pen_get_advice_and_pitfalls_a_warning)
{
    static const char *const cases[][2] = {
        {"<pile id='p'\n<row id='r'/>", "needs its > or />"},
        {"<row id='r' wdth='9'/>", "did you mean \"width\"?"},
        {"<on command='c' title='C'><end-game winner='@seat'/></on>", "write {@seat}"},
        {"<on event='setup'><place piece='t' face='down'/></on>", "\"t\" has no back"},
        {"<on event='setup'><move from='box' pieces='t' to='table' face='down'/></on>",
         "\"t\" has no back"},
        {"<track id='s' each-seat='true' x='300' y='90'/>", "<track> lies on the same spot"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        Module *module =
            open_in_format_2("<token id='t' face='plain.svg'/>", cases[i][0], NULL, &report);
        assert_contains(module ? module->doubts.text.bytes : report.text.bytes, cases[i][1]);
        module_free(module);
        report_free(&report);
    }
}

TEST(what_is_no_module_says_so)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {HEAD "<system>\n</module>", "module.xml:3: error: Opening and ending tag mismatch"},
        {HEAD "<game when='1 < 2'/></module>", "write &lt; for <"},
        {"<module id='m'/>", "must begin with <module xmlns="},
        {"<module xmlns='urn:fogtable:module:3'/>", "needs a newer Fogtable"},
        {"<!DOCTYPE module [<!ENTITY e SYSTEM 'plain.svg'>]>" HEAD "&e;</module>", "no DOCTYPE"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_errors(cases[i][0], 1, (const char *const[]){cases[i][1], NULL});
}

TEST(limits_are_errors)
{
    assert_errors(
        HEAD
        "<system><cards id='a' count='20000' copies='20000' face='plain.svg' back='plain.svg'/>"
        "</system><game id='g'><seat id='a'/></game></module>",
        1, (const char *const[]){"at most 20000 pieces", NULL});
    Buffer xml = {0};
    buffer_add_string(&xml, HEAD "<system/><game id='g'><seat id='a'/><command id='x' when='");
    memset(buffer_extend(&xml, 900), '(', 900);
    buffer_add_string(&xml, "'/></game></module>");
    assert_errors(xml.bytes, 1, (const char *const[]){"too long", NULL});
    buffer_free(&xml);
}

TEST(an_entry_that_points_outside_the_archive_is_refused)
{
    Report report = {0};
    assert_null(module_of_files(&report, "module.xml", LISTED, "../x.svg", FACE, NULL));
    assert_contains(buffer_string(&report.text), "points outside");
    report_free(&report);
}

static Module *with_list(const char *csv, Report *report)
{
    return module_of_files(report, "module.xml", LISTED, "face.svg", FACE, "cards.csv", csv, NULL);
}

TEST(a_list_reads_alike_however_a_spreadsheet_saved_it)
{
    static const char *const lists[] = {
        "id,title,copies,cost\nax,\"Axe, <é>\",2,3\nbow,Bow,,5\n",
        "\xEF\xBB\xBFid,title,copies,cost\r\nax,\"Axe, <é>\",2,3\r\nbow,Bow,,5",
        "ID; Title ;COPIES;Cost;;\n\nax;Axe, <é>;2;3;;\n;;;\nbow;Bow;;5\n\n",
        "sep=;\rid;title;copies;cost\rax;Axe, <\xE9>;2;3\rbow;Bow;;5\r",
        ("My cards\t\t\n\ncost\tid\ttitle\tcopies\n3\tax\tAxe, "
         "<é>\t2\n5\tbow\tBow\t\n9\tcut\tCut\t0\n"),
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Report report = {0};
        Module *module = with_list(lists[i], &report);
        assert_string_equal(buffer_string(&report.text), "");
        assert_int_equal(module->piece_count, 3);
        Buffer face = {0};
        assert_string_equal(module_asset(module, "_faces/0/ax.svg", &face), "image/svg+xml");
        assert_contains(face.bytes, "<text>Axe, &#60;é&#62;: 3</text>");
        buffer_free(&face);
        module_free(module);
    }
}

TEST(a_title_that_breaks_on_its_card_is_one_line_elsewhere)
{
    Report report = {0};
    Module *module = with_list("id,title,cost\nax,Great\\naxe,3\n", &report);
    assert_string_equal(module->kinds[0].title, "Great axe");
    Buffer face = {0};
    module_asset(module, "_faces/0/ax.svg", &face);
    assert_contains(face.bytes, "Great\naxe");
    buffer_free(&face);
    module_free(module);
}

TEST(whole_numbers_count_however_they_are_spelt_and_words_never_count_as_zero)
{
    static const char xml[] =
        HEAD "<system><cards id='c' list='l.csv' face='plain.svg' back='plain.svg'/>"
             "</system><game id='g'><seat id='a'/><pile id='p' of='c'/><track id='t'/>"
             "<setup><set track='t' value='sum(p, cost)'/></setup></game></module>";
    Report report = {0};
    Module *module = module_of_files(&report, "module.xml", xml, "l.csv",
                                     "id;cost;copies\na;1.0;2,0\nb;20,00\nc2;3.00E+02\n", NULL);
    TestTable *s = sit_down(module, "{}", 1);
    assert_int_equal(public_number(s, "tracks/t"), 322);
    test_table_free(s);
    module_free(module);
    assert_null(module_of_files(&report, "module.xml", xml, "l.csv", "id;cost\na;1.000\n", NULL));
    assert_contains(buffer_string(&report.text),
                    "needs whole numbers in the property \"cost\"\n  \"a\" has \"1.000\"");
    report_free(&report);
}

TEST(a_faulty_list_names_the_row)
{
    static const char *const cases[][2] = {
        {"id,cost\na,1\n\na,2\n", "m/cards.csv:4: error: the id \"a\" is used twice"},
        {"id,cost,copies\n\"a\",\"1\n2\",1\nb,1,two\n",
         "m/cards.csv:4: error: \"copies\" is \"two\""},
        {"id,cost\na,1\nb,1,5\n", "m/cards.csv:3: error: this row has 3 cells"},
        {"id,cost\na,1\nb,\"1\nc,2\n", "m/cards.csv:3: error: a quote is opened"},
        {"id,cost,Cost\na,1,2\n", "m/cards.csv:1: error: there are two columns called \"cost\""},
        {"id,cost\na b,1\n", "m/cards.csv:2: error: \"a b\" cannot be an id"},
        {"a,1\nb,2\n", "m/cards.csv:1: error: the list needs a row of headings"},
        {"id,cost\n", "no cards"},
        {"id,cost\na,1\nTotal,1\n", "m/cards.csv:3: error: this row looks like a total"},
        {"id,costs\na,1\n", "m/face.svg:1: error: no card has a column or property \"cost\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        assert_null(with_list(cases[i][0], &report));
        assert_contains(buffer_string(&report.text), cases[i][1]);
        report_free(&report);
    }
}

TEST(only_pictures_help_and_the_catalogue_are_public)
{
    Buffer content = {0};
    const Module *module = bundled("pandemic");
    assert_non_null(module_asset(module, "help.md", &content));
    assert_non_null(module_asset(module, "back.svg", &content));
    assert_null(module_asset(module, "module.xml", &content));
    assert_null(module_asset(module, "_faces/1/city-01.svg", &content));
    assert_null(module_asset(module, "_faces/", &content));
    buffer_free(&content);
}

TEST(a_dummy_has_the_back_and_size_of_its_cards)
{
    Buffer content = {0};
    module_asset(bundled("labyrinth"), "catalogue.json", &content);
    json_t *catalogue = json_loads(content.bytes, 0, NULL);
    static const char *const facts[] = {"kind", "back", "width", "height"};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        assert_true(json_equal(at_path(at_path(catalogue, "pieces/dummy"), facts[i]),
                               at_path(at_path(catalogue, "pieces/card-120"), facts[i])));
    json_decref(catalogue);
    buffer_free(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_error_is_reported_with_its_line_and_a_guess),
        cmocka_unit_test(slips_of_the_pen_get_advice_and_pitfalls_a_warning),
        cmocka_unit_test(what_is_no_module_says_so),
        cmocka_unit_test(limits_are_errors),
        cmocka_unit_test(an_entry_that_points_outside_the_archive_is_refused),
        cmocka_unit_test(a_list_reads_alike_however_a_spreadsheet_saved_it),
        cmocka_unit_test(whole_numbers_count_however_they_are_spelt_and_words_never_count_as_zero),
        cmocka_unit_test(a_title_that_breaks_on_its_card_is_one_line_elsewhere),
        cmocka_unit_test(a_faulty_list_names_the_row),
        cmocka_unit_test(only_pictures_help_and_the_catalogue_are_public),
        cmocka_unit_test(a_dummy_has_the_back_and_size_of_its_cards),
    };
    return RUN_TESTS(tests);
}
