#include "engine/save/seal.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/json.h"
#include "engine/base/memory.h"
#include "engine/base/words.h"
#include "engine/save/format.h"

enum {
    LEAST_PADDED_SIZE = 64 << 10,
    MAX_LABEL_SIZE = 64 << 10,
};

/* Crockford's base 32, which has no letters that look like digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

struct Seal {
    json_t *label;
    unsigned char salt[SALT_SIZE];
    Buffer box;
    SeatCode codes[MAX_SEATS];
};

typedef struct Digest {
    unsigned char bytes[crypto_secretbox_KEYBYTES];
    char hex[2 * crypto_secretbox_KEYBYTES + 1];
} Digest;

static Digest digest_of(const char *purpose, const SeatCode *codes, size_t count,
                        const unsigned char *salt)
{
    Buffer text = {0};
    buffer_add_string(&text, purpose);
    for (size_t i = 0; i < count; i++)
        buffer_format(&text, " %s", codes[i].text);
    Digest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, (const unsigned char *)text.bytes,
                       text.size, salt, SALT_SIZE);
    sodium_bin2hex(digest.hex, sizeof digest.hex, digest.bytes, sizeof digest.bytes);
    buffer_free(&text);
    return digest;
}

static void add_letter(SeatCode *code, int number, char letter)
{
    if (number > 0 && number % 4 == 0)
        code->text[number + number / 4 - 1] = '-';
    code->text[number + number / 4] = letter;
}

SeatCode seat_code(Bytes secret)
{
    static const char purpose[] = "fogtable seat code";
    unsigned char bytes[CODE_LETTERS];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)secret.bytes, secret.size,
                       (const unsigned char *)purpose, sizeof purpose - 1);
    SeatCode code = {{0}};
    for (int i = 0; i < CODE_LETTERS; i++)
        add_letter(&code, i, alphabet[bytes[i] % 32]);
    return code;
}

static SeatCode as_meant(const char *typed)
{
    SeatCode code = {{0}};
    for (int count = 0; *typed; typed++) {
        char letter = (char)toupper((unsigned char)*typed);
        if (!isalnum((unsigned char)letter))
            continue;
        if (count == CODE_LETTERS)
            return (SeatCode){{0}};
        add_letter(&code, count++,
                   (char)(letter == 'O'          ? '0'
                          : strchr("IL", letter) ? '1'
                                                 : letter));
    }
    return code;
}

/* The size of a journal depends on its secrets, so it is rounded up to a power of two. */
static void lock_box(Bytes content, const Digest *key, const unsigned char *salt, Buffer *box)
{
    size_t size = LEAST_PADDED_SIZE;
    while (size <= content.size)
        size *= 2;
    unsigned char *padded = allocate(size, 1);
    memcpy(padded, content.bytes, content.size);
    if (sodium_pad(NULL, padded, content.size, size, size) != 0)
        abort();
    crypto_secretbox_easy((unsigned char *)buffer_extend(box, size + crypto_secretbox_MACBYTES),
                          padded, size, salt, key->bytes);
    free(padded);
}

bool seal_save(SealedParts sealed, const json_t *card, const SeatCode *codes,
               const unsigned char salt[SALT_SIZE], Destination to, Refusal *refusal)
{
    char salt_hex[2 * SALT_SIZE + 1];
    sodium_bin2hex(salt_hex, sizeof salt_hex, salt, SALT_SIZE);
    const json_t *module = json_object_get(card, "module");
    json_t *label = json_pack("{ss si ss ss}", "format", SEALED_FORMAT, "version",
                              sealed.module_hash ? SEALED_VERSION : 1, "title",
                              text_of(module, "title"), "salt", salt_hex);
    if (sealed.module_hash)
        json_object_set_new(
            label, "module",
            json_pack("{ss ss}", "id", text_of(module, "id"), "hash", sealed.module_hash));
    json_t *seats = put_array(label, "seats"), *seat;
    SeatCode held[MAX_SEATS];
    size_t i;
    json_array_foreach (json_object_get(card, "seats"), i, seat) {
        if (!*codes[i].text)
            continue;
        held[json_array_size(seats)] = codes[i];
        json_t *entry = append_object(seats);
        put_string(entry, "id", text_of(seat, "id"));
        put_string(entry, "title", text_of(seat, "title"));
        put_string(entry, "name", text_of(seat, "name"));
        put_string(entry, "check", digest_of("check", &codes[i], 1, salt).hex);
    }
    Digest key = digest_of("key", held, json_array_size(seats), salt);
    Buffer box = {0};
    lock_box(sealed.open_save, &key, salt, &box);
    char *text = json_dumps(label, JSON_INDENT(2));
    const ArchivePart parts[] = {{SEALED_LABEL, {.bytes = {text, strlen(text)}}},
                                 {SEALED_SAVE, {.bytes = buffer_bytes(&box)}},
                                 {SAVE_MODULE, sealed.module}};
    bool is_written = archive_put(parts, blob_size(sealed.module) > 0 ? 3 : 2, to, refusal);
    free(text);
    buffer_free(&box);
    json_decref(label);
    return is_written;
}

