#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/words.h"
#include "engine/expression/selection.h"
#include "engine/table/event.h"

enum {
    CROWD = 400
};

const char *const vote_names[VOTE_COUNT] = {"start", "end-turn", "finish"};
const char *const proposal_names[PROPOSE_COUNT + 1] = {"", "undo", "swap", "recover", "open-save"};

static const Game *find_game(const Module *module, const char *id, Refusal *refusal)
{
    Buffer list = {0};
    const Game *found = id ? NULL : module->games;
    for (int i = 0; i < module->game_count && !found; i++) {
        buffer_format(&list, "%s%s", i ? ", " : "", module->games[i].id);
        if (same(module->games[i].id, id))
            found = &module->games[i];
    }
    if (!found)
        refusal_set(refusal, WHY_UNKNOWN_GAME, id, buffer_string(&list));
    buffer_free(&list);
    return found;
}

static void unpack(Table *table)
{
    const Game *game = table->game;
    start_records(table, PROGRESS_RECORD, sizeof(Progress), 1);
    start_records(table, SEAT_RECORDS, sizeof(SeatState), table->seat_count);
    start_records(table, TRACK_RECORDS, sizeof(int32_t), game->track_count);
    start_records(table, ZONE_RECORDS, sizeof(Zone), game->zone_count);
    start_records(table, PIECE_RECORDS, sizeof(Piece), table->module->piece_count);
    start_records(table, RANGE_RECORDS, sizeof(KnownRange), 0);
    start_records(table, SKETCH_RECORDS, sizeof(Sketch), 0);
    start_records(table, NOTE_RECORDS, sizeof(Note), 0);
    start_records(table, VARIABLE_RECORDS, sizeof(Variable), game->atlas.shared_count);
    edit_progress(table)->active = NO_SEAT;
    if (table->module->piece_count > CROWD || table->module->has_traits)
        table->by_handle = allocate(HANDLE_SLOTS, sizeof *table->by_handle);
    for (Seat seat = 0; seat < table->seat_count; seat++)
        edit_seat_state(table, seat)->chosen = NO_PIECE;
    for (int t = 0; t < game->track_count; t++) {
        const Track *track = &game->tracks[t];
        *edit_track(table, t) =
            clamp(number_at(table, track->seat, track->initial, 0), track->min, track->max);
    }
    for (int z = 0; z < game->zone_count; z++)
        *edit_zone(table, z) =
            (Zone){.top = NO_PIECE,
                   .bottom = NO_PIECE,
                   .down = game->zones[z].shows_only_top ? PILE_SHOWS_TOP : game->zones[z].down,
                   .looker = NO_SEAT};
    int piece = 0;
    for (int kind = 0; kind < table->module->kind_count; kind++)
        for (int copy = 0; copy < table->module->kinds[kind].copies; copy++, piece++) {
            edit_piece(table, piece)->kind = kind;
            link_piece(table, piece, BOX, zone_at(table, BOX)->bottom);
        }
}

Table *table_new(const Module *module, const char *game_id, const json_t *options,
                 const Secret *secret, Refusal *refusal)
{
    const Game *game = find_game(module, game_id, refusal);
    if (!game)
        return NULL;
    Table *table = allocate(1, sizeof *table);
    *table =
        (Table){.module = module, .game = game, .secret = *secret, .starts_with = LATEST_SEMANTICS};
    table->options = allocate((size_t)game->option_count, sizeof(int));
    if (!options_read(table, options, refusal)) {
        table_free(table);
        return NULL;
    }
    unpack(table);
    return table;
}

Table *table_like(const Table *table, const Secret *secret)
{
    Refusal refusal;
    json_t *options = table_options(table);
    Table *twin = table_new(table->module, table->game->id, options, secret, &refusal);
    json_decref(options);
    return twin;
}

void table_assign(Table *table, const Table *from)
{
    for (RecordType name = 0; name < RECORD_TYPE_COUNT; name++) {
        const RecordArray *array = &from->records[name];
        size_t size = (size_t)array->width * sizeof(int32_t);
        if (array->count != record_count(table, name))
            start_records(table, name, size, array->count);
        memcpy(table->records[name].words, array->words, size * (size_t)array->count);
    }
    for (TextSlot which = 0; which < SLOT_COUNT; which++)
        if (!same(text_in_slot(table, which), text_in_slot(from, which)))
            set_text_slot(table, which, text_in_slot(from, which));
}

void table_free(Table *table)
{
    if (!table)
        return;
    trail_keep(table);
    for (RecordType name = 0; name < RECORD_TYPE_COUNT; name++) {
        free(table->records[name].words);
        free(table->records[name].on_trail);
    }
    past_forget(table);
    for (TextSlot which = 0; table->texts && which < SLOT_COUNT; which++)
        free(table->texts[which]);
    free(table->texts);
    free(table->outcome);
    free(table->by_handle);
    buffer_free(&table->log);
    free(table->options);
    sodium_memzero(&table->secret, sizeof table->secret);
    free(table);
}
