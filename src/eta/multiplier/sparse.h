/* Products with sparse constants, and reduction, which is two of them. Every position and length
 * is known when compiling, so that the loops leave only the shifts and sums that matter. */
#ifndef BILIN_ETA_MULTIPLIER_SPARSE_H
#define BILIN_ETA_MULTIPLIER_SPARSE_H

#include "eta/block.h"

/* sign x^exponent. A negative exponent drops the digits that it moves below x^0. */
typedef struct {
    int exponent, sign;
} term;

/* Block `index` of a polynomial of `length` digits, and zero outside it. */
static ALWAYS_INLINE block block_at(const block *a, int length, int index) {
    return index >= 0 && index < BLOCKS_FOR(length) ? a[index] : block_zero();
}

/* The digits of a from `position` on, which is above -VECTOR_BITS. */
static ALWAYS_INLINE block block_from_digit(const block *a, int length, int position) {
    const int index = (position + VECTOR_BITS) / VECTOR_BITS - 1;
    const int word = (position - index * VECTOR_BITS) / 64, bit = (position + VECTOR_BITS) % 64;
    const block low = block_at(a, length, index), high = block_at(a, length, index + 1);
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = vector_from_word(low.plane[k], high.plane[k], word);
        if (bit != 0) {
            const vector next = vector_from_word(low.plane[k], high.plane[k], word + 1);
            r.plane[k] =
                vector_or(vector_shift_right(r.plane[k], bit), vector_shift_left(next, 64 - bit));
        }
    }
    return r;
}

/* Adds a times the sum of `terms` to the blocks that hold the first `r_length` digits of r. */
static ALWAYS_INLINE void add_sparse_product(block *r, int r_length, const block *a, int a_length,
                                             const term *terms, int count) {
    UNROLL_FULLY
    for (int i = 0; i < BLOCKS_FOR(r_length); i++) {
        UNROLL_FULLY
        for (int t = 0; t < count; t++) {
            const int position = i * VECTOR_BITS - terms[t].exponent;
            if (position > -VECTOR_BITS && position < a_length) {
                const block shifted = block_from_digit(a, a_length, position);
                r[i] = block_add(r[i], block_signed(shifted, terms[t].sign));
            }
        }
    }
}

/* r = c mod f, for c of `length` digits, which is overwritten. Polynomials have no carries, so
 * Barrett's quotient, c times the series of 1/f in 1/x, is exact. */
static ALWAYS_INLINE void reduce(fq *r, block *c, int length) {
    static const term reciprocal[] = {ETA_RECIPROCAL_TERMS};
    static const term minus_f[] = {ETA_MINUS_MODULUS_TERMS};
    if (length > ETA_M) {
        block quotient[BLOCKS_FOR((ETA_P - 1) * ETA_M)];
        blocks_clear(quotient, BLOCKS_FOR(length - ETA_M));
        add_sparse_product(quotient, length - ETA_M, c, length, reciprocal, COUNT_OF(reciprocal));
        add_sparse_product(c, ETA_M, quotient, length - ETA_M, minus_f, COUNT_OF(minus_f));
    }
    blocks_store(r, c);
}

enum { PRODUCT_DIGITS = 2 * ETA_M - 1 };

#endif
