/* A guest is one WebSocket at a room. All that it is told waits for the room's commit, so it comes
 * in order and only once it is true on disk. */
#pragma once

#include "server/host/room.h"
#include "server/net/socket.h"

typedef struct Guest {
    Room *room;
    Socket *socket; /* NULL once it has closed */
    int holds;      /* the socket, and each outgoing message or message that waits */
    int unanswered; /* messages */
    bool has_joined;
    bool is_live;                 /* It wants presence and signals. */
    struct Grab *grip;            /* NULL until it signals or grabs */
    Seat seat;                    /* once it has joined */
    struct CallState *call_state; /* NULL until it joins the call */
    LIST_ENTRY(Guest) audience_link;
} Guest;

/* Those who have joined. The body must not make one leave. */
#define FOR_GUESTS(guest, room)                                                                    \
    for (Guest *guest = LIST_FIRST(&(room)->audience); guest;                                      \
         (guest) = LIST_NEXT(guest, audience_link))

Guest *guest_open(Host *host, const char *table_id, Socket *socket);
/* Gives up one of its holds. The last frees it. */
void guest_release(Guest *guest);
/* Its socket has closed. */
void guest_closed(Guest *guest);
/* Closes its socket. A client then joins again and gets a fresh view. */
void guest_drop(Guest *guest);

/* Its seat has changed hands. It must join again, and its key may then open another or none. */
void guest_unseat(Guest *guest);

/* Counts a message that has come. The guest lasts until that is answered, by exactly one of the
 * calls further down, and one with too many unanswered is not read for a while. */
void guest_owe_answer(Guest *guest);

/* Makes the guest one of the audience, and answers with its view. */
void guest_welcome(Guest *guest, Seat seat, const char *key);
/* `action_id` is JSON text. `patch` may be NULL. */
void guest_acknowledge(Guest *guest, Bytes action_id, const json_t *patch);
/* An answer that has nothing but its type. */
void guest_confirm(Guest *guest, const char *type);

typedef enum RefusalCode {
    CODE_UNKNOWN_TABLE,
    CODE_BAD_INVITE,
    CODE_USED_INVITE,
    CODE_BAD_KEY,
    CODE_MALFORMED,
    CODE_TOO_LARGE,
    CODE_FORBIDDEN,
    CODE_RULES,
    CODE_UNAVAILABLE,
    CODE_HELD,
} RefusalCode;

/* As the protocol has it. NULL past the last. */
const char *refusal_code_name(size_t code);

/* `action_id` is JSON text, or empty when the message had none. */
void guest_refuse(Guest *guest, Bytes action_id, RefusalCode code, const char *reason);
/* With the engine's refusal. */
void guest_refuse_action(Guest *guest, Bytes action_id, const Refusal *refusal);

/* Sends a whole message that answers nothing, such as a patch. */
void guest_tell(Guest *guest, Bytes message);
