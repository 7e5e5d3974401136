/* What many clients fetch is compressed once. */
#pragma once

#include "engine/base/buffer.h"

/* Adds the gzip of `content` to `packed`, or nothing where that would hardly be shorter. */
void gzip_add(Bytes content, Buffer *packed);
