#include "modtool/import/import.h"
#include "modtool/modtool.h"

int run_import(const Call *call)
{
    if (!call->output) {
        wrong_call("import needs -o DIR", "");
        return EXIT_WRONG_CALL;
    }
    if (!may_fill(call->output))
        return EXIT_BAD_INPUT;
    Import import = {0};
    Buffer summary = {0};
    int status = import_module(&import, call->subject, call->extensions, call->given['W'], &summary)
                     ? write_folder(&import, call->output)
                     : EXIT_BAD_INPUT;
    if (status == EXIT_DONE)
        printf("%s%s/IMPORT.md says what and where\n", summary.bytes, call->output);
    buffer_free(&summary);
    finish_report(&import.report);
    import_free(&import);
    return status;
}
