/* SHA-256's compression function on the x86 SHA extensions. */
#ifndef BILIN_ARCH_X64_SHA256_H
#define BILIN_ARCH_X64_SHA256_H

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

#include "arch/cpu.h"

__attribute__((target("sha,sse4.1"))) static inline void
sha256_compress_x64(uint32_t chain[8], const uint8_t *block, const uint32_t round_constants[64]) {
    enum { REVERSE = 0x1b, HIGH_HALF = 0x0e };
    const __m128i big_endian = _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
    __m128i *const halves = (__m128i *)chain;

    /* Each name lists its lanes from the highest down, as Intel's manual does. */
    const __m128i abcd = _mm_shuffle_epi32(_mm_loadu_si128(halves), REVERSE);
    const __m128i efgh = _mm_shuffle_epi32(_mm_loadu_si128(halves + 1), REVERSE);
    const __m128i old_abef = _mm_unpackhi_epi64(efgh, abcd);
    const __m128i old_cdgh = _mm_unpacklo_epi64(efgh, abcd);
    __m128i abef = old_abef;
    __m128i cdgh = old_cdgh;

    __m128i ring[4]; /* the last sixteen words of the schedule */
    UNROLL
    for (size_t i = 0; i < 16; i++) {
        __m128i words;
        if (i < 4) {
            words = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)block + i), big_endian);
        } else {
            const __m128i last = ring[(i - 1) % 4];
            words = _mm_sha256msg1_epu32(ring[i % 4], ring[(i - 3) % 4]);
            words = _mm_add_epi32(words, _mm_alignr_epi8(last, ring[(i - 2) % 4], 4));
            words = _mm_sha256msg2_epu32(words, last);
        }
        ring[i % 4] = words;
        words = _mm_add_epi32(words, _mm_loadu_si128((const __m128i *)round_constants + i));
        /* Two rounds turn the old abef into cdgh, so the names swap roles and swap back. */
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, words);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_shuffle_epi32(words, HIGH_HALF));
    }

    abef = _mm_add_epi32(abef, old_abef);
    cdgh = _mm_add_epi32(cdgh, old_cdgh);
    _mm_storeu_si128(halves, _mm_shuffle_epi32(_mm_unpackhi_epi64(cdgh, abef), REVERSE));
    _mm_storeu_si128(halves + 1, _mm_shuffle_epi32(_mm_unpacklo_epi64(cdgh, abef), REVERSE));
}

static inline bool sha256_compress_in_hardware(uint32_t chain[8], const uint8_t *block,
                                               const uint32_t round_constants[64]) {
    if (!cpu_has(CPU_SHA)) {
        return false;
    }
    sha256_compress_x64(chain, block, round_constants);
    return true;
}

#endif
