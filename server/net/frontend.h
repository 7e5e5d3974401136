/* How clients reach the server: by TLS, through proxies, under a path. {0} is none of them. */
#pragma once

#include "server/net/ranges.h"
#include "server/net/tls.h"

typedef struct Frontend {
    Certificate *certificate;
    Ranges proxies;        /* whose X-Forwarded headers are believed */
    const char *base_path; /* such as "/games", or NULL */
} Frontend;

/* Whether `path` is "", or parts such as "/games", fit to stand in HTML and in links. */
bool is_base_path(const char *path);
