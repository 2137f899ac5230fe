/* A leak of each kind that scan.py must find. Each secret passes through the multiplier first. */
#include <immintrin.h>

#define LEAK(name) __attribute__((target("avx512f,avx512ifma"))) void name(long *r, const long *a)
#define SECRET                                                                                     \
    _mm512_madd52lo_epu64(_mm512_set1_epi64(1), _mm512_loadu_si512(a), _mm512_set1_epi64(3))
#define SECRET_WORD _mm_cvtsi128_si64(_mm512_castsi512_si128(SECRET))

void PAIRING(long *r, const long *p, const long *q);

LEAK(leak_by_branch) {
    if (SECRET_WORD & 1) {
        *(volatile long *)r = 0;
    }
}

LEAK(leak_by_index) {
    *r = a[SECRET_WORD & 7];
}

LEAK(leak_by_gather) {
    _mm512_storeu_si512(r, _mm512_i64gather_epi64(SECRET, a, 8));
}

LEAK(leak_by_mask) {
    _mm512_mask_storeu_epi64(r, (__mmask8)SECRET_WORD, _mm512_setzero_si512());
}

LEAK(leak_by_division) {
    *r = 0xfffffffbU / (unsigned)SECRET_WORD; /* a shorter division would come after a branch */
}

LEAK(leak_after_pairing) {
    *r = 0;
    PAIRING(r, a, a);
    if (*r & 1) {
        *(volatile long *)r = 0;
    }
}
