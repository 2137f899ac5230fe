/* Inversion by divsteps. Each run's matrix is applied to (f, g), and to the (d, e) that keep
 * f = d a / c and g = e a / c modulo p. */
#define LOOKAHEAD_BITS 0
#include "fp/field/divsteps.h"

/* DIGIT_BITS divsteps on the lowest digits. */
static matrix run_steps(int64_t *zeta, limb f, limb g) {
    matrix m = {1, 0, 0, 1};
    for (int done = 0; done < DIGIT_BITS; done += PACKED_STEPS) {
        history unused;
        advance(&m, zeta, &f, &g, &unused);
    }
    return m;
}

/* The multiple of p that makes s d + t e divisible and keeps the quotient in (-2p, p): as if p
 * were first added to a negative d or e, and then less than 2^DIGIT_BITS p taken away. */
static signed_limb clearing_multiple(signed_limb s, signed_limb t, const long_value *d,
                                     const long_value *e) {
    const limb low = (limb)s * (limb)d->digit[0] + (limb)t * (limb)e->digit[0];
    const signed_limb lift = (s & mask_if_negative(d)) + (t & mask_if_negative(e));
    return lift - (signed_limb)(((limb)lift - low * FIELD_MONTGOMERY_FACTOR) & DIGIT_MASK);
}

/* a = (negate ? -a : a) + (add ? p : 0), by masks */
static void adjust(long_value *a, signed_limb negate, signed_limb add, const long_value *p) {
    signed_limb carry = 0;
    for (int i = 0; i < DIGITS; i++) {
        carry += ((a->digit[i] ^ negate) - negate) + (p->digit[i] & add);
        a->digit[i] = i < DIGITS - 1 ? (signed_limb)((limb)carry & DIGIT_MASK) : carry;
        carry >>= DIGIT_BITS;
    }
}

static void to_limbs(limb *r, const long_value *a) {
    double_limb bits = 0;
    for (int i = 0, next = 0, held = 0; i < FIELD_LIMBS; i++, held -= LIMB_BITS) {
        for (; held < LIMB_BITS && next < DIGITS; held += DIGIT_BITS) {
            bits |= (double_limb)(limb)a->digit[next++] << held;
        }
        r[i] = (limb)bits;
        bits >>= LIMB_BITS;
    }
}

void field_inv(field *r, const field *a) {
    static const limb modulus[FIELD_LIMBS] = {FIELD_MODULUS};
    static const limb r_squared[FIELD_LIMBS] = {FIELD_R_SQUARED};
    const long_value p = from_limbs(modulus);

    /* With c = R^2, the result c/(a R) is already in Montgomery form. */
    long_value f = p;
    long_value g = from_limbs(a->limbs);
    long_value d = {{0}};
    long_value e = from_limbs(r_squared);
    int64_t zeta = -1;
    for (int run = 0; run < RUNS; run++) {
        const matrix m = run_steps(&zeta, (limb)f.digit[0], (limb)g.digit[0]);
        transform(&f, &g, &m, 0, 0, &p);
        transform(&d, &e, &m, clearing_multiple(m.u, m.v, &d, &e),
                  clearing_multiple(m.q, m.r, &d, &e), &p);
    }
    CHECK(limbs_mask_if_zero(CONST_LIMBS_OF(&g), DIGITS));

    adjust(&d, 0, mask_if_negative(&d), &p);
    adjust(&d, mask_if_negative(&f), 0, &p);
    adjust(&d, 0, mask_if_negative(&d), &p);
    to_limbs(r->limbs, &d);
    CHECK(is_below_modulus(r->limbs));
}
