/* A module's steps as instructions for people. */
#pragma once

#include "engine/expression/selection.h"

/* Adds the steps as numbered lines of Pango markup. `context` has the options and the deck. */
void word_steps(Context *context, Steps steps, Buffer *markup);
/* Adds the titles of the selected pieces. */
void word_pieces(Context *context, const Selection *selection, Buffer *text);
/* Adds ", when ..." if it depends on play. False when it never holds with these options. */
bool word_condition(Context *context, const Expression *condition, Buffer *text);
