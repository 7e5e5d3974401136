/* What the log says of moves by hand on maps. */
#pragma once

#include "engine/play/play.h"

/* Takes the place of say_moved for a piece that has just been moved by hand, where a map is at
 * either end. `before` is the piece as it was. False where the move is none of its business. */
bool log_move_on_map(Play *play, int piece, const Piece *before, Spot to, LoggedPieces *logged);
/* Says the maps' own texts, one for all the pieces that went the same way. */
void say_map_texts(Play *play);
