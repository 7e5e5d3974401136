/* Monte Carlo tree search. The tree grows only where play is certain: nothing hidden, no chance,
 * one seat at a time. There, wins and losses are also proved. Beyond it, play is random.
 * Where cards are hidden and the rules estimate, there is no tree: all moves are tried on each of
 * many guesses. */
#include <math.h>
#include <stdlib.h>

#include "engine/bot/bot.h"
#include "engine/bot/guess.h"
#include "engine/rules/course.h"

enum {
    MAX_TREE_DEPTH = 64,
    MAX_PLAYOUT = 200,
    ENOUGH_GUESSES = 300,
    TREE_MEMORY = 48 << 20,
    MAX_NODES = 400000,
    UNPROVED = -2,
};

static const double CURIOSITY = 0.7;

/* The position after one move. */
typedef struct Node {
    int move, visits;
    double reward; /* of the seat that made the move, summed */
    Audience fate; /* who wins from here with best play, NOBODY for a draw; or UNPROVED */
    Seat mover;    /* of its children */
    Listing listing;
    struct Node *children; /* one a move, in random order; the first `tried` have been visited */
    int tried;
} Node;

struct BotSearch {
    Table *start, *table;
    Seat seat;
    Dice dice;
    bool is_certain, estimates;
    Referee *referee;
    Arena arena;
    int nodes;
    SearchLimits *may_go_on;
    void *context;
};

Seat bot_to_move(const Table *table)
{
    for (Seat seat = 0; has_turns(table->game) && seat < table->seat_count; seat++)
        if (seat_state_at(table, seat)->bot && may_move(table, seat))
            return seat;
    return NO_SEAT;
}

BotSearch *bot_search_new(const Table *table, Seat seat, uint64_t seed)
{
    BotSearch *search = allocate(1, sizeof *search);
    *search = (BotSearch){table_like(table, &(Secret){{0}}), table_like(table, &(Secret){{0}}),
                          seat, .dice = {seed}};
    table_assign(search->start, table);
    search->is_certain = !guess_the_hidden(search->start, seat, &search->dice) &&
                         table->game->rules.timing == TIMING_ALTERNATING;
    return search;
}

void bot_search_free(BotSearch *search)
{
    table_free(search->start);
    table_free(search->table);
    free(search);
}

static void branch(BotSearch *search, Node *node, Seat mover, Listing listing)
{
    node->mover = mover;
    node->listing = listing;
    node->children = arena_allocate(&search->arena, (size_t)listing.count, sizeof(Node));
    search->nodes += listing.count;
    for (int i = 0; i < listing.count; i++) {
        int other = roll_below(&search->dice, i + 1);
        node->children[i] = node->children[other];
        node->children[other] = (Node){.move = i, .fate = UNPROVED};
    }
}

static void prune(BotSearch *search, Node *node)
{
    for (int i = 0; i < node->tried; i++)
        prune(search, &node->children[i]);
    referee_forget(search->referee, &node->listing);
}

static double worth(const BotSearch *search, Audience winners, Seat seat)
{
    return winners == NOBODY ? 1.0 / search->table->seat_count : !!(winners & audience_of(seat));
}

static double mean_of(const BotSearch *search, const Node *node, Seat mover)
{
    return node->fate == UNPROVED ? node->reward / node->visits : worth(search, node->fate, mover);
}

static Node *choose_child(const BotSearch *search, Node *node)
{
    if (node->tried < node->listing.count)
        return &node->children[node->tried++];
    Node *best = node->children;
    double highest = -INFINITY, curiosity = CURIOSITY * sqrt(log(node->visits + 1.0));
    for (Node *child = node->children; child < node->children + node->tried; child++) {
        double promise = child->fate != UNPROVED ? mean_of(search, child, node->mover) - 1
                         : child->visits == 0    ? INFINITY
                                                 : mean_of(search, child, node->mover) +
                                                    curiosity / sqrt(child->visits);
        if (promise > highest) {
            highest = promise;
            best = child;
        }
    }
    return best;
}

