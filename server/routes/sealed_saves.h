/* Sealed saves that wait for their codes. For the event loop only. */
#pragma once

#include "engine/save/seal.h"
#include "server/routes/answers.h"

typedef struct SealedSave {
    Token id;
    Seal *seal; /* NULL while the slot is free */
    uint64_t until;
    char *packed; /* a scratch file, if the module came beside the sealed part */
    size_t packed_size;
    bool is_opening;
    json_t *invitations; /* once its table is there */
} SealedSave;

/* NULL when none waits under that id. Those whose time is up are dropped. */
SealedSave *find_sealed_save(SealedSaves *sealed_saves, const Host *host, const char *id);
/* A free slot for a save that takes that much memory and disk; or NULL. */
SealedSave *spare_sealed_save(SealedSaves *sealed_saves, size_t size, size_t packed_size);

/* Who has brought their code. `seat` is the asker's, or NULL. */
json_t *describe_sealed_save(const SealedSave *sealed, const char *seat);
/* The seat's invitation to the table that was made from it. */
json_t *sealed_save_admission(const SealedSave *sealed, const char *seat);
