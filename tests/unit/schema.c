/* The schema of format 2 says what the engine's tables say. */
#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>
#include <string.h>

#include "tests/unit/support/tables.h"

#include "engine/play/steps.h"

#define STEP "/*/xs:group[@name='step']/*/xs:element"

static xmlXPathContext *schema;

/* Adds the text of each node that the path selects to a set. */
__attribute__((format(printf, 2, 3))) static json_t *add_selected(json_t *set, const char *format,
                                                                  ...)
{
    Buffer path = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&path, format, arguments);
    va_end(arguments);
    xmlXPathObject *found = xmlXPathEval(BAD_CAST path.bytes, schema);
    assert_non_null(found);
    for (int i = 0; i < xmlXPathNodeSetGetLength(found->nodesetval); i++) {
        xmlChar *text = xmlNodeGetContent(found->nodesetval->nodeTab[i]);
        json_object_set_new(set, (const char *)text, json_true());
        xmlFree(text);
    }
    xmlXPathFreeObject(found);
    buffer_free(&path);
    return set;
}

static json_t *set_of(const char *const *words)
{
    json_t *set = json_object();
    for (; *words; words++)
        if (**words)
            json_object_set_new(set, *words, json_true());
    return set;
}

/* Takes over both. */
static void assert_same_set(const char *what, json_t *in_schema, json_t *in_engine)
{
    if (!json_equal(in_schema, in_engine))
        fail_msg("%s: the schema has %s, and the engine %s", what,
                 json_dumps(in_schema, JSON_SORT_KEYS), json_dumps(in_engine, JSON_SORT_KEYS));
    json_decref(in_schema);
    json_decref(in_engine);
}

static json_t *attributes_of(const StepKind *kind)
{
    json_t *names = set_of((const char *[]){"when", NULL});
    const char *rest = kind->attributes;
    for (const Attribute *attribute; (attribute = next_attribute(&rest));) {
        json_object_set_new(names, attribute->name, json_true());
        if (attribute->type == ATTRIBUTE_PIECES)
            json_object_set_new(names, "where", json_true());
    }
    assert_string_equal(rest, "");
    return names;
}

TEST(the_schema_has_every_step_with_its_attributes_and_content)
{
    json_t *names = json_object();
    const StepKind *kind;
    for (int i = 0; (kind = step_kind_at(i)); i++) {
        Buffer type = {0};
        buffer_format(&type, "/*/xs:complexType[@name=" STEP "[@name='%s']/@type]", kind->name);
        json_object_set_new(names, kind->name, json_true());
        assert_same_set(kind->name,
                        add_selected(json_object(),
                                     "(%s | /*/xs:attributeGroup[@name=%s/xs:attributeGroup/@ref])"
                                     "/xs:attribute/@name",
                                     type.bytes, type.bytes),
                        attributes_of(kind));
        assert_same_set(
            kind->name,
            add_selected(json_object(), "%s/@mixed | %s//xs:group/@ref", type.bytes, type.bytes),
            set_of((const char *[]){kind->flags & HOLDS_TEXT ? "true" : "",
                                    kind->flags & HOLDS_STEPS ? "step" : "", NULL}));
        buffer_free(&type);
    }
    assert_same_set("steps", add_selected(json_object(), STEP "/@name"), names);
}

TEST(the_schema_lists_the_words_that_the_engine_knows)
{
    const struct {
        const char *type, *const *words;
    } lists[] = {
        {"event", trigger_names},
        {"question-type", question_type_names},
        {"target", target_names},
        {"end", end_names},
        {"facing", facing_names},
        {"holder", attribute_named("of", strlen("of"))->words},
        {"pick", attribute_named("pick", strlen("pick"))->words},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_same_set(lists[i].type,
                        add_selected(json_object(),
                                     "/*/xs:simpleType[@name='%s']//xs:enumeration/@value",
                                     lists[i].type),
                        set_of(lists[i].words));
}

TEST(every_element_and_attribute_is_explained)
{
    assert_same_set(
        "unexplained",
        add_selected(json_object(), "(//xs:element | //xs:attribute)[not(xs:annotation)]/@name"),
        json_object());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_has_every_step_with_its_attributes_and_content),
        cmocka_unit_test(the_schema_lists_the_words_that_the_engine_knows),
        cmocka_unit_test(every_element_and_attribute_is_explained),
    };
    xmlDoc *document = xmlReadFile(SOURCE_ROOT "/schemas/module.xsd", NULL, XML_PARSE_NONET);
    schema = xmlXPathNewContext(document);
    xmlXPathRegisterNs(schema, BAD_CAST "xs", BAD_CAST "http://www.w3.org/2001/XMLSchema");
    int failures = RUN_TESTS(tests);
    xmlXPathFreeContext(schema);
    xmlFreeDoc(document);
    return failures;
}
