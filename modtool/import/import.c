#include "modtool/import/import.h"

#include "engine/read/schema.h"

static xmlDoc *add_package(Import *import, const char *path)
{
    import->name = path;
    Package *package = package_open(import, path);
    if (!package)
        return NULL;
    list_add(import, &import->packages, package);
    return read_build_file(import, package);
}

static void add_extension(Import *import, const char *path)
{
    const char *name = import->name;
    xmlDoc *document = add_package(import, path);
    if (document && is_a(xmlDocGetRootElement(document), "ModuleExtension")) {
        graft_extension(import, xmlDocGetRootElement(document));
        tally(import, "extensions", false);
    } else if (document) {
        fail(import, "this is no extension");
    }
    xmlFreeDoc(document);
    import->name = name;
}

/* The build file's own attributes count, and moduledata gives those that it lacks. */
static void read_module_data(Import *import)
{
    Buffer file = {0};
    Report ignored = {0};
    xmlDoc *data = package_read(import, import->packages.items[0], "moduledata", &file)
                       ? xml_parse("moduledata", buffer_bytes(&file), &ignored)
                       : NULL;
    static const char *const names[] = {"name", "version", "description"};
    for (size_t i = 0; data && i < COUNT_OF(names); i++)
        if (!*attribute(import->root, names[i]))
            xmlSetProp(import->root, BAD_CAST names[i],
                       BAD_CAST content_of(import, child_of(xmlDocGetRootElement(data), names[i])));
    xmlFreeDoc(data);
    report_free(&ignored);
    buffer_free(&file);
}

static void convert(Import *import, const json_t *extensions, const char *save, Buffer *summary)
{
    if (is_a(import->root, "ModuleExtension"))
        fail(import, "this is an extension; import its module, and name it with --with");
    for (size_t i = 0; i < json_array_size(extensions) && import->report.errors == 0; i++)
        add_extension(import, json_string_value(json_array_get(extensions, i)));
    read_module_data(import);
    const char *title = either(title_of(import, attribute(import->root, "name")), "Imported game");
    if (import->report.errors == 0)
        write_module(import, title, save);
    if (import->report.errors == 0)
        write_translations(import);
    if (import->report.errors == 0)
        upgrade_module(import);
    account_for_components(import);

    Buffer page = {0};
    write_account(import, title, &page, summary);
    utf8_mend(page.bytes);
    add_file(import, "IMPORT.md", buffer_bytes(&page));
    buffer_free(&page);
}

bool import_module(Import *import, const char *path, const json_t *extensions, const char *save,
                   Buffer *summary)
{
    import->index = xmlHashCreate(1 << 14);
    import->document = add_package(import, path);
    import->root = import->document ? xmlDocGetRootElement(import->document) : NULL;
    if (import->root)
        convert(import, extensions, save, summary);
    return import->root && import->report.errors == 0;
}

void import_free(Import *import)
{
    xmlFreeDoc(import->document);
    EACH (Package, package, import->packages)
        package_close(package);
    xmlHashFree(import->index, NULL);
    arena_free(&import->arena);
}
