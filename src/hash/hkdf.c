/* HKDF (RFC 5869) on HMAC-SHA-256 (RFC 2104). */
#include <string.h>

#include <bilin/hash.h>

enum { DIGEST_BYTES = BILIN_SHA256_BYTES, BLOCK_BYTES = BILIN_SHA256_BLOCK_BYTES };

/* An HMAC in progress: both digests, each past its block of the key. */
typedef struct {
    bilin_sha256_state inner;
    bilin_sha256_state outer;
} hmac;

static void start_with_pad(bilin_sha256_state *state, const uint8_t key[BLOCK_BYTES], uint8_t pad) {
    uint8_t block[BLOCK_BYTES];
    for (size_t i = 0; i < BLOCK_BYTES; i++) {
        block[i] = key[i] ^ pad;
    }
    bilin_sha256_init(state);
    bilin_sha256_update(state, block, BLOCK_BYTES);
    bilin_wipe(block, sizeof block);
}

static void hmac_init(hmac *h, const uint8_t *key, size_t length) {
    uint8_t block[BLOCK_BYTES] = {0};
    if (length > BLOCK_BYTES) {
        bilin_sha256(block, key, length);
    } else if (length > 0) {
        memcpy(block, key, length);
    }
    start_with_pad(&h->inner, block, 0x36);
    start_with_pad(&h->outer, block, 0x5c);
    bilin_wipe(block, sizeof block);
}

static void hmac_update(hmac *h, const bilin_span *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bilin_sha256_update(&h->inner, parts[i].bytes, parts[i].length);
    }
}

/* Leaves `h` wiped. */
static void hmac_final(uint8_t out[DIGEST_BYTES], hmac *h) {
    bilin_sha256_final(out, &h->inner);
    bilin_sha256_update(&h->outer, out, DIGEST_BYTES);
    bilin_sha256_final(out, &h->outer);
}

void bilin_hkdf_extract_parts(uint8_t key[BILIN_SHA256_BYTES], const uint8_t *salt,
                              size_t salt_length, const bilin_span *secret, size_t parts) {
    hmac h;
    hmac_init(&h, salt, salt_length);
    hmac_update(&h, secret, parts);
    hmac_final(key, &h);
}

bilin_status bilin_hkdf_expand_parts(uint8_t *out, size_t length,
                                     const uint8_t key[BILIN_SHA256_BYTES], const bilin_span *info,
                                     size_t parts) {
    if (length > (size_t)UINT8_MAX * DIGEST_BYTES) {
        return BILIN_ERROR_ARGUMENT;
    }
    hmac keyed;
    uint8_t block[DIGEST_BYTES] = {0};
    uint8_t counter = 0;
    hmac_init(&keyed, key, DIGEST_BYTES);
    for (size_t done = 0; done < length; done += DIGEST_BYTES) {
        hmac h = keyed;
        counter++;
        hmac_update(&h, &(bilin_span){block, done > 0 ? DIGEST_BYTES : 0}, 1);
        hmac_update(&h, info, parts);
        hmac_update(&h, &(bilin_span){&counter, 1}, 1);
        hmac_final(block, &h);
        memcpy(out + done, block, length - done < DIGEST_BYTES ? length - done : DIGEST_BYTES);
    }
    bilin_wipe(&keyed, sizeof keyed);
    bilin_wipe(block, sizeof block);
    return BILIN_OK;
}

void bilin_hkdf_extract(uint8_t key[BILIN_SHA256_BYTES], const uint8_t *salt, size_t salt_length,
                        const uint8_t *secret, size_t secret_length) {
    bilin_hkdf_extract_parts(key, salt, salt_length, &(bilin_span){secret, secret_length}, 1);
}

bilin_status bilin_hkdf_expand(uint8_t *out, size_t length, const uint8_t key[BILIN_SHA256_BYTES],
                               const uint8_t *info, size_t info_length) {
    return bilin_hkdf_expand_parts(out, length, key, &(bilin_span){info, info_length}, 1);
}
