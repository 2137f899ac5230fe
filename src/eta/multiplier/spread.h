/* Moving bit i to bit p i, and back: the unreduced p-th power, and the parts of the p-th root. */
#ifndef BILIN_ETA_MULTIPLIER_SPREAD_H
#define BILIN_ETA_MULTIPLIER_SPREAD_H

#include "eta/block.h"

#if defined(ETA_CLMUL)
#include "arch/eta/clmul.h"
#endif

/* Runs of `width` set bits, starting at every multiple of p width. */
static ALWAYS_INLINE vector runs_of(int width) {
    uint64_t mask = 0;
    UNROLL_FULLY
    for (int start = 0; start < 64; start += ETA_P * width) {
        mask |= ((UINT64_C(1) << width) - 1) << start;
    }
    return vector_repeat(mask);
}

/* In each word, bit i goes to bit p i if that exists. */
static ALWAYS_INLINE vector words_spread(vector a) {
    a = vector_and(a, runs_of(32));
    UNROLL_FULLY
    for (int level = 4; level >= 0; level--) {
        a = vector_or(a, vector_shift_left(a, (ETA_P - 1) << level));
        a = vector_and(a, runs_of(1 << level));
    }
    return a;
}

/* In each word, bit p i goes to bit i, and the other bits are dropped. */
static ALWAYS_INLINE vector words_gather(vector a) {
    UNROLL_FULLY
    for (int level = 0; level <= 4; level++) {
        a = vector_and(a, runs_of(1 << level));
        a = vector_or(a, vector_shift_right(a, (ETA_P - 1) << level));
    }
    return vector_and(a, runs_of(32));
}

/* The least i for which bit p i + offset lies in word `word` or above. */
static ALWAYS_INLINE int first_in_word(int word, int offset) {
    return (64 * word - offset + ETA_P - 1) / ETA_P;
}

/* Bit i of a becomes bit p i of r. */
static ALWAYS_INLINE void spread(vector r[ETA_P], vector a) {
#if defined(ETA_CLMUL)
    clmul_square(r, a);
#else
    UNROLL_FULLY
    for (int word = 0; word < ETA_P; word++) {
        const int first = first_in_word(word, 0);
        r[word] = vector_shift_left(words_spread(vector_shift_right(a, first)), ETA_P * first % 64);
    }
    vector_interleave(r, ETA_P);
#endif
}

/* Bit p i + j of a, which is overwritten, becomes bit i of r[j]. */
static ALWAYS_INLINE void gather(vector r[ETA_P], vector a[ETA_P]) {
#if ETA_P == 2 && defined(VECTOR_HAS_UNZIP)
    vector_unzip(r, a);
#else
    vector_deinterleave(a, ETA_P);
    UNROLL_FULLY
    for (int j = 0; j < ETA_P; j++) {
        r[j] = vector_repeat(0);
        UNROLL_FULLY
        for (int word = 0; word < ETA_P; word++) {
            const int first = first_in_word(word, j);
            const vector bits = words_gather(vector_shift_right(a[word], (ETA_P * first + j) % 64));
            r[j] = vector_or(r[j], vector_shift_left(bits, first));
        }
    }
#endif
}

#endif
