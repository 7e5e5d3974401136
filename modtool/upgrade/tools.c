/* Inventories and the tools of maps. Only an importer's draft has them, with formulas of format 1.
 */
#include "modtool/upgrade/rewrite.h"

static const struct {
    const char *name;
    Reading reading;
} attributes[] = {
    {"where", FORMULA_TEST}, {"within", FORMULA_TEXT}, {"arrival", FORMULA_TEXT},
    {"new", FORMULA_TEXT},   {"name", FORMULA_TEXT},   {"report", FORMULA_TEXT},
    {"text", FORMULA_TEXT},  {"sort", FORMULA_TEXT},   {"heading", FORMULA_TEXT},
    {"by", FORMULA_TEXT},
};

bool is_tool(const Tag *tag)
{
    return tag_was(tag, "log") || tag_was(tag, "thread") || tag_was(tag, "highlight") ||
           tag_was(tag, "inventory") || tag_was(tag, "folder");
}

/* Each viewer gets what that viewer may know, so nothing here is made public. */
void rewrite_tool(Rewrite *rewrite, Tag *tag)
{
    UpgradeOptions options = rewrite->options;
    rewrite->options.publish = NULL;
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        rewrite_in(rewrite, tag, attributes[i].name, attributes[i].reading);
    rewrite->options = options;
    FOR_TAGS (child, tag)
        rewrite_tool(rewrite, child);
}
