#include "server/host/library.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/view/view.h"
#include "server/base/json.h"
#include "server/base/log.h"

typedef struct Offer {
    Module *module;
    bool is_stored, is_uploaded, is_retired;
    bool is_replaced; /* It stays while it is borrowed. */
    int borrowers;
} Offer;

typedef struct ModuleRef {
    Module *module;
    int borrowers;
} ModuleRef;

struct Library {
    Offer *offers;
    int offer_count, offer_capacity;
    Buffer listing;

    uv_mutex_t lock; /* guards the loans, and the offers while they grow */
    ModuleRef *loans;
    int loan_count, loan_capacity;
};

static Offer *offer_with(const Library *library, const char *(*trait)(const Module *),
                         const char *value)
{
    for (int i = library->offer_count; i-- > 0;) /* the latest first */
        if (same(trait(library->offers[i].module), value))
            return &library->offers[i];
    return NULL;
}

static bool looks_like_module(const char *path)
{
    Buffer inside = {0};
    buffer_format(&inside, "%s/module.xml", path);
    bool is_source = access(buffer_string(&inside), F_OK) == 0;
    buffer_free(&inside);
    return is_source || ends_with(path, ".fogmod");
}

static void append_offer(Library *library, Offer offer)
{
    Offer *old = offer_with(library, module_id, module_id(offer.module));
    if (old)
        old->is_replaced = true;
    uv_mutex_lock(&library->lock);
    library->offers = make_room(library->offers, &library->offer_capacity, library->offer_count + 1,
                                sizeof(Offer));
    library->offers[library->offer_count++] = offer;
    uv_mutex_unlock(&library->lock);
}

static void add_offer(Library *library, const char *path)
{
    Report report = {0};
    Module *module = module_open(path, &report);
    if (!module) {
        log_line("skipping %s, which is broken:\n%s", path, buffer_string(&report.text));
    } else if (library_offer(library, module_id(module))) {
        log_line("skipping %s: another module already has the id \"%s\"", path, module_id(module));
        module_free(module);
    } else {
        append_offer(library, (Offer){.module = module});
    }
    report_free(&report);
}

static void write_listing(Library *library)
{
    json_t *summaries = json_array();
    for (int i = 0; i < library->offer_count; i++)
        if (!library->offers[i].is_replaced && !library->offers[i].is_retired)
            json_array_append_new(summaries, module_summary(library->offers[i].module));
    json_t *listing = json_pack("{so}", "modules", summaries);
    buffer_truncate(&library->listing, 0);
    buffer_add_json(&library->listing, listing);
    json_decref(listing);
}

static bool open_stored(void *result, const Record *record, Refusal *refusal)
{
    Report report = {0};
    Module *module = module_open_archive(record->owner, record->module, &report);
    if (!module)
        refusal_write(refusal, "its module does not open: %s", buffer_string(&report.text));
    report_free(&report);
    *(Module **)result = module;
    return module != NULL;
}

typedef struct Opening {
    Library *library;
    Store *store;
} Opening;

static bool restore_offer(void *context, const Record *record, Refusal *refusal)
{
    const Opening *opening = context;
    const OfferRecord *standing = &record->offer;
    Module *module = NULL;
    if (*standing->hash && !store_read(opening->store, RECORD_MODULE, standing->hash, 0,
                                       open_stored, &module, refusal))
        log_line("skipping the uploaded module \"%s\": %s", standing->id, refusal->reason);
    if (module)
        append_offer(opening->library, (Offer){module, .is_stored = true, .is_uploaded = true});
    Offer *offer = offer_with(opening->library, module_id, standing->id);
    if (offer)
        offer->is_retired = standing->is_retired;
    return true;
}

