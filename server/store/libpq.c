#include "server/store/libpq.h"

#include <dlfcn.h>
#include <pthread.h>

static Libpq calls;
static bool is_loaded;

static void load(void)
{
    void *library = dlopen("libpq.so.5", RTLD_NOW);
    is_loaded = library;
#define AS_LOOKUP(name)                                                                            \
    is_loaded = is_loaded && (*(void **)&calls.name = dlsym(library, "PQ" #name));
    LIBPQ_CALLS(AS_LOOKUP)
}

const Libpq *libpq_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded ? &calls : NULL;
}
