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

void write_sound(Import *import, const char *name, bool is_own)
{
    const char *path = is_plain(name) ? sound_named(import, name) : NULL;
    if (path)
        tag(import, "sound", "file", path, "own", yes_if(is_own));
    else
        remark(import, LEFT_OUT,
               "A sound that is missing, chosen by a formula, or neither WAV nor MP3");
}

void translate_sound(Import *import, const Trait *trait, const Definition *owner)
{
    (void)owner;
    if (!open_command(import, (Command){.title = F(2), .stroke = F(3)}))
        return;
    write_sound(import, F(1), !same(F(4), "true"));
    close_tag(import, "on");
}
