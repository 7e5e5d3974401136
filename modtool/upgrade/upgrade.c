#include <libxml/parser.h>
#include <string.h>

#include "engine/base/encoding.h"
#include "modtool/upgrade/rewrite.h"

/* A warning, or without words a public(…). It waits until its tag has its new line. */
typedef struct Remark {
    const Tag *tag;
    const char *words;
} Remark;

const char *value_in(Rewrite *rewrite, const Tag *tag, const char *name)
{
    return tag->node ? read_verbatim(&rewrite->reader, tag->node, name) : NULL;
}

const char *word_in(Rewrite *rewrite, const Tag *tag, const char *name)
{
    return read_string(&rewrite->reader, tag->node, name, NULL);
}

bool flag_in(Rewrite *rewrite, const Tag *tag, const char *name)
{
    return read_flag(&rewrite->reader, tag->node, name);
}

void set_if_changed(Rewrite *rewrite, Tag *tag, const char *name, const char *value)
{
    if (!same(value, value_in(rewrite, tag, name)))
        tag_set(&rewrite->markup, tag, name, value, NULL);
}

const char *keep_buffer(Rewrite *rewrite, Buffer *buffer)
{
    const char *text = arena_string(&rewrite->arena, buffer_string(buffer));
    buffer_free(buffer);
    return text;
}

static void add_remark(Rewrite *rewrite, Remark remark)
{
    const Remark *first = (const Remark *)rewrite->remarks.bytes;
    for (size_t i = rewrite->remarks.size / sizeof remark; i > 0 && first[i - 1].tag == remark.tag;
         i--)
        if (first[i - 1].words == remark.words || same(first[i - 1].words, remark.words))
            return;
    buffer_add(&rewrite->remarks, &remark, sizeof remark);
}

void warn(Rewrite *rewrite, const Tag *tag, const char *format, ...)
{
    Buffer words = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&words, format, arguments);
    va_end(arguments);
    add_remark(rewrite, (Remark){tag, keep_buffer(rewrite, &words)});
}

void note_public(Rewrite *rewrite, const Tag *tag)
{
    add_remark(rewrite, (Remark){tag, NULL});
}

void object_to(Rewrite *rewrite, const Tag *tag, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_verror(rewrite->report, rewrite->module->document, xmlGetLineNo(tag->node), format,
                  arguments);
    va_end(arguments);
}

static const char *owner_of(Rewrite *rewrite, const Tag *tag)
{
    while (!tag_was(tag, "piece") && !tag_was(tag, "prototype") && !tag_was(tag, "game"))
        tag = tag->parent;
    return FORMAT(rewrite, "%s %s", tag->name, word_in(rewrite, tag, "id"));
}

static void pass_on_remarks(Rewrite *rewrite)
{
    const Remark *remarks = (const Remark *)rewrite->remarks.bytes;
    for (size_t i = 0; i < rewrite->remarks.size / sizeof *remarks; i++) {
        const Tag *tag = remarks[i].tag;
        if (tag->line == 0) /* It was removed. */
            continue;
        if (remarks[i].words)
            report_warning(rewrite->report, rewrite->module->document, tag->line, "%s",
                           remarks[i].words);
        else
            rewrite->options.publish(rewrite->options.context, tag->line, owner_of(rewrite, tag));
    }
}

static void replace_namespaces(Rewrite *rewrite, Tag *tag)
{
    for (Pair *pair = tag->pairs; pair; pair = pair->next) {
        const char *old =
            starts_with(pair->name, "xmlns") || ends_with(pair->name, ":schemaLocation")
                ? strstr(pair->raw, FIRST_MODULE_NAMESPACE)
                : NULL;
        if (old)
            pair->raw = FORMAT(rewrite, "%.*s" MODULE_NAMESPACE "%s", (int)(old - pair->raw),
                               pair->raw, old + strlen(FIRST_MODULE_NAMESPACE));
    }
    FOR_TAGS (child, tag)
        replace_namespaces(rewrite, child);
}

