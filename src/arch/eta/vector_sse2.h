/* Vectors of two words in SSE2. vector_portable.h describes the operations. */
#ifndef BILIN_ARCH_ETA_VECTOR_SSE2_H
#define BILIN_ARCH_ETA_VECTOR_SSE2_H

#include <emmintrin.h>
#include <stdint.h>

#include "arch/compiler.h"

#define VECTOR_WORDS 2
#define VECTOR_LANES 1

typedef __m128i vector;

static ALWAYS_INLINE vector vector_repeat(uint64_t word) {
    return _mm_set1_epi64x((long long)word);
}

static ALWAYS_INLINE vector vector_load(const uint64_t *words) {
    return _mm_loadu_si128((const void *)words);
}

static ALWAYS_INLINE void vector_store(uint64_t *words, vector a) {
    _mm_storeu_si128((void *)words, a);
}

static ALWAYS_INLINE vector vector_xor(vector a, vector b) {
    return _mm_xor_si128(a, b);
}

static ALWAYS_INLINE vector vector_or(vector a, vector b) {
    return _mm_or_si128(a, b);
}

static ALWAYS_INLINE vector vector_and(vector a, vector b) {
    return _mm_and_si128(a, b);
}

static ALWAYS_INLINE vector vector_and_not(vector a, vector b) {
    return _mm_andnot_si128(b, a);
}

static ALWAYS_INLINE vector vector_add(vector a, vector b) {
    return _mm_add_epi64(a, b);
}

static ALWAYS_INLINE vector vector_sub(vector a, vector b) {
    return _mm_sub_epi64(a, b);
}

static ALWAYS_INLINE vector vector_shift_left(vector a, int count) {
    return _mm_slli_epi64(a, count);
}

static ALWAYS_INLINE vector vector_shift_right(vector a, int count) {
    return _mm_srli_epi64(a, count);
}

/* Word i of a and word j of b. */
#define PICK_WORDS(a, i, b, j)                                                                     \
    _mm_castpd_si128(_mm_shuffle_pd(_mm_castsi128_pd(a), _mm_castsi128_pd(b), (i) | (j) << 1))

static ALWAYS_INLINE vector vector_from_word(vector low, vector high, int first) {
    if (first == 1) {
        return PICK_WORDS(low, 1, high, 0);
    }
    return first == 0 ? low : high;
}

static ALWAYS_INLINE vector lanes_from_second_byte(vector low, vector high) {
    return _mm_or_si128(_mm_srli_si128(low, 1), _mm_slli_si128(high, 15));
}

static ALWAYS_INLINE vector lanes_from_last_word(vector low, vector high) {
    return PICK_WORDS(low, 1, high, 0);
}

static ALWAYS_INLINE void vector_interleave(vector *a, int count) {
    const vector x = a[0], y = a[1], z = a[count - 1];
    a[0] = PICK_WORDS(x, 0, y, 0);
    if (count == 2) {
        a[1] = PICK_WORDS(x, 1, y, 1);
    } else {
        a[1] = PICK_WORDS(z, 0, x, 1);
        a[count - 1] = PICK_WORDS(y, 1, z, 1);
    }
}

static ALWAYS_INLINE void vector_deinterleave(vector *a, int count) {
    const vector x = a[0], y = a[1], z = a[count - 1];
    if (count == 2) {
        vector_interleave(a, 2);
    } else {
        a[0] = PICK_WORDS(x, 0, y, 1);
        a[1] = PICK_WORDS(x, 1, z, 0);
        a[count - 1] = PICK_WORDS(y, 0, z, 1);
    }
}

#endif
