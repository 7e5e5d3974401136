#include "server/call/relays.h"

#include <openssl/hmac.h>
#include <regex.h>
#include <sodium.h>
#include <string.h>

#include "engine/base/words.h"

#define HOST_AND_PORT "([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:.]+\\])(:[1-9][0-9]{0,4})?"

enum {
    CREDENTIAL_SECONDS = 3600
};

static bool add(const char **urls, const char *url, const char *pattern)
{
    regex_t form;
    if (regcomp(&form, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool fits = regexec(&form, url, 0, NULL, 0) == 0;
    regfree(&form);
    for (int i = 0; fits && i < MAX_RELAYS; i++)
        if (!urls[i]) {
            urls[i] = url;
            return true;
        }
    return false;
}

bool relays_add_stun(Relays *relays, const char *url)
{
    return add(relays->stun, url, "^stuns?:" HOST_AND_PORT "$");
}

bool relays_add_turn(Relays *relays, const char *url)
{
    return add(relays->turn, url, "^turns?:" HOST_AND_PORT "(\\?transport=(udp|tcp))?$");
}

static json_t *list_of(const char *const *urls)
{
    json_t *list = json_array();
    for (int i = 0; i < MAX_RELAYS && urls[i]; i++)
        json_array_append_new(list, json_string(urls[i]));
    return list;
}

/* coturn's "REST API": the user is the time of expiry, and the password its HMAC-SHA1. */
static json_t *turn_json(const Relays *relays, time_t now)
{
    Digits user = digits_of(now + CREDENTIAL_SECONDS);
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    char password[2 * EVP_MAX_MD_SIZE];
    if (!HMAC(EVP_sha1(), relays->secret, (int)strlen(relays->secret),
              (const unsigned char *)user.text, strlen(user.text), digest, &size))
        return NULL;
    sodium_bin2base64(password, sizeof password, digest, size, sodium_base64_VARIANT_ORIGINAL);
    return json_pack("{so ss ss}", "urls", list_of(relays->turn), "username", user.text,
                     "credential", password);
}

json_t *relays_json(const Relays *relays, time_t now)
{
    json_t *servers = json_array();
    if (relays->stun[0])
        json_array_append_new(servers, json_pack("{so}", "urls", list_of(relays->stun)));
    if (relays->turn[0])
        json_array_append_new(servers, turn_json(relays, now));
    return servers;
}
