/* (p^12 - 1)/r = (p^6 - 1)(p^2 + 1) * (p^4 - p^2 + 1)/r. The first factor is easy, and leads into
 * the cyclotomic subgroup. The second, the hard part, is written in powers of p and of u. */
#include "pp/generic/generic.h"

#include "arch/limbs.h"

/* r = r a^(p^power) */
static void mul_frobenius(engine_fp12 *r, const engine_fp12 *a, unsigned power) {
    engine_fp12 image;
    engine_frobenius(&image, a, power);
    engine_mul(r, r, &image);
}

static NEVER_INLINE void easy_part(engine_fp12 *f, const fp12 *known_inverse) {
    engine_fp12 inverse;
    if (known_inverse != NULL) {
        engine_load(&inverse, known_inverse);
    } else {
        engine_inv(&inverse, f);
    }
    engine_conj(f, f);
    engine_mul(f, f, &inverse);
    mul_frobenius(f, f, 2);
}

#if CURVE_IS_BN

/* Fuentes-Castaneda, Knapp and Rodriguez-Henriquez 2011: 2u(6u^2 + 3u + 1) times the hard part is
 * (a + 6u^2 + 1) + b p + a p^2 + (b - 1) p^3, where a = 12u^3 + 6u^2 + 6u and b = a - 2u. */
static NEVER_INLINE void hard_part(engine_fp12 *f, bool compress) {
    engine_fp12 u2, uu6, a, t;
    seed_power(&u2, f, compress);
    engine_sqr_cyclotomic(&u2, &u2);
    engine_sqr_cyclotomic(&a, &u2);
    engine_mul(&a, &a, &u2);
    seed_power(&uu6, &a, compress);
    engine_sqr_cyclotomic(&t, &uu6);
    seed_power(&t, &t, compress);
    engine_mul(&a, &a, &uu6);
    engine_mul(&a, &a, &t);

    engine_fp12 *b = &u2;
    cyclotomic_div(b, &a, &u2);
    cyclotomic_div(&t, b, f);
    engine_mul(f, f, &a);
    engine_mul(f, f, &uu6);
    mul_frobenius(f, b, 1);
    mul_frobenius(f, &a, 2);
    mul_frobenius(f, &t, 3);
}

/* Scott, Benger, Charlemagne, Dominguez Perez and Kachisa 2009: the hard part itself, as
 * y0 y1^2 y2^6 y3^12 y4^18 y5^30 y6^36 by a vectorial addition chain. */
static NEVER_INLINE void hard_part_exact(engine_fp12 *f) {
    engine_fp12 u1, u2, t0, t1, y;
    seed_power(&u1, f, SEED_COMPRESSION_WINS);
    seed_power(&u2, &u1, SEED_COMPRESSION_WINS);
    seed_power(&t0, &u2, SEED_COMPRESSION_WINS);

    mul_frobenius(&t0, &t0, 1); /* 1/y6 = f^(u^3 + u^3 p) */
    engine_sqr_cyclotomic(&t0, &t0);
    engine_mul(&t0, &t0, &u1);
    mul_frobenius(&t0, &u2, 1); /* 1/y4 = f^(u + u^2 p) */
    engine_mul(&t0, &t0, &u2);  /* 1/y5 = f^(u^2) */
    engine_mul(&t1, &t0, &u2);
    mul_frobenius(&t1, &u1, 1); /* 1/y3 = f^(u p) */
    engine_conj(&t1, &t1);
    engine_frobenius(&y, &u2, 2); /* y2 = f^(u^2 p^2) */
    cyclotomic_div(&t0, &y, &t0);
    engine_sqr_cyclotomic(&t1, &t1);
    engine_mul(&t1, &t1, &t0);
    engine_sqr_cyclotomic(&t1, &t1);
    cyclotomic_div(&t0, &t1, f); /* 1/y1 = f */
    for (unsigned power = 1; power <= 3; power++) {
        mul_frobenius(&t1, f, power); /* y0 = f^(p + p^2 + p^3) */
    }
    engine_sqr_cyclotomic(&t0, &t0);
    engine_mul(f, &t0, &t1);
}

#else

/* Hayashida, Hayasaka and Teruya 2020: the hard part is
 * (u - 1)/3 * (u - 1)(u + p)(u^2 + p^2 - 1) + 1. This raises a to the three middle factors. */
static void middle_factors(engine_fp12 *a, bool compress) {
    engine_fp12 b;
    seed_power(&b, a, compress);
    cyclotomic_div(a, &b, a);
    seed_power(&b, a, compress);
    mul_frobenius(&b, a, 1);
    seed_power(a, &b, compress);
    seed_power(a, a, compress);
    mul_frobenius(a, &b, 2);
    cyclotomic_div(a, a, &b);
}

/* Three times the hard part, which clears the denominator. */
static NEVER_INLINE void hard_part(engine_fp12 *f, bool compress) {
    engine_fp12 a;
    seed_power(&a, f, compress);
    cyclotomic_div(&a, &a, f);
    middle_factors(&a, compress);
    engine_mul(&a, &a, f);
    engine_sqr_cyclotomic(f, f);
    engine_mul(f, f, &a);
}

static NEVER_INLINE void hard_part_exact(engine_fp12 *f) {
    static const limb third[] = {SEED_MINUS_1_THIRD};
    engine_fp12 a = *f;
    for (size_t i = SEED_MINUS_1_THIRD_BITS - 1; i-- > 0;) {
        engine_sqr_cyclotomic(&a, &a);
        if (limbs_window(third, COUNT_OF(third), i) & 1) {
            engine_mul(&a, &a, f);
        }
    }
    if (SEED_IS_NEGATIVE) {
        engine_conj(&a, &a);
    }
    middle_factors(&a, SEED_COMPRESSION_WINS);
    engine_mul(f, f, &a);
}

#endif

void final_exp(engine_fp12 *f, const fp12 *inverse, final_power power) {
    if (power == FINAL_NONE) {
        return;
    }
    easy_part(f, inverse);
    if (power == FINAL_EXACT) {
        hard_part_exact(f);
    } else {
        hard_part(f, power == FINAL_DEFAULT ? SEED_COMPRESSION_WINS : power == FINAL_COMPRESSED);
    }
}
