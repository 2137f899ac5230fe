/* One vector of each half of an element of Fp2 = Fp[i]/(i^2 - beta). An element of Fp can pass as
 * one of these at no cost, since its other half has 0 units. */
#ifndef BILIN_ENGINE_IFMA_SLICE2_H
#define BILIN_ENGINE_IFMA_SLICE2_H

#include "engine/ifma/slice.h"

typedef struct {
    slice re, im;
} slice2;

typedef struct {
    wide re, im;
} wide2;

/* A sum of products in Fp2, as Karatsuba's three sums in Fp. */
typedef struct {
    wide re_re, im_im, both;
} karatsuba;

/* ---- Operands ---- */

static LANES_INLINE slice2 slice2_of(const rns a[2], size_t s) {
    return (slice2){slice_of(&a[0], s), slice_of(&a[1], s)};
}

static LANES_INLINE slice2 slice2_real(slice a) {
    return (slice2){a, slice_zero(a.index)};
}

static LANES_INLINE slice2 slice2_zero(size_t s) {
    return slice2_real(slice_zero(s));
}

static LANES_INLINE slice2 slice2_add(slice2 a, slice2 b) {
    return (slice2){slice_add(a.re, b.re), slice_add(a.im, b.im)};
}

static LANES_INLINE slice2 slice2_times(slice2 a, int k) {
    return (slice2){slice_times(a.re, k), slice_times(a.im, k)};
}

static LANES_INLINE slice2 slice2_conj(slice2 a) {
    return (slice2){a.re, slice_times(a.im, -1)};
}

static LANES_INLINE slice2 slice2_times_xi(slice2 a) {
    return (slice2){slice_add(slice_times(a.re, FP2_XI0), slice_times(a.im, FP2_BETA * FP2_XI1)),
                    slice_add(slice_times(a.re, FP2_XI1), slice_times(a.im, FP2_XI0))};
}

/* ---- Sums of products ---- */

static LANES_INLINE wide2 wide2_zero(void) {
    return (wide2){wide_zero(), wide_zero()};
}

/* sum + k a */
static LANES_INLINE wide2 wide2_add_times(wide2 sum, wide2 a, int k) {
    return (wide2){wide_add_times(sum.re, a.re, k), wide_add_times(sum.im, a.im, k)};
}

static LANES_INLINE wide2 wide2_add(wide2 a, wide2 b) {
    return wide2_add_times(a, b, 1);
}

static LANES_INLINE wide2 wide2_sub(wide2 a, wide2 b) {
    return wide2_add_times(a, b, -1);
}

static LANES_INLINE wide2 wide2_times(wide2 a, int k) {
    return wide2_add_times(wide2_zero(), a, k);
}

static LANES_INLINE wide2 wide2_times_small(wide2 a, small2 k) {
    return (wide2){wide_add_times(wide_times(a.re, k.re), a.im, FP2_BETA * k.im),
                   wide_add_times(wide_times(a.im, k.re), a.re, k.im)};
}

static LANES_INLINE void wide2_put(rns_sum r[2], size_t s, wide2 a) {
    wide_put(&r[0], s, a.re);
    wide_put(&r[1], s, a.im);
}

static LANES_INLINE karatsuba karatsuba_zero(void) {
    return (karatsuba){wide_zero(), wide_zero(), wide_zero()};
}

/* sum + a b */
static LANES_INLINE karatsuba karatsuba_mul_add(karatsuba sum, slice2 a, slice2 b) {
    const slice a0 = slice_fit(a.re), a1 = slice_fit(a.im);
    const slice b0 = slice_fit(b.re), b1 = slice_fit(b.im);
    return (karatsuba){slice_mul_add(sum.re_re, a0, b0), slice_mul_add(sum.im_im, a1, b1),
                       slice_mul_add(sum.both, slice_add(a0, a1), slice_add(b0, b1))};
}

static LANES_INLINE wide2 karatsuba_finish(karatsuba a) {
    return (wide2){wide_add_times(a.re_re, a.im_im, FP2_BETA),
                   wide_add_times(wide_add_times(a.both, a.re_re, -1), a.im_im, -1)};
}

static LANES_INLINE wide2 slice2_mul(slice2 a, slice2 b) {
    return karatsuba_finish(karatsuba_mul_add(karatsuba_zero(), a, b));
}

/* a b + c d */
static LANES_INLINE wide2 slice2_dot(slice2 a, slice2 b, slice2 c, slice2 d) {
    return karatsuba_finish(karatsuba_mul_add(karatsuba_mul_add(karatsuba_zero(), a, b), c, d));
}

/* sum + a b, for b in Fp */
static LANES_INLINE wide2 slice2_scale_add(wide2 sum, slice2 a, slice b) {
    return (wide2){slice_mul_add(sum.re, a.re, b), slice_mul_add(sum.im, a.im, b)};
}

static LANES_INLINE wide2 slice2_scale(slice2 a, slice b) {
    return slice2_scale_add(wide2_zero(), a, b);
}

/* sum + a^2 */
static LANES_INLINE wide2 slice2_sqr_add(wide2 sum, slice2 a) {
    if (FP2_BETA == -1) {
        const slice difference = slice_add(a.re, slice_times(a.im, -1));
        sum.re = slice_mul_add(sum.re, slice_add(a.re, a.im), difference);
    } else {
        sum.re = wide_add_times(slice_mul_add(sum.re, a.re, a.re), slice_mul(a.im, a.im), FP2_BETA);
    }
    return (wide2){sum.re, slice_mul_add(sum.im, slice_times(a.re, 2), a.im)};
}

static LANES_INLINE wide2 slice2_sqr(slice2 a) {
    return slice2_sqr_add(wide2_zero(), a);
}

static LANES_INLINE wide slice2_norm(slice2 a) {
    return wide_add_times(slice_mul(a.re, a.re), slice_mul(a.im, a.im), -FP2_BETA);
}

#endif
