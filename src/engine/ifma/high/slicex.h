/* A coordinate in Fp4 or Fp8, as a polynomial over Fp2 in t = w^6. */
#ifndef BILIN_ENGINE_IFMA_HIGH_SLICEX_H
#define BILIN_ENGINE_IFMA_HIGH_SLICEX_H

#include "engine/ifma/high/polynomial.h"

typedef struct {
    slice2 c[TWIST_CELLS];
} slicex;

typedef struct {
    wide2 c[TWIST_CELLS];
} widex;

#define FOR_EACH_CELL(e) LANES_UNROLL for (size_t e = 0; e < TWIST_CELLS; e++)

/* ---- Operands ---- */

static LANES_INLINE slicex slicex_of(const rns *a, size_t s) {
    slicex r;
    FOR_EACH_CELL(e) {
        r.c[e] = slice2_of(&a[2 * e], s);
    }
    return r;
}

static LANES_INLINE slicex slicex_real(slice a) {
    slicex r;
    FOR_EACH_CELL(e) {
        r.c[e] = e == 0 ? slice2_real(a) : slice2_zero(a.index);
    }
    return r;
}

static LANES_INLINE slicex slicex_add(slicex a, slicex b) {
    FOR_EACH_CELL(e) {
        a.c[e] = slice2_add(a.c[e], b.c[e]);
    }
    return a;
}

static LANES_INLINE slicex slicex_times(slicex a, int k) {
    FOR_EACH_CELL(e) {
        a.c[e] = slice2_times(a.c[e], k);
    }
    return a;
}

/* ---- Sums of products ---- */

static LANES_INLINE widex widex_zero(void) {
    widex r;
    FOR_EACH_CELL(e) {
        r.c[e] = wide2_zero();
    }
    return r;
}

static LANES_INLINE widex widex_add_times(widex sum, widex a, int k) {
    FOR_EACH_CELL(e) {
        sum.c[e] = wide2_add_times(sum.c[e], a.c[e], k);
    }
    return sum;
}

#define widex_add(a, b) widex_add_times(a, b, 1)
#define widex_sub(a, b) widex_add_times(a, b, -1)
#define widex_times(a, k) widex_add_times(widex_zero(), a, k)

/* Here the constant is k.re + k.im t. */
static LANES_INLINE widex widex_times_small(widex a, small2 k) {
    widex r;
    FOR_EACH_CELL(e) {
        const wide2 shifted =
            e > 0 ? a.c[e - 1] : wide2_times_small(a.c[TWIST_CELLS - 1], SMALL2_XI);
        r.c[e] = wide2_add_times(wide2_times(a.c[e], k.re), shifted, k.im);
    }
    return r;
}

static LANES_INLINE void widex_put(rns_sum *r, size_t s, widex a) {
    FOR_EACH_CELL(e) {
        wide2_put(&r[2 * e], s, a.c[e]);
    }
}

/* Not inlined, since the formulas have dozens of products. */
static NEVER_INLINE void multiply_cells(widex *r, const operand *a, const operand *unrolled_b) {
    FOR_EACH_CELL(e) {
        r->c[e] = product_cell(a, unrolled_b, TWIST_CELLS, e);
    }
}

static LANES_INLINE widex slicex_mul(slicex a, slicex b) {
    operand plain[TWIST_CELLS];
    operand unrolled[2 * TWIST_CELLS];
    FOR_EACH_CELL(e) {
        plain[e] = operand_of(a.c[e]);
        unroll_cell(unrolled, TWIST_CELLS, e, b.c[e]);
    }
    widex r;
    multiply_cells(&r, plain, unrolled);
    return r;
}

static LANES_INLINE widex slicex_sqr(slicex a) {
    operand unrolled[2 * TWIST_CELLS];
    FOR_EACH_CELL(e) {
        unroll_cell(unrolled, TWIST_CELLS, e, a.c[e]);
    }
    widex r;
    multiply_cells(&r, &unrolled[TWIST_CELLS], unrolled);
    return r;
}

#define slicex_dot(a, b, c, d) widex_add(slicex_mul(a, b), slicex_mul(c, d))

static LANES_INLINE widex slicex_scale_add(widex sum, slicex a, slice b) {
    FOR_EACH_CELL(e) {
        sum.c[e] = slice2_scale_add(sum.c[e], a.c[e], b);
    }
    return sum;
}

#define slicex_scale(a, b) slicex_scale_add(widex_zero(), a, b)

/* ---- To and from the scalar form ---- */

/* Each power of t is a member of the scalar form's basis, or the opposite of one. */
static const struct {
    uint8_t place;
    bool negated;
} powers_of_t[TWIST_CELLS] = RNS_POWERS_OF_T;

static inline void coords_load_scaled(rns *r, const void *a, size_t count) {
    for (const fp2 *cells = a; count > 0; count--, cells += TWIST_CELLS) {
        for (size_t e = 0; e < TWIST_CELLS; e++, r += 2) {
            rns_load_scaled(r, cells[powers_of_t[e].place].c, 2);
            if (powers_of_t[e].negated) {
                rns_neg(r, r, 2);
            }
        }
    }
}

static inline void coords_store_scaled(void *r, const rns *a, size_t count) {
    for (fp2 *cells = r; count > 0; count--, cells += TWIST_CELLS) {
        for (size_t e = 0; e < TWIST_CELLS; e++, a += 2) {
            rns opposite[2];
            rns_neg(opposite, a, 2);
            rns_store_scaled(cells[powers_of_t[e].place].c, powers_of_t[e].negated ? opposite : a,
                             2);
        }
    }
}

#endif
