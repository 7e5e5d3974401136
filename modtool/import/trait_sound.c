#include <strings.h>

#include "modtool/import/pieces.h"

/* Its path in the folder, or NULL if it is missing or browsers cannot play it. */
static const char *sound_named(Import *import, const char *name)
{
    const char *path = recall(import, "sound", name), *dot = strrchr(name, '.');
    const char *ending = !dot                           ? NULL
                         : strcasecmp(dot, ".wav") == 0 ? "wav"
                         : strcasecmp(dot, ".mp3") == 0 ? "mp3"
                                                        : NULL;
    Buffer file = {0};
    if (!path && ending && read_file(import, text(import, "sounds/%s", name), &file)) {
        const char *stem = arena_copy(&import->arena, name, (size_t)(dot - name));
        path = text(import, "sounds/%s.%s", new_id(import, "file", stem, "sound"), ending);
        add_file(import, path, buffer_bytes(&file));
        remember(import, "sound", name, path);
    }
    buffer_free(&file);
    return path;
}

void translate_sound(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    const char *path = is_plain(F(1)) ? sound_named(import, F(1)) : NULL;
    if (!path) {
        remark(import, LEFT_OUT,
               "A sound that is missing, chosen by a formula, or neither WAV nor MP3");
        return;
    }
    if (!open_command(import, (Command){.title = F(2), .stroke = F(3)}))
        return;
    tag(import, "sound", "file", path, "own", yes_if(!same(F(4), "true")));
    close_tag(import, "on");
}
