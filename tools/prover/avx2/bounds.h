/* The field layer of the vector engine, compiled over intervals, for the proofs of its formulas. */
#ifndef BILIN_PROVER_AVX2_BOUNDS_H
#define BILIN_PROVER_AVX2_BOUNDS_H

#include <math.h>

#include "prover.h"

#include "lanes_interval.h"

#include "engine/avx2/quad.h"
#include "reduced.h"

#include "engine/avx2/convert.c"
#include "engine/avx2/product.c"
#undef quad_reduce
#define quad_reduce reduce_intervals
static void reduce_intervals(quad *r, const quad_wide *a);
#undef quad_settle
#define quad_settle settle_intervals
static void settle_intervals(quad *a);
#include "engine/avx2/reduce.c"
#undef quad_settle
#define quad_settle CURVE_SYMBOL(quad_settle)
#undef quad_reduce
#define quad_reduce CURVE_SYMBOL(quad_reduce)

/* So the limbs below the top one are worth about one unit of it, at most. */
STATIC_ASSERT(2 * QUAD_LIMB_BITS > 53, a_limb_is_longer_than_its_carry);

static const interval *within(long double bound) {
    return interval_unknown(-bound, bound);
}

static void any_reduced(quad *r, size_t count) {
    for (size_t i = 0; i < count * QUAD_LIMBS * 4; i++) {
        const size_t j = i / 4 % QUAD_LIMBS;
        r[i / 4 / QUAD_LIMBS].limb[j].lane[i % 4] = within(limb_bound(j));
    }
}

static void require_within(const quad *a, size_t count, long double times_reduced) {
    for (size_t i = 0; i < count * QUAD_LIMBS * 4; i++) {
        const size_t j = i / 4 % QUAD_LIMBS;
        const interval *x = a[i / 4 / QUAD_LIMBS].limb[j].lane[i % 4];
        interval_require(interval_is_integer(x), "a limb could be a fraction");
        interval_require(floorl(interval_magnitude(x)) <= times_reduced * limb_bound(j),
                         j < TOP ? "a limb could be too large" : "a value could be too large");
    }
}

/* Keeps only the size of each entry, so that the polynomials stay short and of low degree. */
static void forget(lanes *r, const lanes *a, size_t count) {
    for (size_t i = 0; i < 4 * count; i++) {
        const interval *x = a[i / 4].lane[i % 4];
        interval_require(interval_is_integer(x), "a column could be a fraction");
        r[i / 4].lane[i % 4] = within(floorl(interval_magnitude(x)));
    }
}

void quad_reduce(quad *r, const quad_wide *a) {
    quad_wide columns;
    forget(columns.column, a->column, QUAD_COLUMNS);
    reduce_intervals(r, &columns);
    require_within(r, 1, 1);
    forget(r->limb, r->limb, QUAD_LIMBS);
}

void quad_settle(quad *a) {
    forget(a->limb, a->limb, QUAD_LIMBS);
    settle_intervals(a);
    require_within(a, 1, 1);
    forget(a->limb, a->limb, QUAD_LIMBS);
}

/* digits.c works on integers. These are its guarantee and its demand. */
void quad_from_digits(quad *r, const fp *a, const fp *b, const fp *c, const fp *d) {
    (void)a, (void)b, (void)c, (void)d;
    for (size_t i = 0; i < QUAD_LIMBS * 4; i++) {
        r->limb[i / 4].lane[i % 4] = interval_unknown(0, i / 4 < TOP ? QUAD_RADIX : top_of_p());
    }
}

void quad_to_digits(fp *a, fp *b, fp *c, fp *d, const quad *x) {
    *a = *b = *c = *d = (fp){{0}};
    for (size_t i = 0; i < 4; i++) {
        interval_require(interval_magnitude(x->limb[TOP].lane[i]) + 2 < top_of_p(),
                         "a stored value could pass p");
    }
}

/* Runs the calls on the worst inputs, and requires that they leave all of them as they may find
 * them. Each proof defines worst_inputs and check_outputs for its operands. */
#define PROVE(...)                                                                                 \
    do {                                                                                           \
        worst_inputs();                                                                            \
        __VA_ARGS__;                                                                               \
        check_outputs(#__VA_ARGS__);                                                               \
    } while (0)

#endif
