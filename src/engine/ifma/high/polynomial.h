/* Above degree 12, the target field is Fp2[w]/(w^n - xi) for n = 12 or 24, and the xi of Fp2. Each
 * subfield that the formulas use is Fp2[X]/(X^m - xi), for a power X of w. So there is one product,
 * that of polynomials with m cells. It is the schoolbook's: a term costs far less than a reduction.
 */
#ifndef BILIN_ENGINE_IFMA_HIGH_POLYNOMIAL_H
#define BILIN_ENGINE_IFMA_HIGH_POLYNOMIAL_H

#include "engine/ifma/slice2.h"
#include "engine/ifma/traits.h"

enum {
    TWIST_CELLS = TWIST_DEGREE / 2,
    PART_CELLS = 2 * TWIST_CELLS,
    TARGET_CELLS = 6 * TWIST_CELLS
};

/* Where the cell of w^k starts. That also serves for a lone coordinate, or a lone part. */
#define CELL_AT(k) (W_POWER((k) % 6) + (k) / 6 * 2)

/* A cell, ready for Karatsuba's three products. */
typedef struct {
    lanes re, im, both;
} operand;

static LANES_INLINE operand operand_of(slice2 a) {
    const slice re = slice_fit(a.re), im = slice_fit(a.im);
    return (operand){re.residues, im.residues, slice_fit(slice_add(re, im)).residues};
}

/* An unrolled polynomial has 2m operands: xi times each cell, and then each cell. A product's terms
 * that wrap around then follow on from the others. This sets cell k. */
static LANES_INLINE void unroll_cell(operand *unrolled, size_t m, size_t k, slice2 a) {
    unrolled[k] = operand_of(slice2_times_xi(a));
    unrolled[m + k] = operand_of(a);
}

static LANES_INLINE karatsuba operand_mul_add(karatsuba sum, const operand *a, const operand *b) {
    return (karatsuba){wide_mul_add(sum.re_re, a->re, b->re), wide_mul_add(sum.im_im, a->im, b->im),
                       wide_mul_add(sum.both, a->both, b->both)};
}

/* sum + a[0] b[0] + a[1] b[-stride] + ..., with `count` terms. */
static LANES_INLINE karatsuba convolve(karatsuba sum, const operand *a, const operand *b,
                                       size_t stride, size_t count) {
    LANES_UNROLL for (size_t i = 0; i < count; i++) {
        sum = operand_mul_add(sum, &a[i], b - i * stride);
    }
    return sum;
}

/* Cell k of a b. */
static LANES_INLINE wide2 product_cell(const operand *a, const operand *unrolled_b, size_t m,
                                       size_t k) {
    return karatsuba_finish(convolve(karatsuba_zero(), a, &unrolled_b[m + k], 1, m));
}

/* Cell k of a^2. */
static LANES_INLINE wide2 square_cell(const operand *unrolled, size_t m, size_t k) {
    const operand *a = &unrolled[m];
    karatsuba sum = convolve(karatsuba_zero(), a, &a[k], 1, (k + 1) / 2);
    sum = convolve(sum, &a[k + 1], &unrolled[m - 1], 1, (m - k - 1) / 2);
    sum = (karatsuba){wide_times(sum.re_re, 2), wide_times(sum.im_im, 2), wide_times(sum.both, 2)};
    if (k % 2 == 0) {
        sum = operand_mul_add(sum, &a[k / 2], &a[k / 2]);
        sum = operand_mul_add(sum, &a[(m + k) / 2], &unrolled[(m + k) / 2]);
    }
    return karatsuba_finish(sum);
}

/* Where a power of p sends a power of w: to this factor times w^power. */
typedef struct {
    rns_table factor[2];
    size_t power;
} monomial_image;

/* The sums for the image of a, which has every `stride`-th power of w. An odd power of p also
 * conjugates each cell. */
static inline void put_image(rns_sum *r, const rns *a, size_t stride, const monomial_image *images,
                             bool conjugate) {
    LANES_LOOP for (size_t k = 0; k < TARGET_CELLS; k += stride, images++) {
        rns factor[2];
        rns_constant(&factor[0], images->factor[0]);
        rns_constant(&factor[1], images->factor[1]);
        FOR_EACH_SLICE(s) {
            const slice2 c = slice2_of(&a[CELL_AT(k)], s);
            wide2_put(&r[CELL_AT(images->power)], s,
                      slice2_mul(conjugate ? slice2_conj(c) : c, slice2_of(factor, s)));
        }
    }
}

#endif
