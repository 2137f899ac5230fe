/* SHA-256 of a message in parts, in the shape of a bilin_hash_function. */
#ifndef BILIN_HASH_PARTS_H
#define BILIN_HASH_PARTS_H

#include <bilin/hash.h>

static inline void sha256_of_parts(void *unused, uint8_t *out, const bilin_span *parts,
                                   size_t count) {
    (void)unused;
    bilin_sha256_state state;
    bilin_sha256_init(&state);
    for (size_t i = 0; i < count; i++) {
        bilin_sha256_update(&state, parts[i].bytes, parts[i].length);
    }
    bilin_sha256_final(out, &state);
}

#endif
