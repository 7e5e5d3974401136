#include "engine/faces/template.h"

#include <ctype.h>
#include <string.h>

#include "engine/base/words.h"

const char *template_gap(const char *at, Gap *gap)
{
    for (; (at = strstr(at, "{{")); at++) {
        const char *c = at + 2 + strspn(at + 2, " ");
        size_t length = 0;
        for (; length + 1 < sizeof gap->name && *c && !strchr("{}<>\"' \r\n", *c); c++)
            gap->name[length++] = (char)tolower((unsigned char)*c);
        gap->name[length] = '\0';
        c += strspn(c, " ");
        if (length > 0 && starts_with(c, "}}")) {
            gap->after = c + 2;
            return at;
        }
    }
    return NULL;
}

bool is_template(const File *picture)
{
    return picture->has_gaps || picture->links;
}

const Value *gap_value(const Kind *kind, const char *name)
{
    const Property *implied = NULL;
    for (const Property *own = kind->properties;
         own && own < kind->properties + kind->property_count; own++)
        if (strcasecmp(own->name, name) == 0) {
            if (!own->is_implied || !same(name, "number"))
                return &own->value;
            implied = own;
        }
    for (int i = 0; kind->traits && i < kind->traits->property_count; i++) {
        const Trait *variable = kind->traits->properties[i];
        if (!variable->formula && strcasecmp(variable->id, name) == 0)
            return &variable->value;
    }
    return implied ? &implied->value : NULL;
}

void template_fill(const char *template, const Kind *kind, bool xml, Buffer *filled)
{
    Gap gap;
    for (const char *start; (start = template_gap(template, &gap)); template = gap.after) {
        buffer_add(filled, template, (size_t)(start - template));
        const Value *value = gap_value(kind, gap.name);
        if (value)
            (xml ? buffer_add_xml : buffer_add_string)(filled, value->text);
    }
    buffer_add_string(filled, template);
}
