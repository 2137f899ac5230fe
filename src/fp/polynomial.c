/* Polynomials over Fr, for secret sharing. */
#include "arch/declassify.h"
#include "curve.h"

void fr_poly_eval(fr *r, const fr *coefficients, size_t count, const fr *x) {
    fr value;
    fr_zero(&value);
    for (size_t i = count; i-- > 0;) {
        fr_mul(&value, &value, x);
        fr_add(&value, &value, &coefficients[i]);
    }
    *r = value;
}

static bool has_repeat(const fr *values, size_t count) {
    limb repeated = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            repeated |= fr_equal(&values[i], &values[j]);
        }
    }
    return declassify(repeated);
}

/* product = product (a - b) */
static void mul_difference(fr *product, const fr *a, const fr *b) {
    fr difference;
    fr_sub(&difference, a, b);
    fr_mul(product, product, &difference);
}

/* r[i] = the product over j != i of (x - x_j) / (x_i - x_j). Nothing is divided by x - x_i, so x
 * may be one of the indices. */
bilin_status fr_lagrange(fr *r, const fr *indices, size_t count, const fr *x) {
    if (count > 0 && r == indices) {
        return BILIN_ERROR_ARGUMENT;
    }
    if (has_repeat(indices, count)) {
        return BILIN_ERROR_REPEATED;
    }
    const fr at = *x; /* x may be in r */
    for (size_t i = 0; i < count; i++) {
        fr_one(&r[i]);
        for (size_t j = 0; j < count; j++) {
            if (j != i) {
                mul_difference(&r[i], &indices[i], &indices[j]);
            }
        }
    }
    fr_inv_batch(r, r, count);

    fr before;
    fr after;
    fr_one(&before);
    fr_one(&after);
    for (size_t i = 0; i < count; i++) {
        const size_t mirror = count - 1 - i;
        fr_mul(&r[i], &r[i], &before);
        fr_mul(&r[mirror], &r[mirror], &after);
        mul_difference(&before, &at, &indices[i]);
        mul_difference(&after, &at, &indices[mirror]);
    }
    return BILIN_OK;
}
