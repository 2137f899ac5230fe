/* The curve or its twist in affine coordinates, by chord and tangent on GMP, sharing no formula
 * with the library. A coordinate of G1 is one of G2 that lies in Fp. */
#ifndef BILIN_TEST_TEXTBOOK_H
#define BILIN_TEST_TEXTBOOK_H

#include "fp/integer.h"
#include "group/point.h"
#include "prime/support/reference.h"

enum { DEGREE = sizeof(coord) / (FP_LIMBS * sizeof(limb)) };

/* Plain limbs, so that values can be copied. */
typedef struct {
    ref_fp c[TWIST_DEGREE];
} number;

typedef struct {
    number x, y;
    bool is_finite;
} textbook_point;

static const number one = {{{1}}};
static const textbook_point infinity;
static textbook_point generator;
static mpz_t cofactor, a0, a1, b0, b1, c0, c1;

/* j a + k b */
static inline number combine(long j, number a, long k, number b) {
    for (size_t i = 0; i < DEGREE; i++) {
        limbs_to_mpz(a0, a.c[i], FP_LIMBS);
        limbs_to_mpz(b0, b.c[i], FP_LIMBS);
        mpz_mul_si(a0, a0, j);
        mpz_mul_si(b0, b0, k);
        mpz_add(a0, a0, b0);
        mpz_mod(a0, a0, ref_p);
        limbs_from_mpz(a.c[i], FP_LIMBS, a0);
    }
    return a;
}

static inline number minus(number a, number b) {
    return combine(1, a, -1, b);
}

static inline number times(number a, number b) {
    ref_subfield_mul(a.c, (const ref_fp *)a.c, (const ref_fp *)b.c, DEGREE);
    return a;
}

static inline number over(number a, number b) {
    assert_memory_not_equal(&b, &infinity.x, sizeof b);
    ref_subfield_inv(b.c, (const ref_fp *)b.c, DEGREE);
    return times(a, b);
}

