/* One event. Its numbers are stored, so the enums here only ever grow at the end. */
#pragma once

#include "engine/state/state.h"
#include "engine/table/table.h"

enum {
    EVENTS_VERSION = 1,
    MAX_EVENT_WORDS = 10,
};

typedef enum EventKind {
    EVENT_JOIN,   /* list: the seat's entropy, if any; text: its name */
    EVENT_STATUS, /* text: the outcome */
    EVENT_TURN,
    EVENT_VOTES,
    EVENT_TRACK,
    EVENT_DECK,
    EVENT_CHANCE,
    EVENT_MOVE,
    EVENT_ORDER, /* list: the pieces from `depth` down */
    EVENT_POSE,
    EVENT_STACK,
    EVENT_LOOK,
    EVENT_PEEK,
    EVENT_CHOOSE,
    EVENT_SAY,  /* list: kinds of piece, then as many values, if any */
    EVENT_MAKE, /* one more piece, in the box */
    EVENT_TEXT, /* text: that of the slot */
    EVENT_CLOCK,
    EVENT_BOT,
    EVENT_UNDO_ENTRY, /* The action can be taken back. */
    EVENT_UNDO,
    EVENT_PROPOSAL,
    EVENT_TERMS,
    EVENT_RESEAT,   /* The seat is freed, or with `other` changes places with that. */
    EVENT_PERSON,   /* The seat is held by whoever holds `other`. */
    EVENT_SKETCH,   /* list: its points; or text: its note; or neither, to erase it */
    EVENT_VARIABLE, /* text: the value of a piece's property, or of a shared one */
    EVENT_STYLE,
    EVENT_CLOAK,
    EVENT_FACE, /* All of a pile is hidden anew, and then its top may be shown. */
    EVENT_SEMANTICS,
    EVENT_OWN,
    EVENT_MOUNT,
    EVENT_NOTE,    /* text: its title, a line break and its text */
    EVENT_TICKING, /* Only that seat's clock runs, or none. */
    EVENT_KIND_COUNT,
} EventKind;

typedef enum Purpose {
    FOR_SHUFFLE,
    FOR_CUT,
    FOR_ROLL,
    FOR_PICK,
    FOR_DEPTH,
    FOR_CHAT,
    PURPOSE_COUNT,
} Purpose;

typedef enum Ordering {
    BY_SHUFFLE,
    BY_CUT,
    BY_HAND,
    BY_REVERSAL,
    BY_SORTING,
    ORDERING_COUNT,
} Ordering;

/* What onlookers know of a move. */
enum {
    MOVE_TOLD = 1,        /* whether it is a watched card, and which */
    MOVE_SECRET_FROM = 2, /* not from what depth it came */
    MOVE_SECRET_TO = 4,   /* not to what depth it went */
    MOVE_PICKED = 8,      /* that the zone's looker chose it */
};

typedef enum Verb {
    SAY_JOIN,
    SAY_START,
    SAY_VOTE,
    SAY_UNVOTE,
    SAY_TURN,
    SAY_OVER,
    SAY_DRAW,
    SAY_DEAL,
    SAY_MOVE,
    SAY_SPECIAL,
    SAY_LAST_TURN,
    SAY_NEXT_DECK,
    SAY_EMPTY,
    SAY_FLIP,
    SAY_REVEAL,
    SAY_CHOSEN,
    SAY_SHOW,
    SAY_PASS,
    SAY_TAKE,
    SAY_CHOOSE,
    SAY_UNCHOOSE,
    SAY_SHUFFLE,
    SAY_CUT,
    SAY_SEARCH,
    SAY_ARRANGE,
    SAY_PUT_BACK,
    SAY_LOOK,
    SAY_ROLL,
    SAY_TRACK,
    SAY_COMMAND,
    SAY_TEXT,
    SAY_PLAY,
    SAY_RESIGN,
    SAY_TIMEOUT,
    SAY_SPIN,
    SAY_CHAT,
    SAY_DICE,
    SAY_UNDO,
    SAY_PROPOSE,
    SAY_DECLINE,
    SAY_SWAP,
    SAY_UNSEAT,
    SAY_TAKEOVER,
    SAY_OPEN_SAVE,
    SAY_REMATCH,
    SAY_SOUND,
    SAY_PHASE,
    SAY_ACTIVE,
    SAY_ASK,
    SAY_ANSWER,
    SAY_OWN,
    SAY_PLACE,
    SAY_SELECT,
    SAY_NOTE,
    SAY_SEAL,
    SAY_UNSEAL,
    SAY_DELETE_NOTE,
    SAY_CLOCK,
    SAY_MEASURE,
    SAY_LOAD,
    VERB_COUNT,
} Verb;

extern const char *const verb_names[VERB_COUNT];

/* A line of the log. Everyone gets it; only `audience` gets its cards, and the words of a text.
 * The two values of a move, a text, a command or a measure are the point that it is about. The text
 * of a move or a measure may go on with the names of its two places, each after a line feed. */
typedef struct Line {
    int32_t verb, seat, other, from, to, track, count, card_count, alert;
    Audience audience;
} Line;

typedef struct Move {
    int32_t piece, to, depth, x, y, down, flags;
} Move;

