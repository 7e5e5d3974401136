/* What anyone who holds a table may ask of it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/model/module.h"

enum {
    SECRET_SIZE = 32,
};

/* The source of all of a table's randomness. */
typedef struct Secret {
    unsigned char bytes[SECRET_SIZE];
} Secret;

/* Seats count from 0. Whoever only watches is NO_SEAT. */
typedef int Seat;
enum {
    NO_SEAT = -1,
    THE_HOST = -2, /* as the author of an action */
};

typedef enum Status {
    STATUS_WAITING,
    STATUS_PLAYING,
    STATUS_OVER,
} Status;

typedef struct Table Table;

const Module *table_module(const Table *table);
/* The id of its game, and that game as the module declares it. */
const char *table_game(const Table *table);
const struct Game *table_plan(const Table *table);
const Secret *table_own_secret(const Table *table);
Status table_status(const Table *table);
/* A number that changes whenever the game moves on or back. */
int table_moment(const Table *table);
/* How many lines its log has ever had. */
int table_lines(const Table *table);
bool table_may_be_saved_openly(const Table *table);

typedef enum Rematch {
    REMATCH_NONE,
    REMATCH_SAME_SEATS,
    REMATCH_NEXT_SEATS,
} Rematch;

Rematch table_rematch(const Table *table);
/* Every seat is below this number, but the options may leave out some of those that are. */
int table_seat_count(const Table *table);
bool table_has_seat(const Table *table, Seat seat);
/* The one after it, round the table. */
Seat table_next_seat(const Table *table, Seat seat);
const char *table_seat_id(const Table *table, Seat seat);
bool table_seat_is_taken(const Table *table, Seat seat);
bool table_seat_is_bot(const Table *table, Seat seat);
/* How often the seat has changed hands. */
int table_tenancy(const Table *table, Seat seat);
/* NO_SEAT where there is none, or `id` is NULL. */
Seat table_seat_named(const Table *table, const char *id);
/* Whether everyone can follow the piece with this handle. */
bool table_shows_all(const Table *table, int64_t handle);
