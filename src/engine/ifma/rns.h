/* Fp in a residue number system. doc/engines.md has the method and its sources.
 *
 * An element x is any integer v = x M (mod p) with |v| <= RNS_VALUE_BOUND p. It is held as its
 * residues modulo two bases of RNS_PRIMES primes, whose products are M and N. Each lane has one
 * prime, just under 2^RNS_PRIME_BITS, and a constant factor that saves the reduction a product.
 * Lanes that are left over repeat others.
 *
 * Sums and products never cross lanes, so a formula is written for one vector (slice.h), and runs
 * on each in turn. It leaves sums of products, which one call then reduces together. */
#ifndef BILIN_ENGINE_IFMA_RNS_H
#define BILIN_ENGINE_IFMA_RNS_H

#include "engine/ifma/lanes.h"

enum {
    BASE_SLICES = (RNS_PRIMES + LANE_COUNT - 1) / LANE_COUNT,
    SLICES = 2 * BASE_SLICES,
    BASE_M = 0, /* the first slice of each base */
    BASE_N = BASE_SLICES
};

/* A unit is the lane's prime. Every residue is from 0 to STORED_UNITS units. */
enum { STORED_UNITS = 2 };

typedef struct {
    lanes slice[SLICES];
} rns;

/* A sum of products of elements. Each lane is high 2^52 + low, and both are signed. */
typedef struct {
    lanes low[SLICES], high[SLICES];
} rns_sum;

/* A word for each lane. */
typedef uint64_t rns_table[SLICES][LANE_COUNT];

/* The proof follows the integer v through sums and products. These tell it what it cannot see: that
 * a vector is congruent to another, and that r has become some integer within the bound. */
#ifndef LANES_ARE_MODELLED
#define note_congruent(a, original) (a)
#define note_bounded(r) ((void)0)
#endif

#define FOR_EACH_SLICE(s) LANES_LOOP for (size_t s = 0; s < SLICES; s++)

/* ---- Lane by lane ---- */

static LANES_INLINE lanes rns_primes(size_t s) {
    static const rns_table primes = RNS_MODULI;
    return note_congruent(lanes_load(primes[s]), lanes_zero());
}

/* The same residues in little more than a unit, for a >= 0. */
static LANES_INLINE lanes rns_fold(lanes a, size_t s) {
    static const rns_table gaps = RNS_GAPS; /* 2^RNS_PRIME_BITS less the prime */
    const lanes excess = lanes_shift_right(a, RNS_PRIME_BITS);
    const lanes r = lanes_mul_low(lanes_low_bits(a, RNS_PRIME_BITS), excess, lanes_load(gaps[s]));
    return note_congruent(r, a);
}

/* high + low / 2^52 - offset, by Montgomery's reduction, which takes off up to one unit more. */
static LANES_INLINE lanes rns_narrow(lanes low, lanes high, lanes offset, size_t s) {
    static const rns_table inverses = RNS_INVERSES; /* of the primes, modulo 2^52 */
    const lanes quotient = lanes_mul_wrapped(low, lanes_load(inverses[s]));
    return lanes_sub(lanes_add(high, lanes_shift_right(low, DIGIT_BITS)),
                     lanes_mul_high(offset, quotient, rns_primes(s)));
}

/* ---- Whole elements ---- */

static LANES_INLINE void rns_zero(rns *r) {
    for (size_t s = 0; s < SLICES; s++) {
        r->slice[s] = lanes_zero();
    }
}

/* For the generator's constants, which are at most p/2. */
static LANES_INLINE void rns_constant(rns *r, const rns_table constant) {
    LANES_UNROLL for (size_t s = 0; s < SLICES; s++) {
        r->slice[s] = lanes_load(constant[s]);
    }
    note_bounded(r);
}

static LANES_INLINE void rns_one(rns *r) {
    static const rns_table one = RNS_ONE;
    rns_constant(r, one);
}

static LANES_INLINE void rns_neg(rns *r, const rns *a, size_t count) {
    LANES_UNROLL for (size_t s = 0; s < SLICES; s++) {
        const lanes ceiling = lanes_add(rns_primes(s), rns_primes(s));
        for (size_t i = 0; i < count; i++) {
            r[i].slice[s] = lanes_sub(ceiling, a[i].slice[s]);
        }
    }
}

/* r = a where the mask is set. */
static LANES_INLINE void rns_replace(rns *r, limb mask, const rns *a, size_t count) {
    LANES_UNROLL for (size_t i = 0; i < count; i++) {
        LANES_UNROLL for (size_t s = 0; s < SLICES; s++) {
            r[i].slice[s] = lanes_select(mask, a[i].slice[s], r[i].slice[s]);
        }
        note_bounded(&r[i]);
    }
}

/* The multiple of N by which the Chinese remainder sum of a's residues in base N exceeds v. */
static LANES_INLINE lanes rns_overflow(const rns *a) {
    static const uint64_t fractions[RNS_PRIMES] = RNS_CRT_FRACTIONS;
    return lanes_rounded_dot(&a->slice[BASE_N], fractions, RNS_PRIMES);
}

/* r[i] = sums[i] / M, which is the element that they stand for. It spoils the sums. */
#define rns_reduce CURVE_SYMBOL(rns_reduce)
void rns_reduce(rns *r, rns_sum *sums, size_t count);

/* r[i] = a[i], times a constant of Fp other than 0. That suits the coordinates of a point and the
 * two halves of a fraction, and saves a reduction. The two constants are unrelated. */
#define rns_load_scaled CURVE_SYMBOL(rns_load_scaled)
void rns_load_scaled(rns *r, const fp *a, size_t count);

#define rns_store_scaled CURVE_SYMBOL(rns_store_scaled)
void rns_store_scaled(fp *r, const rns *a, size_t count);

/* Divides up to RNS_UNSCALE_BATCH elements by the constant of rns_load_scaled. */
enum { RNS_UNSCALE_BATCH = 2 * TWIST_DEGREE };
#define rns_unscale CURVE_SYMBOL(rns_unscale)
void rns_unscale(rns *a, size_t count);

#endif
