/* A courier posts JSON to one URL, in order and on a thread of its own. What cannot be delivered
 * is dropped, and the operator is told. */
#pragma once

#include <uv.h>

#include "engine/base/report.h"

typedef struct Courier Courier;

bool is_web_address(const char *url);
/* NULL, with a refusal, when libcurl is missing. */
Courier *courier_start(uv_loop_t *loop, const char *url, Refusal *refusal);
/* Copies the body, and returns at once. */
void courier_post(Courier *courier, Bytes body);
/* Gives up what is undelivered, so that the loop can run dry. This and the next take NULL too. */
void courier_close(Courier *courier);
/* Once the loop has run dry. Its next turn frees the courier. */
void courier_free(Courier *courier);
