/* What a handler asks before it runs. A seat is offered what it could not rule out itself. */
#pragma once

#include <jansson.h>

#include "engine/play/steps.h"

/* As the protocol has it, for the context's seat. With `is_ballot`, a piece is one of the seat's
 * own hands, and where no answer meets the conditions, all do. */
json_t *describe_question(Context *context, const Question *question, bool is_ballot);
/* Fails the play unless `given` is one of the answers that were offered. */
bool read_answer(Context *context, const Question *question, bool is_ballot, const json_t *given,
                 Answer *answer);
/* Gives the context the answers of an action: its `answers` by id, or its `answer` to the first. */
bool read_answers(Context *context, const Handler *handler, const json_t *action);
/* Whether `answer` is one of those that `choices` divides by "|". */
bool is_among_choices(const char *answer, const char *choices);
