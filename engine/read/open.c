#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/read/open.h"
#include "engine/read/reader.h"
#include "engine/read/schema.h"
#include "engine/rules/referees.h"

static void read_document(Reader *reader, bool is_draft)
{
    Module *module = reader->module;
    module->document = file_name(reader, MODULE_DOCUMENT);
    const File *file = use_file(reader, (SourceLine){module->document, 0}, MODULE_DOCUMENT);
    xmlDoc *document = file ? (is_draft ? xml_parse : xml_parse_module)(
                                  module->document, file->content, reader->report)
                            : NULL;
    if (!document)
        return;
    const xmlNode *root = xmlDocGetRootElement(document);
    module->id = read_string(reader, root, "id", "");
    module->title = read_title(reader, root);
    module->version = read_string(reader, root, "version", "");
    module->description = read_words(reader, find_child(root, "description"), NULL, NULL);
    module->cover = read_picture(reader, root, "cover");
    reader->document = file;
    open_fog(reader);
    add_fog(reader, (xmlNode *)root);
    read_contents(reader, root);
    close_fog(reader);
    resolve_names(reader);
    if (!is_first_format(root))
        read_translations(reader, root);
    xmlFreeDoc(document);
}

/* A module is the files that it names and its legal notes, so stray files change no hash. */
static void keep_used_files(Reader *reader)
{
    static const char *const notes[] = {"README", "LICENSE", "LICENCE", "COPYING", "CREDITS"};
    Module *module = reader->module;
    int count = source_count(reader->source);
    module->files = NEW(reader, File, count);
    for (int i = 0; i < count; i++) {
        const char *path = source_path(reader->source, i);
        for (size_t n = 0; n < COUNT_OF(notes); n++) {
            const char *ending = starts_with(path, notes[n]) ? path + strlen(notes[n]) : "-";
            if (!*ending || same(ending, ".md") || same(ending, ".txt"))
                use_file(reader, (SourceLine){source_name(reader->source), 0}, path);
        }
        const File *file = source_file(reader->source, i, reader->arena);
        if (file->path)
            module->files[module->file_count++] = *file;
    }
}

static void compute_hash(Module *module, Report *report)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (const File *file = module->files; file < module->files + module->file_count; file++) {
        Buffer heading = {0}, room = {0};
        Bytes content;
        if (!file_content(file, &room, &content))
            report_error(report, module->document, 0, "\"%s\" cannot be read again", file->path);
        buffer_format(&heading, "%zu %s", content.size, file->path);
        crypto_hash_sha256_update(&state, (const unsigned char *)heading.bytes, heading.size + 1);
        crypto_hash_sha256_update(&state, (const unsigned char *)content.bytes, content.size);
        buffer_free(&heading);
        buffer_free(&room);
    }
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(&state, digest);
    sodium_bin2hex(module->hash, sizeof module->hash, digest, sizeof digest);
}

typedef struct Manner {
    bool is_draft;
    const Keeper *keeper;
    const char *hash; /* where it is known */
    Buffer *texts;
} Manner;

static Module *read_module(Source *source, Manner manner, Report *report)
{
    if (!source)
        return NULL;
    int errors = report->errors;
    Module *module = allocate(1, sizeof *module);
    module->referees = referees_new();
    Reader reader = {
        .module = module,
        .arena = &module->arena,
        .source = source,
        .keeper = manner.keeper,
        .report = report,
        .texts = manner.texts,
        .folder = "",
        .pieces = json_object(),
        .properties = json_object(),
        .groups = json_object(),
        .variables = json_object(),
        .questions = json_object(),
        .answers = json_object(),
        .piece_keys = json_object(),
        .links = json_object(),
        .game_keys = json_object(),
        .settings = json_object(),
    };
    read_document(&reader, manner.is_draft);
    keep_used_files(&reader);
    json_t *const sets[] = {
        reader.pieces,  reader.properties, reader.groups,    reader.variables, reader.questions,
        reader.answers, reader.piece_keys, reader.game_keys, reader.settings,  reader.links};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        json_decref(sets[i]);
    buffer_free(&reader.uses);
    arena_free(&reader.scratch);
    source_free(source);
    if (manner.hash)
        (void)snprintf(module->hash, sizeof module->hash, "%s", manner.hash);
    else if (report->errors == errors)
        compute_hash(module, report);
    if (report->errors > errors) {
        module_free(module);
        return NULL;
    }
    return module;
}

Module *module_open(const char *path, Report *report)
{
    return read_module(source_open(path, report), (Manner){0}, report);
}

Module *module_open_unhashed(const char *path, Report *report)
{
    return read_module(source_open(path, report), (Manner){.hash = ""}, report);
}

Module *module_open_with_texts(const char *path, Buffer *texts, Report *report)
{
    return read_module(source_open(path, report), (Manner){.texts = texts}, report);
}

Module *module_open_archive(const char *name, Bytes archive, Report *report)
{
    return read_module(source_open_archive(name, (Blob){.bytes = archive}, report), (Manner){0},
                       report);
}

Module *module_open_files(const char *name, const ArchiveEntry *files, int count, Report *report)
{
    return read_module(source_open_files(name, files, count, report), (Manner){0}, report);
}

Module *module_open_draft(const char *name, const ArchiveEntry *files, int count, Report *report)
{
    return read_module(source_open_files(name, files, count, report), (Manner){.is_draft = true},
                       report);
}

Module *module_open_changed(const char *path, const ArchiveEntry *files, int count, Report *report)
{
    Source *source = source_open(path, report);
    for (int i = 0; source && i < count; i++)
        source_replace(source, &files[i]);
    return read_module(source, (Manner){0}, report);
}

Module *module_open_keeping(Source *source, const Keeper *keeper, Report *report)
{
    return read_module(source, (Manner){.keeper = keeper}, report);
}

Module *module_open_kept(const char *name, const char *hash, const ArchivePart *files, int count,
                         Report *report)
{
    return read_module(source_open_kept(name, files, count, report), (Manner){.hash = hash},
                       report);
}

void module_free(Module *module)
{
    if (!module)
        return;
    free(module->kinds);
    free(module->backs);
    free(module->boards);
    free(module->games);
    report_free(&module->doubts);
    referees_free(module->referees);
    arena_free(&module->arena);
    free(module);
}
