#include "modtool/record.h"

#include <stdlib.h>
#include <string.h>

#include "engine/action/decide.h"
#include "engine/base/words.h"
#include "engine/model/model.h"
#include "engine/rules/clocks.h"

static bool perform(Table *table, Seat seat, json_t *action, Refusal *refusal)
{
    Events events = {0};
    bool done = table_decide(table, seat, action, &events, refusal) &&
                table_replay(table, buffer_bytes(&events.encoded));
    events_free(&events);
    json_decref(action);
    return done;
}

/* "SEAT:MOVE" is that seat's. A bare move is that of the first seat that can make it. */
static bool play_word(Table *table, char *word, Refusal *refusal)
{
    Seat first = 0, end = table_seat_count(table);
    for (Seat seat = 0; seat < table_seat_count(table); seat++) {
        const char *id = table_seat_id(table, seat);
        if (starts_with(word, id) && word[strlen(id)] == ':') {
            word += strlen(id) + 1;
            first = seat;
            end = seat + 1;
            break;
        }
    }
    utf8_mend(word);
    while (first + 1 < end && !may_move(table, first))
        first++;
    Refusal later;
    for (Seat seat = first; seat < end; seat++)
        if (perform(table, seat, json_pack("{ss ss}", "action", "play", "move", word),
                    seat == first ? refusal : &later))
            return true;
    return false;
}

/* Such as "12." or "12...". */
static bool is_move_number(const char *word)
{
    size_t digits = strspn(word, "0123456789"), dots = strspn(word + digits, ".");
    return digits > 0 && dots > 0 && !word[digits + dots];
}

static void play_words(Record *record, const char *moves)
{
    static const char blanks[] = " \t\r\n";
    char *text = copy_string(moves ? moves : ""), *rest = NULL;
    int number = 0;
    for (char *word = strtok_r(text, blanks, &rest); word && !record->illegal_at;
         word = strtok_r(NULL, blanks, &rest)) {
        number += !is_move_number(word);
        if (!is_move_number(word) && !play_word(record->table, word, &record->reason))
            record->illegal_at = number;
    }
    free(text);
}

bool record_play(const Call *call, Record *record)
{
    *record = (Record){.module = open_subject(call)};
    if (!record->module)
        return false;
    Secret secret = {{0}};
    memcpy(secret.bytes, &call->seed, sizeof call->seed);
    Refusal *reason = &record->reason;
    Table *table = record->table =
        table_new(record->module, call->game, call->options, &secret, reason);
    bool sound = table && (is_refereed(table_plan(table)) ||
                           refuse(reason, "The game \"%s\" has no rules to play by.",
                                  table_plan(table)->id));
    for (Seat seat = 0; sound && seat < table_seat_count(table); seat++)
        sound = perform(table, seat, json_pack("{ss}", "action", "join"), reason);
    if (sound)
        play_words(record, call->moves);
    if (sound && !(record->illegal_at && same(reason->code, "rules-failed")))
        return true;
    complain(call->subject, reason->reason);
    return false;
}

void record_free(Record *record)
{
    table_free(record->table);
    module_free(record->module);
}
