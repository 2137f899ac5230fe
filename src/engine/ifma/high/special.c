/* Frobenius maps and divisions in Fp24 and Fp48. */
#include "engine/tower.h"

#include <string.h>

#include "engine/ifma/product.h"

NEVER_INLINE void engine_frobenius(engine_target *r, const engine_target *a, unsigned power) {
    static const monomial_image maps[][TARGET_CELLS] = RNS_FROBENIUS;
    size_t map = 0;
    while (1U << map < power) {
        map++;
    }
    rns_sum sums[DENOMINATOR];
    put_image(sums, a->c, 1, maps[map], power == 1);
    r->c[DENOMINATOR] = a->c[DENOMINATOR];
    rns_reduce(r->c, sums, DENOMINATOR);
}

/* A pairing inverts once, so the scalar form will do. */
NEVER_INLINE void engine_inv(engine_target *r, const engine_target *a) {
    target_field value;
    engine_store(&value, a);
    target_inv(&value, &value);
    engine_load(r, &value);
}

/* A fraction: a part, over a divisor in the twist's field. */
enum { DIVISOR = PART_SIZE, QUOTIENT_SIZE = DIVISOR + TWIST_DEGREE };

/* Multiplies above and below by the conjugate of the divisor in which the coefficients change sign
 * whose index has this bit. */
static void extend_by_conjugate(rns quotient[QUOTIENT_SIZE], size_t bit, rns_sum *sums) {
    rns conjugate[TWIST_DEGREE];
    for (size_t i = 0; i < TWIST_DEGREE; i++) {
        conjugate[i] = quotient[DIVISOR + i];
        rns_neg(&conjugate[i], &conjugate[i], (i & bit) != 0);
    }
    LANES_LOOP for (size_t i = 0; i < QUOTIENT_SIZE; i += TWIST_DEGREE) {
        FOR_EACH_SLICE(s) {
            widex_put(&sums[i], s, slicex_mul(slicex_of(&quotient[i], s), slicex_of(conjugate, s)));
        }
    }
    rns_reduce(quotient, sums, QUOTIENT_SIZE);
}

/* The sums for a c', in the field of a part. */
static void put_conjugate_product(rns_sum *r, const rns *a, const rns *c) {
    FOR_EACH_SLICE(s) {
        operand conjugate[PART_CELLS];
        operand unrolled[2 * PART_CELLS];
        LANES_UNROLL for (size_t k = 0; k < PART_CELLS; k++) {
            conjugate[k] =
                operand_of(slice2_times(slice2_of(&c[CELL_AT(3 * k)], s), k % 2 ? -1 : 1));
        }
        unroll(unrolled, a, 3, s);
        LANES_LOOP for (size_t k = 0; k < PART_CELLS; k++) {
            wide2_put(&r[CELL_AT(3 * k)], s, product_cell(conjugate, unrolled, PART_CELLS, k));
        }
    }
}

/* Conjugates take the divisor down from C to the twist's field, then to Fp2, and then to Fp. */
void restore_part_a(engine_target *f) {
    rns_sum sums[FRACTION_SIZE];
    rns quotient[QUOTIENT_SIZE];
    FOR_EACH_SLICE(s) {
        const slice e = slice_times(slice_of(&f->c[DENOMINATOR], s), 3);
        put_part_square(sums, s, &f->c[PART_B], &f->c[PART_C], e, false);
    }
    rns_reduce(quotient, sums, PART_SIZE);
    put_conjugate_product(sums, quotient, &f->c[PART_C]);
    put_conjugate_product(&sums[DIVISOR], &f->c[PART_C], &f->c[PART_C]);
    rns_reduce(quotient, sums, QUOTIENT_SIZE);
    for (size_t bit = 2; bit < TWIST_DEGREE; bit *= 2) {
        extend_by_conjugate(quotient, bit, sums);
    }
    extend_by_conjugate(quotient, 1, sums);

    FOR_EACH_SLICE(s) {
        const slice norm = slice_of(&quotient[DIVISOR], s);
        LANES_LOOP for (size_t i = PART_B; i < FRACTION_SIZE; i++) {
            wide_put(&sums[i], s, slice_mul(slice_of(&f->c[i], s), norm));
        }
    }
    rns_reduce(&f->c[PART_B], &sums[PART_B], FRACTION_SIZE - PART_B);
    memcpy(&f->c[PART_A], quotient, PART_SIZE * sizeof(rns));
}
