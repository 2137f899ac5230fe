/* expand_message_xmd: RFC 9380, sections 5.3.1 and 5.3.3. */
#include <string.h>

#include "arch/compiler.h"
#include "hash/long_tag.h"
#include "hash/xof.h"

enum { MIN_DIGEST_BYTES = 32, MAX_DIGEST_BYTES = 64, MAX_BLOCK_BYTES = 256 };

/* SHA-256, in the shape of a bilin_hash_function. */
static void sha256_of_parts(void *unused, uint8_t *out, const bilin_span *parts, size_t count) {
    (void)unused;
    bilin_sha256_state state;
    bilin_sha256_init(&state);
    for (size_t i = 0; i < count; i++) {
        bilin_sha256_update(&state, parts[i].bytes, parts[i].length);
    }
    bilin_sha256_final(out, &state);
}

/* Writes DST_prime, the tag followed by its length, and returns the length of that. */
static size_t write_tag(uint8_t out[MAX_DST_BYTES + 1], const uint8_t *dst, size_t length,
                        const bilin_hash_function *hash) {
    if (length > MAX_DST_BYTES) {
        const bilin_span parts[] = {oversize_prefix(), {dst, length}};
        hash->digest(hash->state, out, parts, COUNT_OF(parts));
        length = hash->digest_bytes;
    } else {
        memcpy(out, dst, length);
    }
    out[length] = (uint8_t)length;
    return length + 1;
}

bilin_status bilin_expand_message_xmd_with(uint8_t *out, size_t length, const bilin_span *message,
                                           size_t parts, const uint8_t *dst, size_t dst_length,
                                           const bilin_hash_function *hash) {
    const bilin_hash_function sha256 = {sha256_of_parts, NULL, BILIN_SHA256_BYTES,
                                        BILIN_SHA256_BLOCK_BYTES};
    hash = hash != NULL ? hash : &sha256;
    const size_t size = hash->digest_bytes;
    if (size < MIN_DIGEST_BYTES || size > MAX_DIGEST_BYTES || hash->block_bytes < size ||
        hash->block_bytes > MAX_BLOCK_BYTES || dst_length == 0 || length > UINT8_MAX * size ||
        parts > BILIN_HASH_PARTS_MAX) {
        return BILIN_ERROR_ARGUMENT;
    }
    static const uint8_t zeros[MAX_BLOCK_BYTES] = {0};
    uint8_t tag_bytes[MAX_DST_BYTES + 1];
    const bilin_span tag = {tag_bytes, write_tag(tag_bytes, dst, dst_length, hash)};
    const uint8_t suffix[] = {(uint8_t)(length >> 8), (uint8_t)length, 0};
    bilin_span first[BILIN_HASH_PARTS_MAX + 3] = {{zeros, hash->block_bytes}};
    for (size_t i = 0; i < parts; i++) {
        first[1 + i] = message[i];
    }
    first[1 + parts] = (bilin_span){suffix, sizeof suffix};
    first[2 + parts] = tag;
    struct {
        uint8_t first[MAX_DIGEST_BYTES], last[MAX_DIGEST_BYTES], mixed[MAX_DIGEST_BYTES];
    } b = {{0}, {0}, {0}};
    hash->digest(hash->state, b.first, first, parts + 3);

    uint8_t counter = 0;
    const bilin_span next[] = {{b.mixed, size}, {&counter, 1}, tag};
    for (size_t done = 0; done < length; done += size) {
        for (size_t i = 0; i < size; i++) {
            b.mixed[i] = b.first[i] ^ b.last[i];
        }
        counter++;
        hash->digest(hash->state, b.last, next, COUNT_OF(next));
        memcpy(out + done, b.last, length - done < size ? length - done : size);
    }
    bilin_wipe(&b, sizeof b);
    return BILIN_OK;
}

bilin_status bilin_expand_message_xmd(uint8_t *out, size_t length, const uint8_t *message,
                                      size_t message_length, const uint8_t *dst,
                                      size_t dst_length) {
    return bilin_expand_message_xmd_with(out, length, &(bilin_span){message, message_length}, 1,
                                         dst, dst_length, NULL);
}

bilin_status bilin_expand_message(uint8_t *out, size_t length, const bilin_span *message,
                                  size_t parts, const uint8_t *dst, size_t dst_length,
                                  const bilin_hash_function *hash) {
    const xof *function = as_xof(hash);
    return function != NULL
               ? function->expand(out, length, message, parts, dst, dst_length, function)
               : bilin_expand_message_xmd_with(out, length, message, parts, dst, dst_length, hash);
}
