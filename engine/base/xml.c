#include "engine/base/xml.h"

#include <libxml/parser.h>
#include <string.h>
#include <uv.h>

#include "engine/base/words.h"

void xml_hear_error(void *context, XmlError *error)
{
    const XmlListener *listener = context;
    if (error->level < XML_ERR_ERROR || !error->message)
        return;
    if (starts_with(error->message, "Excessive depth")) { /* Its advice is for programmers. */
        report_error(listener->report, listener->file, error->line,
                     "elements are nested more than %d deep", error->int1 + 1);
        return;
    }
    Buffer message = {0};
    for (const char *c = error->message; *c;)
        if (starts_with(c, "{urn:") && strchr(c, '}'))
            c = strchr(c, '}') + 1;
        else if (*c++ != '\n' || *c)
            buffer_add(&message, c[-1] == '\n' ? " " : c - 1, 1);
    report_error(listener->report, listener->file, error->line, "%s", buffer_string(&message));
    if (error->code == XML_ERR_LT_IN_ATTRIBUTE)
        report_advice(listener->report, "write &lt; for <, or close the quotes");
    if (starts_with(error->message, "error parsing attribute name") ||
        error->code == XML_ERR_GT_REQUIRED)
        report_advice(listener->report, "the tag before this point needs its > or />");
    else if (error->code == XML_ERR_NAME_REQUIRED ||
             error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
        report_advice(listener->report, "in text, write &amp; for & and &lt; for <");
    buffer_free(&message);
}

/* What follows a fatal error is mostly its echo. */
static void hear_parser(void *context, XmlError *error)
{
    xmlParserCtxt *parser = context;
    if (parser->_private)
        xml_hear_error(parser->_private, error);
    if (error->level == XML_ERR_FATAL)
        parser->_private = NULL;
}

xmlDoc *xml_parse_with(const char *file, Bytes content, int options, Report *report)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, xmlInitParser);
    int errors = report->errors;
    XmlListener listener = {file, report};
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
    return xml_parse_with(file, content, 0, report);
}