static void try_to_prove(const BotSearch *search, Node *node)
{
    bool all_proved = node->tried == node->listing.count;
    Audience best = UNPROVED;
    for (const Node *child = node->children; child < node->children + node->tried; child++)
        if (child->fate == UNPROVED)
            all_proved = false;
        else if (best == UNPROVED ||
                 worth(search, child->fate, node->mover) > worth(search, best, node->mover))
            best = child->fate;
    if (all_proved || (best != UNPROVED && best & audience_of(node->mover)))
        node->fate = best;
}

/* Lists the moves of every seat but `except`, and picks at random among them. */
static bool pick_at_random(BotSearch *search, Play *play, Seat except, Pick *picks)
{
    bool any = except != NO_SEAT;
    for (Seat seat = 0; seat < play->table->seat_count; seat++) {
        if (seat == except || !may_move(play->table, seat))
            continue;
        if (!referee_list(search->referee, seat, &picks[seat].listing))
            play_fail(play, WHY_RULES_FAILED, referee_trouble(search->referee));
        picks[seat].index = roll_below(&search->dice, picks[seat].listing.count);
        any = any || picks[seat].listing.count > 0;
    }
    return any;
}

/* Plays the pick of `seat`, if any, and random moves for the rest. False when play cannot go on. */
static bool step(BotSearch *search, Play *play, Seat seat, Pick pick)
{
    Pick picks[MAX_SEATS] = {0};
    referee_refresh(search->referee);
    play_refresh(play);
    bool stuck = !pick_at_random(search, play, seat, picks);
    if (seat != NO_SEAT)
        picks[seat] = pick;
    if (!play->failed && (stuck || referee_play(search->referee, play, picks)) && !play->ending)
        referee_judge(search->referee, play, stuck);
    for (Seat other = 0; other < play->table->seat_count; other++)
        if (other != seat)
            referee_forget(search->referee, &picks[other].listing);
    return !play->failed && !play->ending;
}

/* Gives a node its children, if play is certain there and memory allows. */
static void expand(BotSearch *search, Play *play, Node *node)
{
    if (referee_memory(search->referee) > TREE_MEMORY || search->nodes > MAX_NODES)
        return;
    Seat mover = progress_of(play->table)->active;
    Listing listing;
    if (!referee_list(search->referee, mover, &listing))
        play_fail(play, WHY_RULES_FAILED, referee_trouble(search->referee));
    else if (listing.count == 0)
        referee_judge(search->referee, play, true);
    else
        branch(search, node, mover, listing);
}

static void judge_by_estimate(BotSearch *search, double *rewards)
{
    int seats = search->table->seat_count;
    for (Seat seat = 0; seat < seats; seat++) {
        double prospects = 1 - rewards[0];
        if (seats != 2 || seat == 0)
            referee_estimate(search->referee, seat, &prospects);
        rewards[seat] = isnan(prospects) ? 1.0 / seats : fmin(fmax(prospects, 0.02), 0.98);
    }
}

static void play_out(BotSearch *search, Play *play, double *rewards)
{
    for (int moves = 0; !search->estimates && moves < MAX_PLAYOUT && !play->failed &&
                        !play->ending && search->may_go_on(search->context);
         moves++)
        step(search, play, NO_SEAT, (Pick){0});
    if (!play->failed && !play->ending)
        judge_by_estimate(search, rewards);
    else
        for (Seat seat = 0; seat < play->table->seat_count; seat++)
            rewards[seat] = play->failed ? 0 : worth(search, play->winners, seat);
}

