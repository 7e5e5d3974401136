#include "server/host/action.h"

#include <stdlib.h>
#include <string.h>

#include "engine/action/decide.h"
#include "engine/base/memory.h"
#include "engine/view/view.h"
#include "server/base/counters.h"
#include "server/base/json.h"
#include "server/host/live.h"
#include "server/host/presence.h"
#include "server/host/scheduler.h"
#include "server/host/table_task.h"

enum {
    USUAL_SIZE = 600 /* of all the messages of an action */
};

static const char PATCH_OPENING[] = "{\"type\":\"patch\",\"patch\":";

/* What has been done is not done again when the task moves to a worker. */
typedef enum Stage {
    TO_DECIDE,
    TO_APPLY,
    TO_PROJECT,
    TO_SNAPSHOT,
    PLAYED,
    REFUSED,
} Stage;

/* A part of `messages`. */
typedef struct Span {
    size_t start, size;
} Span;

typedef struct ActionTask {
    TableTask task;
    Action action;
    bool is_viewed[MAX_SEATS + 1]; /* by the watchers, and then by each seat */
    int author;                    /* before the action, which may change who sits there */
    bool wants_snapshot;
    json_t *hooks_before;

    Stage stage;
    Events events;
    Change *change;
    bool alters_card;
    Buffer messages, snapshot;
    Span spans[MAX_SEATS + 1]; /* in the order of `is_viewed` */
    Refusal refusal;
    char texts[]; /* the action's text and id */
} ActionTask;

static Stage decide(ActionTask *own, Table *table)
{
    bool is_allowed =
        table_decide(table, own->action.seat, own->action.fields, &own->events, &own->refusal);
    if (table_is_out_of_time(table))
        return TO_DECIDE;
    return !is_allowed ? REFUSED : events_are_empty(&own->events) ? TO_SNAPSHOT : TO_APPLY;
}

static Stage apply(ActionTask *own, Table *table)
{
    own->change = change_apply(table, &own->events);
    if (!own->change && !table_is_out_of_time(table))
        abort(); /* table_decide made these events for this very state */
    return own->change ? TO_PROJECT : TO_APPLY;
}

/* One message for all the viewers of a seat. */
static Stage project(ActionTask *own, Table *table)
{
    Buffer *messages = &own->messages;
    buffer_extend(messages, USUAL_SIZE);
    buffer_truncate(messages, 0);
    for (int i = 0; i <= table_seat_count(table); i++) {
        json_t *patch = own->is_viewed[i] ? change_patch(own->change, NO_SEAT + i) : NULL;
        size_t start = messages->size;
        if (patch) {
            buffer_add(messages, PATCH_OPENING, sizeof PATCH_OPENING - 1);
            buffer_add_json(messages, patch);
            buffer_add(messages, "}", 1);
        }
        json_decref(patch);
        own->spans[i] = (Span){start, messages->size - start};
        if (table_is_out_of_time(table))
            return TO_PROJECT;
    }
    own->alters_card = change_alters_card(own->change);
    change_free(own->change);
    return TO_SNAPSHOT;
}

static Stage take_snapshot(ActionTask *own, Table *table)
{
    buffer_free(&own->snapshot);
    if (own->wants_snapshot)
        table_snapshot(table, &own->snapshot);
    return table_is_out_of_time(table) ? TO_SNAPSHOT : PLAYED;
}

static void work(TableTask *task, LoadedTable *loaded)
{
    static Stage (*const stages[])(ActionTask *, Table *) = {decide, apply, project, take_snapshot};
    ActionTask *own = (ActionTask *)task;
    while (own->stage < PLAYED && !table_is_out_of_time(loaded->table))
        own->stage = stages[own->stage](own, loaded->table);
}

/* Keys follow their people: to the other seat, or out of the table. */
static void reseat(HostedTable *hosted, Reseating reseating)
{
    SeatCredentials *credentials = hosted->loaded->credentials, left = credentials[reseating.seat];
    credentials[reseating.seat] =
        reseating.other == NO_SEAT ? (SeatCredentials){0} : credentials[reseating.other];
    hosted_table_write_credentials(hosted, reseating.seat);
    if (reseating.other != NO_SEAT) {
        credentials[reseating.other] = left;
        hosted_table_write_credentials(hosted, reseating.other);
    }
    for (Peer *peer = LIST_FIRST(&hosted->joined), *next; peer; peer = next) {
        next = LIST_NEXT(peer, joined_link);
        if (peer->seat != NO_SEAT &&
            (peer->seat == reseating.seat || peer->seat == reseating.other))
            peer_unseat(peer);
    }
    presence_tell(hosted);
}

