#include "engine/read/schema.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <pthread.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/module_schema.h"

enum {
    MAX_DOCUMENT_SIZE = 32 << 20
};

/* Its annotations are left out, since the schema keeps its whole document in memory. */
static xmlSchema *parse_schema(const char *rest)
{
    static const char opening[] = "<xs:annotation>", closing[] = "</xs:annotation>";
    Buffer bare = {0};
    for (const char *note; (note = strstr(rest, opening));
         rest = strstr(note, closing) + strlen(closing))
        buffer_add(&bare, rest, (size_t)(note - rest));
    buffer_add_string(&bare, rest);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(bare.bytes, (int)bare.size);
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    buffer_free(&bare);
    return schema;
}

bool is_first_format(const xmlNode *node)
{
    return node->ns && same((const char *)node->ns->href, FIRST_MODULE_NAMESPACE);
}

/* An attribute that no element has is probably misspelt. */
static void hear_validator(void *context, XmlError *error)
{
    static const char opening[] = "<xs:attribute name=\"";
    Report *report = ((XmlListener *)context)->report;
    xml_hear_error(context, error);
    if ((error->code != XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1 &&
         error->code != XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_2) ||
        !error->str1 || report->errors > MOST_GUESSES)
        return;
    Arena names = {0};
    Guess guess = {.word = error->str1};
    for (const char *at = MODULE_SCHEMA; (at = strstr(at, opening));) {
        at += strlen(opening);
        guess_consider(&guess, arena_format(&names, "%.*s", (int)strcspn(at, "\""), at));
    }
    if (guess.best && !same(guess.best, guess.word))
        report_advice(report, "did you mean \"%s\"?", guess.best);
    arena_free(&names);
}

static void validate(const char *file, xmlDoc *document, Report *report)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static xmlSchema *schemas[2];
    bool is_first = is_first_format(xmlDocGetRootElement(document));
    pthread_mutex_lock(&lock);
    if (!schemas[is_first])
        schemas[is_first] = parse_schema(is_first ? FIRST_MODULE_SCHEMA : MODULE_SCHEMA);
    pthread_mutex_unlock(&lock);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schemas[is_first]);
    XmlListener listener = {file, report};
    xmlSchemaSetValidStructuredErrors(validator, hear_validator, &listener);
    if (xmlSchemaValidateDoc(validator, document) < 0)
        report_error(report, file, 1, "it could not be checked against the schema");
    xmlSchemaFreeValidCtxt(validator);
}

static bool is_module(const char *file, xmlDoc *document, Report *report)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    const char *space = root->ns ? (const char *)root->ns->href : "";
    bool is_known = is_first_format(root) || same(space, MODULE_NAMESPACE);
    long line = xmlGetLineNo(root);
    if (document->intSubset)
        report_error(report, file, 1, "a module has no DOCTYPE and no entities; remove them");
    else if (starts_with(space, "urn:fogtable:module:") && !is_known)
        report_error(report, file, line, "the format \"%.60s\" needs a newer Fogtable", space);
    else if (!is_known || !same((const char *)root->name, "module"))
        report_error(report, file, line,
                     "the document must begin with <module xmlns=\"" MODULE_NAMESPACE "\" ...>");
    else
        return true;
    return false;
}

static bool names_current_format(Bytes content)
{
    static const char current[] = MODULE_NAMESPACE, first[] = FIRST_MODULE_NAMESPACE;
    return memmem(content.bytes, content.size, current, strlen(current)) &&
           !memmem(content.bytes, content.size, first, strlen(first));
}

xmlDoc *xml_parse_module(const char *file, Bytes content, Report *report)
{
    Buffer text = {0};
    xmlDoc *document = NULL;
    if (content.size > MAX_DOCUMENT_SIZE)
        report_error(report, file, 0, "it is larger than %d MB; put long lists of cards in CSV",
                     MAX_DOCUMENT_SIZE >> 20);
    else if (names_current_format(content))
        document = xml_parse(file, content, report);
    else if (!decode_text(content, &text))
        report_error(report, file, 1, "this is not a text file; save it as UTF-8");
    else /* In format 1 the bytes decide the encoding, whatever the declaration says. */
        document = xml_parse_with(file, buffer_bytes(&text), XML_PARSE_IGNORE_ENC, report);
    buffer_free(&text);
    if (document && !is_module(file, document, report)) {
        xmlFreeDoc(document);
        return NULL;
    }
    if (document)
        validate(file, document, report);
    return document;
}
