/* Attachments are links. An automatic one needs none: it joins all pieces that have its name. */
#include "modtool/import/replay.h"

typedef struct Attachment {
    const char *name;
    bool is_automatic, is_manual, includes_self;
} Attachment;

static bool is_automatic(const Trait *trait)
{
    return !same(F(21), "false");
}

void note_attachment(Import *import, const Trait *trait)
{
    Attachment *known = recall(import, "attachment", F(1));
    if (!known) {
        *(known = NEW(import, Attachment)) = (Attachment){.name = F(1)};
        remember(import, "attachment", F(1), known);
        list_add(import, &import->attachments, known);
    }
    known->is_automatic |= is_automatic(trait);
    known->is_manual |= !is_automatic(trait);
    known->includes_self |= is_automatic(trait) && same(F(20), "true");
}

static const char *link_of(Import *import, const char *name)
{
    return hidden_name(import, "attached", name);
}

static const char *test_of(Import *import, const Attachment *attachment)
{
    const char *link = link_of(import, attachment->name);
    const char *automatic =
        text(import, "%s and sender(%s)%s", link, link,
             attachment->includes_self ? "" : " and @serial != sender(@serial)");
    return joined(import, attachment->is_automatic ? automatic : NULL, " or ",
                  attachment->is_manual ? text(import, "linked('%s') > 0", link) : NULL);
}

const char *attachment_test(Import *import, const char *name)
{
    const char *test = NULL;
    EACH (Attachment, attachment, import->attachments)
        if (!*name || same(attachment->name, name))
            test = joined(import, test, " or ", test_of(import, attachment));
    return bracketed(import, either(test, "0"));
}

/* Automatic ones are in the order of the box, where VASSAL has that in which they came into play.
 */
const char *attachment_numbered(Import *import, const char *name, const char *number)
{
    const Attachment *attachment = recall(import, "attachment", name);
    const char *test = attachment_test(import, name);
    if (!attachment || !attachment->is_automatic)
        return attachment ? text(import, "linked('%s') = %s", link_of(import, name), number) : "0";
    if (same(number, "1"))
        return test;
    remark(import, APPROXIMATED,
           "An automatic attachment is counted as if it included its own piece");
    return text(import, "%s and count(%s and @serial <= sender(@serial)) = %s", test,
                link_of(import, name), number);
}

const char *attached_property(Import *import, const char *name)
{
    EACH (Attachment, attachment, import->attachments) {
        size_t size = strlen(attachment->name);
        if (size == 0 || !starts_with(name, attachment->name) || name[size] != '_' ||
            !name[size + 1] || same(name + size, "_AttachCount"))
            continue;
        const char *found = text(import, "first(%s, %s)", property(import, name + size + 1),
                                 attachment_numbered(import, attachment->name, "1"));
        return text(import, "if(%s = '', %s, %s)", found, variable(import, name), found);
    }
    return NULL;
}

static void write_attaching(Import *import, const Trait *trait)
{
    const char *link = link_of(import, F(1)), *is_linked = text(import, "linked('%s') > 0", link);
    const char *back = yes_if(same(F(18), "remove"));
    if (open_command(import, (Command){.title = F(3), .stroke = F(4)})) {
        if (!same(F(19), "nothing"))
            tag(import, "unlink", "as", link, "back", back);
        const char *others = same(F(20), "true") ? NULL : "@serial != sender(@serial)";
        tag(import, "link", "as", link, "where",
            where_of(import,
                     (Broadcast){
                         .target = F(13),
                         .match = F(7),
                         .deck_count = F(12),
                         .where = both(import, range_test(import, trait->fields, 8, 10), others)}));
        if (number_of(F(12), -1) > 0)
            remark(import, APPROXIMATED, "An attachment takes all the cards of a deck that match");
        tag(import, "link", "as", link, "back", "true", "where",
            text(import, "%s and %s_follows", is_linked, link));
        open_tag(import, "send", "where",
                 text(import, "%s and %s_follows = 'all'", is_linked, link));
        tag(import, "set", "name", "attaching", "value", "sender(@serial)");
        close_tag(import, "send");
        open_tag(import, "send", "where", "attaching != ''");
        tag(import, "link", "as", link, "where", "attaching != '' and @serial != sender(@serial)");
        close_tag(import, "send");
        open_tag(import, "send", "where", "attaching != ''");
        tag(import, "set", "name", "attaching", "value", "''");
        close_tag(import, "send");
        close_tag(import, "on");
    }
    for (int is_all = 0; is_all < 2; is_all++)
        if (open_command(import,
                         (Command){.title = F(is_all ? 5 : 14), .stroke = F(is_all ? 6 : 15)})) {
            tag(import, "unlink", "as", link, "back", back, "where",
                is_all ? NULL : condition_of(import, F(16), true));
            close_tag(import, "on");
        }
}

void translate_attachment(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *link = link_of(import, F(1)),
               *count = text(import, "count(%s)", attachment_test(import, F(1)));
    write_variable(import, "AttachName", F(1));
    tag(import, "property", "name", "AttachCount", "formula", count);
    tag(import, "property", "name", text(import, "%s_AttachCount", F(1)), "formula", count);
    if (is_automatic(trait)) {
        write_variable(import, link, "true");
        return;
    }
    write_variable(import, text(import, "%s_follows", link),
                   same(F(17), "attachAll") ? "all"
                   : same(F(17), "follow")  ? "true"
                                            : "");
    write_variable(import, "attaching", "");
    write_attaching(import, trait);
}

void write_saved_links(Import *import, const Replay *replay, const Saved *saved, List traits)
{
    if (saved->is_attached)
        write_variable(import, "saved_number", numeral(import, saved->order));
    EACH (Trait, trait, traits) {
        List ids = same(trait->kind, "attach") && !is_automatic(trait)
                       ? split(import, trait->state, ';')
                       : (List){0};
        const char *numbers = NULL;
        for (int i = 1; i < ids.count; i++) {
            const Saved *other = recall(import, replay->kind, field(ids, i));
            numbers = joined(import, numbers, ",", other ? numeral(import, other->order) : NULL);
        }
        if (!numbers)
            continue;
        if (strlen(numbers) + 2 > MAX_VALUE)
            remark(import, LEFT_OUT, "Some of a saved piece's many attachments");
        write_variable(import, text(import, "%s_saved", link_of(import, F(1))),
                       text(import, ",%s,", numbers));
        remember(import, "saved attachment", F(1), trait);
    }
}

void note_saved_links(Import *import, const Replay *replay)
{
    EACH (Saved, saved, replay->all) {
        List traits = saved->type && strstr(saved->type, "attach;") && !is_holder(saved)
                          ? parse_traits(import, saved->type, saved->state)
                          : (List){0};
        EACH (Trait, trait, traits) {
            List ids = same(trait->kind, "attach") ? split(import, trait->state, ';') : (List){0};
            for (int i = 1; i < ids.count && !is_automatic(trait); i++) {
                Saved *other = recall(import, replay->kind, field(ids, i));
                if (other)
                    other->is_attached = true;
            }
        }
    }
}

void write_relinking(Import *import)
{
    EACH (Attachment, attachment, import->attachments) {
        if (!recall(import, "saved attachment", attachment->name))
            continue;
        const char *link = link_of(import, attachment->name);
        open_tag(import, "on", "key", "start");
        open_tag(import, "send", "where", text(import, "%s_saved != ''", link));
        tag(import, "link", "as", link, "where",
            text(import,
                 "saved_number != '' and find(sender(%s_saved), join(',', saved_number, ',')) >= 0",
                 link));
        close_tag(import, "send");
        close_tag(import, "on");
    }
}