typedef struct Event {
    EventKind kind;
    union {
        int32_t words[MAX_EVENT_WORDS];
        struct {
            int32_t seat;
        } join, bot, ticking;
        int32_t status, make, slot, undo, semantics;
        struct {
            int32_t seat, has_told;
        } undo_entry;
        Proposal proposal;
        struct {
            int32_t open_save, rematch;
        } terms;
        struct {
            int32_t seat, other;
        } seats;
        struct {
            int32_t slot, seat, x, y;
        } sketch;
        struct {
            int32_t slot, kind, seat, number, revision, turn, minute;
        } note;
        struct {
            int32_t seat, left; /* NO_SEAT for the timer */
        } clock;
        struct {
            int32_t number, active;
        } turn;
        struct {
            int32_t seat, votes;
        } votes;
        struct {
            int32_t track, value;
        } track;
        struct {
            int32_t zone, pass, since, last_turn;
        } deck;
        struct {
            int32_t use, purpose, bound, result;
        } chance;
        struct {
            int32_t piece, shared, high, low;
        } variable;
        struct {
            int32_t piece, style;
        } style;
        struct {
            int32_t piece, is_on, seat;
        } cloak;
        struct {
            int32_t zone, shows_top;
        } face;
        Move move;
        struct {
            int32_t zone, depth, how;
        } order;
        struct {
            int32_t piece, down, side, angle;
        } pose;
        struct {
            int32_t zone, x, y, down;
        } stack;
        struct {
            int32_t zone, seat, count, searching;
        } look;
        struct {
            int32_t seat, piece;
        } peek, choose, own;
        struct {
            int32_t piece, carrier;
        } mount;
        Line say;
    };
    const int32_t *list;
    int list_count;
    const char *text;
} Event;

/* events.c */

void events_add(Events *events, const Event *event);
/* Moves the events from that offset on to `tail`, and returns where they began. */
size_t events_cut(Events *events, size_t offset, Buffer *tail);
void event_write(Buffer *buffer, const Event *event);

typedef struct EventReader {
    Bytes rest;
    bool damaged;
    int32_t *list;
    int capacity;
} EventReader;

/* Reads the events of one action. For bare events, such as the log's, start from {.rest = ...}. */
EventReader events_reader(Bytes encoded_events);
/* False at the end, or when `damaged`. The event is valid until the next is read. */
bool event_read(EventReader *reader, Event *event);
void event_reader_free(EventReader *reader);

/* event_forms.c */

int event_word_count(EventKind kind);
/* Whether every piece, zone, seat and track that the event names is at this table. */
bool event_fits(const Table *table, const Event *event);
json_t *event_to_json(const Event *event);
/* Adds the event to `events`. False when it is not one that event_to_json could have made. */
bool event_from_json(const json_t *json, Events *events);

/* apply.c */

/* The event must fit. With `for_good`, the outcome and log lines are kept too. */
void apply_event(Table *table, const Event *event, bool for_good);

/* apply_pieces.c */

void apply_move(Table *table, const Event *event);
void apply_order(Table *table, const Event *event);
void apply_pose(Table *table, const Event *event);
void apply_look(Table *table, const Event *event);
void apply_choose(Table *table, const Event *event);
void apply_face(Table *table, const Event *event);
void apply_cloak(Table *table, const Event *event);
void apply_own(Table *table, const Event *event);
void apply_mount(Table *table, const Event *event);
/* What has no back cannot be hidden, and lies only in a face-up pile that is its supply. */
bool can_lie_in(const Table *table, int piece, int zone);

/* variables.c */

void forget_variables(Table *table, int piece);
/* That of a piece, or with NO_PIECE the `shared` one. `text` must outlive the event. */
Event variable_event(int piece, int shared, Name name, const char *text);
void apply_variable(Table *table, const Event *event);
void apply_style(Table *table, const Event *event);

/* apply_company.c */

void apply_undo_entry(Table *table, const Event *event);
void apply_proposal(Table *table, const Event *event);
void apply_terms(Table *table, const Event *event);
void apply_reseat(Table *table, const Event *event);
void apply_person(Table *table, const Event *event);
void apply_sketch(Table *table, const Event *event);
void apply_note(Table *table, const Event *event);

/* known_ranges.c: called before the event is applied. They use nothing that anyone may not know. */

void ranges_follow_move(Table *table, const Move *move);
void ranges_follow_order(Table *table, int zone, int depth, int count, Ordering how);

/* log.c */

void log_add(Table *table, const Event *line);
/* The last LOG_LINES lines that everybody gets, and the hushed ones among them. */
Bytes log_recent(const Table *table);

/* past.c */

enum {
    UNDO_DEPTH = 20
};

/* Keeps the trail as a new undo entry of `seat`; with NO_SEAT, as a part of the latest one. */
void past_keep(Table *table, Seat seat, bool has_told, int lines_before);
/* Puts back the records of the latest entries, and with `for_good` forgets those. */
void past_restore(Table *table, int count, bool for_good);
void past_forget(Table *table);
/* How many entries go back to before the latest of the person at `seat`; 0 when there is none. */
int entries_to_undo(const Table *table, Seat seat);
/* How many public lines the log has gained since the first of the latest `entries` began. */
int lines_to_undo(const Table *table, int entries);
void past_snapshot(const Table *table, Buffer *snapshot);
/* `piece_width` is how many numbers a piece has in the snapshot. */
bool past_read(Table *table, Bytes *rest, int piece_width);

/* options.c */

bool options_read(Table *table, const json_t *given, Refusal *refusal);

/* table.c */

/* Gives a table like `from` its state, without its secret, names and log. */
void table_assign(Table *table, const Table *from);
