#include "engine/state/action.h"

enum {
    WORK_OF_STEP = 16
};

bool play_fail(Play *play, const char *code, const char *format, ...)
{
    if (play->failed)
        return false;
    play->failed = true;
    va_list arguments;
    va_start(arguments, format);
    refusal_vset(play->refusal, code, format, arguments);
    va_end(arguments);
    return false;
}

bool play_spend(Play *play, int work)
{
    if (!play->failed && ((play->budget -= work) < 0 ||
                          !table_has_time_for(play->table, (int64_t)work * WORK_OF_STEP)))
        play_fail(play, WHY_ENDLESS_STEPS, STEP_BUDGET);
    return !play->failed && !play->ending;
}
