/* The sources in this folder are compiled twice: `field` is fp, and then fr. An element a is
 * stored as a R mod p, always reduced. */
#ifndef BILIN_FP_FIELD_NAMES_H
#define BILIN_FP_FIELD_NAMES_H

#include "arch/kernels.h"
#include "arch/limbs.h"
#include "curve.h"
#include "fp/integer.h"

typedef FIELD_TYPE field;

#define field_zero FIELD_SYMBOL(zero)
#define field_one FIELD_SYMBOL(one)
#define field_add FIELD_SYMBOL(add)
#define field_sub FIELD_SYMBOL(sub)
#define field_neg FIELD_SYMBOL(neg)
#define field_mul FIELD_SYMBOL(mul)
#define field_sqr FIELD_SYMBOL(sqr)
#define field_inv FIELD_SYMBOL(inv)
#define field_inv_batch FIELD_SYMBOL(inv_batch)
#define field_select FIELD_SYMBOL(select)
#define field_equal FIELD_SYMBOL(equal)
#define field_is_zero FIELD_SYMBOL(is_zero)
#define field_from_int FIELD_SYMBOL(from_int)
#define field_from_limbs FIELD_SYMBOL(from_limbs)
#define field_to_limbs FIELD_SYMBOL(to_limbs)
#define field_from_bytes FIELD_SYMBOL(from_bytes)
#define field_from_bytes_reduced FIELD_SYMBOL(from_bytes_reduced)
#define field_to_bytes FIELD_SYMBOL(to_bytes)
#define field_random FIELD_SYMBOL(random)

static inline bool is_below_modulus(const limb *a) {
    static const limb modulus[FIELD_LIMBS] = {FIELD_MODULUS};
    return limbs_mask_if_less(a, modulus, FIELD_LIMBS) & 1;
}

#endif
