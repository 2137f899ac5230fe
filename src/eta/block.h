/* A block is VECTOR_BITS digits modulo 2 or 3. Plane 0 marks the digits 1, and plane 1 the 2s. */
#ifndef BILIN_ETA_BLOCK_H
#define BILIN_ETA_BLOCK_H

#include "arch/eta/vector.h"
#include "eta/eta.h"

typedef struct {
    vector plane[PLANES];
} block;

#define BLOCKS_FOR(digits) (((digits) + VECTOR_BITS - 1) / VECTOR_BITS)

enum {
    FIELD_BLOCKS = BLOCKS_FOR(ETA_M),
    STORED_BLOCKS = ETA_WORDS / VECTOR_WORDS /* with the padding, which is always zero */
};

static ALWAYS_INLINE block block_zero(void) {
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = vector_repeat(0);
    }
    return r;
}

static ALWAYS_INLINE block block_load(const fq *a, int index) {
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = vector_load(&a->plane[k][VECTOR_WORDS * (size_t)index]);
    }
    return r;
}

static ALWAYS_INLINE void block_store(fq *r, int index, block a) {
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        vector_store(&r->plane[k][VECTOR_WORDS * (size_t)index], a.plane[k]);
    }
}

/* sign a, for a sign of 1 or -1. */
static ALWAYS_INLINE block block_signed(block a, int sign) {
    block r;
    UNROLL_FULLY
    for (int k = 0; k < PLANES; k++) {
        r.plane[k] = a.plane[sign < 0 ? PLANES - 1 - k : k];
    }
    return r;
}

static ALWAYS_INLINE block block_add(block a, block b) {
    block r;
#if ETA_P == 2
    r.plane[0] = vector_xor(a.plane[0], b.plane[0]);
#else
    /* Six operations, as in Kawahara, Aoki and Takagi 2008. */
    const vector ones = vector_xor(a.plane[0], b.plane[0]);
    const vector twos = vector_xor(a.plane[1], b.plane[1]);
    r.plane[0] = vector_and_not(vector_xor(a.plane[1], ones), twos);
    r.plane[1] = vector_and_not(vector_xor(a.plane[0], twos), ones);
#endif
    return r;
}

static ALWAYS_INLINE void blocks_load(block r[FIELD_BLOCKS], const fq *a) {
    UNROLL_FULLY
    for (int i = 0; i < FIELD_BLOCKS; i++) {
        r[i] = block_load(a, i);
    }
}

static ALWAYS_INLINE void blocks_store(fq *r, const block a[FIELD_BLOCKS]) {
    UNROLL_FULLY
    for (int i = 0; i < STORED_BLOCKS; i++) {
        block_store(r, i, i < FIELD_BLOCKS ? a[i] : block_zero());
    }
}

static ALWAYS_INLINE void blocks_clear(block *r, int count) {
    UNROLL_FULLY
    for (int i = 0; i < count; i++) {
        r[i] = block_zero();
    }
}

/* r = a + sign b */
static ALWAYS_INLINE void field_add_signed(fq *r, const fq *a, const fq *b, int sign) {
    block sum[FIELD_BLOCKS];
    UNROLL_FULLY
    for (int i = 0; i < FIELD_BLOCKS; i++) {
        sum[i] = block_add(block_load(a, i), block_signed(block_load(b, i), sign));
    }
    blocks_store(r, sum);
}

static inline void field_add(fq *r, const fq *a, const fq *b) {
    field_add_signed(r, a, b, 1);
}

static inline void field_sub(fq *r, const fq *a, const fq *b) {
    field_add_signed(r, a, b, -1);
}

static inline void field_neg(fq *r, const fq *a) {
    UNROLL_FULLY
    for (int i = 0; i < STORED_BLOCKS; i++) {
        block_store(r, i, block_signed(block_load(a, i), -1));
    }
}

/* r = a + c for an integer c */
static ALWAYS_INLINE void field_add_int(fq *r, const fq *a, int c) {
    static const fq one = {{{1}}};
    block sum[FIELD_BLOCKS];
    blocks_load(sum, a);
    if (digit_of(c) != 0) {
        sum[0] = block_add(sum[0], block_signed(block_load(&one, 0), digit_of(c) == 1 ? 1 : -1));
    }
    blocks_store(r, sum);
}

#endif
