/* The expanders on Keccak. expand_message_xof is RFC 9380, sections 5.3.2 and 5.3.3. */
#include "hash/long_tag.h"
#include "hash/xof.h"

/* A long tag is hashed to 2k bits, with k = 128 as in the BBS draft's suite. */
enum { SHORTENED_DST_BYTES = 32 };

static void absorb_parts(bilin_keccak_state *state, const bilin_span *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bilin_keccak_update(state, parts[i].bytes, parts[i].length);
    }
}

static bilin_status expand_xof(uint8_t *out, size_t length, const bilin_span *message, size_t parts,
                               const uint8_t *dst, size_t dst_length, const xof *function) {
    if (dst_length == 0 || length > UINT16_MAX || parts > BILIN_HASH_PARTS_MAX) {
        return BILIN_ERROR_ARGUMENT;
    }
    bilin_keccak_state state;
    uint8_t shortened[SHORTENED_DST_BYTES];
    bilin_span tag = {dst, dst_length};
    if (dst_length > MAX_DST_BYTES) {
        function->init(&state);
        absorb_parts(&state, (bilin_span[]){oversize_prefix(), tag}, 2);
        tag = (bilin_span){shortened, sizeof shortened};
        bilin_keccak_final(shortened, tag.length, &state);
    }
    const uint8_t length_bytes[] = {(uint8_t)(length >> 8), (uint8_t)length};
    const uint8_t tag_length = (uint8_t)tag.length;
    function->init(&state);
    absorb_parts(&state, message, parts);
    absorb_parts(&state, (bilin_span[]){{length_bytes, 2}, tag, {&tag_length, 1}}, 3);
    bilin_keccak_final(out, length, &state);
    return BILIN_OK;
}

bilin_status bilin_expand_message_xof(uint8_t *out, size_t length, const bilin_span *message,
                                      size_t parts, const uint8_t *dst, size_t dst_length,
                                      const bilin_hash_function *shake) {
    const xof *function = as_xof(shake);
    return function == NULL ? BILIN_ERROR_ARGUMENT
                            : expand_xof(out, length, message, parts, dst, dst_length, function);
}

const bilin_hash_function *bilin_xof_shake128(void) {
    static const xof function = {expand_xof, bilin_shake128_init};
    static const bilin_hash_function hash = {.state = (void *)&function};
    return &hash;
}

const bilin_hash_function *bilin_xof_shake256(void) {
    static const xof function = {expand_xof, bilin_shake256_init};
    static const bilin_hash_function hash = {.state = (void *)&function};
    return &hash;
}

static void keccak256_of_parts(void *unused, uint8_t *out, const bilin_span *parts, size_t count) {
    (void)unused;
    bilin_keccak_state state;
    bilin_keccak256_init(&state);
    absorb_parts(&state, parts, count);
    bilin_keccak_final(out, BILIN_KECCAK256_BYTES, &state);
}

const bilin_hash_function *bilin_xmd_keccak256(void) {
    static const bilin_hash_function hash = {keccak256_of_parts, NULL, BILIN_KECCAK256_BYTES, 136};
    return &hash;
}
