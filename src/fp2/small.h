/* Products in Fp2 with the curve's small constants. */
#ifndef BILIN_FP2_SMALL_H
#define BILIN_FP2_SMALL_H

#include "fp/small.h"

/* r = k a, for a constant k >= 0. */
static ALWAYS_INLINE void fp2_mul_small(fp2 *r, const fp2 *a, limb k) {
    if (k == 2) {
        fp2_add(r, a, a);
    } else {
        fp_mul_small(&r->c[0], &a->c[0], k);
        fp_mul_small(&r->c[1], &a->c[1], k);
    }
}

/* r = (re + im i) a, for constants. */
static ALWAYS_INLINE void fp2_mul_integers(fp2 *r, const fp2 *a, long re, long im) {
    fp c0;
    fp_combine(&c0, &a->c[0], re, &a->c[1], FP2_BETA * im);
    fp_combine(&r->c[1], &a->c[1], re, &a->c[0], im);
    r->c[0] = c0;
}

/* r = xi a */
#define fp2_mul_xi CURVE_SYMBOL(fp2_mul_xi)
void fp2_mul_xi(fp2 *r, const fp2 *a);

/* r = 3b' a, for the twist y^2 = x^3 + b'. */
#define fp2_mul_3b CURVE_SYMBOL(fp2_mul_3b)
void fp2_mul_3b(fp2 *r, const fp2 *a);

#endif
