/* Every shuffle, roll and blind pick. docs/checking-shuffles.md specifies them to the bit. */
#pragma once

#include "engine/play/play.h"

/* A number from 0 to bound - 1. */
int chance_below(Play *play, Purpose purpose, int bound);
/* Shuffles `count` pieces of a zone, from `depth` down. */
void shuffle_pieces(Play *play, int zone, int depth, int count);
/* Moves some of the top cards, at least one and not all, to the bottom. */
void cut_pile(Play *play, int zone);
void reverse_pile(Play *play, int zone);
/* Rolls those of the pieces that are dice, and says so. */
void roll_dice(Play *play, Seat seat, const int32_t *pieces, int count);
