/* Monte Carlo tree search. The tree grows only where play is certain: nothing hidden, no chance,
 * one seat at a time. There, wins and losses are also proved. Beyond it, play is random. */
#include <math.h>
#include <stdlib.h>

#include "engine/bot/bot.h"
#include "engine/bot/guess.h"
#include "engine/rules/course.h"

enum {
    MAX_TREE_DEPTH = 64,
    MAX_PLAYOUT = 200,
    TREE_MEMORY = 48 << 20,
    MAX_NODES = 400000,
    UNPROVED = -2,
};

static const double CURIOSITY = 0.7;

/* The position after one move. */
typedef struct Node {
    int move, visits;
    double reward; /* of the seat that made the move, summed */
    Seat fate;     /* who wins from here with best play, NO_SEAT for a draw; or UNPROVED */
    Seat mover;    /* of its children */
    Listing listing;
    struct Node *children; /* one a move, in random order; the first `tried` have been visited */
    int tried;
} Node;

struct Puzzle {
    Table *start, *table;
    Seat seat;
    Dice dice;
    bool is_certain, estimates;
    Referee *referee;
    Arena arena;
    int nodes;
    Patience *may_go_on;
    void *context;
};

Seat bot_to_move(const Table *table)
{
    for (Seat seat = 0; has_turns(table->game) && seat < table->seat_count; seat++)
        if (chair_at(table, seat)->bot && may_move(table, seat))
            return seat;
    return NO_SEAT;
}

Puzzle *puzzle_new(const Table *table, Seat seat, uint64_t seed)
{
    Puzzle *puzzle = allocate(1, sizeof *puzzle);
    *puzzle = (Puzzle){table_like(table, &(Secret){{0}}), table_like(table, &(Secret){{0}}), seat,
                       .dice = {seed}};
    table_assign(puzzle->start, table);
    puzzle->is_certain = !guess_the_hidden(puzzle->start, seat, &puzzle->dice) &&
                         table->game->rules.timing == TIMING_ALTERNATING;
    return puzzle;
}

void puzzle_free(Puzzle *puzzle)
{
    table_free(puzzle->start);
    table_free(puzzle->table);
    free(puzzle);
}

static void branch(Puzzle *puzzle, Node *node, Seat mover, Listing listing)
{
    node->mover = mover;
    node->listing = listing;
    node->children = arena_allocate(&puzzle->arena, (size_t)listing.count, sizeof(Node));
    puzzle->nodes += listing.count;
    for (int i = 0; i < listing.count; i++) {
        int other = roll_below(&puzzle->dice, i + 1);
        node->children[i] = node->children[other];
        node->children[other] = (Node){.move = i, .fate = UNPROVED};
    }
}

static void prune(Puzzle *puzzle, Node *node)
{
    for (int i = 0; i < node->tried; i++)
        prune(puzzle, &node->children[i]);
    referee_forget(puzzle->referee, &node->listing);
}

static double worth(const Puzzle *puzzle, Seat winner, Seat seat)
{
    return winner == NO_SEAT ? 1.0 / puzzle->table->seat_count : winner == seat;
}

static double mean_of(const Puzzle *puzzle, const Node *node, Seat mover)
{
    return node->fate == UNPROVED ? node->reward / node->visits : worth(puzzle, node->fate, mover);
}

static Node *choose_child(const Puzzle *puzzle, Node *node)
{
    if (node->tried < node->listing.count)
        return &node->children[node->tried++];
    Node *best = node->children;
    double highest = -INFINITY, curiosity = CURIOSITY * sqrt(log(node->visits + 1.0));
    for (Node *child = node->children; child < node->children + node->tried; child++) {
        double promise = child->fate != UNPROVED ? mean_of(puzzle, child, node->mover) - 1
                         : child->visits == 0    ? INFINITY
                                                 : mean_of(puzzle, child, node->mover) +
                                                    curiosity / sqrt(child->visits);
        if (promise > highest) {
            highest = promise;
            best = child;
        }
    }
    return best;
}

static void try_to_prove(const Puzzle *puzzle, Node *node)
{
    bool all_proved = node->tried == node->listing.count;
    Seat best = UNPROVED;
    for (const Node *child = node->children; child < node->children + node->tried; child++)
        if (child->fate == UNPROVED)
            all_proved = false;
        else if (best == UNPROVED ||
                 worth(puzzle, child->fate, node->mover) > worth(puzzle, best, node->mover))
            best = child->fate;
    if (all_proved || best == node->mover)
        node->fate = best;
}

/* Lists the moves of every seat but `except`, and picks at random among them. */
static bool pick_at_random(Puzzle *puzzle, Play *play, Seat except, Pick *picks)
{
    bool any = except != NO_SEAT;
    for (Seat seat = 0; seat < play->table->seat_count; seat++) {
        if (seat == except || !may_move(play->table, seat))
            continue;
        if (!referee_list(puzzle->referee, seat, &picks[seat].listing))
            play_fail(play, WHY_RULES_FAILED, referee_trouble(puzzle->referee));
        picks[seat].index = roll_below(&puzzle->dice, picks[seat].listing.count);
        any = any || picks[seat].listing.count > 0;
    }
    return any;
}

