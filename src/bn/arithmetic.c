/* Arithmetic on bilin_bn. Every loop runs over the whole capacity. */
#include "bn/bn.h"

/* r = a + (b XOR mask) + (mask & 1), which subtracts b if the mask is set. Returns the carry. */
static limb add_or_subtract(limb *r, const limb *a, const limb *b, limb mask) {
    limb carry = mask & 1;
    for (size_t i = 0; i < BN_LIMBS; i++) {
        r[i] = limb_add(a[i], b[i] ^ mask, &carry);
    }
    return carry;
}

static void negate_if(limb *r, limb mask) {
    static const limb zero[BN_LIMBS] = {0};
    add_or_subtract(r, zero, r, mask);
}

void bilin_bn_from_int(bilin_bn *r, int64_t value) {
    const uint64_t negative = (uint64_t)value >> 63;
    const uint64_t magnitude = ((uint64_t)value ^ (0 - negative)) + negative;
    *r = (bilin_bn){{0}, (limb)negative};
    for (size_t i = 0; i < 64 / LIMB_BITS; i++) {
        r->magnitude[i] = (limb)(magnitude >> (i * LIMB_BITS));
    }
}

void bilin_bn_neg(bilin_bn *r, const bilin_bn *a) {
    *r = *a;
    bn_set_sign(r, r->negative ^ 1);
}

void bilin_bn_abs(bilin_bn *r, const bilin_bn *a) {
    *r = *a;
    r->negative = 0;
}

bilin_status bilin_bn_add(bilin_bn *r, const bilin_bn *a, const bilin_bn *b) {
    const limb opposite = mask_from_bit(a->negative ^ b->negative);
    bilin_bn sum;
    const limb carry = add_or_subtract(sum.magnitude, a->magnitude, b->magnitude, opposite);
    const limb b_is_larger = opposite & mask_if_zero(carry);
    negate_if(sum.magnitude, b_is_larger);
    sum.negative = a->negative ^ (b_is_larger & 1);
    return bn_finish(r, &sum, sum.negative, carry & ~opposite);
}

bilin_status bilin_bn_sub(bilin_bn *r, const bilin_bn *a, const bilin_bn *b) {
    bilin_bn minus_b;
    bilin_bn_neg(&minus_b, b);
    return bilin_bn_add(r, a, &minus_b);
}

bilin_status bilin_bn_mul(bilin_bn *r, const bilin_bn *a, const bilin_bn *b) {
    bilin_bn product = {{0}, 0};
    limb lost = 0;
    limb b_above = 0; /* the limbs of b that this row would push past the capacity */
    for (size_t i = 0; i < BN_LIMBS; i++) {
        limb *row = product.magnitude + i;
        limb carry = 0;
        for (size_t j = 0; j < BN_LIMBS - i; j++) {
            row[j] = limb_mul_add(a->magnitude[i], b->magnitude[j], row[j], &carry);
        }
        lost |= carry | (b_above & ~mask_if_zero(a->magnitude[i]));
        b_above |= b->magnitude[BN_LIMBS - 1 - i];
    }
    return bn_finish(r, &product, a->negative ^ b->negative, lost);
}

/* Divides the magnitudes a bit at a time. The remainder is never above the bits of `a` that it has
 * taken in, so doubling it loses nothing. */
static void divide_magnitudes(limb *quotient, limb *remainder, const bilin_bn *a, const limb *b) {
    for (size_t bit = BILIN_BN_BITS; bit-- > 0;) {
        limb reduced[BN_LIMBS];
        add_or_subtract(remainder, remainder, remainder, 0);
        remainder[0] |= bilin_bn_bit(a, bit);
        const limb fits = add_or_subtract(reduced, remainder, b, ~(limb)0);
        limbs_select(remainder, mask_from_bit(fits), reduced, remainder, BN_LIMBS);
        quotient[bit / LIMB_BITS] |= fits << (bit % LIMB_BITS);
    }
}

