/* The certificate and key for HTTPS. A handshake takes up renewed files; while they are unfit, the
 * last good pair stays in use. */
#pragma once

#include "engine/base/report.h"

typedef struct Certificate Certificate;
struct ssl_ctx_st;

/* Both are PEM files, and may be the same. It borrows the paths. NULL and a refusal if unfit. */
Certificate *certificate_open(const char *chain_path, const char *key_path, Refusal *refusal);
/* Reads the files again, and logs how that went. */
void certificate_renew(Certificate *certificate);
/* Makes OpenSSL's context present it. */
void certificate_serve(Certificate *certificate, struct ssl_ctx_st *context);
void certificate_free(Certificate *certificate);
