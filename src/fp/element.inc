/* The operations that are the same in every field of the tower, because an element is an array of
 * limbs with one representation. Define ELEMENT as the type before including this. */
#include "arch/limbs.h"

#define ELEMENT_NAME(name) JOIN(ELEMENT, _##name)

void ELEMENT_NAME(zero)(ELEMENT *r) {
    for (size_t i = 0; i < LIMB_COUNT(*r); i++) {
        LIMBS_OF(r)[i] = 0;
    }
}

void ELEMENT_NAME(one)(ELEMENT *r) {
    static const limb one[FIELD_LIMBS] = {FIELD_ONE};
    for (size_t i = 0; i < LIMB_COUNT(*r); i++) {
        LIMBS_OF(r)[i] = i < FIELD_LIMBS ? one[i] : 0;
    }
}

void ELEMENT_NAME(neg)(ELEMENT *r, const ELEMENT *a) {
    static const ELEMENT zero;
    ELEMENT_NAME(sub)(r, &zero, a);
}

void ELEMENT_NAME(select)(ELEMENT *r, bool condition, const ELEMENT *a, const ELEMENT *b) {
    limbs_select(LIMBS_OF(r), mask_from_bit(condition), CONST_LIMBS_OF(a), CONST_LIMBS_OF(b),
                 LIMB_COUNT(*r));
}

bool ELEMENT_NAME(equal)(const ELEMENT *a, const ELEMENT *b) {
    return limbs_mask_if_equal(CONST_LIMBS_OF(a), CONST_LIMBS_OF(b), LIMB_COUNT(*a)) & 1;
}

bool ELEMENT_NAME(is_zero)(const ELEMENT *a) {
    return limbs_mask_if_zero(CONST_LIMBS_OF(a), LIMB_COUNT(*a)) & 1;
}
