/* Arithmetic on single limbs, and the masks through which every secret choice goes. */
#ifndef BILIN_ARCH_LIMB_H
#define BILIN_ARCH_LIMB_H

#include <bilin/base.h>

#include "arch/compiler.h"

#define LIMB_BITS BILIN_LIMB_BITS
#define LIMB_BYTES (LIMB_BITS / 8)

/* A compiler without a 128-bit type gets 32-bit limbs, which need only C99. */
typedef bilin_limb limb;
#if LIMB_BITS == 64
typedef int64_t signed_limb;
__extension__ typedef unsigned __int128 double_limb;
__extension__ typedef __int128 signed_double_limb;
#else
typedef int32_t signed_limb;
typedef uint64_t double_limb;
typedef int64_t signed_double_limb;
#endif

STATIC_ASSERT((-2 >> 1) == -1, right_shifts_keep_the_sign);

/* a + b + *carry, with the carry (0 or 1) updated. */
static ALWAYS_INLINE limb limb_add(limb a, limb b, limb *carry) {
    const double_limb sum = (double_limb)a + b + *carry;
    *carry = (limb)(sum >> LIMB_BITS);
    return (limb)sum;
}

/* a - b - *borrow, with the borrow (0 or 1) updated. */
static ALWAYS_INLINE limb limb_sub(limb a, limb b, limb *borrow) {
    const double_limb difference = (double_limb)a - b - *borrow;
    *borrow = (limb)(difference >> LIMB_BITS) & 1;
    return (limb)difference;
}

/* The low limb of a b + c + *carry; the high limb replaces *carry. */
static ALWAYS_INLINE limb limb_mul_add(limb a, limb b, limb c, limb *carry) {
    const double_limb sum = (double_limb)a * b + c + *carry;
    *carry = (limb)(sum >> LIMB_BITS);
    return (limb)sum;
}

/* All ones if `bit` is 1, zero if it is 0. The barrier keeps the compiler from turning a use of
 * the mask back into a branch. */
static ALWAYS_INLINE limb mask_from_bit(limb bit) {
    limb mask = 0 - bit;
    OPAQUE(mask);
    return mask;
}

static ALWAYS_INLINE limb mask_if_zero(limb a) {
    return mask_from_bit((~a & (a - 1)) >> (LIMB_BITS - 1));
}

static ALWAYS_INLINE limb limb_select(limb mask, limb if_set, limb if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
}

#endif
