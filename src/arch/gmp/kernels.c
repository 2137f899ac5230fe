#include "arch/kernels.h"

#include <gmp.h>
#include <string.h>

STATIC_ASSERT(GMP_NUMB_BITS == LIMB_BITS && sizeof(mp_limb_t) == sizeof(limb), limbs_match_gmp);

enum { N = FIELD_LIMBS };

/* The two limb types have one size, but may be `long` and `long long`. */
#define OUT(limbs) ((mp_limb_t *)(limbs))
#define IN(limbs) ((const mp_limb_t *)(limbs))

static const mp_limb_t modulus[N] = {FIELD_MODULUS};

/* r = r + carry R mod p, for a sum below 2p. */
static void subtract_once(mp_limb_t *r, mp_limb_t carry) {
    if (carry != 0 || mpn_cmp(r, modulus, N) >= 0) {
        mpn_sub_n(r, r, modulus, N);
    }
}

/* r = t mod p, for a small multiple t of N + 1 limbs, which is overwritten. */
static void reduce_small(mp_limb_t *r, mp_limb_t *t) {
    enum { INDEX = FIELD_QUOTIENT_SHIFT / LIMB_BITS, SHIFT = FIELD_QUOTIENT_SHIFT % LIMB_BITS };
    const limb top = (limb)(((double_limb)t[INDEX + 1] << LIMB_BITS | t[INDEX]) >> SHIFT);
    const limb quotient = (limb)((double_limb)top * FIELD_QUOTIENT_FACTOR >> LIMB_BITS);

    t[N] -= mpn_submul_1(t, modulus, N, quotient);
    memcpy(r, t, N * sizeof *r);
    subtract_once(r, t[N]);
}

/* r = (t + m p) / R for the m < R that makes it exact, but for the carry, which is returned. Each
 * row's carry waits in the limb of t that the row has cleared. */
static mp_limb_t montgomery_divide(mp_limb_t *r, mp_limb_t *t) {
    for (size_t i = 0; i < N; i++) {
        t[i] = mpn_addmul_1(t + i, modulus, N, t[i] * (mp_limb_t)FIELD_MONTGOMERY_FACTOR);
    }
    return mpn_add_n(r, t, t + N, N);
}

void kernel_add(limb *r, const limb *a, const limb *b) {
    subtract_once(OUT(r), mpn_add_n(OUT(r), IN(a), IN(b), N));
}

void kernel_sub(limb *r, const limb *a, const limb *b) {
    if (mpn_sub_n(OUT(r), IN(a), IN(b), N) != 0) {
        mpn_add_n(OUT(r), IN(r), modulus, N);
    }
}

void kernel_mul(limb *r, const limb *a, const limb *b) {
    mp_limb_t t[2 * N];
    mpn_mul_n(t, IN(a), IN(b), N);
    subtract_once(OUT(r), montgomery_divide(OUT(r), t));
}

void kernel_sqr(limb *r, const limb *a) {
    mp_limb_t t[2 * N];
    mpn_sqr(t, IN(a), N);
    subtract_once(OUT(r), montgomery_divide(OUT(r), t));
}

void kernel_mul_small(limb *r, const limb *a, limb k) {
    mp_limb_t t[N + 1];
    t[N] = mpn_mul_1(t, IN(a), N, k);
    reduce_small(OUT(r), t);
}

#if FIELD_IS_FP

void kernel_add_lazy(limb *r, const limb *a, const limb *b) {
    mpn_add_n(OUT(r), IN(a), IN(b), N);
}

void kernel_mul_wide(limb *w, const limb *a, const limb *b) {
    mpn_mul_n(OUT(w), IN(a), IN(b), N);
    w[FIELD_WIDE_LIMBS - 1] = 0;
}

void kernel_wide_add(limb *w, const limb *x, const limb *y) {
    mpn_add_n(OUT(w), IN(x), IN(y), FIELD_WIDE_LIMBS);
}

void kernel_wide_sub(limb *w, const limb *x, const limb *y) {
    mpn_sub_n(OUT(w), IN(x), IN(y), FIELD_WIDE_LIMBS);
}

void kernel_wide_mul_small(limb *w, const limb *x, limb k) {
    mpn_mul_1(OUT(w), IN(x), FIELD_WIDE_LIMBS, k);
}

void kernel_reduce(limb *r, const limb *w) {
    static const mp_limb_t bias[N + 1] = {FIELD_BIAS};
    mp_limb_t t[FIELD_WIDE_LIMBS];
    mp_limb_t high[N + 1];

    memcpy(t, w, sizeof t);
    high[N] = t[FIELD_WIDE_LIMBS - 1] + montgomery_divide(high, t);
    mpn_add_n(high, high, bias, N + 1);
    reduce_small(OUT(r), high);
}

#endif
