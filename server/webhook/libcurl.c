#include "server/webhook/libcurl.h"

#include <dlfcn.h>

bool libcurl_load(Libcurl *calls)
{
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    bool is_loaded = library;
#define AS_LOOKUP(name)                                                                            \
    is_loaded = is_loaded && (*(void **)&calls->name = dlsym(library, "curl_" #name));
    LIBCURL_CALLS(AS_LOOKUP)
    return is_loaded;
}
