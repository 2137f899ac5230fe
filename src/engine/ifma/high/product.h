/* Products in Fp24 and Fp48. */
#ifndef BILIN_ENGINE_IFMA_HIGH_PRODUCT_H
#define BILIN_ENGINE_IFMA_HIGH_PRODUCT_H

#include "engine/ifma/slicex.h"
#include "engine/ifma/traits.h"

/* Unrolls the polynomial in w^stride that starts at a. */
static LANES_INLINE void unroll(operand *r, const rns *a, size_t stride, size_t s) {
    LANES_UNROLL for (size_t k = 0; k < TARGET_CELLS / stride; k++) {
        unroll_cell(r, TARGET_CELLS / stride, k, slice2_of(&a[CELL_AT(k * stride)], s));
    }
}

static LANES_INLINE void put_product(rns_sum *sums, size_t s, const engine_target *a,
                                     const engine_target *b) {
    operand plain[TARGET_CELLS];
    operand unrolled[2 * TARGET_CELLS];
    LANES_UNROLL for (size_t k = 0; k < TARGET_CELLS; k++) {
        plain[k] = operand_of(slice2_of(&a->c[CELL_AT(k)], s));
    }
    unroll(unrolled, b->c, 1, s);
    LANES_LOOP for (size_t k = 0; k < TARGET_CELLS; k++) {
        wide2_put(&sums[CELL_AT(k)], s, product_cell(plain, unrolled, TARGET_CELLS, k));
    }
}

static LANES_INLINE void put_square(rns_sum *sums, size_t s, const engine_target *a) {
    operand unrolled[2 * TARGET_CELLS];
    unroll(unrolled, a->c, 1, s);
    LANES_UNROLL for (size_t k = 0; k < TARGET_CELLS; k++) {
        wide2_put(&sums[CELL_AT(k)], s, square_cell(unrolled, TARGET_CELLS, k));
    }
}

static LANES_INLINE void put_line_product(rns_sum *sums, size_t s, const engine_target *f, slicex x,
                                          slicex y, slicex constant) {
    static const size_t powers[3] = {POWER_OF_X, POWER_OF_Y, POWER_OF_CONSTANT};
    operand terms[3][TWIST_CELLS];
    operand unrolled[2 * TARGET_CELLS];
    FOR_EACH_CELL(e) {
        terms[0][e] = operand_of(x.c[e]);
        terms[1][e] = operand_of(y.c[e]);
        terms[2][e] = operand_of(constant.c[e]);
    }
    unroll(unrolled, f->c, 1, s);
    LANES_LOOP for (size_t k = 0; k < TARGET_CELLS; k++) {
        karatsuba sum = karatsuba_zero();
        LANES_UNROLL for (size_t i = 0; i < 3; i++) {
            sum = convolve(sum, terms[i], &unrolled[TARGET_CELLS + k - powers[i]], 6, TWIST_CELLS);
        }
        wide2_put(&sums[CELL_AT(k)], s, karatsuba_finish(sum));
    }
}

/* e[k % 2] is the factor of cell k of y. */
static NEVER_INLINE void put_square_and_multiple(rns_sum *r, size_t s, const rns *x, const rns *y,
                                                 const lanes e[2], bool rotate) {
    operand unrolled[2 * PART_CELLS];
    unroll(unrolled, x, 3, s);
    LANES_UNROLL for (size_t k = 0; k < PART_CELLS; k++) {
        const size_t to = (k + rotate) % PART_CELLS;
        const slice factor = {e[to % 2], OPERAND_UNITS, s};
        wide2 sum = square_cell(unrolled, PART_CELLS, k);
        if (to < k) {
            sum = wide2_times_small(sum, SMALL2_XI);
        }
        wide2_put(&r[CELL_AT(3 * to)], s,
                  slice2_scale_add(sum, slice2_of(&y[CELL_AT(3 * to)], s), factor));
    }
}

static LANES_INLINE void put_part_square(rns_sum *r, size_t s, const rns *x, const rns *y, slice e,
                                         bool rotate) {
    const lanes plus = slice_fit(e).residues, minus = slice_fit(slice_times(e, -1)).residues;
    const lanes factors[2] = {rotate ? plus : minus, rotate ? minus : plus};
    put_square_and_multiple(r, s, x, y, factors, rotate);
}

#endif
