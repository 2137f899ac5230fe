/* The kernels of thumb2/ or arm64/. */
#ifndef BILIN_ARCH_ARM_KERNELS_H
#define BILIN_ARCH_ARM_KERNELS_H

#include "arch/prototypes.h"

#if defined(__arm__) && FIELD_IS_FP

typedef void thumb2_binary(limb *r, const limb *a, const limb *b);

#define kernel_fp2_add FIELD_SYMBOL(kernel_fp2_add)
#define kernel_fp2_sub FIELD_SYMBOL(kernel_fp2_sub)
#define kernel_fp2_add_lazy FIELD_SYMBOL(kernel_fp2_add_lazy)
#define kernel_fp2_wide_add FIELD_SYMBOL(kernel_fp2_wide_add)
#define kernel_fp2_wide_sub FIELD_SYMBOL(kernel_fp2_wide_sub)
thumb2_binary kernel_fp2_add, kernel_fp2_sub, kernel_fp2_add_lazy;
thumb2_binary kernel_fp2_wide_add, kernel_fp2_wide_sub;

/* These two are written for one coefficient, which halves their share of the flash. */
thumb2_binary FIELD_SYMBOL(kernel_reduce_3w_plus_2a), FIELD_SYMBOL(kernel_reduce_3w_minus_2a);

static ALWAYS_INLINE void reduce_both(thumb2_binary *reduce, limb *r, const limb *w,
                                      const limb *a) {
    reduce(r, w, a);
    reduce(r + FIELD_LIMBS, w + FIELD_WIDE_LIMBS, a + FIELD_LIMBS);
}

#define kernel_fp2_reduce_3w_plus_2a(r, w, a)                                                      \
    reduce_both(FIELD_SYMBOL(kernel_reduce_3w_plus_2a), r, w, a)
#define kernel_fp2_reduce_3w_minus_2a(r, w, a)                                                     \
    reduce_both(FIELD_SYMBOL(kernel_reduce_3w_minus_2a), r, w, a)

#endif

#endif
