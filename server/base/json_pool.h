/* An action makes and frees a hundred small JSON values, which is more than malloc keeps at hand.
 */
#pragma once

/* From now on this thread keeps the blocks of its JSON values for the next ones. They are malloc's,
 * so any thread may free them either way. Call it before there are other threads. */
void json_pool_enable(void);
