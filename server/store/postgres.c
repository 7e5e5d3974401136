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

typedef struct Line {
    Store store;
    const Libpq *pq;
    char *address;
    PGconn *connection; /* or NULL */
} Line;

static bool explain(const Line *line, const PGresult *result, Refusal *refusal)
{
    const char *words = result ? line->pq->resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY) : NULL;
    words = words ? words : line->pq->errorMessage(line->connection);
    /* A complaint about the address quotes it, with its password. */
    return strstr(words, "URI") || strstr(words, "invalid integer") ||
                   strstr(words, "invalid port") || strstr(words, "percent-encoded")
               ? refuse(refusal, "its address is malformed")
               : refuse(refusal, "%.*s", (int)strcspn(words, "\n"), words);
}

/* Takes over the result, and gives it back unless it is a failure. */
static PGresult *checked(const Line *line, PGresult *result, Refusal *refusal)
{
    ExecStatusType status = line->pq->resultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return result;
    explain(line, result, refusal);
    line->pq->clear(result);
    return NULL;
}

static bool execute(const Line *line, const char *sql, Refusal *refusal)
{
    PGresult *result = checked(line, line->pq->exec(line->connection, sql), refusal);
    line->pq->clear(result);
    return result != NULL;
}

/* The rows come in binary form. */
static PGresult *select_rows(const Line *line, const char *sql, Refusal *refusal)
{
    return checked(line, line->pq->execParams(line->connection, sql, 0, NULL, NULL, NULL, NULL, 1),
                   refusal);
}

static void ignore_notice(void *context, const char *words)
{
    (void)context, (void)words;
}

/* The first read finds the farewell of a database that has restarted, and the second the end. */
static bool connect_if_need_be(Line *line, Refusal *refusal)
{
    const Libpq *pq = line->pq;
    if (pq->status(line->connection) == CONNECTION_OK && pq->consumeInput(line->connection) &&
        pq->consumeInput(line->connection))
        return true;
    pq->finish(line->connection);
    /* What the address says overrides what stands before it. */
    const char *names[] = {
        "connect_timeout",           "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
        "fallback_application_name", "dbname",           "client_encoding", NULL};
    const char *values[] = {"5", "10000", "5", "2", "fogtable", line->address, "UTF8", NULL};
    line->connection = pq->connectdbParams(names, values, true);
    if (pq->status(line->connection) != CONNECTION_OK)
        return explain(line, NULL, refusal);
    pq->setNoticeProcessor(line->connection, ignore_notice, NULL);
    return execute(line,
                   "SET default_transaction_isolation = 'read committed';"
                   "SELECT set_config('synchronous_commit', 'on', false)"
                   "  WHERE current_setting('synchronous_commit') = 'off'",
                   refusal);
}

static void add_string(const Line *line, Buffer *sql, const char *string)
{
    char *literal = line->pq->escapeLiteral(line->connection, string, strlen(string));
    buffer_add_string(sql, literal ? literal : "NULL"); /* for what is not UTF-8 */
    line->pq->freemem(literal);
}

