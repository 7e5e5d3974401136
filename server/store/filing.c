#include "server/store/filing.h"

#include <inttypes.h>

#include "engine/base/words.h"

enum {
    SHARES = 32,
    ROWS_A_SHARE = FILING_ROUND / SHARES,
};

#define COPY "INSERT OR IGNORE INTO entries SELECT * FROM fresh "

const char filing_of_everything[] = COPY "ORDER BY table_id, position; DELETE FROM fresh;";

void filing_note_row(Filing *filing, int64_t row_id, const char *table_id)
{
    /* An erased table has freed its row ids, so this row may lie in a share that is done. */
    if (row_id <= filing->newest)
        *filing = (Filing){0};
    filing->newest = row_id;
    filing->shares[row_id % MAX_BACKLOG] = (uint8_t)*table_id % SHARES;
}

/* A row that was never noted is in some share all the same. */
static void add_share(const Filing *filing, Buffer *sql)
{
    buffer_add_string(sql, COPY "WHERE rowid IN (0");
    for (int64_t row = filing->cleared + 1; row <= filing->cleared + FILING_ROUND; row++)
        if (filing->shares[row % MAX_BACKLOG] == filing->share) {
            buffer_add_string(sql, ",");
            buffer_add_string(sql, digits_of(row).text);
        }
    buffer_add_string(sql, ");");
}

void filing_add_due(Filing *filing, Buffer *sql)
{
    if (filing->newest - filing->cleared >= MAX_BACKLOG) {
        buffer_add_string(sql, filing_of_everything);
        *filing = (Filing){0};
    }
    while (filing->newest - filing->cleared >= FILING_ROUND + filing->share * ROWS_A_SHARE) {
        add_share(filing, sql);
        if (++filing->share == SHARES) {
            filing->share = 0;
            filing->cleared += FILING_ROUND;
            buffer_format(sql, "DELETE FROM fresh WHERE rowid <= %" PRId64 ";", filing->cleared);
        }
    }
}
