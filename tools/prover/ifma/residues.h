/* Residues over the model. An element is within bounds if its residues have at most STORED_UNITS
 * units, and all stand for one integer of at most RNS_VALUE_BOUND p, which is the model's 1. */
#ifndef BILIN_PROVER_IFMA_RESIDUES_H
#define BILIN_PROVER_IFMA_RESIDUES_H

#define note_bounded(r) name_value((r)->slice, COUNT_OF((r)->slice))

static lanes note_congruent(lanes a, lanes original) {
    a.value = original.value;
    return a;
}

static void name_value(lanes *slices, size_t count) {
    const polynomial *unknown = polynomial_unknown();
    for (size_t s = 0; s < count; s++) {
        slices[s].value = unknown;
    }
}

#include "engine/ifma/traits.h"

#include "engine/ifma/load.c"
#undef rns_reduce
#define rns_reduce reduce_ranges
static void reduce_ranges(rns *r, rns_sum *sums, size_t count);
#include "engine/ifma/reduce.c"
#undef rns_reduce
#define rns_reduce CURVE_SYMBOL(rns_reduce)

/* Covers the few hundred roundings of doubles below. */
#define ROUNDING_MARGIN (1 + 0x1p-30)

static int64_t prime_at(size_t base, size_t lane) {
    return rns_primes(base + lane / LANE_COUNT).word[lane % LANE_COUNT].most;
}

/* p / M or p / N */
static double p_over(size_t base) {
    static const limb p[FP_LIMBS] = {FP_MODULUS};
    double ratio = 0;
    for (int i = 0; i < FP_LIMBS; i++) {
        ratio += ldexp((double)p[i], i * LIMB_BITS - RNS_PRIMES * RNS_PRIME_BITS);
    }
    for (size_t i = 0; i < RNS_PRIMES; i++) {
        ratio /= ldexp((double)prime_at(base, i), -RNS_PRIME_BITS);
    }
    return ratio;
}

typedef rns bounded;

static void any_within_bounds(rns *r, size_t count) {
    for (rns *a = r; a < r + count; a++) {
        for (size_t i = 0; i < SLICES * LANE_COUNT; i++) {
            a->slice[i / LANE_COUNT].word[i % LANE_COUNT] =
                (range){0, STORED_UNITS * prime_at(0, i)};
        }
        note_bounded(a);
    }
}

static void require_within_bounds(const rns *elements, size_t count) {
    for (const rns *a = elements; a < elements + count; a++) {
        for (size_t i = 0; i < SLICES * LANE_COUNT; i++) {
            const range residue = word_at(a->slice, i);
            model_require(residue.least >= 0 && residue.most <= STORED_UNITS * prime_at(0, i),
                          "a residue could be out of range");
        }
        const polynomial *v = a->slice[0].value;
        for (size_t s = 0; s < SLICES; s++) {
            model_require(polynomial_matches(v, TERM_LINEAR, a->slice[s].value, TERM_LINEAR),
                          "an element's slices could disagree");
        }
        model_require(v != NULL && polynomial_bound(v) <= 1, "a value could be too large");
    }
}

/* rns_overflow rounds the sum of k, v / N, and what its fractions lose by being cut short. */
static void require_exact_overflow(const rns *a) {
    double error = RNS_VALUE_BOUND * p_over(BASE_N);
    for (size_t j = 0; j < RNS_PRIMES; j++) {
        error += ldexp((double)word_at(&a->slice[BASE_N], j).most, -64);
    }
    model_require(error * ROUNDING_MARGIN < 0.5, "an extension could be inexact");
}

/* The most that t / M can be, in units of p. */
static double bound_of_sum(const rns_sum *t) {
    const polynomial *v = t->low[0].value;
    for (size_t s = 0; s < SLICES; s++) {
        model_require(polynomial_matches(v, TERM_LOW, t->low[s].value, TERM_LOW) &&
                          polynomial_matches(v, TERM_LOW, t->high[s].value, TERM_HIGH),
                      "a sum's words could disagree");
    }
    const double products = v == NULL ? INFINITY : polynomial_bound(v);
    return products * RNS_VALUE_BOUND * RNS_VALUE_BOUND * p_over(BASE_M);
}

/* Once centred, lane i of the quotient adds +-(q[i] / m[i] - 1/2) p. */
static double bound_of_quotient(const lanes *q) {
    double bound = 0;
    for (size_t i = 0; i < RNS_PRIMES; i++) {
        const double m = (double)prime_at(BASE_M, i);
        bound += fmax(0.5 - (double)word_at(q, i).least / m, (double)word_at(q, i).most / m - 0.5);
    }
    return bound;
}

void rns_reduce(rns *r, rns_sum *sums, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double bound = bound_of_sum(&sums[i]);
        reduce_ranges(&r[i], &sums[i], 1);
        bound += bound_of_quotient(&sums[i].low[BASE_M]);
        model_require(bound * ROUNDING_MARGIN <= RNS_VALUE_BOUND, "a value could be too large");
        note_bounded(&r[i]);
        require_exact_overflow(&r[i]);
        require_within_bounds(&r[i], 1);
    }
}

/* store.c works on integers. This is its demand. */
void rns_store_scaled(fp *r, const rns *a, size_t count) {
    for (size_t i = 0; i < count; i++) {
        require_within_bounds(&a[i], 1);
        require_exact_overflow(&a[i]);
        r[i] = (fp){{0}};
    }
}

#endif
