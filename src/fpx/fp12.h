/* Fp12 = Fp6[w]/(w^2 - v) = Fp2[w]/(w^6 - xi) */
#ifndef BILIN_FPX_FP12_H
#define BILIN_FPX_FP12_H

#include "fpx/fp6.h"

/* The coefficient of w^k in *a. */
#define FP12_AT(a, k) (&(a)->c[(k) % 2].c[(k) / 2])

/* The end of Karatsuba's product: r = (v0 + v1 v) + (sum - v0 - v1) w. It changes v0 and sum. */
#define fp12_recombine CURVE_SYMBOL(fp12_recombine)
void fp12_recombine(fp12 *r, fp6_wide *v0, const fp6_wide *v1, fp6_wide *sum);

/* r and `norm` such that a r = norm, which is in Fp2; so that inversions can be shared. */
#define fp12_adjugate CURVE_SYMBOL(fp12_adjugate)
void fp12_adjugate(fp12 *r, fp2 *norm, const fp12 *a);

static inline void fp12_mul_fp2(fp12 *r, const fp12 *a, const fp2 *b) {
    fp6_mul_fp2(&r->c[0], &a->c[0], b);
    fp6_mul_fp2(&r->c[1], &a->c[1], b);
}

#endif
