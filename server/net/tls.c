#include "server/net/tls.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/memory.h"
#include "server/base/log.h"

/* Changes when a file is written, replaced or opened to the server. */
typedef struct FileStamp {
    int64_t inode, size, seconds, nanoseconds;
} FileStamp;

struct Certificate {
    const char *chain_path, *key_path;
    FileStamp stamps[2]; /* of the files as last tried */
    SSL_CTX *pair;       /* only holds the chain and the key */
};

static FileStamp stamp_of(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return (FileStamp){0};
    return (FileStamp){(int64_t)facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                       facts.st_ctim.tv_nsec};
}

static bool read_chain(SSL_CTX *pair, const char *path, Refusal *refusal)
{
    if (access(path, R_OK) != 0)
        return refuse(refusal, "cannot read the certificate %s: %s", path, strerror(errno));
    if (SSL_CTX_use_certificate_chain_file(pair, path) == 1)
        return true;
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    return refuse(refusal,
                  "%s holds no usable certificate (%s); --tls-cert takes a PEM file such as "
                  "fullchain.pem",
                  path, reason ? reason : "unreadable");
}

static bool read_key(SSL_CTX *pair, const Certificate *certificate, Refusal *refusal)
{
    const char *path = certificate->key_path;
    FILE *file = fopen(path, "re");
    if (!file)
        return refuse(refusal, "cannot read the key %s: %s", path, strerror(errno));
    /* An empty passphrase keeps OpenSSL from asking the terminal for one. */
    EVP_PKEY *key = PEM_read_PrivateKey(file, NULL, NULL, (char[]){""});
    (void)fclose(file);
    if (!key)
        return refuse(refusal,
                      "%s holds no usable key; --tls-key takes a PEM file without a passphrase, "
                      "such as privkey.pem",
                      path);
    bool fits = X509_check_private_key(SSL_CTX_get0_certificate(pair), key) == 1 &&
                SSL_CTX_use_PrivateKey(pair, key) == 1;
    EVP_PKEY_free(key);
    return fits || refuse(refusal, "the key %s does not belong to the first certificate in %s",
                          path, certificate->chain_path);
}

static bool read_pair(Certificate *certificate, Refusal *refusal)
{
    certificate->stamps[0] = stamp_of(certificate->chain_path);
    certificate->stamps[1] = stamp_of(certificate->key_path);
    ERR_clear_error();
    SSL_CTX *pair = SSL_CTX_new(TLS_server_method());
    bool is_fit = (pair || refuse(refusal, "OpenSSL did not start")) &&
                  read_chain(pair, certificate->chain_path, refusal) &&
                  read_key(pair, certificate, refusal);
    ERR_clear_error(); /* or the next connection would take them for its own */
    SSL_CTX_free(is_fit ? certificate->pair : pair);
    if (!is_fit)
        return false;
    certificate->pair = pair;
    if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(pair))) < 0)
        log_line("the certificate %s has expired, so browsers will warn", certificate->chain_path);
    return true;
}

Certificate *certificate_open(const char *chain_path, const char *key_path, Refusal *refusal)
{
    Certificate *certificate = allocate(1, sizeof *certificate);
    *certificate = (Certificate){.chain_path = chain_path, .key_path = key_path};
    if (read_pair(certificate, refusal))
        return certificate;
    free(certificate);
    return NULL;
}

void certificate_renew(Certificate *certificate)
{
    Refusal refusal;
    if (read_pair(certificate, &refusal))
        log_note("the certificate %s was read again", certificate->chain_path);
    else
        log_error("the old certificate stays in use: %s", refusal.reason);
}

static int present(SSL *connection, void *context)
{
    Certificate *certificate = context;
    FileStamp now[] = {stamp_of(certificate->chain_path), stamp_of(certificate->key_path)};
    if (memcmp(now, certificate->stamps, sizeof now) != 0)
        certificate_renew(certificate);
    STACK_OF(X509) *chain = NULL;
    SSL_CTX_get0_chain_certs(certificate->pair, &chain);
    return SSL_use_cert_and_key(connection, SSL_CTX_get0_certificate(certificate->pair),
                                SSL_CTX_get0_privatekey(certificate->pair), chain, true);
}

void certificate_serve(Certificate *certificate, SSL_CTX *context)
{
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_cert_cb(context, present, certificate);
}

void certificate_free(Certificate *certificate)
{
    if (certificate)
        SSL_CTX_free(certificate->pair);
    free(certificate);
}