/* Format 1 ignored the encoding that a document declares. */
static void declare_utf8(Rewrite *rewrite)
{
    const char *prolog = rewrite->markup.root->before, *name = strstr(prolog, "encoding");
    if (!starts_with(prolog, "<?xml") || !name || name > strstr(prolog, "?>"))
        return;
    name += strcspn(name, "'\"") + 1;
    size_t length = strcspn(name, "'\"");
    if (length != strlen("UTF-8") || strncasecmp(name, "UTF-8", length) != 0)
        rewrite->markup.root->before =
            FORMAT(rewrite, "%.*sUTF-8%s", (int)(name - prolog), prolog, name + length);
}

static void rewrite_module(Rewrite *rewrite)
{
    Tag *root = rewrite->markup.root;
    rewrite->borrows = tag_pair(root, "extends");
    FOR_TAGS (tag, root)
        rewrite->borrows |= tag_was(tag, "system") && tag_pair(tag, "from");
    survey_names(rewrite);
    FOR_TAGS (tag, root)
        if (tag_was(tag, "system"))
            rewrite_system(rewrite, tag);
        else if (tag_was(tag, "game"))
            rewrite_game(rewrite, tag);
    replace_namespaces(rewrite, root);
    declare_utf8(rewrite);
}

static void begin(Rewrite *rewrite, const char *text, const xmlDoc *document)
{
    const Module *module = rewrite->module;
    rewrite->markup = markup_read(&rewrite->arena, text, document);
    rewrite->reader = (Reader){(Module *)module, &rewrite->arena, .report = rewrite->report,
                               .properties = json_object(), .available = ~0};
    for (const Kind *kind = module->kinds; kind < module->kinds + module->kind_count; kind++)
        for (int i = 0; i < kind->property_count; i++)
            json_object_set_new(rewrite->reader.properties, kind->properties[i].name, json_true());
    rewrite->scopes = scopes_new(&rewrite->reader);
    rewrite->is_at_hand = arena_allocate(&rewrite->arena, (size_t)module->kind_count, sizeof(bool));
    rewrite->piece_keys = json_object();
    rewrite->game_keys = json_object();
    rewrite->names = json_object();
    rewrite->new_names = json_object();
    rewrite->prototypes = json_object();
    rewrite->computes_names = strstr(text, "get(");
    rewrite->quotes_built_ins = strstr(text, "'@") || strstr(text, "value=\"@");
}

static void end(Rewrite *rewrite)
{
    json_t *const sets[] = {rewrite->reader.properties, rewrite->piece_keys,
                            rewrite->game_keys,         rewrite->names,
                            rewrite->new_names,         rewrite->prototypes};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        json_decref(sets[i]);
    scopes_free(rewrite->scopes, rewrite->module->game_count);
    buffer_free(&rewrite->reader.uses);
    arena_free(&rewrite->reader.scratch);
    buffer_free(&rewrite->remarks);
    arena_free(&rewrite->arena);
}

static Bytes document_of(const Module *module)
{
    const File *file = module->files;
    while (!same(file->path, MODULE_DOCUMENT))
        file++;
    return file->content;
}

bool needs_upgrade(const Module *module)
{
    Report ignored = {0};
    xmlDoc *document = xml_parse_module(module->document, document_of(module), &ignored);
    bool is_first = is_first_format(xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    report_free(&ignored);
    return is_first;
}

bool upgrade_document(const Module *module, UpgradeOptions options, Buffer *text, Report *report)
{
    static const char mark[] = "\xEF\xBB\xBF";
    int errors = report->errors;
    Bytes content = document_of(module);
    Buffer old = {0};
    decode_text(content, &old);
    xmlDoc *document =
        xml_parse_with(module->document, buffer_bytes(&old), XML_PARSE_IGNORE_ENC, report);
    Rewrite rewrite = {.module = module, .options = options, .report = report};
    begin(&rewrite, buffer_string(&old), document);
    rewrite_module(&rewrite);
    buffer_add_string(text, starts_with(content.bytes, mark) ? mark : "");
    markup_write(&rewrite.markup, text);
    if (report->errors == errors)
        pass_on_remarks(&rewrite);
    end(&rewrite);
    xmlFreeDoc(document);
    buffer_free(&old);
    return report->errors == errors;
}
