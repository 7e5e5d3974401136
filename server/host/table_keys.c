/* Whose invitation or key a word is. */
#include "server/host/hosted_table.h"

static bool is_invitation(const HostedTable *hosted, Seat seat, const TokenHash *hash)
{
    const LoadedTable *loaded = hosted->loaded;
    TokenHash current = token_hash(
        invitation_to(&hosted->host->keyring, hosted->id.text, loaded->table, seat).text);
    return token_hashes_match(hash, &current) ||
           token_hashes_match(hash,
                              seat == NO_SEAT ? &loaded->watch : &loaded->credentials[seat].invite);
}

bool hosted_table_find_invite(const HostedTable *hosted, const char *invite, Seat *seat)
{
    TokenHash hash = token_hash(invite);
    for (*seat = NO_SEAT; *seat < table_seat_count(hosted->loaded->table); ++*seat)
        if ((*seat == NO_SEAT || table_has_seat(hosted->loaded->table, *seat)) &&
            is_invitation(hosted, *seat, &hash))
            return true;
    return false;
}

bool hosted_table_find_key(const HostedTable *hosted, const char *key, Seat *seat)
{
    TokenHash hash = token_hash(key);
    for (*seat = 0; *seat < table_seat_count(hosted->loaded->table); ++*seat)
        if (token_hashes_match(&hash, &hosted->loaded->credentials[*seat].key))
            return true;
    *seat = NO_SEAT;
    return is_invitation(hosted, NO_SEAT, &hash);
}
