/* The store in PostgreSQL, which several servers share. Every transaction is one message, which the
 * database has whole before it begins. So a server that hangs holds no lock, and others go on. */
#include <endian.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "server/store/libpq.h"
#include "server/store/postgres_sql.h"

typedef struct PostgresStore {
    Store store;
    const Libpq *pq;
    char *address;
    PGconn *connection; /* or NULL */
} PostgresStore;

static bool explain(const PostgresStore *postgres, const PGresult *result, Refusal *refusal)
{
    const char *words =
        result ? postgres->pq->resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY) : NULL;
    words = words ? words : postgres->pq->errorMessage(postgres->connection);
    /* A complaint about the address quotes it, with its password. */
    return strstr(words, "URI") || strstr(words, "invalid integer") ||
                   strstr(words, "invalid port") || strstr(words, "percent-encoded")
               ? refuse(refusal, "its address is malformed")
               : refuse(refusal, "%.*s", (int)strcspn(words, "\n"), words);
}

/* Takes over the result, and gives it back unless it is a failure. */
static PGresult *checked(const PostgresStore *postgres, PGresult *result, Refusal *refusal)
{
    ExecStatusType status = postgres->pq->resultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return result;
    explain(postgres, result, refusal);
    postgres->pq->clear(result);
    return NULL;
}

static bool execute(const PostgresStore *postgres, const char *sql, Refusal *refusal)
{
    PGresult *result = checked(postgres, postgres->pq->exec(postgres->connection, sql), refusal);
    postgres->pq->clear(result);
    return result != NULL;
}

/* The rows come in binary form. */
static PGresult *select_rows(const PostgresStore *postgres, const char *sql, Refusal *refusal)
{
    return checked(
        postgres, postgres->pq->execParams(postgres->connection, sql, 0, NULL, NULL, NULL, NULL, 1),
        refusal);
}

static void ignore_notice(void *context, const char *words)
{
    (void)context, (void)words;
}

/* The first read finds the farewell of a database that has restarted, and the second the end. */
static bool connect_if_need_be(PostgresStore *postgres, Refusal *refusal)
{
    const Libpq *pq = postgres->pq;
    if (pq->status(postgres->connection) == CONNECTION_OK &&
        pq->consumeInput(postgres->connection) && pq->consumeInput(postgres->connection))
        return true;
    pq->finish(postgres->connection);
    /* What the address says overrides what stands before it. */
    const char *names[] = {
        "connect_timeout",           "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
        "fallback_application_name", "dbname",           "client_encoding", NULL};
    const char *values[] = {"5", "10000", "5", "2", "fogtable", postgres->address, "UTF8", NULL};
    postgres->connection = pq->connectdbParams(names, values, true);
    if (pq->status(postgres->connection) != CONNECTION_OK)
        return explain(postgres, NULL, refusal);
    pq->setNoticeProcessor(postgres->connection, ignore_notice, NULL);
    return execute(postgres,
                   "SET default_transaction_isolation = 'read committed';"
                   "SELECT set_config('synchronous_commit', 'on', false)"
                   "  WHERE current_setting('synchronous_commit') = 'off'",
                   refusal);
}

static void add_string(const PostgresStore *postgres, Buffer *sql, const char *string)
{
    char *literal = postgres->pq->escapeLiteral(postgres->connection, string, strlen(string));
    buffer_add_string(sql, literal ? literal : "NULL"); /* for what is not UTF-8 */
    postgres->pq->freemem(literal);
}

