/* Four doubles, on AVX2 with FMA. This is all that the AVX2 engine asks of a processor.
 *
 * Lanes are numbered from 0. Lanes 0 and 1 are the low half, 2 and 3 the high half. Arithmetic is
 * IEEE 754's, rounding to nearest. The engine uses only integers and their binary fractions, and
 * never meets a subnormal, the one kind of operand on which these instructions take longer. */
#ifndef BILIN_ARCH_X64_LANES_AVX2_H
#define BILIN_ARCH_X64_LANES_AVX2_H

#include <immintrin.h>

#include "arch/limb.h"

#ifdef __FAST_MATH__
#error "The AVX2 engine needs IEEE arithmetic: compile it with -fno-fast-math."
#endif

TARGET_BEGIN("avx2,fma")
#define LANES_END TARGET_END

typedef __m256d lanes;

/* ---- In and out ---- */

static ALWAYS_INLINE lanes lanes_of(double a, double b, double c, double d) {
    return _mm256_setr_pd(a, b, c, d);
}

static ALWAYS_INLINE lanes lanes_all(double a) {
    return _mm256_set1_pd(a);
}

static ALWAYS_INLINE void lanes_store(double r[4], lanes a) {
    _mm256_storeu_pd(r, a);
}

/* ---- Arithmetic. The engine lets an operation round only if it says that it does. ---- */

static ALWAYS_INLINE lanes lanes_add(lanes a, lanes b) {
    return _mm256_add_pd(a, b);
}

static ALWAYS_INLINE lanes lanes_sub(lanes a, lanes b) {
    return _mm256_sub_pd(a, b);
}

static ALWAYS_INLINE lanes lanes_mul(lanes a, lanes b) {
    return _mm256_mul_pd(a, b);
}

/* a b + c */
static ALWAYS_INLINE lanes lanes_mul_add(lanes a, lanes b, lanes c) {
    return _mm256_fmadd_pd(a, b, c);
}

/* a b + c, rounded once. */
static ALWAYS_INLINE lanes lanes_mul_add_rounded(lanes a, lanes b, lanes c) {
    return _mm256_fmadd_pd(a, b, c);
}

static ALWAYS_INLINE lanes lanes_nearest_integer(lanes a) {
    return _mm256_round_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

/* *high += a b, rounded, and *low += what was rounded off (Dekker's product, by a fused
 * multiply-add). In assembly because compilers, given the four operations, reorder long sums, run
 * out of registers and lose up to half the speed. */
static ALWAYS_INLINE void lanes_accumulate(lanes *high, lanes *low, lanes a, lanes b) {
    lanes rest;
    __asm__ volatile("vmovapd %[high], %[rest]\n\t"
                     "vfmadd231pd %[b], %[a], %[high]\n\t"
                     "vsubpd %[high], %[rest], %[rest]\n\t"
                     "vfmadd231pd %[b], %[a], %[rest]\n\t"
                     "vaddpd %[rest], %[low], %[low]"
                     : [high] "+&x"(*high), [low] "+x"(*low), [rest] "=&x"(rest)
                     : [a] "x"(a), [b] "x"(b));
}

/* ---- Moves ---- */

/* (a0, a0, a2, a2) */
static ALWAYS_INLINE lanes lanes_even(lanes a) {
    return _mm256_movedup_pd(a);
}

/* (a1, a1, a3, a3) */
static ALWAYS_INLINE lanes lanes_odd(lanes a) {
    return _mm256_permute_pd(a, 0xf);
}

/* (a1, a0, a3, a2) */
static ALWAYS_INLINE lanes lanes_swap(lanes a) {
    return _mm256_permute_pd(a, 0x5);
}

/* [low half of a | low half of b], and so on. */
static ALWAYS_INLINE lanes lanes_low_low(lanes a, lanes b) {
    return _mm256_permute2f128_pd(a, b, 0x20);
}

static ALWAYS_INLINE lanes lanes_low_high(lanes a, lanes b) {
    return _mm256_blend_pd(a, b, 0xc);
}

static ALWAYS_INLINE lanes lanes_high_low(lanes a, lanes b) {
    return _mm256_permute2f128_pd(a, b, 0x21);
}

static ALWAYS_INLINE lanes lanes_high_high(lanes a, lanes b) {
    return _mm256_permute2f128_pd(a, b, 0x31);
}

/* (a0, b0, a2, b2) and (a1, b1, a3, b3) */
static ALWAYS_INLINE lanes lanes_even_even(lanes a, lanes b) {
    return _mm256_unpacklo_pd(a, b);
}

static ALWAYS_INLINE lanes lanes_odd_odd(lanes a, lanes b) {
    return _mm256_unpackhi_pd(a, b);
}

/* (a_i, a_j, a_k, a_l), for literal lane numbers. */
#define lanes_pick(a, i, j, k, l) _mm256_permute4x64_pd(a, (i) | (j) << 2 | (k) << 4 | (l) << 6)

/* A half on its own, to be kept in memory. */
typedef __m128d lanes_half;

static ALWAYS_INLINE lanes_half lanes_low_half(lanes a) {
    return _mm256_castpd256_pd128(a);
}

static ALWAYS_INLINE lanes_half lanes_high_half(lanes a) {
    return _mm256_extractf128_pd(a, 1);
}

static ALWAYS_INLINE lanes lanes_join(lanes_half low, lanes_half high) {
    return _mm256_insertf128_pd(_mm256_castpd128_pd256(low), high, 1);
}

/* One lane of *a in all four. A load does that for free, but clang would make it a shuffle. */
static ALWAYS_INLINE lanes lanes_broadcast(const lanes *a, size_t lane) {
    lanes r;
    __asm__("vbroadcastsd %1, %0" : "=x"(r) : "m"(((const double *)a)[lane]));
    return r;
}

/* The mask is all ones or zero, and may be secret. */
static ALWAYS_INLINE lanes lanes_select(limb mask, lanes if_set, lanes if_clear) {
    const lanes wide_mask = _mm256_castsi256_pd(_mm256_set1_epi64x((long long)mask));
    return _mm256_or_pd(_mm256_and_pd(wide_mask, if_set), _mm256_andnot_pd(wide_mask, if_clear));
}

/* The same with bit i of `bits` for lane i. Without the barriers, clang branches on them. */
static ALWAYS_INLINE lanes lanes_select_each(unsigned bits, lanes if_set, lanes if_clear) {
    const __m256i own = _mm256_setr_epi64x(1, 2, 4, 8);
    OPAQUE(bits);
    const __m256i set = _mm256_cmpeq_epi64(_mm256_and_si256(_mm256_set1_epi64x(bits), own), own);
    lanes mask = _mm256_castsi256_pd(set);
    __asm__("" : "+x"(mask));
    return _mm256_or_pd(_mm256_and_pd(mask, if_set), _mm256_andnot_pd(mask, if_clear));
}

#endif
