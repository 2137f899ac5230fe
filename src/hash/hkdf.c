/* HKDF (RFC 5869) on HMAC-SHA-256 (RFC 2104). */
#include <string.h>

#include "arch/compiler.h"
#include "hash/parts.h"

enum { DIGEST_BYTES = BILIN_SHA256_BYTES, BLOCK_BYTES = BILIN_SHA256_BLOCK_BYTES };

typedef struct {
    uint8_t inner[BLOCK_BYTES];
    uint8_t outer[BLOCK_BYTES];
} hmac_key;

static void hmac_prepare(hmac_key *r, const uint8_t *key, size_t length) {
    memset(r->inner, 0, BLOCK_BYTES);
    if (length > BLOCK_BYTES) {
        bilin_sha256(r->inner, key, length);
    } else if (length > 0) {
        memcpy(r->inner, key, length);
    }
    for (size_t i = 0; i < BLOCK_BYTES; i++) {
        r->outer[i] = r->inner[i] ^ 0x5c;
        r->inner[i] ^= 0x36;
    }
}

/* The message follows parts[0], which is left for the key. `out` may be one of the parts. */
static void hmac(uint8_t *out, const hmac_key *key, bilin_span *parts, size_t count) {
    parts[0] = (bilin_span){key->inner, BLOCK_BYTES};
    sha256_of_parts(NULL, out, parts, count);
    const bilin_span outer[] = {{key->outer, BLOCK_BYTES}, {out, DIGEST_BYTES}};
    sha256_of_parts(NULL, out, outer, COUNT_OF(outer));
}

void bilin_hkdf_extract(uint8_t key[BILIN_SHA256_BYTES], const uint8_t *salt, size_t salt_length,
                        const uint8_t *secret, size_t secret_length) {
    hmac_key pads;
    bilin_span parts[] = {{NULL, 0}, {secret, secret_length}};
    hmac_prepare(&pads, salt, salt_length);
    hmac(key, &pads, parts, COUNT_OF(parts));
    bilin_wipe(&pads, sizeof pads);
}

bilin_status bilin_hkdf_expand(uint8_t *out, size_t length, const uint8_t key[BILIN_SHA256_BYTES],
                               const uint8_t *info, size_t info_length) {
    if (length > (size_t)UINT8_MAX * DIGEST_BYTES) {
        return BILIN_ERROR_ARGUMENT;
    }
    hmac_key pads;
    uint8_t block[DIGEST_BYTES] = {0};
    uint8_t counter = 0;
    hmac_prepare(&pads, key, DIGEST_BYTES);
    for (size_t done = 0; done < length; done += DIGEST_BYTES) {
        counter++;
        bilin_span parts[] = {
            {NULL, 0}, {block, done > 0 ? DIGEST_BYTES : 0}, {info, info_length}, {&counter, 1}};
        hmac(block, &pads, parts, COUNT_OF(parts));
        memcpy(out + done, block, length - done < DIGEST_BYTES ? length - done : DIGEST_BYTES);
    }
    bilin_wipe(&pads, sizeof pads);
    bilin_wipe(block, sizeof block);
    return BILIN_OK;
}