static Bytes message_for(const ActionTask *own, Seat viewer)
{
    Span span = viewer == THE_HOST ? (Span){0} : own->spans[viewer - NO_SEAT];
    return span.size > 0 ? (Bytes){own->messages.bytes + span.start, span.size} : (Bytes){0};
}

static Bytes patch_in(Bytes message)
{
    return message.size > 0 ? (Bytes){message.bytes + sizeof PATCH_OPENING - 1,
                                      message.size - sizeof PATCH_OPENING}
                            : message;
}

/* Even an action that changed nothing is written, or a repeat of it might change something. */
static void write_down(const ActionTask *own, HostedTable *hosted)
{
    const Action *action = &own->action;
    LoadedTable *loaded = hosted->loaded;
    counters.actions++;
    buffer_free(&loaded->watchers_welcome);
    if (action->id.size > 0)
        receipts_add(&loaded->receipts, own->author, action->id);
    hosted_table_write_entry(hosted, action->seat, action->id, action->text, &own->events);
    if (own->wants_snapshot)
        hosted_table_write_snapshot(hosted, buffer_bytes(&own->snapshot));
    if (own->alters_card)
        hosted_table_write_card(hosted);
}

static void publish(ActionTask *own, HostedTable *hosted)
{
    const ActionHooks *hooks = &hosted->host->action_hooks;
    write_down(own, hosted);
    if (hooks->after)
        hooks->after(hooks->self, hosted, json_incref(own->hooks_before));
    FOR_PEERS(peer, hosted)
    {
        Bytes message = message_for(own, peer->seat);
        if (peer != own->action.sender && message.size > 0)
            peer_tell(peer, message);
    }
    Reseating reseating =
        own->alters_card ? events_reseating(&own->events) : (Reseating){NO_SEAT, NO_SEAT};
    if (reseating.seat != NO_SEAT)
        reseat(hosted, reseating);
    scheduler_update(hosted);
}

static void finish(TableTask *task, bool is_sound)
{
    ActionTask *own = (ActionTask *)task;
    const Action *action = &own->action;
    ActionResult result = {is_sound && own->stage == PLAYED, !is_sound, &own->refusal, action->id,
                           patch_in(message_for(own, action->seat))};
    if (result.is_played)
        publish(own, task->hosted);
    if (result.is_lost)
        refusal_write(&own->refusal, NOT_SAVED);
    if (action->done)
        action->done(action->context, &result);
    json_decref(action->fields);
    json_decref(own->hooks_before);
    events_free(&own->events);
    buffer_free(&own->messages);
    buffer_free(&own->snapshot);
    free(own);
}

static Bytes copy_to(char *place, Bytes text)
{
    if (text.size > 0)
        memcpy(place, text.bytes, text.size);
    return (Bytes){place, text.size};
}

void play_action(HostedTable *hosted, Action action)
{
    Buffer written = {0};
    if (action.text.size == 0) {
        buffer_add_json(&written, action.fields);
        action.text = buffer_bytes(&written);
    }
    ActionTask *own = allocate(1, sizeof *own + action.text.size + action.id.size);
    own->task = (TableTask){.work = work, .finish = finish};
    action.id = copy_to(own->texts + action.text.size, action.id);
    action.text = copy_to(own->texts, action.text);
    own->action = action;
    buffer_free(&written);

    const ActionHooks *hooks = &hosted->host->action_hooks;
    own->hooks_before = hooks->before ? hooks->before(hosted) : NULL;
    own->author = action.id.size > 0 ? loaded_table_author(hosted->loaded, action.seat) : 0;
    own->wants_snapshot = hosted_table_wants_snapshot(hosted);
    for (int i = 0; i <= MAX_SEATS; i++)
        own->is_viewed[i] = hosted->present[i] > 0;
    table_task_run(hosted, &own->task);
}