static void add_field(const Line *line, Buffer *sql, Field field)
{
    const Bytes *bytes = field.text ? field.text : field.blob;
    if (field.string) {
        add_string(line, sql, *field.string);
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

static void add_query(const Line *line, Buffer *sql, const char *form, const char *owner,
                      const Field *fields)
{
    for (const char *mark; (mark = strchr(form, '?')); form = mark + 2) {
        buffer_add(sql, form, (size_t)(mark - form));
        add_field(line, sql, mark[1] == '1' ? (Field){.string = &owner} : fields[mark[1] - '2']);
    }
    buffer_add_string(sql, form);
}

static void add_fences(const Line *line, Buffer *sql, const Record *records, int count)
{
    Buffer fences = {0};
    buffer_add_string(sql, "SELECT check_fences(ARRAY[");
    for (const Record *record = records, *last = NULL; record < records + count; record++) {
        if (!record->fence ||
            (last && last->fence == record->fence && same(last->owner, record->owner)))
            continue;
        buffer_add_string(sql, last ? "," : "");
        add_string(line, sql, record->owner);
        buffer_format(&fences, "%s%" PRId64, last ? "," : "", record->fence);
        last = record;
    }
    buffer_format(sql, "]::text[], ARRAY[%s]::bigint[]);", buffer_string(&fences));
    buffer_free(&fences);
}

static bool commit(Store *store, const Record *records, int count, Refusal *refusal)
{
    Line *line = (Line *)store;
    if (!connect_if_need_be(line, refusal))
        return false;
    Buffer sql = {0}, entries = {0};
    add_fences(line, &sql, records, count);
    for (int i = 0; i < count; i++) {
        Record record = records[i];
        Fields fields = fields_of(&record);
        Buffer *to = record.kind == RECORD_ENTRY ? &entries : &sql;
        if (to == &entries)
            buffer_add_string(to, entries.size ? "," : "INSERT INTO entries VALUES ");
        add_query(line, to, kind_sql[record.kind].write, record.owner, fields.list);
        buffer_add_string(to, to == &sql ? ";" : "");
    }
    buffer_add(&sql, entries.bytes, entries.size);
    bool is_committed = execute(line, sql.bytes, refusal);
    buffer_free(&sql);
    buffer_free(&entries);
    return is_committed;
}

static int64_t number_at(const Line *line, const PGresult *rows, int row, int column)
{
    uint64_t number = 0;
    if (line->pq->getlength(rows, row, column) == sizeof number)
        memcpy(&number, line->pq->getvalue(rows, row, column), sizeof number);
    return (int64_t)be64toh(number);
}

static void fill_field(const Line *line, const PGresult *rows, int row, int column, Field field)
{
    const char *value = line->pq->getvalue(rows, row, column);
    if (field.string)
        *field.string = value;
    else if (field.number)
        *field.number = (int)number_at(line, rows, row, column);
    else if (field.position)
        *field.position = number_at(line, rows, row, column);
    else
        *(field.text ? field.text : field.blob) =
            (Bytes){value, (size_t)line->pq->getlength(rows, row, column)};
}

static PGresult *ask(Line *line, const char *form, const char *owner, const Field *fields,
                     Refusal *refusal)
{
    if (!connect_if_need_be(line, refusal))
        return NULL;
    Buffer sql = {0};
    add_query(line, &sql, form, owner, fields);
    PGresult *rows = select_rows(line, sql.bytes, refusal);
    buffer_free(&sql);
    return rows;
}

static bool read_records(Store *store, RecordKind kind, const char *owner, int64_t after,
                         RecordReader *reader, void *context, Refusal *refusal)
{
    Line *line = (Line *)store;
    PGresult *rows = ask(line, kind_sql[kind].read, owner, &(Field){.position = &after}, refusal);
    Record record = {.kind = kind, .owner = owner};
    Fields fields = fields_of(&record);
    bool reading = rows != NULL;
    for (int row = 0; reading && row < line->pq->ntuples(rows); row++) {
        for (int i = 0; i < fields.count; i++)
            fill_field(line, rows, row, i, fields.list[i]);
        reading = reader(context, &record, refusal);
    }
    line->pq->clear(rows);
    return reading;
}

static bool claim_table(Store *store, const char *table_id, Claim *claim, Refusal *refusal)
{
    Line *line = (Line *)store;
    Field fields[] = {{.string = &claim->server}, {.number = &(int){claim->only_keeps}}};
    PGresult *rows = ask(line, "SELECT claim(?1, ?2, ?3 = 1)", table_id, fields, refusal);
    claim->is_granted = rows && line->pq->ntuples(rows) == 1;
    if (claim->is_granted)
        claim->fence = number_at(line, rows, 0, 0);
    line->pq->clear(rows);
    return rows != NULL;
}

/* The lock lets one server at a time look at the format and raise it. */
static bool set_up(Line *line, Refusal *refusal)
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
    bool is_ready = connect_if_need_be(line, refusal) && execute(line, sql.bytes, refusal);
    buffer_free(&sql);
    PGresult *rows =
        is_ready ? select_rows(line, "SELECT max(format) FROM fogtable_format", refusal) : NULL;
    int64_t format = rows ? number_at(line, rows, 0, 0) : latest;
    line->pq->clear(rows);
    if (format != latest)
        return refuse(refusal,
                      "a newer Fogtable wrote it (format %" PRId64 "; this one reads up to %d)",
                      format, latest);
    return rows != NULL;
}

static void hang_up(Store *store)
{
    Line *line = (Line *)store;
    line->pq->finish(line->connection);
    free(line->address);
    free(line);
}

/* It connects when it is first used. */
static Store *open_another(Store *first)
{
    const Line *model = (Line *)first;
    Line *line = allocate(1, sizeof *line);
    *line = (Line){model->store, model->pq, copy_string(model->address), NULL};
    return &line->store;
}

Store *postgres_open(const char *address, Refusal *refusal)
{
    static const Backend backend = {open_another, hang_up, commit, read_records,
                                    .claim = claim_table};
    if (!libpq_load()) {
        refusal_write(refusal, "PostgreSQL's client library is missing; install libpq5");
        return NULL;
    }
    Line *line = allocate(1, sizeof *line);
    *line = (Line){{&backend}, libpq_load(), copy_string(address), NULL};
    if (set_up(line, refusal))
        return &line->store;
    hang_up(&line->store);
    return NULL;
}