Library *library_open(const char *folder, Store *store, Refusal *refusal)
{
    struct dirent **entries = NULL;
    int count = folder ? scandir(folder, &entries, NULL, alphasort) : 0;
    if (count < 0) {
        refusal_write(refusal, "%s", strerror(errno));
        return NULL;
    }
    Library *library = allocate(1, sizeof *library);
    if (uv_mutex_init(&library->lock))
        abort();
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_format(&path, "%s/%s", folder, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.' && looks_like_module(buffer_string(&path)))
            add_offer(library, buffer_string(&path));
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
    if (!store_read(store, RECORD_OFFER, "", 0, restore_offer, &(Opening){library, store}, refusal))
        log_line("cannot read which modules were uploaded or retired: %s", refusal->reason);
    if (folder && library->offer_count == 0)
        log_line("%s holds no module, so no new table can be made", folder);
    write_listing(library);
    return library;
}

void library_free(Library *library)
{
    if (!library)
        return;
    library_tidy(library);
    for (int i = 0; i < library->offer_count; i++)
        module_free(library->offers[i].module);
    uv_mutex_destroy(&library->lock);
    buffer_free(&library->listing);
    free(library->offers);
    free(library->loans);
    free(library);
}

const Module *library_offer(const Library *library, const char *id)
{
    const Offer *offer = offer_with(library, module_id, id);
    return offer && !offer->is_retired ? offer->module : NULL;
}

void library_adopt(Library *library, Module *module, bool is_stored)
{
    append_offer(library, (Offer){module, .is_stored = is_stored, .is_uploaded = true});
    write_listing(library);
}

bool library_standing(const Library *library, const char *id, OfferRecord *standing)
{
    const Offer *offer = offer_with(library, module_id, id);
    if (offer)
        *standing =
            (OfferRecord){module_id(offer->module),
                          offer->is_uploaded ? module_hash(offer->module) : "", offer->is_retired};
    return offer;
}

void library_retire(Library *library, const char *id, bool is_retired)
{
    offer_with(library, module_id, id)->is_retired = is_retired;
    write_listing(library);
}

/* Turns a loan into an offer in one step, so that its borrowers stay counted. */
static void offer_loan(Library *library, const char *hash)
{
    uv_mutex_lock(&library->lock);
    library->offers = make_room(library->offers, &library->offer_capacity, library->offer_count + 1,
                                sizeof(Offer));
    Offer *known = offer_with(library, module_hash, hash),
          *last = &library->offers[library->offer_count];
    if (known) { /* The latest of an id counts. */
        *last = *known;
        memmove(known, known + 1, (size_t)(last - known) * sizeof *known);
    }
    for (ModuleRef *loan = library->loans;
         !known && loan && loan < library->loans + library->loan_count; loan++)
        if (same(module_hash(loan->module), hash)) {
            *(known = last) = (Offer){loan->module, .borrowers = loan->borrowers};
            library->offer_count++;
            *loan = library->loans[--library->loan_count];
        }
    for (int i = 0; known && i < library->offer_count; i++) {
        Offer *offer = &library->offers[i], *latest = &library->offers[library->offer_count - 1];
        if (offer == latest)
            *offer = (Offer){offer->module, .is_stored = true, .is_uploaded = true,
                             .borrowers = offer->borrowers};
        else if (same(module_id(offer->module), module_id(latest->module)))
            offer->is_replaced = true;
    }
    uv_mutex_unlock(&library->lock);
}

void library_follow(Library *library, const OfferRecord *standing)
{
    Offer *offer = offer_with(library, module_id, standing->id);
    bool is_other = *standing->hash && !(offer && offer->is_uploaded &&
                                         same(module_hash(offer->module), standing->hash));
    if (is_other)
        offer_loan(library, standing->hash);
    offer = offer_with(library, module_id, standing->id);
    if (offer && (is_other || offer->is_retired != standing->is_retired))
        library_retire(library, standing->id, standing->is_retired);
}

json_t *library_inventory(const Library *library)
{
    json_t *inventory = json_array();
    for (const Offer *offer = library->offers; offer < library->offers + library->offer_count;
         offer++)
        if (!offer->is_replaced)
            json_array_append_new(inventory,
                                  json_pack("{ss ss ss sb sb}", "id", module_id(offer->module),
                                            "title", module_title(offer->module), "version",
                                            module_version(offer->module), "retired",
                                            offer->is_retired, "uploaded", offer->is_uploaded));
    return inventory;
}

Bytes library_listing(const Library *library)
{
    return buffer_bytes(&library->listing);
}

static const Module *lend_from_memory(Library *library, const char *hash)
{
    uv_mutex_lock(&library->lock);
    Offer *offer = offer_with(library, module_hash, hash);
    const Module *module = offer ? offer->module : NULL;
    if (offer)
        offer->borrowers++;
    for (int i = 0; !module && i < library->loan_count; i++) {
        if (same(module_hash(library->loans[i].module), hash)) {
            module = library->loans[i].module;
            library->loans[i].borrowers++;
        }
    }
    uv_mutex_unlock(&library->lock);
    return module;
}

bool library_borrow(Library *library, const char *hash, Store *store, const Module **module,
                    Refusal *refusal)
{
    *module = lend_from_memory(library, hash);
    if (*module || !store)
        return true;
    Module *stored = NULL;
    bool read = store_read(store, RECORD_MODULE, hash, 0, open_stored, &stored, refusal);
    if (stored) {
        uv_mutex_lock(&library->lock);
        library->loans = make_room(library->loans, &library->loan_capacity, library->loan_count + 1,
                                   sizeof(ModuleRef));
        library->loans[library->loan_count++] = (ModuleRef){stored, .borrowers = 1};
        uv_mutex_unlock(&library->lock);
    }
    *module = stored;
    return read || stored;
}

void library_return(Library *library, const Module *module)
{
    uv_mutex_lock(&library->lock);
    for (int i = 0; i < library->loan_count; i++)
        if (library->loans[i].module == module)
            library->loans[i].borrowers--;
    for (int i = 0; i < library->offer_count; i++)
        if (library->offers[i].module == module)
            library->offers[i].borrowers--;
    uv_mutex_unlock(&library->lock);
}

void library_tidy(Library *library)
{
    uv_mutex_lock(&library->lock);
    for (int i = library->loan_count - 1; i >= 0; i--) {
        if (library->loans[i].borrowers == 0) {
            module_free(library->loans[i].module);
            library->loans[i] = library->loans[--library->loan_count];
        }
    }
    int kept = 0;
    for (int i = 0; i < library->offer_count; i++)
        if (library->offers[i].is_replaced && library->offers[i].borrowers == 0)
            module_free(library->offers[i].module);
        else
            library->offers[kept++] = library->offers[i];
    library->offer_count = kept;
    uv_mutex_unlock(&library->lock);
}

bool library_is_stored(const Library *library, const Module *module)
{
    return offer_with(library, module_hash, module_hash(module))->is_stored;
}

void library_note_stored(Library *library, const Module *module)
{
    offer_with(library, module_hash, module_hash(module))->is_stored = true;
}
