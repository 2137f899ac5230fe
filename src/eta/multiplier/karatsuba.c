/* Binary field multiplication on a carry-less multiplier: Karatsuba between the vectors of an
 * element here, and within them in arch/eta/clmul.h. For m = 1223 that is 135 instructions of 128
 * bits, or 75 of 256. */
#include "arch/eta/clmul.h"
#include "eta/multiplier/field.h"
#include "eta/multiplier/sparse.h"

enum {
    BY_HALVES = FIELD_BLOCKS > 6, /* where one more level saves more than it costs */
    TERMS = BY_HALVES ? (FIELD_BLOCKS + 1) / 2 : FIELD_BLOCKS
};

/* The product of two polynomials of TERMS vectors, one column at a time, with
 * a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j (Weimerskirch and Paar 2006). */
static ALWAYS_INLINE void convolve(block r[2 * TERMS], const block *a, const block *b) {
    vector pairs[TERMS][CLMUL_FORMS], diagonal[TERMS][CLMUL_FORMS];
    vector diagonal_sum[CLMUL_FORMS], here[CLMUL_FORMS], below[CLMUL_FORMS];
    vector even, odd = vector_repeat(0);
    UNROLL_FULLY
    for (int f = 0; f < CLMUL_FORMS; f++) {
        diagonal_sum[f] = here[f] = vector_repeat(0);
    }
    UNROLL_FULLY
    for (int k = 0; k < 2 * TERMS; k++) {
        if (k < TERMS) {
            clmul_pack(pairs[k], a[k].plane[0], b[k].plane[0]);
        }
        UNROLL_FULLY
        for (int f = 0; f < CLMUL_FORMS; f++) {
            if (k < TERMS) {
                diagonal[k][f] = clmul_lanes(pairs[k][f]);
            }
            below[f] = here[f];
            /* Column k takes diagonals k - TERMS + 1 to k. */
            diagonal_sum[f] = vector_xor(diagonal_sum[f], diagonal[k % TERMS][f]);
            here[f] = k + 1 < 2 * TERMS ? diagonal_sum[f] : vector_repeat(0);
            UNROLL_FULLY
            for (int i = 0; i < TERMS; i++) {
                if (i < k - i && k - i < TERMS) {
                    const vector sum = vector_xor(pairs[i][f], pairs[k - i][f]);
                    here[f] = vector_xor(here[f], clmul_lanes(sum));
                }
            }
        }
        const vector odd_below = odd;
        clmul_unpack(&even, &odd, here, below);
        r[k].plane[0] = vector_xor(even, vector_from_word(odd_below, odd, VECTOR_WORDS - 1));
    }
}

static ALWAYS_INLINE void multiply(fq *r, const fq *a, const fq *b) {
    block x[2 * TERMS], y[2 * TERMS], product[4 * TERMS];
    blocks_clear(x, 2 * TERMS);
    blocks_clear(y, 2 * TERMS);
    blocks_load(x, a);
    blocks_load(y, b);
    convolve(product, x, y);
    if (BY_HALVES) {
        block middle[2 * TERMS], *low = product, *high = &product[2 * (size_t)TERMS];
        convolve(high, &x[TERMS], &y[TERMS]);
        UNROLL_FULLY
        for (int i = 0; i < TERMS; i++) {
            x[i] = block_add(x[i], x[TERMS + i]);
            y[i] = block_add(y[i], y[TERMS + i]);
        }
        convolve(middle, x, y);
        UNROLL_FULLY
        for (int i = 0; i < TERMS; i++) {
            const block shared = block_add(low[TERMS + i], high[i]);
            low[TERMS + i] = block_add(shared, block_add(middle[i], low[i]));
            high[i] = block_add(shared, block_add(middle[TERMS + i], high[TERMS + i]));
        }
    }
    reduce(r, product, PRODUCT_DIGITS);
}

void field_mul_each(fq *r, const fq *a, size_t count, const fq *b) {
    for (size_t i = 0; i < count; i++) {
        multiply(&r[i], &a[i], b);
    }
}
