/* Preloaded into the server, whose clock is then $FOGTABLE_DAYS_AHEAD days ahead. */
#include <stdlib.h>
#include <time.h>

time_t time(time_t *result) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    const char *days = getenv("FOGTABLE_DAYS_AHEAD");
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += days ? strtol(days, NULL, 10) * 24 * 3600 : 0;
    if (result)
        *result = now.tv_sec;
    return now.tv_sec;
}
