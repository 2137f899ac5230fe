/* What the sources of bilin_bn share. `negative` is 0 or 1, and 0 for zero. */
#ifndef BILIN_BN_BN_H
#define BILIN_BN_BN_H

#include <bilin/bn.h>

#include "arch/declassify.h"
#include "arch/limbs.h"

enum { BN_LIMBS = BILIN_BN_BITS / LIMB_BITS };

/* All ones if the magnitude is zero. */
static inline limb bn_zero_mask(const bilin_bn *a) {
    return limbs_mask_if_zero(a->magnitude, BN_LIMBS);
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
