#include "engine/state/action.h"

bool play_fail(Play *play, const char *format, ...)
{
    if (play->failed)
        return false;
    play->failed = true;
    Buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&reason, format, arguments);
    va_end(arguments);
    refusal_write(play->refusal, "%s", buffer_string(&reason));
    buffer_free(&reason);
    return false;
}

bool play_spend(Play *play, int work)
{
    if (!play->failed && (play->budget -= work) < 0)
        play_fail(play, "This takes more than %d steps, so it may never end.", STEP_BUDGET);
    return !play->failed && !play->ending;
}
