/* Frobenius maps and divisions in Fp12 and Fp6. */
#include "engine/tower.h"

#include "engine/ifma/product.h"

NEVER_INLINE void engine_frobenius(engine_target *r, const engine_target *a, unsigned power) {
    static const rns_table factors[3][6][TWIST_DEGREE] = RNS_FROBENIUS;
    rns_sum sums[DENOMINATOR];
    LANES_LOOP for (int k = 0; k < 6; k++) {
        rns factor[TWIST_DEGREE];
        LANES_UNROLL for (size_t i = 0; i < TWIST_DEGREE; i++) {
            rns_constant(&factor[i], factors[power - 1][k][i]);
        }
        FOR_EACH_SLICE(s) {
            const slice2 c = slicex_of(&a->c[W_POWER(k)], s);
            widex_put(&sums[W_POWER(k)], s,
                      power == 2 ? slice2_scale(c, slice_of(factor, s))
                                 : slice2_mul(slice2_conj(c), slicex_of(factor, s)));
        }
    }
    r->c[DENOMINATOR] = a->c[DENOMINATOR];
    rns_reduce(r->c, sums, DENOMINATOR);
}

/* Where an element of the half field has its coefficient of w^k, for an even k. */
#define EVEN_POWER(k) ((k) / 2 * TWIST_DEGREE)

enum { HALF_SIZE = 3 * TWIST_DEGREE };

/* adjugate / norm = 1 / (n0 + n1 w^2 + n2 w^4), where the norm is in the twist's field. */
static void invert_even_part(rns adjugate[HALF_SIZE], rns norm[TWIST_DEGREE],
                             const engine_target *n) {
    rns_sum sums[HALF_SIZE];
    FOR_EACH_SLICE(s) {
        slice12 a;
        slice12_of(&a, n, s);
        const slice2 n0 = a.w[0], n1 = a.w[2], n2 = a.w[4];
        const wide2 wrapped = wide2_times_small(slice2_sqr(n2), SMALL2_XI);
        widex_put(&sums[EVEN_POWER(0)], s,
                  wide2_sub(slice2_sqr(n0), slice2_mul(n1, slice2_times_xi(n2))));
        widex_put(&sums[EVEN_POWER(2)], s, wide2_sub(wrapped, slice2_mul(n0, n1)));
        widex_put(&sums[EVEN_POWER(4)], s, wide2_sub(slice2_sqr(n1), slice2_mul(n0, n2)));
    }
    rns_reduce(adjugate, sums, HALF_SIZE);
    FOR_EACH_SLICE(s) {
        slice12 a;
        slice12 b;
        slice12_of(&a, n, s);
        slice12_zero(&b, s);
        LANES_UNROLL for (int k = 0; k < 6; k += 2) {
            b.w[k] = slicex_of(&adjugate[EVEN_POWER(k)], s);
        }
        widex_put(sums, s, slice12_coefficient(&a, &b, 0));
    }
    rns_reduce(norm, sums, TWIST_DEGREE);
}

/* Norms lead from the numerator down to Fp, where one becomes the new denominator. */
NEVER_INLINE void engine_inv(engine_target *r, const engine_target *a) {
    engine_target conjugate;
    engine_target even;
    rns adjugate[HALF_SIZE];
    rns last[TWIST_DEGREE + 1];
    rns_sum sums[HALF_SIZE];
    engine_conj(&conjugate, a);
    engine_mul(&even, a, &conjugate);
    invert_even_part(adjugate, last, &even);
    FOR_EACH_SLICE(s) {
        const slice2 norm = slicex_of(last, s);
        const slice d = slice_of(&a->c[DENOMINATOR], s);
        widex_put(&sums[0], s, slice2_scale(slice2_conj(norm), slice_times(d, 9)));
        wide_put(&sums[TWIST_DEGREE], s, slice2_norm(norm));
    }
    rns_reduce(last, sums, COUNT_OF(last));
    for (int k = 0; k < 6; k += 2) {
        FOR_EACH_SLICE(s) {
            widex_put(&sums[EVEN_POWER(k)], s,
                      slice2_mul(slicex_of(&adjugate[EVEN_POWER(k)], s), slicex_of(last, s)));
        }
    }
    rns_reduce(adjugate, sums, HALF_SIZE);
    for (int k = 0; k < 6; k += 2) { /* the odd coefficients are already 0 */
        for (size_t i = 0; i < TWIST_DEGREE; i++) {
            even.c[W_POWER(k) + i] = adjugate[EVEN_POWER(k) + i];
        }
    }
    engine_mul(r, &conjugate, &even);
    r->c[DENOMINATOR] = last[TWIST_DEGREE];
}

void restore_part_a(engine_target *f) {
    enum { NUMERATOR = 0, NORM = PART_SIZE };
    rns_sum sums[FRACTION_SIZE];
    rns over_c[NORM + TWIST_DEGREE]; /* the numerator, and C's norm in the twist's field */
    rns over_norm[NORM + 1];         /* the numerator times C', and C's norm in Fp */
    FOR_EACH_SLICE(s) {
        const slice2 c0 = slicex_of(&f->c[PART_C], s), c1 = slicex_of(&f->c[PART_C + UPPER], s);
        const slice e = slice_times(slice_of(&f->c[DENOMINATOR], s), 3);
        put_part_square(&sums[NUMERATOR], s, &f->c[PART_B], &f->c[PART_C], e, false);
        widex_put(&sums[NORM], s,
                  wide2_sub(slice2_sqr(c0), wide2_times_small(slice2_sqr(c1), SMALL2_XI)));
    }
    rns_reduce(over_c, sums, COUNT_OF(over_c));
    FOR_EACH_SLICE(s) {
        const slice2 n0 = slicex_of(&over_c[0], s), n1 = slicex_of(&over_c[UPPER], s);
        const slice2 c0 = slicex_of(&f->c[PART_C], s);
        const slice2 minus_c1 = slice2_times(slicex_of(&f->c[PART_C + UPPER], s), -1);
        widex_put(&sums[0], s, slice2_dot(n0, c0, n1, slice2_times_xi(minus_c1)));
        widex_put(&sums[UPPER], s, slice2_dot(n1, c0, n0, minus_c1));
        wide_put(&sums[NORM], s, slice2_norm(slicex_of(&over_c[NORM], s)));
    }
    rns_reduce(over_norm, sums, COUNT_OF(over_norm));
    FOR_EACH_SLICE(s) {
        const slice2 conjugate = slice2_conj(slicex_of(&over_c[NORM], s));
        widex_put(&sums[0], s, slice2_mul(slicex_of(&over_norm[0], s), conjugate));
        widex_put(&sums[UPPER], s, slice2_mul(slicex_of(&over_norm[UPPER], s), conjugate));
        for (size_t i = PART_B; i < FRACTION_SIZE; i++) {
            wide_put(&sums[i], s, slice_mul(slice_of(&f->c[i], s), slice_of(&over_norm[NORM], s)));
        }
    }
    rns_reduce(f->c, sums, FRACTION_SIZE);
}
