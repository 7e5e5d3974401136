#include "server/store/steady_time.h"

#include <endian.h>
#include <string.h>

#define CLOCK_SETTING "clock"

enum {
    /* A leap is longer than this part of the period, and this many seconds. */
    LEAP_SHARE = 4,
    LEAP_SECONDS = 60,
};

/* The setting, whose numbers are stored big-endian. */
typedef struct ClockRecord {
    int64_t last_seen, leap_start, leap_end;
} ClockRecord;

static ClockRecord in_other_order(ClockRecord record)
{
    return (ClockRecord){(int64_t)htobe64((uint64_t)record.last_seen),
                         (int64_t)htobe64((uint64_t)record.leap_start),
                         (int64_t)htobe64((uint64_t)record.leap_end)};
}

static bool take_setting(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    ClockRecord stored = {0};
    if (record->setting.size == sizeof stored)
        memcpy(&stored, record->setting.bytes, sizeof stored);
    *(ClockRecord *)context = in_other_order(stored);
    return true;
}

/* They come oldest first. */
static bool take_touch(void *context, const Record *record, Refusal *refusal)
{
    (void)refusal;
    ((ClockRecord *)context)->last_seen = record->mention.number;
    return true;
}

bool steady_time(Store *store, int64_t clock, int64_t period, SteadyTime *time, Refusal *refusal)
{
    ClockRecord known = {0};
    if (!store_read(store, RECORD_SETTING, CLOCK_SETTING, 0, take_setting, &known, refusal) ||
        (!known.last_seen &&
         !store_read(store, RECORD_STALE, "", INT64_MAX, take_touch, &known, refusal)))
        return false;
    int64_t step = known.last_seen ? clock - known.last_seen : 0;
    time->leap = step > period / LEAP_SHARE + LEAP_SECONDS ? step : 0;
    if (time->leap)
        known = (ClockRecord){.leap_start = known.last_seen, .leap_end = clock};
    else if (step < 0) /* Setting the clock back takes back that much of the leap. */
        known.leap_end += step;
    known.last_seen = clock;
    bool is_left_out = known.leap_start < known.leap_end && clock < known.leap_end + period;
    time->seconds = clock - (is_left_out ? known.leap_end - known.leap_start : 0);

    ClockRecord stored = in_other_order(known);
    Record record = {RECORD_SETTING, CLOCK_SETTING,
                     .setting = {(const char *)&stored, sizeof stored}};
    return store_commit(store, &record, 1, refusal);
}
