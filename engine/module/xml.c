#include "engine/module/xml.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <pthread.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "engine/base/words.h"
#include "engine/module_schema.h"

enum {
    MAX_DOCUMENT_SIZE = 32 << 20
};

typedef struct Listener {
    const char *file;
    Report *report;
} Listener;

/* Reports libxml2's message without the namespace that it puts before every name. */
static void hear_error(void *context, xmlError *error)
{
    static const char noise[] = "{" MODULE_NAMESPACE "}";
    const Listener *listener = context;
    if (error->level < XML_ERR_ERROR || !error->message)
        return;
    if (starts_with(error->message, "Excessive depth")) { /* Its advice is for programmers. */
        report_error(listener->report, listener->file, error->line,
                     "elements are nested more than %d deep", error->int1 + 1);
        return;
    }
    Buffer message = {0};
    for (const char *c = error->message; *c;)
        if (starts_with(c, noise))
            c += strlen(noise);
        else if (*c++ != '\n' || *c)
            buffer_add(&message, c[-1] == '\n' ? " " : c - 1, 1);
    report_error(listener->report, listener->file, error->line, "%s", buffer_string(&message));
    if (error->code == XML_ERR_LT_IN_ATTRIBUTE)
        report_advice(listener->report, "write &lt; for <, or close the quotes");
    if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
        report_advice(listener->report, "in text, write &amp; for & and &lt; for <");
    buffer_free(&message);
}

/* What follows a fatal error is mostly its echo. */
static void hear_parser(void *context, xmlError *error)
{
    xmlParserCtxt *parser = context;
    if (parser->wellFormed)
        hear_error(parser->_private, error);
}

static xmlDoc *parse(const char *file, Bytes content, int options, Report *report)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);
    int errors = report->errors;
    Listener listener = {file, report};
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = &listener;
    parser->sax->serror = hear_parser;
    xmlDoc *document = xmlCtxtReadMemory(parser, content.bytes, (int)content.size, NULL, NULL,
                                         options | XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    xmlFreeParserCtxt(parser);
    if (!document && report->errors == errors)
        report_error(report, file, 1, "the file is empty, or is not XML");
    return document;
}

xmlDoc *xml_parse(const char *file, Bytes content, Report *report)
{
    return parse(file, content, 0, report);
}

static xmlSchema *schema;

/* Its annotations are left out, since the schema keeps its whole document in memory. */
static void parse_schema(void)
{
    static const char opening[] = "<xs:annotation>", closing[] = "</xs:annotation>";
    Buffer bare = {0};
    const char *rest = MODULE_SCHEMA;
    for (const char *note; (note = strstr(rest, opening));
         rest = strstr(note, closing) + strlen(closing))
        buffer_add(&bare, rest, (size_t)(note - rest));
    buffer_add_string(&bare, rest);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(bare.bytes, (int)bare.size);
    schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    buffer_free(&bare);
}

static void validate(const char *file, xmlDoc *document, Report *report)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, parse_schema);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    Listener listener = {file, report};
    xmlSchemaSetValidStructuredErrors(validator, hear_error, &listener);
    if (xmlSchemaValidateDoc(validator, document) < 0)
        report_error(report, file, 1, "it could not be checked against the schema");
    xmlSchemaFreeValidCtxt(validator);
}

static bool is_module(const char *file, xmlDoc *document, Report *report)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    const char *space = root->ns ? (const char *)root->ns->href : "";
    long line = xmlGetLineNo(root);
    if (document->intSubset)
        report_error(report, file, 1, "a module has no DOCTYPE and no entities; remove them");
    else if (starts_with(space, "urn:fogtable:module:") && !same(space, MODULE_NAMESPACE))
        report_error(report, file, line, "the format \"%.60s\" needs a newer Fogtable", space);
    else if (!same(space, MODULE_NAMESPACE) || !same((const char *)root->name, "module"))
        report_error(report, file, line,
                     "the document must begin with <module xmlns=\"" MODULE_NAMESPACE "\" ...>");
    else
        return true;
    return false;
}

xmlDoc *xml_parse_module(const char *file, Bytes content, Report *report)
{
    Buffer text = {0};
    xmlDoc *document = NULL;
    if (content.size > MAX_DOCUMENT_SIZE)
        report_error(report, file, 0, "it is larger than %d MB; put long lists of cards in CSV",
                     MAX_DOCUMENT_SIZE >> 20);
    else if (!decode_text(content, &text))
        report_error(report, file, 1, "this is not a text file; save it as UTF-8");
    else /* Editors change the encoding and leave the declaration, so the bytes decide. */
        document = parse(file, buffer_bytes(&text), XML_PARSE_IGNORE_ENC, report);
    buffer_free(&text);
    if (document && !is_module(file, document, report)) {
        xmlFreeDoc(document);
        return NULL;
    }
    if (document)
        validate(file, document, report);
    return document;
}
