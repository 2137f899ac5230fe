/* The checks of wide.h's bounds, under BILIN_CHECKED. */
#include "fp2/wide.h"

#ifdef BILIN_CHECKED

static const limb modulus[FP_LIMBS] = {FP_MODULUS};

bool fp2_is_below(const fp2 *a, limb bound) {
    limb limit[FP_LIMBS];
    const limb overflow = limbs_mul_limb(limit, modulus, bound, FP_LIMBS);
    return overflow == 0 && limbs_mask_if_less(a->c[0].limbs, limit, FP_LIMBS) &&
           limbs_mask_if_less(a->c[1].limbs, limit, FP_LIMBS);
}

void fp2_wide_set_bound(fp2_wide *w, uint64_t bound) {
    CHECK(bound <= FP2_WIDE_BOUND);
    w->bound = bound;

    limb limit[FIELD_WIDE_LIMBS] = {0};
    limbs_mul(limit, modulus, FP_LIMBS, modulus, FP_LIMBS);
    (void)limbs_mul_limb(limit, limit, (limb)bound, FIELD_WIDE_LIMBS);
    for (int i = 0; i < 2; i++) {
        limb above[FIELD_WIDE_LIMBS];
        limb below[FIELD_WIDE_LIMBS];
        (void)limbs_add(above, limit, w->c[i], FIELD_WIDE_LIMBS);
        (void)limbs_sub(below, limit, w->c[i], FIELD_WIDE_LIMBS);
        CHECK((signed_limb)(above[FIELD_WIDE_LIMBS - 1] | below[FIELD_WIDE_LIMBS - 1]) >= 0);
    }
}

#endif
