#include "engine/selftest/opening.h"

#include "engine/action/decide.h"
#include "engine/base/json.h"
#include "engine/view/view.h"

bool seat_everyone(Table *table, Refusal *refusal)
{
    json_t *join = json_pack("{ss}", "action", "join");
    Events events = {0};
    bool is_sound = true;
    for (Seat seat = 0; is_sound && seat < table_seat_count(table); seat++) {
        if (!table_has_seat(table, seat))
            continue;
        is_sound = table_decide(table, seat, join, &events, refusal);
        if (is_sound)
            change_free(change_apply(table, &events));
    }
    events_free(&events);
    json_decref(join);
    return is_sound;
}

bool describe_opening(Table *table, json_t *answer, Refusal *refusal)
{
    bool has_begun = seat_everyone(table, refusal);
    if (has_begun) {
        json_object_set_new(answer, "layout", view_layout(table));
        json_t *views = put_object(answer, "views");
        json_object_set_new(views, "", view_build(table, NO_SEAT));
        for (Seat seat = 0; seat < table_seat_count(table); seat++)
            if (table_has_seat(table, seat))
                json_object_set_new(views, table_seat_id(table, seat), view_build(table, seat));
    }
    table_free(table);
    return has_begun;
}
