/* What the sources of bilin_bn share. `negative` is 0 or 1, and 0 for zero. */
#ifndef BILIN_BN_BN_H
#define BILIN_BN_BN_H

#include <bilin/bn.h>

#include "arch/declassify.h"

enum { BN_LIMBS = BILIN_BN_BITS / LIMB_BITS };

/* All ones if the magnitude is zero. */
static inline limb bn_zero_mask(const bilin_bn *a) {
    limb any = 0;
    for (size_t i = 0; i < BN_LIMBS; i++) {
        any |= a->magnitude[i];
    }
    return mask_if_zero(any);
}

static inline void bn_set_sign(bilin_bn *r, limb negative) {
    r->negative = negative & ~bn_zero_mask(r);
}

/* r = result with that sign, unless any bit of `lost` is set. */
static inline bilin_status bn_finish(bilin_bn *r, const bilin_bn *result, limb negative,
                                     limb lost) {
    if (declassify(lost)) {
        return BILIN_ERROR_OVERFLOW;
    }
    *r = *result;
    bn_set_sign(r, negative);
    return BILIN_OK;
}

#endif
