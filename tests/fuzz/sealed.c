#include <stdlib.h>
#include <string.h>

#include "engine/base/archive.h"
#include "engine/base/memory.h"
#include "engine/save/format.h"
#include "engine/save/seal.h"
#include "tests/fuzz/targets.h"

/* Form feeds divide the label, the box and each code that is typed. */
void fuzz_sealed(Bytes input)
{
    char *rest = (char *)input.bytes;
    const char *label = strsep(&rest, "\f"), *box = rest ? strsep(&rest, "\f") : "";
    ArchiveEntry entries[] = {{SEALED_LABEL, {label, strlen(label)}},
                              {SEALED_SAVE, {box, strlen(box)}}};
    Buffer archive = {0}, opened = {0};
    Report report = {0};
    archive_write(entries, COUNT_OF(entries), &archive);
    Seal *seal = seal_read("s", (Blob){.bytes = buffer_bytes(&archive)}, &report);
    if (seal) {
        while (rest)
            seal_turn_key(seal, strsep(&rest, "\f"));
        json_decref(seal_describe(seal));
        if (seal_is_unlocked(seal) && seal_break(seal, &opened))
            abort(); /* No input has a box that was locked with its codes. */
    }
    seal_free(seal);
    report_free(&report);
    buffer_free(&archive);
    buffer_free(&opened);
}
