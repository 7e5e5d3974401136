/* The end of a process that gets no more memory. */
#pragma once

/* Says so on standard error, and aborts. */
_Noreturn void out_of_memory(void);
/* Has `tell` say it instead, which must not allocate. For before there are threads. */
void out_of_memory_tell_by(void (*tell)(void));
