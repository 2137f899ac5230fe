/* Fp6 = Fp2[v]/(v^3 - xi), with unreduced products for the formulas of Fp12. */
#ifndef BILIN_FPX_FP6_H
#define BILIN_FPX_FP6_H

#include "fp2/small.h"
#include "fp2/wide.h"

typedef struct {
    fp2_wide c[3];
} fp6_wide;

/* The operands of these three products are reduced, or come from one fp6_add_lazy. */

/* w = a b */
#define fp6_mul_wide CURVE_SYMBOL(fp6_mul_wide)
void fp6_mul_wide(fp6_wide *w, const fp6 *a, const fp6 *b);

/* w = a (b0 + b1 v) */
#define fp6_mul_linear_wide CURVE_SYMBOL(fp6_mul_linear_wide)
void fp6_mul_linear_wide(fp6_wide *w, const fp6 *a, const fp2 *b0, const fp2 *b1);

/* w = a b */
static inline void fp6_mul_fp2_wide(fp6_wide *w, const fp6 *a, const fp2 *b) {
    for (int i = 0; i < 3; i++) {
        fp2_mul_wide(&w->c[i], &a->c[i], b);
    }
}

/* r = a v */
#define fp6_mul_v CURVE_SYMBOL(fp6_mul_v)
void fp6_mul_v(fp6 *r, const fp6 *a);

/* r and `norm` such that a r = norm, which is in Fp2. */
#define fp6_adjugate CURVE_SYMBOL(fp6_adjugate)
void fp6_adjugate(fp6 *r, fp2 *norm, const fp6 *a);

static inline void fp6_mul_fp2(fp6 *r, const fp6 *a, const fp2 *b) {
    for (int i = 0; i < 3; i++) {
        fp2_mul(&r->c[i], &a->c[i], b);
    }
}

/* r = a + b v, where r is not b. */
static inline void fp6_add_times_v(fp6 *r, const fp6 *a, const fp6 *b) {
    fp2 wrapped;
    fp2_mul_xi(&wrapped, &b->c[2]);
    fp2_add(&r->c[1], &a->c[1], &b->c[0]);
    fp2_add(&r->c[2], &a->c[2], &b->c[1]);
    fp2_add(&r->c[0], &a->c[0], &wrapped);
}

/* A product adds its operand's coefficients again, so four terms meet in the end. */
static inline void fp6_add_lazy(fp6 *r, const fp6 *a, const fp6 *b) {
    for (int i = 0; i < 3; i++) {
        fp2_add_lazy(&r->c[i], &a->c[i], &b->c[i], 4);
    }
}

/* w = w - (x + y) */
static inline void fp6_wide_sub_sum(fp6_wide *w, const fp6_wide *x, const fp6_wide *y) {
    for (int i = 0; i < 3; i++) {
        fp2_wide_sub_sum(&w->c[i], &x->c[i], &y->c[i]);
    }
}

/* w = w + x v */
static inline void fp6_wide_add_times_v(fp6_wide *w, const fp6_wide *x) {
    fp2_wide_add_xi(&w->c[0], &w->c[0], &x->c[2]);
    fp2_wide_add(&w->c[1], &w->c[1], &x->c[0]);
    fp2_wide_add(&w->c[2], &w->c[2], &x->c[1]);
}

static inline void fp6_reduce(fp6 *r, const fp6_wide *w) {
    for (int i = 0; i < 3; i++) {
        fp2_reduce(&r->c[i], &w->c[i]);
    }
}

#endif
