/* A tag that is too long is replaced by its hash, under a prefix: RFC 9380, section 5.3.3. */
#ifndef BILIN_HASH_LONG_TAG_H
#define BILIN_HASH_LONG_TAG_H

#include <bilin/hash.h>

enum { MAX_DST_BYTES = 255 };

static inline bilin_span oversize_prefix(void) {
    static const uint8_t prefix[] = "H2C-OVERSIZE-DST-";
    return (bilin_span){prefix, sizeof prefix - 1};
}

#endif
