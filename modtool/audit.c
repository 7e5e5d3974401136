#include <stdio.h>

#include "engine/base/disk.h"
#include "engine/read/open.h"
#include "engine/save/save.h"
#include "modtool/modtool.h"

static void print_audit(const Audit *audit)
{
    printf("Everything checks.\n"
           "  actions: %d\n  shuffles: %d\n  dice rolled: %d\n  cuts and blind picks: %d\n"
           "  seats that added randomness: %d\n  commitment: %s\n",
           audit->actions, audit->shuffles, audit->rolls, audit->picks, audit->contributions,
           audit->commitment);
    if (audit->recovered_keys > 0)
        printf("  actions whose key was recovered: %d\n", audit->recovered_keys);
    puts("This holds for your game only if that is the commitment that you saw at its start.");
}

int run_audit(const Call *call)
{
    Buffer file = {0};
    Report report = {0};
    Refusal refusal;
    Audit audit;
    const char *with = json_string_value(json_array_get(call->extensions, 0));
    Module *module = with ? module_open(with, &report) : NULL;
    if (!disk_read(call->subject, MAX_SAVE_SIZE, &file, &refusal))
        report_error(&report, call->subject, 0, "it cannot be read: %s", refusal.reason);
    else if (report.errors == 0 &&
             save_audit(call->subject, buffer_bytes(&file), module, &audit, &report))
        print_audit(&audit);
    module_free(module);
    buffer_free(&file);
    return finish_report(&report);
}
