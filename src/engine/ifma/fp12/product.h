/* Products in Fp12 = Fp2[w]/(w^6 - xi), by the schoolbook: a term costs far less than the
 * reductions that a cleverer formula would add. Fp6 passes as the elements with no i in them. */
#ifndef BILIN_ENGINE_IFMA_FP12_PRODUCT_H
#define BILIN_ENGINE_IFMA_FP12_PRODUCT_H

#include "engine/ifma/slicex.h"
#include "engine/ifma/traits.h"

/* The coefficients of the powers of w, in order. Those that are known to be 0 cost nothing. */
typedef struct {
    slice2 w[6];
} slice12;

static LANES_INLINE void slice12_zero(slice12 *r, size_t s) {
    LANES_UNROLL for (int k = 0; k < 6; k++) {
        r->w[k] = slice2_zero(s);
    }
}

static LANES_INLINE void slice12_of(slice12 *r, const engine_target *a, size_t s) {
    LANES_UNROLL for (int k = 0; k < 6; k++) {
        r->w[k] = slicex_of(&a->c[W_POWER(k)], s);
    }
}

/* The coefficient of w^k in a b. It is cheaper if b is the sparser. */
static LANES_INLINE wide2 slice12_coefficient(const slice12 *a, const slice12 *b, int k) {
    karatsuba sum = karatsuba_zero();
    LANES_UNROLL for (int j = 0; j < 6; j++) {
        const slice2 factor = j <= k ? b->w[j] : slice2_times_xi(b->w[j]);
        sum = karatsuba_mul_add(sum, a->w[(6 + k - j) % 6], factor);
    }
    return karatsuba_finish(sum);
}

static LANES_INLINE void put_sparse_product(rns_sum *sums, size_t s, const engine_target *a,
                                            const slice12 *b) {
    slice12 numerator;
    slice12_of(&numerator, a, s);
    LANES_UNROLL for (int k = 0; k < 6; k++) {
        widex_put(&sums[W_POWER(k)], s, slice12_coefficient(&numerator, b, k));
    }
}

static LANES_INLINE void put_product(rns_sum *sums, size_t s, const engine_target *a,
                                     const engine_target *b) {
    slice12 factor;
    slice12_of(&factor, b, s);
    put_sparse_product(sums, s, a, &factor);
}

static LANES_INLINE void put_line_product(rns_sum *sums, size_t s, const engine_target *f, slice2 x,
                                          slice2 y, slice2 constant) {
    slice12 line;
    slice12_zero(&line, s);
    line.w[POWER_OF_X] = x;
    line.w[POWER_OF_Y] = y;
    line.w[POWER_OF_CONSTANT] = constant;
    put_sparse_product(sums, s, f, &line);
}

/* The coefficient of w^k in a^2. */
static LANES_INLINE wide2 square_coefficient(const slice12 *a, int k) {
    karatsuba cross = karatsuba_zero();
    LANES_UNROLL for (int i = 0; i < 6; i++) {
        const int j = (6 + k - i) % 6;
        if (i < j) {
            cross = karatsuba_mul_add(cross, a->w[i], i <= k ? a->w[j] : slice2_times_xi(a->w[j]));
        }
    }
    const wide2 sum = wide2_times(karatsuba_finish(cross), 2);
    if (k % 2 == 1) {
        return sum;
    }
    const wide2 wrapped = wide2_times_small(slice2_sqr(a->w[3 + k / 2]), SMALL2_XI);
    return slice2_sqr_add(wide2_add(sum, wrapped), a->w[k / 2]);
}

static LANES_INLINE void put_square(rns_sum *sums, size_t s, const engine_target *a) {
    slice12 numerator;
    slice12_of(&numerator, a, s);
    LANES_UNROLL for (int k = 0; k < 6; k++) {
        widex_put(&sums[W_POWER(k)], s, square_coefficient(&numerator, k));
    }
}

/* Where a part has its coefficient of w^3. */
enum { UPPER = TWIST_DEGREE };

static LANES_INLINE void put_part_square(rns_sum *r, size_t s, const rns *x, const rns *y, slice e,
                                         bool rotate) {
    const slice2 x0 = slicex_of(&x[0], s), x1 = slicex_of(&x[UPPER], s);
    const wide2 even = slice2_sqr_add(wide2_times_small(slice2_sqr(x1), SMALL2_XI), x0);
    const wide2 odd = slice2_mul(slice2_times(x0, 2), rotate ? slice2_times_xi(x1) : x1);
    const slice minus_e = slice_times(e, -1);
    if (rotate) {
        widex_put(&r[0], s, slice2_scale_add(odd, slicex_of(&y[0], s), e));
        widex_put(&r[UPPER], s, slice2_scale_add(even, slicex_of(&y[UPPER], s), minus_e));
    } else {
        widex_put(&r[0], s, slice2_scale_add(even, slicex_of(&y[0], s), minus_e));
        widex_put(&r[UPPER], s, slice2_scale_add(odd, slicex_of(&y[UPPER], s), e));
    }
}

#endif
