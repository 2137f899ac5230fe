/* One vector of an element of Fp, and of a sum of products. */
#ifndef BILIN_ENGINE_IFMA_SLICE_H
#define BILIN_ENGINE_IFMA_SLICE_H

#include "engine/ifma/rns.h"

/* `units` is known to the compiler, so a test of it costs nothing. It lets one formula serve every
 * curve: an operand is folded only where it could outgrow the multiplier, and a product with a
 * slice of 0 units is left out. */
typedef struct {
    lanes residues; /* from 0 to `units` units */
    int units;
    size_t index;
} slice;

typedef struct {
    lanes low, high;
} wide;

enum { OPERAND_UNITS = 1 << (DIGIT_BITS - RNS_PRIME_BITS) };

/* ---- Operands ---- */

static LANES_INLINE slice slice_of(const rns *a, size_t s) {
    return (slice){a->slice[s], STORED_UNITS, s};
}

static LANES_INLINE slice slice_zero(size_t s) {
    return (slice){lanes_zero(), 0, s};
}

static LANES_INLINE slice slice_add(slice a, slice b) {
    return (slice){lanes_add(a.residues, b.residues), a.units + b.units, a.index};
}

static LANES_INLINE slice slice_times(slice a, int k) {
    if (k < 0) {
        a.residues = lanes_sub(lanes_times(rns_primes(a.index), a.units), a.residues);
        k = -k;
    }
    return (slice){lanes_times(a.residues, k), a.units * k, a.index};
}

/* a, within what the multiplier reads. */
static LANES_INLINE slice slice_fit(slice a) {
    if (a.units <= OPERAND_UNITS) {
        return a;
    }
    return (slice){rns_fold(a.residues, a.index), STORED_UNITS, a.index};
}

/* ---- Sums of products ---- */

static LANES_INLINE wide wide_zero(void) {
    return (wide){lanes_zero(), lanes_zero()};
}

static LANES_INLINE wide wide_mul_add(wide sum, lanes a, lanes b) {
    return (wide){lanes_mul_low(sum.low, a, b), lanes_mul_high(sum.high, a, b)};
}

/* sum + a b */
static LANES_INLINE wide slice_mul_add(wide sum, slice a, slice b) {
    if (a.units == 0 || b.units == 0) {
        return sum;
    }
    return wide_mul_add(sum, slice_fit(a).residues, slice_fit(b).residues);
}

static LANES_INLINE wide slice_mul(slice a, slice b) {
    return slice_mul_add(wide_zero(), a, b);
}

/* sum + k a */
static LANES_INLINE wide wide_add_times(wide sum, wide a, int k) {
    if (k < 0) {
        return (wide){lanes_sub(sum.low, lanes_times(a.low, -k)),
                      lanes_sub(sum.high, lanes_times(a.high, -k))};
    }
    return (wide){lanes_add(sum.low, lanes_times(a.low, k)),
                  lanes_add(sum.high, lanes_times(a.high, k))};
}

static LANES_INLINE wide wide_times(wide a, int k) {
    return wide_add_times(wide_zero(), a, k);
}

static LANES_INLINE void wide_put(rns_sum *r, size_t s, wide a) {
    r->low[s] = a.low;
    r->high[s] = a.high;
}

#endif
