#include "server/store/filing.h"

#include <inttypes.h>

enum {
    ROUND = 8192,
    SHARES = 32,
    ROWS_A_SHARE = ROUND / SHARES,
    /* Opening a table reads all of `fresh`, so a loaded save must not linger there. */
    MAX_BACKLOG = 3 * ROUND,
};

#define COPY "INSERT OR IGNORE INTO entries SELECT * FROM fresh "
#define IN_ORDER " ORDER BY table_id, position;"

const char filing_of_everything[] = COPY IN_ORDER "DELETE FROM fresh;";

void filing_note_row(Filing *filing, int64_t row_id)
{
    /* An erased table has freed its row ids, so this row may lie in a share that is done. */
    if (row_id <= filing->newest)
        *filing = (Filing){0};
    filing->newest = row_id;
}

void filing_add_due(Filing *filing, Buffer *sql)
{
    if (filing->newest - filing->cleared >= MAX_BACKLOG) {
        buffer_add_string(sql, filing_of_everything);
        *filing = (Filing){0};
    }
    while (filing->newest - filing->cleared >= ROUND + filing->share * ROWS_A_SHARE) {
        int64_t end = filing->cleared + ROUND;
        buffer_format(sql,
                      COPY "WHERE rowid <= %" PRId64 " AND unicode(table_id) %% %d = %d" IN_ORDER,
                      end, SHARES, filing->share);
        if (++filing->share == SHARES) {
            buffer_format(sql, "DELETE FROM fresh WHERE rowid <= %" PRId64 ";", end);
            *filing = (Filing){.newest = filing->newest, .cleared = end};
        }
    }
}
