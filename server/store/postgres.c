/* The store in PostgreSQL, which several servers share. Every transaction is one message, which the
 * database has whole before it begins. So a server that hangs holds no lock, and others go on. */
#include <endian.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "server/store/postgres_connection.h"
#include "server/store/postgres_sql.h"

enum {
    /* How long the database may be silent. A large commit has a second more for each MiB. */
    COMMIT_SECONDS = 5,
    READ_SECONDS = 60,
};

typedef struct PostgresStore {
    Store store;
    PostgresConnection link;
} PostgresStore;

static PostgresConnection *link_of(Store *store)
{
    return &((PostgresStore *)store)->link;
}

static void add_string(const PostgresConnection *link, Buffer *sql, const char *string)
{
    char *literal = link->pq->escapeLiteral(link->connection, string, strlen(string));
    buffer_add_string(sql, literal ? literal : "NULL"); /* for what is not UTF-8 */
    link->pq->freemem(literal);
}

static void add_field(const PostgresConnection *link, Buffer *sql, Field field)
{
    const Bytes *bytes = field.text ? field.text : field.blob;
    if (field.string) {
        add_string(link, sql, *field.string);
    } else if (bytes) {
        buffer_add_string(sql, "E'\\\\x");
        char *digits = buffer_extend(sql, 2 * bytes->size);
        if (bytes->size > 0)
            sodium_bin2hex(digits, 2 * bytes->size + 1, (const unsigned char *)bytes->bytes,
                           bytes->size);
        buffer_add_string(sql, "'");
    } else {
        buffer_add_string(sql, digits_of(field.number ? *field.number : *field.position).text);
    }
}

static void add_query(const PostgresConnection *link, Buffer *sql, const char *form,
                      const char *owner, const Field *fields)
{
    for (const char *mark; (mark = strchr(form, '?')); form = mark + 2) {
        buffer_add(sql, form, (size_t)(mark - form));
        add_field(link, sql, mark[1] == '1' ? (Field){.string = &owner} : fields[mark[1] - '2']);
    }
    buffer_add_string(sql, form);
}

static void add_fences(const PostgresConnection *link, Buffer *sql, const Record *records,
                       int count)
{
    Buffer fences = {0};
    buffer_add_string(sql, "SELECT check_fences(ARRAY[");
    for (const Record *record = records, *last = NULL; record < records + count; record++) {
        if (!record->fence ||
            (last && last->fence == record->fence && same(last->owner, record->owner)))
            continue;
        buffer_add_string(sql, last ? "," : "");
        add_string(link, sql, record->owner);
        buffer_format(&fences, "%s%" PRId64, last ? "," : "", record->fence);
        last = record;
    }
    buffer_format(sql, "]::text[], ARRAY[%s]::bigint[]);", buffer_string(&fences));
    buffer_free(&fences);
}

static bool commit(Store *store, const Record *records, int count, Refusal *refusal)
{
    PostgresConnection *link = link_of(store);
    if (!postgres_connect(link, refusal))
        return false;
    Buffer sql = {0}, entries = {0};
    add_fences(link, &sql, records, count);
    for (int i = 0; i < count; i++) {
        Record record = records[i];
        Fields fields = fields_of(&record);
        Buffer *to = record.kind == RECORD_ENTRY ? &entries : &sql;
        if (to == &entries)
            buffer_add_string(to, entries.size ? "," : "INSERT INTO entries VALUES ");
        add_query(link, to, kind_sql[record.kind].write, record.owner, fields.list);
        buffer_add_string(to, to == &sql ? ";" : "");
    }
    buffer_add(&sql, entries.bytes, entries.size);
    bool is_committed =
        postgres_execute(link, sql.bytes, COMMIT_SECONDS + (int)(sql.size >> 20), refusal);
    buffer_free(&sql);
    buffer_free(&entries);
    return is_committed;
}

static int64_t number_at(const PostgresConnection *link, const PGresult *rows, int row, int column)
{
    uint64_t number = 0;
    if (link->pq->getlength(rows, row, column) == sizeof number)
        memcpy(&number, link->pq->getvalue(rows, row, column), sizeof number);
    return (int64_t)be64toh(number);
}