static void explore(BotSearch *search, Node *root)
{
    Table *table = search->table;
    Refusal refusal;
    table_assign(table, search->start);
    guess_the_hidden(table, search->seat, &search->dice);
    Play play = play_begin(table, NO_SEAT, NULL, &refusal);
    Node *path[MAX_TREE_DEPTH + 1] = {root};
    int depth = 0, chances = progress_of(table)->chances;
    bool certain = search->is_certain;
    for (Node *node = root; node->children && node->fate == UNPROVED;) {
        Node *child = path[++depth] = choose_child(search, node);
        bool goes_on =
            step(search, &play, node->mover, (Pick){node->listing, .index = child->move});
        certain = certain && progress_of(table)->chances == chances;
        node = child;
        if (!goes_on || !certain || depth == MAX_TREE_DEPTH)
            break;
        if (!node->children && node->visits > 0)
            expand(search, &play, node);
    }
    if (certain && play.ending && !play.failed)
        path[depth]->fate = play.winners;

    double rewards[MAX_SEATS] = {0};
    play_out(search, &play, rewards);
    play_take_back(&play);
    for (; depth > 0; depth--) {
        path[depth]->visits++;
        path[depth]->reward += rewards[path[depth - 1]->mover];
        if (path[depth]->fate != UNPROVED)
            try_to_prove(search, path[depth - 1]);
    }
    root->visits++;
}

/* Makes the move, and plays on at random until the rules have an estimate or a result. */
static double try_move(BotSearch *search, Pick pick)
{
    Refusal refusal;
    Play play = play_begin(search->table, NO_SEAT, NULL, &refusal);
    double prospects = NAN;
    bool goes_on = step(search, &play, search->seat, pick);
    for (int moves = 0; goes_on && moves < MAX_PLAYOUT; moves++) {
        referee_estimate(search->referee, search->seat, &prospects);
        if (!isnan(prospects) || !search->may_go_on(search->context))
            break;
        goes_on = step(search, &play, NO_SEAT, (Pick){0});
    }
    if (!goes_on)
        prospects = play.failed ? 0 : worth(search, play.winners, search->seat);
    play_take_back(&play);
    return isnan(prospects) ? 1.0 / search->table->seat_count : fmin(fmax(prospects, 0), 1);
}

/* Every move meets the same guess and the same dice, so that luck cancels out between them. A round
 * that is cut short counts only if it is the first. */
static void compare_moves(BotSearch *search, Node *root)
{
    table_assign(search->table, search->start);
    guess_the_hidden(search->table, search->seat, &search->dice);
    Dice dice = search->dice;
    double *rewards = allocate((size_t)root->listing.count, sizeof *rewards);
    int tried = 0;
    bool has_time = true;
    for (; has_time && tried < root->listing.count; tried++) {
        search->dice = dice;
        rewards[tried] =
            try_move(search, (Pick){root->listing, .index = root->children[tried].move});
        has_time = search->may_go_on(search->context);
    }
    for (int i = 0; i < tried && (has_time || root->visits == 0); i++) {
        root->children[i].visits++;
        root->children[i].reward += rewards[i];
    }
    root->visits++;
    free(rewards);
}

/* A mean of few playouts is mostly luck, so it is drawn towards a loss. */
static int best_move(const BotSearch *search, const Node *root)
{
    int best = root->children[0].move;
    double highest = -INFINITY;
    for (const Node *child = root->children; child < root->children + root->listing.count;
         child++) {
        double merit = child->visits == 0 ? -0.5 : mean_of(search, child, root->mover);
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

bool bot_search_run(BotSearch *search, SearchLimits *may_go_on, void *context, Buffer *move,
                    Refusal *refusal)
{
    search->may_go_on = may_go_on;
    search->context = context;
    table_assign(search->table, search->start);
    Referee *referee = search->referee = referee_call(search->table);
    Node root = {.fate = UNPROVED};
    Listing listing;
    search->estimates = referee_has_estimate(referee);
    bool compares = search->estimates && !search->is_certain;
    bool sound = referee_list(referee, search->seat, &listing);
    if (sound && listing.count > 0) {
        branch(search, &root, search->seat, listing);
        while (listing.count > 1 && root.fate == UNPROVED &&
               (!compares || root.visits < ENOUGH_GUESSES) && may_go_on(context))
            (compares ? compare_moves : explore)(search, &root);
        referee_refresh(referee);
        sound = referee_name(referee, &(Pick){listing, .index = best_move(search, &root)}, move);
    }
    if (!sound || !root.children)
        refusal_write(refusal, "%s", sound ? "There is no move." : referee_trouble(referee));
    sound = sound && root.children;
    prune(search, &root);
    arena_free(&search->arena);
    referee_dismiss(referee);
    return sound;
}
