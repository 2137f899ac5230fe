/* GT as bytes: its twelve coefficients in some order, or six on the torus. */
#include "arch/declassify.h"
#include "curve.h"

static bool is_torus(bilin_format format) {
    return format == BILIN_FORMAT_GT_TORUS;
}

/* The coefficient that the format puts in slot i. */
static fp *coefficient(fp12 *a, bilin_format format, size_t i) {
    if (format == BILIN_FORMAT_GT_BLST) {
        return &a->c[i / 2 % 2].c[i / 4].c[i % 2]; /* by powers of w */
    }
    i = format == BILIN_FORMAT_GT_GNARK ? 11 - i : i;
    return &a->c[i >= 6].c[(i >= 6 ? i - 6 : i) / 2].c[i % 2];
}

/* Copies an element of Fp between big-endian and the format's byte order. */
static void copy_element(uint8_t *out, const uint8_t *in, bilin_format format) {
    for (size_t i = 0; i < FP_BYTES; i++) {
        out[i] = in[format == BILIN_FORMAT_GT_MCL ? FP_BYTES - 1 - i : i];
    }
}

/* An element of norm 1 is (t + w)/(t - w) with t = (1 + c0)/c1, unless it is 1. Only -1 has t = 0,
 * and it is outside GT, so that value stands for 1. Leaves t in a->c[0]. */
static bool compress(fp12 *a) {
    fp12 one;
    fp12 norm;
    fp12_one(&one);
    fp12_conj(&norm, a);
    fp12_mul(&norm, &norm, a);
    fp6_add(&a->c[0], &a->c[0], &one.c[0]);
    const unsigned fits = (unsigned)fp12_equal(&norm, &one) & (unsigned)!fp6_is_zero(&a->c[0]);
    fp6_inv(&a->c[1], &a->c[1]);
    fp6_mul(&a->c[0], &a->c[0], &a->c[1]);
    return fits;
}

/* (t + w)/(t - w) = (t + w)^2 / (t^2 - v), and the denominator is in Fp6. */
static void expand(fp12 *a) {
    const bool is_one = fp6_is_zero(&a->c[0]);
    fp12 t;
    fp6_one(&a->c[1]);
    fp12_conj(&t, a);
    fp12_mul(&t, &t, a);
    fp6_inv(&t.c[0], &t.c[0]);
    fp12_sqr(a, a);
    fp6_mul(&a->c[0], &a->c[0], &t.c[0]);
    fp6_mul(&a->c[1], &a->c[1], &t.c[0]);
    fp12_one(&t);
    fp12_select(a, is_one, &t, a);
}

size_t gt_encoded_size(bilin_format format) {
    const bool known = format == BILIN_FORMAT_STANDARD ||
                       (format >= BILIN_FORMAT_GT && format <= BILIN_FORMAT_GT_GNARK);
    return is_torus(format) ? GT_TORUS_BYTES : known ? GT_BYTES : 0;
}

bilin_status gt_to_bytes(uint8_t *out, size_t capacity, size_t *length, const gt *a,
                         bilin_format format) {
    const size_t size = gt_encoded_size(format);
    if (size == 0) {
        return BILIN_ERROR_FORMAT;
    }
    if (capacity < size) {
        return BILIN_ERROR_BUFFER;
    }
    fp12 value = a->value;
    if (is_torus(format) && !declassify(compress(&value))) {
        return BILIN_ERROR_NOT_IN_SUBGROUP;
    }
    for (size_t i = 0; i * FP_BYTES < size; i++) {
        uint8_t element[FP_BYTES];
        fp_to_bytes(element, coefficient(&value, format, i));
        copy_element(out + i * FP_BYTES, element, format);
    }
    *length = size;
    return BILIN_OK;
}

bilin_status gt_from_bytes_unchecked(gt *r, const uint8_t *bytes, size_t length,
                                     bilin_format format) {
    const size_t size = gt_encoded_size(format);
    if (size == 0) {
        return BILIN_ERROR_FORMAT;
    }
    if (length != size) {
        return BILIN_ERROR_LENGTH;
    }
    fp12 value;
    fp12_zero(&value);
    for (size_t i = 0; i * FP_BYTES < size; i++) {
        uint8_t element[FP_BYTES];
        copy_element(element, bytes + i * FP_BYTES, format);
        const bilin_status status =
            fp_from_bytes(coefficient(&value, format, i), element, FP_BYTES);
        if (status != BILIN_OK) {
            return status;
        }
    }
    if (is_torus(format)) {
        expand(&value);
    }
    r->value = value;
    return BILIN_OK;
}

bilin_status gt_from_bytes(gt *r, const uint8_t *bytes, size_t length, bilin_format format) {
    gt a;
    const bilin_status status = gt_from_bytes_unchecked(&a, bytes, length, format);
    return status == BILIN_OK ? gt_from_fp12(r, &a.value) : status;
}
