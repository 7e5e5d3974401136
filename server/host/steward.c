#include "server/host/steward.h"

#include <sodium.h>
#include <stdlib.h>

#include "engine/base/memory.h"
#include "engine/bot/bot.h"
#include "server/base/log.h"
#include "server/host/messages.h"

enum {
    TICK_MS = 5000, /* the most that a crash gives back to a running clock */
    RETRY_MS = 2000,
    THINKING_MS = 1200,
    LEAST_THINKING_MS = 30,
    SHARE_OF_CLOCK = 30,
    PAUSE_MS = 400, /* so that players can follow a run of quick moves */
};

typedef struct Steward {
    uv_timer_t timer; /* first, to be freed by its closing */
    Room *room;
    LIST_ENTRY(Steward) link;
    bool is_timing;
    uint64_t read_at; /* when the running clock was last read */
    bool is_thinking, is_waiting;
    uint64_t rests_until;
} Steward;

typedef struct Thought {
    Job job;
    Steward *steward;
    const Module *module; /* borrowed, since the sitting may go meanwhile */
    Puzzle *puzzle;
    Seat seat;
    int moment;
    uint64_t allowed_ns, deadline;
    Buffer move;
    bool is_solved;
    Refusal refusal;
} Thought;

static uint64_t now_at(const Room *room)
{
    uv_update_time(room->host->loop);
    return uv_now(room->host->loop);
}

static bool has_time(void *thought)
{
    return uv_hrtime() < ((const Thought *)thought)->deadline;
}

static void think(Job *job)
{
    Thought *thought = (Thought *)job;
    thought->deadline = uv_hrtime() + thought->allowed_ns;
    thought->is_solved =
        puzzle_solve(thought->puzzle, has_time, thought, &thought->move, &thought->refusal);
}

/* An opponent that cannot move gives up, or the players would wait for ever. */
static void move_for_bot(Room *room, Thought *thought)
{
    if (thought->is_solved &&
        play_made_action(room, NULL, thought->seat,
                         json_pack("{ss ss}", "action", "play", "move", thought->move.bytes),
                         &thought->refusal))
        return;
    log_line("the practice opponent resigns at table %s: %s", room->id.text,
             thought->refusal.reason);
    play_made_action(room, NULL, thought->seat, json_pack("{ss}", "action", "resign"),
                     &thought->refusal);
}

static void finish_thought(Job *job)
{
    Thought *thought = (Thought *)job;
    Steward *steward = thought->steward;
    Room *room = steward->room;
    if (room->sitting && !room->host->is_closing) {
        const Table *table = room->sitting->table;
        steward_read_clock(room, 0);
        if (bot_to_move(table) == thought->seat && table_moment(table) == thought->moment)
            move_for_bot(room, thought);
    }
    puzzle_free(thought->puzzle);
    library_return(room->host->library, thought->module);
    buffer_free(&thought->move);
    free(thought);
    steward->is_thinking = false;
    steward_attend(room);
}

/* The one thinker serves every table, so each gets less time when many are waiting. */
static void begin_thought(Steward *steward, Seat seat)
{
    Host *host = steward->room->host;
    const Sitting *sitting = steward->room->sitting;
    int ms = THINKING_MS / (1 + worker_backlog(host->thinker)),
        left = table_time_left(sitting->table);
    if (left >= 0 && left / SHARE_OF_CLOCK < ms)
        ms = left / SHARE_OF_CLOCK;
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    Thought *thought = allocate(1, sizeof *thought);
    *thought = (Thought){.job = {.work = think, .finish = finish_thought},
                         .steward = steward,
                         .puzzle = puzzle_new(sitting->table, seat, seed),
                         .seat = seat,
                         .moment = table_moment(sitting->table),
                         .allowed_ns =
                             (uint64_t)(ms > LEAST_THINKING_MS ? ms : LEAST_THINKING_MS) * 1000000};
    library_borrow(host->library, module_hash(sitting->module), NULL, &thought->module, NULL);
    steward->is_thinking = true;
    steward->rests_until = now_at(steward->room) + PAUSE_MS;
    worker_add(host->thinker, &thought->job);
}

void steward_read_clock(Room *room, int least_ms)
{
    Steward *steward = room->steward;
    if (!steward || !steward->is_timing)
        return;
    uint64_t passed = now_at(room) - steward->read_at;
    if (passed == 0 || passed < (uint64_t)least_ms)
        return;
    steward->read_at += passed;
    Refusal refusal;
    play_made_action(room, NULL, THE_HOST,
                     json_pack("{ss sI}", "action", "tick", "ms", (json_int_t)passed), &refusal);
}

typedef struct Return {
    Waiter waiter;
    Steward *steward;
} Return;

static void after_load(Waiter *waiter, bool is_loaded)
{
    (void)is_loaded;
    Steward *steward = ((Return *)waiter)->steward;
    free(waiter);
    steward->is_waiting = false;
    steward_attend(steward->room);
}

static void wake(uv_timer_t *timer)
{
    Steward *steward = (Steward *)timer;
    Room *room = steward->room;
    room->users++;
    if (room->sitting) {
        steward_read_clock(room, 0);
        steward_attend(room);
    } else if (!steward->is_waiting) { /* A commit has failed. Clocks stand until it is mended. */
        Return *back = allocate(1, sizeof *back);
        *back = (Return){{.resume = after_load}, steward};
        steward->is_timing = false;
        steward->is_waiting = true;
        room_await_load(room, &back->waiter);
    }
    room_leave(room);
}

static void free_steward(uv_handle_t *timer)
{
    room_leave(((Steward *)timer)->room);
    free(timer);
}

static void dismiss(Steward *steward)
{
    if (!steward || steward->is_thinking || steward->is_waiting)
        return;
    steward->room->steward = NULL;
    LIST_REMOVE(steward, link);
    uv_close((uv_handle_t *)&steward->timer, free_steward);
}

static Steward *appoint(Room *room)
{
    if (room->steward)
        return room->steward;
    Steward *steward = room->steward = allocate(1, sizeof *steward);
    steward->room = room;
    room->users++;
    uv_timer_init(room->host->loop, &steward->timer);
    LIST_INSERT_HEAD(&room->host->stewards, steward, link);
    return steward;
}

void steward_attend(Room *room)
{
    const Table *table = room->sitting ? room->sitting->table : NULL;
    int left = table ? table_time_left(table) : -1;
    Seat bot = table ? bot_to_move(table) : NO_SEAT;
    if (room->host->is_closing || room->is_lost || (table && left < 0 && bot == NO_SEAT)) {
        dismiss(room->steward);
        return;
    }
    Steward *steward = appoint(room);
    uint64_t now = now_at(room);
    if (!steward->is_timing)
        steward->read_at = now;
    steward->is_timing = left >= 0;
    uint64_t due = left < 0 ? now + RETRY_MS : steward->read_at + (left < TICK_MS ? left : TICK_MS);
    if (bot != NO_SEAT && !steward->is_thinking && now >= steward->rests_until)
        begin_thought(steward, bot);
    else if (bot != NO_SEAT && !steward->is_thinking && steward->rests_until < due)
        due = steward->rests_until;
    uv_timer_start(&steward->timer, wake, due > now ? due - now : 1, 0);
}

void stewards_dismiss(Host *host)
{
    host->is_closing = true;
    for (Steward *steward = LIST_FIRST(&host->stewards), *next; steward; steward = next) {
        next = LIST_NEXT(steward, link);
        Room *room = steward->room;
        uv_timer_stop(&steward->timer);
        if (room->sitting)
            steward_read_clock(room, 0);
        dismiss(room->steward);
    }
}