bilin_status bilin_bn_divide(bilin_bn *quotient, bilin_bn *remainder, const bilin_bn *a,
                             const bilin_bn *b) {
    if (declassify(bn_zero_mask(b))) {
        return BILIN_ERROR_DIVIDE_BY_ZERO;
    }
    bilin_bn q = {{0}, 0};
    bilin_bn rest = {{0}, 0};
    divide_magnitudes(q.magnitude, rest.magnitude, a, b->magnitude);

    /* -(q |b| + rest) = -(q + 1) |b| + (|b| - rest). With a rest, |b| >= 2, so q + 1 fits. */
    const limb round_up = mask_from_bit(a->negative) & ~bn_zero_mask(&rest);
    limb other[BN_LIMBS] = {round_up & 1};
    add_or_subtract(q.magnitude, q.magnitude, other, 0);
    add_or_subtract(other, b->magnitude, rest.magnitude, ~(limb)0);
    limbs_select(rest.magnitude, round_up, other, rest.magnitude, BN_LIMBS);

    bn_set_sign(&q, a->negative ^ b->negative);
    *quotient = q;
    *remainder = rest;
    return BILIN_OK;
}

bilin_status bilin_bn_mod(bilin_bn *r, const bilin_bn *a, const bilin_bn *b) {
    bilin_bn quotient;
    return bilin_bn_divide(&quotient, r, a, b);
}

/* Limb `index` of |a|. An index below zero has wrapped round, and so reads zero too. */
static limb limb_at(const bilin_bn *a, size_t index) {
    return index < BN_LIMBS ? a->magnitude[index] : 0;
}

static double_limb two_limbs_at(const bilin_bn *a, size_t index) {
    return (double_limb)limb_at(a, index + 1) << LIMB_BITS | limb_at(a, index);
}

void bilin_bn_shift_right(bilin_bn *r, const bilin_bn *a, size_t count) {
    for (size_t i = 0; i < BN_LIMBS; i++) {
        r->magnitude[i] = (limb)(two_limbs_at(a, i + count / LIMB_BITS) >> (count % LIMB_BITS));
    }
    bn_set_sign(r, a->negative);
}

bilin_status bilin_bn_shift_left(bilin_bn *r, const bilin_bn *a, size_t count) {
    bilin_bn lost;
    bilin_bn shifted = *a;
    bilin_bn_shift_right(&lost, a, count < BILIN_BN_BITS ? BILIN_BN_BITS - count : 0);
    for (size_t i = 0; i < BN_LIMBS; i++) {
        const double_limb pair = two_limbs_at(a, i - count / LIMB_BITS - 1);
        shifted.magnitude[i] = (limb)(pair >> (LIMB_BITS - count % LIMB_BITS));
    }
    return bn_finish(r, &shifted, a->negative, ~bn_zero_mask(&lost));
}

int bilin_bn_sign(const bilin_bn *a) {
    return (int)(~bn_zero_mask(a) & 1) - 2 * (int)a->negative;
}

int bilin_bn_compare(const bilin_bn *a, const bilin_bn *b) {
    bilin_bn difference;
    const limb no_borrow =
        add_or_subtract(difference.magnitude, a->magnitude, b->magnitude, ~(limb)0);
    const limb opposite = a->negative ^ b->negative;
    const limb differ = opposite | (~bn_zero_mask(&difference) & 1);
    const limb below = differ & (a->negative ^ ((opposite | no_borrow) ^ 1));
    return (int)differ - 2 * (int)below;
}

bool bilin_bn_bit(const bilin_bn *a, size_t index) {
    return (limb_at(a, index / LIMB_BITS) >> (index % LIMB_BITS)) & 1;
}

size_t bilin_bn_bit_length(const bilin_bn *a) {
    limb top = 0;
    limb length = 0;
    for (size_t i = 0; i < BN_LIMBS; i++) {
        const limb empty = mask_if_zero(a->magnitude[i]);
        top = limb_select(empty, top, a->magnitude[i]);
        length = limb_select(empty, length, (limb)(i * LIMB_BITS));
    }
    for (unsigned bit = 0; bit < LIMB_BITS; bit++) {
        length += ~mask_if_zero(top >> bit) & 1;
    }
    return (size_t)length;
}
