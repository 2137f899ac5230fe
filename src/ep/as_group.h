/* G1, in the terms of src/ep/group and src/ep/generic. */
#ifndef BILIN_EP_AS_GROUP_H
#define BILIN_EP_AS_GROUP_H

#include "fp/small.h"

typedef ep member;
typedef ep point;
typedef ep_table point_table;
typedef ep_affine affine_point;
typedef fp coord;

#define GROUP_NAME(name) CURVE_SYMBOL(ep_##name)
#define COORD_NAME(name) fp_##name
#define GROUP_ENTRY(name) run_ep_##name
#define GROUP_CONSTANT(name) G1_##name
#define GROUP_PARTS 2
#define GROUP_HAS_POINTS 1

static ALWAYS_INLINE void fp_mul_3b(fp *r, const fp *a) {
#if G1_3B_IS_SMALL
    fp_mul_int(r, a, G1_3B_RE);
#else
    static const fp b3 = G1_3B;
    fp_mul(r, a, &b3);
#endif
}

/* r = a b + sign c d, with one reduction. */
static ALWAYS_INLINE void fp_mul_pair(fp *r, const fp *a, const fp *b, int sign, const fp *c,
                                      const fp *d) {
    limb ab[FIELD_WIDE_LIMBS];
    limb cd[FIELD_WIDE_LIMBS];
    kernel_mul_wide(ab, a->limbs, b->limbs);
    kernel_mul_wide(cd, c->limbs, d->limbs);
    if (sign < 0) {
        kernel_wide_sub(ab, ab, cd);
    } else {
        kernel_wide_add(ab, ab, cd);
    }
    kernel_reduce(r->limbs, ab);
}

#endif
