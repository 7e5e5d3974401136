/* Where the lines of a face break, and which way they run. */
#include <stdlib.h>
#include <string.h>

#include "tests/unit/support/tables.h"

#include "engine/base/xml.h"
#include "engine/faces/assets.h"
#include "engine/read/open.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg'>"

/* The runs and icons of `words` in a box that is 45 wide at size 10. The caller frees it. */
static xmlDoc *lettered(const char *words)
{
    Report report = {0};
    Buffer list = {0}, face = {0};
    buffer_format(&list, "id,text\na,\"%s\"\n", words);
    Module *module = module_of_files(
        &report, "module.xml",
        "<module xmlns='urn:fogtable:module:1' id='m' version='1'><system>"
        "<cards id='c' list='l.csv' face='f.svg' back='plain.svg' icons='icons'/></system>"
        "<game id='g'><seat id='a'/></game></module>",
        "l.csv", list.bytes, "icons/gold-coin.svg", SVG "</svg>", "f.svg",
        SVG "<text x='0' y='0' font-size='10' data-box='45 500'>{{text}}</text></svg>", NULL);
    assert_string_equal(buffer_string(&report.text), "");
    assert_non_null(module_asset(module, "_faces/0/a.svg", &face));
    xmlDoc *document = xml_parse("face", buffer_bytes(&face), &report);
    buffer_free(&face);
    buffer_free(&list);
    module_free(module);
    return document;
}

static xmlNode *first_run(xmlDoc *document)
{
    return xmlFirstElementChild(xmlFirstElementChild(xmlDocGetRootElement(document)));
}

TEST(lines_break_as_each_script_requires)
{
    static const char *const cases[][2] = {
        {"แมวกินปลา", "แมวกิน|ปลา|"}, /* "cat", "eats", "fish" */
        {"一二三四！五", "一二三|四！五|"},
        {"一二三「四」", "一二三|「四」|"},
        {"あいうちょっと", "あいう|ちょっと|"},
        {"well-known", "well-|known|"},
        {"Gain 1\u00A0gold", "Gain|1\u00A0gold|"},
        {"🔥🔥👨‍👩‍👧🇮🇹", "🔥🔥👨‍👩‍👧|🇮🇹|"},
        {"Go  on\\r\\n\\n  now ", "Go  on|now|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        xmlDoc *document = lettered(cases[i][0]);
        Buffer lines = {0};
        for (xmlNode *run = first_run(document); run; run = xmlNextElementSibling(run))
            buffer_format(&lines, "%s|", (const char *)run->children->content);
        assert_string_equal(lines.bytes, cases[i][1]);
        buffer_free(&lines);
        xmlFreeDoc(document);
    }
}

static double x_of(const xmlNode *node)
{
    return strtod((const char *)xmlHasProp(node, (const xmlChar *)"x")->children->content, NULL);
}

TEST(a_paragraph_runs_the_way_of_its_first_letter_and_not_of_an_icon_or_digit)
{
    xmlDoc *hebrew = lettered("[gold-coin] 2 אב"), *english = lettered("[gold-coin] 2 ab");
    xmlNode *icon = first_run(hebrew);
    assert_string_equal((const char *)icon->name, "image");
    assert_true(x_of(icon) > 30 && x_of(xmlNextElementSibling(icon)) <= x_of(icon));
    icon = first_run(english);
    assert_true(x_of(icon) < 1 && x_of(xmlNextElementSibling(icon)) >= 10);
    xmlFreeDoc(english);
    xmlFreeDoc(hebrew);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_as_each_script_requires),
        cmocka_unit_test(a_paragraph_runs_the_way_of_its_first_letter_and_not_of_an_icon_or_digit),
    };
    return RUN_TESTS(tests);
}
