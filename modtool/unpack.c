#include "engine/read/source.h"
#include "modtool/modtool.h"

/* It reads no XML, so a module that no longer opens can still be unpacked and mended. */
int run_unpack(const Call *call)
{
    Report report = {0};
    Source *source = source_open(call->subject, &report);
    int status = finish_report(&report);
    if (!source)
        return status;
    status = is_vacant(call->output) ? EXIT_DONE : EXIT_BAD_INPUT;
    for (int i = 0; status == EXIT_DONE && i < source_count(source); i++) {
        Buffer content = {0};
        Refusal refusal;
        status = source_read(source, i, &content, &refusal)
                     ? write_into(call->output, source_path(source, i), buffer_bytes(&content))
                     : complain(source_path(source, i), refusal.reason);
        buffer_free(&content);
        show_progress("Unpacking", i + 1, source_count(source));
    }
    source_free(source);
    return status;
}