static void fill_field(const PostgresConnection *link, const PGresult *rows, int row, int column,
                       Field field)
{
    const char *value = link->pq->getvalue(rows, row, column);
    if (field.string)
        *field.string = value;
    else if (field.number)
        *field.number = (int)number_at(link, rows, row, column);
    else if (field.position)
        *field.position = number_at(link, rows, row, column);
    else
        *(field.text ? field.text : field.blob) =
            (Bytes){value, (size_t)link->pq->getlength(rows, row, column)};
}

static PGresult *ask(PostgresConnection *link, const char *form, const char *owner,
                     const Field *fields, int seconds, Refusal *refusal)
{
    if (!postgres_connect(link, refusal))
        return NULL;
    Buffer sql = {0};
    add_query(link, &sql, form, owner, fields);
    PGresult *rows = postgres_select(link, sql.bytes, seconds, refusal);
    buffer_free(&sql);
    return rows;
}

static bool read_records(Store *store, RecordKind kind, const char *owner, int64_t after,
                         RecordReader *reader, void *context, Refusal *refusal)
{
    PostgresConnection *link = link_of(store);
    PGresult *rows =
        ask(link, kind_sql[kind].read, owner, &(Field){.position = &after}, READ_SECONDS, refusal);
    Record record = {.kind = kind, .owner = owner};
    Fields fields = fields_of(&record);
    bool reading = rows != NULL;
    for (int row = 0; reading && row < link->pq->ntuples(rows); row++) {
        for (int i = 0; i < fields.count; i++)
            fill_field(link, rows, row, i, fields.list[i]);
        reading = reader(context, &record, refusal);
    }
    link->pq->clear(rows);
    return reading;
}

static bool claim_table(Store *store, const char *table_id, Claim *claim, Refusal *refusal)
{
    PostgresConnection *link = link_of(store);
    Field fields[] = {{.string = &claim->server}, {.number = &(int){claim->only_keeps}}};
    PGresult *rows =
        ask(link, "SELECT claim(?1, ?2, ?3 = 1)", table_id, fields, COMMIT_SECONDS, refusal);
    claim->is_granted = rows && link->pq->ntuples(rows) == 1;
    if (claim->is_granted)
        claim->fence = number_at(link, rows, 0, 0);
    link->pq->clear(rows);
    return rows != NULL;
}

/* The lock lets one server at a time look at the format and raise it. */
static bool set_up(PostgresConnection *link, Refusal *refusal)
{
    const int latest = COUNT_OF(format_steps);
    Buffer sql = {0};
    buffer_add_string(&sql,
                      "SELECT pg_advisory_xact_lock(hashtext('fogtable_format'));"
                      "CREATE TABLE IF NOT EXISTS fogtable_format AS SELECT 0::bigint AS format;");
    for (int step = 0; step < latest; step++)
        buffer_format(&sql,
                      "DO $step$ BEGIN IF (SELECT format FROM fogtable_format) = %d THEN %s"
                      " UPDATE fogtable_format SET format = %d; END IF; END $step$;",
                      step, format_steps[step], step + 1);
    bool is_ready =
        postgres_connect(link, refusal) && postgres_execute(link, sql.bytes, 0, refusal);
    buffer_free(&sql);
    PGresult *rows = is_ready ? postgres_select(link, "SELECT max(format) FROM fogtable_format",
                                                READ_SECONDS, refusal)
                              : NULL;
    int64_t format = rows ? number_at(link, rows, 0, 0) : latest;
    link->pq->clear(rows);
    if (format != latest)
        return refuse(refusal,
                      "a newer Fogtable wrote it (format %" PRId64 "; this one reads up to %d)",
                      format, latest);
    return rows != NULL;
}

static void hang_up(Store *store)
{
    postgres_disconnect(link_of(store));
    free(link_of(store)->address);
    free(store);
}

/* It connects when it is first used. */
static Store *new_store(const Backend *backend, const char *address)
{
    PostgresStore *store = allocate(1, sizeof *store);
    *store = (PostgresStore){{backend}, {libpq_load(), .address = copy_string(address)}};
    return &store->store;
}

static Store *open_another(Store *first)
{
    return new_store(first->backend, link_of(first)->address);
}

Store *postgres_open(const char *address, Refusal *refusal)
{
    static const Backend backend = {open_another, hang_up, commit, read_records,
                                    .claim = claim_table};
    if (!libpq_load()) {
        refusal_write(refusal, "PostgreSQL's client library is missing; install libpq5");
        return NULL;
    }
    Store *store = new_store(&backend, address);
    if (set_up(link_of(store), refusal))
        return store;
    hang_up(store);
    return NULL;
}