static const json_t *seats_of(const Seal *seal)
{
    return json_object_get(seal->label, "seats");
}

/* What is encrypted does not compress, so a box that is larger than its file is a zip bomb. */
static bool fits_in(zip_t *zip, zip_uint64_t box, size_t file_size, Refusal *refusal)
{
    zip_stat_t facts;
    return (zip_stat_index(zip, box, 0, &facts) == 0 && facts.size <= file_size) ||
           refuse(refusal, "it is damaged");
}

static bool read_parts(Seal *seal, zip_t *zip, size_t file_size, Refusal *refusal)
{
    zip_int64_t box = zip_name_locate(zip, SEALED_SAVE, ZIP_FL_NODIR);
    Buffer text = {0};
    bool read = archive_read(zip, (zip_uint64_t)zip_name_locate(zip, SEALED_LABEL, ZIP_FL_NODIR),
                             MAX_LABEL_SIZE, &text, refusal) &&
                (box >= 0 || refuse(refusal, "it has no " SEALED_SAVE)) &&
                fits_in(zip, (zip_uint64_t)box, file_size, refusal) &&
                archive_read(zip, (zip_uint64_t)box, MAX_SEALED_SIZE, &seal->box, refusal);
    seal->label = json_loadb(buffer_string(&text), text.size, 0, NULL);
    buffer_free(&text);
    if (!read)
        return false;
    if (json_integer_value(json_object_get(seal->label, "version")) > SEALED_VERSION)
        return refuse(refusal, "it needs a newer Fogtable");
    const char *salt = text_of(seal->label, "salt");
    size_t seats = json_array_size(seats_of(seal));
    return (strlen(salt) == 2 * sizeof seal->salt && seats > 0 && seats <= MAX_SEATS &&
            seal->box.size > crypto_secretbox_MACBYTES &&
            sodium_hex2bin(seal->salt, SALT_SIZE, salt, strlen(salt), NULL, NULL, NULL) == 0) ||
           refuse(refusal, "it is damaged");
}

Seal *seal_read(const char *name, Blob file, Report *report)
{
    Refusal refusal;
    zip_t *zip = archive_open_blob(file, &refusal);
    if (!zip)
        return NULL;
    Seal *seal =
        zip_name_locate(zip, SEALED_LABEL, ZIP_FL_NODIR) < 0 ? NULL : allocate(1, sizeof *seal);
    if (seal && !read_parts(seal, zip, blob_size(file), &refusal)) {
        report_error(report, name, 0, "this sealed save cannot be read: %s", refusal.reason);
        seal_free(seal);
        seal = NULL;
    }
    zip_discard(zip);
    return seal;
}

size_t seal_size(const Seal *seal)
{
    return seal->box.size;
}

const json_t *seal_module(const Seal *seal)
{
    return json_object_get(seal->label, "module");
}

void seal_free(Seal *seal)
{
    if (!seal)
        return;
    json_decref(seal->label);
    buffer_free(&seal->box);
    free(seal);
}

json_t *seal_describe(const Seal *seal)
{
    json_t *description = json_pack("{ss}", "title", text_of(seal->label, "title")), *seat;
    json_t *seats = put_array(description, "seats");
    size_t i;
    json_array_foreach (seats_of(seal), i, seat) {
        json_t *entry = json_pack("{ss ss sb}", "id", text_of(seat, "id"), "title",
                                  text_of(seat, "title"), "unlocked", *seal->codes[i].text != '\0');
        put_string(entry, "name", text_of(seat, "name"));
        json_array_append_new(seats, entry);
    }
    return description;
}

const char *seal_turn_key(Seal *seal, const char *typed)
{
    SeatCode code = as_meant(typed);
    Digest check = digest_of("check", &code, 1, seal->salt);
    size_t i;
    json_t *seat;
    json_array_foreach (seats_of(seal), i, seat)
        if (*code.text && same(text_of(seat, "check"), check.hex)) {
            if (!*seal->codes[i].text) /* another thread may be breaking an unlocked seal */
                seal->codes[i] = code;
            return text_of(seat, "id");
        }
    return NULL;
}

bool seal_is_unlocked(const Seal *seal)
{
    for (size_t i = 0; i < json_array_size(seats_of(seal)); i++)
        if (!*seal->codes[i].text)
            return false;
    return true;
}

bool seal_break(const Seal *seal, Buffer *open_save)
{
    Digest key = digest_of("key", seal->codes, json_array_size(seats_of(seal)), seal->salt);
    size_t padded = seal->box.size - crypto_secretbox_MACBYTES, size = 0;
    unsigned char *content = allocate(padded, 1);
    bool sound = crypto_secretbox_open_easy(content, (const unsigned char *)seal->box.bytes,
                                            seal->box.size, seal->salt, key.bytes) == 0 &&
                 sodium_unpad(&size, content, padded, padded) == 0;
    buffer_add(open_save, content, sound ? size : 0);
    free(content);
    return sound;
}