static inline bool same(number a, number b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline number number_of(const coord *a) {
    number r = infinity.x;
    for (size_t i = 0; i < DEGREE; i++) {
        fp_to_limbs(r.c[i], (const fp *)a + i);
    }
    return r;
}

static inline coord coord_of(number a) {
    coord r;
    for (size_t i = 0; i < DEGREE; i++) {
        fp_from_limbs((fp *)&r + i, a.c[i]);
    }
    return r;
}

static inline textbook_point textbook_neg(textbook_point p) {
    p.y = minus(infinity.y, p.y);
    return p;
}

static inline textbook_point textbook_add(textbook_point p, textbook_point q) {
    if (!p.is_finite || !q.is_finite) {
        return p.is_finite ? p : q;
    }
    if (same(p.x, q.x) && same(p.y, textbook_neg(q).y)) {
        return infinity;
    }
    const number slope =
        same(p.x, q.x) ? over(combine(3, times(p.x, p.x), CURVE_A, one), combine(1, p.y, 1, p.y))
                       : over(minus(q.y, p.y), minus(q.x, p.x));
    const number x = minus(minus(times(slope, slope), p.x), q.x);
    return (textbook_point){x, minus(times(slope, minus(p.x, x)), p.y), true};
}

/* For k of either sign. */
static inline textbook_point textbook_mul(textbook_point p, const mpz_t k) {
    mpz_t magnitude;
    mpz_init(magnitude);
    mpz_abs(magnitude, k);
    textbook_point r = infinity;
    for (size_t i = mpz_sizeinbase(magnitude, 2); i-- > 0;) {
        r = textbook_add(r, r);
        r = mpz_tstbit(magnitude, i) ? textbook_add(r, p) : r;
    }
    mpz_clear(magnitude);
    return mpz_sgn(k) < 0 ? textbook_neg(r) : r;
}

/* ---- To and from the library ---- */

static inline coord random_coord(void) {
    number r = infinity.x;
    for (size_t i = 0; i < DEGREE; i++) {
        random_below(c0, ref_p);
        limbs_from_mpz(r.c[i], FP_LIMBS, c0);
    }
    return coord_of(r);
}

static inline affine_point affine_of(textbook_point p) {
    return (affine_point){coord_of(p.x), coord_of(p.y)};
}

/* The point (0, 0) of y^2 = x^3 + x, whose affine form would be the identity's. */
static inline bool is_origin(textbook_point p) {
    return p.is_finite && same(p.x, infinity.x) && same(p.y, infinity.y);
}

/* With a random Z, or for the identity a random Y. */
static inline point point_of(textbook_point p) {
    const coord scale = random_coord();
    const number z = number_of(&scale);
    if (!p.is_finite) {
        return (point){coord_of(infinity.x), scale, coord_of(infinity.x)};
    }
    return (point){coord_of(times(p.x, z)), coord_of(times(p.y, z)), scale};
}

static inline bool is_point(const point *p, textbook_point expected) {
    const number x = number_of(&p->x);
    const number y = number_of(&p->y);
    const number z = number_of(&p->z);
    return same(z, infinity.x) != expected.is_finite && same(x, times(expected.x, z)) &&
           (expected.is_finite ? same(y, times(expected.y, z)) : !same(y, infinity.y));
}

#define assert_point(p, expected) assert_true(is_point(p, expected))

/* ---- Samples ---- */

static inline textbook_point random_member(void) {
    mpz_t k;
    mpz_init(k);
    random_below(k, ref_r);
    const textbook_point p = textbook_mul(generator, k);
    mpz_clear(k);
    return p;
}

/* x^3 + a x */
static inline number leading_terms(number x) {
    return combine(1, times(x, times(x, x)), CURVE_A, x);
}

/* The point with this x, or infinity if there is none. The library's root is checked. */
static inline textbook_point lift(number x) {
    const number b = minus(times(generator.y, generator.y), leading_terms(generator.x));
    const number square = combine(1, leading_terms(x), 1, b);
    coord y = coord_of(square);
    if (coord_sqrt(&y, &y) != BILIN_OK) {
        return infinity;
    }
    assert_true(same(times(number_of(&y), number_of(&y)), square));
    return (textbook_point){x, number_of(&y), true};
}

static inline textbook_point random_curve_point(void) {
    textbook_point p = infinity;
    while (!p.is_finite) {
        const coord x = random_coord();
        p = lift(number_of(&x));
    }
    return p;
}

/* A point whose order is a power of `prime`, which divides the cofactor. It is not the identity. */
static inline textbook_point point_of_power_order(unsigned long prime) {
    mpz_t q;
    mpz_t rest;
    mpz_init_set_ui(q, prime);
    mpz_init(rest);
    mpz_remove(rest, cofactor, q);
    mpz_mul(rest, rest, ref_r);
    textbook_point p = infinity;
    while (!p.is_finite) {
        p = textbook_mul(random_curve_point(), rest);
    }
    mpz_clears(q, rest, NULL);
    return p;
}

static inline textbook_point point_of_order(unsigned long prime) {
    mpz_t q;
    mpz_init_set_ui(q, prime);
    textbook_point p = point_of_power_order(prime);
    while (textbook_mul(p, q).is_finite) {
        p = textbook_mul(p, q);
    }
    mpz_clear(q);
    return p;
}

/* The least prime factor of the cofactor above `after` and below 2^16, or 0. */
static inline unsigned long next_small_factor(unsigned long after) {
    for (unsigned long q = after + 1; q < 1UL << 16; q++) {
        mpz_set_ui(c0, q);
        if (mpz_divisible_p(cofactor, c0) && mpz_probab_prime_p(c0, 20)) {
            return q;
        }
    }
    return 0;
}

/* The trace t gives the curve p + 1 - t points. Over a field of q^2 elements it becomes t^2 - 2q. A
 * sextic twist has q + 1 - (t +- 3f)/2 points, where 4q = t^2 + 3f^2, and r picks the sign. */
static inline void textbook_init(void) {
    static const coord x = GROUP_CONSTANT(GENERATOR_X);
    static const coord y = GROUP_CONSTANT(GENERATOR_Y);
    reference_init();
    mpz_inits(cofactor, a0, a1, b0, b1, c0, c1, NULL);
    generator = (textbook_point){number_of(&x), number_of(&y), true};

    mpz_add_ui(cofactor, ref_p, 1);
    mpz_set(a0, ref_trace);
    mpz_sub(cofactor, cofactor, a0);
    mpz_set(b0, ref_p);
    for (int degree = 1; degree < DEGREE; degree *= 2) {
        mpz_mul(a0, a0, a0);
        mpz_submul_ui(a0, b0, 2);
        mpz_mul(b0, b0, b0);
    }
    if (GROUP_IS_G2) {
        mpz_mul_ui(a1, b0, 4);
        mpz_submul(a1, a0, a0);
        mpz_mul_ui(a1, a1, 3);
        mpz_sqrt(a1, a1);
        mpz_add(a0, a0, a1);
        mpz_divexact_ui(a0, a0, 2);
        mpz_add_ui(cofactor, b0, 1);
        mpz_sub(cofactor, cofactor, a0);
        if (!mpz_divisible_p(cofactor, ref_r)) {
            mpz_add(cofactor, cofactor, a1);
        }
    }
    mpz_divexact(cofactor, cofactor, ref_r);
}

#endif
