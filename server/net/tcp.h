/* What the kernel knows of a connection. */
#pragma once

#include <stdint.h>

/* How many bytes this process has read from it, or a few less. 0 where the kernel does not say. */
int64_t tcp_bytes_read(int descriptor);
