/* The carry-less product of two vectors, by Karatsuba on their words, in three stages. The first
 * and last are linear, so a longer product can add values between the stages. The portable twin
 * of everything built on this is the comb multiplier.
 *
 * clmul_pack       puts the two factors of each 64-bit product side by side in a lane;
 * clmul_lanes      multiplies the two words of each lane;
 * clmul_unpack     takes the results for one vector of a long product and for the one below it,
 *                  and gives the 128-bit terms that start at its even and at its odd words. */
#ifndef BILIN_ARCH_ETA_CLMUL_H
#define BILIN_ARCH_ETA_CLMUL_H

#include <immintrin.h>

#include "arch/eta/vector.h"

#if VECTOR_LANES == 1

enum { CLMUL_FORMS = 3 };

static ALWAYS_INLINE void clmul_pack(vector forms[CLMUL_FORMS], vector a, vector b) {
    forms[0] = _mm_unpacklo_epi64(a, b);
    forms[1] = _mm_unpackhi_epi64(a, b);
    forms[2] = vector_xor(forms[0], forms[1]);
}

static ALWAYS_INLINE vector clmul_lanes(vector a) {
    return _mm_clmulepi64_si128(a, a, 0x10);
}

static ALWAYS_INLINE void clmul_unpack(vector *even, vector *odd, const vector here[CLMUL_FORMS],
                                       const vector below[CLMUL_FORMS]) {
    *even = vector_xor(here[0], below[1]);
    *odd = vector_xor(here[2], vector_xor(here[0], here[1]));
}

/* The 2 VECTOR_WORDS words of a^2. */
static ALWAYS_INLINE void clmul_square(vector r[2], vector a) {
    r[0] = _mm_clmulepi64_si128(a, a, 0x00);
    r[1] = _mm_clmulepi64_si128(a, a, 0x11);
}

#else

/* Two levels of Karatsuba need nine products, which fill ten lanes. */
enum { CLMUL_FORMS = 5 };

static ALWAYS_INLINE vector swap_lanes(vector a) {
    return vector_pick_lanes(a, 1, a, 0);
}

/* The lanes hold the sums of these words: 0 | 2, 1 | 3, 01 | 23, 02 | 13, 0123 | 0123. */
static ALWAYS_INLINE void clmul_pack(vector forms[CLMUL_FORMS], vector a, vector b) {
    forms[0] = _mm256_unpacklo_epi64(a, b);
    forms[1] = _mm256_unpackhi_epi64(a, b);
    forms[2] = vector_xor(forms[0], forms[1]);
    forms[3] = vector_xor(vector_pick_lanes(forms[0], 0, forms[1], 1),
                          vector_pick_lanes(forms[0], 1, forms[1], 0));
    forms[4] = vector_xor(forms[2], swap_lanes(forms[2]));
}

static ALWAYS_INLINE vector clmul_lanes(vector a) {
    return _mm256_clmulepi64_epi128(a, a, 0x10);
}

/* The terms at words 1 and 5 of one product. */
static ALWAYS_INLINE vector terms_1_5(const vector c[CLMUL_FORMS]) {
    return vector_xor(c[2], vector_xor(c[0], c[1]));
}

/* The terms at words 2 and 4. */
static ALWAYS_INLINE vector terms_2_4(const vector c[CLMUL_FORMS]) {
    const vector inner = vector_pick_lanes(c[0], 1, c[1], 0);
    return vector_xor(vector_xor(c[3], vector_pick_lanes(c[0], 0, c[1], 1)),
                      vector_xor(inner, swap_lanes(inner)));
}

static ALWAYS_INLINE void clmul_unpack(vector *even, vector *odd, const vector here[CLMUL_FORMS],
                                       const vector below[CLMUL_FORMS]) {
    /* The term at word 3 is here[4] plus both lanes of `halves`. */
    const vector halves = vector_xor(here[3], terms_1_5(here));
    *even = vector_xor(vector_pick_lanes(here[0], 0, below[1], 1),
                       vector_pick_lanes(terms_2_4(below), 1, terms_2_4(here), 0));
    *odd = vector_xor(vector_pick_lanes(terms_1_5(here), 0, vector_xor(here[4], halves), 1),
                      vector_pick_lanes(terms_1_5(below), 1, halves, 0));
}

static ALWAYS_INLINE void clmul_square(vector r[2], vector a) {
    const vector words_0_2_1_3 = _mm256_permute4x64_epi64(a, 0xd8);
    r[0] = _mm256_clmulepi64_epi128(words_0_2_1_3, words_0_2_1_3, 0x00);
    r[1] = _mm256_clmulepi64_epi128(words_0_2_1_3, words_0_2_1_3, 0x11);
}

#endif

#endif