/* Plays the pick of `seat`, if any, and random moves for the rest. False when play cannot go on. */
static bool step(Puzzle *puzzle, Play *play, Seat seat, Pick pick)
{
    Pick picks[MAX_SEATS] = {0};
    referee_refresh(puzzle->referee);
    play_refresh(play);
    bool stuck = !pick_at_random(puzzle, play, seat, picks);
    if (seat != NO_SEAT)
        picks[seat] = pick;
    if (!play->failed && (stuck || referee_play(puzzle->referee, play, picks)) && !play->ending)
        referee_judge(puzzle->referee, play, stuck);
    for (Seat other = 0; other < play->table->seat_count; other++)
        if (other != seat)
            referee_forget(puzzle->referee, &picks[other].listing);
    return !play->failed && !play->ending;
}

/* Gives a node its children, if play is certain there and memory allows. */
static void expand(Puzzle *puzzle, Play *play, Node *node)
{
    if (referee_memory(puzzle->referee) > TREE_MEMORY || puzzle->nodes > MAX_NODES)
        return;
    Seat mover = progress_of(play->table)->active;
    Listing listing;
    if (!referee_list(puzzle->referee, mover, &listing))
        play_fail(play, WHY_RULES_FAILED, referee_trouble(puzzle->referee));
    else if (listing.count == 0)
        referee_judge(puzzle->referee, play, true);
    else
        branch(puzzle, node, mover, listing);
}

static void judge_by_estimate(Puzzle *puzzle, double *rewards)
{
    int seats = puzzle->table->seat_count;
    for (Seat seat = 0; seat < seats; seat++) {
        double prospects = 1 - rewards[0];
        if (seats != 2 || seat == 0)
            referee_estimate(puzzle->referee, seat, &prospects);
        rewards[seat] = isnan(prospects) ? 1.0 / seats : fmin(fmax(prospects, 0.02), 0.98);
    }
}

static void play_out(Puzzle *puzzle, Play *play, double *rewards)
{
    for (int moves = 0; !puzzle->estimates && moves < MAX_PLAYOUT && !play->failed &&
                        !play->ending && puzzle->may_go_on(puzzle->context);
         moves++)
        step(puzzle, play, NO_SEAT, (Pick){0});
    if (!play->failed && !play->ending)
        judge_by_estimate(puzzle, rewards);
    else
        for (Seat seat = 0; seat < play->table->seat_count; seat++)
            rewards[seat] = play->failed ? 0 : worth(puzzle, play->winner, seat);
}

static void explore(Puzzle *puzzle, Node *root)
{
    Table *table = puzzle->table;
    Refusal refusal;
    table_assign(table, puzzle->start);
    guess_the_hidden(table, puzzle->seat, &puzzle->dice);
    Play play = play_begin(table, NO_SEAT, NULL, &refusal);
    Node *path[MAX_TREE_DEPTH + 1] = {root};
    int depth = 0, chances = progress_of(table)->chances;
    bool certain = puzzle->is_certain;
    for (Node *node = root; node->children && node->fate == UNPROVED;) {
        Node *child = path[++depth] = choose_child(puzzle, node);
        bool goes_on =
            step(puzzle, &play, node->mover, (Pick){node->listing, .index = child->move});
        certain = certain && progress_of(table)->chances == chances;
        node = child;
        if (!goes_on || !certain || depth == MAX_TREE_DEPTH)
            break;
        if (!node->children && node->visits > 0)
            expand(puzzle, &play, node);
    }
    if (certain && play.ending && !play.failed)
        path[depth]->fate = play.winner;

    double rewards[MAX_SEATS] = {0};
    play_out(puzzle, &play, rewards);
    play_take_back(&play);
    for (; depth > 0; depth--) {
        path[depth]->visits++;
        path[depth]->reward += rewards[path[depth - 1]->mover];
        if (path[depth]->fate != UNPROVED)
            try_to_prove(puzzle, path[depth - 1]);
    }
    root->visits++;
}

/* A mean of few playouts is mostly luck, so it is drawn towards a loss. */
static int best_move(const Puzzle *puzzle, const Node *root)
{
    int best = root->children[0].move;
    double highest = -INFINITY;
    for (const Node *child = root->children; child < root->children + root->listing.count;
         child++) {
        double merit = child->visits == 0 ? -0.5 : mean_of(puzzle, child, root->mover);
        if (child->fate != UNPROVED)
            merit = merit > 0 ? merit : -2 + child->visits * 1e-9;
        else if (child->visits > 0)
            merit -= 0.25 / sqrt(child->visits);
        if (merit > highest) {
            highest = merit;
            best = child->move;
        }
    }
    return best;
}

bool puzzle_solve(Puzzle *puzzle, Patience *may_go_on, void *context, Buffer *move,
                  Refusal *refusal)
{
    puzzle->may_go_on = may_go_on;
    puzzle->context = context;
    table_assign(puzzle->table, puzzle->start);
    Referee *referee = puzzle->referee = referee_call(puzzle->table);
    Node root = {.fate = UNPROVED};
    Listing listing;
    double prospects;
    bool sound = referee_estimate(referee, puzzle->seat, &prospects) &&
                 referee_list(referee, puzzle->seat, &listing);
    if (sound && listing.count > 0) {
        puzzle->estimates = !isnan(prospects);
        branch(puzzle, &root, puzzle->seat, listing);
        while (listing.count > 1 && root.fate == UNPROVED && may_go_on(context))
            explore(puzzle, &root);
        referee_refresh(referee);
        sound = referee_name(referee, &(Pick){listing, .index = best_move(puzzle, &root)}, move);
    }
    if (!sound || !root.children)
        refusal_write(refusal, "%s", sound ? "There is no move." : referee_trouble(referee));
    sound = sound && root.children;
    prune(puzzle, &root);
    arena_free(&puzzle->arena);
    referee_dismiss(referee);
    return sound;
}
