/* The sums, multiples and maps of EIP-2537. It is compiled once for each group of bls12_381. */
#include <string.h>

#include <bilin/bilin.h>
#include <bilin/evm.h>

#if IN_G1
#define POINT(name) bilin_ep_##name
#define evm_add bilin_evm_bls12_g1add
#define evm_msm bilin_evm_bls12_g1msm
#define evm_map bilin_evm_bls12_map_g1
typedef bilin_ep point;
typedef bilin_fp coordinate;
enum { POINT_BYTES = BILIN_EVM_BLS12_G1_BYTES, DEGREE = 1 };
#else
#define POINT(name) bilin_ep2_##name
#define evm_add bilin_evm_bls12_g2add
#define evm_msm bilin_evm_bls12_g2msm
#define evm_map bilin_evm_bls12_map_g2
typedef bilin_ep2 point;
typedef bilin_fp2 coordinate;
enum { POINT_BYTES = BILIN_EVM_BLS12_G2_BYTES, DEGREE = 2 };
#endif

#include "proto/sum.h"

enum {
    SCALAR_BYTES = BILIN_EVM_WORD_BYTES,
    TERM_BYTES = POINT_BYTES + SCALAR_BYTES,
    ADDENDS_BYTES = 2 * POINT_BYTES,
    COORDINATE_BYTES = POINT_BYTES / 2,
    ELEMENT_BYTES = COORDINATE_BYTES / DEGREE,
    PADDING_BYTES = ELEMENT_BYTES - BILIN_FP_BYTES
};

static bilin_status write_point(uint8_t *out, const point *p) {
    size_t length;
    return POINT(to_bytes)(out, POINT_BYTES, &length, p, BILIN_FORMAT_EVM);
}

/* The EIP asks for no subgroup check here. Both curves have odd order, so the complete addition
 * holds on all of their points. */
bilin_status evm_add(uint8_t out[POINT_BYTES], const uint8_t *input, size_t length) {
    if (length != ADDENDS_BYTES) {
        return BILIN_ERROR_LENGTH;
    }
    point p, q;
    bilin_status status = POINT(from_bytes_unchecked)(&p, input, POINT_BYTES, BILIN_FORMAT_EVM);
    if (status == BILIN_OK) {
        status =
            POINT(from_bytes_unchecked)(&q, input + POINT_BYTES, POINT_BYTES, BILIN_FORMAT_EVM);
    }
    if (status != BILIN_OK) {
        return status;
    }
    POINT(add)(&p, &p, &q);
    return write_point(out, &p);
}

bilin_status evm_msm(uint8_t out[POINT_BYTES], const uint8_t *input, size_t length) {
    if (length == 0 || length % TERM_BYTES != 0) {
        return BILIN_ERROR_LENGTH;
    }
    point p;
    point_sum sum;
    sum_start(&sum);
    for (size_t at = 0; at < length; at += TERM_BYTES) {
        const bilin_status status =
            POINT(from_bytes)(&p, input + at, POINT_BYTES, BILIN_FORMAT_EVM);
        if (status != BILIN_OK) {
            return status;
        }
        bilin_fr k;
        bilin_fr_from_bytes_reduced(&k, input + at + POINT_BYTES, SCALAR_BYTES);
        sum_append(&sum, &p, &k);
    }
    sum_finish(&p, &sum);
    return write_point(out, &p);
}

static bilin_status read_element(bilin_fp *r, const uint8_t *bytes) {
    static const uint8_t padding[PADDING_BYTES] = {0};
    return memcmp(bytes, padding, PADDING_BYTES) == 0
               ? bilin_fp_from_bytes(r, bytes + PADDING_BYTES, BILIN_FP_BYTES)
               : BILIN_ERROR_ENCODING;
}

bilin_status evm_map(uint8_t out[POINT_BYTES], const uint8_t *input, size_t length) {
    if (length != COORDINATE_BYTES) {
        return BILIN_ERROR_LENGTH;
    }
    union {
        bilin_fp elements[DEGREE];
        coordinate whole;
    } u;
    for (size_t i = 0; i < DEGREE; i++) {
        const bilin_status status = read_element(&u.elements[i], input + i * ELEMENT_BYTES);
        if (status != BILIN_OK) {
            return status;
        }
    }
    point p;
    POINT(map)(&p, &u.whole);
    return write_point(out, &p);
}