static void add_field(const PostgresStore *postgres, Buffer *sql, Field field)
{
    const Bytes *bytes = field.text ? field.text : field.blob;
    if (field.string) {
        add_string(postgres, sql, *field.string);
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

static void add_query(const PostgresStore *postgres, Buffer *sql, const char *form,
                      const char *owner, const Field *fields)
{
    for (const char *mark; (mark = strchr(form, '?')); form = mark + 2) {
        buffer_add(sql, form, (size_t)(mark - form));
        add_field(postgres, sql,
                  mark[1] == '1' ? (Field){.string = &owner} : fields[mark[1] - '2']);
    }
    buffer_add_string(sql, form);
}

static void add_fences(const PostgresStore *postgres, Buffer *sql, const Record *records, int count)
{
    Buffer fences = {0};
    buffer_add_string(sql, "SELECT check_fences(ARRAY[");
    for (const Record *record = records, *last = NULL; record < records + count; record++) {
        if (!record->fence ||
            (last && last->fence == record->fence && same(last->owner, record->owner)))
            continue;
        buffer_add_string(sql, last ? "," : "");
        add_string(postgres, sql, record->owner);
        buffer_format(&fences, "%s%" PRId64, last ? "," : "", record->fence);
        last = record;
    }
    buffer_format(sql, "]::text[], ARRAY[%s]::bigint[]);", buffer_string(&fences));
    buffer_free(&fences);
}

static bool commit(Store *store, const Record *records, int count, Refusal *refusal)
{
    PostgresStore *postgres = (PostgresStore *)store;
    if (!connect_if_need_be(postgres, refusal))
        return false;
    Buffer sql = {0}, entries = {0};
    add_fences(postgres, &sql, records, count);
    for (int i = 0; i < count; i++) {
        Record record = records[i];
        Fields fields = fields_of(&record);
        Buffer *to = record.kind == RECORD_ENTRY ? &entries : &sql;
        if (to == &entries)
            buffer_add_string(to, entries.size ? "," : "INSERT INTO entries VALUES ");
        add_query(postgres, to, kind_sql[record.kind].write, record.owner, fields.list);
        buffer_add_string(to, to == &sql ? ";" : "");
    }
    buffer_add(&sql, entries.bytes, entries.size);
    bool is_committed = execute(postgres, sql.bytes, refusal);
    buffer_free(&sql);
    buffer_free(&entries);
    return is_committed;
}

static int64_t number_at(const PostgresStore *postgres, const PGresult *rows, int row, int column)
{
    uint64_t number = 0;
    if (postgres->pq->getlength(rows, row, column) == sizeof number)
        memcpy(&number, postgres->pq->getvalue(rows, row, column), sizeof number);
    return (int64_t)be64toh(number);
}

static void fill_field(const PostgresStore *postgres, const PGresult *rows, int row, int column,
                       Field field)
{
    const char *value = postgres->pq->getvalue(rows, row, column);
    if (field.string)
        *field.string = value;
    else if (field.number)
        *field.number = (int)number_at(postgres, rows, row, column);
    else if (field.position)
        *field.position = number_at(postgres, rows, row, column);
    else
        *(field.text ? field.text : field.blob) =
            (Bytes){value, (size_t)postgres->pq->getlength(rows, row, column)};
}

static PGresult *ask(PostgresStore *postgres, const char *form, const char *owner,
                     const Field *fields, Refusal *refusal)
{
    if (!connect_if_need_be(postgres, refusal))
        return NULL;
    Buffer sql = {0};
    add_query(postgres, &sql, form, owner, fields);
    PGresult *rows = select_rows(postgres, sql.bytes, refusal);
    buffer_free(&sql);
    return rows;
}

static bool read_records(Store *store, RecordKind kind, const char *owner, int64_t after,
                         RecordReader *reader, void *context, Refusal *refusal)
{
    PostgresStore *postgres = (PostgresStore *)store;
    PGresult *rows =
        ask(postgres, kind_sql[kind].read, owner, &(Field){.position = &after}, refusal);
    Record record = {.kind = kind, .owner = owner};
    Fields fields = fields_of(&record);
    bool reading = rows != NULL;
    for (int row = 0; reading && row < postgres->pq->ntuples(rows); row++) {
        for (int i = 0; i < fields.count; i++)
            fill_field(postgres, rows, row, i, fields.list[i]);
        reading = reader(context, &record, refusal);
    }
    postgres->pq->clear(rows);
    return reading;
}

static bool claim_table(Store *store, const char *table_id, Claim *claim, Refusal *refusal)
{
    PostgresStore *postgres = (PostgresStore *)store;
    Field fields[] = {{.string = &claim->server}, {.number = &(int){claim->only_keeps}}};
    PGresult *rows = ask(postgres, "SELECT claim(?1, ?2, ?3 = 1)", table_id, fields, refusal);
    claim->is_granted = rows && postgres->pq->ntuples(rows) == 1;
    if (claim->is_granted)
        claim->fence = number_at(postgres, rows, 0, 0);
    postgres->pq->clear(rows);
    return rows != NULL;
}

/* The lock lets one server at a time look at the format and raise it. */
static bool set_up(PostgresStore *postgres, Refusal *refusal)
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
    bool is_ready = connect_if_need_be(postgres, refusal) && execute(postgres, sql.bytes, refusal);
    buffer_free(&sql);
    PGresult *rows =
        is_ready ? select_rows(postgres, "SELECT max(format) FROM fogtable_format", refusal) : NULL;
    int64_t format = rows ? number_at(postgres, rows, 0, 0) : latest;
    postgres->pq->clear(rows);
    if (format != latest)
        return refuse(refusal,
                      "a newer Fogtable wrote it (format %" PRId64 "; this one reads up to %d)",
                      format, latest);
    return rows != NULL;
}

static void hang_up(Store *store)
{
    PostgresStore *postgres = (PostgresStore *)store;
    postgres->pq->finish(postgres->connection);
    free(postgres->address);
    free(postgres);
}

/* It connects when it is first used. */
static Store *open_another(Store *first)
{
    const PostgresStore *model = (PostgresStore *)first;
    PostgresStore *postgres = allocate(1, sizeof *postgres);
    *postgres = (PostgresStore){model->store, model->pq, copy_string(model->address), NULL};
    return &postgres->store;
}

Store *postgres_open(const char *address, Refusal *refusal)
{
    static const Backend backend = {open_another, hang_up, commit, read_records,
                                    .claim = claim_table};
    if (!libpq_load()) {
        refusal_write(refusal, "PostgreSQL's client library is missing; install libpq5");
        return NULL;
    }
    PostgresStore *postgres = allocate(1, sizeof *postgres);
    *postgres = (PostgresStore){{&backend}, libpq_load(), copy_string(address), NULL};
    if (set_up(postgres, refusal))
        return &postgres->store;
    hang_up(&postgres->store);
    return NULL;
}
