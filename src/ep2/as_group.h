/* G2, in the terms of src/ep/group and src/ep/generic. */
#ifndef BILIN_EP2_AS_GROUP_H
#define BILIN_EP2_AS_GROUP_H

#include "ep2/psi.h"
#include "fp2/small.h"
#include "fp2/wide.h"

typedef ep2 member;
typedef ep2 point;
typedef ep2_table point_table;
typedef ep2_affine affine_point;
typedef fp2 coord;

#define GROUP_NAME(name) CURVE_SYMBOL(ep2_##name)
#define COORD_NAME(name) fp2_##name
#define GROUP_ENTRY(name) run_ep2_##name
#define GROUP_CONSTANT(name) G2_##name
#define GROUP_PARTS 4
#define GROUP_HAS_POINTS 1

/* r = a b + sign c d, with one reduction. */
static ALWAYS_INLINE void fp2_mul_pair(fp2 *r, const fp2 *a, const fp2 *b, int sign, const fp2 *c,
                                       const fp2 *d) {
    fp2_wide ab;
    fp2_wide cd;
    fp2_mul_wide(&ab, a, b);
    fp2_mul_wide(&cd, c, d);
    if (sign < 0) {
        fp2_wide_sub(&ab, &ab, &cd);
    } else {
        fp2_wide_add(&ab, &ab, &cd);
    }
    fp2_reduce(r, &ab);
}

#endif
