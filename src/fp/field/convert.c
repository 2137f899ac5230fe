/* Between field elements and integers. */
#include "arch/declassify.h"
#include "fp/field/field.h"

/* Bytes beyond the modulus's, to bring the bias of a reduced random integer below 2^-128. */
enum { EXTRA_RANDOM_BYTES = 16 };

/* Integers of this many bits are below the modulus. They are whole bytes on any real curve. */
enum { CHUNK_BITS = FIELD_BITS > 8 ? (FIELD_BITS - 1) / 8 * 8 : 1 };

/* Positions are counted in bytes, since a size_t may not hold an input's length in bits. */
enum { CHUNK_BYTES = (CHUNK_BITS + 7) / 8, CHUNKS_AT_A_BYTE = CHUNK_BITS == 1 ? 8 : 1 };

void field_from_limbs(field *r, const limb integer[FIELD_LIMBS]) {
    static const limb r_squared[FIELD_LIMBS] = {FIELD_R_SQUARED};
    CHECK(is_below_modulus(integer));
    kernel_mul(r->limbs, integer, r_squared);
}

void field_to_limbs(limb integer[FIELD_LIMBS], const field *a) {
    static const limb one[FIELD_LIMBS] = {1};
    kernel_mul(integer, a->limbs, one);
}

#if FIELD_IS_FP
/* Montgomery's reduction finds the integer as (a + q p) / R, with a < p and q < R. That is above
 * p/2 exactly if q >= R/2, and q takes only the low halves of the products. */
bool fp_is_above_half(const fp *a) {
    static const limb modulus[FIELD_LIMBS] = {FIELD_MODULUS};
    fp t = *a;
    limb q = 0;
    for (size_t i = 0; i < FIELD_LIMBS; i++) {
        q = t.limbs[i] * FIELD_MONTGOMERY_FACTOR;
        (void)limbs_add_mul_limb(t.limbs + i, modulus, q, FIELD_LIMBS - i);
    }
    return q >> (LIMB_BITS - 1);
}
#endif

bilin_status field_from_bytes(field *r, const uint8_t *bytes, size_t length) {
    if (length != FIELD_BYTES) {
        return BILIN_ERROR_LENGTH;
    }
    limb integer[FIELD_LIMBS];
    limbs_from_bytes(integer, FIELD_LIMBS, bytes, length);
    const bool in_range = declassify(is_below_modulus(integer));
    if (in_range) {
        field_from_limbs(r, integer);
    }
    bilin_wipe(integer, sizeof integer);
    return in_range ? BILIN_OK : BILIN_ERROR_RANGE;
}

void field_to_bytes(uint8_t bytes[FIELD_BYTES], const field *a) {
    limb integer[FIELD_LIMBS];
    field_to_limbs(integer, a);
    limbs_to_bytes(bytes, FIELD_BYTES, integer);
    bilin_wipe(integer, sizeof integer);
}

static void reverse_bytes(uint8_t out[FIELD_BYTES], const uint8_t in[FIELD_BYTES]) {
    for (size_t i = 0; i < FIELD_BYTES; i++) {
        out[i] = in[FIELD_BYTES - 1 - i];
    }
}

bilin_status field_from_bytes_le(field *r, const uint8_t *bytes, size_t length) {
    if (length != FIELD_BYTES) {
        return BILIN_ERROR_LENGTH;
    }
    uint8_t big_endian[FIELD_BYTES];
    reverse_bytes(big_endian, bytes);
    const bilin_status status = field_from_bytes(r, big_endian, length);
    bilin_wipe(big_endian, sizeof big_endian);
    return status;
}

void field_to_bytes_le(uint8_t bytes[FIELD_BYTES], const field *a) {
    uint8_t big_endian[FIELD_BYTES];
    field_to_bytes(big_endian, a);
    reverse_bytes(bytes, big_endian);
    bilin_wipe(big_endian, sizeof big_endian);
}

/* Chunk `index` of a big-endian integer, counting from its low end. */
static void read_chunk(limb *chunk, const uint8_t *bytes, size_t length, size_t index) {
    const size_t end = length - index / CHUNKS_AT_A_BYTE * CHUNK_BYTES;
    const size_t taken = end < CHUNK_BYTES ? end : CHUNK_BYTES;
    limbs_from_bytes(chunk, FIELD_LIMBS, bytes + end - taken, taken);
    if (CHUNK_BITS == 1) {
        chunk[0] = (chunk[0] >> (index % 8)) & 1;
    }
}

/* Horner's rule on plain integers: a Montgomery product with `radix` shifts by one chunk. */
void field_from_bytes_reduced(field *r, const uint8_t *bytes, size_t length) {
    limb radix[FIELD_LIMBS] = {0};
    radix[CHUNK_BITS / LIMB_BITS] = (limb)1 << (CHUNK_BITS % LIMB_BITS);
    field shift;
    field_from_limbs(&shift, radix);

    limb sum[FIELD_LIMBS] = {0};
    limb chunk[FIELD_LIMBS];
    for (size_t index = (length + CHUNK_BYTES - 1) / CHUNK_BYTES * CHUNKS_AT_A_BYTE; index-- > 0;) {
        read_chunk(chunk, bytes, length, index);
        kernel_mul(sum, sum, shift.limbs);
        kernel_add(sum, sum, chunk);
    }
    field_from_limbs(r, sum);
    bilin_wipe(sum, sizeof sum);
    bilin_wipe(chunk, sizeof chunk);
}

void field_from_int(field *r, int64_t value) {
    const uint64_t negative = (uint64_t)value >> 63;
    const uint64_t magnitude = ((uint64_t)value ^ (0 - negative)) + negative;
    uint8_t bytes[8];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(magnitude >> (56 - 8 * i));
    }
    field opposite;
    field_from_bytes_reduced(r, bytes, sizeof bytes);
    field_neg(&opposite, r);
    field_select(r, negative, &opposite, r);
}

bilin_status field_random(field *r, bilin_random_source source, void *state) {
    uint8_t bytes[FIELD_BYTES + EXTRA_RANDOM_BYTES];
    const bool drawn = source(state, bytes, sizeof bytes) == BILIN_OK;
    if (drawn) {
        field_from_bytes_reduced(r, bytes, sizeof bytes);
    }
    bilin_wipe(bytes, sizeof bytes);
    return drawn ? BILIN_OK : BILIN_ERROR_RANDOM;
}
