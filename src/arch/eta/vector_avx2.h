/* Vectors of four words, in two lanes, in AVX2. vector_portable.h describes the operations. */
#ifndef BILIN_ARCH_ETA_VECTOR_AVX2_H
#define BILIN_ARCH_ETA_VECTOR_AVX2_H

#include <immintrin.h>
#include <stdint.h>

#include "arch/compiler.h"

#define VECTOR_WORDS 4
#define VECTOR_LANES 2

typedef __m256i vector;

static ALWAYS_INLINE vector vector_repeat(uint64_t word) {
    return _mm256_set1_epi64x((long long)word);
}

static ALWAYS_INLINE vector vector_load(const uint64_t *words) {
    return _mm256_loadu_si256((const void *)words);
}

static ALWAYS_INLINE void vector_store(uint64_t *words, vector a) {
    _mm256_storeu_si256((void *)words, a);
}

static ALWAYS_INLINE vector vector_xor(vector a, vector b) {
    return _mm256_xor_si256(a, b);
}

static ALWAYS_INLINE vector vector_or(vector a, vector b) {
    return _mm256_or_si256(a, b);
}

static ALWAYS_INLINE vector vector_and(vector a, vector b) {
    return _mm256_and_si256(a, b);
}

static ALWAYS_INLINE vector vector_and_not(vector a, vector b) {
    return _mm256_andnot_si256(b, a);
}

static ALWAYS_INLINE vector vector_add(vector a, vector b) {
    return _mm256_add_epi64(a, b);
}

static ALWAYS_INLINE vector vector_sub(vector a, vector b) {
    return _mm256_sub_epi64(a, b);
}

static ALWAYS_INLINE vector vector_shift_left(vector a, int count) {
    return _mm256_slli_epi64(a, count);
}

static ALWAYS_INLINE vector vector_shift_right(vector a, int count) {
    return _mm256_srli_epi64(a, count);
}

/* Lane i of a and lane j of b. Only vectors of two lanes have this. */
static ALWAYS_INLINE vector vector_pick_lanes(vector a, int i, vector b, int j) {
    switch (2 * i + j) {
    case 0:
        return _mm256_permute2x128_si256(a, b, 0x20);
    case 1:
        return _mm256_blend_epi32(a, b, 0xf0);
    case 2:
        return _mm256_permute2x128_si256(a, b, 0x21);
    default:
        return _mm256_permute2x128_si256(a, b, 0x31);
    }
}

static ALWAYS_INLINE vector vector_from_word(vector low, vector high, int first) {
    const vector middle = vector_pick_lanes(low, 1, high, 0);
    switch (first) {
    case 0:
        return low;
    case 1:
        return _mm256_alignr_epi8(middle, low, 8);
    case 2:
        return middle;
    case 3:
        return _mm256_alignr_epi8(high, middle, 8);
    default:
        return high;
    }
}

static ALWAYS_INLINE vector lanes_from_second_byte(vector low, vector high) {
    vector r = _mm256_alignr_epi8(high, low, 1);
#if !defined(__clang__)
    /* The comb's sum just fits the registers, but gcc spills it unless this fixes the order. */
    __asm__ volatile("" : "+x"(r));
#endif
    return r;
}

static ALWAYS_INLINE vector lanes_from_last_word(vector low, vector high) {
    return _mm256_alignr_epi8(high, low, 8);
}

/* Both directions do in each lane what SSE2 does, and move whole lanes after or before. */
static ALWAYS_INLINE void vector_interleave(vector *a, int count) {
    const vector x = _mm256_unpacklo_epi64(a[0], a[1]);
    const vector z = _mm256_unpackhi_epi64(a[count - 2], a[count - 1]);
    if (count == 2) {
        a[0] = vector_pick_lanes(x, 0, z, 0);
        a[1] = vector_pick_lanes(x, 1, z, 1);
    } else {
        const vector y = _mm256_blend_epi32(a[count - 1], a[0], 0xcc);
        a[0] = vector_pick_lanes(x, 0, y, 0);
        a[1] = vector_pick_lanes(z, 0, x, 1);
        a[count - 1] = vector_pick_lanes(y, 1, z, 1);
    }
}

static ALWAYS_INLINE void vector_deinterleave(vector *a, int count) {
    if (count == 2) {
        const vector x = vector_pick_lanes(a[0], 0, a[1], 0);
        const vector y = vector_pick_lanes(a[0], 1, a[1], 1);
        a[0] = _mm256_unpacklo_epi64(x, y);
        a[1] = _mm256_unpackhi_epi64(x, y);
    } else {
        const vector x = vector_pick_lanes(a[0], 0, a[1], 1);
        const vector y = vector_pick_lanes(a[0], 1, a[count - 1], 0);
        const vector z = vector_pick_lanes(a[1], 0, a[count - 1], 1);
        a[0] = _mm256_blend_epi32(x, y, 0xcc);
        a[1] = _mm256_alignr_epi8(z, x, 8);
        a[count - 1] = _mm256_blend_epi32(y, z, 0xcc);
    }
}

/* The even bits of a[0] and a[1], and their odd bits: a shortcut that only this file has. */
#define VECTOR_HAS_UNZIP
static ALWAYS_INLINE void vector_unzip(vector r[2], const vector a[2]) {
    /* Entry n has bits 0 and 2 of n at the foot of its low nibble, and bits 1 and 3 of its high. */
    const vector table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0x00, 0x01, 0x10, 0x11, 0x02, 0x03, 0x12, 0x13,
                                                  0x20, 0x21, 0x30, 0x31, 0x22, 0x23, 0x32, 0x33));
    const vector nibble = _mm256_set1_epi8(0x0f), weights = _mm256_set1_epi16(1 | 16 << 8);
    vector bytes[2][2]; /* of the even and of the odd bits, in 16 bits each */
    UNROLL
    for (int i = 0; i < 2; i++) {
        const vector low = _mm256_shuffle_epi8(table, vector_and(a[i], nibble));
        const vector high =
            _mm256_shuffle_epi8(table, vector_and(vector_shift_right(a[i], 4), nibble));
        const vector sorted = vector_or(low, vector_shift_left(high, 2));
        bytes[0][i] = _mm256_maddubs_epi16(vector_and(sorted, nibble), weights);
        bytes[1][i] =
            _mm256_maddubs_epi16(vector_and(vector_shift_right(sorted, 4), nibble), weights);
    }
    r[0] = _mm256_permute4x64_epi64(_mm256_packus_epi16(bytes[0][0], bytes[0][1]), 0xd8);
    r[1] = _mm256_permute4x64_epi64(_mm256_packus_epi16(bytes[1][0], bytes[1][1]), 0xd8);
}

#endif
