/* Products with small constants, by the cheapest means for each. */
#ifndef BILIN_FP_SMALL_H
#define BILIN_FP_SMALL_H

#include "arch/kernels.h"
#include "curve.h"

/* r = k a, for a constant 0 <= k <= 2^FIELD_SLACK_BITS. */
static ALWAYS_INLINE void fp_mul_small(fp *r, const fp *a, limb k) {
    if (k == 1) {
        *r = *a;
    } else if (k == 2) {
        fp_add(r, a, a);
    } else {
        kernel_mul_small(r->limbs, a->limbs, k);
    }
}

/* r = a + k b, for a constant k of either sign. */
static ALWAYS_INLINE void fp_add_multiple(fp *r, const fp *a, const fp *b, long k) {
    fp multiple;
    if (k != 1 && k != -1) {
        fp_mul_small(&multiple, b, (limb)(k < 0 ? -k : k));
        b = &multiple;
    }
    if (k < 0) {
        fp_sub(r, a, b);
    } else {
        fp_add(r, a, b);
    }
}

/* r = k a, for a constant k of either sign. */
static ALWAYS_INLINE void fp_mul_int(fp *r, const fp *a, long k) {
    fp_mul_small(r, a, (limb)(k < 0 ? -k : k));
    if (k < 0) {
        fp_neg(r, r);
    }
}

/* r = j a + k b, for constants of either sign. */
static ALWAYS_INLINE void fp_combine(fp *r, const fp *a, long j, const fp *b, long k) {
    if (j == 0) {
        fp_mul_int(r, b, k);
    } else if (j == 1) {
        fp_add_multiple(r, a, b, k);
    } else {
        fp first;
        fp_mul_int(&first, a, j);
        fp_add_multiple(r, &first, b, k);
    }
}

#endif
