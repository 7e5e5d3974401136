/* libcurl, loaded only by a server that has a webhook: linked, it would cost every server memory.
 */
#pragma once

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <stdbool.h>

#define LIBCURL_CALLS(X)                                                                           \
    X(easy_init)                                                                                   \
    X(easy_setopt)                                                                                 \
    X(easy_perform)                                                                                \
    X(easy_getinfo) X(easy_strerror) X(easy_cleanup) X(slist_append) X(slist_free_all)

typedef struct Libcurl {
#define AS_MEMBER(name) __typeof__(curl_##name) *(name);
    LIBCURL_CALLS(AS_MEMBER)
#undef AS_MEMBER
} Libcurl;

/* False when the library is not installed. It stays loaded. */
bool libcurl_load(Libcurl *calls);
