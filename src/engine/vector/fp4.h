/* A quad [u | v] as the element u + v s of Fp4 = Fp2[s] / (s^2 - xi). */
#ifndef BILIN_ENGINE_VECTOR_FP4_H
#define BILIN_ENGINE_VECTOR_FP4_H

#include "engine/vector/pair.h"

static ALWAYS_INLINE lanes times_s(lanes a) {
    return pair_times(pair_flip(a), XI, SMALL(1));
}

/* The matrix of multiplication by a: its products with the basis 1, i, s, i s. */
typedef struct {
    quad by[4];
} fp4_matrix;

static ALWAYS_INLINE void fp4_matrix_limb(fp4_matrix *r, size_t j, lanes a) {
    const lanes sa = times_s(a);
    r->by[0].limb[j] = a;
    r->by[1].limb[j] = pair_times_i(a);
    r->by[2].limb[j] = sa;
    r->by[3].limb[j] = pair_times_i(sa);
}

#define fp4_mul_matrix CURVE_SYMBOL(quad_fp4_mul_matrix)
void fp4_mul_matrix(quad_wide *r, const quad *a, const fp4_matrix *b);

#define fp4_mul_wide CURVE_SYMBOL(quad_fp4_mul_wide)
void fp4_mul_wide(quad_wide *r, const quad *a, const quad *b);

#define fp4_mul CURVE_SYMBOL(quad_fp4_mul)
void fp4_mul(quad *r, const quad *a, const quad *b);

/* r = 1/a, or 0 if a = 0. */
#define fp4_inv CURVE_SYMBOL(quad_fp4_inv)
void fp4_inv(quad *r, const quad *a);

/* Two elements u + v s and u' + v' s are squared together, through six squares in Fp2. */
typedef struct {
    quad_term u, v, sum;
} fp4_square_terms;

typedef struct {
    quad_wide u, v, sum;
} fp4_squares;

static ALWAYS_INLINE void fp4_square_limb(fp4_square_terms *r, size_t j, lanes a, lanes b) {
    const lanes u = lanes_low_low(a, b);
    const lanes v = lanes_high_high(a, b);
    pair_square(&r->u, j, u);
    pair_square(&r->v, j, v);
    pair_square(&r->sum, j, lanes_add(u, v));
}

static inline void fp4_square(fp4_squares *r, const fp4_square_terms *terms) {
    quad_mul_wide(&r->u, &terms->u.a, &terms->u.b);
    quad_mul_wide(&r->v, &terms->v.a, &terms->v.b);
    quad_mul_wide(&r->sum, &terms->sum.a, &terms->sum.b);
}

/* Column k of the squares' coefficients of 1 and of s, each as [first square | second square]. */
static ALWAYS_INLINE void fp4_square_column(lanes *of_one, lanes *of_s, const fp4_squares *squares,
                                            size_t k) {
    const lanes uu = pair_square_column(&squares->u, k);
    const lanes vv = pair_square_column(&squares->v, k);
    *of_one = lanes_add(uu, pair_times(vv, XI, XI));
    *of_s = lanes_sub(pair_square_column(&squares->sum, k), lanes_add(uu, vv));
}

#endif
